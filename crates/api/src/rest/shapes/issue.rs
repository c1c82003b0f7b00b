//! Issues, and their labels, milestones, comments and reactions.

use std::fmt::Display;

use super::user;
use crate::rest::prelude::*;
use forge::issues::Progress;
use forge::records::{Comment, Emoji, Issue, IssueType, Label, LockReason, Milestone, Reaction, Repo, StateReason};
use forge::{NodeId, NodeKind, markdown, milestones};

/// An issue, or a pull request as the routes under `issues/` show it.
pub fn issue(cx: &Context, issue: &Issue) -> impl Json {
    object! {
        let repo = cx.repo_by_id(issue.repo)?;
        let address = format!("{}/issues/{}", cx.api_url(repo), issue.number);
        let url = urls::Joined([&address, "", ""]);
        let html_url = format!("{}/{}", urls::WEB, issue.web_path(repo));
        let is_issue = !issue.is_pull();
        "url": url,
        "repository_url": cx.api_url(repo),
        "labels_url": url.with("/labels{/name}"),
        "comments_url": url.with("/comments"),
        "events_url": url.with("/events"),
        "html_url": &html_url,
        "id": issue.id,
        "node_id": issue.node_id(),
        "number": issue.number,
        "title": &issue.title,
        "user": user(cx, &issue.author),
        "labels": labels(cx, repo, issue),
        "state": if issue.is_open() { "open" } else { "closed" },
        "locked": issue.locked,
        "assignee": issue.assignees.first().map(|login| user(cx, login)),
        "assignees": list(&issue.assignees, |login| user(cx, login)),
        "milestone": milestone_of(cx, repo, issue),
        "comments": issue.comments.len(),
        "created_at": issue.created_at,
        "updated_at": issue.updated_at,
        "closed_at": issue.closed_at,
        "author_association": cx.association(repo, &issue.author),
        "type": cx.issue_types(repo).iter().find(|known| Some(&known.name) == issue.issue_type.as_ref()).map(issue_type),
        "active_lock_reason": issue.lock_reason.map(LockReason::word),
        "sub_issues_summary": only(is_issue.then(|| sub_issues_summary(cx, issue))),
        "issue_dependencies_summary": only(is_issue.then(|| dependencies_summary(cx, issue))),
        "parent_issue_url": only(issue.parent.and_then(|key| Some(format!("{}/issues/{}", cx.api_url(cx.repo_by_id(key.repo).ok()?), key.number)))),
        "draft": only(issue.is_pull().then_some(issue.draft)),
        "pull_request": only(issue.is_pull().then(|| pull_links(cx, repo, issue, &html_url))),
        "closed_by": issue.closed_by.as_ref().map(|login| user(cx, login)),
        "reactions": reaction_rollup(url, &issue.reactions),
        "timeline_url": url.with("/timeline"),
        "performed_via_github_app": NULL,
        "state_reason": issue.state_reason.map(StateReason::word),
    }
    .and(body_formats(cx, Some(issue.body.as_str()).filter(|body| !body.is_empty())))
}

fn pull_links(cx: &Context, repo: &Repo, pull: &Issue, html_url: &str) -> impl Json {
    object! {
        "url": text!("{}/pulls/{}", cx.api_url(repo), pull.number),
        "html_url": html_url,
        "diff_url": text!("{html_url}.diff"),
        "patch_url": text!("{html_url}.patch"),
        "merged_at": pull.merged_at(),
    }
}

fn sub_issues_summary(cx: &Context, issue: &Issue) -> impl Json {
    object! {
        let progress = Progress::of(cx, &issue.sub_issues)?;
        "total": progress.total,
        "completed": progress.closed,
        "percent_completed": progress.percent(),
    }
}

fn dependencies_summary(cx: &Context, issue: &Issue) -> impl Json {
    object! {
        let blockers = Progress::of(cx, &issue.blocked_by)?;
        let blocked = Progress::of(cx, &issue.blocking)?;
        "blocked_by": blockers.open(),
        "total_blocked_by": blockers.total,
        "blocking": blocked.open(),
        "total_blocking": blocked.total,
    }
}

