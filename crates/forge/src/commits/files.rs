//! A commit made from files' contents, without a checkout.

use std::path::Path;

use crate::git::{FileEdit, Person};
use crate::records::RepoId;
use crate::repos::advance;
use crate::{Allowed, Change, ChangeKind, Error, Git, Intent, Result, Sha, Tx, View};

/// Adds a commit to a branch. In an empty repository it starts the branch.
pub struct CommitFiles {
    pub repo: RepoId,
    pub branch: String,
    pub edits: Vec<FileEdit>,
    pub message: String,
    pub author: Person,
    pub committer: Person,
    pub expected: Precondition,
}

/// What the writer last saw, so that they overwrite nothing newer.
pub enum Precondition {
    Head(Sha),
    /// The SHA of the edited file; none if they take it to be new.
    Blob(Option<String>),
}

impl Change for CommitFiles {
    type Output = Sha;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Push, self.repo, format!("refs/heads/{}", self.branch)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Sha> {
        let repo = tx.repo_by_id(self.repo)?;
        let git = tx.git(repo)?;
        let head = repo.branch(&self.branch);
        if head.is_none() && !repo.refs.is_empty() {
            return Err(Error::NotFound(format!("Branch {} not found", self.branch)));
        }
        if let Precondition::Head(expected) = self.expected
            && head != Some(expected)
        {
            return Err(Error::Conflict(format!(
                "Expected branch to point to \"{expected}\" but it did not. Pull and try again."
            )));
        }
        for edit in &self.edits {
            self.check(edit, existing_blob(git, head, &edit.path)?)?;
        }
        let tree = git.edit_tree(head, &self.edits)?;
        let commit = git.write_commit(tree, head.as_slice(), &self.message, &self.author, &self.committer)?;
        match advance(tx, self.repo, &self.branch, commit) {
            // GitHub reports branch protection here as a conflict.
            Err(Error::Unprocessable(objection)) if head.is_some() => Err(Error::Conflict(objection)),
            moved => moved.map(|()| commit),
        }
    }
}

impl CommitFiles {
    fn check(&self, FileEdit { path, content }: &FileEdit, existing: Option<Sha>) -> Result<()> {
        match (existing, &self.expected) {
            (None, _) if content.is_none() => {
                Err(Error::NotFound(format!("A path was requested for deletion which does not exist: {path}")))
            }
            (Some(_), Precondition::Blob(None)) => {
                Err(Error::Unprocessable("Invalid request.\n\n\"sha\" wasn't supplied.".into()))
            }
            (Some(blob), Precondition::Blob(Some(expected))) if blob.to_string() != *expected => {
                Err(Error::Conflict(format!("{path} does not match {expected}")))
            }
            _ => Ok(()),
        }
    }
}

/// The file at `path`. Writing over a folder, or below a file, would lose data, so both are refused.
fn existing_blob(git: &Git, head: Option<Sha>, path: &str) -> Result<Option<Sha>> {
    let Some(head) = head else { return Ok(None) };
    let tree = git.commit_at(head)?.tree()?;
    let is_folder = |entry: &git2::TreeEntry| entry.kind() == Some(git2::ObjectType::Tree);
    let mut folders = Path::new(path).ancestors().skip(1).filter_map(|folder| tree.get_path(folder).ok());
    match tree.get_path(Path::new(path)) {
        Ok(entry) if is_folder(&entry) => Err(Error::Unprocessable(format!("{path} is a directory"))),
        Ok(entry) => Ok(Some(Sha(entry.id()))),
        Err(_) if folders.all(|entry| is_folder(&entry)) => Ok(None),
        Err(_) => {
            Err(Error::Unprocessable("Sorry, a file exists where you're trying to create a subdirectory.".into()))
        }
    }
}
