"""A world, driven through the binary's commands."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from standin import _process
from standin._process import StrPath
from standin._results import Change, Grade, Report, Result, Server, StandinError, Task

Record = TypeVar("Record", Change, Grade, Report, Task)


class World:
    """A folder with everything that stands in for GitHub.

    `World(path)` opens one that exists. It acts as `user`, by default the fixture's viewer, and `now`
    (RFC 3339) fixes its clock. The caller's STANDIN_WORLD, tokens and gh variables have no effect.
    """

    def __init__(self, path: StrPath, *, user: str | None = None, now: str | None = None) -> None:
        self.path = Path(path).absolute()
        self.user = user
        self.now = now

    def __repr__(self) -> str:
        return f"World({str(self.path)!r}, user={self.user!r}, now={self.now!r})"

    @classmethod
    def create(
        cls,
        path: StrPath,
        *,
        fixture: StrPath | None = None,
        git: StrPath | None = None,
        actions: bool = False,
        user: str | None = None,
        now: str | None = None,
    ) -> "World":
        """Makes a world in a new or empty folder, as `standin init` does."""
        world = cls(path, user=user, now=now)
        world.cli("init", *_options(fixture=fixture, git=git, actions=actions), world.path).check()
        return world

    @classmethod
    @contextmanager
    def temporary(
        cls,
        *,
        fixture: StrPath | None = None,
        git: StrPath | None = None,
        actions: bool = False,
        user: str | None = None,
        now: str | None = None,
    ) -> Iterator["World"]:
        """Makes a world that is deleted at the end of the `with` block."""
        folder = tempfile.mkdtemp(prefix="standin-")
        try:
            yield cls.create(Path(folder, "world"), fixture=fixture, git=git, actions=actions, user=user, now=now)
        finally:
            _process.remove(folder)

    def as_user(self, user: str | None) -> "World":
        """The same world, in the hands of another user."""
        return World(self.path, user=user, now=self.now)

    @property
    def checkout(self) -> Path:
        """The world's own checkout of the primary repository."""
        # `standin info` gives this only where the sandbox works.
        try:
            return self.path / (self.path / "state/checkout").read_text(encoding="utf-8").rstrip()
        except OSError as error:
            raise StandinError(f"there is no world with a checkout in {self.path}: {error.strerror}") from error

    def run(
        self,
        command: str,
        *,
        bash: bool = False,
        read_only: bool = False,
        policy: StrPath | None = None,
        timeout: int | None = None,
        budget: int | None = None,
    ) -> Report:
        """Runs an agent's line in the sandbox. One that fails, times out or is refused raises nothing."""
        options = _options(bash=bash, read_only=read_only, policy=policy, timeout=timeout, budget=budget)
        return _record(Report, _answer(self.cli("run", "--json", *options, "--", command)))

    def gh(self, *args: StrPath, input: str = "", cwd: StrPath | None = None, check: bool = True) -> Result:
        """Runs the offline gh, unconfined, in the checkout. With `check`, a failure raises StandinError."""
        result = _process.call(["gh", *args], self._variables(), cwd or self.checkout, input)
        if check:
            result.check()
        return result

    def exec(
        self,
        program: StrPath,
        *args: StrPath,
        input: str = "",
        cwd: StrPath | None = None,
        env: Mapping[str, str] | None = None,
        timeout: float | None = None,
    ) -> Result:
        """Runs any program in the checkout, with GitHub's hosts leading to the world. This is not a sandbox.

        `env` adds variables. After `timeout` seconds the program is stopped, and StandinError is raised.
        """
        variables = {**(env or {}), **self._variables()}
        return _process.call(["exec", "--", program, *args], variables, cwd or self.checkout, input, timeout)

    @contextmanager
    def serve(self) -> Iterator[Server]:
        """Serves the REST and GraphQL APIs on a free port of loopback, until the end of the `with` block."""
        token = self.cli("token").check().strip()
        with _process.start(["serve", "--listen", "0"], self._variables()) as server:
            assert server.stdout and server.stderr
            try:
                listening = server.stdout.readline().decode()
                if not listening:
                    raise StandinError(server.stderr.read().decode(errors="replace").strip())
                yield Server(listening.split()[-1], token)
            finally:
                _process.stop(server)

    def diff(self, since: str = "start") -> list[Change]:
        """What has changed since the start, or since a snapshot."""
        return [_record(Change, change) for change in self.cli("diff", "--json", "--", since).json()]

    def patch(self, since: str = "start") -> str:
        """The changes as text, with the code that was pushed."""
        return self.cli("diff", "--patch", "--", since).check()

    def tasks(self, *, tasks_file: StrPath | None = None) -> list[Task]:
        """The tasks of the world's fixture, or of `tasks_file`."""
        lines = self.cli("eval", "list", "--json", *_options(tasks_file=tasks_file)).check().split("\n")
        return [_record(Task, json.loads(line)) for line in lines if line]

    def setup(self, task: str, *, tasks_file: StrPath | None = None) -> None:
        """Resets the world to the starting state of the task with that id."""
        self.cli("eval", "setup", *_options(tasks_file=tasks_file), "--", task).check()

    def grade(self, task: str, answer: str = "", *, tasks_file: StrPath | None = None) -> Grade:
        """Grades the agent's last message, and the changes since the task's start, against the task with that id."""
        options = _options(answer=answer, tasks_file=tasks_file)
        return _record(Grade, _answer(self.cli("eval", "grade", "--json", *options, "--", task)))

    def advance(self, by: str | None = None) -> None:
        """Moves the clock by a time such as "10d", and waits for CI jobs and webhook deliveries."""
        self.cli("advance", *_options(by=by)).check()

    def snapshot(self, name: str, *, force: bool = False) -> None:
        """Saves the world's state under a name, for `reset` and `diff`."""
        self.cli("snapshot", *_options(force=force), "--", name).check()

    def reset(self, to: str = "start") -> None:
        """Goes back to the start, or to a snapshot."""
        self.cli("reset", "--", to).check()

    def cli(self, *args: StrPath) -> Result:
        """Runs any other command of standin's on this world: `world.cli("fault", "--status", "502").check()`."""
        return _process.call(args, self._variables())

    def _variables(self) -> dict[str, str]:
        variables = {"STANDIN_WORLD": str(self.path), "STANDIN_USER": self.user, "STANDIN_NOW": self.now}
        return {name: value for name, value in variables.items() if value}


def _options(**values: StrPath | int | None) -> list[str]:
    """Spells keywords as options. With `=`, no value can be taken for another option."""
    options = []
    for keyword, value in values.items():
        option = "--" + keyword.replace("_", "-")
        if value is True:
            options.append(option)
        elif value is not None and value is not False:
            options.append(f"{option}={os.fspath(value) if isinstance(value, os.PathLike) else value}")
    return options


def _answer(result: Result) -> Any:
    """For a command whose exit code is part of its answer, and that prints nothing when it has none."""
    if not result.stdout:
        raise result._error()
    return json.loads(result.stdout)


def _record(kind: type[Record], values: Mapping[str, Any]) -> Record:
    return kind(**{field.name: values[field.name] for field in fields(kind)})
