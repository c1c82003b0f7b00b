//! The conversation under an issue or a pull request.

use super::issues::{check_body, cross_reference};
use super::records::{Comment, HideReason, Issue, IssueKey, Kind, Repo, RepoId};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Time, Tx, View};
use crate::events::{Changes, Event, Revision};

#[derive(Clone, Copy, Debug)]
pub struct CommentKey {
    pub issue: IssueKey,
    pub id: u64,
}

impl CommentKey {
    /// Finds a comment by its id alone, as REST names it.
    pub fn find(repo: &Repo, id: u64) -> Result<Self> {
        // A script most often asks for a comment that it has just made.
        let entries = Kind::ALL.iter().flat_map(|kind| repo.of_kind(*kind).entries());
        let mut discussed: Vec<_> = entries.filter(|entry| entry.brief().comments > 0).collect();
        discussed.sort_by_key(|entry| entry.brief().updated_at);
        for entry in discussed.into_iter().rev() {
            let issue = entry.load()?;
            if issue.comments.iter().any(|comment| comment.id == id) {
                return Ok(Self { issue: issue.key(), id });
            }
        }
        Err(Error::not_found())
    }

    pub fn get(self, view: &View) -> Result<(&Issue, &Comment)> {
        let issue = view.issue(self.issue)?;
        Ok((issue, issue.comments.iter().find(|comment| comment.id == self.id).ok_or_else(Error::not_found)?))
    }

    fn get_mut<'a>(self, tx: &'a mut Tx) -> Result<&'a mut Comment> {
        tx.issue_mut(self.issue)?.comments.iter_mut().find(|comment| comment.id == self.id).ok_or_else(Error::not_found)
    }

    fn intent(self, kind: ChangeKind, view: &View) -> Result<Intent> {
        let (issue, comment) = self.get(view)?;
        Ok(Intent::on_issue(kind, issue).written_by(&comment.author))
    }
}

/// How a list of comments is filtered and sorted.
#[derive(Clone, Copy, Default, Hash)]
pub struct CommentOrder {
    pub updated_since: Option<Time>,
    /// Rather than by creation.
    pub by_update: bool,
    pub descending: bool,
}

impl CommentOrder {
    /// `comments` have their id, their times of creation and of update, and their place.
    pub(super) fn arrange<P>(self, comments: impl Iterator<Item = (u64, [Time; 2], P)>) -> Vec<P> {
        let mut comments: Vec<_> =
            comments.filter(|(_, [_, updated], _)| Some(*updated) >= self.updated_since).collect();
        comments.sort_by_key(|(id, times, _)| (times[usize::from(self.by_update)], *id));
        if self.descending {
            comments.reverse();
        }
        comments.into_iter().map(|(.., place)| place).collect()
    }
}

/// The comments in `repos`: all, or those of one `author`.
pub fn comments_in<'a>(
    view: &'a View,
    repos: Vec<RepoId>,
    author: Option<&str>,
    order: CommentOrder,
) -> Result<impl ExactSizeIterator<Item = Result<(&'a Issue, &'a Comment)>> + use<'a>> {
    let places = view.remembered("comments of repositories", (&repos, author, order), || -> Result<_> {
        let mut found = Vec::new();
        for repo in &repos {
            for issue in view.repo_by_id(*repo)?.issues_and_pulls()? {
                let own =
                    issue.comments.iter().enumerate().filter(|(_, it)| author.is_none_or(|login| it.author == login));
                found.extend(own.map(|(index, it)| (it.id, [it.created_at, it.updated_at()], (issue.key(), index))));
            }
        }
        Ok(order.arrange(found.into_iter()))
    })?;
    Ok(places.opened(move |&(key, index)| view.issue(key).map(|issue| (issue, &issue.comments[index]))))
}

/// Whether the user may still write in this conversation: once it is locked, only collaborators can.
pub fn is_open_to_viewer(view: &View, issue: &Issue) -> bool {
    !issue.locked
        || view
            .repo_by_id(issue.repo)
            .is_ok_and(|repo| view.has_access(repo, Role::Write, issue.kind.into(), crate::Level::Write))
}

pub struct AddComment {
    pub issue: IssueKey,
    pub body: String,
}

impl Change for AddComment {
    type Output = CommentKey;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::CommentCreate, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<CommentKey> {
        if !is_open_to_viewer(tx, tx.issue(self.issue)?) {
            return Err(Error::Forbidden("Unable to create comment because issue is locked.".into()));
        }
        check(&self.body)?;
        let id = tx.new_id();
        let author = tx.actor()?;
        let created_at = tx.now();
        cross_reference(tx, self.issue, &self.body)?;
        let comment = Comment { id, author, body: self.body, created_at, ..Comment::default() };
        tx.issue_mut(self.issue)?.comments.push(comment.clone());
        tx.emit(self.issue.repo, Event::Comment(self.issue, comment, Revision::Created))?;
        Ok(CommentKey { issue: self.issue, id })
    }
}

pub struct EditComment {
    pub comment: CommentKey,
    pub body: String,
}

impl Change for EditComment {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        self.comment.intent(ChangeKind::CommentEdit, view)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        check(&self.body)?;
        cross_reference(tx, self.comment.issue, &self.body)?;
        let now = tx.now();
        let comment = self.comment.get_mut(tx)?;
        let changes = Changes::of_body(&comment.body, &self.body);
        (comment.body, comment.edited_at) = (self.body, Some(now));
        if changes.is_empty() {
            return Ok(());
        }
        let event = Event::Comment(self.comment.issue, comment.clone(), Revision::Edited(changes));
        tx.emit(self.comment.issue.repo, event)
    }
}

pub struct DeleteComment {
    pub comment: CommentKey,
}

impl Change for DeleteComment {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        self.comment.intent(ChangeKind::CommentDelete, view)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let (_, comment) = self.comment.get(tx)?;
        let event = Event::Comment(self.comment.issue, comment.clone(), Revision::Deleted);
        tx.emit(self.comment.issue.repo, event)?;
        tx.issue_mut(self.comment.issue)?.comments.retain(|comment| comment.id != self.comment.id);
        Ok(())
    }
}

/// Minimises a comment, in the conversation or in a review thread.
pub struct HideComment {
    pub comment: CommentKey,
    /// None shows it again.
    pub reason: Option<HideReason>,
}

impl Change for HideComment {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let issue = view.issue(self.comment.issue)?;
        match issue.threads.iter().flat_map(|thread| &thread.comments).find(|comment| comment.id == self.comment.id) {
            Some(inline) => Ok(Intent::on_issue(ChangeKind::CommentHide, issue).written_by(&inline.author)),
            None => self.comment.intent(ChangeKind::CommentHide, view),
        }
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let threads = &mut tx.issue_mut(self.comment.issue)?.threads;
        match threads.iter_mut().flat_map(|thread| &mut thread.comments).find(|comment| comment.id == self.comment.id) {
            Some(inline) => inline.hidden = self.reason,
            None => self.comment.get_mut(tx)?.hidden = self.reason,
        }
        Ok(())
    }
}

fn check(body: &str) -> Result<()> {
    if body.trim().is_empty() {
        return Err(Error::invalid("IssueComment", "body", "unprocessable", "Body cannot be blank"));
    }
    check_body("IssueComment", body)
}
