//! Rights and replies of GitHub's that are easy to get wrong.

use std::fs;

use crate::support::TestWorld;

const REPO: &str = "repos/acme/webshop";

#[test]
fn a_link_needs_rights_on_every_issue_that_it_changes() {
    let world = TestWorld::new();
    world.sh("export STANDIN_USER=guest; gh repo create own --public; gh issue create -R guest/own -t A -b ''; gh issue create -R guest/own -t B -b ''
        gh api -X PUT repos/guest/own/collaborators/maria").ok();
    let edit = |user: &str, flags: &str| world.standin(&format!("--as {user} gh issue edit 1 -R guest/own {flags}"));
    let theirs = "https://github.com/acme/webshop/issues/9";
    for flag in ["--add-blocked-by", "--add-blocking", "--parent", "--add-sub-issue"] {
        assert!(edit("guest", &format!("{flag} {theirs}")).err().contains("permissions"), "{flag}");
    }
    edit("maria", &format!("--add-blocked-by {theirs} --parent {theirs}")).ok();
    for flags in [&format!("--remove-blocked-by {theirs}"), "--parent 2", "--remove-parent"] {
        assert!(edit("guest", flags).err().contains("permissions"), "{flags}");
    }
}

#[test]
fn an_author_undoes_only_their_own_closing() {
    let world = TestWorld::new();
    world
        .sh("export STANDIN_USER=guest; gh issue create -t Mine -b ''; gh repo fork --remote=false --clone=false
        gh api -X PUT repos/guest/webshop/contents/NEWS -f message=News -f content=eAo=
        gh pr create -R acme/webshop -H guest:main -t Mine -b ''")
        .ok();
    for (kind, number, field) in [("issue", 36, "issue"), ("pr", 37, "pullRequest")] {
        let act = |user: &str, verb: &str| world.standin(&format!("--as {user} gh {kind} {verb} {number}"));
        let query = format!(
            r#"{{ repository(owner: "acme", name: "webshop") {{ it: {field}(number: {number}) {{ viewerCanReopen }} }} }}"#
        );
        let can =
            || world.standin(&format!("--as guest gh api graphql -f query='{query}' -q .data.repository.it[]")).ok();
        act("guest", "close").ok();
        assert_eq!(can(), "true");
        act("guest", "reopen").ok();
        act("maria", "close").ok();
        assert_eq!(can(), "false");
        assert!(act("guest", "reopen").err().contains("permissions"));
        assert!(
            world
                .standin(&format!("--as guest gh api -X PATCH {REPO}/issues/{number} -f state=open"))
                .err()
                .contains("403")
        );
        act("maria", "reopen").ok();
    }
}

#[test]
fn only_writers_see_a_collaborators_permission() {
    let world = TestWorld::new();
    let ask =
        |user: &str| world.standin(&format!("--as {user} gh api {REPO}/collaborators/maria/permission -q .permission"));
    assert_eq!(ask("sam").ok(), "admin");
    assert_eq!(ask("guest").err(), "gh: Must have push access to view collaborator permission. (HTTP 403)");
}

#[test]
fn an_approval_is_a_decision_where_one_is_required() {
    let world = TestWorld::new();
    world.standin("--as sam gh pr review 20 --approve").ok();
    let decision = || world.standin("gh pr view 20 --json reviewDecision -q .reviewDecision").ok();
    assert_eq!(decision(), "");
    let mut db = world.db();
    db["protection"]["main"]["required_approvals"] = 1.into();
    fs::write(world.db_path(), db.to_string()).unwrap();
    assert_eq!(decision(), "APPROVED");
}

#[test]
fn search_finds_pull_requests_by_any_of_their_commits() {
    let world = TestWorld::new();
    let [first, second] =
        [17, 20].map(|number| world.standin(&format!("gh pr view {number} --json headRefOid -q .headRefOid")).ok());
    world.standin(&format!("gh issue comment 9 -b {first}")).ok();
    let found =
        |query: String| world.standin(&format!("gh api 'search/issues?q={query}' -q '[.items[].number] | sort'")).ok();
    assert_eq!(found(format!("sha:{first}")), "[17]");
    assert_eq!(found(format!("hash:{}+hash:{second}", &first[..7])), "[17,20]");
}

#[test]
fn rest_is_as_lenient_as_github() {
    let world = TestWorld::new();
    let api = |rest: &str| world.standin(&format!("gh api {REPO}/{rest}")).ok();
    assert_eq!(api("pulls?head=fix/free-shipping -q length"), api("pulls -q length"));
    assert_eq!(api("pulls?head=acme:fix/free-shipping -q .[].number"), "20");
    assert_eq!(api("issues/9 -X PATCH -F milestone=1 -q .milestone.number"), "1");
    assert_eq!(api("issues/9 -X PATCH -f milestone= -q '.milestone == null'"), "true");
    assert_eq!(api("actions/runs?exclude_pull_requests=1 -q '[.workflow_runs[].pull_requests[]]'"), "[]");
    assert_eq!(api("branches?protected=1 -q .[].name"), "main");
}

#[test]
fn each_way_to_comment_off_the_diff_has_its_own_answer() {
    let world = TestWorld::new();
    let id = world.standin("gh pr view 20 --json id -q .id").ok();
    let before = world.db();
    let input = format!(r#"{{pullRequestId: "{id}", path: "src/shipping.py", line: 1, body: "Hm"}}"#);
    let mutation = format!("mutation {{ addPullRequestReviewThread(input: {input}) {{ thread {{ id }} }} }}");
    let reply = world.standin(&format!("gh api graphql -f query='{mutation}'")).ok();
    assert_eq!(reply, r#"{"data":{"addPullRequestReviewThread":{"thread":null}}}"#);
    assert_eq!(world.db(), before);

    let review = r#"{"event": "COMMENT", "comments": [{"path": "src/shipping.py", "line": 1, "body": "Hm"}]}"#;
    let refusal = world.sh(&format!("echo '{review}' | gh api {REPO}/pulls/20/reviews --input -")).stdout;
    let words = "Pull request review thread line must be part of the diff and Pull request review thread diff hunk can't be blank";
    assert!(refusal.contains(words), "{refusal}");
}

#[test]
fn a_pull_request_shows_its_trial_merge_and_the_loss_of_its_base() {
    let world = TestWorld::new();
    let query = r#"{ repository(owner: "acme", name: "webshop") { pullRequest(number: 20) {
        baseRefOid headRefOid potentialMergeCommit { parents(first: 5) { nodes { oid } } } } } }"#;
    let jq = ".data.repository.pullRequest | [.baseRefOid, .headRefOid] == [.potentialMergeCommit.parents.nodes[].oid]";
    assert_eq!(world.standin(&format!("gh api graphql -f query='{query}' -q '{jq}'")).ok(), "true");

    world.sh("git push -q origin main:next; gh pr create -B next -H fix/free-shipping -t T -b ''; git push -q origin :next").ok();
    let events = world.standin(&format!("gh api {REPO}/issues/36/events -q '.[-2:][].event'")).ok();
    assert_eq!(events, "base_ref_deleted\nclosed");
}

#[test]
fn limits_are_told_in_githubs_words() {
    let world = TestWorld::new();
    let too_many = world.standin("gh pr list -L 50 --json commits").err();
    assert!(
        too_many.contains("traverses to the authors connection, it is requesting up to 505,050 possible"),
        "{too_many}"
    );
    fs::write(world.scratch("long"), "x".repeat(65_537)).unwrap();
    let long = world.scratch("long").display().to_string();
    let post = |path: &str| world.standin(&format!("gh api {REPO}/{path} -F body=@{long}")).stdout;
    assert!(post("issues -f title=T").contains(r#""field":"body","message":"body is too long (maximum is 65536"#));
    assert!(post("issues/9/comments").contains(r#""code":"unprocessable","field":"data","message":"Body is too long"#));
    assert!(world.standin(&format!("gh issue create -t T -F {long}")).err().contains("Body is too long"));
}

#[test]
fn copilot_is_a_gap() {
    let world = TestWorld::new();
    for line in [
        "issue edit 9 --add-assignee @copilot",
        "pr edit 20 --add-reviewer @copilot",
        "search prs --author @copilot",
        "api repos/acme/webshop/issues/9/assignees -f assignees[]=copilot-swe-agent[bot]",
        "api repos/acme/webshop/pulls/20/requested_reviewers -f reviewers[]=Copilot",
    ] {
        let error = world.standin(&format!("gh {line}")).err();
        assert!(error.contains("standin: not implemented: Copilot"), "{line}: {error}");
    }
}

#[test]
fn an_upload_past_the_limit_is_refused_unread() {
    let world = TestWorld::new();
    world.standin("gh release create v9 --notes Nine").ok();
    let big = world.scratch("big.mp4");
    fs::File::create(&big).unwrap().set_len((256 << 20) + 1).unwrap();
    let before = world.db();
    for (line, words) in [
        ("release upload v9 FILE", "larger than 256 MiB"),
        ("release create v10 --notes Ten FILE", "larger than 256 MiB"),
        ("api markdown/raw --input FILE", "larger than 256 MiB"),
        ("api markdown/raw --input - <FILE", "larger than 256 MiB"),
        ("api markdown -F text=@FILE", "larger than 256 MiB"),
        ("issue comment 9 -b Look --attach FILE", "at most 100.0 MB"),
    ] {
        // With too little memory to hold the file.
        let error = world.sh(&format!("ulimit -d 200000; gh {}", line.replace("FILE", big.to_str().unwrap()))).err();
        assert!(error.contains(words), "{line}: {error}");
    }
    assert_eq!(world.db(), before);
}
