//! A job's token: who it acts as, what it opens on each surface, and when it ends.

use std::fs;

use assert_cmd::Command;
use forge::Forge;
use forge::bots::JobToken;
use forge::world::World;
use serde_json::json;
use workflow::{Level, Permissions};

use crate::support::{Ran, STANDIN, TestWorld};

const JOB: u64 = 77;
const REPO: &str = "repos/acme/webshop";
pub const REFUSED: &str = "Resource not accessible by integration";

/// The built-in world made private, with a second private repository and a job that sam caused.
fn world() -> TestWorld {
    let world = TestWorld::new();
    let mut db = world.db();
    db["private"] = true.into();
    db["repositories"] = json!([{"repo": "acme/other", "private": true}]);
    let run = json!({"id": 76, "actor": "sam", "jobs": [{"id": JOB, "name": "tests", "status": "in_progress"}]});
    db["runs"].as_array_mut().unwrap().push(run);
    fs::write(world.db_path(), db.to_string()).unwrap();
    world
}

fn issue(world: &TestWorld, permissions: Option<&Permissions>, read_only: bool) -> String {
    let forge = Forge::new(World::at(world.dir()).unwrap(), api::payload);
    let repo = forge.store().load().unwrap().primary.id;
    forge.issue_job_token(JobToken { repo, job: JOB, permissions, within: Vec::new(), read_only }).unwrap().token
}

fn token(world: &TestWorld, scopes: &[(&str, Level)]) -> String {
    let scopes = scopes.iter().map(|(scope, level)| (scope.to_string(), *level));
    issue(world, Some(&Permissions::Only(scopes.collect())), false)
}

pub fn gh(world: &TestWorld, token: &str, line: &str) -> Ran {
    Ran::of(world.command(&format!("gh {line}")).env("GH_TOKEN", token))
}

/// `script` beside the world, under `standin exec`.
fn exec(world: &TestWorld, token: &str, script: &str) -> Ran {
    let mut command = Command::from_std(world.process(STANDIN));
    command.current_dir(world.scratch("")).env("GH_TOKEN", token).env("GIT_TERMINAL_PROMPT", "0");
    command.envs([("GIT_AUTHOR_NAME", "A"), ("GIT_COMMITTER_NAME", "A"), ("EMAIL", "a@example.com")]);
    Ran::of(command.args(["exec", "--", "sh", "-ec", script]))
}

