"""Tests a gh script against a fresh world. Needs `standin` on PATH, or its path in $STANDIN."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

STANDIN = os.environ.get("STANDIN", "standin")
SCRIPT = Path(__file__).with_name("assign_unassigned.sh")


@dataclass
class World:
    folder: Path

    def standin(self, *args: str) -> str:
        return subprocess.check_output([STANDIN, "--world", self.folder, *args], text=True)

    def run(self, *command: str | Path) -> int:
        """Runs a command in the checkout, with the world's gh first on PATH."""
        script = self.standin("env", "--shell", "bash") + 'exec "$@"'
        return subprocess.call(["sh", "-c", script, "sh", *command], cwd=self.folder / "webshop")

    def changes(self) -> list[tuple[str, str, object]]:
        changes = json.loads(self.standin("diff", "--json"))
        return [(change["subject"], change["what"], change["after"]) for change in changes]


@pytest.fixture
def world(tmp_path: Path) -> World:
    made = World(tmp_path / "world")
    made.standin("init")
    return made


def test_every_unassigned_issue_is_assigned(world: World) -> None:
    assert world.run(SCRIPT, "sam") == 0
    assert world.changes() == [(f"issue {n}", "assignee", "sam") for n in (7, 11, 23, 27)]


def test_an_unknown_user_changes_nothing(world: World) -> None:
    assert world.run(SCRIPT, "nobody") != 0
    assert world.changes() == []
