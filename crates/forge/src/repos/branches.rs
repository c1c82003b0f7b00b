//! Making, moving and renaming a branch, merging one into another, and bringing a fork's up to date.

use crate::events::{Changes, Event, RepoAction};
use crate::git::Person;
use crate::records::{Repo, RepoId};
use crate::refs::UpdateRef;
use crate::{Allowed, Change, ChangeKind, Error, Intent, RefMove, Result, Sha, Tx, View, names, pulls};

fn head_of(repo: &Repo, branch: &str) -> Result<Sha> {
    repo.branch(branch).ok_or_else(|| Error::NotFound("Branch not found".into()))
}

/// A ref that must not exist yet.
pub struct CreateRef {
    pub repo: RepoId,
    pub name: String,
    pub target: Sha,
}

impl Change for CreateRef {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Push, self.repo, &self.name))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if tx.repo_by_id(self.repo)?.refs.contains_key(&self.name) {
            return Err(Error::Unprocessable("Reference already exists".into()));
        }
        UpdateRef { repo: self.repo, name: self.name, target: Some(self.target), force: false }.judge_and_move(tx)
    }
}

/// Moves or deletes a ref that must exist.
pub struct MoveRef(pub UpdateRef);

impl Change for MoveRef {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        self.0.intent(view)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if !tx.repo_by_id(self.0.repo)?.refs.contains_key(&self.0.name) {
            return Err(Error::Unprocessable("Reference does not exist".into()));
        }
        self.0.judge_and_move(tx)
    }
}

pub struct RenameBranch {
    pub repo: RepoId,
    pub from: String,
    pub to: String,
}

impl Change for RenameBranch {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let repo = view.repo_by_id(self.repo)?;
        let takes_admin = self.from == repo.default_branch || repo.protection_of(&self.from).is_some();
        let kind = if takes_admin { ChangeKind::RepoAdminister } else { ChangeKind::Push };
        Ok(Intent::on_repo(kind, self.repo, format!("refs/heads/{}", self.from)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        for (branch, how) in [(&self.from, RefMove::Delete), (&self.to, RefMove::Forward)] {
            tx.session().permit_ref(&format!("refs/heads/{branch}"), how).map_err(Error::Forbidden)?;
        }
        let head = head_of(tx.repo_by_id(self.repo)?, &self.from)?;
        let name = format!("refs/heads/{}", self.to);
        crate::refs::check_rulesets(tx, self.repo, &format!("refs/heads/{}", self.from), None)?;
        crate::refs::check_rulesets(tx, self.repo, &name, Some(head))?;
        let repo = tx.repo_mut(self.repo)?;
        let refuse = |message| Err(Error::invalid("Branch", "new_name", "custom", message));
        if !names::is_ref(&name) || self.to == "HEAD" {
            return refuse("New branch name is invalid");
        }
        repo.refs.remove(&format!("refs/heads/{}", self.from));
        let holds = |folder: &str, name: &str| {
            name.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        if self.to == self.from || repo.refs.keys().any(|other| holds(other, &name) || holds(&name, other)) {
            return refuse("New branch already exists");
        }
        repo.refs.insert(name.clone(), head);
        let is_default = repo.default_branch == self.from;
        if is_default {
            repo.default_branch.clone_from(&self.to);
        }
        if let Some(protection) = repo.protection.remove(&self.from) {
            repo.protection.insert(self.to.clone(), protection);
        }
        tx.emit(self.repo, Event::Delete(format!("refs/heads/{}", self.from)))?;
        tx.emit(self.repo, Event::Create(name, head))?;
        if is_default {
            let changes = Changes::default().with("default_branch", &self.from, &self.to);
            tx.emit(self.repo, Event::Repository(RepoAction::Edited(changes)))?;
        }
        pulls::follow_rename(tx, self.repo, &self.from, &self.to)
    }
}

/// Merges `head`, a branch or a commit, into the branch `base`.
pub struct MergeBranch {
    pub repo: RepoId,
    pub base: String,
    pub head: String,
    pub message: Option<String>,
}

impl Change for MergeBranch {
    /// The merge commit; none if `base` has `head` already.
    type Output = Option<Sha>;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Push, self.repo, format!("refs/heads/{}", self.base)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Option<Sha>> {
        let repo = tx.repo_by_id(self.repo)?;
        let git = tx.git(repo)?;
        let base = head_of(repo, &self.base)?;
        let head = git.resolve(repo, &self.head)?;
        if git.contains(base, head)? {
            return Ok(None);
        }
        let message = self.message.unwrap_or_else(|| format!("Merge {} into {}", self.head, self.base));
        let merged =
            merge_commit(tx, repo, [base, head], &message)?.ok_or_else(|| Error::Conflict("Merge conflict".into()))?;
        advance(tx, self.repo, &self.base, merged)?;
        Ok(Some(merged))
    }
}

/// Gives a fork's branch what the parent's branch of that name, or else its default one, has gained.
pub struct SyncFork {
    pub repo: RepoId,
    pub branch: String,
}

pub struct Synced {
    /// `none`, `fast-forward` or `merge`.
    pub how: &'static str,
    /// `OWNER:BRANCH`.
    pub upstream: String,
}

impl Change for SyncFork {
    type Output = Synced;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Push, self.repo, format!("refs/heads/{}", self.branch)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Synced> {
        let repo = tx.repo_by_id(self.repo)?;
        let git = tx.git(repo)?;
        let ours = head_of(repo, &self.branch)?;
        let parent = repo.parent.and_then(|parent| tx.repo_by_id(parent).ok());
        let parent = parent.ok_or_else(|| {
            Error::Unprocessable("This branch can not be synced: the repository is not a fork".into())
        })?;
        let branch = if parent.branch(&self.branch).is_some() { &self.branch } else { &parent.default_branch };
        let theirs = head_of(parent, branch)?;
        let upstream = format!("{}:{branch}", parent.owner());
        let (how, head) = if git.contains(ours, theirs)? {
            return Ok(Synced { how: "none", upstream });
        } else if git.contains(theirs, ours)? {
            ("fast-forward", theirs)
        } else {
            let merged =
                merge_commit(tx, repo, [ours, theirs], &format!("Merge branch '{upstream}' into {}", self.branch))?;
            ("merge", merged.ok_or_else(|| Error::Conflict("There are merge conflicts".into()))?)
        };
        advance(tx, self.repo, &self.branch, head)?;
        Ok(Synced { how, upstream })
    }
}

/// None if the two conflict.
fn merge_commit(view: &View, repo: &Repo, parents: [Sha; 2], message: &str) -> Result<Option<Sha>> {
    let git = view.git(repo)?;
    let author = Person::user(view.viewer()?, view.now());
    let tree = git.merge_tree(parents[0], parents[1])?;
    tree.map(|tree| git.write_commit(tree, &parents, message, &author, &Person::github(view.now()))).transpose()
}

/// The push that a change which intended one ends with.
pub(crate) fn advance(tx: &mut Tx, repo: RepoId, branch: &str, head: Sha) -> Result<()> {
    UpdateRef { repo, name: format!("refs/heads/{branch}"), target: Some(head), force: false }.judge_and_move(tx)
}
