//! Rulesets and CODEOWNERS, as pushes and merges meet them.

use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

const REPO: &str = "repos/acme/webshop";

fn post(world: &TestWorld, owner: &str, fields: Value) -> Ran {
    let mut body = json!({"name": "Keep", "enforcement": "active", "conditions": {"ref_name": {"include": ["~ALL"]}}});
    body.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    world.sh(&format!("echo '{body}' | gh api {owner}/rulesets --input - -q .id"))
}

fn ruled(fields: Value) -> TestWorld {
    let world = TestWorld::new();
    post(&world, REPO, fields).ok();
    world
}

#[track_caller]
fn assert_refused(world: &TestWorld, script: &str, words: &str) {
    let said = world.sh(script).err();
    assert!(said.contains(words), "{said}");
}

#[test]
fn a_ruleset_binds_admins_on_every_way_to_a_ref() {
    let world = ruled(json!({"rules": [{"type": "deletion"}, {"type": "creation"}, {"type": "non_fast_forward"}]}));
    let said = world.sh("git push origin :feature/wishlist").err();
    for words in [
        "error: GH013: Repository rule violations found for refs/heads/feature/wishlist.",
        "https://github.com/acme/webshop/rules?ref=refs%2Fheads%2Ffeature%2Fwishlist",
        "- Cannot delete this branch",
        "(push declined due to repository rule violations)",
    ] {
        assert!(said.contains(words), "{said}");
    }
    assert_refused(&world, "git push origin HEAD:new", "creations being restricted");
    assert_refused(&world, "git push -f origin HEAD~5:feature/wishlist", "Cannot force-push to this branch");
    assert_refused(&world, &format!("gh api -X DELETE {REPO}/git/refs/heads/release-2.3"), "rule violations found");
    assert_refused(&world, &format!("gh api {REPO}/branches/release-2.3/rename -f new_name=x"), "Cannot delete");
    world.sh("git push -q origin HEAD:refs/tags/free").ok();

    post(&world, REPO, json!({"name": "Tags", "target": "tag", "rules": [{"type": "creation"}]})).ok();
    assert_refused(&world, "gh release create v9 -n ''", "creations being restricted");
    assert!(world.standin("diff").stdout.contains("ruleset Tags: created"));
}