#[test]
fn a_job_acts_as_the_bot_under_each_of_its_logins() {
    let world = world();
    let before = fs::read(world.db_path()).unwrap();
    let token = token(&world, &[("issues", Level::Write)]);
    assert_eq!(fs::read(world.db_path()).unwrap(), before);
    gh(&world, &token, "issue comment 9 -b Seen").ok();
    let rest = world.standin(&format!("gh api {REPO}/issues/9/comments -q '.[-1].user | [.login, .type, .id]'")).ok();
    assert_eq!(rest, r#"["github-actions[bot]","Bot",41898282]"#);
    assert_eq!(world.standin("gh issue view 9 --json comments -q '.comments[-1].author.login'").ok(), "github-actions");
    let viewer = gh(&world, &token, "api graphql -f 'query={viewer{login}}' -q .data.viewer.login");
    assert_eq!(viewer.ok(), "github-actions[bot]");
    assert!(gh(&world, &token, "api user").err().contains(REFUSED));
    assert_eq!(gh(&world, &token, "auth token").ok(), token);
    assert_eq!(Ran::of(world.command("token").env("GH_TOKEN", &token)).ok(), token);
    assert_eq!(gh(&world, &token, "api installation/repositories -q '.repositories[].full_name'").ok(), "acme/webshop");
    assert!(gh(&world, &token, "api repos/acme/other").err().contains("404"));
    assert!(gh(&world, &token, &format!("api {REPO}/issues/19/comments -f body=B")).err().contains(REFUSED));
}

#[test]
fn each_read_of_a_private_repository_takes_its_permission() {
    let world = world();
    let field =
        |field: &str| format!("api graphql -f 'query={{repository(owner:\"acme\",name:\"webshop\"){{{field}}}}}'");
    let reads = [
        ("contents", format!("api {REPO}/readme")),
        ("contents", format!("api {REPO}/tarball --silent")),
        ("contents", format!("api {REPO}/releases")),
        ("contents", field("object(expression:\"main:README.md\"){...on Blob{text}}")),
        ("contents", field("defaultBranchRef{name}")),
        ("issues", format!("api {REPO}/issues/9")),
        ("issues", format!("api {REPO}/issues/9 -X PATCH")),
        ("issues", field("issues{totalCount}")),
        ("issues", field("issueOrPullRequest(number:9){...on Issue{title}}")),
        ("pull-requests", format!("api {REPO}/issues/19/comments")),
        ("pull-requests", format!("api {REPO}/pulls")),
        ("pull-requests", field("pullRequest(number:19){title}")),
        ("checks", format!("api {REPO}/commits/main/check-runs")),
        ("statuses", format!("api {REPO}/commits/main/status")),
        ("actions", format!("api {REPO}/actions/runs")),
    ];
    let scopes = ["contents", "issues", "pull-requests", "checks", "statuses", "actions"];
    for (needed, line) in &reads {
        let level = if line.contains("PATCH") { Level::Write } else { Level::Read };
        gh(&world, &token(&world, &[(needed, level)]), line).ok();
        let others: Vec<_> =
            scopes.iter().filter(|scope| scope != &needed).map(|scope| (*scope, Level::Write)).collect();
        assert!(gh(&world, &token(&world, &others), line).err().contains(REFUSED), "{line}");
    }
    for (scope, search) in [("issues", "issues?q=is:issue+cart"), ("contents", "code?q=discount")] {
        let count = |token: String| gh(&world, &token, &format!("api search/{search} -q .total_count")).ok();
        assert_ne!(count(token(&world, &[(scope, Level::Read)])), "0");
        assert_eq!(count(token(&world, &[])), "0");
    }
    let all = issue(&world, Some(&Permissions::All(Level::Write)), false);
    for path in ["actions/secrets", "keys", "branches/main/protection", "actions/permissions"] {
        assert!(gh(&world, &all, &format!("api {REPO}/{path}")).err().contains(REFUSED), "{path}");
    }
}

#[test]
fn git_fetches_and_pushes_by_the_contents_permission_but_no_workflow_file() {
    let world = world();
    let clone = "git clone -q https://github.com/acme/webshop; cd webshop";
    assert!(exec(&world, &token(&world, &[]), clone).err().contains("403"));
    let reader = token(&world, &[("contents", Level::Read)]);
    let push = "git commit -q --allow-empty -m M; git push -q origin HEAD:topic";
    assert!(exec(&world, &reader, &format!("{clone}; {push}")).err().contains("denied to github-actions[bot]"));
    let download =
        r#"curl -fsSL -H "Authorization: Bearer $GH_TOKEN" https://api.github.com/repos/acme/webshop/tarball"#;
    assert!(exec(&world, &reader, &format!("{download} | tar tz")).ok().contains("README.md"));

    let writer = token(&world, &[("contents", Level::Write)]);
    exec(&world, &writer, &format!("cd webshop; {push}")).ok();
    for edit in ["echo '# more' >> .github/workflows/ci.yml", "rm .github/workflows/ci.yml"] {
        let refusal = exec(&world, &writer, &format!("cd webshop; {edit}; git add -A; {push}")).err();
        assert!(refusal.contains("workflow `.github/workflows/ci.yml` without `workflows` permission"), "{refusal}");
    }
    let put = format!("api -X PUT {REPO}/contents/.github/workflows/new.yml -f message=M -f content= -f branch=topic");
    assert!(gh(&world, &writer, &put).err().contains("without `workflows` permission"));
}

#[test]
fn a_jobs_changes_start_only_the_workflows_that_it_dispatches() {
    let world = world();
    let token = issue(&world, Some(&Permissions::All(Level::Write)), false);
    let runs = || world.db()["runs"].as_array().unwrap().len();
    let before = runs();
    let branch = world.standin("gh pr view 19 --json headRefName -q .headRefName").ok();
    let put = |name| format!("api -X PUT {REPO}/contents/{name} -f message=M -f content= -f branch={branch}");
    gh(&world, &token, &put("a")).ok();
    assert_eq!(runs(), before);
    gh(&world, &token, "workflow run ci.yml").ok();
    assert_eq!(runs(), before + 1);
    world.standin(&format!("gh {}", put("b"))).ok();
    assert_eq!(runs(), before + 2);
}

#[test]
fn a_token_ends_with_its_job_a_revocation_or_a_reset() {
    let world = world();
    world.standin("snapshot running").ok();
    for end in ["gh api -X DELETE installation/token", "gh run cancel 76", "reset running"] {
        world.standin("reset running").ok();
        let token = issue(&world, Some(&Permissions::All(Level::Write)), false);
        gh(&world, &token, &format!("api {REPO}")).ok();
        Ran::of(world.command(end).env("GH_TOKEN", &token)).ok();
        assert!(gh(&world, &token, &format!("api {REPO}")).err().contains("Bad credentials"), "{end}");
    }
}

#[test]
fn the_default_a_fork_and_the_policy_each_limit_a_token() {
    let world = world();
    let comment = |token: String| gh(&world, &token, &format!("api {REPO}/issues/9/comments -f body=B"));
    gh(&world, &issue(&world, None, false), &format!("api {REPO}/readme")).ok();
    assert!(comment(issue(&world, None, false)).err().contains(REFUSED));
    world
        .standin(&format!("gh api -X PUT {REPO}/actions/permissions/workflow -f default_workflow_permissions=write"))
        .ok();
    comment(issue(&world, None, false)).ok();
    assert!(comment(issue(&world, None, true)).err().contains(REFUSED));

    let approve = || gh(&world, &issue(&world, None, false), "pr review 19 --approve");
    assert!(approve().err().contains("GitHub Actions is not permitted to approve pull requests."));
    world
        .standin(&format!("gh api -X PUT {REPO}/actions/permissions/workflow -F can_approve_pull_request_reviews=true"))
        .ok();
    approve().ok();

    for table in ["", "[users.sam]", "[users.'github-actions[bot]']"] {
        fs::write(world.dir().join("policy.toml"), format!("{table}\nchanges = ['label']")).unwrap();
        assert!(comment(issue(&world, None, false)).err().contains("the policy does not allow"), "{table}");
    }
}

#[test]
fn with_actions_switched_off_no_workflow_starts() {
    let world = TestWorld::new();
    let id = world.db()["id"].clone();
    let branch = world.standin("gh pr view 19 --json headRefName -q .headRefName").ok();
    let steps = [
        (format!("{REPO}/actions/permissions -F enabled=false"), false),
        (format!("{REPO}/actions/permissions -F enabled=true -f allowed_actions=all"), true),
        ("orgs/acme/actions/permissions -f enabled_repositories=none".into(), false),
        ("orgs/acme/actions/permissions -f enabled_repositories=selected".into(), false),
        (format!("orgs/acme/actions/permissions/repositories/{id}"), true),
    ];
    let runs = || world.db()["runs"].as_array().unwrap().len();
    for (number, (setting, is_on)) in steps.into_iter().enumerate() {
        assert!(world.standin(&format!("--as sam gh api -X PUT {setting}")).err().contains("403"));
        world.standin(&format!("gh api -X PUT {setting}")).ok();
        assert_eq!(world.standin(&format!("gh api {REPO}/actions/permissions -q .enabled")).ok(), is_on.to_string());
        let before = runs();
        world
            .standin(&format!("gh api -X PUT {REPO}/contents/{number} -f message=M -f content= -f branch={branch}"))
            .ok();
        assert_eq!(world.standin("gh workflow run ci.yml").code == 0, is_on, "{setting}");
        assert_eq!(runs() - before, if is_on { 2 } else { 0 }, "{setting}");
    }
}

#[test]
fn a_job_reports_check_runs_as_actions() {
    let world = world();
    let sha = world.db()["refs"]["refs/heads/main"].clone();
    let create = format!("api {REPO}/check-runs -f name=report -f head_sha={sha} -f conclusion=neutral -q .app.slug");
    assert!(gh(&world, &token(&world, &[("checks", Level::Read)]), &create).err().contains(REFUSED));
    assert_eq!(gh(&world, &token(&world, &[("checks", Level::Write)]), &create).ok(), "github-actions");
    assert_eq!(
        world.standin(&format!("gh api {REPO}/commits/main/check-runs -q '.check_runs[0].name'")).ok(),
        "report"
    );
}

#[test]
fn a_repository_dispatch_takes_contents_rather_than_actions() {
    let world = world();
    let dispatch =
        |scope| gh(&world, &token(&world, &[(scope, Level::Write)]), &format!("api {REPO}/dispatches -f event_type=e"));
    dispatch("contents").ok();
    assert!(dispatch("actions").err().contains(REFUSED));
}
