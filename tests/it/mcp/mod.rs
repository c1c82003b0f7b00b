//! `standin mcp` on stdio, and `standin tool-spec`.

pub mod client;
mod over_http;
mod typed;

use std::fs;

use serde_json::{Value, json};

use crate::support::TestWorld;
use client::{HANDSHAKE, STATELESS, Server, cancelled, initialize, request, run, stateless, text};

#[test]
fn the_older_handshake_gives_the_tool_and_says_who_and_when() {
    let world = TestWorld::new();
    let mut server = Server::start(&world, "--as sam mcp");
    let hello = server.ask(&initialize());
    assert_eq!(hello["result"]["protocolVersion"], HANDSHAKE);
    assert_eq!(
        hello["result"]["instructions"],
        "You work on the GitHub repository acme/webshop as the user sam. The time is 2026-06-01T12:00:00Z."
    );
    server.send(&json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
    let spec: Value = serde_json::from_str(&world.standin("tool-spec --format mcp").ok()).unwrap();
    assert_eq!(server.ask(&request(1, "tools/list", json!({})))["result"]["tools"], json!([spec]));
    assert_eq!(text(&server.ask(&run(2, "gh api user --jq .login"))["result"]), "sam\n");
    assert_eq!(server.close(), Some(0));
}

#[test]
fn the_stateless_protocol_runs_a_batch_past_a_failure() {
    let world = TestWorld::new();
    let mut server = Server::start(&world, "mcp --read-only");
    let found = server.ask(&stateless(request(0, "server/discover", json!({}))));
    assert!(found["result"]["supportedVersions"].as_array().unwrap().contains(&json!(STATELESS)), "{found}");

    let result = server.call("run_command", json!({"command": ["cat nope", "gh issue close 9", "echo on"]}));
    assert!(
        text(&result).starts_with(
            "[1/3] cat nope\ncat: nope: No such file or directory\n[exit code 1]\n[2/3] gh issue close 9\n"
        )
    );
    assert!(text(&result).ends_with("[3/3] echo on\non\n"));
    assert_eq!(result["isError"], true);
    let outcomes: Vec<_> =
        result["_meta"]["standin/steps"].as_array().unwrap().iter().map(|step| &step["outcome"]).collect();
    assert_eq!(outcomes, ["failed", "refused", "ok"]);
    assert_eq!(world.standin("log --surface mcp --json").ok().lines().count(), 3);
}

#[test]
fn bad_calls_are_answered_and_the_server_goes_on() {
    let world = TestWorld::new();
    let mut server = Server::start(&world, "mcp");
    let too_many = server.call("run_command", json!({"command": vec!["gh issue close 9"; 21]}));
    assert_eq!(text(&too_many), "standin: a batch has 1 to 20 commands, and this one has 21");
    assert_eq!(server.ask(&stateless(client::call(2, "bash", json!({}))))["error"]["code"], -32602);
    assert_eq!(
        text(&server.call("run_command", json!({"command": "gh issue view 9 --json state -q .state"}))),
        "OPEN\n"
    );
}

#[test]
fn a_slow_call_blocks_no_other_and_cancelling_kills_it() {
    let world = TestWorld::new();
    let mut server = Server::start(&world, "mcp --timeout 600");
    server.send(&stateless(client::call(
        7,
        "run_command",
        json!({"command": ["tail -f README.md | cat", "gh issue close 9"]}),
    )));
    server.wait_for_stages(2);
    assert_eq!(text(&server.call("run_command", json!({"command": "echo hello"}))), "hello\n");
    server.send(&cancelled(7));
    server.wait_for_stages(0);
    assert_eq!(server.close(), Some(0));
    assert!(world.standin("log --grep tail").ok().contains("cancelled"));
    assert_eq!(world.standin("log --changed").ok(), "");
}

#[test]
fn a_call_that_a_signal_ends_is_still_logged() {
    let world = TestWorld::new();
    let mut server = Server::start(&world, "mcp --timeout 600");
    server.send(&stateless(run(1, "tail -f README.md")));
    server.wait_for_stages(1);
    assert_eq!(server.terminate(), Some(0));
    assert!(world.standin("log --grep tail").ok().contains("cancelled"));
}

#[test]
fn the_definition_is_short_steady_and_made_from_the_policy() {
    let world = TestWorld::new();
    for format in ["openai", "anthropic", "mcp"] {
        let spec = world.standin(&format!("tool-spec --format {format}")).ok();
        let tokens = tiktoken_rs::o200k_base_singleton().encode_ordinary(&spec).len();
        assert!(tokens < 300, "{tokens} tokens: {spec}");
        assert_eq!(TestWorld::new().standin(&format!("--as sam tool-spec --format {format}")).ok(), spec);
    }
    fs::write(world.dir().join("policy.toml"), "[commands.perl]\n[commands.awk]\nallow = false\n").unwrap();
    let spec = world.standin("tool-spec --budget 999 --read-only").ok();
    assert!(
        spec.contains(" perl ")
            && !spec.contains("awk")
            && spec.contains("999 bytes")
            && spec.contains("cannot change"),
        "{spec}"
    );
}
