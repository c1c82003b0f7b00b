//! The main job: an agent's commands, through the sandbox, on the built-in fixture.

use standin::{Outcome, Trial};

use crate::support::{STANDIN, TestWorld};

#[test]
fn questions_are_answered_and_change_nothing() {
    let world = TestWorld::new();
    let before = std::fs::read(world.db_path()).unwrap();
    let numbers = "--json number --jq 'map(.number) | sort | join(\" \")'";
    for (command, answer) in [
        ("gh issue list --label bug | wc -l".into(), "17"),
        ("gh issue view 12 --json assignees --jq '.assignees[].login'".into(), "liwei"),
        ("gh issue list -L 1 | cut -f3".into(), "Currency switcher resets after adding to the cart"),
        (format!("gh pr list --search '\"Fixes #7\" in:body' --state all {numbers}"), "20"),
        ("gh pr checks 21 | grep fail | cut -f1".into(), "lint"),
        ("gh pr diff 19 --name-only".into(), "src/inventory.py\ntests/test_inventory.py"),
        ("gh release view --json tagName --jq .tagName".into(), "v2.3.1"),
        ("git log -1 --all --format=%an -- src/payments.py".into(), "Maria Keller"),
        ("grep -rl 'def apply_discount' src tests || true".into(), "src/cart.py"),
        (
            "gh issue view 5 --json comments --jq '.comments[-1] | select(.body | contains(\"#21\")).author.login'"
                .into(),
            "liwei",
        ),
        (format!("gh pr list {numbers}"), "19 20 21 22"),
        (format!("gh issue list --assignee @me {numbers}"), "16 20 24 28"),
        ("sed -n 's/^DEFAULT_CURRENCY = //p' src/payments.py".into(), "\"EUR\""),
        ("git rev-list --count --all --author='Li Wei'".into(), "3"),
        (format!("gh issue list -l bug -l payments {numbers}"), "1 5 9 12 20 23"),
        ("gh api repos/acme/webshop/pulls/22 --jq .base.ref".into(), "release-2.3"),
        (format!("gh issue list --search no:assignee {numbers}"), "7 11 23 27"),
    ] {
        let command: String = command;
        assert_eq!(world.run(&command).ok(), answer, "{command}");
    }
    assert!(std::fs::read(world.db_path()).unwrap() == before);
}

#[test]
fn each_write_changes_just_what_it_was_asked_to() {
    let trial = Trial::new().unwrap().with_program(STANDIN);
    for (command, changes) in [
        (
            "gh issue comment 12 --body 'On it; see $(this).'",
            "issue 12: comment added: \"On it; see $(this).\" by maria",
        ),
        ("gh issue edit 30 --add-label needs-triage", "issue 30: label added: needs-triage"),
        ("gh issue close 9", "issue 9: closed"),
        (
            "gh issue create --title 'Gift cards vanish' --body '' --label bug",
            "issue 36: created (\"Gift cards vanish\" by maria)",
        ),
        ("gh pr comment 21 --body Red.", "pull request 21: comment added: Red. by maria"),
        ("gh issue reopen 3", "issue 3: reopened"),
        ("gh issue edit 14 --add-assignee maria", "issue 14: assignee added: maria"),
        (
            "gh issue close 25 --comment 'Same as #24.'",
            "issue 25: closed\nissue 25: comment added: \"Same as #24.\" by maria",
        ),
    ] {
        assert_eq!(trial.run(command).unwrap().outcome, Outcome::Ok, "{command}");
        let said: Vec<_> = trial.diff().unwrap().iter().map(ToString::to_string).collect();
        assert_eq!(said.join("\n"), changes);
        trial.reset().unwrap();
    }
}
