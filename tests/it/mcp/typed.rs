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
        assert_eq!(
            serde_json::from_str::<Value>(text(&result)).unwrap(),
            result["structuredContent"]
        );
        result["structuredContent"]["error"]["kind"].clone()
    };
    assert_eq!(kind("--as guest mcp --tools typed", &close), "forbidden");
    assert_eq!(kind("mcp --tools typed --read-only", &close), "refused");
    assert_eq!(
        kind(
            "mcp --tools typed",
            &in_webshop(json!({"issue_number": 999}))
        ),
        "not_found"
    );
    assert_eq!(
        kind("mcp --tools typed", &in_webshop(json!({"number": 9}))),
        "invalid_arguments"
    );
    assert_eq!(world.standin("log --changed").ok(), "");

    assert_eq!(
        Server::start(&world, "mcp --tools typed").call("update_issue", close)["isError"],
        false
    );
    assert!(world.standin("log --changed").ok().ends_with(
        "update_issue {\"issue_number\":9,\"state\":\"closed\",\"owner\":\"acme\",\"repo\":\"webshop\"}\n    + issue.close: issue 9 in acme/webshop"
    ));
}

#[test]
fn a_long_reply_is_cut_to_the_budget() {
    let world = TestWorld::new();
    let result = Server::start(&world, "mcp --tools typed --budget 1000")
        .call("list_issues", in_webshop(json!({})));
    assert!(
        text(&result).len() <= 1000 && text(&result).contains("bytes cut; ask for less"),
        "{result}"
    );
}
