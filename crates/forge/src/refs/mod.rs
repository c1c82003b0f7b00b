//! Moving a repository's refs. Every push, commit, merge and tag ends here.

mod commits;
mod push;
mod rules;

pub use push::{Command, Push};
pub(crate) use rules::check_rulesets;
pub use rules::{Refusal, Verdict};

use super::records::RepoId;
use super::{Allowed, Change, ChangeKind, Intent, Result, Sha, Tx, View, pulls, releases};

/// Creates, moves or deletes one ref, under the rules of a push.
pub struct UpdateRef {
    pub repo: RepoId,
    /// The full name: `refs/heads/main`.
    pub name: String,
    /// An object that is already in the repository's store, or none to delete the ref.
    pub target: Option<Sha>,
    pub force: bool,
}

impl Change for UpdateRef {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let repo = view.repo_by_id(self.repo)?;
        let branch = self.name.strip_prefix("refs/heads/");
        let invitations = pulls::inviting_maintainers(view, repo)?;
        Ok(match invitations.iter().find(|pull| Some(&*pull.head) == branch && self.target.is_some()) {
            Some(pull) => Intent::on_repo(ChangeKind::Push, pull.repo, format!("the branch of {}", pull.key())),
            None => Intent::on_repo(ChangeKind::Push, self.repo, &self.name),
        })
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        self.judge_and_move(tx)
    }
}

impl UpdateRef {
    /// For a change that has been allowed to push to this ref.
    pub(crate) fn judge_and_move(self, tx: &mut Tx) -> Result<()> {
        rules::judge(tx, &self)??;
        move_ref(tx, self.repo, &self.name, self.target)
    }
}

/// Moves a ref without asking whether that is allowed, and does what follows from it: pull
/// requests follow their branches, commits mention and close issues, and the push is an event.
pub(super) fn move_ref(tx: &mut Tx, repo: RepoId, name: &str, target: Option<Sha>) -> Result<()> {
    shift(tx, repo, name, target, Mentions::Follow)
}

/// The same for the refs of one push, with one walk through the history for all but the first.
/// The default branch must not be a later one.
fn move_refs(tx: &mut Tx, first: &UpdateRef, rest: &[UpdateRef]) -> Result<()> {
    move_ref(tx, first.repo, &first.name, first.target)?;
    let branches = rest.iter().filter(|update| update.name.starts_with("refs/heads/"));
    let tips: Vec<_> = branches.filter_map(|update| update.target).collect();
    if !tips.is_empty() {
        commits::follow_mentions_ahead(tx, first.repo, &tips)?;
    }
    rest.iter().try_for_each(|update| shift(tx, update.repo, &update.name, update.target, Mentions::Followed))
}

#[derive(PartialEq)]
enum Mentions {
    Follow,
    Followed,
}

fn shift(tx: &mut Tx, repo: RepoId, name: &str, target: Option<Sha>, mentions: Mentions) -> Result<()> {
    let now = tx.now();
    let record = tx.repo_mut(repo)?;
    let before = match target {
        Some(sha) => record.refs.insert(name.to_owned(), sha),
        None => record.refs.remove(name),
    };
    if before == target {
        return Ok(());
    }
    record.pushed_at = now;
    if let (Some(tag), None) = (name.strip_prefix("refs/tags/"), target) {
        releases::tag_deleted(record, tag);
    }
    let Some(branch) = name.strip_prefix("refs/heads/") else {
        return tx.emit_push(repo, name, before, target);
    };
    // The first branch of an empty repository becomes its default.
    if target.is_some() && before.is_none() && record.refs_under("refs/heads/").nth(1).is_none() {
        record.default_branch = branch.to_owned();
    }
    tx.emit_push(repo, name, before, target)?;
    if let Some(after) = target.filter(|_| mentions == Mentions::Follow) {
        commits::follow_mentions(tx, repo, branch, before, after)?;
    }
    pulls::follow_branch(tx, repo, branch, before, target)
}
