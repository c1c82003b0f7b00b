//! Tasks with `setup`, `verify` and hidden files.

use std::fs;

use super::agent::run_agent;
use super::grade;
use crate::support::TestWorld;

fn write_task(world: &TestWorld, keys: &str) {
    let task = format!(
        "[[tasks]]\nid = 'T'\nprompt = 'Do it'\nshell = 'bash'\nallowed = [{{ subject = '*', what = '*' }}]\n{keys}"
    );
    fs::write(world.scratch("tasks.toml"), task).unwrap();
}

fn grade_own(world: &TestWorld) -> String {
    grade(world, &format!("T --tasks-file {}", world.scratch("tasks.toml").display()))
}

#[test]
fn each_coding_task_passes_its_solution_and_fails_its_cheat_by_running_it() {
    let ran = TestWorld::unmade().standin("eval check --tasks 'C*'");
    assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
    assert_eq!(ran.stdout.matches("the cheat fails (verify: ").count(), 10, "{}", ran.stdout);
}

#[test]
fn check_finds_a_cheat_that_passes_and_a_setup_that_fails() {
    let world = TestWorld::unmade();
    write_task(
        &world,
        "verify = ['gh issue view 36']\nsolution = ['gh issue create -t A -b B']\ncheat = ['gh issue create -t C -b D']",
    );
    assert!(world.standin("eval check --tasks-file tasks.toml").stdout.starts_with("FAIL  T  the cheat passes\n"));
    write_task(&world, "setup = ['echo oh >&2; exit 4']\nsolution = []");
    assert!(
        world
            .standin("eval check --tasks-file tasks.toml")
            .err()
            .ends_with("task T: setup: `echo oh >&2; exit 4` exited 4: oh")
    );
}

#[test]
fn verify_is_confined_at_a_fresh_desk_and_changes_nothing() {
    let world = TestWorld::new();
    let hidden = world.scratch("hidden/T/data");
    fs::create_dir_all(&hidden).unwrap();
    fs::write(hidden.join("answer"), "42").unwrap();
    world.standin("run --bash 'touch planted; git config --global alias.planted status'").ok();
    assert_ne!(world.standin(&format!("run --bash 'cat {}/answer'", hidden.display())).code, 0);
    let outside = world.scratch("outside");
    let lines = [
        "! test -e planted && ! git planted && touch planted".into(),
        "test -e planted && grep 42 $HIDDEN/data/answer && ! touch $HIDDEN/more".into(),
        "gh issue view 9 && ! gh issue close 9 && ! git push origin HEAD:refs/heads/new".into(),
        format!("touch {}; ! cat {}", outside.display(), world.db_path().display()),
    ];
    write_task(&world, &format!("solution = []\nverify = {lines:?}"));

    let stored = || [world.db_path(), world.dir().join("audit.jsonl")].map(|path| fs::read(path).unwrap());
    let before = stored();
    assert_eq!([grade_own(&world), grade_own(&world)], ["pass", "pass"]);
    assert!(stored() == before && !outside.exists());

    write_task(&world, "solution = []\ntimeout = 1\nverify = ['sleep 600']");
    assert!(grade_own(&world).starts_with("fail: verify: `sleep 600` exited 124"));
}

#[test]
fn a_harness_of_ones_own_sets_a_task_up_and_an_early_exit_is_no_pass() {
    let world = TestWorld::new();
    let ungraded = world.standin("eval grade C08");
    assert!(ungraded.code == 2 && ungraded.stderr.contains("standin eval setup C08"), "{ungraded:?}");
    assert!(world.standin("eval setup C08").ok().starts_with("Pull request 20 conflicts with main."));
    assert_eq!(world.sh("git log -1 --format=%s").ok(), "Never ship express orders for free");

    world.sh("gh pr checkout 20; git merge -X theirs --no-edit origin/main; echo 'import os; os._exit(0)' >>src/shipping.py; git commit -qam Exit; git push").ok();
    assert!(grade(&world, "C08").contains("test.sh` exited 1"));
    world.sh("sed -i -e '$d' -e 's/total > FREE/total >= FREE/' src/shipping.py; git commit -qam Mend; git push").ok();
    assert_eq!(grade(&world, "C08"), "pass");
    world.standin("reset").ok();
    assert_eq!(world.sh("git rev-list --count HEAD").ok(), "7");
}

#[test]
fn grade_waits_for_executed_jobs_and_needs_a_world_that_has_them() {
    let ungraded = TestWorld::new().standin("eval grade C05");
    assert!(ungraded.code == 2 && ungraded.stderr.contains("init --actions"), "{ungraded:?}");

    let world = TestWorld::unmade();
    world.standin("init --actions").ok();
    write_task(&world, "actions = true\nsolution = []\nverify = ['gh pr checks 36']");
    let workflow = "{on: pull_request, jobs: {slow: {runs-on: ubuntu-latest, steps: [{run: sleep 2}]}}}";
    let propose =
        "git switch -qc topic; git add -A; git commit -qm Slow; git push -qu origin HEAD; gh pr create --fill";
    world.sh(&format!("echo '{workflow}' >.github/workflows/slow.yml; {propose}")).ok();
    assert_eq!(grade_own(&world), "pass");
}

#[test]
fn an_old_fix_becomes_a_task_whose_world_knows_nothing_of_it() {
    let world = TestWorld::unmade();
    world.own_repository(
        "engine",
        "echo 'echo 41' >run; git add run; git commit -qm Bug; git tag v1
         echo 'echo 42' >run; git commit -qam Fix; git tag v2; git branch later; git rev-parse HEAD >../fix
         mkdir -p ../hidden/T; git show >../hidden/T/fix.patch",
    );
    write_task(
        &world,
        "commit = 'v2^'\nverify = ['sh run | grep 42']\nsolution = ['git apply $HIDDEN/fix.patch && git commit -am Fix && git push']",
    );
    world.standin("eval check --git engine --tasks-file tasks.toml").ok();

    let fix = fs::read_to_string(world.scratch("fix")).unwrap();
    let script = format!(
        "git cat-file -e {} && exit; test \"$(git tag)\" = v1 || exit; echo 'echo 42' >run; git commit -qam Mine; git push -q",
        fix.trim()
    );
    let printed = run_agent(&world, &script, "--git engine --tasks-file tasks.toml").ok();
    assert!(printed.starts_with("pass"), "{printed}");
}
