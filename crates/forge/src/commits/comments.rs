//! Comments on commits.

use crate::events::Event;
use crate::records::{CommitComment, Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View};

impl Repo {
    pub fn commit_comment(&self, id: u64) -> Result<&CommitComment> {
        self.commit_comments.iter().find(|comment| comment.id == id).ok_or_else(Error::not_found)
    }

    pub fn comments_on(&self, commit: Sha) -> impl Iterator<Item = &CommitComment> {
        self.commit_comments.iter().filter(move |comment| comment.commit == Some(commit))
    }
}

pub struct AddCommitComment {
    pub repo: RepoId,
    pub commit: Sha,
    pub body: String,
    pub path: Option<String>,
    pub position: Option<u64>,
    pub line: Option<u64>,
}

impl Change for AddCommitComment {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::CommentCreate, self.repo, format!("commit {}", self.commit))
            .to(crate::Part::Code))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let Self { repo, commit, body, path, position, line } = self;
        let id = tx.new_id();
        let author = tx.actor()?;
        let now = tx.now();
        let comment = CommitComment {
            commit: Some(commit),
            body: checked(body)?,
            id,
            author,
            path,
            position,
            line,
            created_at: now,
            updated_at: now,
        };
        tx.repo_mut(repo)?.commit_comments.push(comment.clone());
        tx.emit(repo, Event::CommitComment(comment))?;
        Ok(id)
    }
}

pub struct EditCommitComment {
    pub repo: RepoId,
    pub id: u64,
    /// None deletes the comment.
    pub body: Option<String>,
}

impl Change for EditCommitComment {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let kind = if self.body.is_some() { ChangeKind::CommentEdit } else { ChangeKind::CommentDelete };
        let comment = view.repo_by_id(self.repo)?.commit_comment(self.id)?;
        Ok(Intent::on_repo(kind, self.repo, format!("commit comment {}", self.id))
            .written_by(&comment.author)
            .to(crate::Part::Code))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let now = tx.now();
        let comments = &mut tx.repo_mut(self.repo)?.commit_comments;
        let place = comments.iter().position(|comment| comment.id == self.id).ok_or_else(Error::not_found)?;
        match self.body {
            Some(body) => (comments[place].body, comments[place].updated_at) = (checked(body)?, now),
            None => drop(comments.remove(place)),
        }
        Ok(())
    }
}

fn checked(body: String) -> Result<String> {
    match body.trim().chars().count() {
        0 => Err(Error::invalid("CommitComment", "body", "missing_field", "Body can't be blank")),
        65_537.. => {
            Err(Error::invalid("CommitComment", "body", "custom", "body is too long (maximum is 65536 characters)"))
        }
        _ => Ok(body),
    }
}
