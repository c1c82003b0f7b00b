//! The fields that `Issue` and `PullRequest` share.

use super::account::matching;
use super::comment::{IssueComment, Written};
use super::label;
use super::milestone::RepoMilestone;
use super::{project, timeline};
use crate::graphql::prelude::*;
use forge::comments::is_open_to_viewer;
use forge::records::Issue;
use forge::{ChangeKind, issues, markdown};

pub fn field<'a>(issue: &'a Issue, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let repo = f.view.repo_by_id(issue.repo)?;
    let may = |kind| view.may(repo, kind, Some(&issue.author));
    let (edit, close) = match issue.is_pull() {
        true => (ChangeKind::PullEdit, ChangeKind::PullClose),
        false => (ChangeKind::IssueEdit, ChangeKind::IssueClose),
    };
    Ok(match f.name {
        "number" => issue.number.into(),
        "title" => (&issue.title).into(),
        "titleHTML" => markdown::escape(&issue.title).into(),
        "url" | "resourcePath" => f.link(issue.web_path(repo)),
        "bodyUrl" | "bodyResourcePath" => f.link(format_args!("{}#issue-{}", issue.web_path(repo), issue.id)),
        "state" => Value::upper(issue.state.word()),
        "closed" => (!issue.is_open()).into(),
        "closedAt" => issue.closed_at.into(),
        "updatedAt" => issue.updated_at.into(),
        "locked" => issue.locked.into(),
        "activeLockReason" => issue.lock_reason.map(|reason| Value::upper(reason.word())).into(),
        "labels" => label::few(repo, issue.labels.iter().filter_map(|name| repo.label(name)).collect(), f)?,
        "milestone" => {
            let milestone = issue.milestone.as_ref().and_then(|title| repo.milestone(title));
            milestone.map(|milestone| RepoMilestone { repo, milestone }).into()
        }
        "assignees" | "assignedActors" => f.connection(&issue.assignees, |login| view.user(login))?,
        "suggestedActors" => f.connection(matching(f, issues::assignable_users(view, repo)), |user| user)?,
        "participants" => f.connection(issues::participants(issue), |login| view.user(login))?,
        "comments" => {
            let descending = f.order().map(|(_, is_descending)| is_descending);
            let comments = view.arranged("comments in order", (issue.key(), descending), &issue.comments, |comments| {
                if descending.is_some() {
                    comments.sort_by_key(|comment| comment.updated_at());
                }
                if descending == Some(true) {
                    comments.reverse();
                }
            });
            f.connection(comments, |comment| IssueComment { issue, comment })?
        }
        "timelineItems" => timeline::connection(issue, f)?,
        "viewerCanUpdate" => may(edit).into(),
        "viewerCanClose" => (issue.is_open() && may(close)).into(),
        "viewerCanReopen" => issues::may_reopen(view, issue)?.into(),
        "viewerCanLabel" | "viewerCanAssign" | "viewerCanSetMilestone" | "viewerCanUpdateMetadata" => {
            may(ChangeKind::IssueLabel).into()
        }
        // GitHub has closed classic projects.
        "projectCards" => f.empty_connection()?,
        "projectItems" => project::item::of_issue(issue, f)?,
        "projectV2" | "projectsV2" => project::among(f, view.project_items_of(issue.key()).map(|item| item.project))?,
        _ => Written {
            is_open: is_open_to_viewer(view, issue),
            id: issue.node_id(),
            author: &issue.author,
            body: &issue.body,
            created_at: issue.created_at,
            edited_at: issue.edited_at,
            hidden: None,
        }
        .field(f)?,
    })
}
