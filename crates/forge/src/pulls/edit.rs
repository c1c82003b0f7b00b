//! Closing and reopening a pull request, its draft state, and its base.

use super::create::check_branches;
use super::{Pull, auto_merge, follow, invalid, open_from};
use crate::events::{Event, IssueAction};
use crate::issues::EditText;
use crate::records::{Happened, Issue, IssueKey, State};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View, issues};

/// Edits what only pull requests have. None leaves a field as it is.
pub struct EditPull {
    pub key: IssueKey,
    pub base: Option<String>,
    pub maintainer_can_modify: Option<bool>,
}

impl EditPull {
    /// Makes all that one request can ask for, in an order that lets a closed one be edited.
    pub fn apply_with(self, tx: &mut Tx, text: EditText, open: Option<bool>) -> Result<()> {
        let key = self.key;
        if open == Some(true) {
            tx.apply(ReopenPull(key))?;
        }
        text.apply_if_any(tx)?;
        if self.base.is_some() || self.maintainer_can_modify.is_some() {
            tx.apply(self)?;
        }
        if open == Some(false) { tx.apply(ClosePull(key)) } else { Ok(()) }
    }
}

impl Change for EditPull {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullEdit, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let pull = tx.pull(self.key)?;
        if let Some(allowed) =
            self.maintainer_can_modify.filter(|allowed| pull.is_from_fork() && *allowed != pull.maintainer_can_modify)
        {
            if !pull.head_repo().is_some_and(|fork| tx.may(fork, ChangeKind::Push, None)) {
                return Err(invalid(
                    "fork_collab",
                    "fork_collab Fork collab can't be granted by someone without permission",
                ));
            }
            tx.issue_mut(self.key)?.maintainer_can_modify = allowed;
        }
        let pull = tx.pull(self.key)?;
        let Some(base) = self.base.filter(|base| *base != pull.base) else {
            return Ok(());
        };
        if !pull.is_open() {
            return Err(invalid("base", "Cannot change the base branch of a closed pull request."));
        }
        if pull.repo.branch(&base).is_none() {
            return Err(Error::invalid(
                "PullRequest",
                "base",
                "invalid",
                format!("Proposed base branch '{base}' was not found"),
            ));
        }
        if let (Some(source), Some(_)) = (pull.head_repo(), pull.head_tip()) {
            check_branches(tx, pull.repo, &base, source, &pull.head)?;
        }
        auto_merge::disable(tx, self.key)?;
        change_base(tx, self.key, base)
    }
}

pub(super) fn change_base(tx: &mut Tx, key: IssueKey, to: String) -> Result<()> {
    let from = std::mem::replace(&mut tx.issue_mut(key)?.base, to.clone());
    // A branch that was renamed has its tip under the new name.
    let tip = tx.db().repo(key.repo).and_then(|repo| repo.branch(&from).or(repo.branch(&to))).unwrap_or(Sha::ZERO);
    tx.emit(key.repo, Event::Issue(key, IssueAction::BaseChanged(from.clone(), tip)))?;
    tx.add_event(key, Happened::BaseRefChanged { from, to })?;
    super::owners::ask_code_owners(tx, key)
}

pub struct SetDraft {
    pub key: IssueKey,
    pub draft: bool,
}

impl Change for SetDraft {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullEdit, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let Self { key, draft } = self;
        require_open(&tx.pull(key)?)?;
        if tx.issue(key)?.draft == draft {
            return Ok(());
        }
        tx.issue_mut(key)?.draft = draft;
        auto_merge::disable(tx, key)?;
        tx.add_event(key, if draft { Happened::ConvertToDraft } else { Happened::ReadyForReview })?;
        super::owners::ask_code_owners(tx, key)
    }
}

pub(super) fn require_open(pull: &Pull) -> Result<()> {
    if pull.is_open() { Ok(()) } else { Err(Error::Unprocessable("Pull request is closed".into())) }
}

pub struct ClosePull(pub IssueKey);

impl Change for ClosePull {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullClose, view.issue(self.0)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let pull = tx.pull(self.0)?;
        match (pull.state, pull.base_sha()) {
            (State::Open, base) => end(tx, self.0, Ending::Closed, base),
            (State::Closed, _) => Ok(()),
            (State::Merged, _) => Err(stuck("The pull request has been merged.")),
        }
    }
}

pub(super) enum Ending {
    Closed,
    Merged(Option<Sha>),
}

/// Ends an open pull request, whose diff is from now on taken against `base`.
pub(super) fn end(tx: &mut Tx, key: IssueKey, ending: Ending, base: Option<Sha>) -> Result<()> {
    match ending {
        Ending::Closed => auto_merge::disable(tx, key)?,
        Ending::Merged(commit) => tx.add_event(key, Happened::Merged { commit })?,
    }
    issues::close(tx, key, None, None, None)?;
    let pull = tx.issue_mut(key)?;
    (pull.base_sha, pull.auto_merge) = (base, None);
    if let Ending::Merged(commit) = ending {
        (pull.state, pull.merge_commit) = (State::Merged, commit);
    }
    Ok(())
}

pub struct ReopenPull(pub IssueKey);

impl Change for ReopenPull {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(issues::reopening(ChangeKind::PullReopen, view.issue(self.0)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let key = self.0;
        let pull = tx.pull(self.0)?;
        if pull.is_open() {
            return Ok(());
        }
        if let Some(obstacle) = pull.obstacle_to_reopening()? {
            return Err(stuck(&obstacle));
        }
        let tip = pull.head_tip();
        tx.issue_mut(key)?.base_sha = None;
        tip.map_or(Ok(()), |tip| follow::set_head(tx, key, tip))?;
        issues::reopen(tx, key)
    }
}

impl Pull<'_> {
    /// Why this pull request, which has ended, cannot be reopened.
    pub fn obstacle_to_reopening(&self) -> Result<Option<String>> {
        let Self { view, record, .. } = self;
        if record.state == State::Merged {
            return Ok(Some("The pull request has been merged.".into()));
        }
        let Some(source) = view.db().repo(record.head_repo_id()) else {
            return Ok(Some("The repository that submitted this pull request has been deleted.".into()));
        };
        let Some(head) = self.head_sha() else {
            return Ok(None);
        };
        let git = self.git()?;
        let is_rival = |other: &&Issue| other.repo == record.repo && other.base == record.base;
        Ok(match (self.repo.branch(&self.base), self.head_tip()) {
            (None, _) => Some(format!("The {} branch has been deleted.", self.base)),
            (_, None) => Some(format!("The {} branch has been deleted.", self.head)),
            (_, Some(tip)) if !git.contains(tip, head)? => {
                Some(format!("The {} branch was force-pushed or recreated.", self.head))
            }
            (Some(base), Some(tip)) if git.contains(base, tip)? => Some("These commits are already merged.".into()),
            _ => open_from(view, source, &self.head)?
                .iter()
                .any(is_rival)
                .then(|| format!("There is already an open pull request from {} to {}.", self.head, self.base)),
        })
    }
}

fn stuck(reason: &str) -> Error {
    invalid("state", format!("state cannot be changed. {reason}"))
}
