"""Tests a gh script against a fresh world. With standin's wheel installed, run: pytest examples"""

from pathlib import Path

from standin import World

SCRIPT = Path(__file__).with_name("assign_unassigned.sh")


def test_every_unassigned_issue_is_assigned(standin_world: World) -> None:
    standin_world.exec(SCRIPT, "sam").check()
    changes = [(change.subject, change.what, change.after) for change in standin_world.diff()]
    assert changes == [(f"issue {number}", "assignee", "sam") for number in (7, 11, 23, 27)]


def test_an_unknown_user_changes_nothing(standin_world: World) -> None:
    assert standin_world.exec(SCRIPT, "nobody").exit_code != 0
    assert standin_world.diff() == []
