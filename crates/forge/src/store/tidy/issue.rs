//! Tidies an issue or a pull request.

use serde_json::{Value, json};

use super::Declared;
use super::record::{Record, replace_by_name};

const DERIVED_IN_TEXT: &str =
    "author_association body_html body_text includes_created_edit performed_via_github_app reaction_groups pin";
const DERIVED: &str = "closed repository score sub_issues_summary issue_dependencies_summary issue_field_values pinned_comment \
    project_cards project_items closed_by_pull_requests_references comments_count is_pull_request full_database_id";
const DERIVED_IN_PULL: &str = "additions deletions changed_files files commits review_comments mergeable mergeable_state \
    merge_state_status rebaseable review_decision latest_reviews status_check_rollup potential_merge_commit head_ref_oid \
    head_repository head_repository_owner is_cross_repository closing_issues_references requested_teams stack";

pub fn is_pull(issue: &Value) -> bool {
    let address = issue["html_url"].as_str().or(issue["url"].as_str()).unwrap_or_default();
    issue["pull_request"].is_object()
        || issue["headRefName"].is_string()
        || issue["head"].is_object()
        || address.split('/').nth(5) == Some("pull")
}

/// Returns the issue's number if it is pinned.
pub fn tidy(issue: &mut Record, declared: &mut Declared) -> Option<Value> {
    let address = issue
        .get("html_url")
        .as_str()
        .or(issue.get("url").as_str())
        .and_then(|url| url.strip_prefix("https://github.com/"));
    declared.repo = declared.repo.take().or(address.map(|path| path.split('/').take(2).collect::<Vec<_>>().join("/")));
    if issue.has("node_id") {
        // Without an id it counts as new, and gets the timeline that its fields imply.
        issue.take("id");
    }
    written(issue, declared);
    issue.drop_derived(DERIVED);
    issue.drop_blank(&["state", "state_reason", "milestone", "created_at", "updated_at", "closed_at"]);
    issue.number("number");
    issue.alias("lock_reason", &["active_lock_reason"]);
    triage(issue, declared);
    for key in ["parent", "duplicate_of"] {
        issue.edit(key, link);
    }
    for key in ["sub_issues", "blocked_by", "blocking"] {
        issue.items(key, link);
    }
    if issue.get("comments").is_number() {
        issue.take("comments");
    }
    issue.each_named("comments", "body", |record| comment(record, declared));
    pull(issue, declared);
    issue.edit("closed_by", |user| declared.user(user));
    (issue.take("is_pinned") == true).then(|| issue.get("number").clone())
}

fn triage(issue: &mut Record, declared: &mut Declared) {
    let assignee = issue.take("assignee");
    issue.or_insert("assignees", if assignee.is_object() { json!([assignee]) } else { assignee });
    issue.items("assignees", |user| declared.user(user));
    issue.items("labels", |label| replace_by_name(label, "name", &mut declared.labels));
    issue.edit("milestone", |milestone| replace_by_name(milestone, "title", &mut declared.milestones));
    issue.alias("issue_type", &["type"]);
    issue.edit("issue_type", |issue_type| reduce(issue_type, "name"));
}

/// Replaces a record by its field `key`.
fn reduce(value: &mut Value, key: &str) {
    if let Some(field) = value.get_mut(key) {
        *value = field.take();
    }
}

fn link(other: &mut Value) {
    if other.get("title").is_some() || other.get("url").is_some() {
        reduce(other, "number");
    }
}

/// What all texts share. Reactions that are only counted say nothing of who gave them.
fn written(text: &mut Record, declared: &mut Declared) {
    text.author("author", declared);
    text.drop_derived(DERIVED_IN_TEXT);
    if text.get("reactions").is_object() {
        text.take("reactions");
    }
}

fn comment(comment: &mut Record, declared: &mut Declared) {
    written(comment, declared);
    let updated = comment.take("updated_at");
    if updated != *comment.get("created_at") {
        comment.or_insert("edited_at", updated);
    }
    comment.drop_blank(&["minimized_reason"]);
    comment.alias("hidden", &["minimized_reason"]);
    comment.edit("hidden", |reason| {
        *reason = reason.as_str().map_or(reason.clone(), |word| word.replace('_', "-").into())
    });
    comment.drop_derived("is_minimized minimized");
}

fn pull(pull: &mut Record, declared: &mut Declared) {
    pull.drop_derived(DERIVED_IN_PULL);
    pull.alias("head", &["head_ref_name"]);
    pull.alias("base", &["base_ref_name"]);
    pull.alias("draft", &["is_draft"]);
    pull.alias("requested_reviewers", &["review_requests"]);
    pull.items("requested_reviewers", |user| declared.user(user));
    pull.edit("head", |branch| reduce(branch, "ref"));
    pull.edit("base", |branch| reduce(branch, "ref"));
    pull.take("base_ref_oid");

    let summary = pull.take("pull_request");
    pull.or_insert("merged_at", summary["merged_at"].clone());
    if (pull.take("merged") == true) | pull.has("merged_at") {
        pull.set("state", "merged");
        pull.alias("merge_commit", &["merge_commit_sha"]);
    }
    // Before a merge, that is only a trial commit.
    pull.take("merge_commit_sha");
    pull.alias("closed_at", &["merged_at"]);
    pull.alias("closed_by", &["merged_by"]);
    pull.edit("merge_commit", |commit| reduce(commit, "oid"));
    pull.alias("auto_merge", &["auto_merge_request"]);
    pull.edit("auto_merge", |request| {
        Record::of(request).into_iter().for_each(|mut request| auto_merge(&mut request, declared))
    });
    pull.each("reviews", |review| {
        written(review, declared);
        review.alias("created_at", &["submitted_at"]);
        review.alias("commit", &["commit_id"]);
        review.edit("commit", |commit| reduce(commit, "oid"));
        review.drop_blank(&["commit"]);
    });
    pull.each("threads", |thread| thread.each_named("comments", "body", |record| comment(record, declared)));
}

fn auto_merge(request: &mut Record, declared: &mut Declared) {
    request.author("enabled_by", declared);
    request.alias("method", &["merge_method"]);
    request.alias("title", &["commit_title", "commit_headline"]);
    request.alias("message", &["commit_message", "commit_body"]);
    request.drop_derived("author_email");
}
