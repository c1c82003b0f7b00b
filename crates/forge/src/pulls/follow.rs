//! How pull requests follow their branches.

use std::collections::HashSet;

use super::edit::{Ending, end};
use super::{Pull, auto_merge, merge, open_from, open_from_any, open_in, reviews};
use crate::events::{Event, IssueAction};
use crate::records::{Happened, Issue, IssueKey, Repo, RepoId};
use crate::{ChangeKind, Error, Intent, Result, Sha, Tx};

/// Called when `branch` has moved, appeared or gone.
pub(crate) fn follow_branch(
    tx: &mut Tx,
    repo: RepoId,
    branch: &str,
    before: Option<Sha>,
    after: Option<Sha>,
) -> Result<()> {
    let source = stored(tx, repo)?;
    let into: Vec<_> = open_in(source)?.into_iter().filter(|pull| pull.base == branch).map(Issue::key).collect();
    let from: Vec<_> = open_from(tx, source, branch)?.into_iter().map(Issue::key).collect();
    follow_base(tx, repo, into, before, after)?;
    for &key in &from {
        follow_head(tx, key, after)?;
    }
    match (before, after) {
        (Some(tip), None) => note_on_ended(tx, repo, branch, tip, Happened::HeadRefDeleted),
        (None, Some(tip)) => note_on_ended(tx, repo, branch, tip, Happened::HeadRefRestored),
        _ => from.into_iter().try_for_each(|key| auto_merge::merge_if_ready(tx, key)),
    }
}

/// Called when a branch has been renamed: pull requests into it follow, and those from it close.
pub fn follow_rename(tx: &mut Tx, repo: RepoId, from: &str, to: &str) -> Result<()> {
    let source = stored(tx, repo)?;
    let into: Vec<_> = open_in(source)?.into_iter().filter(|pull| pull.base == from).map(Issue::key).collect();
    let orphaned: Vec<_> = open_from(tx, source, from)?.into_iter().map(Issue::key).collect();
    into.into_iter().try_for_each(|key| super::edit::change_base(tx, key, to.to_owned()))?;
    orphaned.into_iter().try_for_each(|key| follow_head(tx, key, None))
}

/// Closes the pull requests from a fork that is about to be deleted.
pub fn close_from(tx: &mut Tx, fork: RepoId) -> Result<()> {
    let open = open_from_any(tx, stored(tx, fork)?)?;
    let keys: Vec<_> = open.into_iter().filter(|pull| pull.repo != fork).map(Issue::key).collect();
    keys.into_iter().try_for_each(|key| follow_head(tx, key, None))
}

pub(super) fn set_head(tx: &mut Tx, key: IssueKey, head: Sha) -> Result<()> {
    let name = tx.issue_mut(key)?.head_ref();
    tx.repo_mut(key.repo)?.refs.insert(name, head);
    Ok(())
}

/// The pull requests `into` a branch close if it has gone, and count as merged if their head has arrived.
fn follow_base(tx: &mut Tx, repo: RepoId, into: Vec<IssueKey>, before: Option<Sha>, after: Option<Sha>) -> Result<()> {
    let Some(after) = after.filter(|_| !into.is_empty()) else {
        for key in into {
            tx.add_event(key, Happened::BaseRefDeleted)?;
            close(tx, key, before)?;
        }
        return Ok(());
    };
    let arrived: HashSet<_> = tx.git(stored(tx, repo)?)?.commits_between(before, after)?.into_iter().collect();
    for key in into {
        let pull = stored_pull(tx, key)?;
        if pull.is_open() && pull.head_sha().is_some_and(|head| arrived.contains(&head)) {
            tx.record(Intent::on_issue(ChangeKind::PullMerge, &pull));
            merge::conclude(tx, key, before, Some(after))?;
        }
    }
    Ok(())
}

fn follow_head(tx: &mut Tx, key: IssueKey, after: Option<Sha>) -> Result<()> {
    let pull = stored_pull(tx, key)?;
    if !pull.is_open() {
        return Ok(());
    }
    let git = pull.git()?;
    let base = pull.base_sha();
    let Some(after) = after else {
        return close(tx, key, base);
    };
    let before = pull.repo.refs.get(&pull.head_ref()).copied().unwrap_or(after);
    let is_forced = !git.contains(after, before)?;
    let is_emptied = base.map_or(Ok(false), |base| git.contains(base, after))?;
    let is_by_writer = tx.may(pull.repo, ChangeKind::PullMerge, None);
    let is_stale = pull.guards().iter().any(|guard| guard.asks.dismiss_stale_reviews) && {
        let old = pull.files_at(before)?;
        let new = pull.files_at(after)?;
        !old.iter().map(|file| &file.text).eq(new.iter().map(|file| &file.text))
    };

    set_head(tx, key, after)?;
    if is_forced {
        tx.add_event(key, Happened::HeadRefForcePushed { before, after })?;
    }
    if is_emptied {
        return close(tx, key, base);
    }
    if is_stale {
        reviews::dismiss_approvals(tx, key)?;
    }
    if !is_by_writer {
        auto_merge::disable(tx, key)?;
    }
    tx.emit(key.repo, Event::Issue(key, IssueAction::Synchronize(before, after)))?;
    super::owners::ask_code_owners(tx, key)
}

fn close(tx: &mut Tx, key: IssueKey, base: Option<Sha>) -> Result<()> {
    tx.record(Intent::on_repo(ChangeKind::PullClose, key.repo, key.to_string()));
    end(tx, key, Ending::Closed, base)
}

/// Adds an event to the pull requests that ended with `branch` at `tip`.
fn note_on_ended(tx: &mut Tx, source: RepoId, branch: &str, tip: Sha, what: Happened) -> Result<()> {
    let mut keys = Vec::new();
    for repo in tx.db().repos() {
        let at_tip = repo.refs_under("refs/pull/").filter(|(_, sha)| *sha == tip);
        for number in at_tip.filter_map(|(name, _)| name.strip_suffix("/head")?.parse().ok()) {
            let is_its = |pull: &&Issue| !pull.is_open() && pull.head == branch && pull.head_repo_id() == source;
            keys.extend(repo.pulls.get(number)?.filter(is_its).map(Issue::key));
        }
    }
    keys.into_iter().try_for_each(|key| tx.add_event(key, what.clone()))
}

/// A repository whether or not the pusher can see it.
fn stored<'a>(tx: &'a Tx, id: RepoId) -> Result<&'a Repo> {
    tx.db().repo(id).ok_or_else(Error::not_found)
}

pub(super) fn stored_pull<'a>(tx: &'a Tx, key: IssueKey) -> Result<Pull<'a>> {
    Pull::new(tx, stored(tx, key.repo)?.get(key.kind, key.number)?)
}
