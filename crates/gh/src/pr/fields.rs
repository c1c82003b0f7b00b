//! The `--json` fields of pull requests: what each selects, and how gh prints it.

use serde_json::{Value, json};

use crate::conversation::fields::{self as shared, PAGE_INFO, REACTIONS, export_author, export_reactions};
use crate::{Context, Json, Result};

pub const JSON_FIELDS: &[&str] = &[
    "additions",
    "assignees",
    "author",
    "autoMergeRequest",
    "baseRefName",
    "baseRefOid",
    "body",
    "changedFiles",
    "closed",
    "closedAt",
    "closingIssuesReferences",
    "comments",
    "commits",
    "createdAt",
    "deletions",
    "files",
    "fullDatabaseId",
    "headRefName",
    "headRefOid",
    "headRepository",
    "headRepositoryOwner",
    "id",
    "isCrossRepository",
    "isDraft",
    "labels",
    "latestReviews",
    "maintainerCanModify",
    "mergeCommit",
    "mergeStateStatus",
    "mergeable",
    "mergedAt",
    "mergedBy",
    "milestone",
    "number",
    "potentialMergeCommit",
    "projectCards",
    "projectItems",
    "reactionGroups",
    "reviewDecision",
    "reviewRequests",
    "reviews",
    "state",
    "statusCheckRollup",
    "title",
    "updatedAt",
    "url",
];

const ACTOR: &str = "{login,...on User{id,name}}";
const REVIEW: &str = "author{login},authorAssociation,submittedAt,body,state";
const CHECK_RUN: &str =
    "name,status,conclusion,startedAt,completedAt,detailsUrl,checkSuite{workflowRun{event,workflow{name}}}";
const STATUS_CONTEXT: &str = "context,state,targetUrl,createdAt,description";
/// Where a pull request keeps its checks.
const CONTEXTS: &str = "/statusCheckRollup/nodes/0/commit/statusCheckRollup/contexts";

/// Besides the `--json` fields, there are some for gh's own use.
pub fn selection(field: &str) -> String {
    match field {
        "autoMergeRequest" => {
            format!("{field}{{authorEmail,commitBody,commitHeadline,mergeMethod,enabledAt,enabledBy{ACTOR}}}")
        }
        "commits" => "commits(first:100){nodes{commit{authors(first:100){nodes{name,email,user{id,login}}},\
            messageHeadline,messageBody,oid,committedDate,authoredDate}}}"
            .to_owned(),
        "commitsCount" => "commits{totalCount}".to_owned(),
        "files" => "files(first:100){nodes{path,additions,deletions,changeType}}".to_owned(),
        "headRepository" => "headRepository{id,name,nameWithOwner}".to_owned(),
        "headRepositoryOwner" => "headRepositoryOwner{id,login,...on User{name}}".to_owned(),
        "latestReviews" => format!("latestReviews(first:100){{nodes{{{REVIEW}}}}}"),
        "mergeCommit" | "potentialMergeCommit" => format!("{field}{{oid}}"),
        "mergedBy" => format!("mergedBy{ACTOR}"),
        "requiresStrictStatusChecks" => "baseRef{branchProtectionRule{requiresStrictStatusChecks}}".to_owned(),
        "reviewRequests" => "reviewRequests(first:100){nodes{requestedReviewer{__typename,...on User{login,name},\
            ...on Bot{login},...on Team{organization{login},name,slug}}}}"
            .to_owned(),
        "reviews" => reviews("first:100"),
        "statusCheckRollup" => checks("first:100", ""),
        _ => shared::selection(field),
    }
}

pub fn selections(fields: &[&str]) -> String {
    shared::selections(fields, selection)
}

fn reviews(arguments: &str) -> String {
    format!("reviews({arguments}){{nodes{{id,{REVIEW},commit{{oid}},{REACTIONS}}},{PAGE_INFO},totalCount}}")
}

fn checks(arguments: &str, extra: &str) -> String {
    format!(
        "statusCheckRollup:commits(last:1){{nodes{{commit{{statusCheckRollup{{contexts({arguments}){{nodes{{__typename,\
         ...on StatusContext{{{STATUS_CONTEXT},{extra}}},...on CheckRun{{{CHECK_RUN},{extra}}}}},{PAGE_INFO}}}}}}}}}}}"
    )
}

/// The checks that `statusCheckRollup` selected.
pub fn checks_of(pull: &Value) -> &[Value] {
    pull.pointer(CONTEXTS).map_or(&[], Json::nodes)
}

/// All checks of the pull request with this id, each with `isRequired`.
pub fn fetch_checks(gh: &Context, id: &Value) -> Result<Vec<Value>> {
    let selection = checks("first:$limit,after:$endCursor", "isRequired(pullRequestId:$id)");
    let document =
        format!("query($id:ID!,$limit:Int,$endCursor:String){{node(id:$id){{...on PullRequest{{{selection}}}}}}}");
    Ok(gh.api().graphql_all(&document, json!({"id": id}), &format!("/node{CONTEXTS}"), usize::MAX)?.nodes)
}

