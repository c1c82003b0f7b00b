//! `standin eval run` and `report`, against a scripted model.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::endpoint::{Endpoint, KEY, calls, says, tools, turn};
use crate::support::{Ran, STANDIN, TestWorld};

fn run(place: &TestWorld, endpoint: &Endpoint, options: &str) -> Ran {
    let line = format!("eval run --endpoint {} --model scripted {options}", endpoint.url);
    Ran::of(place.command(&line).env("OPENAI_API_KEY", KEY))
}

pub fn report(place: &TestWorld, options: &str) -> Value {
    serde_json::from_str(&place.standin(&format!("eval report --json {options}")).ok()).unwrap()
}

/// Closes issue 9 with whichever tools it has.
fn closer(request: &Value) -> Value {
    match (turn(request), tools(request).len()) {
        (0, 1) => calls("run_command", json!({"command": "gh issue close 9"})),
        (0, _) => {
            calls("update_issue", json!({"owner": "acme", "repo": "webshop", "issue_number": 9, "state": "closed"}))
        }
        _ => says("Done."),
    }
}

#[test]
fn each_trial_has_a_fresh_world_and_is_priced_with_cached_input_apart() {
    let (place, endpoint) = (TestWorld::unmade(), Endpoint::start(closer));
    run(&place, &endpoint, "--tasks W03,W06 --repeats 2 --param temperature=0").ok();
    let chats = endpoint.take_chats();
    assert!(chats.iter().all(|chat| chat["temperature"] == 0));
    let results: Vec<_> = chats.iter().filter_map(|chat| chat["messages"][3]["content"].as_str()).collect();
    assert_eq!(results.iter().filter(|result| result.contains("Closed issue")).count(), 4, "{results:?}");

    let report = report(&place, "--input-price 1 --cached-price 0.1 --output-price 10");
    for (arm, name) in report.as_array().unwrap().iter().zip(["shell", "typed"]) {
        let figures =
            ["arm", "trials", "passes", "tokens_per_task", "cached_share", "model_calls_per_task", "failed_tasks"];
        assert_eq!(json!(figures.map(|figure| &arm[figure])), json!([name, 4, 2, 2100.0, 0.8, 2.0, {"W06": 2}]));
        assert!((arm["dollars_per_100_tasks"].as_f64().unwrap() - 0.156).abs() < 1e-9, "{arm}");
    }
    let markdown = place.standin("eval report --format markdown").ok();
    assert!(
        markdown.starts_with("| scripted temperature=0 | shell | typed |\n|---|--:|--:|\n| passes | 2/4 | 2/4 |\n"),
        "{markdown}"
    );
}

#[test]
fn errors_are_told_apart_and_an_endless_model_is_stopped() {
    let script = |request: &Value| match turn(request) {
        0 => calls(
            "run_command",
            json!({"command": ["ls; pwd", "gh codespace list", "gh issue view 999", "grep nope README.md", "gh issue --help"]}),
        ),
        1 => calls("run_command", "{not json"),
        _ => calls("bash", "{}"),
    };
    let place = TestWorld::unmade();
    let printed = run(&place, &Endpoint::start(script), "--tasks R01 --arms shell --max-turns 3").ok();
    assert!(printed.starts_with("fail   shell     R01 #1  no answer after 3 model calls\n"), "{printed}");
    let arm = &report(&place, "")[0];
    assert_eq!(["refusals", "gaps", "mistakes", "help_calls"].map(|class| &arm[class]), [1, 1, 3, 1]);
}

#[test]
fn the_semantic_arm_offers_the_nearest_tools_and_more_on_request() {
    let endpoint = Endpoint::start(|request| match turn(request) {
        0 => calls("request_more_tools", json!({"query": "workflow"})),
        1 => calls("get_workflow_run", json!({"owner": "acme", "repo": "webshop", "run_id": 1001})),
        2 => calls("get_latest_release", json!({"owner": "acme", "repo": "webshop"})),
        _ => says(request["messages"][7]["content"].as_str().unwrap()),
    });
    let printed = run(&TestWorld::unmade(), &endpoint, "--tasks R07 --arms semantic --embedding-model words").ok();
    assert!(printed.starts_with("pass"), "{printed}");
    let chats = endpoint.take_chats();
    let first = tools(&chats[0]);
    assert!(first.len() == 9 && first.contains(&"list_releases") && !first.contains(&"list_workflows"), "{first:?}");
    assert!(tools(&chats[3]).contains(&"get_workflow_run"));
}

