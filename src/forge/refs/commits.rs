//! What the messages of pushed commits do to the issues that they mention.

use git2::Sort;

use crate::forge::mentions::{self, Mention};
use crate::forge::records::{Happened, Kind, Repo, RepoId};
use crate::forge::{Error, Git, Result, Sha, Tx, pulls};

/// A mention leaves a trace when its commit first arrives, and closes the issue when the commit
/// reaches the default branch.
pub(super) fn follow_mentions(tx: &mut Tx, repo: RepoId, branch: &str, before: Option<Sha>, after: Sha) -> Result<()> {
    let repo = tx.db().repo(repo).ok_or_else(Error::not_found)?;
    let (git, is_default) = (tx.git(repo)?, branch == repo.default_branch);
    let mut found = Vec::new();
    for commit in arrivals(git, repo, branch, before, after)? {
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
        let (trace, target) = (Happened::Referenced { commit }, tx.issue(issue)?);
        if !target.events.iter().any(|event| event.what == trace) {
            tx.add_event(issue, trace)?;
        }
    }
    Ok(())
}

/// The commits that are new to the default branch, or for another branch, to the repository.
fn arrivals(git: &Git, repo: &Repo, branch: &str, before: Option<Sha>, after: Sha) -> Result<Vec<Sha>> {
    let mut walk = git.revwalk()?;
    walk.set_sorting(Sort::TOPOLOGICAL | Sort::TIME | Sort::REVERSE)?;
    walk.push(after.0)?;
    let others = repo.refs_under("refs/heads/").filter(|(name, _)| *name != branch && branch != repo.default_branch);
    for known in others.map(|(_, tip)| tip).chain(before) {
        walk.hide(known.0)?;
    }
    walk.map(|oid| Ok(Sha(oid?))).collect()
}
