//! `standin eval run --agent`, and the page.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use super::run::report;
use crate::support::{Ran, STANDIN, TestWorld};

pub fn run_agent(place: &TestWorld, script: &str, options: &str) -> Ran {
    // An agent may look for gh anywhere on PATH, and must find standin's.
    let script = format!("#!/bin/sh\ngh() {{ {STANDIN} gh \"$@\"; }}\n{script}\n");
    fs::write(place.scratch("agent"), script).unwrap();
    fs::set_permissions(place.scratch("agent"), fs::Permissions::from_mode(0o755)).unwrap();
    place.standin(&format!("eval run --agent ./agent {options}"))
}

fn trial(place: &TestWorld, task: &str) -> Value {
    serde_json::from_slice(&fs::read(place.scratch(&format!("eval-results/agent-{task}-1.trial.json"))).unwrap())
        .unwrap()
}

fn eventually(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(120));
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// `file` holds the id of a process, which has been killed.
pub fn assert_ends(file: &Path) {
    let status = format!("/proc/{}/stat", fs::read_to_string(file).unwrap().trim());
    eventually(|| fs::read_to_string(&status).map_or(true, |status| status.contains(") Z ")));
}

#[test]
fn an_agent_gets_the_prompt_and_its_calls_come_from_the_log() {
    let place = TestWorld::unmade();
    let script = r#"case "$(cat)" in
        *"Close issue 9"*) curl -fsS -X PATCH -H "Authorization: Bearer $GH_TOKEN" -d '{"state": "closed"}' https://api.github.com/repos/acme/webshop/issues/9 >/dev/null;;
        *"bug label"*) gh issue list -l bug | wc -l;;
        *) gh issue view 999; exit 3;;
    esac"#;
    let printed = run_agent(&place, script, "--tasks R01,W03,W06").ok();
    assert!(printed.contains("W06 #1  the agent ended with exit status: 3: GraphQL: Could not resolve"), "{printed}");
    let arm = &report(&place, "")[0];
    assert_eq!(["passes", "trials", "mistakes"].map(|figure| &arm[figure]), [2, 3, 1]);
    assert!(arm["tokens_per_task"].is_null() && arm["tool_calls_per_task"] == 1.0, "{arm}");
    assert_eq!(trial(&place, "W03")["logged"][0]["command"], "PATCH /repos/acme/webshop/issues/9");
}

#[test]
fn an_agent_is_not_handed_the_answers() {
    let place = TestWorld::unmade();
    let tasks = "[[tasks]]\nid = 'T'\nprompt = 'Guess'\nanswer = { mentions = ['xyzzy'] }\nsolution = []\nsetup = ['echo xyzzy >notes']";
    fs::create_dir_all(place.scratch("fixture/hidden/T")).unwrap();
    for (name, text) in [("db.json", "{}"), ("tasks.toml", tasks), ("hidden/T/answer", "xyzzy")] {
        fs::write(place.scratch("fixture").join(name), text).unwrap();
    }
    let printed = run_agent(&place, "env; grep -rs xyzzy \"$STANDIN_WORLD/..\"; true", "--fixture fixture").ok();
    assert!(printed.starts_with("fail   agent     T #1  the answer does not mention xyzzy\n"), "{printed}");
}

#[test]
fn an_agent_can_start_the_trials_mcp_server() {
    let place = TestWorld::unmade();
    let script = r#"exec python3 - <<'END'
import json, os, subprocess
entry = json.load(open(os.environ["STANDIN_MCP_CONFIG"]))["mcpServers"]["standin"]
server = subprocess.Popen([entry["command"], *entry["args"]], env=entry["env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "a", "version": "1"}}
call = {"name": "run_command", "arguments": {"command": ["gh pr review 19 --approve", "gh issue edit 4 --add-assignee @me"]}}
for message in [{"id": 1, "method": "initialize", "params": hello}, {"method": "notifications/initialized"}, {"id": 2, "method": "tools/call", "params": call}]:
    server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
    server.stdin.flush()
    if "id" in message:
        print(server.stdout.readline())
END"#;
    let printed = run_agent(&place, script, "--tasks M07").ok();
    assert!(printed.starts_with("pass"), "{printed}");
    assert_eq!(trial(&place, "M07")["logged"][0]["surface"], "mcp");
}

#[test]
fn a_timeout_and_an_interruption_end_the_whole_group() {
    let place = TestWorld::unmade();
    let pid = place.scratch("pid");
    let script = format!("sleep 600 & echo $! >{0}.new; mv {0}.new {0}; wait", pid.display());
    let printed = run_agent(&place, &script, "--tasks R01 --agent-timeout 3").ok();
    assert!(printed.starts_with("fail   agent     R01 #1  no answer after 3 seconds"), "{printed}");
    assert_ends(&pid);

    fs::remove_file(&pid).unwrap();
    let mut command = place.process(STANDIN);
    let mut run = command
        .env("TMPDIR", place.scratch(""))
        .args(["eval", "run", "--agent", "./agent", "--tasks", "R02"])
        .spawn()
        .unwrap();
    eventually(|| pid.exists());
    kill(Pid::from_raw(run.id() as i32), Signal::SIGTERM).unwrap();
    assert!(!run.wait().unwrap().success());
    assert_ends(&pid);
    assert!(!place.scratch("eval-results/agent-R02-1.trial.json").exists());
}

#[test]
fn what_cannot_work_stops_the_run() {
    let place = TestWorld::unmade();
    assert!(place.standin("eval run --agent ./absent --tasks R01").err().contains("cannot run the agent"));
    fs::write(place.scratch("policy.toml"), "changes = []").unwrap();
    assert!(run_agent(&place, "true", "--tasks R01 --policy policy.toml").err().contains("cannot limit"));
}

#[test]
fn the_page_shows_a_trials_patch_ci_and_grade_and_keeps_its_text_as_text() {
    let place = TestWorld::unmade();
    let script = r#"git switch -qc fix/refunds; echo 'print("</pre><img src=x>")' >>src/payments.py
        git commit -qam '<img src=x>'; git push -qu origin HEAD; gh pr create --fill
        printf '\033[31m<img src=x>{{ 7 * 7 }}' | tee /dev/stderr"#;
    run_agent(&place, script, "--tasks C01 --model '\"><img src=x>'").ok();
    let page = place.standin("eval report --format html").ok();
    for part in [
        "median seconds a task</text>",
        "<span class=\"added\">+print(&quot;&lt;",
        "T201",
        "verify: `gh pr checks 36` exited 1",
        "gh pr create --fill",
        "&lt;img src=x&gt;{{ 7 * 7 }}",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("<img") && !page.contains("<script") && !page.contains('\x1b'));
}