#[test]
fn shards_split_the_trials_and_a_run_resumes() {
    let (place, endpoint) = (TestWorld::unmade(), Endpoint::start(|_| says("17")));
    let trials = |options: &str| {
        run(&place, &endpoint, &format!("--tasks R01,R02,R03 --arms shell {options}")).ok();
        endpoint.take_chats().len()
    };
    assert_eq!([trials("--shard 1/2 --out a"), trials("--shard 2/2 --out b")], [2, 1]);
    assert_eq!(report(&place, "a b ./a")[0]["trials"], 3);
    assert_eq!([trials("--out a"), trials("--out a")], [1, 0]);
    assert!(
        run(&place, &endpoint, "--out a --budget 500").err().contains("was run with another model, task or settings")
    );
}

#[test]
fn a_busy_endpoint_is_retried_and_a_trial_it_spoils_is_not_scored() {
    let requests = Arc::new(AtomicUsize::new(0));
    let endpoint = Endpoint::start(move |_| match requests.fetch_add(1, Ordering::Relaxed) {
        0..6 => json!(503),
        6 => json!(429),
        _ => says("17"),
    });
    let place = TestWorld::unmade();
    assert!(run(&place, &endpoint, "--tasks R01 --arms shell").err().contains("did not let 1 of 1 trials finish"));
    assert_eq!(["trials", "unfinished"].map(|figure| report(&place, "")[0][figure].clone()), [0, 1]);
    let trace = fs::read_to_string(place.scratch("eval-results/shell-R01-1.trial.json")).unwrap();
    assert!(trace.contains("HTTP 503") && !trace.contains(KEY), "{trace}");

    assert!(run(&place, &endpoint, "--tasks R01 --arms shell").ok().starts_with("pass"));
}

#[test]
fn an_error_is_unfinished_a_cut_is_named_and_reasoning_is_counted() {
    let endpoint = Endpoint::start(|request| {
        let reason =
            if request["messages"][1]["content"].to_string().contains("bug label") { "length" } else { "error" };
        let usage = json!({"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 400});
        json!({"choices": [{"message": says(""), "finish_reason": reason}], "usage": usage})
    });
    let place = TestWorld::unmade();
    let ran = run(&place, &endpoint, "--tasks R01,R02 --arms shell");
    assert!(
        ran.code == 1 && ran.stdout.contains("R01 #1  the reply was cut off: its finish_reason is length"),
        "{ran:?}"
    );
    let arm = &report(&place, "")[0];
    assert_eq!(["trials", "unfinished", "cut_off"].map(|figure| &arm[figure]), [1, 1, 1]);
    assert_eq!(arm["tokens_per_task"], 400.0);
}

#[test]
fn bash_is_an_arm_and_a_pass_rate_has_an_interval() {
    let endpoint = Endpoint::start(|request| match turn(request) {
        0 => calls("run_command", json!({"command": "for n in 9; do gh issue close $n; done"})),
        _ => says("Done."),
    });
    let place = TestWorld::unmade();
    run(&place, &endpoint, "--tasks W03 --arms shell --bash --repeats 2").ok();
    let markdown = place.standin("eval report --format markdown").ok();
    let wanted =
        "| shell | bash |\n|---|--:|--:|\n| passes | 0/2 | 2/2 |\n| pass rate, 95% interval | 0-66% | 34-100% |";
    assert!(markdown.contains(wanted), "{markdown}");

    let page = place.standin("eval report --format html").ok();
    for part in ["tokens a task</text>", "for n in 9; do gh issue close $n; done", "Closed issue", "badge refused"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn any_mcp_server_is_an_arm() {
    let place = TestWorld::unmade();
    let endpoint = Endpoint::start(closer);
    // The server proves that GitHub's address leads to the world, and leaves a process behind.
    let server = format!(
        "curl -fsS https://api.github.com/repos/acme/webshop >&2 || exit; sleep 600 & echo $! >pid; exec {STANDIN} mcp --tools typed"
    );
    let printed = run(&place, &endpoint, &format!("--tasks W03 --arms mcp --mcp '{server}'")).ok();
    assert!(printed.starts_with("pass   mcp"), "{printed}");
    assert_eq!(tools(&endpoint.take_chats()[0]).len(), 48);
    super::agent::assert_ends(&place.scratch("pid"));

    let error = run(&place, &endpoint, "--tasks W03 --arms mcp --out other --mcp 'echo no token >&2'").err();
    assert!(error.contains("the MCP server did not start") && error.ends_with("no token"), "{error}");
}

#[test]
fn a_wrong_key_stops_the_run_and_is_not_shown() {
    let (place, endpoint) = (TestWorld::unmade(), Endpoint::start(closer));
    let line = format!("eval run --endpoint {} --model scripted --jobs 1", endpoint.url);
    let error = Ran::of(place.command(&line).env("OPENAI_API_KEY", "sk-wrong")).err();
    assert!(error.contains("HTTP 401") && !error.contains("sk-wrong"), "{error}");
    assert_eq!(endpoint.take_chats().len(), 1);
}
