//! Workflow runs: from a red check to a green one, without executing any workflow code.

use std::fs;

use serde_json::{Value, json};

use crate::support::TestWorld;

const CHECKS: &str = "gh pr checks 21 --json name,bucket --jq '.[] | .name + \" \" + .bucket' | sort";
const NEWEST: &str = "$(gh run list --limit 1 --json databaseId --jq '.[0].databaseId')";

fn push_workflow(world: &TestWorld, yaml: &str) {
    fs::write(world.checkout().join(".github/workflows/extra.yml"), yaml).unwrap();
    world.sh("git add .; git commit -qm 'Add a workflow'; git push -q").ok();
}

fn add_rule(world: &TestWorld, rule: Value) {
    let mut db = world.db();
    db["job_rules"].as_array_mut().unwrap().push(rule);
    fs::write(world.db_path(), db.to_string()).unwrap();
}

/// Each job of the newest run, with how it ended or where it stands.
fn newest_jobs(world: &TestWorld) -> String {
    let filter = r#".jobs[] | "\(.name): \(if .conclusion == "" then .status else .conclusion end)""#;
    world.sh(&format!("gh run view {NEWEST} --json jobs --jq '{filter}'")).ok()
}

#[test]
fn fixing_failing_ci() {
    let world = TestWorld::new();
    assert_eq!(world.sh(CHECKS).ok(), "lint fail\ntests pass");

    // The log names the real file and line.
    let log = world.sh("gh run view 1004 --log-failed | cut -d' ' -f3-").ok();
    assert!(log.contains("##[error]src/checkout.py:11: T201 `print` found"), "{log}");
    let line = world.sh("gh pr checkout 21 >&2; sed -n 11p src/checkout.py").ok();
    assert!(line.contains("print(") && log.contains(&line), "{line}");

    // Trying again changes nothing, since the line is still there.
    world.sh("gh run rerun 1004 --failed").ok();
    let again = world.sh("gh run view 1004 --json attempt,conclusion").ok();
    assert_eq!(again, r#"{"attempt":2,"conclusion":"failure"}"#);
    assert!(world.sh("gh run view 1004").ok().contains("lint: src/checkout.py#11"));

    world
        .sh("grep -v 'print(' src/checkout.py >mended; mv mended src/checkout.py
        git commit -qam 'Drop a stray print'; git push -q")
        .ok();
    assert_eq!(world.sh(CHECKS).ok(), "lint pass\ntests pass");
    assert_eq!(world.sh("gh pr view 21 --json mergeStateStatus --jq .mergeStateStatus").ok(), "CLEAN");

    // The job that its rule just passes does not pretend to have run.
    let log = world.sh(&format!("gh run view {NEWEST} --log | grep '^tests.Run pytest'")).ok();
    assert!(log.contains("Not executed: standin runs no workflow code."), "{log}");
}

#[test]
fn the_contents_api_mends_a_check_as_a_push_does() {
    let world = TestWorld::new();
    world
        .sh(r#"file=origin/fix/double-charge:src/checkout.py
        gh api -X PUT repos/acme/webshop/contents/src/checkout.py -f branch=fix/double-charge \
            -f message='Drop a stray print' -f sha="$(git rev-parse $file)" \
            -f content="$(git show $file | grep -v 'print(' | base64)""#)
        .ok();
    assert_eq!(world.sh(CHECKS).ok(), "lint pass\ntests pass");
}

#[test]
fn a_held_job_waits_for_advance_and_then_auto_merge_follows() {
    let world = TestWorld::new();
    add_rule(&world, json!({"job": "tests", "hold": true}));
    world.sh("gh run rerun 1002").ok();
    assert_eq!(world.sh("gh pr checks 19").code, 8);
    assert!(world.sh("gh run view 1002 --log").err().contains("still in progress"));

    world.sh("gh pr merge 19 --auto --squash").ok();
    assert_eq!(world.sh("gh pr view 19 --json state --jq .state").ok(), "OPEN");
    assert_eq!(world.standin("advance").ok(), "acme/webshop run 1002: success");
    assert_eq!(world.sh("gh pr view 19 --json state --jq .state").ok(), "MERGED");

    // The merge has started a run on main, which is held in its turn.
    assert_eq!(newest_jobs(&world), "lint: success\ntests: in_progress");
    world.sh(&format!("gh run cancel {NEWEST}")).ok();
    assert_eq!(newest_jobs(&world), "lint: success\ntests: cancelled");
    assert_eq!(world.standin("advance").stderr, "no job is held\n");
}

#[test]
fn needs_conditions_and_a_matrix_shape_a_dispatched_run() {
    let world = TestWorld::new();
    add_rule(&world, json!({"job": "build"}));
    add_rule(&world, json!({"job": "licence", "files": "LICENSE", "lacks": "MIT"}));
    push_workflow(
        &world,
        "
name: Deploy
on:
  workflow_dispatch:
    inputs:
      target: {type: choice, options: [staging, live], required: true}
jobs:
  ship:
    needs: [build, licence]
    runs-on: ubuntu-latest
    steps: [run: ./ship]
  build:
    strategy: {matrix: {python: ['3.12', '3.13']}}
    runs-on: ubuntu-latest
    steps: [run: make]
  licence:
    if: inputs.target == 'live'
    runs-on: ubuntu-latest
    steps: [run: ./check]
  alarm:
    needs: licence
    if: failure()
    runs-on: ubuntu-latest
    steps: [run: ./page]
",
    );
    assert!(world.sh("gh workflow run Deploy").err().contains("Required input 'target' not provided"));
    assert!(world.sh("gh workflow run Deploy -f target=moon").err().contains("not in the list of allowed values"));

    let builds = "ship: skipped\nbuild (3.12): success\nbuild (3.13): success";
    world.sh("gh workflow run Deploy -f target=staging").ok();
    assert_eq!(newest_jobs(&world), format!("{builds}\nlicence: skipped\nalarm: skipped"));
    world.sh("gh workflow run Deploy -f target=live").ok();
    assert_eq!(newest_jobs(&world), format!("{builds}\nlicence: failure\nalarm: neutral"));

    world.sh("gh workflow disable Deploy").ok();
    assert!(world.sh("gh workflow run extra.yml -f target=live").err().contains("disabled workflow"));
}

#[test]
fn filters_decide_which_pushes_start_a_run() {
    let world = TestWorld::new();
    push_workflow(
        &world,
        "
on:
  push:
    branches: ['docs/**']
    tags: ['v[0-9]+.*']
    paths: ['**.md', '!CHANGELOG.md']
jobs: {spell: {runs-on: ubuntu-latest, steps: [run: spell]}}
",
    );
    world.sh(r#"push() { git switch -qc "$1" main; echo x >>"$2"; git add .; git commit -qm "$3"; git push -q origin "$1"; }
        push docs/wanted README.md 'Edit'
        push docs/other-path CHANGELOG.md 'Edit'
        push docs/skipped README.md 'Edit [skip ci]'
        push other-branch README.md 'Edit'
        git tag v3.0 main; git tag nightly main; git push -q origin v3.0 nightly"#).ok();
    let started = world.sh("gh run list --workflow extra.yml --json headBranch --jq '.[].headBranch'");
    assert_eq!(started.ok(), "v3.0\ndocs/wanted");
}

#[test]
fn a_faulty_workflow_file_fails_its_run_and_not_the_push() {
    let world = TestWorld::new();
    push_workflow(&world, "on: push\njobs: {a: {needs: a, runs-on: x, steps: [run: x]}}");
    let view = world.sh(&format!("gh run view {NEWEST}")).ok();
    assert!(view.contains("This run likely failed because of a workflow file issue."), "{view}");
}

#[test]
fn a_job_saves_its_cache_and_uploads_files_of_the_commit() {
    let world = TestWorld::new();
    push_workflow(
        &world,
        "
on: push
jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - {uses: actions/cache@v4, with: {path: .venv, key: '${{ runner.os }}-venv'}}
      - {uses: actions/upload-artifact@v4, with: {name: source, path: src/cart.py}}
",
    );
    world.sh("gh run download --dir got; cmp got/source/cart.py src/cart.py").ok();
    assert_eq!(world.sh("gh cache list | cut -f2").ok(), "Linux-venv");
    assert_eq!(world.sh("gh cache delete Linux-venv; gh cache list").ok(), "");
}

#[test]
fn a_run_written_by_hand_needs_few_keys() {
    let world = TestWorld::from_json(
        r#"{"repo": "ada/engine", "runs": [
        {"id": 1, "conclusion": "failure"},
        {"id": 2, "jobs": [{"name": "unit", "conclusion": "failure", "log": "2 tests failed"}],
         "artifacts": [{"name": "report", "files": {"junit.xml": "<testsuite/>", "../outside": "x"}}]}
    ]}"#,
    );
    assert_eq!(world.sh("gh run list | cut -f2,7").ok(), "failure\t2\nfailure\t1");
    assert!(world.sh("gh run view 2 --log-failed").ok().contains("2 tests failed"));
    assert_eq!(world.sh("gh run download 2 --dir got; find got -type f").ok(), "got/report/junit.xml");
}

#[test]
fn a_status_joins_the_rollup_and_its_latest_word_counts() {
    let world = TestWorld::new();
    let report = |state: &str| {
        world.sh(&format!(r#"gh api --silent repos/acme/webshop/statuses/fix/negative-stock -f context=deploy -f state={state}
            gh api graphql --jq .data.repository.pullRequest.statusCheckRollup.state \
                -f query='{{repository(owner: "acme", name: "webshop") {{pullRequest(number: 19) {{statusCheckRollup {{state}}}}}}}}'"#)).ok()
    };
    assert_eq!(["pending", "error", "success"].map(report), ["PENDING", "FAILURE", "SUCCESS"]);
}

#[test]
fn a_reader_can_see_runs_and_cannot_start_them() {
    let world = TestWorld::new();
    world.standin("--as guest gh run view 1004 --log-failed").ok();
    for line in ["run rerun 1004", "run delete 1004", "workflow run CI", "workflow disable CI"] {
        let refusal = world.standin(&format!("--as guest gh {line}")).err();
        assert!(refusal.contains("Must have push access"), "{line}: {refusal}");
    }
}

/// Pushes a workflow with these jobs, each given as its key and its further keys, and lists how they end.
fn run_jobs(world: &TestWorld, jobs: &[(&str, &str)]) -> String {
    let job = |(key, more): &(&str, &str)| format!("  {key}: {{runs-on: x, steps: [run: x], {more}}}\n");
    push_workflow(world, &format!("on: push\njobs:\n{}", jobs.iter().map(job).collect::<String>()));
    newest_jobs(world)
}

fn on_branch() -> TestWorld {
    let world = TestWorld::new();
    world.sh("git switch -qc topic; git push -qu origin topic").ok();
    world
}

#[test]
fn a_job_that_no_rule_decides_is_no_pass_and_blocks_nothing() {
    let world = on_branch();
    let jobs = run_jobs(&world, &[("build", ""), ("tests", "needs: build, if: \"needs.build.result == 'success'\"")]);
    assert_eq!(jobs, "build: neutral\ntests: success");
    assert_eq!(world.sh(&format!("gh run view {NEWEST} --json conclusion --jq .conclusion")).ok(), "neutral");
    assert!(world.sh(&format!("gh run view {NEWEST} --log")).ok().contains("No job rule decides this job"));
    world.sh("gh pr create --fill").ok();
    assert_eq!(world.sh("gh pr checks | grep ^build | cut -f2").ok(), "skipping");
}

#[test]
fn conditions_see_every_need_and_every_ancestor() {
    let world = on_branch();
    add_rule(&world, json!({"job": "a", "files": "absent", "lacks": "x"}));
    let jobs = [
        ("a", ""),
        ("b", "needs: a"),
        ("c", "needs: b, if: failure()"),
        ("d", "needs: c"),
        ("gate", "needs: [a, b], if: \"always() && join(needs.*.result) == 'failure,skipped'\""),
    ];
    assert_eq!(run_jobs(&world, &jobs), "a: failure\nb: skipped\nc: neutral\nd: skipped\ngate: neutral");
    world.sh(&format!("gh run rerun {NEWEST} --failed")).ok();
    assert_eq!(newest_jobs(&world), "a: failure\nb: skipped\nc: neutral\nd: skipped\ngate: neutral");
}

#[test]
fn a_matrix_is_evaluated_when_its_job_starts() {
    let world = on_branch();
    let jobs = [
        ("a", "outputs: {x: y}, name: '${{ vars.ABSENT }}'"),
        ("b", "strategy: {matrix: {on: ['${{ github.ref_name }}', 2], include: [{more: x}]}}"),
        ("c", "if: false, strategy: {matrix: {os: [x, y]}}"),
        ("d", "needs: a, name: 'On ${{ matrix.os }}', strategy: {matrix: {os: '${{ fromJSON(needs.a.outputs.x) }}'}}"),
        ("e", "strategy: {matrix: {os: \"${{ fromJSON('[]') }}\"}}"),
    ];
    let expected =
        "a: neutral\nb (topic): neutral\nb (2): neutral\nc: skipped\nOn ${{ matrix.os }}: neutral\ne: failure";
    assert_eq!(run_jobs(&world, &jobs), expected);
    world.sh(&format!("gh run rerun {NEWEST}")).ok();
    assert_eq!(newest_jobs(&world), expected);
}

#[test]
fn a_malformed_condition_makes_the_file_invalid() {
    let world = on_branch();
    assert_eq!(run_jobs(&world, &[("a", "if: github.ref = 'x'")]), "");
    assert!(world.db().to_string().contains("jobs.a.if: Unexpected symbol: '='"));
}

#[test]
fn in_a_world_of_format_1_jobs_still_pass_in_any_repository() {
    let world = TestWorld::new();
    let mut db = world.db();
    db["version"] = 1.into();
    fs::write(world.db_path(), db.to_string()).unwrap();
    let conclusion = world.sh(r#"gh repo create acme/later --public --add-readme >&2
        gh api --silent -X PUT repos/acme/later/contents/.github/workflows/a.yml -f message=Add \
            -f content="$(echo '{on: push, jobs: {a: {runs-on: x, steps: [run: x]}}}' | base64)"
        gh run list -R acme/later --json conclusion --jq '.[].conclusion'"#);
    assert_eq!(conclusion.ok(), "success");
    assert_eq!(world.db()["version"], 2);
}
