//! Each role and each permission against each kind of change, by REST and by GraphQL.

use std::fs;

use forge::apps::Narrowing;
use forge::world::World;
use forge::{ChangeKind, Forge, Identity, Permission, Permits, Role};
use serde_json::{Value, json};

use crate::support::TestWorld;

/// A kind of change, the lowest role that GitHub allows it, and requests that make it to records of
/// someone else's. `~` is the repository's path, `<name>` one of [`IDS`], and a line without a method a mutation.
#[rustfmt::skip]
const TABLE: &[(&str, Role, &[&str])] = &[
    ("issue.create", Role::Read, &[r#"POST ~/issues {"title": "T"}"#, r#"createIssue(input: {repositoryId: <id>, title: "T"})"#]),
    ("issue.edit", Role::Write, &[r#"PATCH ~/issues/1 {"title": "T"}"#, r#"updateIssue(input: {id: <open/id>, title: "T"})"#]),
    ("issue.close", Role::Triage, &[r#"PATCH ~/issues/1 {"state": "closed"}"#, "closeIssue(input: {issueId: <open/id>})"]),
    ("issue.reopen", Role::Triage, &[r#"PATCH ~/issues/3 {"state": "open"}"#, "reopenIssue(input: {issueId: <closed/id>})"]),
    ("issue.label", Role::Triage, &["DELETE ~/issues/1/labels/bug", r#"PATCH ~/issues/1 {"labels": []}"#, "clearLabelsFromLabelable(input: {labelableId: <open/id>})"]),
    ("issue.assign", Role::Triage, &[r#"POST ~/issues/1/assignees {"assignees": ["sam"]}"#, "updateIssue(input: {id: <open/id>, assigneeIds: []})"]),
    ("issue.milestone", Role::Triage, &[r#"PATCH ~/issues/7 {"milestone": 1}"#, "updateIssue(input: {id: <open/id>, milestoneId: null})"]),
    ("issue.type", Role::Triage, &[r#"PATCH ~/issues/1 {"type": "Bug"}"#]),
    ("issue.link", Role::Triage, &[r#"POST ~/issues/1/sub_issues {"sub_issue_id": <closed/databaseId>}"#, "addBlockedBy(input: {issueId: <open/id>, blockingIssueId: <closed/id>})"]),
    ("issue.lock", Role::Write, &["PUT ~/issues/1/lock", "lockLockable(input: {lockableId: <open/id>})"]),
    ("issue.pin", Role::Write, &["pinIssue(input: {issueId: <open/id>})"]),
    ("issue.transfer", Role::Write, &["transferIssue(input: {issueId: <open/id>, repositoryId: <other>})"]),
    ("issue.delete", Role::Admin, &["deleteIssue(input: {issueId: <open/id>})"]),
    ("comment.create", Role::Read, &[r#"POST ~/issues/1/comments {"body": "B"}"#, r#"addComment(input: {subjectId: <pull/id>, body: "B"})"#]),
    ("comment.edit", Role::Write, &[r#"PATCH ~/issues/comments/<open/comments/nodes/0/databaseId> {"body": "B"}"#, r#"updateIssueComment(input: {id: <open/comments/nodes/0/id>, body: "B"})"#]),
    ("comment.delete", Role::Write, &["DELETE ~/issues/comments/<open/comments/nodes/0/databaseId>", "deleteIssueComment(input: {id: <open/comments/nodes/0/id>})"]),
    ("comment.hide", Role::Triage, &["minimizeComment(input: {subjectId: <open/comments/nodes/0/id>, classifier: SPAM})"]),
    ("reaction", Role::Read, &[r#"POST ~/issues/1/reactions {"content": "eyes"}"#, "addReaction(input: {subjectId: <open/id>, content: EYES})"]),
    ("attachment", Role::Write, &["POST /user-attachments/assets?name=a.png&content_type=image/png&repository_id=<databaseId> picture"]),
    ("label", Role::Write, &["DELETE ~/labels/bug", r#"createLabel(input: {repositoryId: <id>, name: "n", color: "ffffff"})"#]),
    ("milestone", Role::Write, &[r#"POST ~/milestones {"title": "T"}"#]),
    ("pull.create", Role::Read, &[r#"POST ~/pulls {"title": "T", "head": "feature/wishlist", "base": "main"}"#, r#"createPullRequest(input: {repositoryId: <id>, title: "T", headRefName: "feature/wishlist", baseRefName: "main"})"#]),
    ("pull.edit", Role::Write, &[r#"PATCH ~/pulls/19 {"title": "T"}"#, "convertPullRequestToDraft(input: {pullRequestId: <pull/id>})"]),
    ("pull.close", Role::Triage, &[r#"PATCH ~/pulls/19 {"state": "closed"}"#, r#"PATCH ~/issues/19 {"state": "closed"}"#, "closePullRequest(input: {pullRequestId: <pull/id>})"]),
    ("pull.reopen", Role::Triage, &[r#"PATCH ~/pulls/18 {"state": "open"}"#, "reopenPullRequest(input: {pullRequestId: <closedPull/id>})"]),
    ("pull.request_review", Role::Triage, &[r#"POST ~/pulls/19/requested_reviewers {"reviewers": ["liwei"]}"#, r#"requestReviewsByLogin(input: {pullRequestId: <pull/id>, userLogins: ["liwei"]})"#]),
    ("pull.merge", Role::Write, &["PUT ~/pulls/19/merge", "mergePullRequest(input: {pullRequestId: <pull/id>})"]),
    ("review.create", Role::Read, &[r#"POST ~/pulls/19/reviews {"event": "APPROVE"}"#, "addPullRequestReview(input: {pullRequestId: <pull/id>, event: APPROVE})"]),
    ("review.dismiss", Role::Write, &[r#"PUT ~/pulls/19/reviews/<pull/reviews/nodes/0/databaseId>/dismissals {"message": "M"}"#, r#"dismissPullRequestReview(input: {pullRequestReviewId: <pull/reviews/nodes/0/id>, message: "M"})"#]),
    ("review.resolve", Role::Write, &["resolveReviewThread(input: {threadId: <discussed/reviewThreads/nodes/0/id>})"]),
    ("push", Role::Write, &[r#"PUT ~/contents/n {"message": "M", "content": "", "branch": "release-2.3"}"#, "DELETE ~/git/refs/heads/feature/wishlist", "deleteRef(input: {refId: <ref/id>})"]),
    ("status", Role::Write, &[r#"POST ~/statuses/<ref/target/oid> {"state": "success"}"#]),
    ("check", Role::Write, &["POST ~/check-suites/7/rerequest"]),
    ("run", Role::Write, &["POST ~/actions/runs/1004/rerun", "DELETE ~/actions/runs/1001", r#"POST ~/actions/workflows/ci.yml/dispatches {"ref": "main"}"#]),
    ("workflow", Role::Write, &["PUT ~/actions/workflows/ci.yml/disable"]),
    ("release", Role::Write, &[r#"POST ~/releases {"tag_name": "v9", "draft": true}"#]),
    ("secret", Role::Write, &["DELETE ~/actions/secrets/KEY"]),
    ("variable", Role::Write, &[r#"POST ~/actions/variables {"name": "N", "value": "V"}"#]),
    ("environment", Role::Admin, &["PUT ~/environments/live"]),
    ("deployment", Role::Write, &[r#"POST ~/deployments {"ref": "main", "required_contexts": []}"#]),
    ("alert", Role::Write, &[r#"PATCH ~/code-scanning/alerts/1 {"state": "dismissed", "dismissed_reason": "used in tests"}"#]),
    ("ruleset", Role::Admin, &[r#"POST ~/rulesets {"name": "N", "enforcement": "disabled"}"#]),
    ("webhook", Role::Admin, &[r#"POST ~/hooks {"active": false, "config": {"url": "http://127.0.0.1:1/"}}"#]),
    ("repo.create", Role::Read, &[r#"POST /user/repos {"name": "n"}"#, r#"createRepository(input: {name: "n", visibility: PUBLIC})"#]),
    ("repo.fork", Role::Read, &["POST ~/forks"]),
    ("repo.star", Role::Read, &["PUT /user/starred/acme/webshop", "addStar(input: {starrableId: <id>})"]),
    ("repo.edit", Role::Maintain, &[r#"PATCH ~ {"description": "D"}"#, r#"updateTopics(input: {repositoryId: <id>, topicNames: ["t"]})"#]),
    ("repo.administer", Role::Admin, &[r#"PUT ~/collaborators/guest {"permission": "admin"}"#, r#"PATCH ~ {"private": true}"#, "DELETE ~/branches/main/protection", r#"updateRepository(input: {repositoryId: <id>, name: "n"})"#]),
    ("repo.archive", Role::Admin, &[r#"PATCH ~ {"archived": true}"#, "archiveRepository(input: {repositoryId: <id>})"]),
    ("repo.delete", Role::Admin, &["DELETE ~"]),
    ("discussion.create", Role::Read, &[r#"createDiscussion(input: {repositoryId: <id>, categoryId: <ideas/id>, title: "T", body: "B"})"#]),
    ("discussion.edit", Role::Write, &[r#"updateDiscussion(input: {discussionId: <question/id>, title: "T"})"#]),
    ("discussion.move", Role::Triage, &["updateDiscussion(input: {discussionId: <question/id>, categoryId: <ideas/id>})"]),
    ("discussion.close", Role::Triage, &["closeDiscussion(input: {discussionId: <question/id>})"]),
    ("discussion.answer", Role::Triage, &["markDiscussionCommentAsAnswer(input: {id: <question/comments/nodes/0/id>})"]),
    ("discussion.label", Role::Triage, &["clearLabelsFromLabelable(input: {labelableId: <question/id>})"]),
    ("discussion.lock", Role::Triage, &["lockLockable(input: {lockableId: <question/id>})"]),
    ("discussion.delete", Role::Triage, &["deleteDiscussion(input: {id: <question/id>})"]),
    ("project", Role::Write, &[r#"POST /orgs/acme/projectsV2/1/fields {"name": "N", "data_type": "text"}"#, "updateProjectV2(input: {projectId: <owner/projectV2/id>, closed: true})"]),
    ("project.item", Role::Write, &[r#"POST /orgs/acme/projectsV2/1/drafts {"title": "T"}"#, "addProjectV2ItemById(input: {projectId: <owner/projectV2/id>, contentId: <open/id>})"]),
    ("project.delete", Role::Admin, &["deleteProjectV2(input: {projectId: <owner/projectV2/id>})"]),
    ("account", Role::Read, &[r#"PATCH /user {"bio": "B"}"#]),
    ("gist", Role::Read, &[r#"POST /gists {"files": {"a.txt": {"content": "A"}}}"#]),
    ("key", Role::Read, &[r#"POST /user/keys {"key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl"}"#]),
];

const IDS: &str = r#"{
  other: repository(owner: "acme", name: "other") { id }
  repository(owner: "acme", name: "webshop") {
    id databaseId
    ref(qualifiedName: "feature/wishlist") { id target { oid } }
    open: issue(number: 1) { id comments(first: 1) { nodes { id databaseId } } }
    closed: issue(number: 3) { id databaseId }
    pull: pullRequest(number: 19) { id reviews(first: 1) { nodes { id databaseId } } }
    closedPull: pullRequest(number: 18) { id }
    question: discussion(number: 36) { id comments(first: 1) { nodes { id } } }
    ideas: discussionCategory(slug: "ideas") { id }
    owner { ... on Organization { projectV2(number: 1) { id } } }
    discussed: pullRequest(number: 20) { reviewThreads(first: 1) { nodes { id } } }
  }
}"#;

/// A world with a user for each role, named after it.
struct Bench {
    world: TestWorld,
    forge: Forge,
    start: Vec<u8>,
    ids: Value,
}

impl Bench {
    fn new() -> Self {
        let world = TestWorld::new();
        let mut db = world.db();
        for role in Role::ALL {
            db["users"].as_array_mut().unwrap().push(json!({"login": role.word()}));
            db["roles"][role.word()] = role.word().into();
        }
        db["repositories"] = json!([{"repo": "acme/other", "roles": db["roles"]}]);
        db["apps"] = json!([{"slug": "robot", "id": 5, "public_key": crate::apps::SOME_KEY, "installations": [{"account": "acme", "id": 6}]}]);
        db["check_suites"] = json!([{"id": 7, "app": "robot", "sha": db["refs"]["refs/heads/main"]}]);
        db["secrets"] = json!([{"name": "KEY"}]);
        db["code_scanning_alerts"] = json!([{"rule": "py/sql-injection", "path": "a.py", "line": 3, "message": "M"}]);
        db["projects"] = json!([{"title": "Roadmap", "roles": db["roles"]}]);
        db["discussions"] =
            json!([{"number": 36, "title": "How", "category": "q-a", "labels": ["bug"], "comments": [{"body": "So"}]}]);
        db["pulls"][2]["reviews"] = json!([{"author": "liwei", "state": "approved"}]);
        let (forge, start) = (Forge::new(World::at(world.dir()).unwrap(), api::payload), db.to_string().into_bytes());
        let mut bench = Self { world, forge, start, ids: Value::Null };
        let (_, reply) = bench.attempt("maria", Permits::All, &format!("POST /graphql {}", json!({"query": IDS})));
        let found: Value = serde_json::from_str(&reply).unwrap();
        bench.ids = found["data"]["repository"].clone();
        assert!(bench.ids.is_object(), "{reply}");
        bench.ids["other"] = found["data"]["other"]["id"].clone();
        bench
    }

    /// From the starting state: the kinds of change that the request made, and the reply.
    fn attempt(&self, user: &str, permits: Permits, line: &str) -> (Vec<String>, String) {
        fs::write(self.world.db_path(), &self.start).unwrap();
        self.send(Identity::User(user.into()), permits, line)
    }

    /// The same with the token of an App that has only these `permissions`.
    fn attempt_as_app(
        &self,
        permissions: impl Iterator<Item = (&'static str, &'static str)>,
        line: &str,
    ) -> (Vec<String>, String) {
        let mut db: Value = serde_json::from_slice(&self.start).unwrap();
        db["apps"][0]["permissions"] = permissions.collect();
        fs::write(self.world.db_path(), db.to_string()).unwrap();
        let issued = self.forge.issue_installation_token(5, 6, &Narrowing::default()).unwrap();
        self.send(self.forge.identify(&issued.token).unwrap(), Permits::All, line)
    }

    fn send(&self, identity: Identity, permits: Permits, line: &str) -> (Vec<String>, String) {
        let before = fs::read(self.world.db_path()).unwrap();
        let session = self.forge.session(identity, permits);
        let reply = api::handle(&session, self.request(line)).into_body();
        let kinds: Vec<_> = session.changes().into_iter().map(|change| change.kind).collect();
        assert_eq!(fs::read(self.world.db_path()).unwrap() == before, kinds.is_empty(), "{line}");
        (kinds, String::from_utf8(reply).unwrap())
    }

    fn request(&self, line: &str) -> protocol::Request {
        let is_mutation = line.starts_with(char::is_lowercase);
        let fill = |part: &str| match part
            .split_once('>')
            .map(|(name, rest)| (self.ids.pointer(&format!("/{name}")).unwrap(), rest))
        {
            Some((Value::String(text), rest)) if !is_mutation => format!("{text}{rest}"),
            Some((id, rest)) => format!("{id}{rest}"),
            None => part.to_owned(),
        };
        let mut line: String = line.replace('~', "/repos/acme/webshop").split('<').map(fill).collect();
        if is_mutation {
            line =
                format!("POST /graphql {}", json!({"query": format!("mutation {{ {line} {{ clientMutationId }} }}")}));
        }
        let mut words = line.splitn(3, ' ');
        let request = http::Request::builder().method(words.next().unwrap());
        request
            .uri(format!("https://api.github.com{}", words.next().unwrap()))
            .body(words.next().unwrap_or("{}").into())
            .unwrap()
    }
}

fn requests() -> impl Iterator<Item = (&'static str, Role, &'static str)> {
    TABLE.iter().flat_map(|&(kind, lowest, lines)| lines.iter().map(move |&line| (kind, lowest, line)))
}

#[test]
fn the_table_has_every_kind_of_change() {
    let kinds: Vec<_> = ChangeKind::ALL.iter().map(|kind| kind.name()).collect();
    assert_eq!(TABLE.iter().map(|row| row.0).collect::<Vec<_>>(), kinds);
}

#[test]
fn each_role_makes_the_changes_that_github_allows_it_and_no_others() {
    let (bench, mut wrong) = (Bench::new(), Vec::new());
    for (kind, lowest, line) in requests() {
        for &role in Role::ALL {
            let (made, reply) = bench.attempt(role.word(), Permits::All, line);
            let is_right = if role >= lowest { made.iter().any(|made| made == kind) } else { made.is_empty() };
            if !is_right {
                wrong.push(format!("{}: {line} made {made:?}: {reply:.200}", role.word()));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_policy_stops_exactly_the_kinds_that_it_leaves_out_even_for_an_admin() {
    let (bench, mut wrong) = (Bench::new(), Vec::new());
    for (kind, _, line) in requests() {
        let (this, others) = ChangeKind::ALL.iter().partition(|other| other.name() == kind);
        for (permits, is_allowed) in
            [(Permits::Only(this), true), (Permits::Only(others), false), (Permits::READ_ONLY, false)]
        {
            let (made, reply) = bench.attempt("admin", permits, line);
            if made.is_empty() == is_allowed || !(is_allowed || reply.contains("standin: ")) {
                wrong.push(format!("allowed: {is_allowed}: {line} made {made:?}: {reply:.200}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The permissions, of which GitHub asks an App for any one, for the `line` of the table that makes a `kind`.
fn permissions_for(kind: &str, line: &str) -> &'static [&'static str] {
    match kind.split('.').next().unwrap() {
        _ if line.contains("/user") || line.contains("createRepository") => &[],
        _ if ["attachment", "repo.star", "repo.fork"].contains(&kind) => &[],
        _ if kind == "issue.delete" => &["administration"],
        _ if kind == "pull.merge" => &["contents"],
        _ if line.contains("<pull/id>") => &["pull_requests"],
        "issue" | "comment" | "reaction" => &["issues"],
        "label" | "milestone" => &["issues", "pull_requests"],
        "pull" | "review" => &["pull_requests"],
        "push" | "release" => &["contents"],
        "status" => &["statuses"],
        "check" => &["checks"],
        "run" | "workflow" => &["actions"],
        "secret" => &["secrets"],
        "variable" => &["actions_variables"],
        "webhook" => &["repository_hooks"],
        "discussion" => &["discussions"],
        "project" => &["organization_projects"],
        "deployment" => &["deployments"],
        "alert" => &["security_events"],
        "gist" | "key" => &[],
        "environment" | "repo" | "ruleset" => &["administration"],
        _ => panic!("say which permission {kind} takes"),
    }
}

#[test]
fn an_app_makes_each_change_with_its_permission_and_not_with_all_the_others() {
    let (bench, mut wrong) = (Bench::new(), Vec::new());
    let of_accounts: [(_, &[_], _); 4] = [
        ("repo.create", &["administration"], r#"POST /orgs/acme/repos {"name": "n", "private": true}"#),
        ("repo.fork", &["administration"], r#"POST ~/forks {"organization": "acme", "name": "n"}"#),
        ("account", &["members"], "PUT /orgs/acme/memberships/guest"),
        ("account", &["organization_administration"], r#"PATCH /orgs/acme {"name": "N"}"#),
    ];
    let of_table = requests().map(|(kind, _, line)| (kind, permissions_for(kind, line), line));
    for (kind, sufficient, line) in of_table.chain(of_accounts) {
        for permission in sufficient {
            let level = if kind == "project.delete" { "admin" } else { "write" };
            let (made, reply) = bench.attempt_as_app([(*permission, level)].into_iter(), line);
            if !made.iter().any(|made| made == kind) || reply.contains(r#""documentation_url""#) {
                wrong.push(format!("with {permission}: {line} made {made:?}: {reply:.200}"));
            }
        }
        let level = |name| (name, if sufficient.contains(&name) { "read" } else { "write" });
        let (made, reply) = bench.attempt_as_app(Permission::ALL.iter().map(|each| level(each.word())), line);
        if !made.is_empty() || !(reply.contains(crate::bots::REFUSED) || kind == "attachment") {
            wrong.push(format!("without {sufficient:?}: {line} made {made:?}: {reply:.200}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_guest_can_comment_and_close_their_own_issue_but_no_other() {
    let world = TestWorld::new();
    world.standin("--as guest gh issue comment 9 --body 'Me too'").ok();
    assert!(world.standin("--as guest gh issue close 9").err().contains("permission"));
    world.standin("--as guest gh issue create --title Mine --body ''").ok();
    world.standin("--as guest gh issue close 36").ok();
}
