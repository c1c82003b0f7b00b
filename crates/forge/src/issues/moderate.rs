//! Locking conversations and pinning issues.

use crate::records::{Happened, IssueKey, LockReason};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

const MOST_PINNED: usize = 3;

pub struct LockIssue {
    pub issue: IssueKey,
    pub locked: bool,
    pub reason: Option<LockReason>,
}

impl Change for LockIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLock, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.issue(self.issue)?;
        if (old.locked, old.lock_reason) == (self.locked, self.reason) {
            return Ok(());
        }
        let issue = tx.issue_mut(self.issue)?;
        (issue.locked, issue.lock_reason) = (self.locked, self.reason);
        tx.add_event(
            self.issue,
            if self.locked { Happened::Locked { reason: self.reason } } else { Happened::Unlocked },
        )
    }
}

pub struct PinIssue {
    pub issue: IssueKey,
    pub pinned: bool,
}

impl Change for PinIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssuePin, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let number = self.issue.number;
        let pinned = &mut tx.repo_mut(self.issue.repo)?.pinned;
        if pinned.contains(&number) == self.pinned {
            return Ok(());
        }
        if !self.pinned {
            pinned.retain(|other| *other != number);
            return tx.add_event(self.issue, Happened::Unpinned);
        }
        if pinned.len() >= MOST_PINNED {
            return Err(Error::Unprocessable(format!("Maximum {MOST_PINNED} pinned issues per repository")));
        }
        pinned.push(number);
        tx.add_event(self.issue, Happened::Pinned)
    }
}
