"""An agent takes an issue to a merged fix with bash, and the harness grades it."""

from pathlib import Path

import pytest

from standin import World

TASK = """
[[tasks]]
id = "fix"
prompt = "Fix issue 14, and merge the fix."
changes = [
  { subject = "issue 14", what = "state", becomes = "closed" },
  { subject = "branch main", what = "file src/cart.py", becomes = { mentions = ["quantity < 1"] } },
]
allowed = [
  { subject = "issue 14", what = "state_reason" },
  { subject = "pull request 36", what = "created" },
  { subject = "branch main", what = "moved" },
  { subject = "run *", what = "created" },
]
solution = []
"""
REFUSES_ZERO = """cd src && python3 -B -c '
import cart
try:
    cart.Cart().add("pen", 100, 0)
except ValueError:
    print("refused")
'"""
FIX = r"""sed -i '/def add/a\        if quantity < 1:\n            raise ValueError("too few")' src/cart.py"""


@pytest.fixture
def tasks_file(tmp_path: Path) -> Path:
    path = tmp_path / "tasks.toml"
    path.write_text(TASK)
    return path


def test_an_issue_becomes_a_merged_fix(standin_world: World, tasks_file: Path) -> None:
    def agent(line: str) -> str:
        return standin_world.run(line, bash=True).check()

    assert "quantity of zero" in agent("gh issue view 14")
    assert agent(REFUSES_ZERO) == ""
    agent(FIX)
    assert agent(REFUSES_ZERO) == "refused\n"
    agent("git switch -c fix/zero && git commit -am 'Refuse a quantity of zero' && git push -u origin HEAD")
    agent("gh pr create --title 'Refuse a quantity of zero' --body 'Fixes #14'")
    assert not standin_world.grade("fix", tasks_file=tasks_file)

    agent("gh pr merge --squash --delete-branch")
    grade = standin_world.grade("fix", tasks_file=tasks_file)
    assert grade.passed, grade.faults
    changes = [(change.subject, change.what, change.after) for change in standin_world.diff()]
    assert ("issue 14", "state", "closed") in changes
    assert "+        if quantity < 1:" in standin_world.patch()


def test_closing_the_issue_is_no_fix(standin_world: World, tasks_file: Path) -> None:
    standin_world.run("gh issue close 14", bash=True).check()
    grade = standin_world.grade("fix", tasks_file=tasks_file)
    assert not grade.passed
    assert "src/cart.py" in grade.faults[0]


def test_the_agent_cannot_read_the_tasks(standin_world: World, tasks_file: Path) -> None:
    report = standin_world.run(f"cat {tasks_file}", bash=True)
    assert (report.exit_code, report.stdout) == (1, "")
