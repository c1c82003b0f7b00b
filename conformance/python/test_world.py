"""The module's methods, against the binary of the wheel."""

import json
import os
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from standin import Change, StandinError, Task, World

NOW = "2026-06-01T12:00:00Z"


def login(world: World) -> object:
    return world.gh("api", "user").json()["login"]


def test_a_line_that_fails_is_an_answer(standin_world: World) -> None:
    assert standin_world.run("gh issue list --label bug | wc -l").stdout == "17\n"
    for line in ["rm README.md", "--workspace=/"]:
        report = standin_world.run(line)
        assert (report.command, report.outcome, report.exit_code) == (line, "refused", 126)
    with pytest.raises(StandinError, match="`ls nope` exited with 2: .*No such file"):
        standin_world.run("ls nope").check()


def test_the_limits_of_a_line(standin_world: World, tmp_path: Path) -> None:
    policy = tmp_path / "policy.toml"
    policy.write_text("changes = []")
    assert standin_world.run("gh issue close 9", read_only=True).outcome == "refused"
    assert standin_world.run("gh issue close 9", policy=policy).outcome == "refused"
    assert standin_world.run("sleep 100", timeout=1).outcome == "timed_out"
    assert standin_world.run("seq 1000", budget=1024).truncated
    assert standin_world.diff() == []


def test_text_stays_as_it_is(standin_world: World) -> None:
    body = "-x 'a' $(b) \u2028 \u00e9\r\nend"
    standin_world.gh("issue", "edit", "9", "--body-file", "-", input=body)
    assert standin_world.gh("issue", "view", "9", "--json", "body").json() == {"body": body}
    assert standin_world.run("gh issue view 9 --json body --jq .body").stdout == body + "\n"


def test_gh_raises_unless_told_not_to(standin_world: World) -> None:
    with pytest.raises(StandinError, match="gh issue view 999` exited with 1: .*999"):
        standin_world.gh("issue", "view", "999")
    assert standin_world.gh("issue", "view", "999", check=False).exit_code == 1


def test_snapshots(standin_world: World) -> None:
    labelled = Change("acme/webshop", "issue 30", "label", None, "needs-triage")
    standin_world.gh("issue", "edit", "30", "--add-label", "needs-triage")
    standin_world.snapshot("labelled")
    standin_world.gh("issue", "close", "9")
    assert {change.subject for change in standin_world.diff("labelled")} == {"issue 9"}
    standin_world.reset("labelled")
    assert standin_world.diff() == [labelled]
    with pytest.raises(StandinError, match="labelled"):
        standin_world.snapshot("labelled")
    standin_world.snapshot("labelled", force=True)
    standin_world.reset()
    assert standin_world.diff() == []


def test_grading(standin_world: World) -> None:
    assert Task("W03", "Close issue 9.", None, None) in standin_world.tasks()
    assert standin_world.grade("R01", "- 17")
    wrong = standin_world.grade("R01", "16")
    assert not wrong and wrong.faults
    with pytest.raises(StandinError, match="exited with 2: .*Z99"):
        standin_world.grade("Z99")


def test_a_task_is_set_up(standin_world: World, tmp_path: Path) -> None:
    tasks_file = tmp_path / "tasks.toml"
    tasks_file.write_text("""
        [[tasks]]
        id = "reopen"
        prompt = "Reopen issue 9."
        setup = ["gh issue close 9"]
        changes = [{ subject = "issue 9", what = "state", becomes = "open" }]
        allowed = [{ subject = "issue 9", what = "state_reason" }]
        solution = ["gh issue reopen 9"]
    """)
    standin_world.setup("reopen", tasks_file=tasks_file)
    assert not standin_world.grade("reopen", tasks_file=tasks_file)
    standin_world.gh("issue", "reopen", "9")
    assert standin_world.grade("reopen", tasks_file=tasks_file).faults == []


def test_users_and_the_clock(tmp_path: Path) -> None:
    world = World.create(tmp_path / "world", user="sam", now=NOW)
    assert (login(world), login(world.as_user("liwei")), login(World(world.path))) == ("sam", "liwei", "maria")
    world.advance("1d")
    world.gh("issue", "close", "9")
    assert world.gh("issue", "view", "9", "--json", "closedAt").json() == {"closedAt": "2026-06-02T12:00:00Z"}


