//! Sub-issues, dependencies and linked branches.

use super::Mutation;
use super::issues::{issue_key, optional_key, payload};
use crate::graphql::objects::issue::linked_branch;
use crate::graphql::prelude::*;
use forge::NodeKind;
use forge::issues::{BlockIssue, LinkBranch, MoveSubIssue, SetParent, UnlinkBranch};

pub fn set_parent<'a>(m: &'a Mutation, linked: bool) -> Resolved<'a> {
    let parent = issue_key(m, "issueId")?;
    let child = match m.str("subIssueUrl") {
        Some(url) => {
            let named = m.view.issue_named_in(m.view.repo_by_id(parent.repo)?, url);
            named.ok_or_else(|| Error::unresolved(format!("an Issue with the URL '{url}'")))?
        }
        None => issue_key(m, "subIssueId")?,
    };
    let ((), view) = m.change(SetParent { child, parent, linked, replace: m.flag("replaceParent") })?;
    Ok(record([("issue", view.issue(parent).into()), ("subIssue", view.issue(child).into())]))
}

pub fn move_sub_issue<'a>(m: &'a Mutation) -> Resolved<'a> {
    let parent = issue_key(m, "issueId")?;
    let child = issue_key(m, "subIssueId")?;
    let change =
        MoveSubIssue { parent, child, after: optional_key(m, "afterId")?, before: optional_key(m, "beforeId")? };
    payload(m.change(change)?.1, "issue", parent)
}

pub fn block<'a>(m: &'a Mutation, blocked: bool) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    let blocker = issue_key(m, "blockingIssueId")?;
    let ((), view) = m.change(BlockIssue { issue, blocker, blocked })?;
    Ok(record([("issue", view.issue(issue).into()), ("blockingIssue", view.issue(blocker).into())]))
}

pub fn link_branch<'a>(m: &'a Mutation) -> Resolved<'a> {
    let key = issue_key(m, "issueId")?;
    let repo = m.str("repositoryId").filter(|id| !id.is_empty()).map(|id| ids::repo(m.view, id)).transpose()?;
    let start = m.text("oid").parse().map_err(forge::Error::Unprocessable)?;
    let (_, view) = m.change(LinkBranch {
        issue: key,
        repo: repo.map_or(key.repo, |repo| repo.id),
        name: m.string("name"),
        start,
    })?;
    let issue = view.issue(key)?;
    let branch = issue.linked_branches.last().and_then(|branch| linked_branch(view, issue, branch));
    Ok(record([("issue", issue.into()), ("linkedBranch", branch.into())]))
}

pub fn unlink_branch<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (issue, id) = ids::inside_issue(m.view, m.text("linkedBranchId"), &[NodeKind::LinkedBranch], |issue, id| {
        Some((issue.key(), id.id))
    })?;
    payload(m.change(UnlinkBranch { issue, id })?.1, "issue", issue)
}
