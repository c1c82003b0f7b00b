"""With standin's wheel installed, run: pytest examples"""

import json

import pytest
from function_tool import definition, run_command

from standin import World


@pytest.fixture(autouse=True)
def choose_the_world(standin_world: World, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("STANDIN_WORLD", str(standin_world.path))


def test_the_definition_names_the_tool() -> None:
    assert definition("anthropic")["name"] == "run_command"


def test_a_batch_goes_on_after_a_refusal() -> None:
    lines = run_command(["rm README.md", "gh issue view 9 --json state --jq .state"]).splitlines()
    refused, viewed = map(json.loads, lines)
    assert refused["outcome"] == "refused"
    assert viewed["stdout"] == "OPEN\n"


def test_a_command_is_never_an_option() -> None:
    assert json.loads(run_command("--workspace=/"))["outcome"] == "refused"


def test_a_missing_world_is_the_programmers_error(standin_world: World, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("STANDIN_WORLD", str(standin_world.path / "missing"))
    with pytest.raises(RuntimeError, match="there is no world"):
        run_command("ls")