def test_mistakes_of_the_harness_raise(standin_world: World, tmp_path: Path) -> None:
    missing = World(tmp_path / "missing")
    for use in (lambda: missing.run("ls"), lambda: missing.exec("true"), missing.diff, missing.serve().__enter__):
        with pytest.raises(StandinError, match="there is no world"):
            use()
    with pytest.raises(StandinError, match="no user"):
        standin_world.as_user("nobody").run("ls")
    with pytest.raises(StandinError, match="nowhere"):
        World.create(tmp_path / "new", fixture=tmp_path / "nowhere")
    with pytest.raises(StandinError, match="null byte"):
        standin_world.run("echo \0")


def test_the_callers_shell_has_no_say(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    other = World.create(tmp_path / "other", user="sam")
    clone = tmp_path / "clone"
    subprocess.run(["git", "init", "-q", clone], check=True)
    subprocess.run(["git", "-C", clone, "remote", "add", "origin", "https://github.com/some/other"], check=True)
    monkeypatch.chdir(clone)
    for name, value in {
        "STANDIN_WORLD": str(other.path),
        "STANDIN_USER": "sam",
        "GHDB": str(other.path / "state/db.json"),
        "GHREPO": str(clone),
        "GIT_DIR": str(clone / ".git"),
        "GH_REPO": "some/other",
        "GH_TOKEN": other.cli("token").check().strip(),
        "GITHUB_TOKEN": "not-for-the-agent",
        "DEPLOY_KEY": "ghp_notForTheAgent",
    }.items():
        monkeypatch.setenv(name, value)
    with World.temporary() as world:
        assert login(world) == "maria"
        world.gh("issue", "close", "9")
        assert world.grade("W03")
        assert "README.md" in world.run("ls").stdout
        variables = world.exec("env").check()
        assert "not-for-the-agent" not in variables and "notForTheAgent" not in variables
    assert other.diff() == []


def test_serving_ends_with_the_block(standin_world: World) -> None:
    with standin_world.as_user("sam").serve() as server:
        request = urllib.request.Request(f"{server.url}/user", headers={"Authorization": f"Bearer {server.token}"})
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request) as response:
            assert json.load(response)["login"] == "sam"
    with pytest.raises(urllib.error.URLError, match="refused"):
        direct.open(request)


def test_exec_leads_a_program_to_the_world(standin_world: World) -> None:
    script = """
import json, os, sys, urllib.request
print(json.load(urllib.request.urlopen(input()))["title"], os.environ["EXTRA"], os.getcwd(), sep="|", end="")
sys.exit(3)
"""
    address = "https://api.github.com/repos/acme/webshop/issues/9"
    result = standin_world.exec(sys.executable, "-c", script, input=address, env={"EXTRA": "yes"})
    assert result.stdout.split("|") == ["Declined cards show a blank page", "yes", str(standin_world.checkout)]
    assert result.exit_code == 3


def test_a_timeout_ends_the_programs_children(standin_world: World, tmp_path: Path) -> None:
    # The child holds the pipe open, so the end of the pipe is the end of the child.
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as reader:
        with pytest.raises(StandinError, match="did not end within 3 seconds"):
            standin_world.exec("sh", "-c", f"sleep 100 >{pipe} & wait", timeout=3)
        deadline = time.monotonic() + 30
        while reader.read() is None:
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_a_temporary_world_goes_whatever_the_agent_left(tmp_path: Path) -> None:
    outside = tmp_path / "outside"
    outside.touch(0o400)
    with pytest.raises(KeyError), World.temporary() as world:
        deep = "mkdir -p $(printf 'd/%.0s' {1..200})"
        world.run(f"{deep} && mkdir locked && ln -s {outside} locked/link && chmod 0 locked", bash=True).check()
        raise KeyError
    assert not world.path.parent.exists()
    assert outside.stat().st_mode & 0o777 == 0o400


@pytest.fixture(scope="module")
def worlds_seen() -> set[Path]:
    return set()


@pytest.mark.parametrize("_round", range(3))
def test_each_test_has_a_fresh_world(standin_world: World, worlds_seen: set[Path], _round: int) -> None:
    assert not any(path.exists() for path in worlds_seen)
    worlds_seen.add(standin_world.path)
    assert standin_world.diff() == []
    standin_world.gh("issue", "close", "9")


@pytest.mark.standin(user="sam", now=NOW)
class TestMarks:
    @pytest.mark.standin(user="liwei")
    def test_the_nearest_wins(self, standin_world: World) -> None:
        assert (login(standin_world), standin_world.now) == ("liwei", NOW)
