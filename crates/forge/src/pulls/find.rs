//! Finding the pull requests of a commit, an issue or a branch.

use super::Pull;
use crate::records::{Happened, Issue, Kind, Protection, Repo, State};
use crate::{ChangeKind, Result, Sha, View};

/// The merged pull request that brought `commit` to the default branch, or else the open and
/// merged ones that have it.
pub fn with_commit<'a>(view: &'a View, repo: &'a Repo, commit: Sha) -> Result<Vec<Pull<'a>>> {
    let git = view.git(repo)?;
    let is_merged = repo.branch(&repo.default_branch).map_or(Ok(false), |tip| git.contains(tip, commit))?;
    let may_have_it = |state| state == State::Merged || state == State::Open && !is_merged;
    let entries = repo.pulls.entries().filter(|entry| may_have_it(entry.brief().state));
    let mut pulls = entries.map(|entry| Pull::new(view, entry.load()?)).collect::<Result<Vec<_>>>()?;
    let tips = |pull: &Pull| [pull.merge_commit, pull.head_sha()].into_iter().flatten();
    let have_it = git.descendants(commit, pulls.iter().flat_map(|pull| tips(pull).chain(pull.base_sha())))?;
    pulls.retain(|pull| {
        tips(pull).any(|tip| have_it.contains(&tip)) && pull.base_sha().is_some_and(|base| !have_it.contains(&base))
    });
    Ok(pulls)
}

/// The pull requests that close `issue` when they are merged, or did.
pub fn closing<'a>(view: &'a View, issue: &Issue) -> Vec<Pull<'a>> {
    let sources = issue.events.iter().filter_map(|event| match event.what {
        Happened::CrossReferenced { source } if source.kind == Kind::Pull => view.pull(source).ok(),
        _ => None,
    });
    sources.filter(|pull| pull.closes(issue.key())).collect()
}

/// The open pull requests of `repo`, oldest first.
pub(super) fn open_in(repo: &Repo) -> Result<Vec<&Issue>> {
    Ok(repo
        .pulls
        .entries()
        .filter(|entry| entry.brief().state == State::Open)
        .map(|entry| entry.load())
        .collect::<std::result::Result<_, _>>()?)
}

/// The open pull requests, in any repository, whose head is a branch of `source`.
pub(super) fn open_from_any<'a>(view: &'a View, source: &Repo) -> Result<Vec<&'a Issue>> {
    let mut found = Vec::new();
    for repo in view.db().repos().filter(|repo| repo.store == source.store) {
        found.extend(open_in(repo)?.into_iter().filter(|pull| pull.head_repo_id() == source.id));
    }
    Ok(found)
}

/// Those of them whose head is `branch`.
pub fn open_from<'a>(view: &'a View, source: &Repo, branch: &str) -> Result<Vec<&'a Issue>> {
    Ok(open_from_any(view, source)?.into_iter().filter(|pull| pull.head == branch).collect())
}

/// The pull requests whose branches in another's `fork` the user may push to as a maintainer.
pub(crate) fn inviting_maintainers<'a>(view: &'a View, fork: &Repo) -> Result<Vec<&'a Issue>> {
    if view.may(fork, ChangeKind::Push, None) {
        return Ok(Vec::new());
    }
    let invites = |pull: &&Issue| Pull::new(view, pull).is_ok_and(|pull| pull.may_push());
    Ok(open_from_any(view, fork)?.into_iter().filter(invites).collect())
}

/// Whether `commit` is the head of a pull request into `branch` that has the reviews which `rule` asks for.
pub(crate) fn is_approved_head(view: &View, repo: &Repo, branch: &str, commit: Sha, rule: &Protection) -> Result<bool> {
    for record in open_in(repo)?.into_iter().filter(|pull| pull.base == branch) {
        let pull = Pull::new(view, record)?;
        if pull.head_sha() == Some(commit) && pull.unmet_reviews(rule)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}
