//! GitHub Apps: making one, its JWT, its installations' tokens, its webhook and its check runs.

use std::fs;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::signature::{RSA_PKCS1_SHA256, RsaKeyPair};
use serde_json::{Value, json};

use crate::bots::{REFUSED, gh};
use crate::support::{Served, TestWorld};
use crate::webhooks::Receiver;

/// It has the right form, and nothing can be signed for it.
pub const SOME_KEY: &str = "-----BEGIN RSA PUBLIC KEY-----\nAAAA\n-----END RSA PUBLIC KEY-----";
const REPO: &str = "repos/acme/webshop";

struct App {
    made: Value,
    server: Served,
}

impl App {
    fn create(world: &TestWorld, flags: &str) -> Self {
        let made = serde_json::from_str(&world.standin(&format!("app create {flags} --json")).ok()).unwrap();
        Self { made, server: world.serve() }
    }

    fn sign(&self, claims: Value) -> String {
        let encode = |part: Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
        let signed = format!("{}.{}", encode(json!({"alg": "RS256", "typ": "JWT"})), encode(claims));
        let key =
            RsaKeyPair::from_der(pem::parse(self.made["private_key"].as_str().unwrap()).unwrap().contents()).unwrap();
        let mut signature = vec![0; key.public().modulus_len()];
        key.sign(&RSA_PKCS1_SHA256, &ring::rand::SystemRandom::new(), signed.as_bytes(), &mut signature).unwrap();
        format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature))
    }

    /// `line` is a method and a path, in which `~` is the installation.
    fn send(&self, token: &str, line: &str, body: Value) -> (u16, Value) {
        let line = line.replace('~', &format!("app/installations/{}", self.made["installation_id"]));
        let (method, path) = line.split_once(' ').unwrap();
        let request = http::Request::builder().method(method).uri(format!("{}/{path}", self.server.url));
        let request = request.header("Authorization", format!("Bearer {token}")).body(body.to_string()).unwrap();
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
        let mut response = agent.run(request).unwrap();
        (response.status().as_u16(), response.body_mut().read_json().unwrap_or_default())
    }

    fn call(&self, line: &str, body: Value) -> (u16, Value) {
        self.send(&self.sign(json!({"iss": self.made["app_id"], "iat": now() - 60, "exp": now() + 540})), line, body)
    }

    fn token(&self, narrowing: Value) -> String {
        let (status, reply) = self.call("POST ~/access_tokens", narrowing);
        assert_eq!(status, 201, "{reply}");
        reply["token"].as_str().unwrap().to_owned()
    }
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// With the App `robot` as a fixture declares it, and its token.
fn declared(permissions: Value) -> (TestWorld, String) {
    let world = TestWorld::new();
    let mut db = world.db();
    let app = |slug| json!({"slug": slug, "public_key": SOME_KEY, "permissions": permissions, "installations": [{"account": "ACME"}]});
    db["apps"] = json!([app("robot"), app("rival")]);
    fs::write(world.db_path(), db.to_string()).unwrap();
    let token = world.standin("app token robot").ok();
    (world, token)
}

