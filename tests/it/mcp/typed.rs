//! `standin mcp --tools typed`

use serde_json::{Value, json};

use super::client::{Server, text};
use crate::support::TestWorld;

fn in_webshop(mut arguments: Value) -> Value {
    arguments["owner"] = "acme".into();
    arguments["repo"] = "webshop".into();
    arguments
}

#[test]
fn typed_tools_have_the_same_roles_and_log_and_structured_errors() {
    let world = TestWorld::new();
    let close = in_webshop(json!({"issue_number": 9, "state": "closed"}));
    let kind = |line: &str, arguments: &Value| {
        let result = Server::start(&world, line).call("update_issue", arguments.clone());
        assert_eq!(serde_json::from_str::<Value>(text(&result)).unwrap(), result["structuredContent"]);
        result["structuredContent"]["error"]["kind"].clone()
    };
    assert_eq!(kind("--as guest mcp --tools typed", &close), "forbidden");
    assert_eq!(kind("mcp --tools typed --read-only", &close), "refused");
    assert_eq!(kind("mcp --tools typed", &in_webshop(json!({"issue_number": 999}))), "not_found");
    assert_eq!(kind("mcp --tools typed", &in_webshop(json!({"number": 9}))), "invalid_arguments");
    assert_eq!(world.standin("log --changed").ok(), "");

    assert_eq!(Server::start(&world, "mcp --tools typed").call("update_issue", close)["isError"], false);
    assert!(world.standin("log --changed").ok().ends_with(
        "update_issue {\"issue_number\":9,\"state\":\"closed\",\"owner\":\"acme\",\"repo\":\"webshop\"}\n    + issue.close: issue 9 in acme/webshop"
    ));
}

#[test]
fn typed_tools_are_as_lenient_as_githubs_server() {
    let world = TestWorld::new();
    world.standin("gh api repos/acme/webshop/statuses/2bb7edc0921df694a62c429377a570c3d983f07c -f state=error -f context=deploy").ok();
    let mut server = Server::start(&world, "mcp --tools typed");
    let mut call = |name: &str, arguments: Value| -> Value {
        serde_json::from_str(text(&server.call(name, in_webshop(arguments)))).unwrap()
    };
    for number in [json!("7"), json!(7.0)] {
        assert_eq!(call("get_issue", json!({"issue_number": number, "reason": "unknown"}))["number"], 7);
    }
    assert_eq!(
        call("list_issues", json!({"state": "OPEN", "labels": ["bug"], "since": "2020-01-01"}))["totalCount"],
        17
    );
    assert_eq!(call("list_issues", json!({"state": "all", "labels": [], "after": ""}))["totalCount"], 30);
    let count = |listed: Value| listed["totalCount"].as_u64().unwrap();
    let apart = ["bug", "enhancement"].map(|label| count(call("list_issues", json!({"labels": [label]}))));
    assert_eq!(count(call("list_issues", json!({"labels": ["bug", "enhancement"]}))), apart[0] + apart[1]);

    let first = call("list_issues", json!({"direction": "asc", "perPage": 1}));
    let second =
        call("list_issues", json!({"direction": "ASC", "perPage": 1, "after": first["pageInfo"]["endCursor"]}));
    assert_eq!([&first["issues"][0]["number"], &second["issues"][0]["number"]], [1, 2]);
    assert_eq!(first["issues"][0]["assignees"], json!([{"login": "liwei"}]));
    assert_eq!(call("list_issues", json!({"page": 2}))["error"]["kind"], "invalid_arguments");

    let edited = call(
        "update_issue",
        json!({"issue_number": 12, "state": "CLOSED", "title": "", "assignees": [], "milestone": 0}),
    );
    assert_eq!([&edited["state"], &edited["assignees"][0]["login"]], ["closed", "liwei"]);
    let status = call("get_pull_request_status", json!({"pullNumber": 21}));
    assert_eq!([&status["statuses"][0]["context"], &status["statuses"][0]["state"]], ["deploy", "error"]);
    assert_eq!(status["check_runs"].as_array().unwrap().len(), 2);
}

#[test]
fn a_long_reply_is_cut_to_the_budget() {
    let world = TestWorld::new();
    let result = Server::start(&world, "mcp --tools typed --budget 1000").call("list_issues", in_webshop(json!({})));
    assert!(text(&result).len() <= 1000 && text(&result).contains("bytes cut; ask for less"), "{result}");
}

