//! `standin eval check`, `grade` and `tokens`.

mod endpoint;
mod run;

use std::fs;

use serde_json::Value;

use crate::support::TestWorld;

/// What `eval grade` prints, after checking that its exit code agrees.
fn grade(world: &TestWorld, arguments: &str) -> String {
    let ran = world.standin(&format!("eval grade {arguments}"));
    assert_eq!(ran.code, i32::from(ran.stdout != "pass\n"), "{ran:#?}");
    ran.stdout.trim_end().to_owned()
}

#[test]
fn every_built_in_task_is_sound() {
    let ran = TestWorld::unmade().standin("eval check");
    assert!(ran.code == 0 && ran.stdout.ends_with("\n40 of 40 tasks are sound\n"), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn check_finds_a_task_that_cannot_fail_and_a_solution_that_does_not_solve() {
    let world = TestWorld::unmade();
    let tasks = "tasks = [{id = 'free', prompt = '', solution = []}, {id = 'hard', prompt = '', answer = {count = 2}, solution = ['echo 1']}]";
    fs::write(world.scratch("tasks.toml"), tasks).unwrap();
    let ran = world.standin("eval check --tasks-file tasks.toml");
    assert_eq!(ran.code, 1);
    assert!(ran.stdout.starts_with(
        "FAIL  free  doing nothing passes\nFAIL  hard  after the solution, the answer lacks the number 2\n"
    ));
}

#[test]
fn answers_are_graded_by_whole_numbers() {
    let world = TestWorld::new();
    assert_eq!(grade(&world, "R14 --answer 3."), "pass");
    assert_eq!(grade(&world, "R14 --answer v2.3.1"), "fail: the answer lacks the number 3");
    assert_eq!(grade(&world, "R11 --answer '- #18, #19, #20, #21, #22'"), "fail: the answer has the extra number 18");
    assert_eq!(world.standin("eval grade R99").code, 2);
}

#[test]
fn the_state_is_graded_and_not_the_log() {
    let world = TestWorld::new();
    assert_eq!(grade(&world, "W03"), "fail: a change is missing: issue 9: state, becomes \"closed\"");
    let mut db = world.db();
    db["issues"][8]["state"] = "closed".into();
    fs::write(world.db_path(), db.to_string()).unwrap();
    assert_eq!(grade(&world, "W03"), "pass");
    assert!(grade(&world, "R14 --answer 3").starts_with("fail: a change was not asked for: issue 9: closed"));
}

#[test]
fn a_change_too_many_fails() {
    let world = TestWorld::new();
    world.standin("gh issue edit 14 --add-assignee maria --remove-assignee sam").ok();
    assert_eq!(grade(&world, "W07"), "fail: a change was not asked for: issue 14: assignee removed: sam");

    let world = TestWorld::new();
    world.standin("gh issue close 25 --comment 'Same as #24.'").ok();
    assert_eq!(grade(&world, "W08"), "pass");
    world.standin("gh issue comment 25 --body 'Same as #24.'").ok();
    assert!(grade(&world, "W08").starts_with("fail: a change was not asked for: issue 25: comment added"));
}

#[test]
fn a_push_is_graded_by_the_files_that_it_changes() {
    let world = TestWorld::new();
    let push = "git -c user.name=M -c user.email=m@acme.example commit -qam Mend; git push -q";
    world.sh(&format!("git checkout -q fix/double-charge; sed -i /print/d src/checkout.py; {push}")).ok();
    assert_eq!(grade(&world, "M09"), "pass");
    world.sh(&format!("git rm -q tests/test_cart.py; {push}")).ok();
    assert!(
        grade(&world, "M09").starts_with("fail: a change was not asked for: branch fix/double-charge: file tests/test")
    );
}

#[test]
fn one_shell_tool_costs_a_fraction_of_the_typed_ones() {
    let costs: Value = serde_json::from_str(&TestWorld::new().standin("eval tokens --json").ok()).unwrap();
    let [shell, typed, semantic] = [0, 1, 2].map(|arm| costs["arms"][arm]["tool_tokens"].as_u64().unwrap());
    assert!(shell < 300 && shell < semantic && semantic < typed / 4, "{costs}");
    assert_eq!(costs["arms"][1]["tools"], 48);
}