#[test]
fn create_prints_variables_for_a_shell_and_keeps_no_private_key() {
    let world = TestWorld::new();
    let script = r#"eval "$("$0" app create 'My Bot' -p issues=write,pull-requests:read --webhook http://127.0.0.1:9/)"
        sh -c 'echo "$APP_SLUG ${#WEBHOOK_SECRET} ${APP_ID:+id}"; echo "$PRIVATE_KEY" | sed -n "1p;\$p"'
        for secret in "$(echo "$PRIVATE_KEY" | sed -n 12p)" PRIVATE; do ! grep -rqF -e "$secret" ../state/db.json ../audit.jsonl || exit 1; done
        "$0" diff | grep -c "$WEBHOOK_SECRET" || true"#;
    let ran = world.sh(script);
    assert!(ran.stderr.contains("deliver_to"), "{ran:?}");
    assert_eq!(ran.ok(), "my-bot 40 id\n-----BEGIN RSA PRIVATE KEY-----\n-----END RSA PRIVATE KEY-----\n0");
    assert!(world.standin("diff").stdout.contains("app my-bot: created"));
    let shown = world.standin("gh api apps/my-bot -q .permissions").ok();
    assert_eq!(shown, r#"{"issues":"write","metadata":"read","pull_requests":"read"}"#);
    assert_eq!(world.standin("gh api 'users/my-bot[bot]' -q .type").ok(), "Bot");

    let before = world.db();
    for (flags, cause) in [
        ("my-bot", "already an App"),
        ("github-actions", "already an App"),
        ("x -p issue=write", "is not one of"),
        ("x -e push --webhook http://127.0.0.1:9/", "needs the permission contents"),
        ("x --repo acme/absent", "acme/absent"),
    ] {
        assert!(world.standin(&format!("app create {flags}")).err().contains(cause), "{flags}");
    }
    assert_eq!(world.db(), before);
}

#[test]
fn a_jwt_is_checked_as_github_checks_it_and_opens_only_the_apps_routes() {
    let world = TestWorld::new();
    let (app, other) = (App::create(&world, "one"), App::create(&world, "two"));
    world.standin("advance --by 30d").ok();
    let id = &app.made["app_id"];
    let claims = |iss: &Value, iat, exp| json!({"iss": iss, "iat": now() + iat, "exp": now() + exp});
    for issuer in [id, &id.to_string().into(), &app.made["client_id"]] {
        assert_eq!(app.send(&app.sign(claims(issuer, -60, 540)), "GET app", Value::Null).1["slug"], "one");
    }
    let user = world.standin("token").ok();
    for (token, status, words) in [
        (app.sign(claims(id, -600, -1)), 401, "must be a numeric value representing the future time"),
        (app.sign(claims(id, 0, 900)), 401, "is too far in the future"),
        (app.sign(claims(id, 300, 540)), 401, "'Issued at' claim ('iat')"),
        (app.sign(claims(&"x".into(), 0, 540)), 401, "'Issuer' claim ('iss')"),
        (app.sign(claims(&1.into(), 0, 540)), 404, "Integration not found"),
        (other.sign(claims(id, 0, 540)), 401, "could not be decoded"),
        ("a.b.c".into(), 401, "could not be decoded"),
        (user, 401, "could not be decoded"),
    ] {
        let (got, reply) = app.send(&token, "GET app", Value::Null);
        assert!(got == status && reply["message"].as_str().unwrap().contains(words), "{words}: {got} {reply}");
    }
    for path in [&format!("{REPO}/installation"), "orgs/acme/installation", "users/acme/installation", "~"] {
        assert_eq!(app.call(&format!("GET {path}"), Value::Null).1["id"], app.made["installation_id"], "{path}");
    }
    for line in [&format!("GET {REPO}/issues"), "GET installation/repositories", "POST graphql"] {
        assert_eq!(app.call(line, json!({"query": "{viewer{login}}"})).0, 401, "{line}");
    }
    let foreign = format!("POST app/installations/{}/access_tokens", other.made["installation_id"]);
    assert_eq!(app.call(&foreign, Value::Null).0, 404);
}

#[test]
fn an_installations_token_is_narrowed_and_ends_in_each_way() {
    let world = TestWorld::new();
    world.sh("gh repo create acme/one --private; gh repo create acme/two --private").ok();
    let app = App::create(&world, "robot -p issues=write,contents=read --repo acme/webshop,acme/one");
    let listed = |token: &str| gh(&world, token, "api installation/repositories -q '[.repositories[].name]'");
    assert_eq!(listed(&app.token(Value::Null)).ok(), r#"["webshop","one"]"#);
    let narrow = app.token(json!({"repositories": ["one"], "permissions": {"issues": "read"}}));
    assert_eq!(listed(&narrow).ok(), r#"["one"]"#);
    assert!(gh(&world, &narrow, "api repos/acme/one/issues -f title=T").err().contains(REFUSED));
    assert!(gh(&world, &app.token(Value::Null), "api repos/acme/two").err().contains("404"));
    for wider in [
        json!({"repositories": ["two"]}),
        json!({"permissions": {"contents": "write"}}),
        json!({"permissions": {"checks": "read"}}),
    ] {
        assert_eq!(app.call("POST ~/access_tokens", wider).0, 422);
    }

    let saved = fs::read(world.db_path()).unwrap();
    let ends: [(&dyn Fn(), &str); 4] = [
        (&|| fs::write(world.db_path(), &saved).unwrap(), "401"),
        (&|| drop(world.standin("advance --by 2m").ok()), "401"),
        (&|| assert_eq!(app.call("PUT ~/suspended", Value::Null).0, 204), "has been suspended"),
        (&|| assert_eq!(app.call("DELETE ~", Value::Null).0, 204), "401"),
    ];
    for (end, refusal) in ends {
        app.call("DELETE ~/suspended", Value::Null);
        let token = app.token(Value::Null);
        world.standin("advance --by 59m").ok();
        listed(&token).ok();
        end();
        assert!(listed(&token).err().contains(refusal));
    }
}

#[test]
fn an_apps_webhook_hears_its_own_events_with_its_installation() {
    let world = TestWorld::new();
    let receiver = Receiver::allowed_in(&world);
    world.sh("gh repo create acme/other --public").ok();
    let flags = format!("robot -p issues=read,checks=write -e issues --repo acme/webshop --webhook {}", receiver.url());
    let app = App::create(&world, &flags);
    let next = |event: &str, action: &str| {
        let got = receiver.next().ok();
        assert!(got.is_signed_with(app.made["webhook_secret"].as_str().unwrap()));
        assert_eq!(got.headers["x-github-hook-installation-target-id"], app.made["app_id"].to_string());
        let payload = got.payload();
        assert_eq!((&*got.headers["x-github-event"], payload["action"].as_str().unwrap_or("")), (event, action));
        assert!(event == "ping" || payload["installation"]["id"] == app.made["installation_id"]);
        payload
    };
    assert_eq!(next("ping", "")["hook"]["app_id"], app.made["app_id"]);
    assert_eq!(next("installation", "created")["repositories"][0]["full_name"], "acme/webshop");
    world.sh("gh issue create -R acme/other -t T -b B; gh issue comment 9 -b B; gh issue close 9").ok();
    next("issues", "closed");

    world.sh("git commit -q --allow-empty -m M; git push -q origin HEAD:topic HEAD:twin").ok();
    let suite = next("check_suite", "requested")["check_suite"].take();
    let run = json!({"name": "lint", "head_sha": suite["head_sha"], "conclusion": "failure"});
    let (_, run) = app.send(&app.token(Value::Null), &format!("POST {REPO}/check-runs"), run);
    assert_eq!(run["check_suite"]["id"], suite["id"]);
    next("check_run", "created");
    next("check_run", "completed");
    assert_eq!(next("check_suite", "completed")["check_suite"]["conclusion"], "failure");
    world.sh(&format!("gh api -X POST {REPO}/check-runs/{}/rerequest", run["id"])).ok();
    next("check_run", "rerequested");
    assert_eq!(world.sh(&format!("gh api {REPO}/check-suites/{} -q .status", suite["id"])).ok(), "queued");

    world.standin("advance").ok();
    let last = app.call("GET app/hook/deliveries", Value::Null).1[0].take();
    assert_eq!(last["installation_id"], app.made["installation_id"]);
    assert_eq!(app.call(&format!("POST app/hook/deliveries/{}/attempts", last["id"]), Value::Null).0, 202);
    next("check_run", "rerequested");
    let elsewhere = receiver.url().replace("/in", "/out");
    assert_eq!(app.call("PATCH app/hook/config", json!({"url": elsewhere})).1["url"], elsewhere);
    world.sh("gh issue reopen 9; \"$0\" advance").ok();
    assert!(app.call("GET app/hook/deliveries", Value::Null).1[0]["status"].as_str().unwrap().contains("deliver_to"));
    assert!(receiver.is_untouched());
}

#[test]
fn a_required_check_of_an_app_holds_a_merge_until_it_passes() {
    let (world, token) = declared(json!({"checks": "write", "contents": "write", "pull_requests": "write"}));
    world
        .sh(&format!(
            "gh api -X PUT {REPO}/branches/main/protection/required_status_checks/contexts -f 'contexts[]=scan'"
        ))
        .ok();
    let sha = world.sh("gh pr view 19 --json headRefOid -q .headRefOid").ok();
    let id = gh(&world, &token, &format!("api {REPO}/check-runs -f name=scan -f head_sha={sha} -q .id")).ok();
    let bucket = || world.standin("gh pr checks 19 --required --json name,bucket -q '.[] | .name + .bucket'").stdout;
    assert_eq!(bucket(), "scanpending\n");
    gh(&world, &token, "pr review 19 --approve").ok();
    gh(&world, &token, "pr merge 19 --auto --squash").ok();

    let note = "-f 'output[annotations][][path]=a' -F 'output[annotations][][start_line]=1' -F 'output[annotations][][end_line]=2' \
        -f 'output[annotations][][annotation_level]=warning' -f 'output[annotations][][message]=M'";
    let update =
        |token: &str, fields: &str| gh(&world, token, &format!("api -X PATCH {REPO}/check-runs/{id} {fields}"));
    for _ in 0..2 {
        update(&token, &format!("-f conclusion=failure -f 'output[title]=T' -f 'output[summary]=S' {note}")).ok();
    }
    assert_eq!(bucket(), "scanfail\n");
    let levels = world.sh(&format!("gh api {REPO}/check-runs/{id}/annotations -q '.[].annotation_level'")).ok();
    assert_eq!(levels, "warning\nwarning");
    assert!(update(&token, "-f status=completed").err().contains("conclusion"));
    assert!(update(&token, "-f conclusion=stale").err().contains("422"));
    assert!(update(&world.standin("app token rival").ok(), "-f conclusion=success").err().contains("that created it"));
    assert!(update(&world.standin("token").ok(), "-f conclusion=success").err().contains("via a GitHub App"));
    assert!(
        gh(&world, &token, &format!("api {REPO}/check-runs -f name=n -f head_sha=main"))
            .err()
            .contains("No commit found")
    );
    assert_eq!(world.sh("gh pr view 19 --json state -q .state").ok(), "OPEN");

    let repo = world.sh(&format!("gh api {REPO} -q .node_id")).ok();
    let again = format!(
        r#"mutation {{ createCheckRun(input: {{repositoryId: "{repo}", headSha: "{sha}", name: "scan", conclusion: SUCCESS,
        output: {{title: "T", summary: "Clean"}}}}) {{ checkRun {{ summary checkSuite {{ conclusion app {{ slug }} }} }} }} }}"#
    );
    let reply = gh(&world, &token, &format!("api graphql -f 'query={again}' -q .data.createCheckRun.checkRun")).ok();
    assert_eq!(reply, r#"{"checkSuite":{"app":{"slug":"robot"},"conclusion":"SUCCESS"},"summary":"Clean"}"#);
    assert_eq!(world.sh("gh pr view 19 --json state,mergedBy -q '.state + .mergedBy.login'").ok(), "MERGEDapp/robot");
    let count = |filter| {
        world.sh(&format!("gh api '{REPO}/commits/{sha}/check-runs?check_name=scan&filter={filter}' -q .total_count"))
    };
    assert_eq!([count("latest").ok(), count("all").ok()], ["1", "2"]);
    assert!(world.standin("diff").stdout.contains("check run scan: created"));
}