/// Each line is a tool, its arguments, and after `=>` a piece of its reply. `$ID` is the first id in the reply before.
const TOUR: &str = r#"
get_me {} => "login":"maria"
list_issues {"labels": ["bug", "payments"], "assignee": "none"} => "number":23
search_issues {"query": "repo:acme/webshop is:open label:bug", "perPage": 1} => "total_count":17
create_issue {"title": "New", "labels": ["bug"], "milestone": 1} => "labels":[{"name":"bug"}]
add_sub_issue {"issue_number": 11, "sub_issue_id": $ID} => "total":1
list_sub_issues {"issue_number": 11} => "title":"New"
update_issue {"issue_number": 36, "state": "closed", "state_reason": "not_planned"} => "state":"closed"
get_issue {"issue_number": 36} => not_planned
add_issue_comment {"issue_number": 21, "body": "Red"} => pull/21#issuecomment
get_issue_comments {"issue_number": 21, "page": 2, "perPage": 1} => "body":"Red"
list_label {} => "name":"payments"
list_pull_requests {"base": "release-2.3"} => "number":22
search_pull_requests {"query": "is:open author:sam"} => "total_count":2
get_pull_request {"pullNumber": 19} => "mergeable":true
get_pull_request_files {"pullNumber": 19} => "filename":"src/inventory.py"
get_pull_request_diff {"pullNumber": 20} => +    if total >= FREE_FROM:
get_pull_request_status {"pullNumber": 21} => "conclusion":"failure"
get_pull_request_comments {"pullNumber": 20} => before or after discounts
add_reply_to_pull_request_comment {"pullNumber": 20, "commentId": $ID, "body": "After"} => "in_reply_to_id"
create_and_submit_pull_request_review {"pullNumber": 19, "event": "APPROVE"} => "state":"APPROVED"
get_pull_request_reviews {"pullNumber": 19} => "login":"maria"
update_pull_request_branch {"pullNumber": 20} => Updating
list_commits {"path": "src/payments.py", "perPage": 1} => Charge in euros
get_commit {"sha": "fix/double-charge"} => "filename":"src/checkout.py"
create_branch {"branch": "docs/notes"} => "ref":"refs/heads/docs/notes"
list_branches {} => "name":"docs/notes"
create_or_update_file {"path": "docs/é.md", "content": "Cents\n", "message": "Add", "branch": "docs/notes"} => "path":"docs/é.md"
get_file_contents {"path": "docs/é.md", "ref": "docs/notes"} => Cents
delete_file {"path": "README.md", "message": "Drop", "branch": "docs/notes"} => "sha"
get_file_contents {} => "path":"src"
create_pull_request {"title": "Notes", "head": "docs/notes", "base": "main"} => "number":37
update_pull_request {"pullNumber": 37, "title": "More notes"} => More notes
merge_pull_request {"pullNumber": 37, "merge_method": "squash"} => "merged":true
search_code {"query": "apply_discount repo:acme/webshop"} => "path":"src/cart.py"
create_release {"tag_name": "v2.4.0", "generate_release_notes": true} => More notes
get_latest_release {} => "tag_name":"v2.4.0"
list_releases {} => "tag_name":"v2.2.0"
list_tags {} => "name":"v2.4.0"
list_workflows {} => ci.yml
run_workflow {"workflow_id": "ci.yml", "ref": "main"} => "status":204
list_workflow_runs {"workflow_id": "ci.yml", "status": "failure"} => "id":1004
list_workflow_jobs {"run_id": 1004} => "name":"Run ruff"
get_job_logs {"job_id": $ID} => src/checkout.py:11
rerun_failed_jobs {"run_id": 1004} => {}
rerun_workflow_run {"run_id": 1004} => {}
get_workflow_run {"run_id": 1004} => "run_attempt":3
create_repository {"name": "runbooks", "autoInit": true} => maria/runbooks
fork_repository {} => maria/webshop
search_repositories {"query": "runbooks"} => "total_count":1
"#;

#[test]
fn every_typed_tool_does_its_job() {
    let world = TestWorld::new();
    let mut server = Server::start(&world, "mcp --tools typed");
    let tools: Vec<Value> = serde_json::from_str(&world.standin("tool-spec --tools typed --format mcp").ok()).unwrap();
    assert_eq!(tools.len(), 48);
    assert!(tools.iter().all(|tool| TOUR.contains(&format!("\n{} ", tool["name"].as_str().unwrap()))));

    let (mut id, mut wrong) = (String::new(), Vec::new());
    for line in TOUR.trim().lines() {
        let (call, wanted) = line.split_once(" => ").unwrap();
        let (name, arguments) = call.split_once(' ').unwrap();
        let arguments = serde_json::from_str(&arguments.replace("$ID", &id)).unwrap();
        let takes_owner =
            tools.iter().any(|tool| tool["name"] == name && tool["inputSchema"]["properties"].get("owner").is_some());
        let result = server.call(name, if takes_owner { in_webshop(arguments) } else { arguments });
        if result["isError"] != false || !text(&result).contains(wanted) {
            wrong.push(format!("{line}\n    {}", text(&result)));
        }
        id = text(&result)
            .split_once("\"id\":")
            .map_or("0", |(_, rest)| rest)
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
