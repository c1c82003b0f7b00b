//! The audit log, `standin log` and `standin report`.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

fn commands(world: &TestWorld, filter: &str) -> Vec<String> {
    let log = world.standin(&format!("log --json {filter}")).ok();
    let command = |line| serde_json::from_str::<Value>(line).unwrap()["command"].as_str().unwrap().to_owned();
    log.lines().map(command).collect()
}

#[test]
fn the_log_says_who_did_what_and_can_be_filtered() {
    let world = TestWorld::new();
    assert_eq!(world.standin("log").ok(), "");
    world.run("gh issue close 9").ok();
    world.standin("--as guest gh issue close 1").err();
    Ran::of(world.command("run 'ls; pwd'").env("STANDIN_NOW", "2026-06-03T00:00:00Z")).err();

    let log = world.standin("log").ok();
    let lines: Vec<_> = log.lines().collect();
    assert!(lines[0].starts_with("2026-06-01T12:00:00Z  maria     run      ok  "), "{log}");
    assert!(lines[0].ends_with(" ms  gh issue close 9"), "{log}");
    assert_eq!(lines[1], "    + issue.close: issue 9 in acme/webshop");

    for (filter, expected) in [
        ("--user guest", &["gh issue close 1"][..]),
        ("--surface gh", &["gh issue close 1"]),
        ("--outcome ok,refused", &["gh issue close 9", "ls; pwd"]),
        ("--changed", &["gh issue close 9"]),
        ("--kind issue.close", &["gh issue close 9"]),
        ("--kind issue.reopen", &[]),
        ("--since 2026-06-02", &["ls; pwd"]),
        ("--until 2026-06-03T01:00:00+02:00 -n 1", &["gh issue close 1"]),
        ("--grep 'close 9'", &["gh issue close 9"]),
    ] {
        assert_eq!(commands(&world, filter), expected, "{filter}");
    }
}

#[test]
fn the_report_tells_refusals_and_gaps_from_mistakes() {
    let world = TestWorld::new();
    world.standin("run --json 'ls' 'ls; pwd' 'gh codespace list | cat' 'gh issue view 999' 'gh issue list --nope' 'gh issue view --nope'").err();
    let report: Value = serde_json::from_str(&world.standin("report --json --top 1").ok()).unwrap();
    let counts = ["refusals", "gaps", "mistakes", "timeouts"].map(|class| report[class]["count"].clone());
    assert_eq!(json!([report["calls"], report["ok"], counts]), json!([6, 1, [1, 1, 3, 0]]));
    assert_eq!(
        report["mistakes"]["most_frequent"],
        json!([{"count": 2, "reason": "unknown flag: --nope", "example": "gh issue list --nope"}])
    );
    assert!(
        world
            .standin("report")
            .ok()
            .contains("Most frequent mistakes\n2  unknown flag: --nope\n   $ gh issue list --nope\n")
    );
}

#[test]
fn no_token_or_secret_reaches_the_log() {
    let world = TestWorld::new();
    let token = world.standin("token sam").ok();
    world.standin("gh alias set keep 'secret set'").ok();
    for line in [
        "gh secret set KEY --body hunter2",
        "echo hunter2 | gh secret set KEY",
        "gh {secret,set} KEY -b hunter2",
        "printf '%s ' hunter2 | xargs gh keep KEY -b",
        "gh keep KEY -b hunter2 --no-such-flag",
        "gh secret set KEY -b hunter2; ls",
        &format!("echo {} hunter2 | gh secret set KEY", "x".repeat(20_000)),
        "gh api user -H 'Authorization: Bearer hunter2'",
        &format!("gh issue view {token}"),
        &format!("gh label create {token}"),
    ] {
        world.run(line);
    }
    world.standin("gh keep KEY -bhunter2");
    let log = fs::read_to_string(world.dir().join("audit.jsonl")).unwrap();
    assert!(!log.contains("hunter2") && !log.contains(&token[..20]), "{log}");
    assert_eq!(commands(&world, "--surface run").len(), 10);
}

#[test]
fn a_torn_line_costs_no_other_entry() {
    let world = TestWorld::new();
    world.run("pwd").ok();
    let mut log = fs::File::options().append(true).open(world.dir().join("audit.jsonl")).unwrap();
    log.write_all(b"{\"time\":\"2026-06-01T12:00:00Z\",\"user\":\"ma\xc3").unwrap();
    assert_eq!(commands(&world, ""), ["pwd"]);
    world.run("ls").ok();
    assert_eq!(commands(&world, ""), ["pwd", "ls"]);
    assert!(world.standin("report").stderr.ends_with("damaged lines skipped: 1\n"));
}

#[test]
fn a_command_cannot_forge_a_line_or_drive_the_terminal() {
    let world = TestWorld::new();
    world.run("echo 'a\nb\x1b[2J'").ok();
    assert!(world.standin("log").ok().ends_with(r"echo 'a\nb\u{1b}[2J'"));

    let text = "a\u{9b}2J\u{202e}b\u{2066}\u{7f}";
    world.run(&format!("gh label create '{text}'")).ok();
    world.run(&format!("gh issue view '{text}'")).err();
    for line in ["log", "log --json", "report", "report --json", "diff", "diff --json", &format!("reset '{text}'")] {
        let Ran { stdout, stderr, .. } = world.standin(line);
        let shown = stdout + &stderr;
        assert!(
            shown.contains("202e") && !shown.contains(['\u{9b}', '\u{202e}', '\u{2066}', '\u{7f}']),
            "{line}: {shown}"
        );
    }
    assert_eq!(commands(&world, "--kind label"), [format!("gh label create '{text}'")]);
}

#[test]
fn a_negative_answer_is_no_mistake_and_a_reset_starts_a_new_trial() {
    let world = TestWorld::new();
    world.run("gh issue view 999").err();
    world.standin("reset").ok();
    for line in ["gh pr checks 21", "grep -r no-such-text src", "grep text no-such-file"] {
        world.run(line).err();
    }
    let report: Value = serde_json::from_str(&world.standin("report --json --since-reset").ok()).unwrap();
    assert_eq!(json!([report["calls"], report["answered_no"], report["mistakes"]["count"]]), json!([3, 2, 1]));
    assert_eq!(commands(&world, "--since-reset")[0], "gh pr checks 21");
}

#[test]
fn colour_is_only_for_those_who_ask() {
    let world = TestWorld::new();
    world.standin("gh issue close 9").ok();
    world.standin("gh issue close 999").err();
    for line in ["log", "report", "diff"] {
        assert!(!world.standin(line).ok().contains('\x1b'), "{line}");
        assert!(Ran::of(world.command(line).env("CLICOLOR_FORCE", "1")).ok().contains('\x1b'), "{line}");
    }
}

#[test]
fn a_graphql_error_is_a_failure_although_its_status_is_200() {
    let world = TestWorld::new();
    let (served, token) = (world.serve(), world.standin("token").ok());
    for query in ["{ errors: viewer { login } }", "{ viewer { nope } }"] {
        let request =
            http::Request::post(format!("{}/graphql", served.url)).header("Authorization", format!("Bearer {token}"));
        let request = request.body(json!({ "query": query }).to_string().into_bytes()).unwrap();
        assert_eq!(standin::outbound::Client::default().send(&request).unwrap().status(), 200);
    }
    assert_eq!(commands(&world, "--outcome ok"), ["POST /graphql"]);
    assert!(world.standin("log --outcome failed").ok().contains("! GraphQL: Field 'nope'"));
}
