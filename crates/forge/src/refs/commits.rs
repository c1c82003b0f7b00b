//! What the messages of pushed commits do to the issues that they mention.

use git2::Sort;

use crate::mentions::{self, Mention};
use crate::records::{Happened, Kind, RepoId};
use crate::{Error, Git, Result, Sha, Tx, pulls};

/// A mention leaves a trace when its commit first arrives, and closes the issue when the commit
/// reaches the default branch.
pub(super) fn follow_mentions(tx: &mut Tx, repo: RepoId, branch: &str, before: Option<Sha>, after: Sha) -> Result<()> {
    let record = tx.db().repo(repo).ok_or_else(Error::not_found)?;
    let is_default = branch == record.default_branch;
    let others = record.refs_under("refs/heads/").filter(|(name, _)| *name != branch && !is_default);
    let commits = arrivals(tx.git(record)?, &[after], others.map(|(_, tip)| tip).chain(before))?;
    follow(tx, repo, commits, is_default)
}

/// The same for many branches that are about to move to `tips`, none of them the default one.
pub(super) fn follow_mentions_ahead(tx: &mut Tx, repo: RepoId, tips: &[Sha]) -> Result<()> {
    let record = tx.db().repo(repo).ok_or_else(Error::not_found)?;
    let commits = arrivals(tx.git(record)?, tips, record.refs_under("refs/heads/").map(|(_, tip)| tip))?;
    follow(tx, repo, commits, false)
}

fn follow(tx: &mut Tx, repo: RepoId, commits: Vec<Sha>, is_default: bool) -> Result<()> {
    let repo = tx.db().repo(repo).ok_or_else(Error::not_found)?;
    let git = tx.git(repo)?;
    let mut found = Vec::new();
    for commit in commits {
        let message = git.commit_at(commit)?.message_bytes().to_vec();
        let mentions = mentions::issues(tx.db(), repo, &String::from_utf8_lossy(&message));
        // Others could not follow a trace back into a private repository.
        let is_visible =
            |mention: &Mention| mention.issue.repo == repo.id || !repo.private && tx.issue(mention.issue).is_ok();
        found.extend(mentions.into_iter().filter(is_visible).map(|mention| (commit, mention)));
    }
    for (commit, Mention { issue, closes }) in found {
        if closes && is_default && issue.kind == Kind::Issue && pulls::close_fixed(tx, issue, None, Some(commit))? {
            continue;
        }
        let trace = Happened::Referenced { commit };
        let target = tx.issue(issue)?;
        if !target.events.iter().any(|event| event.what == trace) {
            tx.add_event(issue, trace)?;
        }
    }
    Ok(())
}

/// The commits that `tips` have and those `known` lack, oldest first.
fn arrivals(git: &Git, tips: &[Sha], mut known: impl Iterator<Item = Sha>) -> Result<Vec<Sha>> {
    let mut walk = git.revwalk()?;
    walk.set_sorting(Sort::TOPOLOGICAL | Sort::TIME | Sort::REVERSE)?;
    tips.iter().try_for_each(|tip| walk.push(tip.0))?;
    known.try_for_each(|tip| walk.hide(tip.0))?;
    walk.map(|oid| Ok(Sha(oid?))).collect()
}
