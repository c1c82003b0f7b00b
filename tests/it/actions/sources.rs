//! Where a `uses` is read from.

use super::Ci;
use crate::support::TestWorld;

/// Makes the repository `maria/NAME`, whose tag `v1` has a composite action with these steps.
fn publish(world: &TestWorld, name: &str, visibility: &str, steps: &str) {
    let script = format!(
        "cd ../..; git init -qb main {name}; cd {name}; echo 'echo hello from $((6 * 7))' > run.sh; chmod +x run.sh
         echo '{{name: A, runs: {{using: composite, steps: [{steps}]}}}}' > action.yml
         git add .; git -c user.name=M -c user.email=m@example.com commit -qm Start; git tag v1
         gh repo create {name} --{visibility}; git push -q https://github.com/maria/{name} main v1"
    );
    world.sh(&script).ok();
}

const SCRIPT: &str = "{run: $GITHUB_ACTION_PATH/run.sh, shell: bash}";

#[test]
fn an_action_is_read_from_the_worlds_repository_unless_that_is_private() {
    let ci = Ci::with(
        "on: workflow_dispatch\njobs: {open: {RUN: [{uses: maria/open@v1}]}, closed: {RUN: [{uses: maria/closed@v1}]}}",
    );
    publish(&ci.0, "open", "public", SCRIPT);
    publish(&ci.0, "closed", "private", SCRIPT);
    assert_eq!(ci.dispatch(), "open success\nclosed failure");
    assert!(ci.log().contains("hello from 42"));
}

#[test]
fn fetched_actions_and_those_that_they_use_survive_a_reset() {
    let github = TestWorld::new();
    publish(&github, "inner", "public", SCRIPT);
    publish(&github, "outer", "public", "{uses: actions/checkout@v4}, {uses: maria/inner@v1}");
    let served = github.serve();
    let ci = Ci::with(
        "on: workflow_dispatch\njobs: {j: {RUN: [{uses: maria/outer@v1}]}, gone: {RUN: [{uses: maria/gone@v1}]}}",
    );
    ci.sh("standin snapshot before");
    assert_eq!(ci.dispatch(), "j failure\ngone failure");
    assert!(ci.log().contains("standin actions fetch"));

    let fetched = ci.0.standin(&format!("actions fetch --api-url {}", served.url));
    let names: Vec<_> = fetched.stdout.lines().filter_map(|line| line.split(' ').nth(1)).collect();
    assert_eq!(names, ["maria/outer@v1", "maria/inner@v1"]);
    assert!(fetched.err().contains("cannot fetch maria/gone@v1: HTTP 404"));
    drop(served);
    ci.sh("standin reset before");
    assert_eq!(ci.dispatch(), "j success\ngone failure");
    assert!(ci.log().contains("hello from 42"));
}
