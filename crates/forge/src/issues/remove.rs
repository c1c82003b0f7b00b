//! Deleting an issue, or moving it to another repository.

use super::create::add;
use crate::events::{Event, IssueAction};
use crate::labels::{CreateLabel, LabelFields};
use crate::records::{Happened, Issue, IssueKey, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

pub struct DeleteIssue {
    pub issue: IssueKey,
}

impl Change for DeleteIssue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueDelete, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.emit_before_removal(self.issue.repo, Event::Issue(self.issue, IssueAction::Deleted))?;
        remove(tx, self.issue, None)
    }
}

/// Returns the issue's new place.
pub struct TransferIssue {
    pub issue: IssueKey,
    pub to: RepoId,
    /// Whether labels that the other repository lacks are created rather than dropped.
    pub create_labels: bool,
}

impl Change for TransferIssue {
    type Output = IssueKey;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueTransfer, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<IssueKey> {
        self.check(tx)?;
        let old = tx.issue(self.issue)?.clone();
        let source = tx.repo_by_id(self.issue.repo)?;
        let from = source.full_name.clone();
        let labels: Vec<_> = old.labels.iter().filter_map(|name| source.label(name).cloned()).collect();
        for label in labels.into_iter().filter(|_| self.create_labels) {
            if tx.repo_by_id(self.to)?.label(&label.name).is_none() {
                let fields =
                    LabelFields { name: Some(label.name), color: Some(label.color), description: label.description };
                tx.apply(CreateLabel { repo: self.to, fields })?;
            }
        }
        let id = tx.new_id();
        let target = tx.repo_by_id(self.to)?;
        let labels = old.labels.iter().filter_map(|name| Some(target.label(name)?.name.clone())).collect();
        let milestone = old.milestone.clone().filter(|title| target.milestone(title).is_some());
        let moved = Issue { repo: self.to, id, labels, milestone, updated_at: tx.now(), ..old };
        let key = add(tx, moved)?;
        tx.add_event(key, Happened::Transferred { from })?;
        tx.emit_before_removal(self.issue.repo, Event::Issue(self.issue, IssueAction::Transferred(key)))?;
        tx.emit_before_removal(key.repo, Event::Issue(key, IssueAction::Arrived(self.issue)))?;
        remove(tx, self.issue, Some(key))?;
        Ok(key)
    }
}

impl TransferIssue {
    fn check(&self, tx: &Tx) -> Result<()> {
        tx.authorize(&Intent::on_repo(ChangeKind::IssueTransfer, self.to, ""))?;
        let source = tx.repo_by_id(self.issue.repo)?;
        let target = tx.repo_by_id(self.to)?;
        let refusal = if source.id == target.id {
            "New repository must be different from the current one"
        } else if source.owner() != target.owner() {
            "New repository must have the same owner as the current repository"
        } else if source.private && !target.private {
            "Old issue cannot be transferred from private repository to public repository"
        } else if !target.settings.has_issues {
            "New repository must have issues enabled"
        } else {
            return Ok(());
        };
        Err(Error::Unprocessable(refusal.into()))
    }
}

/// Takes `key` out of its repository, and points every link to it at `successor` or nowhere.
fn remove(tx: &mut Tx, key: IssueKey, successor: Option<IssueKey>) -> Result<()> {
    crate::projects::follow_issue(tx, key, successor)?;
    let repo = tx.repo_mut(key.repo)?;
    repo.issues.remove(key.number);
    repo.deleted_numbers.push(key.number);
    repo.pinned.retain(|number| *number != key.number);
    let follow = |link: IssueKey| if link == key { successor } else { Some(link) };
    let links_to_it = |issue: &Issue| {
        let lists = [&issue.sub_issues, &issue.blocked_by, &issue.blocking];
        [issue.parent, issue.duplicate_of].contains(&Some(key)) || lists.iter().any(|list| list.contains(&key))
    };
    for repo in tx.db_mut().stored_repos_mut() {
        repo.issues.edit_where(links_to_it, |issue| {
            (issue.parent, issue.duplicate_of) = (issue.parent.and_then(follow), issue.duplicate_of.and_then(follow));
            for list in [&mut issue.sub_issues, &mut issue.blocked_by, &mut issue.blocking] {
                *list = list.iter().copied().filter_map(follow).collect();
            }
        })?;
    }
    Ok(())
}