/// Completes the connections that gh reads past their first page. `pull` needs its `id`.
pub fn fetch_remaining_pages(gh: &Context, pull: &mut Value) -> Result {
    shared::fetch_remaining_pages(gh, "PullRequest", pull)?;
    shared::fetch_remaining(gh, "PullRequest", pull, "reviews", &reviews("first:$limit,after:$endCursor"))?;
    let id = pull.at("id").clone();
    if let Some(contexts) =
        pull.pointer_mut(CONTEXTS).filter(|contexts| contexts.at("pageInfo").at("hasNextPage").flag())
    {
        contexts["nodes"] = fetch_checks(gh, &id)?.into();
    }
    Ok(())
}

/// A field of `pull` as `--json` prints it.
pub fn export(pull: &Value, field: &str) -> Value {
    // `pr view` does not ask for classic projects.
    let value = if field == "projectCards" { pull.optional(field) } else { pull.at(field) };
    let each = |export: fn(&Value) -> Value| value.nodes().iter().map(export).collect::<Value>();
    match field {
        "autoMergeRequest" | "mergedBy" | "projectCards" if value.is_null() => Value::Null,
        "autoMergeRequest" => {
            let mut request = value.clone();
            request["enabledBy"] = export_author(value.at("enabledBy"));
            request
        }
        "commits" => each(|node| export_commit(node.at("commit"))),
        "files" => each(Value::clone),
        "headRepositoryOwner" => export_owner(value),
        "latestReviews" | "reviews" => each(export_review),
        "mergedBy" => export_author(value),
        "reviewRequests" => {
            value.nodes().iter().filter_map(|node| export_reviewer(node.at("requestedReviewer"))).collect()
        }
        "statusCheckRollup" if value.nodes().is_empty() => Value::Null,
        "statusCheckRollup" => checks_of(pull).iter().map(export_check).collect(),
        "reviewDecision" | "fullDatabaseId" => value.text().into(),
        _ => shared::export(pull, field),
    }
}

fn export_owner(owner: &Value) -> Value {
    let present = ["id", "name"].into_iter().filter(|key| !owner.at(key).text().is_empty());
    present.chain(["login"]).map(|key| (key, owner.at(key).text())).collect()
}

fn export_commit(commit: &Value) -> Value {
    let author = |author: &Value| {
        let user = author.at("user");
        json!({"email": author.at("email").text(), "id": user.at("id").text(), "login": user.at("login").text(), "name": author.at("name").text()})
    };
    let mut exported =
        commit.pick(&["authoredDate", "authors", "committedDate", "messageBody", "messageHeadline", "oid"]);
    exported["authors"] = commit.at("authors").nodes().iter().map(author).collect();
    exported
}

/// Fewer fields are selected for `latestReviews` than for `reviews`, and gh prints the others as empty.
fn export_review(review: &Value) -> Value {
    json!({
        "id": review.optional("id").text(),
        "author": {"login": review.at("author").at("login").text()},
        "authorAssociation": review.at("authorAssociation"),
        "body": review.at("body"),
        "submittedAt": review.at("submittedAt"),
        "includesCreatedEdit": false,
        "reactionGroups": export_reactions(review.optional("reactionGroups")),
        "state": review.at("state"),
        "commit": {"oid": review.optional("commit").at("oid").text()},
    })
}

/// A user's login, or a team's `org/slug`.
pub fn reviewer_name(reviewer: &Value) -> String {
    match reviewer.at("__typename").text() {
        "Team" => format!("{}/{}", reviewer.at("organization").at("login").text(), reviewer.at("slug").text()),
        _ => reviewer.at("login").text().to_owned(),
    }
}

fn export_reviewer(reviewer: &Value) -> Option<Value> {
    match reviewer.at("__typename").text() {
        "User" => Some(reviewer.pick(&["__typename", "login"])),
        "Team" => Some(json!({"__typename": "Team", "name": reviewer.at("name"), "slug": reviewer_name(reviewer)})),
        _ => None,
    }
}

fn export_check(check: &Value) -> Value {
    match check.at("__typename").text() {
        "CheckRun" => json!({
            "__typename": "CheckRun",
            "completedAt": check.at("completedAt").or_zero_time(),
            "conclusion": check.at("conclusion").text(),
            "detailsUrl": check.at("detailsUrl").text(),
            "name": check.at("name"),
            "startedAt": check.at("startedAt").or_zero_time(),
            "status": check.at("status"),
            "workflowName": check.at("checkSuite").at("workflowRun").at("workflow").at("name").text(),
        }),
        kind => json!({
            "__typename": kind,
            "context": check.at("context"),
            "startedAt": check.at("createdAt"),
            "state": check.at("state"),
            "targetUrl": check.at("targetUrl").text(),
        }),
    }
}
