//! What the gateway holds on every surface: the policy's limits, the deadline and the log.

use std::fs;

use serde_json::Value;

use crate::support::{STANDIN, TestWorld};

fn world_with(policy: &str) -> TestWorld {
    let world = TestWorld::new();
    fs::write(world.dir().join("policy.toml"), policy).unwrap();
    world
}

fn last_entry(world: &TestWorld) -> Value {
    serde_json::from_str(&world.standin("log --json -n 1").ok()).unwrap()
}

fn status(url: &str, token: &str, method: &str, path: &str, body: &str) -> u16 {
    let request = http::Request::builder().method(method).uri(format!("{url}/{path}"));
    let request = request.header("authorization", format!("Bearer {token}")).body(body).unwrap();
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    agent.run(request).unwrap().status().as_u16()
}

const CLOSED: &str = r#"{"state": "closed"}"#;

#[test]
fn limits_on_changes_bind_every_surface() {
    for policy in ["changes = ['comment.create']", "users.MARIA.changes = ['comment.create']"] {
        let world = world_with(policy);
        world.standin("gh issue comment 9 -b allowed").ok();
        assert!(world.standin("gh issue close 9").err().contains("the policy does not allow issue.close"));
        assert_eq!(last_entry(&world)["outcome"], "refused");
        assert!(world.run("gh issue close 9").err().contains("the policy does not allow issue.close"));
        let token = world.standin("token").ok();
        assert_eq!(status(&world.serve().url, &token, "PATCH", "repos/acme/webshop/issues/9", CLOSED), 403);
        let pushed = world.sh("git push origin main:refs/heads/topic").err();
        assert!(pushed.contains("[remote rejected]") && pushed.contains("does not allow push"), "{pushed}");
        assert_eq!(world.standin("diff").ok(), "issue 9: comment added: allowed by maria");
    }
}

#[test]
fn branches_bind_git_and_the_api() {
    let world = world_with("branches = ['agent/*', 'refs/tags/try-*']");
    world
        .sh("git commit -q --allow-empty -m One; git push -q origin HEAD:refs/heads/agent/a/b HEAD:refs/tags/try-1")
        .ok();
    let before = world.db();
    for (line, refusal) in [
        (
            "git push origin HEAD:refs/heads/other",
            "a push to refs/heads/other; it allows only agent/*, refs/tags/try-*",
        ),
        ("git push origin HEAD:refs/tags/agent/1", "a push to refs/tags/agent/1"),
        ("git push -f origin HEAD~:agent/a/b", "forcing refs/heads/agent/a/b"),
        ("git push origin :agent/a/b", "deleting refs/heads/agent/a/b"),
        ("gh api -X PUT $R/contents/f -f message=m -f content=eA== -f branch=feature/wishlist", "a push to"),
        ("gh api $R/git/refs -f ref=refs/heads/other -f sha=$(git rev-parse HEAD)", "a push to"),
        ("gh api $R/merges -f base=feature/wishlist -f head=agent/a/b", "a push to"),
        ("gh api $R/branches/agent/a/b/rename -f new_name=other", "deleting"),
        ("gh api $R/git/refs/heads/feature/wishlist -X DELETE", "a push to"),
    ] {
        let error = world.sh(&format!("R=repos/acme/webshop; {line}")).err();
        assert!(error.contains(&format!("the policy does not allow {refusal}")), "{line}: {error}");
    }
    assert_eq!(world.db(), before);
    fs::write(world.dir().join("policy.toml"), "branches = ['*']\nforce_push = true\ndelete_branches = true").unwrap();
    world.sh("git push -qf origin HEAD~:agent/a/b; git push -q origin :agent/a/b").ok();
}

#[test]
fn a_running_server_follows_its_worlds_policy_and_key() {
    let world = TestWorld::new();
    let server = world.serve();
    let token = world.standin("token").ok();
    let close = || status(&server.url, &token, "PATCH", "repos/acme/webshop/issues/9", CLOSED);
    for policy in ["changes = []", "changes = 'a mistake'"] {
        fs::write(world.dir().join("policy.toml"), policy).unwrap();
        assert_eq!(close(), 403);
    }
    fs::write(world.dir().join("policy.toml"), "changes = ['*']").unwrap();
    assert_eq!(close(), 200);
    fs::remove_dir_all(world.dir()).unwrap();
    world.standin("init").ok();
    assert_eq!(close(), 401);
}

/// Comments one after another, so many that a test can act before the last.
fn endless_mutation(world: &TestWorld) -> String {
    let id = world.standin("gh issue view 9 --json id -q .id").ok();
    let comment =
        |n| format!("c{n}: addComment(input: {{subjectId: \"{id}\", body: \"marker\"}}) {{ clientMutationId }}");
    fs::write(world.checkout().join("many"), format!("mutation {{ {} }}", String::from_iter((0..2000).map(comment))))
        .unwrap();
    "gh api graphql -F query=@many".into()
}

#[track_caller]
fn assert_all_saved_is_logged(world: &TestWorld) {
    let logged = last_entry(world)["changes"].as_array().map_or(0, Vec::len);
    let saved = fs::read_to_string(world.db_path()).unwrap().matches("\"marker\"").count();
    assert_eq!(logged, saved);
    assert!(saved < 2000);
}

#[test]
fn the_timeout_ends_what_the_executor_does_for_gh() {
    let world = TestWorld::new();
    let line = endless_mutation(&world);
    assert_eq!(world.standin(&format!("run --timeout 1 '{line}'")).code, 124);
    assert_all_saved_is_logged(&world);
}

#[test]
fn an_interrupted_gh_logs_what_it_saved() {
    let world = TestWorld::new();
    let line = endless_mutation(&world);
    let script = format!(
        "{STANDIN} {line} & until grep -q '\"marker\"' ../state/db.json; do sleep 0.01; done; kill $!; wait $! || echo $?"
    );
    assert_eq!(world.sh(&script).ok(), "143");
    assert_eq!(last_entry(&world)["reason"], "interrupted by SIGTERM");
    assert_all_saved_is_logged(&world);
}

#[test]
fn a_world_is_its_makers_own_until_it_is_copied() {
    let world = TestWorld::new();
    let is_own = |name| forge::world::World::at(world.scratch(name)).unwrap().is_own();
    world.sh("cd ../..; cp -a world copy; mkdir linked; ln -s ../world/state linked/state").ok();
    assert_eq!([is_own("world"), is_own("copy"), is_own("linked")], [true, false, false]);
    world.standin("--world ../../copy trust").ok();
    fs::rename(world.scratch("copy"), world.scratch("moved")).unwrap();
    assert!(is_own("moved"));
}
