"""What the binary answers."""

import json
from dataclasses import dataclass
from typing import Any


class StandinError(Exception):
    """standin could not do what was asked, or a command that had to succeed did not."""


@dataclass(frozen=True)
class Result:
    """How a command ended."""

    command: str
    exit_code: int
    stdout: str
    stderr: str

    def check(self) -> str:
        """The output. Raises StandinError if the command failed."""
        if self.exit_code != 0:
            raise self._error()
        return self.stdout

    def json(self) -> Any:
        """The output, parsed. Raises StandinError if the command failed."""
        return json.loads(self.check())

    def _error(self) -> StandinError:
        return StandinError(f"`{self.command}` exited with {self.exit_code}: {(self.stderr or self.stdout).strip()}")


@dataclass(frozen=True)
class Report(Result):
    """How a line in the sandbox ended. `outcome` is ok, failed, refused, gap, fault or timed_out."""

    outcome: str
    truncated: bool


@dataclass(frozen=True)
class Change:
    """One change to a world. `what` is created, deleted, a field, or one item of a list."""

    repo: str
    subject: str
    what: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Task:
    """A task to pose. `user` is None for the fixture's viewer, and `shell` is "bash" for a task that needs it."""

    id: str
    prompt: str
    user: str | None
    shell: str | None


@dataclass(frozen=True)
class Grade:
    """A task's verdict, with the reasons for a fail. It is true only for a pass."""

    task: str
    passed: bool
    faults: list[str]

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class Server:
    """Where a world's REST and GraphQL APIs are served, and the user's token for them."""

    url: str
    token: str