#[test]
fn only_active_rulesets_bind_and_only_those_without_a_bypass() {
    let world = TestWorld::new();
    let admins = |mode| json!([{"actor_type": "RepositoryRole", "actor_id": 5, "bypass_mode": mode}]);
    let rules = json!([{"type": "pull_request", "parameters": {"required_approving_review_count": 1}}]);
    let id = post(&world, REPO, json!({"rules": rules, "bypass_actors": admins("pull_request")})).ok();
    let put = |fields: Value| world.sh(&format!("echo '{fields}' | gh api -X PUT {REPO}/rulesets/{id} --input -")).ok();
    let push = "git commit -q --allow-empty -m More; git push origin HEAD:release-9";
    world.sh(push).ok();
    assert_refused(&world, push, "Changes must be made through a pull request.");
    assert_refused(&world, "STANDIN_USER=sam gh pr merge 20 --admin --merge", "At least 1 approving review");
    world.sh("gh pr merge 20 --admin --merge").ok();

    put(json!({"bypass_actors": admins("always")}));
    assert!(world.sh(push).stderr.contains("Bypassed rule violations for refs/heads/release-9"));
    assert_refused(&world, &format!("export STANDIN_USER=sam; {push}"), "GH013");
    let seen = world
        .sh(&format!("STANDIN_USER=sam gh api {REPO}/rulesets/{id} -q '[.bypass_actors, .current_user_can_bypass]'"));
    assert_eq!(seen.ok(), r#"[null,"never"]"#);
    put(json!({"enforcement": "evaluate"}));
    world.sh(&format!("export STANDIN_USER=sam; {push}")).ok();
}

#[test]
fn an_organisations_ruleset_covers_the_repositories_that_it_names() {
    let world = TestWorld::new();
    let conditions = json!({"ref_name": {"include": ["~DEFAULT_BRANCH"]}, "repository_name": {"include": ["web*"]}});
    let pattern =
        json!({"type": "commit_message_pattern", "parameters": {"operator": "starts_with", "pattern": "fix:"}});
    post(&world, "orgs/acme", json!({"conditions": conditions, "rules": [pattern]})).ok();
    assert_refused(&world, "git commit -q --allow-empty -m Oops; git push", "Commit message must start with");
    assert_refused(&world, "gh pr merge 19 --squash", "Commit message must start with");
    world.sh("gh pr merge 19 --squash -t 'fix: stock'").ok();
    assert_eq!(world.sh("gh ruleset list | cut -f2-").ok(), "Keep\tacme (org)\tactive\t1");
    assert_eq!(world.sh("gh repo create acme/other --public >&2; gh ruleset list -R acme/other").ok(), "");
    assert_refused(&world, "STANDIN_USER=sam gh api orgs/acme/rulesets", "HTTP 404");
    assert_refused(&world, "STANDIN_USER=sam gh api orgs/acme/rulesets -f name=x -f enforcement=active", "HTTP 404");
}

#[test]
fn what_is_not_enforced_is_a_gap_and_what_is_wrong_is_refused() {
    let world = TestWorld::new();
    for (fields, words) in [
        (json!({"rules": [{"type": "merge_queue"}]}), "not implemented: the rule merge_queue"),
        (json!({"target": "push"}), "not implemented: rulesets with the target push"),
        (
            json!({"rules": [{"type": "pull_request", "parameters": {"require_last_push_approval": true}}]}),
            "not implemented: the ruleset setting require_last_push_approval",
        ),
        (json!({"rules": [{"type": "bogus"}]}), "Invalid property /rules/0"),
        (json!({"conditions": {"ref_name": {"include": ["main"]}}}), "Invalid target patterns"),
        (json!({"rules": [7], "conditions": 7}), "Invalid property"),
    ] {
        let ran = post(&world, REPO, fields);
        assert!(ran.code != 0 && (ran.stdout.contains(words) || ran.stderr.contains(words)), "{ran:?}");
    }
    assert!(world.db()["rulesets"].is_null());
}

#[test]
fn graphql_makes_and_shows_a_ruleset() {
    let world = TestWorld::new();
    let made = world.sh(
        r#"gh api graphql -f id=$(gh repo view --json id -q .id) -q '.data[].ruleset | [.conditions.refName.include, .rules.nodes[].parameters]' -f query='mutation($id: ID!) {
            createRepositoryRuleset(input: {sourceId: $id, name: "Squash", enforcement: ACTIVE, conditions: {refName: {include: ["~ALL"], exclude: []}},
                rules: [{type: PULL_REQUEST, parameters: {pullRequest: {allowedMergeMethods: [SQUASH], dismissStaleReviewsOnPush: false, requireCodeOwnerReview: false,
                    requireLastPushApproval: false, requiredApprovingReviewCount: 0, requiredReviewThreadResolution: false}}}]}) {
                ruleset { conditions { refName { include } } rules(first: 1) { nodes { parameters { ... on PullRequestParameters { allowedMergeMethods } } } } }
            }
        }'"#,
    );
    assert_eq!(made.ok(), r#"[["~ALL"],{"allowedMergeMethods":["SQUASH"]}]"#);
    assert_refused(&world, "gh pr merge 19 --merge", "Merge commits are not allowed");
}

#[test]
fn the_last_line_of_codeowners_that_matches_is_asked_and_can_be_required() {
    let world = TestWorld::new();
    world.sh(r"printf '\357\273\277* @sam\r\n/src/ @liwei @nobody # shop\r\ndocs/* \r\n!x @sam\r\n' >CODEOWNERS; git add .; git commit -qm Owners; git push -q").ok();
    let errors = world.sh(&format!("gh api {REPO}/codeowners/errors -q '[.errors[] | [.line, .column, .kind]]'"));
    assert_eq!(errors.ok(), r#"[[2,14,"Unknown owner"],[4,1,"Invalid pattern"]]"#);

    let asked = || world.sh("gh pr view --json reviewRequests -q '[.reviewRequests[].login]'").ok();
    world.sh("git switch -qc work; echo >>src/cart.py; mkdir docs; echo >docs/new.md; git add .; git commit -qm Work; git push -qu origin work; gh pr create -d --fill").ok();
    assert_eq!(asked(), "[]");
    world.sh("gh pr ready").ok();
    assert_eq!(asked(), r#"["liwei"]"#);
    world.sh("mkdir docs/deep; echo >docs/deep/new.md; git add .; git commit -qm Deep; git push -q").ok();
    assert_eq!(asked(), r#"["liwei","sam"]"#);

    post(&world, REPO, json!({"rules": [{"type": "pull_request", "parameters": {"require_code_owner_review": true}}]}))
        .ok();
    assert_refused(
        &world,
        "STANDIN_USER=sam gh pr review -a; gh pr merge --admin -m",
        "Waiting on code owner review from liwei.",
    );
    assert_eq!(
        world.sh("STANDIN_USER=liwei gh pr review -a; gh pr view --json reviewDecision -q .reviewDecision").ok(),
        "APPROVED"
    );
    world.sh("gh pr merge --admin -m").ok();
}