#[test]
fn with_the_workflows_permission_an_app_pushes_a_workflow_and_starts_it() {
    let (world, token) = declared(json!({"contents": "write", "workflows": "write"}));
    let file = base64::prelude::BASE64_STANDARD.encode("on: push\njobs: {j: {runs-on: x, steps: [{run: 'true'}]}}");
    let put = format!(
        "api -X PUT {REPO}/contents/.github/workflows/new.yml -f message=M -f content={file} -f branch=feature/wishlist"
    );
    gh(&world, &token, &put).ok();
    let actor = world.sh(&format!("gh api {REPO}/actions/runs -q '.workflow_runs[0].actor.login'")).ok();
    assert_eq!(actor, "robot[bot]");
}

#[test]
fn a_fixtures_mistakes_in_an_app_are_named() {
    for (app, cause) in [
        (json!({"slug": "a", "public_key": "ssh-rsa"}), "apps[0]: public_key must be"),
        (json!({"slug": "a", "public_key": SOME_KEY, "events": ["issue"]}), "no event \"issue\""),
        (
            json!({"slug": "a", "public_key": SOME_KEY, "installations": [{"account": "x"}]}),
            "apps[0].installations[0].account",
        ),
    ] {
        let world = TestWorld::unmade();
        fs::write(world.scratch("db.json"), json!({"repo": "a/b", "apps": [app]}).to_string()).unwrap();
        let error = world.standin("init --fixture db.json").err();
        assert!(error.contains(cause), "{error}");
    }
}
