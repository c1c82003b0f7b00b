//! Pull requests: what follows from git, reviews and protection, and every change to them.
//!
//! A fixture may have a pull request with no git behind it. That has no commits and no files,
//! and merging it changes only its state.

mod auto_merge;
mod branches;
mod compared;
mod create;
mod edit;
mod follow;
mod lines;
mod merge;
mod messages;
mod readiness;
mod requests;
mod reviews;
mod threads;

use std::ops::Deref;
use std::sync::Arc;

pub(super) use auto_merge::merge_waiting;
pub use auto_merge::{DisableAutoMerge, EnableAutoMerge};
pub use branches::{RevertPull, UpdateBranch};
pub(super) use compared::Compared;
pub use create::CreatePull;
pub use edit::{ClosePull, EditPull, ReopenPull, SetDraft};
pub(super) use follow::follow_branch;
pub use follow::{close_from, follow_rename};
pub use lines::{Anchor, Placement};
pub(super) use merge::close_fixed;
pub use merge::{MergeOptions, MergePull};
pub use readiness::{Decision, MergeState};
pub use requests::RequestReviews;
pub use reviews::{AddReview, DeleteReview, DismissReview, EditReview, SubmitReview};
pub use threads::{
    AddThread, DeleteThreadComment, EditThreadComment, NewThread, Note, Reply, ResolveThread, Within, notes_in,
    with_note,
};

use super::git::FileDiff;
use super::records::{Happened, Issue, IssueKey, Kind, Protection, Repo, RepoId, State};
use super::{ChangeKind, Error, Git, Places, Result, Sha, View, mentions};

/// A pull request with its surroundings.
#[derive(Clone, Copy)]
pub struct Pull<'a> {
    pub view: &'a View,
    /// The base repository.
    pub repo: &'a Repo,
    pub record: &'a Issue,
}

impl Deref for Pull<'_> {
    type Target = Issue;

    fn deref(&self) -> &Issue {
        self.record
    }
}

impl View {
    pub fn pull(&self, key: IssueKey) -> Result<Pull<'_>> {
        Pull::new(self, self.repo_by_id(key.repo)?.get(Kind::Pull, key.number)?)
    }
}

impl<'a> Pull<'a> {
    pub fn new(view: &'a View, record: &'a Issue) -> Result<Self> {
        let repo = view.db().repo(record.repo).ok_or_else(Error::not_found)?;
        Ok(Self { view, repo, record })
    }

