//! Sub-issues, and issues that block one another.

use crate::events::{Event, Link};
use crate::records::{Happened, Issue, IssueKey};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

const MOST_SUB_ISSUES: usize = 100;
const DEEPEST_NESTING: usize = 8;
const MOST_BLOCKERS: usize = 50;

/// Those of `keys` that exist and that the user may see.
pub fn visible<'a>(view: &'a View, keys: &[IssueKey]) -> Result<Vec<&'a Issue>> {
    let found = keys.iter().map(|key| view.issue(*key));
    found.filter(|issue| !matches!(issue, Err(Error::NotFound(_)))).collect()
}

/// How many of some issues are closed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub total: usize,
    pub closed: usize,
}

impl Progress {
    pub fn of(view: &View, keys: &[IssueKey]) -> Result<Self> {
        let issues = visible(view, keys)?;
        Ok(Self { total: issues.len(), closed: issues.iter().filter(|issue| !issue.is_open()).count() })
    }

    pub fn open(self) -> usize {
        self.total - self.closed
    }

    pub fn percent(self) -> usize {
        self.closed * 100 / self.total.max(1)
    }
}

pub struct SetParent {
    pub child: IssueKey,
    pub parent: IssueKey,
    /// False takes the child from this parent.
    pub linked: bool,
    /// Whether the child may leave another parent.
    pub replace: bool,
}

impl Change for SetParent {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLink, view.issue(self.parent)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let Self { child, parent, .. } = self;
        tx.authorize(&Intent::on_issue(ChangeKind::IssueLink, tx.issue(child)?))?;
        let former = tx.issue(child)?.parent;
        if !self.linked {
            if former != Some(parent) {
                return Err(Error::NotFound("The issue is not a sub-issue of this parent".into()));
            }
            return orphan(tx, child, parent);
        }
        self.check(tx)?;
        if let Some(former) = former {
            // It loses a sub-issue, unless it has gone with a deleted repository.
            if tx.db().repo(former.repo).is_some() {
                tx.authorize(&Intent::on_issue(ChangeKind::IssueLink, tx.issue(former)?))?;
            }
            orphan(tx, child, former)?;
        }
        tx.issue_mut(child)?.parent = Some(parent);
        tx.issue_mut(parent)?.sub_issues.push(child);
        tx.add_event(child, Happened::ParentIssueAdded { issue: parent })?;
        tx.add_event(parent, Happened::SubIssueAdded { issue: child })
    }
}

impl SetParent {
    fn check(&self, view: &View) -> Result<()> {
        let child = view.issue(self.child)?;
        let parent = view.issue(self.parent)?;
        let above = std::iter::successors(Some(self.parent), |key| view.issue(*key).ok()?.parent);
        let ancestors: Vec<_> = above.take(DEEPEST_NESTING).collect();
        let refusal = if child.is_pull() || parent.is_pull() {
            "Sub issue and parent may only be issues"
        } else if child.parent == Some(self.parent) {
            "Issue may not contain duplicate sub-issues"
        } else if child.parent.is_some() && !self.replace {
            "Sub issue may only have one parent"
        } else if ancestors.contains(&self.child) {
            "Sub issue may not create a circular dependency"
        } else if ancestors.len() == DEEPEST_NESTING {
            "Sub issues may only be nested 8 levels deep"
        } else if parent.sub_issues.len() >= MOST_SUB_ISSUES {
            "Parent cannot have more than 100 sub-issues"
        } else {
            return Ok(());
        };
        Err(Error::Unprocessable(refusal.into()))
    }
}

fn orphan(tx: &mut Tx, child: IssueKey, parent: IssueKey) -> Result<()> {
    tx.issue_mut(child)?.parent = None;
    tx.add_event(child, Happened::ParentIssueRemoved { issue: parent })?;
    // The parent may have gone with a deleted repository.
    if tx.db().repo(parent.repo).is_some() {
        tx.issue_mut(parent)?.sub_issues.retain(|key| *key != child);
        tx.add_event(parent, Happened::SubIssueRemoved { issue: child })?;
    }
    Ok(())
}

/// Puts a sub-issue just before or after another.
pub struct MoveSubIssue {
    pub parent: IssueKey,
    pub child: IssueKey,
    pub after: Option<IssueKey>,
    pub before: Option<IssueKey>,
}

impl Change for MoveSubIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLink, view.issue(self.parent)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let Some(neighbour) = self.after.xor(self.before) else {
            return Err(Error::Unprocessable("Name the sub-issue to go after or the one to go before".into()));
        };
        let children = &mut tx.issue_mut(self.parent)?.sub_issues;
        let position = |children: &[IssueKey], key| {
            let found = children.iter().position(|child| *child == key);
            found.ok_or_else(|| Error::Unprocessable("Both must be sub-issues of the parent".into()))
        };
        children.remove(position(children, self.child)?);
        children.insert(position(children, neighbour)? + usize::from(self.after.is_some()), self.child);
        Ok(())
    }
}

pub struct BlockIssue {
    pub issue: IssueKey,
    pub blocker: IssueKey,
    /// False takes the link away.
    pub blocked: bool,
}

impl Change for BlockIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLink, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let issue = tx.issue(self.issue)?;
        let blocker = tx.issue(self.blocker)?;
        tx.authorize(&Intent::on_issue(ChangeKind::IssueLink, blocker))?;
        let refusal = match (self.blocked, issue.blocked_by.contains(&self.blocker)) {
            (false, false) => {
                return Err(Error::NotFound("The issue is not blocked by that one".into()));
            }
            (true, true) => "Target issue has already been taken",
            (true, _) if issue.is_pull() || blocker.is_pull() => "Only issues can block one another",
            (true, _) if self.issue == self.blocker || issue.blocking.contains(&self.blocker) => {
                "This dependency would create a cycle"
            }
            (true, _) if issue.blocked_by.len() >= MOST_BLOCKERS => "An issue cannot be blocked by more than 50 others",
            _ => {
                set_member(&mut tx.issue_mut(self.issue)?.blocked_by, self.blocker, self.blocked);
                set_member(&mut tx.issue_mut(self.blocker)?.blocking, self.issue, self.blocked);
                let event = |link, issue, other| Event::Link { link, issue, other, added: self.blocked };
                tx.emit(self.issue.repo, event(Link::BlockedBy, self.issue, self.blocker))?;
                return tx.emit(self.blocker.repo, event(Link::Blocking, self.blocker, self.issue));
            }
        };
        Err(Error::Unprocessable(refusal.into()))
    }
}

fn set_member(keys: &mut Vec<IssueKey>, key: IssueKey, is_member: bool) {
    keys.retain(|other| *other != key);
    keys.extend(is_member.then_some(key));
}
