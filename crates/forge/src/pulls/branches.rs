//! Commits that the forge makes for a pull request: catching up with the base, and reverting.

use super::edit::require_open;
use super::{CreatePull, Pull, unprocessable};
use crate::git::Person;
use crate::records::{IssueKey, State};
use crate::refs::UpdateRef;
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View};

/// Brings the base's commits into the head branch.
pub struct UpdateBranch {
    pub key: IssueKey,
    pub rebase: bool,
    pub expected_head: Option<String>,
}

impl Change for UpdateBranch {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullEdit, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let pull = tx.pull(self.key)?;
        require_open(&pull)?;
        if !pull.is_at(self.expected_head.as_deref()) {
            return Err(unprocessable("expected head sha didn't match current head ref."));
        }
        let (Some((base, head)), true) = (pull.ends(), pull.is_behind()?) else {
            return Err(unprocessable("There are no new commits on the base branch."));
        };
        if !pull.may_push() {
            return Err(Error::Forbidden("user doesn't have permission to update head repository".into()));
        }
        let git = pull.git()?;
        let user = Person::user(tx.viewer()?, tx.now());
        let tip = if self.rebase {
            git.rebase_onto(base, &pull.commits()?, &user)?
                .ok_or_else(|| unprocessable("rebase conflict between base and head"))?
        } else {
            let tree =
                git.merge_tree(head, base)?.ok_or_else(|| unprocessable("merge conflict between base and head"))?;
            let owner = if pull.is_from_fork() { format!("{}:", pull.repo.owner()) } else { String::new() };
            let message = format!("Merge branch '{owner}{}' into {}", pull.base, pull.head);
            git.write_commit(tree, &[head, base], &message, &user, &Person::github(tx.now()))?
        };
        let name = format!("refs/heads/{}", pull.head);
        tx.apply(UpdateRef { repo: pull.head_repo_id(), name, target: Some(tip), force: self.rebase })
    }
}

/// Opens a pull request that undoes a merged one.
pub struct RevertPull {
    pub key: IssueKey,
    pub title: Option<String>,
    pub body: Option<String>,
    pub draft: bool,
}

impl Change for RevertPull {
    type Output = IssueKey;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::PullCreate, self.key.repo, format!("revert of {}", self.key)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<IssueKey> {
        let pull = tx.pull(self.key)?;
        let repo = self.key.repo;
        let stem = format!("revert-{}-{}", pull.number, pull.head);
        let is_free = |name: &String| pull.repo.branch(name).is_none();
        let branch = std::iter::once(stem.clone())
            .chain((2u32..).map(|count| format!("{stem}-{count}")))
            .find(is_free)
            .unwrap_or(stem);
        let title = format!("Revert \"{}\"", pull.title);
        let commit = pull.write_revert(&title)?;
        let create = CreatePull {
            repo,
            title: self.title.filter(|title| !title.is_empty()).unwrap_or(title),
            body: self.body.unwrap_or_else(|| format!("Reverts {}#{}", pull.repo.full_name, pull.number)),
            head: branch.clone(),
            base: pull.base.clone(),
            draft: self.draft,
            ..CreatePull::default()
        };
        tx.apply(UpdateRef { repo, name: format!("refs/heads/{branch}"), target: Some(commit), force: false })?;
        tx.apply(create)
    }
}

impl Pull<'_> {
    /// A commit on the tip of the base that takes back what the merge brought.
    fn write_revert(&self, title: &str) -> Result<Sha> {
        if self.state != State::Merged {
            return Err(unprocessable("Only a merged pull request can be reverted."));
        }
        let impossible = || unprocessable("Sorry, this pull request couldn't be reverted automatically.");
        let ((before, merge), tip) =
            self.base_sha().zip(self.merge_commit).zip(self.repo.branch(&self.base)).ok_or_else(impossible)?;
        let git = self.git()?;
        let now = self.view.now();
        let tree = git.replay(merge, before, tip)?.ok_or_else(impossible)?;
        let message = format!("{title}\n\nThis reverts commit {merge}.");
        git.write_commit(tree, &[tip], &message, &Person::user(self.view.viewer()?, now), &Person::github(now))
    }
}
