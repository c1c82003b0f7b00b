//! Which changes start which workflows, and what their runs are told.

use std::fs;

use serde_json::{Value, json};

use crate::support::TestWorld;

const JOB: &str = "jobs: {j: {runs-on: ubuntu-latest, steps: [run: 'true']}}";
const API: &str = "gh api --silent repos/acme/webshop";

/// Writes `NAME.yml`, whose runs have `title` as their title.
fn write_workflow(world: &TestWorld, name: &str, on: &str, title: &str) {
    let text = format!("name: {name}\nrun-name: \"{title}\"\non: {on}\n{JOB}");
    fs::write(world.checkout().join(format!(".github/workflows/{name}.yml")), text).unwrap();
}

fn land(world: &TestWorld) {
    world.sh("git add .; git commit -qm Workflows; git push -q").ok();
}

fn with_workflow(on: &str, title: &str) -> TestWorld {
    let world = TestWorld::new();
    write_workflow(&world, "t", on, title);
    land(&world);
    world
}

fn runs(world: &TestWorld, name: &str) -> Vec<Value> {
    let mut runs = world.db()["runs"].as_array().unwrap().clone();
    runs.retain(|run| run["workflow"] == format!("{name}.yml"));
    runs
}

fn titles(world: &TestWorld) -> Vec<String> {
    runs(world, "t").iter().map(|run| run["title"].as_str().unwrap().trim().to_owned()).collect()
}

fn propose(world: &TestWorld, file: &str, message: &str) {
    world
        .sh(&format!(
            "git switch -qc topic; echo mine >>{file}; git add .; git commit -qm '{message}'; git push -q origin topic
            gh pr create -t Topic -b ''; git switch -q main"
        ))
        .ok();
}

#[test]
fn issues_start_the_default_branchs_workflows_with_their_payload() {
    let title = "${{ github.event.action }} ${{ github.event.issue.labels[0].name }} ${{ github.ref }} \
                 ${{ github.event.sender.login }} ${{ github.event.changes.title.from }}";
    let world = with_workflow("{issues: {types: [opened, edited, deleted]}}", title);
    world.sh("gh issue create -t Old -b '' -l bug; gh issue edit 36 -t New; gh issue close 36").ok();
    world.sh("gh issue delete 36 --yes; gh pr edit 19 -t 'Not an issue'").ok();
    let expected = [
        "opened bug refs/heads/main maria",
        "edited bug refs/heads/main maria Old",
        "deleted bug refs/heads/main maria",
    ];
    assert_eq!(titles(&world), expected);
    assert!(!fs::read_to_string(world.db_path()).unwrap().contains("avatar_url"));
}

#[test]
fn each_kind_of_event_starts_a_run() {
    let on = "[issue_comment, label, milestone, watch, fork, status, create, delete, branch_protection_rule, \
              pull_request_review, pull_request_review_comment, check_run, check_suite]";
    let world = with_workflow(on, "${{ github.event_name }} ${{ github.ref_name }}");
    world
        .sh(&format!(
            "gh pr comment 19 -b Hello; gh label create new; {API}/milestones -f title=Next
            gh api --silent -X PUT user/starred/acme/webshop; {API}/forks -X POST
            {API}/statuses/main -f state=success; git push -q origin main:new; git push -q origin :new
            {API}/branches/main/protection -X DELETE; gh pr review 19 -c -b Fine"
        ))
        .ok();
    let expected = "issue_comment main,label main,milestone main,watch main,fork main,status main,create new,\
                    delete main,branch_protection_rule main,pull_request_review 19/merge";
    assert_eq!(titles(&world).join(","), expected);
}

#[test]
fn a_rerun_sees_the_event_as_it_was() {
    let world = TestWorld::new();
    let text = "on: issues\njobs: {j: {if: \"github.event.issue.title == 'Old'\", runs-on: x, steps: [run: 'true']}}";
    fs::write(world.checkout().join(".github/workflows/t.yml"), text).unwrap();
    land(&world);
    world.sh("gh issue create -t Old -b ''; gh issue edit 36 -t New").ok();
    world.sh(&format!("gh run rerun {}", runs(&world, "t")[0]["id"])).ok();
    let [opened, edited] = &runs(&world, "t")[..] else { panic!("two runs") };
    assert_ne!(opened["reruns"][0]["jobs"][0]["conclusion"], "skipped");
    assert_eq!(opened["reruns"][0]["jobs"][0]["name"], "j");
    assert_eq!(edited["jobs"][0]["conclusion"], "skipped");
}

