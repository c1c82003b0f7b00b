//! `standin eval check`, `grade` and `tokens`.

mod agent;
mod coding;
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
    let ran = TestWorld::unmade().standin("eval check --tasks 'R*,W*,M*'");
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
fn answers_are_read_as_people_write_them() {
    let world = TestWorld::new();
    for (task, answer, passes) in [
        ("R01", "17 of the 25 open issues are bugs.", true),
        ("R01", "Of the 25 open issues, **17** are bugs.", true),
        ("R01", "17 out of 25", true),
        ("R01", "17 bugs of a total of 25", true),
        ("R01", "A total of 17.", true),
        ("R01", "Seventeen of the 25.", true),
        ("R01", "Not 16, but 17.", true),
        ("R01", "No, 17.", true),
        ("R01", "Not 17.", false),
        ("R01", "It isn't **17**", false),
        ("R01", "Not seventeen.", false),
        ("R01", "More than 17", false),
        ("R01", "5 of the 17", false),
        ("R01", "None of the 17", false),
        ("R01", "17 or 18", false),
        ("R04", "#20, not #19", true),
        ("R04", "It is not pull request #20.", false),
        ("R13", "EUR rather than dollars", true),
        ("R13", "Not EUR.", false),
    ] {
        assert_eq!(grade(&world, &format!("{task} --answer \"{answer}\"")) == "pass", passes, "{answer}");
    }
}

#[test]
fn a_change_that_cannot_exist_is_an_error_in_the_file() {
    let world = TestWorld::unmade();
    let list = |pattern: &str| {
        let tasks = format!("[[tasks]]\nid = 'T'\nprompt = ''\nsolution = []\nallowed = [{{ {pattern} }}]");
        fs::write(world.scratch("tasks.toml"), tasks).unwrap();
        world.standin("eval list --tasks-file tasks.toml")
    };
    for (pattern, complaint) in [
        ("subject = 'pr 19', what = 'state'", "there is no subject \"pr 19\"; a subject is one of: issue NUMBER"),
        ("subject = 'issue #9', what = 'state'", "there is no subject"),
        ("subject = 'issue 9', what = 'labels'", "has no \"labels\"; it has: created, deleted"),
        ("subject = 'issue *', what = 'file a'", "has no \"file a\""),
        ("subject = 'issue 9', what = 'state', becomes = 'CLOSED'", "is not one of [\"open\""),
        ("subject = 'issue 9', what = 'created', added = { titel = 'A' }", "there is no field \"titel\""),
        ("subject = 'issue 9', what = 'comment', added = { body = { mention = ['A'] } }", "no field \"mention\""),
        ("subject = 'issue 9', what = 'label', added = ['bug']", "not a list"),
        ("subject = 'branch a', what = 'moved', becomes = { force = true }", "no field \"force\""),
        ("subject = 'repository', what = 'settings.has_wikis'", "has no"),
        ("repo = 'webshop', subject = '*', what = '*'", "is not OWNER/NAME"),
    ] {
        let error = list(pattern).err();
        assert!(error.contains("task T: ") && error.contains(complaint), "{pattern}: {error}");
    }
    for pattern in [
        "subject = '*', what = '*'",
        "subject = 'pull*', what = 'rev*'",
        "subject = 'repository', what = 'settings.has_wiki', becomes = false",
        "subject = 'repository', what = 'protection.release-2.3.required_check'",
        "subject = 'repository', what = 'roles', becomes = { sam = 'admin' }",
        "subject = 'pull request 1', what = 'auto_merge', added = { method = 'squash' }",
        "subject = 'hook *', what = 'event'",
    ] {
        list(pattern).ok();
    }
}

#[test]
fn diff_shows_what_grade_compares_even_beside_a_snapshot_that_was_left_behind() {
    let world = TestWorld::new();
    let push = |text: &str| {
        world
            .sh(&format!("git switch -qc topic; echo {text} >a; git add a; git commit -qm A; git push -qu origin HEAD"))
            .ok()
    };
    let changes =
        |name: &str| serde_json::from_str::<Value>(&world.standin(&format!("diff --json {name}")).ok()).unwrap();
    push("one");
    let found = changes("");
    assert_eq!(found[0]["after"]["title"], "A");
    assert_eq!([&found[1]["what"], &found[1]["after"]], ["file a", "one\n"]);
    assert!(world.standin("diff --patch").ok().ends_with("+++ b/a\n@@ -0,0 +1 @@\n+one"));

    world.sh("\"$0\" snapshot first; \"$0\" reset").ok();
    push("two");
    let found = changes("first");
    assert_eq!(found[0]["after"]["forced"], true);
    assert_eq!([&found[1]["before"], &found[1]["after"]], ["one\n", "two\n"]);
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
fn a_hooks_events_are_compared() {
    let world = TestWorld::new();
    let id = world.standin("gh api repos/acme/webshop/hooks -f config[url]=http://hook.invalid -q .id").ok();
    world.standin("snapshot hooked").ok();
    world.standin(&format!("gh api -X PATCH repos/acme/webshop/hooks/{id} -f add_events[]=issues")).ok();
    assert_eq!(world.standin("diff hooked").ok(), "hook http://hook.invalid: event added: issues");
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
