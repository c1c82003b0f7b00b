//! Search on every surface, notifications, feeds and `gh status`.

use crate::support::TestWorld;

fn two_repositories() -> TestWorld {
    TestWorld::from_json(
        r#"{"repo": "ann/app", "viewer": "ann", "watchers": ["ann"],
        "issues": [
          {"number": 1, "title": "Refunds fail", "author": "bob", "labels": ["bug", "needs info"], "assignees": ["ann"], "created_at": "2026-01-10"},
          {"number": 2, "title": "Dark mode", "body": "No refund needed, @ann", "author": "bob", "milestone": "v1", "created_at": "2026-02-10"},
          {"number": 3, "title": "Crash", "state": "closed", "state_reason": "not_planned", "author": "ann", "labels": ["bug"],
           "created_at": "2026-03-10", "closed_at": "2026-03-12", "comments": [{"author": "bob", "body": "Seen after a refund"}]}],
        "pulls": [{"number": 4, "title": "Mend it", "body": "Fixes #1, cc @ann/core", "author": "bob", "head": "fix/it", "draft": true, "created_at": "2026-04-10"}],
        "repositories": [{"repo": "bob/diary", "private": true, "roles": {"bob": "admin"}, "issues": [{"number": 9, "title": "Secret refund", "author": "bob"}]}]}"#,
    )
}

fn numbers(world: &TestWorld, query: &str) -> String {
    world.standin(&format!("gh api -X GET search/issues -f 'q={query}' -q '[.items[].number] | join(\" \")'")).ok()
}

#[test]
fn qualifiers_narrow_issues() {
    let world = two_repositories();
    for (query, expected) in [
        ("refund", "1 3 2"),
        ("refund in:body,comments", "3 2"),
        ("\"refund needed\"", "2"),
        ("is:issue -label:bug", "2"),
        ("label:bug label:\"Needs Info\"", "1"),
        ("label:nothing,bug sort:created-asc", "1 3"),
        ("no:label has:milestone", "2"),
        ("is:open AND (assignee:@me OR mentions:ann)", "2 1"),
        ("commenter:bob reason:\"not planned\" closed:2026-03-12 comments:>0", "3"),
        ("involves:ann NOT crash", "2 1"),
        ("created:2026-02..2026-03-10", "3 2"),
        ("linked:pr", "1"),
        ("linked:issue draft:true head:fix base:main review:none", "4"),
        ("repo:ann/app repo:bob/diary is:pr", "4"),
        ("team:ann/core", "4"),
        ("colour:red", ""),
    ] {
        assert_eq!(numbers(&world, query), expected, "{query}");
    }
}

#[test]
fn pull_requests_are_found_by_their_checks() {
    let world = TestWorld::new();
    assert_eq!(numbers(&world, "is:open status:failure"), "21");
    assert_eq!(numbers(&world, "is:merged"), "17");
}

#[test]
fn a_qualifier_is_never_ignored() {
    let world = two_repositories();
    let error = |query| world.standin(&format!("gh search issues {query}")).err();
    assert_eq!(
        error("no:shiny"),
        "Invalid search query \"( no:shiny ) type:issue\".\n\"shiny\" is not a value of the search qualifier \"no\"."
    );
    for kind in ["issues", "commits", "code"] {
        assert_eq!(world.standin(&format!("gh api 'search/{kind}?q=app+is:shiny' -q .total_count")).ok(), "0");
    }
    assert!(error("created:yesterday").contains("not a recognized date/time format"));
    assert!(error("sort:size").contains("\"sort\""));
    assert!(error("field.size:1").contains("standin: not implemented: the search qualifier field.size:"));
}

#[test]
fn a_private_repository_is_found_only_by_those_who_can_see_it() {
    let world = two_repositories();
    assert_eq!(world.standin("gh search issues secret").ok(), "");
    assert!(world.standin("gh search issues -R bob/diary").err().contains("cannot be searched"));
    assert_eq!(world.standin("gh search repos diary").ok(), "");
    assert_eq!(world.standin("--as bob gh search issues secret --json number").ok(), r#"[{"number":9}]"#);
}

#[test]
fn finds_code_commits_repositories_users_and_labels() {
    let world = TestWorld::new();
    let found = world.standin("gh search code 'def apply_discount' --language python").ok();
    assert!(
        found.starts_with("acme/webshop:src/cart.py: def apply_discount(") && found.lines().count() == 1,
        "{found}"
    );
    assert_eq!(
        world.standin("gh search code --extension yml --json path").ok(),
        r#"[{"path":".github/workflows/ci.yml"}]"#
    );
    assert_eq!(world.standin("gh search commits --author liwei --json sha -q length").ok(), "3");
    assert_eq!(
        world.standin("gh search repos shop --language python --json fullName").ok(),
        r#"[{"fullName":"acme/webshop"}]"#
    );
    assert_eq!(world.standin("gh api search/users?q=okafor -q .items[].login").ok(), "sam");
    let id = world.standin("gh api repos/acme/webshop -q .id").ok();
    assert_eq!(
        world.standin(&format!("gh api search/labels?q=refunds&repository_id={id} -q .items[].name")).ok(),
        "payments"
    );
}

#[test]
fn notifications_follow_what_others_do_and_what_was_read() {
    let world = two_repositories();
    let unread = || world.standin(r#"gh api notifications -q '[.[].reason] | join(" ")'"#).ok();
    assert_eq!(unread(), "subscribed mention assign");
    let id = world.standin("gh api notifications -q .[0].id").ok();
    world.standin(&format!("gh api -X PATCH notifications/threads/{id}")).ok();
    assert_eq!(unread(), "mention assign");
    world.standin("gh api -X PUT notifications").ok();
    assert_eq!(unread(), "");
    world.command("--as bob gh issue comment 1 -b Again").env("STANDIN_NOW", "2026-07-01T00:00:00Z").assert().success();
    assert_eq!(unread(), "assign");
}

#[test]
fn status_gathers_assignments_mentions_and_activity() {
    let expected = "\
Assigned Issues                       │ Assigned Pull Requests
ann/app#1    Refunds fail             │ Nothing here ^_^
                                      │
Review Requests                       │ Mentions
Nothing here ^_^                      │ ann/app#2    No refund needed, @ann
                                      │
Repository Activity
ann/app#4\tnew PR\tMend it
ann/app#3\tcomment on Crash\tSeen after a refund
ann/app#2\tnew issue\tDark mode
ann/app#1\tnew issue\tRefunds fail";
    let shown = two_repositories().standin("gh status").ok();
    assert_eq!(shown.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"), expected);
}

#[test]
fn pages_of_a_search_add_up_to_the_whole() {
    let world = TestWorld::new();
    let query = r#"query($endCursor: String) { search(type: ISSUE, query: "label:bug sort:updated", last: 4, after: $endCursor) {
        nodes { ... on Issue { number } ... on PullRequest { number } } pageInfo { hasNextPage endCursor } } }"#;
    let paged =
        world.standin(&format!("gh api graphql --paginate -f 'query={query}' -q .data.search.nodes[].number")).ok();
    assert!(paged.lines().count() >= 17);
    assert_eq!(paged.replace('\n', " "), numbers(&world, "label:bug sort:updated"));
}
