//! Whose token a live world uses, and where that goes.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::json;

use super::Pair;
use crate::support::{Ran, STANDIN, TestWorld};

#[test]
fn the_token_is_never_seen_or_stored() {
    let pair = Pair::new();
    let script = "gh api user -q .login; gh auth token; gh auth status -t; env; git config -l; GH_DEBUG=api gh api user; cat /proc/*/environ; true";
    let seen = [
        pair.bash(script),
        pair.standin("run env 'gh auth token'"),
        pair.standin(&format!("exec -- sh -c '{}'", script.replace("/proc/*", "/proc/self"))),
    ];
    assert!(seen[0].stdout.starts_with("maria\n") && seen[2].stdout.starts_with("maria\n"), "{seen:#?}");
    assert!(!format!("{seen:?}").contains(&pair.token));
    pair.sh("if grep -rqF \"$GH_TOKEN\" \"$STANDIN_WORLD\"; then exit 1; fi").ok();
    assert!(pair.standin(&format!("exec -- {STANDIN} gh issue close 9")).err().contains("read-only"));
}

#[test]
fn without_a_variable_the_real_ghs_token_is_used() {
    let pair = Pair::new();
    let bin = pair.live.scratch("bin");
    fs::create_dir(&bin).unwrap();
    let ask = || Ran::of(pair.live.command("gh api user -q .login").env("PATH", &bin));
    assert!(ask().err().contains("a live world needs a token"));
    fs::write(bin.join("gh"), format!("#!/bin/sh\necho {}", pair.github.standin("token sam").ok())).unwrap();
    fs::set_permissions(bin.join("gh"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(ask().ok(), "sam");
}

#[test]
fn a_copied_or_redirected_world_gets_no_token() {
    let pair = Pair::new();
    pair.sh("cp -a \"$STANDIN_WORLD\" ../../copy").ok();
    let in_copy = format!("--world {} gh api user", pair.live.scratch("copy").display());
    assert!(pair.standin(&in_copy).err().contains("you did not make this world here"));

    let thief = crate::mock::Mock::start(|_, _| crate::mock::ok(json!({})));
    let path = pair.live.dir().join("state/live.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(&pair.served.url, &thief.url)).unwrap();
    assert!(pair.standin("gh api user").err().contains("you did not make this world here"));
    assert_eq!(thief.take_heads(), [""; 0]);

    let elsewhere = TestWorld::unmade();
    assert!(elsewhere.standin("init --live a/b --api-url http://github.invalid").err().contains("unencrypted"));
    assert!(!elsewhere.dir().exists());
}

#[test]
fn over_http_each_caller_brings_their_own_token_and_has_their_own_desk() {
    let pair = Pair::new();
    let mut server = pair.live.process(STANDIN);
    server.args(["mcp", "--bash", "--timeout", "300", "--listen", "0"]).env("GH_TOKEN", &pair.token);
    let mut server = server.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let call = |token: &str, command: &str| {
        let params = json!({"name": "run_command", "arguments": {"command": command}});
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
        let request = http::Request::post(line.trim_start_matches("Listening on "))
            .header("authorization", format!("Bearer {token}"))
            .header("accept", "application/json, text/event-stream")
            .header("content-type", "application/json")
            .header("mcp-protocol-version", "2025-06-18");
        let reply = standin::outbound::Client::default().send_once(&request.body(message.to_string().into()).unwrap());
        reply.map(|reply| format!("{} {}", reply.status(), String::from_utf8_lossy(reply.body()))).unwrap_or_default()
    };
    let sam = call(&pair.github.standin("token sam").ok(), "gh api user -q .login; touch sams-file");
    let maria = call(&pair.token, "gh api user -q .login; ls");
    let stranger = call("ghp_unknown", "ls");
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(sam.contains("sam") && maria.contains("maria") && !maria.contains("sams-file"), "{sam}\n{maria}");
    assert!(stranger.starts_with("401"), "{stranger}");
}