#[test]
fn a_dispatch_carries_its_client_payload_within_githubs_limits() {
    let world = with_workflow("{repository_dispatch: {types: [ship]}}", "${{ github.event.client_payload.to }}");
    world
        .sh(&format!(
            "for kind in ship other; do {API}/dispatches -f event_type=$kind -f 'client_payload[to]=live'; done"
        ))
        .ok();
    assert_eq!(titles(&world), ["live"]);
    let many: String = (0..11).map(|index| format!(" -f 'client_payload[k{index}]=v'")).collect();
    assert!(world.sh(&format!("{API}/dispatches -f event_type=ship {many}")).err().contains("No more than 10"));
}

#[test]
fn a_pull_request_runs_at_its_trial_merge_and_then_at_its_base() {
    let world = TestWorld::new();
    propose(&world, "new", "Topic");
    // The head does not have this workflow, and the merge does.
    write_workflow(&world, "t", "{pull_request: {types: [labeled, closed]}}", "${{ github.ref }} ${{ github.sha }}");
    land(&world);
    let merge = world.sh("gh pr edit 36 --add-label bug >&2; git ls-remote origin refs/pull/36/merge | cut -f1").ok();
    let merged = world.sh("gh pr merge 36 --squash --admin; git ls-remote origin refs/heads/main | cut -f1").ok();
    assert_eq!(titles(&world), [format!("refs/pull/36/merge {merge}"), format!("refs/heads/main {merged}")]);
    assert_eq!(runs(&world, "t")[0]["sha"], world.sh("git rev-parse topic").ok());
}

#[test]
fn only_pull_request_target_runs_for_a_conflict_or_a_skipped_commit() {
    let on = "[pull_request, pull_request_target]";
    for (message, conflicts) in [("Topic", true), ("Topic [skip ci]", false), ("Topic\n\n\nskip-checks: true", false)] {
        let world = with_workflow(on, "${{ github.event_name }} ${{ github.ref }} ${{ github.head_ref }}");
        world
            .sh("git branch before; echo theirs >>README.md; git commit -qam Theirs; git push -q; git switch -q before")
            .ok();
        propose(&world, if conflicts { "README.md" } else { "new" }, message);
        assert_eq!(titles(&world), ["pull_request_target refs/heads/main topic"], "{message}");
    }
}

#[test]
fn pull_request_target_takes_nothing_from_the_head() {
    let world = with_workflow("pull_request_target", "trusted");
    write_workflow(&world, "t", "pull_request_target", "changed");
    write_workflow(&world, "added", "pull_request_target", "added");
    propose(&world, "new", "Topic");
    assert_eq!(titles(&world), ["trusted"]);
    assert!(runs(&world, "added").is_empty());
}

#[test]
fn a_release_has_githubs_actions() {
    let world = with_workflow("release", "${{ github.event.release.tag_name }} ${{ github.event.action }}");
    world
        .sh("gh release create a -n '' --prerelease
            gh release create b -n '' --prerelease --draft; gh release edit b -n More; gh release edit b --draft=false
            gh release edit b --prerelease=false; gh release edit b --draft; gh release delete a -y")
        .ok();
    let expected = "a created,a published,a prereleased,b published,b edited,b released,b unpublished,a deleted";
    assert_eq!(titles(&world).join(","), expected);
}

#[test]
fn workflow_run_goes_three_levels_deep() {
    let world = TestWorld::new();
    write_workflow(&world, "a", "label", "first");
    let on = "{workflow_run: {workflows: [a, t], types: [completed], branches: [main]}}";
    write_workflow(&world, "t", on, "after ${{ github.event.workflow_run.name }}");
    write_workflow(&world, "other", "{workflow_run: {workflows: [a], branches: [other]}}", "never");
    land(&world);
    world.sh("gh label create new").ok();
    assert_eq!(titles(&world), ["after a", "after t", "after t"]);
    assert!(runs(&world, "other").is_empty());
}

#[test]
fn a_push_of_more_than_three_tags_starts_nothing() {
    let world = with_workflow("{push: {tags: ['*']}}", "${{ github.ref_name }}");
    world.sh("for tag in a b c d e; do git tag $tag; done; git push -q origin a b c d; git push -q origin e").ok();
    assert_eq!(titles(&world), ["e"]);
}

#[test]
fn the_actions_bot_starts_only_dispatches() {
    let world = with_workflow("[issues, repository_dispatch]", "${{ github.event_name }}");
    let mut db = world.db();
    db["roles"]["github-actions[bot]"] = json!("write");
    fs::write(world.db_path(), db.to_string()).unwrap();
    world
        .sh(&format!("export STANDIN_USER='github-actions[bot]'; gh issue close 9; {API}/dispatches -f event_type=x"))
        .ok();
    assert_eq!(titles(&world), ["repository_dispatch"]);
}