    pub fn git(&self) -> Result<&'a Git> {
        self.view.git(self.repo)
    }

    pub fn is_from_fork(&self) -> bool {
        self.record.head_repo.is_some()
    }

    /// None if the fork was deleted or is hidden from the user.
    pub fn head_repo(&self) -> Option<&'a Repo> {
        self.view.repo_by_id(self.head_repo_id()).ok()
    }

    /// The login of whoever owns the head repository, or did.
    pub fn head_owner(&self) -> &'a str {
        self.view.db().repo(self.head_repo_id()).map_or(&self.record.author, |repo| repo.owner())
    }

    /// Where the head branch is now, which a closed pull request no longer follows.
    pub fn head_tip(&self) -> Option<Sha> {
        self.view.db().repo(self.head_repo_id())?.branch(&self.head)
    }

    pub fn head_sha(&self) -> Option<Sha> {
        self.repo.refs.get(&self.head_ref()).copied().or_else(|| self.head_tip())
    }

    /// For the APIs, which must give a SHA even where there is no git.
    pub fn head_or_zeros(&self) -> Sha {
        self.head_sha().unwrap_or(Sha::ZERO)
    }

    pub fn merged_by(&self) -> Option<&'a str> {
        self.record.closed_by.as_deref().filter(|_| self.state == State::Merged)
    }

    /// The tip of the base branch, as it was when the pull request ended.
    pub fn base_sha(&self) -> Option<Sha> {
        let before_merge = || self.git().ok()?.commit_at(self.merge_commit?).ok()?.parent_ids().next().map(Sha);
        let ended_at = if self.is_open() { None } else { self.record.base_sha.or_else(before_merge) };
        ended_at.or_else(|| self.repo.branch(&self.base))
    }

    /// Oldest first.
    pub fn commits(&self) -> Result<Places<Sha>> {
        self.ends().map_or(Ok(Vec::new().into()), |(base, head)| self.view.commits_between(self.repo, base, head))
    }

    pub fn files(&self) -> Result<Arc<[FileDiff]>> {
        self.head_sha().map_or(Ok(Arc::default()), |head| self.files_at(head))
    }

    pub fn additions(&self) -> Result<usize> {
        Ok(self.files()?.iter().map(|file| file.additions).sum())
    }

    pub fn deletions(&self) -> Result<usize> {
        Ok(self.files()?.iter().map(|file| file.deletions).sum())
    }

    pub fn diff(&self) -> Result<Vec<u8>> {
        Ok(self.files()?.iter().flat_map(|file| &file.text).copied().collect())
    }

    pub fn patch(&self) -> Result<Vec<u8>> {
        self.git()?.patch_text(&self.commits()?)
    }

    /// The rule for the base branch.
    pub fn protection(&self) -> Option<&'a Protection> {
        self.repo.protection_of(&self.base).map(|(_, rule)| rule)
    }

    /// The issues that merging closes: those linked to its branch, and, if it leads to the
    /// default branch, those after a closing keyword in its body.
    pub fn closing_issues(&self) -> Vec<IssueKey> {
        let mut keys = self.linked_issues.clone();
        if self.base == self.repo.default_branch {
            let mentions = mentions::issues(self.view.db(), self.repo, &self.body);
            let named = mentions.iter().filter(|mention| mention.closes && mention.issue.kind == Kind::Issue);
            keys.extend(named.map(|mention| mention.issue).filter(|key| !self.linked_issues.contains(key)));
        }
        keys.retain(|key| self.view.issue(*key).is_ok());
        keys
    }

    pub fn closes(&self, issue: IssueKey) -> bool {
        self.closing_issues().contains(&issue)
    }

    /// Whether the user may push to the head branch.
    pub fn may_push(&self) -> bool {
        let as_maintainer =
            self.is_open() && self.maintainer_can_modify && self.view.may(self.repo, ChangeKind::Push, None);
        self.head_repo().is_some_and(|repo| as_maintainer || self.view.may(repo, ChangeKind::Push, None))
    }

    /// The base and head commits, if there is git behind both.
    fn ends(&self) -> Option<(Sha, Sha)> {
        let (base, head) = self.base_sha().zip(self.head_sha())?;
        (self.has_commit(base) && self.has_commit(head)).then_some((base, head))
    }

    /// A fixture can name a commit that its history lacks, such as one lost to a force push.
    fn has_commit(&self, commit: Sha) -> bool {
        // An origin that cannot be opened is reported by whatever reads it next.
        self.git().ok().is_none_or(|git| git.commit_at(commit).is_ok())
    }

    /// The changed files, were `head` the head commit.
    fn files_at(&self, head: Sha) -> Result<Arc<[FileDiff]>> {
        let Some((base, _)) = self.ends().filter(|_| self.has_commit(head)) else {
            return Ok(Arc::default());
        };
        self.view.compared.files.get((base, head), || {
            let git = self.git()?;
            Ok(git.file_diffs(git.common_ancestor(base, head)?, head)?.into())
        })
    }
}

impl Issue {
    /// The repository that has a pull request's head branch.
    pub fn head_repo_id(&self) -> RepoId {
        self.head_repo.unwrap_or(self.repo)
    }
}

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
fn open_in(repo: &Repo) -> Result<Vec<&Issue>> {
    Ok(repo
        .pulls
        .entries()
        .filter(|entry| entry.brief().state == State::Open)
        .map(|entry| entry.load())
        .collect::<std::result::Result<_, _>>()?)
}

/// The open pull requests, in any repository, whose head is a branch of `source`.
fn open_from_any<'a>(view: &'a View, source: &Repo) -> Result<Vec<&'a Issue>> {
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
pub(super) fn inviting_maintainers<'a>(view: &'a View, fork: &Repo) -> Result<Vec<&'a Issue>> {
    if view.may(fork, ChangeKind::Push, None) {
        return Ok(Vec::new());
    }
    let invites = |pull: &&Issue| Pull::new(view, pull).is_ok_and(|pull| pull.may_push());
    Ok(open_from_any(view, fork)?.into_iter().filter(invites).collect())
}

/// Whether `commit` is the head of an approved pull request into `branch`.
pub(super) fn is_approved_head(view: &View, repo: &Repo, branch: &str, commit: Sha) -> Result<bool> {
    let is_it = |pull: Pull| pull.base == branch && pull.head_sha() == Some(commit) && pull.unmet_reviews().is_none();
    Ok(open_in(repo)?.into_iter().any(|pull| Pull::new(view, pull).is_ok_and(is_it)))
}

/// GitHub's 422 with a sentence of its own.
fn invalid(field: &'static str, message: impl Into<String>) -> Error {
    Error::invalid("PullRequest", field, "custom", message)
}

fn unprocessable(message: &str) -> Error {
    Error::Unprocessable(message.into())
}
