//! Opening, editing, closing, locking and moving issues.

use super::triage::{self, either_kind};
use super::{Mutation, discussions};
use crate::graphql::objects::account::actor;
use crate::graphql::objects::{issue_type, project};
use crate::graphql::prelude::*;
use forge::issues::*;
use forge::projects::{AddItem, NewItem};
use forge::records::IssueKey;
use forge::{Change, NodeKind, View};

pub fn issue_key(m: &Mutation, name: &str) -> Result<IssueKey, Error> {
    Ok(ids::issue(m.view, m.text(name), &[NodeKind::Issue])?.key())
}

pub fn optional_key(m: &Mutation, name: &str) -> Result<Option<IssueKey>, Error> {
    m.str(name).map(|_| issue_key(m, name)).transpose()
}

/// The usual payload: the issue under `name`, and who changed it.
pub fn payload<'a>(view: &'a View, name: &'static str, key: IssueKey) -> Resolved<'a> {
    Ok(record([(name, view.issue(key)?.into()), ("actor", actor(view, view.login().unwrap_or_default()))]))
}

fn change_issue<'a>(m: &'a Mutation, key: IssueKey, change: impl Change) -> Resolved<'a> {
    payload(m.change(change)?.1, "issue", key)
}

fn type_name(m: &Mutation) -> Result<Option<Option<String>>, Error> {
    let name = |id| issue_type::find(m.view, id).map(|found| found.name.clone());
    m.nullable("issueTypeId").map(|id| id.map(name).transpose()).transpose()
}

pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?;
    let mut triage = Triage { issue_type: type_name(m)?, ..triage::read(m, repo.id)? };
    if let Some(name) = m.str("issueTemplate")
        && let Some(template) = templates(m.view, repo)?.into_iter().find(|template| template.name == name)
    {
        triage.follow(template, m.view)?;
    }
    let parent = optional_key(m, "parentIssueId")?;
    let create = CreateIssue { repo: repo.id, title: m.text("title").into(), body: m.text("body").into() };
    let projects = m.strs("projectV2Ids").unwrap_or_default().into_iter().map(|id| Ok(project::find(m.view, id)?.id));
    let projects = projects.collect::<Result<Vec<_>, Error>>()?;
    let (key, view) = m.transact(|tx| {
        let key = create.with(triage, parent, tx)?;
        for project in projects {
            tx.apply(AddItem { project, item: NewItem::Existing(key) })?;
        }
        Ok(key)
    })?;
    payload(view, "issue", key)
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = issue_key(m, "id")?;
    let title = m.string("title");
    let body = m.string("body");
    let state = m.str("state");
    let triage = Triage { issue_type: type_name(m)?, ..triage::read(m, issue.repo)? };
    let ((), view) = m.transact(|tx| {
        EditText { issue, title, body }.apply_if_any(tx)?;
        triage.apply(tx, issue)?;
        match state {
            Some("OPEN") => tx.apply(ReopenIssue { issue }),
            Some(_) => tx.apply(CloseIssue { issue, reason: None, duplicate_of: None }),
            None => Ok(()),
        }
    })?;
    payload(view, "issue", issue)
}

pub fn set_type<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    change_issue(m, issue, SetType { issue, name: type_name(m)?.flatten() })
}

pub fn close<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    change_issue(
        m,
        issue,
        CloseIssue { issue, reason: m.choice("stateReason"), duplicate_of: optional_key(m, "duplicateIssueId")? },
    )
}

pub fn reopen<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    change_issue(m, issue, ReopenIssue { issue })
}

pub fn pin<'a>(m: &'a Mutation, pinned: bool) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    change_issue(m, issue, PinIssue { issue, pinned })
}

pub fn lock<'a>(m: &'a Mutation, locked: bool) -> Resolved<'a> {
    if discussions::is_named(m, "lockableId") {
        return discussions::lock(m, locked);
    }
    let issue = either_kind(m, "lockableId")?;
    let ((), view) = m.change(LockIssue { issue, locked, reason: m.choice("lockReason") })?;
    payload(view, if locked { "lockedRecord" } else { "unlockedRecord" }, issue)
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    let ((), view) = m.change(DeleteIssue { issue })?;
    Ok(record([("repository", view.repo_by_id(issue.repo).into())]))
}

pub fn transfer<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = issue_key(m, "issueId")?;
    let to = ids::repo(m.view, m.text("repositoryId"))?.id;
    let (moved, view) = m.change(TransferIssue { issue, to, create_labels: m.flag("createLabelsIfMissing") })?;
    payload(view, "issue", moved)
}
