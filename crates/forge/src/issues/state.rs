//! Closing and reopening.

use crate::records::{Happened, Issue, IssueKey, Kind, State, StateReason};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View};

/// For issues only. Closing a closed one changes at most its reason.
pub struct CloseIssue {
    pub issue: IssueKey,
    pub reason: Option<StateReason>,
    pub duplicate_of: Option<IssueKey>,
}

impl Change for CloseIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueClose, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let reason = self.duplicate_of.map(|_| StateReason::Duplicate).or(self.reason);
        if reason == Some(StateReason::Reopened) {
            return Err(Error::invalid("Issue", "state_reason", "invalid", "An issue cannot be closed as reopened"));
        }
        if let Some(canonical) = self.duplicate_of {
            if tx.issue(canonical)?.is_pull() || canonical == self.issue {
                return Err(Error::Unprocessable("An issue can only be a duplicate of another issue".into()));
            }
            tx.issue_mut(self.issue)?.duplicate_of = Some(canonical);
            tx.add_event(self.issue, Happened::MarkedAsDuplicate { canonical })?;
        }
        let issue = tx.issue(self.issue)?;
        if issue.is_open() || reason.is_some_and(|reason| issue.state_reason != Some(reason)) {
            close(tx, self.issue, reason, None, None)?;
        }
        Ok(())
    }
}

/// For issues only.
pub struct ReopenIssue {
    pub issue: IssueKey,
}

impl Change for ReopenIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(reopening(ChangeKind::IssueReopen, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if tx.issue(self.issue)?.is_open() { Ok(()) } else { reopen(tx, self.issue) }
    }
}

/// The author, unless someone else closed it: they may undo only their own closing.
fn author_who_may_reopen(issue: &Issue) -> Option<&str> {
    issue.closed_by.as_ref().is_none_or(|closer| *closer == issue.author).then_some(&issue.author)
}

pub(crate) fn reopening(kind: ChangeKind, issue: &Issue) -> Intent {
    match author_who_may_reopen(issue) {
        Some(_) => Intent::on_issue(kind, issue),
        None => Intent::on_repo(kind, issue.repo, issue.key().to_string()),
    }
}

/// Whether an issue or a pull request is closed, and the user has the right to reopen it.
pub fn may_reopen(view: &View, issue: &Issue) -> Result<bool> {
    let kind = if issue.is_pull() { ChangeKind::PullReopen } else { ChangeKind::IssueReopen };
    Ok(issue.state == State::Closed && view.may(view.repo_by_id(issue.repo)?, kind, author_who_may_reopen(issue)))
}

/// Closes an issue or a pull request as the user, perhaps through a merge or a commit.
pub(crate) fn close(
    tx: &mut Tx,
    key: IssueKey,
    reason: Option<StateReason>,
    closer: Option<IssueKey>,
    commit: Option<Sha>,
) -> Result<()> {
    let reason = (key.kind == Kind::Issue).then(|| reason.unwrap_or_default());
    let actor = tx.actor()?;
    let issue = tx.issue_mut(key)?;
    (issue.state, issue.state_reason) = (State::Closed, reason);
    (issue.closed_at, issue.closed_by) = (Some(issue.updated_at), Some(actor));
    issue.duplicate_of.take_if(|_| reason != Some(StateReason::Duplicate));
    tx.add_event(key, Happened::Closed { reason, closer, commit })
}

pub(crate) fn reopen(tx: &mut Tx, key: IssueKey) -> Result<()> {
    let issue = tx.issue_mut(key)?;
    (issue.state, issue.state_reason) = (State::Open, (key.kind == Kind::Issue).then_some(StateReason::Reopened));
    (issue.closed_at, issue.closed_by, issue.duplicate_of) = (None, None, None);
    tx.add_event(key, Happened::Reopened)
}
