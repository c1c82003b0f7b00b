//! Deployments and security alerts.

use serde_json::json;

use crate::support::{Ran, TestWorld};

const API: &str = "R=repos/acme/webshop
    deploy() { gh api $R/deployments -f environment=staging -F 'required_contexts[]' -q .id \"$@\"; }
    report() { gh api $R/deployments/$1/statuses -f state=$2 --silent; }";

fn api(world: &TestWorld, script: &str) -> Ran {
    world.sh(&format!("{API}\n{script}"))
}

#[test]
fn a_success_replaces_the_deployment_before_it() {
    let world = TestWorld::new();
    let first = api(&world, "deploy -f ref=main").ok();
    let second = api(&world, &format!("report {first} success; deploy -f ref=main")).ok();
    assert!(api(&world, &format!("gh api -X DELETE $R/deployments/{first}")).stdout.contains("active deployment"));
    let query = r#"{repository(owner: "acme", name: "webshop") {deployments(first: 9) {nodes {state}}}}"#;
    let states =
        api(&world, &format!("report {second} success; gh api graphql -f query='{query}' -q '[..|.state? // empty]'"));
    assert_eq!(states.ok(), r#"["INACTIVE","ACTIVE"]"#);
    assert_eq!(api(&world, "gh api $R/environments -q '.environments[].name'").ok(), "staging");
    assert!(api(&world, "STANDIN_USER=guest deploy -f ref=main").err().contains("HTTP 403"));
}

#[test]
fn a_deployment_needs_a_ref_that_is_current_and_has_passed() {
    let world = TestWorld::new();
    assert!(api(&world, "deploy -f ref=absent").err().contains("No ref found for: absent"));
    let failing = "gh api $R/deployments -f ref=fix/double-charge -F auto_merge=false";
    assert!(api(&world, failing).err().contains("Commit status checks failed for fix/double-charge."));
    let merged = api(&world, "gh api $R/deployments -f ref=fix/free-shipping -q .message; gh api $R/deployments");
    assert_eq!(merged.ok(), "Auto-merged main into fix/free-shipping on deployment.\n[]");
}

#[test]
fn a_deployment_starts_workflows_and_meets_a_rule() {
    let world = TestWorld::new();
    let rules =
        json!([{"type": "required_deployments", "parameters": {"required_deployment_environments": ["staging"]}}]);
    let conditions = json!({"ref_name": {"include": ["~DEFAULT_BRANCH"]}});
    let ruleset = json!({"name": "Staged", "enforcement": "active", "conditions": conditions, "rules": rules});
    let workflow = r"on: deployment_status\njobs: {a: {runs-on: x, steps: [{run: echo}]}}\n";
    api(&world, &format!("echo '{ruleset}' | gh api $R/rulesets --input - --silent
        printf '{workflow}' >.github/workflows/after.yml; git add .; git commit -qm After; git push -q origin HEAD:next")).ok();
    assert!(world.sh("git push").err().contains("Missing successful active staging deployment."));
    let run = api(
        &world,
        "report $(deploy -f ref=next) success; gh run list -L1 --json event,headBranch -q '.[][]'; git push -q",
    );
    assert_eq!(run.ok(), "deployment_status\nnext");
}

fn with_alerts() -> TestWorld {
    let package = |name, severity| {
        json!({"package": name, "ecosystem": "pip", "manifest": "requirements.txt", "ghsa_id": "GHSA-aaaa-bbbb-cccc",
            "summary": "Unsafe", "vulnerable_versions": "< 2", "severity": severity})
    };
    let fixture = json!({
        "repo": "acme/webshop",
        "roles": {"maria": "admin", "sam": "write", "guest": "read"},
        "dependabot_alerts": [package("flask", "high"), package("jinja2", "low")],
        "code_scanning_alerts": [{"rule": "py/sql-injection", "path": "a.py", "line": 3, "message": "Tainted"}],
        "secret_scanning_alerts": [{"secret_type": "stripe_api_key", "secret": "made-up-secret"}],
        "deployments": [{"ref": "main", "statuses": [{"state": "success"}]}],
        "rulesets": [{"name": "Keep", "conditions": {"ref_name": {"include": ["~ALL"]}}, "rules": [{"type": "pull_request"}]}],
    });
    TestWorld::from_json(&fixture.to_string())
}

#[test]
fn alerts_are_listed_dismissed_and_reopened_by_those_who_may() {
    let world = with_alerts();
    assert_eq!(api(&world, "gh api $R/dependabot/alerts -q '[.[].number]'").ok(), "[2,1]");
    assert_eq!(
        api(&world, "gh api 'orgs/acme/dependabot/alerts?severity=high,critical' -q '[.[].number]'").ok(),
        "[1]"
    );
    for (kind, fields, state) in [
        ("dependabot", "-f state=dismissed -f dismissed_reason=not_used", "dismissed"),
        ("code-scanning", "-f state=dismissed -f dismissed_reason='used in tests'", "dismissed"),
        ("secret-scanning", "-f state=resolved -f resolution=revoked", "resolved"),
    ] {
        let patch = format!("gh api -X PATCH $R/{kind}/alerts/1 -q .state");
        api(&world, &format!("STANDIN_USER=guest gh api $R/{kind}/alerts")).err();
        api(&world, &format!("STANDIN_USER=guest {patch} {fields}")).err();
        api(&world, &format!("{patch} {fields}x")).err();
        assert_eq!(api(&world, &format!("{patch} {fields}")).ok(), state);
        assert_eq!(api(&world, &format!("gh api $R/{kind}/alerts?state={state} -q length")).ok(), "1");
        assert!(world.standin("diff").stdout.contains(&format!("{}_alert 1: dismissal added", kind.replace('-', "_"))));
        assert_eq!(api(&world, &format!("{patch} -f state=open")).ok(), "open");
    }
    assert!(api(&world, "STANDIN_USER=sam gh api $R/secret-scanning/alerts/1").err().contains("HTTP 404"));
    let query = r#"{repository(owner: "acme", name: "webshop") {vulnerabilityAlerts(first: 1, states: OPEN) {nodes {securityVulnerability {package {name}}}}}}"#;
    assert_eq!(api(&world, &format!("gh api graphql -f query='{query}' -q '..|.name? // empty'")).ok(), "flask");
}

#[test]
fn import_takes_rulesets_deployments_and_alerts_but_no_secret() {
    let (source, copy) = (with_alerts(), TestWorld::unmade());
    api(&source, "gh api -X PATCH $R/dependabot/alerts/1 -f state=dismissed -f dismissed_reason=not_used").ok();
    let served = source.serve();
    let mut import = copy.command(&format!("import --api-url {} acme/webshop fixture", served.url));
    Ran::of(import.env("GH_TOKEN", source.standin("token").ok())).ok();
    copy.standin("init --fixture fixture").ok();
    let script = "gh ruleset check main; gh api $R/deployments -q '.[] | [.sha, .environment, .updated_at]'
        gh api $R/dependabot/alerts -q '.[] | [.state, .security_advisory]'; gh api $R/code-scanning/alerts
        gh api $R/secret-scanning/alerts?hide_secret=true";
    assert_eq!(api(&copy, script).ok(), api(&source, script).ok());
    assert!(!copy.db().to_string().contains("made-up-secret"));
}
