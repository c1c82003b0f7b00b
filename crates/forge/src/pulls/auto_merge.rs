//! Merging a pull request as soon as its base's protection allows.

use super::edit::require_open;
use super::follow::stored_pull;
use super::merge::{MergeOptions, land};
use super::{MergeState, Pull, open_in};
use crate::records::{AutoMerge, Happened, Issue, IssueKey, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

pub struct EnableAutoMerge {
    pub key: IssueKey,
    pub options: MergeOptions,
}

impl Change for EnableAutoMerge {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullMerge, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let pull = tx.pull(self.key)?;
        require_open(&pull)?;
        if let Some(obstacle) = pull.obstacle_to_auto_merge()? {
            return Err(Error::Unprocessable(format!("Pull request {obstacle}")));
        }
        pull.check_options(&self.options)?;
        let MergeOptions { method, title, message, author_email, .. } = self.options;
        let request = AutoMerge { enabled_by: tx.actor()?, enabled_at: tx.now(), method, title, message, author_email };
        tx.issue_mut(self.key)?.auto_merge = Some(request);
        tx.add_event(self.key, Happened::AutoMergeEnabled)
    }
}

impl Pull<'_> {
    pub fn obstacle_to_auto_merge(&self) -> Result<Option<String>> {
        Ok(match self.merge_state()? {
            _ if !self.repo.settings.allow_auto_merge => Some("Auto merge is not allowed for this repository".into()),
            _ if self.draft => Some("Pull request is a draft".into()),
            state @ (MergeState::Clean | MergeState::Unstable | MergeState::Unknown) => {
                Some(format!("Pull request is in {state} status"))
            }
            _ => self.guards().is_empty().then(|| "Protected branch rules not configured for this branch".into()),
        })
    }
}

pub struct DisableAutoMerge(pub IssueKey);

impl Change for DisableAutoMerge {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullEdit, view.issue(self.0)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        match tx.issue(self.0)?.auto_merge {
            Some(_) => disable(tx, self.0),
            None => Err(Error::Unprocessable("Can't disable auto-merge for this pull request.".into())),
        }
    }
}

pub(super) fn disable(tx: &mut Tx, key: IssueKey) -> Result<()> {
    match tx.issue_mut(key)?.auto_merge.take() {
        Some(_) => tx.add_event(key, Happened::AutoMergeDisabled),
        None => Ok(()),
    }
}

/// Merges the pull requests of `repo` that were waiting for something that has now happened.
pub(crate) fn merge_waiting(tx: &mut Tx, repo: RepoId) -> Result<()> {
    let open = open_in(tx.repo_by_id(repo)?)?;
    let waiting: Vec<_> = open.into_iter().filter(|pull| pull.auto_merge.is_some()).map(Issue::key).collect();
    waiting.into_iter().try_for_each(|key| merge_if_ready(tx, key))
}

/// The merge is made by whoever asked for it. If it cannot be made, the request lapses.
pub(super) fn merge_if_ready(tx: &mut Tx, key: IssueKey) -> Result<()> {
    let pull = stored_pull(tx, key)?;
    let Some(AutoMerge { enabled_by, method, title, message, author_email, .. }) = pull.auto_merge.clone() else {
        return Ok(());
    };
    if !matches!(pull.merge_state()?, MergeState::Clean | MergeState::Unstable) {
        return Ok(());
    }
    let options = MergeOptions { method, title, message, author_email, expected_head: None };
    tx.on_behalf_of(enabled_by, |tx| {
        tx.keep_jobs_within(key.repo);
        let pull = stored_pull(tx, key)?;
        match tx.may(pull.repo, ChangeKind::PullMerge, None).then(|| pull.prepare_merge(&options)) {
            None | Some(Err(Error::NotAllowed(_) | Error::Unprocessable(_))) => disable(tx, key),
            Some(prepared) => {
                tx.record(Intent::on_issue(ChangeKind::PullMerge, &pull));
                land(tx, key, prepared?)
            }
        }
    })
}
