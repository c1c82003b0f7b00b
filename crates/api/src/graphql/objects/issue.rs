//! `Issue`. What it shares with `PullRequest` is in [`conversation`].

use super::git_ref::Ref;
use super::{conversation, issue_type};
use crate::graphql::prelude::*;
use forge::issues::{Progress, visible};
use forge::records::{Issue, IssueKey, LinkedBranch, StateReason};
use forge::{ChangeKind, NodeId, NodeKind, View};

impl Object for &Issue {
    fn type_name(&self) -> &'static str {
        if self.is_pull() { "PullRequest" } else { "Issue" }
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        if self.is_pull() { super::pull::field(self, f) } else { issue_field(self, f) }
    }
}

fn issue_field<'a>(issue: &'a Issue, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let repo = f.view.repo_by_id(issue.repo)?;
    Ok(match f.name {
        "stateReason" => {
            f.accept("enableDuplicate");
            issue.state_reason.map(StateReason::word).map(Value::upper).into()
        }
        "closedByPullRequestsReferences" => super::pull::list::closing(issue, f)?,
        "isPinned" => repo.pinned.contains(&issue.number).into(),
        "issueType" => issue.issue_type.as_ref().and_then(|name| issue_type::named(view, repo, name)).into(),
        "duplicateOf" => linked(view, issue.duplicate_of),
        "parent" => linked(view, issue.parent),
        "subIssues" => f.connection(visible(view, &issue.sub_issues)?, |child| child)?,
        "subIssuesSummary" => {
            let progress = Progress::of(view, &issue.sub_issues)?;
            record([
                ("total", progress.total.into()),
                ("completed", progress.closed.into()),
                ("percentCompleted", progress.percent().into()),
            ])
        }
        "blockedBy" => dependencies(&issue.blocked_by, f)?,
        "blocking" => dependencies(&issue.blocking, f)?,
        "issueDependenciesSummary" => {
            let blockers = Progress::of(view, &issue.blocked_by)?;
            let blocked = Progress::of(view, &issue.blocking)?;
            record([
                ("blockedBy", blockers.open().into()),
                ("totalBlockedBy", blockers.total.into()),
                ("blocking", blocked.open().into()),
                ("totalBlocking", blocked.total.into()),
            ])
        }
        "linkedBranches" => {
            let branches = issue.linked_branches.iter().filter_map(|branch| linked_branch(view, issue, branch));
            f.connection(branches, |branch| branch)?
        }
        "viewerCanDelete" => view.may(repo, ChangeKind::IssueDelete, None).into(),
        "viewerCanType" => view.may(repo, ChangeKind::IssueType, None).into(),
        _ => conversation::field(issue, f)?,
    })
}

/// Null if there is no link, or its issue is hidden or gone.
pub fn linked(view: &View, key: Option<IssueKey>) -> Value<'_> {
    visible(view, key.as_slice()).map(|issues| issues.first().copied()).into()
}

fn dependencies<'a>(keys: &[IssueKey], f: &Field<'a>) -> Resolved<'a> {
    let mut issues = visible(f.view, keys)?;
    let (field, is_descending) = f.order().unwrap_or_default();
    if field == "CREATED_AT" {
        issues.sort_by_key(|issue| issue.created_at);
    }
    if is_descending {
        issues.reverse();
    }
    f.connection(issues, |issue| issue)
}

/// None once the branch has been deleted.
pub fn linked_branch<'a>(view: &'a View, issue: &Issue, branch: &LinkedBranch) -> Option<Value<'a>> {
    let git_ref = Ref::branch(view.repo_by_id(branch.repo).ok()?, &branch.name)?;
    Some(record([
        ("id", NodeId::in_issue(NodeKind::LinkedBranch, issue.key(), branch.id).into()),
        ("ref", git_ref.into()),
    ]))
}
