//! What a live world may change.

use serde_json::json;

use super::{EVERYTHING, PAYROLL, Pair, graphql, log, request};

#[test]
fn nothing_changes_by_default_however_it_is_spelt() {
    let pair = Pair::new();
    let id = pair.node_id("acme/webshop/issues/9");
    let close = format!("closeIssue(input:{{issueId:\"{id}\"}}){{clientMutationId}}");
    let posted = |body| format!("POST /graphql {body}");
    for line in [
        "DELETE ~/labels/bug".into(),
        "POST /repos/ACME/WebShop/issues {\"title\":\"x\"}".into(),
        "POST ~/actions/runners/registration-token".into(),
        "GET ~/labels/bug?_method=DELETE".into(),
        format!(
            "GET /graphql?query=mutation%7B{}%7D",
            close.replace('"', "%22").replace('{', "%7B").replace('}', "%7D")
        ),
        graphql(&format!("# query\nmutation {{...f}} fragment f on Mutation {{viewer: {close}}}")),
        posted(json!({"query": format!("query a {{viewer{{id}}}} mutation b {{{close}}}"), "operationName": "b"})),
        posted(json!([{"query": format!("mutation {{{close}}}")}])),
        format!(r#"POST /graphql {{"query":"{{viewer{{id}}}}","query":{}}}"#, json!(format!("mutation {{{close}}}"))),
    ] {
        pair.refuses(&line);
    }
    let skipped = pair.graphql(&format!("mutation($no: Boolean = true) {{... @skip(if: $no) {{{close}}}}}"));
    assert_eq!(skipped, json!({"data": {}}));
    assert!(pair.standin("gh issue close 9").err().contains("read-only, so issue.close is not allowed"));
    assert_eq!(log(&pair.live).last().unwrap()["outcome"], "refused");
}

#[test]
fn a_request_is_judged_by_all_that_it_would_change() {
    let pair = Pair::new().allowing("changes = ['issue.edit', 'issue.label', 'comment.create']");
    let id = pair.node_id("acme/webshop/issues/9");
    for (line, why) in [
        (r#"PATCH ~/issues/9 {"title":"x","state":"closed"}"#, "issue.close"),
        (r#"PATCH ~/issues/9 {"title":"x","milestone":null}"#, "issue.milestone"),
        (r#"PATCH ~/issues/9?state=closed {"title":"x"}"#, "only in the body"),
        (r#"PATCH ~/issues/9 {"title":"x","novel":1}"#, "cannot tell"),
        (r#"PATCH ~/issues/21 {"title":"x"}"#, "pull.edit"),
        (r#"POST ~/issues/9/labels ["made on the way"]"#, "allow label"),
        (r#"POST ~/issues/9%2Flock/comments {"body":"x"}"#, "cannot tell"),
        (r#"POST ~/issues/9/comments/../lock"#, "no path"),
        (r#"POST ~//issues/9/comments {"body":"x"}"#, "no path"),
    ] {
        assert!(pair.refuses(line).contains(why), "{line}");
    }
    let both = format!(
        "mutation {{a: addComment(input:{{subjectId:\"{id}\",body:\"x\"}}){{clientMutationId}}
            b: updateIssue(input:{{id:\"{id}\",state:CLOSED}}){{clientMutationId}}}}"
    );
    assert!(pair.refuses(&graphql(&both)).contains("issue.close"));
    for (name, value) in [("x-http-method-override", "DELETE"), ("content-encoding", "gzip")] {
        let mut request = request(r#"POST ~/issues/9/comments {"body":"x"}"#);
        request.headers_mut().insert(name, value.parse().unwrap());
        assert_eq!(pair.open("maria", &pair.token).send(request).unwrap().status(), 403, "{name}");
    }

    pair.standin("gh issue edit 9 -t Edited --add-label enhancement").ok();
    let changes = log(&pair.live).pop().unwrap()["changes"].take();
    let edit = json!({"kind": "issue.edit", "repo": "acme/webshop", "target": "issue 9"});
    assert!(changes.as_array().unwrap().contains(&edit), "{changes}");
    assert_eq!(pair.send("POST ~/issues/999/comments {\"body\":\"x\"}").1.session().changes(), []);
}

#[test]
fn only_the_named_repositories_change() {
    let pair = Pair::new().allowing(EVERYTHING);
    pair.github.sh(&format!("{PAYROLL}\ngh repo create acme/open --public; gh issue create -R acme/open -t x -b x
        gh repo fork --remote=false --clone=false; gh api -X PUT repos/maria/webshop/contents/n -f message=m -f content=eAo=")).ok();
    let [ours, theirs, open] =
        ["webshop/issues/9", "payroll/issues/1", "open"].map(|path| pair.node_id(&format!("acme/{path}")));
    let [number, database_id] =
        ["open", "open/issues/1"].map(|path| pair.github.standin(&format!("gh api repos/acme/{path} -q .id")).ok());
    let mutation = |call: String| graphql(&format!("mutation {{{call}{{clientMutationId}}}}"));
    let repo = pair.node_id("acme/webshop");
    for line in [
        r#"POST /repos/acme/open/issues {"title":"x"}"#.into(),
        format!(r#"POST /repositories/{number}/issues {{"title":"x"}}"#),
        format!(r#"POST ~/issues/9/sub_issues {{"sub_issue_id":{database_id}}}"#),
        r#"POST ~/pulls {"title":"x","base":"main","head":"maria:main"}"#.into(),
        r#"POST ~/forks {"name":"another"}"#.into(),
        r#"POST ~/transfer {"new_owner":"maria","new_name":"moved"}"#.into(),
        r#"PATCH ~ {"name":"renamed"}"#.into(),
        r#"POST /user/repos {"name":"new"}"#.into(),
        r#"PATCH /user {"bio":"x"}"#.into(),
        "PUT /user/starred/acme/open".into(),
        mutation(format!("closeIssue(input:{{issueId:\"{theirs}\"}})")),
        mutation(format!("transferIssue(input:{{issueId:\"{ours}\",repositoryId:\"{open}\"}})")),
        mutation(format!("addSubIssue(input:{{issueId:\"{ours}\",subIssueId:\"{theirs}\"}})")),
        mutation(format!(
            "addSubIssue(input:{{issueId:\"{ours}\",subIssueUrl:\"https://github.com/acme/open/issues/1\"}})"
        )),
        mutation(format!(
            "createPullRequest(input:{{repositoryId:\"{repo}\",title:\"x\",baseRefName:\"main\",headRefName:\"maria:main\"}})"
        )),
        mutation("createRepository(input:{name:\"new\",visibility:PUBLIC})".into()),
    ] {
        pair.refuses(&line);
    }

    let pair = pair.allowing(&format!("{EVERYTHING}repositories = ['acme/payroll', 'maria/webshop']"));
    pair.standin("gh issue close 1 -R acme/payroll").ok();
    pair.standin("gh pr create -H maria:main -B main -t x -b x").ok();
}

#[test]
fn the_apis_that_move_refs_obey_branches() {
    let pair = Pair::new().allowing("changes = ['push', 'pull.edit', 'issue.link']\nbranches = ['agent/*']");
    let main = pair.github.standin("gh api repos/acme/webshop/commits/main -q .sha").ok();
    assert_eq!(pair.send(&format!(r#"POST ~/git/refs {{"ref":"refs/heads/agent/a","sha":"{main}"}}"#)).0.status(), 201);
    assert_eq!(pair.send(r#"PUT ~/contents/n {"message":"m","content":"eAo=","branch":"agent/a"}"#).0.status(), 201);
    let [repo, issue, own, other] = ["", "/issues/9", "/git/ref/heads/agent/a", "/git/ref/heads/main"]
        .map(|path| pair.node_id(&format!("acme/webshop{path}")));
    let mutation = |call: String| graphql(&format!("mutation {{{call}{{clientMutationId}}}}"));
    let commit = |branch: &str| {
        mutation(format!(
            "createCommitOnBranch(input:{{branch:{{{branch}}},expectedHeadOid:\"{main}\",message:{{headline:\"x\"}}}})"
        ))
    };
    for line in [
        r#"PUT ~/contents/n {"message":"m","content":"eAo="}"#.into(),
        r#"PUT ~/contents/n {"message":"m","content":"eAo=","branch":"agent/a","branch":"main"}"#.into(),
        format!(r#"POST ~/git/refs {{"ref":"refs/tags/agent/t","sha":"{main}"}}"#),
        format!(r#"PATCH ~/git/refs/heads/agent/a {{"sha":"{main}","force":"true"}}"#),
        format!(r#"PATCH ~/git/refs/heads/agent%2F..%2Fmain {{"sha":"{main}"}}"#),
        "DELETE ~/git/refs/heads/agent/a".into(),
        r#"POST ~/merges {"base":"main","head":"agent/a"}"#.into(),
        r#"POST ~/branches/feature/wishlist/rename {"new_name":"agent/b"}"#.into(),
        "PUT ~/pulls/19/update-branch".into(),
        mutation(format!("createRef(input:{{repositoryId:\"{repo}\",name:\"refs/heads/b\",oid:\"{main}\"}})")),
        mutation(format!("updateRef(input:{{refId:\"{own}\",oid:\"{main}\",force:true}})")),
        mutation(format!("deleteRef(input:{{refId:\"{own}\"}})")),
        mutation(format!("mergeBranch(input:{{repositoryId:\"{repo}\",base:\"main\",head:\"agent/a\"}})")),
        mutation(format!("createLinkedBranch(input:{{issueId:\"{issue}\",oid:\"{main}\"}})")),
        commit(&format!("id:\"{other}\"")),
        commit("repositoryNameWithOwner:\"acme/webshop\",branchName:\"main\""),
    ] {
        pair.refuses(&line);
    }
    let pair = pair.allowing("changes = ['push']");
    assert!(
        pair.refuses(r#"PUT ~/contents/o {"message":"m","content":"eAo=","branch":"agent/a"}"#).contains("no branch")
    );
}

#[test]
fn what_needs_records_says_so_and_info_says_live() {
    let pair = Pair::new();
    for command in ["serve --listen 0", "reset", "diff", "snapshot a", "fault --clear", "advance", "token", "eval list"]
    {
        assert!(pair.standin(command).err().contains("needs an offline world"), "{command}");
    }
    assert!(pair.standin("--as sam gh api user").err().contains("the token says who the user is"));
    assert!(pair.standin("gh auth login -w").err().contains("the token says who the user is"));
    assert!(pair.standin("info").ok().contains("this is the real GitHub"));
    pair.standin("info --bash").ok();
    assert!(!pair.live.db_path().exists());
}
