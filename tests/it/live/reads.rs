//! What a live world may read.

use serde_json::{Value, json};

use super::{PAYROLL, Pair, graphql};

fn with_payroll() -> Pair {
    let pair = Pair::new();
    let more = "gh issue edit 1 -R acme/payroll --parent https://github.com/acme/webshop/issues/9
        gh api -X PUT user/starred/acme/payroll; gh issue comment 1 -R acme/payroll -b canary
        gh api -X PUT repos/acme/payroll/contents/f -f message=canary -f content=Y2FuYXJ5Cg==
        STANDIN_USER=maria gh release create v1 -R acme/payroll -n canary";
    pair.github.sh(&format!("{PAYROLL}\n{more}")).ok();
    pair
}

#[test]
fn rest_shows_no_other_private_repository() {
    let pair = with_payroll();
    let number = pair.github.standin("gh api repos/acme/payroll -q .id").ok();
    for path in [
        "/repos/ACME/Payroll/issues/1",
        &format!("/repositories/{number}"),
        "~/../payroll",
        "/repos/acme/pay%72oll",
        "/search/issues?q=repo:acme/payroll",
        &format!("/search/labels?q=bug&repository_id={number}"),
        "/user/starred/acme/payroll",
        "/user/emails",
        "/orgs/acme/actions/variables",
        "https://raw.githubusercontent.com/acme/payroll/main/f",
        "https://codeload.github.com/acme/payroll/zip/main",
        "https://github.com/acme/payroll/archive/main.zip",
        "https://github.com/acme/payroll.git/info/refs?service=git-upload-pack",
        "https://elsewhere.invalid/repos/acme/webshop",
    ] {
        pair.refuses(&format!("GET {path}"));
    }
    for path in [
        "user/repos",
        "orgs/acme/repos",
        "user/starred",
        "issues",
        "users/maria/events",
        "search/issues?q=canary",
        "search/repositories?q=org:acme",
        "search/code?q=canary+org:acme",
        "search/commits?q=canary+org:acme",
        "repos/acme/webshop/issues/9/timeline",
        "repos/acme/webshop/issues/9/sub_issues",
    ] {
        assert!(pair.github.standin(&format!("gh api {path}")).ok().contains("payroll"), "{path} proves nothing");
        let (response, _) = pair.send(&format!("GET /{path}"));
        let text = String::from_utf8_lossy(response.body());
        assert!(response.status() == 200 && !text.contains("payroll") && !text.contains("canary"), "{path}: {text}");
        assert!(response.headers().contains_key("x-standin-filtered"), "{path}");
    }
    assert!(pair.text("GET /search/issues?q=canary&per_page=1").starts_with(r#"{"total_count":0,"#));
    assert_eq!(
        pair.text("GET /repos/acme/payroll").replace("payroll", "nothing"),
        pair.text("GET /repos/acme/nothing")
    );
    let user: Value = serde_json::from_str(&pair.text("GET /user")).unwrap();
    assert!(user["login"] == "maria" && user["email"].is_null() && user["total_private_repos"].is_null(), "{user}");

    pair.github.sh("gh repo rename secret -R acme/payroll -y").ok();
    let pair = pair.allowing("repositories = ['acme/payroll']");
    for path in ["/repos/acme/payroll", "https://raw.githubusercontent.com/acme/payroll/main/f"] {
        assert!(!pair.refuses(&format!("GET {path}")).contains("secret"));
    }
}

#[test]
fn graphql_shows_no_other_private_repository() {
    let pair = with_payroll();
    let issue = pair.node_id("acme/payroll/issues/1");
    let [comment, commit, release] = ["issues/comments -q .[0]", "commits/main -q ", "releases/latest -q "]
        .map(|rest| pair.github.standin(&format!("gh api repos/acme/payroll/{rest}.node_id")).ok());
    let nine = |fields: &str| format!("repository(owner:\"acme\",name:\"webshop\"){{issue(number:9){{{fields}}}}}");
    for fields in [
        "repository(owner:\"acme\",name:\"payroll\"){nameWithOwner:description}".into(),
        "relay{organization(login:\"acme\"){repository(name:\"payroll\"){description}}}".into(),
        format!("node(id:\"{issue}\"){{...on Comment{{body}}}}"),
        format!("nodes(ids:[\"{comment}\",\"{commit}\",\"{release}\"]){{...on IssueComment{{body}} ...on Commit{{message}} ...on Release{{description}}}}"),
        "resource(url:\"https://github.com/acme/payroll/issues/1\"){...on Issue{title}}".into(),
        "viewer{issues(last:5){edges{node{title}}} issueComments(last:5){nodes{body}} starredRepositories(first:5){nodes{description}}}".into(),
        "search(query:\"canary\",type:ISSUE,first:5){edges{textMatches{fragment}}}".into(),
        "search(query:\"org:acme\",type:REPOSITORY,first:5){nodes{...on Repository{description}}}".into(),
        nine("subIssues(first:5){nodes{title}}"),
        nine("timelineItems(first:50){nodes{...on CrossReferencedEvent{source{...on Issue{title}}} ...on SubIssueAddedEvent{subIssue{title}}}}"),
        nine("repository{owner{repositories(first:5){nodes{description}}}}"),
    ] {
        let query = format!("{{{fields}}}");
        assert!(pair.github.standin(&format!("gh api graphql -f query='{query}'")).ok().contains("canary"), "{query} proves nothing");
        let reply = pair.graphql(&query).to_string();
        assert!(!reply.contains("canary") && !reply.contains("standin_") && reply.contains("left out"), "{query}: {reply}");
    }
    let counts = pair.graphql(
        "{organization(login:\"acme\"){repositories{totalCount} hidden:repositories(first:1,privacy:PRIVATE){totalCount}}
        search(query:\"canary\",type:ISSUE,first:1){issueCount pageInfo{endCursor}}}",
    );
    assert_eq!(counts["data"]["organization"], json!({"repositories": {"totalCount": 1}, "hidden": {"totalCount": 0}}));
    assert_eq!(counts["data"]["search"], json!({"issueCount": 0, "pageInfo": {"endCursor": null}}));
    let missing = |name| {
        pair.graphql(&format!("{{repository(owner:\"acme\",name:\"{name}\"){{issue(number:7){{id}}}}}}")).to_string()
    };
    assert_eq!(missing("payroll").replace("payroll", "nothing"), missing("nothing"));
    assert_eq!(pair.graphql("{viewer{email}}")["data"]["viewer"]["email"], "");
    for fields in [
        "viewer{contributionsCollection{totalCommitContributions}}",
        "repository(owner:\"acme\",name:\"webshop\"){tempCloneToken}",
        "repository(owner:\"acme\",name:\"payroll\"){standin_Repository_isPrivate:isFork}",
    ] {
        pair.refuses(&graphql(&format!("{{{fields}}}")));
    }
}

#[test]
fn a_public_repository_shows_only_what_anyone_sees() {
    let pair = Pair::new();
    pair.github
        .sh("gh repo create acme/open --public --add-readme; export GH_REPO=acme/open
        gh issue create -t Open -b x; gh variable set A -b canary; gh release create v1 -d -n canary -t canary")
        .ok();
    assert!(pair.standin("gh issue list -R acme/open").ok().contains("Open"));
    pair.refuses("GET /repos/acme/open/actions/variables");
    assert_eq!(pair.text("GET /repos/acme/open/releases"), "[]");
    let reply = pair.graphql(
        "{repository(owner:\"acme\",name:\"open\"){releases(first:5){nodes{name}} collaborators{totalCount}}}",
    );
    assert_eq!(reply["data"]["repository"], json!({"releases": {"nodes": []}, "collaborators": null}));
}

#[test]
fn a_private_repository_that_is_named_is_found_and_its_forks_are_not() {
    let github = crate::support::TestWorld::new();
    github.sh(&format!("{PAYROLL}\ngh api -X PATCH repos/acme/webshop -F private=true -F allow_forking=true
        gh repo fork --remote=false --clone=false; gh api -X PUT repos/maria/webshop/contents/n -f message=canary -f content=eAo=")).ok();
    let pair = Pair::over(github);
    let search = "gh search issues --owner acme --json title -L 99 -q length";
    let count = |ran: crate::support::Ran| ran.ok().parse::<usize>().unwrap();
    assert_eq!(count(pair.standin(search)), count(pair.github.standin(search)) - 1);
    let found = pair.graphql("{search(query:\"org:acme is:issue\",type:ISSUE,first:1){issueCount}}");
    assert_eq!(found["data"]["search"]["issueCount"], count(pair.standin(search)));
    assert_eq!(pair.text("GET ~/forks"), "[]");
    pair.refuses("GET ~/compare/main...maria:main");
    pair.refuses(&graphql(
        "{repository(owner:\"acme\",name:\"webshop\"){defaultBranchRef{compare(headRef:\"maria:main\"){aheadBy}}}}",
    ));
}

#[test]
fn reads_and_downloads_are_those_of_github() {
    let pair = Pair::new();
    pair.github
        .sh("echo '{ \"a\": 1 }' >a.json; gh release upload \"$(gh release view --json tagName -q .tagName)\" a.json")
        .ok();
    for script in [
        "gh issue view 9 --comments; gh pr view 20 --json reviews,commits,files,statusCheckRollup,author; gh pr status; gh issue list -S cart",
        "gh api repos/acme/webshop/issues?per_page=7 --paginate -q '.[].url'; gh pr diff 20; gh run view 1001 --log",
        "gh release download -p a.json -O -; gh release download -A tar.gz -O - | tar tz; gh repo view",
        "gh api https://raw.githubusercontent.com/acme/webshop/main/README.md; gh search issues cart; gh status; gh api /",
    ] {
        assert_eq!(pair.sh(script).ok(), pair.github.sh(script).ok(), "{script}");
    }
}
