//! Branch protection, as pushes and merges meet it.

use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

fn put(world: &TestWorld, settings: Value) -> Ran {
    let mut body = json!({"required_status_checks": null, "enforce_admins": true, "required_pull_request_reviews": null, "restrictions": null});
    body.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    world.sh(&format!("echo '{body}' | gh api -X PUT repos/acme/webshop/branches/main/protection --input -"))
}

fn protected(settings: Value) -> TestWorld {
    let world = TestWorld::new();
    put(&world, settings).ok();
    world
}

fn merge_state(world: &TestWorld) -> String {
    world.sh("gh pr view 20 --json mergeStateStatus --jq .mergeStateStatus").ok()
}

#[test]
fn admins_bypass_required_checks_but_nobody_force_pushes() {
    let world = TestWorld::new();
    let refused = world.sh("git commit -q --allow-empty -m Direct; STANDIN_USER=sam git push").err();
    assert!(refused.contains("GH006") && refused.contains("2 of 2 required status checks are expected."), "{refused}");
    let bypassed = world.sh("git push");
    assert!(
        bypassed.code == 0 && bypassed.stderr.contains("Bypassed rule violations for refs/heads/main"),
        "{bypassed:?}"
    );
    assert!(world.sh("git push --force origin HEAD^:main").err().contains("Cannot force-push to this branch"));

    put(&world, json!({"allow_force_pushes": true})).ok();
    world.sh("git push -q --force origin HEAD^:main").ok();
}

#[test]
fn required_approvals_bind_pushes_and_merges_and_go_stale() {
    let world = protected(
        json!({"required_pull_request_reviews": {"required_approving_review_count": 1, "dismiss_stale_reviews": true}}),
    );
    assert!(
        world
            .sh("git commit -q --allow-empty -m Direct; git push")
            .err()
            .contains("Changes must be made through a pull request.")
    );
    assert!(world.sh("gh pr merge 20 --admin --merge").err().contains("At least 1 approving review is required"));

    // Catching up with the base leaves the diff, and so the approval, as it was.
    world.sh("STANDIN_USER=sam gh pr review 20 --approve; gh pr update-branch 20 >&2").ok();
    assert_eq!(merge_state(&world), "CLEAN");
    world.sh("gh pr checkout 20 >&2; echo >>README.md; git commit -qam More; git push -q").ok();
    assert_eq!(world.sh("gh pr view 20 --json reviewDecision --jq .reviewDecision").ok(), "REVIEW_REQUIRED");

    let merged = world.sh("gh pr merge 20 --auto --merge; STANDIN_USER=sam gh pr review 20 --approve; gh pr view 20 --json state --jq .state");
    assert_eq!(merged.ok(), "MERGED");
}

#[test]
fn a_check_can_be_required_of_actions_but_of_no_other_app() {
    let world = TestWorld::new();
    let require =
        |app: i64| put(&world, json!({"required_status_checks": {"checks": [{"context": "lint", "app_id": app}]}}));
    require(15368).ok();
    assert!(require(7).err().contains("not implemented: requiring a check of the app 7"));
}

#[test]
fn the_other_rules_for_merging() {
    let world = protected(json!({"required_status_checks": {"strict": true, "contexts": ["lint"]}}));
    assert_eq!(merge_state(&world), "BEHIND");
    world.sh("gh pr update-branch 20 >&2").ok();
    assert_eq!(merge_state(&world), "CLEAN");

    put(&world, json!({"required_conversation_resolution": true})).ok();
    assert!(world.sh("gh pr merge 20 --admin --merge").err().contains("All comments must be resolved."));

    put(&world, json!({"required_linear_history": true})).ok();
    assert!(world.sh("gh pr merge 20 --merge").err().contains("Merge commits are not allowed"));
    world.sh("gh pr merge 20 --rebase").ok();
}

#[test]
fn a_rule_that_is_not_enforced_is_a_gap_and_only_admins_see_rules() {
    let world = TestWorld::new();
    let gap = put(&world, json!({"required_pull_request_reviews": {"require_last_push_approval": true}})).err();
    assert!(
        gap.contains("standin: not implemented: the branch protection setting require_last_push_approval"),
        "{gap}"
    );

    let contexts = "gh api repos/acme/webshop/branches/main/protection/required_status_checks/contexts";
    assert_eq!(
        world.sh(&format!("{contexts} -f 'contexts[]=lint' -f 'contexts[]=deploy'")).ok(),
        r#"["lint","tests","deploy"]"#
    );
    assert!(world.sh(&format!("STANDIN_USER=sam {contexts}")).err().contains("HTTP 404"));
}

#[test]
fn a_pattern_protects_the_branches_that_it_matches() {
    let world = TestWorld::new();
    let rule = world.sh(
        r#"gh api graphql -f id=$(gh repo view --json id --jq .id) --jq '.data[].branchProtectionRule.matchingRefs.nodes[].name' -f query='mutation($id: ID!) {
            createBranchProtectionRule(input: {repositoryId: $id, pattern: "release-*"}) { branchProtectionRule { matchingRefs(first: 5) { nodes { name } } } }
        }'"#,
    );
    assert_eq!(rule.ok(), "release-2.3");
    assert!(world.sh("git push origin :release-2.3").err().contains("Cannot delete this branch"));
}
