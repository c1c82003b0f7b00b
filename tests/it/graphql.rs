//! The GraphQL executor, and the objects for accounts, repositories and git.

use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

/// The whole reply to `query`, whatever its status.
fn post(world: &TestWorld, user: &str, query: &str, variables: Value) -> Value {
    let mut command = world.command(&format!("--as {user} gh api graphql --input -"));
    let ran = Ran::of(command.write_stdin(json!({"query": query, "variables": variables}).to_string()));
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| json!({"message": ran.stderr.trim()}))
}

fn ask(world: &TestWorld, query: &str) -> Value {
    post(world, "maria", query, json!({}))
}

#[track_caller]
fn webshop(world: &TestWorld, selection: &str) -> Value {
    let mut reply = ask(world, &format!(r#"{{ repository(owner: "acme", name: "webshop") {{ {selection} }} }}"#));
    assert!(reply["data"]["repository"].is_object() && reply["errors"].is_null(), "{reply}");
    reply["data"]["repository"].take()
}

#[test]
fn answers_exactly_what_is_selected_in_its_order() {
    let query = r#"
        query($n: Int!, $full: Boolean = false, $states: [IssueState!] = CLOSED) {
          me: viewer { ...who login }
          repository(owner: "acme", name: "webshop") {
            issueOrPullRequest(number: $n) {
              __typename
              ... on Issue { title }
              ... on PullRequest { number body @include(if: $full) }
              ... on Closable { closed }
            }
            issues(first: 1, states: $states) { nodes { state } }
          }
        }
        fragment who on Actor { login ... on User { name } ... on Bot { url } }"#;
    assert_eq!(
        post(&TestWorld::new(), "maria", query, json!({"n": 19})).to_string(),
        r#"{"data":{"me":{"login":"maria","name":"Maria Keller"},"repository":{"issueOrPullRequest":{"__typename":"PullRequest","number":19,"closed":false},"issues":{"nodes":[{"state":"CLOSED"}]}}}}"#
    );
}

#[test]
fn a_missing_record_leaves_the_rest_of_the_data() {
    let reply = ask(&TestWorld::new(), "{ viewer { login }\n  nobody: user(login: \"x\") { id } }");
    let error = json!({
        "type": "NOT_FOUND", "path": ["nobody"], "locations": [{"line": 2, "column": 3}],
        "message": "Could not resolve to a User with the login of 'x'.",
    });
    assert_eq!(reply, json!({"data": {"viewer": {"login": "maria"}, "nobody": null}, "errors": [error]}));
}

#[test]
fn invalid_documents_get_githubs_messages_and_no_data() {
    let world = TestWorld::new();
    assert_eq!(
        ask(&world, "query Me { viewer { ... on User { nick } } }"),
        json!({"errors": [{
            "path": ["query Me", "viewer", "... on User", "nick"],
            "extensions": {"code": "undefinedField", "typeName": "User", "fieldName": "nick"},
            "locations": [{"line": 1, "column": 35}],
            "message": "Field 'nick' doesn't exist on type 'User'",
        }]})
    );
    for (query, message) in [
        ("{ viewer { login }", "Unexpected end of document"),
        ("{ viewer { login ) } }", "Parse error on \")\" at [1, 18]"),
        ("{ user { id } }", "Field 'user' is missing required arguments: login"),
        ("{ viewer(x: 1) { id } }", "Field 'viewer' doesn't accept argument 'x'"),
        (
            "{ user(login: 5) { id } }",
            "Argument 'login' on Field 'user' has an invalid value (5). Expected type 'String!'.",
        ),
        (
            "{ viewer }",
            "Field must have selections (field 'viewer' returns User but has no selections. Did you mean 'viewer { ... }'?)",
        ),
        ("{ viewer { ... on Issue { id } } }", "Fragment on Issue can't be spread inside User"),
        ("{ viewer { ...a } } fragment a on User { ...a }", "Fragment a contains an infinite loop"),
        ("{ viewer { id } } fragment a on User { id }", "Fragment a was defined, but not used"),
        ("{ viewer { a: id a: login } }", "Field 'a' has a field conflict: id or login?"),
        ("{ user(login: $x) { id } }", "Variable $x is used by anonymous query but not declared"),
        ("query($x: Int) { viewer { id } }", "Variable $x is declared by anonymous query but not used"),
        (
            "query($x: String) { user(login: $x) { id } }",
            "Nullability mismatch on variable $x and argument login (String / String!)",
        ),
        ("query($x: String!) { user(login: $x) { id } }", "Variable $x of type String! was provided invalid value"),
        ("query A { viewer { id } } query B { viewer { id } }", "An operation name is required"),
        (
            "mutation { closeIssue(input: {}) { clientMutationId } }",
            "Argument 'issueId' on InputObject 'CloseIssueInput' is required. Expected type ID!",
        ),
    ] {
        let reply = ask(&world, query);
        assert_eq!((&reply["errors"][0]["message"], reply.get("data")), (&json!(message), None), "{query}");
    }
}

#[test]
fn pages_run_forwards_and_backwards() {
    let world = TestWorld::new();
    let page = |arguments: &str| {
        webshop(&world, &format!("labels({arguments}) {{ totalCount nodes {{ name }} pageInfo {{ hasNextPage hasPreviousPage endCursor }} }}"))["labels"].take()
    };
    let (all, first) = (page("first: 100"), page("first: 2"));
    let cursor = &first["pageInfo"]["endCursor"];
    let names = all["nodes"].as_array().unwrap();
    assert_eq!((&first["totalCount"], &first["pageInfo"]["hasNextPage"]), (&json!(names.len()), &json!(true)));
    assert_eq!(page(&format!("first: 100, after: {cursor}"))["nodes"], json!(names[2..]));
    assert_eq!(page(&format!("last: 5, before: {cursor}"))["nodes"], json!(names[..1]));
    let last = page("last: 2");
    assert_eq!(
        (&last["nodes"], &last["pageInfo"]["hasPreviousPage"]),
        (&json!(names[names.len() - 2..]), &json!(true))
    );
}

#[test]
fn a_page_needs_a_size_within_the_limit() {
    let world = TestWorld::new();
    for (arguments, kind) in [
        ("", "MISSING_PAGINATION_BOUNDARIES"),
        ("(first: 101)", "EXCESSIVE_PAGINATION"),
        ("(first: 1, after: \"x\")", "INVALID_CURSOR_ARGUMENTS"),
    ] {
        let reply = ask(
            &world,
            &format!(
                r#"{{ repository(owner: "acme", name: "webshop") {{ issues{arguments} {{ nodes {{ number }} }} }} }}"#
            ),
        );
        assert_eq!((&reply["errors"][0]["type"], &reply["data"]), (&json!(kind), &json!({"repository": null})));
    }
}

#[test]
fn oversized_queries_are_refused_before_they_run() {
    let world = TestWorld::new();
    let doubling: String = (0..40).map(|n| format!("fragment f{n} on User {{ ...f{0} ...f{0} }} ", n + 1)).collect();
    for (query, message) in [
        (format!("{{ {} id {} }}", "relay { ".repeat(5000), "}".repeat(5000)), "nested too deeply"),
        (format!("{{ user(login: {}) {{ id }} }}", "[".repeat(50_000)), "nested too deeply"),
        (format!("{{ viewer {{ ...f0 }} }} {doubling} fragment f40 on User {{ id }}"), "too large"),
        ("{ viewer { repositories(first: 100) { nodes { issues(first: 100) { nodes { labels(first: 100) { totalCount } } } } } } }".into(), "up to 1,000,000 possible nodes"),
    ] {
        let reply = ask(&world, &query);
        assert!(reply["errors"][0]["message"].as_str().unwrap().contains(message), "{reply}");
    }
}

#[test]
fn a_field_or_an_argument_that_standin_lacks_is_a_gap() {
    let world = TestWorld::new();
    for (query, what) in [
        ("{ viewer { login copilotEndpoints { api } } }", "the GraphQL field User.copilotEndpoints"),
        ("{ rateLimit(dryRun: true) { cost } }", "the argument dryRun of the GraphQL field Query.rateLimit"),
        ("mutation { followUser(input: {userId: \"x\"}) { clientMutationId } }", "the GraphQL mutation followUser"),
    ] {
        let reply = ask(&world, query);
        assert!(reply["message"].as_str().unwrap().contains(&format!("standin: not implemented: {what}")), "{reply}");
    }
}

#[test]
fn each_mutation_sees_the_one_before_it() {
    let world = TestWorld::new();
    let id = webshop(&world, "issue(number: 7) { id }")["issue"]["id"].take();
    let query = r#"mutation($id: ID!) {
        a: closeIssue(input: {issueId: $id, clientMutationId: "1"}) { clientMutationId issue { state } }
        b: reopenIssue(input: {issueId: $id}) { issue { state } } }"#;
    let data = json!({"a": {"clientMutationId": "1", "issue": {"state": "CLOSED"}}, "b": {"issue": {"state": "OPEN"}}});
    assert_eq!(post(&world, "maria", query, json!({"id": id})), json!({"data": data}));
    let refused = post(&world, "guest", query, json!({"id": id}));
    assert_eq!(refused["errors"][0]["message"], "guest does not have the correct permissions to execute `CloseIssue`");
}

#[test]
fn ids_lead_back_to_their_objects_unless_those_are_private() {
    let world = TestWorld::new();
    let repo = webshop(&world, "id owner { id } defaultBranchRef { id target { id } }");
    let ids = json!({"ids": [repo["id"], repo["owner"]["id"], repo["defaultBranchRef"]["id"], repo["defaultBranchRef"]["target"]["id"], "R_x"]});
    let reply = post(&world, "maria", "query($ids: [ID!]!) { nodes(ids: $ids) { t: __typename } }", ids);
    assert_eq!(
        reply["data"]["nodes"],
        json!([{"t": "Repository"}, {"t": "Organization"}, {"t": "Ref"}, {"t": "Commit"}, null])
    );
    assert_eq!(reply["errors"][0]["path"], json!(["nodes", 4]));

    let world = TestWorld::from_json(
        r#"{"repo": "ann/diary", "private": true, "viewer": "ann", "users": [{"login": "ann"}, {"login": "bob"}]}"#,
    );
    let id =
        post(&world, "ann", r#"{ repository(owner: "ann", name: "diary") { id } }"#, json!({}))["data"]["repository"]
            .take();
    let reply = post(
        &world,
        "bob",
        r#"query($id: ID!) { node(id: $id) { id } user(login: "ann") { repositories { totalCount } } }"#,
        id,
    );
    assert_eq!(reply["data"], json!({"node": null, "user": {"repositories": {"totalCount": 0}}}));
}

#[test]
fn reads_files_history_and_blame() {
    let world = TestWorld::new();
    let repo = webshop(
        &world,
        r#"file: object(expression: "HEAD:src/payments.py") { ... on Blob { text } }
           folder: object(expression: "main:src") { ... on Tree { entries { path } } }
           absent: object(expression: "main:nothing") { oid }
           ref(qualifiedName: "main") {
             compare(headRef: "feature/wishlist") { status }
             target { ... on Commit {
               history { totalCount }
               last: history(first: 1, path: "src/payments.py") { nodes { author { user { login } } } }
               byLi: history(author: {emails: ["liwei@acme.example"]}) { totalCount }
               blame(path: "src/payments.py") { ranges { endingLine } } } } }"#,
    );
    let (text, commit) = (repo["file"]["text"].as_str().unwrap(), &repo["ref"]["target"]);
    assert!(text.contains(r#"DEFAULT_CURRENCY = "EUR""#));
    assert!(repo["folder"]["entries"].as_array().unwrap().contains(&json!({"path": "src/cart.py"})));
    assert_eq!((&repo["absent"], &repo["ref"]["compare"]["status"]), (&Value::Null, &json!("AHEAD")));
    assert_eq!((&commit["history"]["totalCount"], &commit["byLi"]["totalCount"]), (&json!(7), &json!(3)));
    assert_eq!(commit["last"]["nodes"][0]["author"]["user"]["login"], "maria");
    assert_eq!(commit["blame"]["ranges"].as_array().unwrap().last().unwrap()["endingLine"], text.lines().count());
}

#[test]
fn introspection_describes_githubs_schema() {
    let reply = ask(
        &TestWorld::new(),
        r#"{ __type(name: "Repository") { kind fields { name args { defaultValue } type { kind ofType { name } } } } none: __type(name: "X") { name } }"#,
    );
    let field = |name: &str| {
        reply["data"]["__type"]["fields"].as_array().unwrap().iter().find(|field| field["name"] == name).unwrap()
    };
    assert_eq!(field("name")["type"], json!({"kind": "NON_NULL", "ofType": {"name": "String"}}));
    assert_eq!(field("labels")["args"][0]["defaultValue"], "{field: CREATED_AT, direction: ASC}");
    assert_eq!(reply["data"]["none"], Value::Null);
}

#[test]
fn counts_a_users_contributions() {
    let reply = ask(
        &TestWorld::new(),
        r#"{ user(login: "liwei") {
        repositoriesContributedTo(first: 5) { nodes { name } }
        contributionsCollection { totalCommitContributions pullRequestContributions(first: 5) { nodes { pullRequest { number } } } } } }"#,
    );
    let user = json!({
        "repositoriesContributedTo": {"nodes": [{"name": "webshop"}]},
        "contributionsCollection": {"totalCommitContributions": 3, "pullRequestContributions": {"nodes": [{"pullRequest": {"number": 17}}]}},
    });
    assert_eq!(reply, json!({"data": {"user": user}}));
}