/// `body`, `body_text` or `body_html`, or all three, as the media type asks.
pub fn body_formats(cx: &Context, body: Option<&str>) -> impl Json {
    object! {
        let [full, text, html] = ["full", "text", "html"].map(|kind| cx.wants(kind));
        "body": only((full || !(text || html)).then_some(body)),
        "body_text": only((full || text).then(|| markdown::plain_text(body.unwrap_or_default()))),
        "body_html": only((full || html).then(|| markdown::comment_html(body.unwrap_or_default()))),
    }
}

pub fn issue_type(issue_type: &IssueType) -> impl Json {
    object! {
        "id": issue_type.id,
        "node_id": issue_type.node_id(),
        "name": &issue_type.name,
        "description": &issue_type.description,
        "color": &issue_type.color,
        "is_enabled": true,
    }
}

pub fn labels(cx: &Context, repo: &Repo, issue: &Issue) -> impl Json {
    lazy(move |out| {
        list(issue.labels.iter().filter_map(|name| repo.label(name)), |found| label(cx, repo, found)).write(out)
    })
}

pub fn label(cx: &Context, repo: &Repo, label: &Label) -> impl Json {
    object! {
        "id": label.id,
        "node_id": label.node_id(repo),
        "url": text!("{}/labels/{}", cx.api_url(repo), urls::segment(&label.name)),
        "name": &label.name,
        "color": &label.color,
        "default": label.default,
        "archived_at": NULL,
        "archived_by": NULL,
        "description": &label.description,
    }
}

pub fn milestone_of(cx: &Context, repo: &Repo, issue: &Issue) -> impl Json {
    issue
        .milestone
        .as_ref()
        .and_then(|title| repo.milestone(title))
        .map(|found| repeated(found.id, milestone(cx, repo, found)))
}

pub fn milestone(cx: &Context, repo: &Repo, milestone: &Milestone) -> impl Json {
    object! {
        let url = cx.api_url(repo);
        let number = milestone.number;
        let progress = milestones::progress(repo, milestone);
        "url": text!("{url}/milestones/{number}"),
        "html_url": text!("{}/milestone/{number}", urls::html(repo)),
        "labels_url": text!("{url}/milestones/{number}/labels"),
        "id": milestone.id,
        "node_id": milestone.node_id(repo),
        "number": number,
        "title": &milestone.title,
        "description": &milestone.description,
        "creator": user(cx, &milestone.creator),
        "open_issues": progress.open(),
        "closed_issues": progress.closed,
        "state": milestone.state.word(),
        "created_at": milestone.created_at,
        "updated_at": milestone.updated_at,
        "due_on": milestone.due_on,
        "closed_at": milestone.closed_at,
    }
}

pub fn issue_comment(cx: &Context, issue: &Issue, comment: &Comment) -> impl Json {
    object! {
        let repo = cx.repo_by_id(issue.repo)?;
        let url = format!("{}/issues/comments/{}", cx.api_url(repo), comment.id);
        "url": &url,
        "html_url": text!("{}/{}#issuecomment-{}", urls::WEB, issue.web_path(repo), comment.id),
        "issue_url": text!("{}/issues/{}", cx.api_url(repo), issue.number),
        "id": comment.id,
        "node_id": NodeId::in_issue(NodeKind::IssueComment, issue.key(), comment.id),
        "user": user(cx, &comment.author),
        "created_at": comment.created_at,
        "updated_at": comment.updated_at(),
        "author_association": cx.association(repo, &comment.author),
        "reactions": reaction_rollup(&url, &comment.reactions),
        "performed_via_github_app": NULL,
    }
    .and(body_formats(cx, Some(&comment.body)))
}

/// The counts of the reactions to what is at `url`.
pub fn reaction_rollup(url: impl Display, reactions: &[Reaction]) -> impl Json {
    let count = |emoji: &Emoji| (emoji.word(), reactions.iter().filter(|reaction| reaction.content == *emoji).count());
    object! { "url": text!("{url}/reactions"), "total_count": reactions.len() }.and(map(Emoji::ALL.iter().map(count)))
}
