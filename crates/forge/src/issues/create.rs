//! Opening an issue.

use super::edit::{check_body, check_title, cross_reference};
use super::{SetParent, Triage};
use crate::events::{Event, IssueAction};
use crate::records::{Issue, IssueKey, Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

pub struct CreateIssue {
    pub repo: RepoId,
    pub title: String,
    pub body: String,
}

impl CreateIssue {
    /// Opens the issue with its triage and its parent.
    pub fn with(self, triage: Triage, parent: Option<IssueKey>, tx: &mut Tx) -> Result<IssueKey> {
        let issue = tx.apply(self)?;
        triage.apply_or_drop(tx, issue)?;
        if let Some(parent) = parent {
            tx.apply(SetParent { child: issue, parent, linked: true, replace: false })?;
        }
        Ok(issue)
    }
}

impl Change for CreateIssue {
    type Output = IssueKey;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::IssueCreate, self.repo, "issue"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<IssueKey> {
        if !tx.repo_by_id(self.repo)?.settings.has_issues {
            return Err(Error::Gone("Issues has been disabled in this repository.".into()));
        }
        open(tx, Issue { repo: self.repo, title: self.title, body: self.body, ..Issue::default() })
    }
}

/// Adds `issue`, of either kind, to its repository with the next number, as the user's.
pub(crate) fn open(tx: &mut Tx, issue: Issue) -> Result<IssueKey> {
    let title = check_title(&issue.title)?;
    check_body("Issue", &issue.body)?;
    let id = tx.new_id();
    let author = tx.actor()?;
    let now = tx.now();
    let body = issue.body.clone();
    let key = add(tx, Issue { id, title, author, created_at: now, updated_at: now, ..issue })?;
    tx.retarget(key);
    tx.emit(key.repo, Event::Issue(key, IssueAction::Opened))?;
    cross_reference(tx, key, &body)?;
    Ok(key)
}

pub(super) fn add(tx: &mut Tx, mut issue: Issue) -> Result<IssueKey> {
    let repo = tx.repo_mut(issue.repo)?;
    issue.number = next_number(repo)?;
    let key = issue.key();
    repo.of_kind_mut(key.kind).push(issue);
    Ok(key)
}

/// Issues, pull requests and discussions share their numbers.
pub(crate) fn next_number(repo: &mut Repo) -> Result<u64> {
    if repo.last_number >= i32::MAX as u64 {
        return Err(Error::Unprocessable("The repository has run out of issue numbers.".into()));
    }
    repo.last_number += 1;
    Ok(repo.last_number)
}
