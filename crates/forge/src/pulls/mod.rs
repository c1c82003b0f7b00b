//! Pull requests: what follows from git, reviews and protection, and every change to them.
//!
//! A fixture may have a pull request with no git behind it. That has no commits and no files,
//! and merging it changes only its state.

mod auto_merge;
mod branches;
mod compared;
mod create;
mod edit;
mod find;
mod follow;
mod lines;
mod merge;
mod messages;
mod notes;
mod owners;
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
pub use find::{closing, open_from, with_commit};
pub(super) use find::{inviting_maintainers, is_approved_head};
use find::{open_from_any, open_in};
pub(super) use follow::follow_branch;
pub use follow::{close_from, follow_rename};
pub use lines::{Anchor, Placement, is_off_the_diff};
pub(super) use merge::close_fixed;
pub use merge::{MergeOptions, MergePull};
pub use notes::{Note, notes_in, with_note};
pub use readiness::{Decision, MergeState};
pub use requests::RequestReviews;
pub use reviews::{AddReview, DeleteReview, DismissReview, EditReview, SubmitReview};
pub use threads::{AddThread, DeleteThreadComment, EditThreadComment, NewThread, Reply, ResolveThread, Within};

use super::git::{self, FileDiff};
use super::records::{Issue, IssueKey, Kind, Repo, RepoId, State};
use super::{ChangeKind, Error, Git, Guard, Places, Result, Sha, View, mentions};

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
        let files = self.files()?;
        git::check_pull_diff(&files)?;
        git::joined(&files)
    }

    pub fn patch(&self) -> Result<Vec<u8>> {
        git::check_pull_diff(&self.files()?)?;
        self.git()?.patch_text(&self.commits()?)
    }

    /// The base branch's protection and rulesets.
    pub fn guards(&self) -> Vec<Guard<'a>> {
        self.view.branch_guards(self.repo, &self.base)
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

/// GitHub's 422 with a sentence of its own.
fn invalid(field: &'static str, message: impl Into<String>) -> Error {
    Error::invalid("PullRequest", field, "custom", message)
}

fn unprocessable(message: &str) -> Error {
    Error::Unprocessable(message.into())
}
