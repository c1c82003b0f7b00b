//! Writing in inline threads. Every comment belongs to a review.

use super::{Anchor, auto_merge, reviews};
use crate::events::{Changes, Event, Revision};
use crate::records::{Issue, IssueKey, Resolution, ReviewState, Thread, ThreadComment};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View, issues};

pub struct NewThread {
    pub path: String,
    pub anchor: Anchor,
    pub body: String,
}

/// Which review a new comment joins.
#[derive(Clone, Debug)]
pub enum Within {
    /// One made for it and submitted at once, about this commit or else the head.
    OwnReview(Option<String>),
    /// The user's pending review, which is started, about this commit, if there is none.
    AnyPending(Option<String>),
    /// This pending review.
    Pending(u64),
}

impl Within {
    /// Calls `write` with the id of the review.
    fn write(self, tx: &mut Tx, key: IssueKey, write: impl FnOnce(&mut Tx, u64) -> Result<u64>) -> Result<u64> {
        let pending = tx.pull(key)?.pending_review().map(|review| review.id);
        let review = match (&self, pending) {
            (Self::OwnReview(commit), _) | (Self::AnyPending(commit), None) => {
                reviews::start(tx, key, commit.as_deref(), String::new())?
            }
            (Self::AnyPending(_), Some(id)) => id,
            (Self::Pending(id), _) if pending == Some(*id) => *id,
            (Self::Pending(_), _) => {
                return Err(Error::Unprocessable("Review has already been submitted.".into()));
            }
        };
        let comment = write(tx, review)?;
        if let Self::OwnReview(_) = self {
            reviews::submit(tx, key, review, ReviewState::Commented)?;
        }
        Ok(comment)
    }
}

pub struct AddThread {
    pub key: IssueKey,
    pub within: Within,
    pub thread: NewThread,
}

impl Change for AddThread {
    /// The id of its comment.
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::ReviewCreate, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        self.within.write(tx, self.key, |tx, review| add(tx, self.key, review, self.thread))
    }
}

pub(super) fn add(tx: &mut Tx, key: IssueKey, review: u64, new: NewThread) -> Result<u64> {
    let pull = tx.pull(key)?;
    let thread = pull.thread_at(pull.review(review)?.commit, &new.path, new.anchor)?;
    let comment = new_comment(tx, review, new.body)?;
    let id = comment.id;
    let thread = Thread { id: tx.new_id(), comments: vec![comment], ..thread };
    tx.issue_mut(key)?.threads.push(thread);
    Ok(id)
}

pub struct Reply {
    pub key: IssueKey,
    pub thread: u64,
    pub within: Within,
    pub body: String,
}

impl Change for Reply {
    /// The comment's id.
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::ReviewCreate, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        tx.pull(self.key)?.thread(self.thread)?;
        self.within.write(tx, self.key, |tx, review| {
            let comment = new_comment(tx, review, self.body)?;
            let id = comment.id;
            thread_mut(tx, self.key, self.thread)?.comments.push(comment);
            Ok(id)
        })
    }
}

fn new_comment(tx: &mut Tx, review: u64, body: String) -> Result<ThreadComment> {
    check_body(&body)?;
    Ok(ThreadComment {
        id: tx.new_id(),
        author: tx.actor()?,
        created_at: tx.now(),
        review,
        body,
        ..ThreadComment::default()
    })
}

fn check_body(body: &str) -> Result<()> {
    if body.trim().is_empty() {
        return Err(Error::invalid("PullRequestReviewComment", "body", "missing_field", "Body can't be blank"));
    }
    issues::check_body("PullRequestReviewComment", body)
}

fn thread_mut<'a>(tx: &'a mut Tx, key: IssueKey, id: u64) -> Result<&'a mut Thread> {
    tx.issue_mut(key)?.threads.iter_mut().find(|thread| thread.id == id).ok_or_else(Error::not_found)
}

fn comment_intent(view: &View, kind: ChangeKind, key: IssueKey, id: u64) -> Result<Intent> {
    let author = &view.pull(key)?.note(id)?.comment.author;
    Ok(Intent::on_repo(kind, key.repo, format!("review comment {id} of {key}"))
        .written_by(author)
        .to(crate::Part::Pulls))
}

pub struct EditThreadComment {
    pub key: IssueKey,
    pub id: u64,
    pub body: String,
}

impl Change for EditThreadComment {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        comment_intent(view, ChangeKind::CommentEdit, self.key, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        check_body(&self.body)?;
        let note = tx.pull(self.key)?.note(self.id)?;
        let now = tx.now();
        let thread = note.thread.id;
        let is_pending = note.is_pending();
        let changes = Changes::of_body(&note.comment.body, &self.body);
        if !is_pending && !changes.is_empty() {
            tx.emit(self.key.repo, Event::ReviewComment(self.key, self.id, Revision::Edited(changes)))?;
        }
        for comment in thread_mut(tx, self.key, thread)?.comments.iter_mut().filter(|comment| comment.id == self.id) {
            (comment.body, comment.edited_at) = (self.body.clone(), Some(now));
        }
        if is_pending { Ok(()) } else { issues::cross_reference(tx, self.key, &self.body) }
    }
}

pub struct DeleteThreadComment {
    pub key: IssueKey,
    pub id: u64,
}

impl Change for DeleteThreadComment {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        comment_intent(view, ChangeKind::CommentDelete, self.key, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let note = tx.pull(self.key)?.note(self.id)?;
        let review = note.review.id;
        if !note.is_pending() {
            tx.emit_before_removal(self.key.repo, Event::ReviewComment(self.key, self.id, Revision::Deleted))?;
        }
        let record = tx.issue_mut(self.key)?;
        remove_comments(record, |comment| comment.id == self.id);
        // A review that was only this comment goes with it.
        if !record.threads.iter().flat_map(|thread| &thread.comments).any(|comment| comment.review == review) {
            record
                .reviews
                .retain(|own| own.id != review || own.state != ReviewState::Commented || !own.body.is_empty());
        }
        auto_merge::merge_if_ready(tx, self.key)
    }
}

pub(super) fn remove_comments(pull: &mut Issue, is_gone: impl Fn(&ThreadComment) -> bool) {
    pull.threads.retain_mut(|thread| {
        thread.comments.retain(|comment| !is_gone(comment));
        !thread.comments.is_empty()
    });
}

pub struct ResolveThread {
    pub key: IssueKey,
    pub id: u64,
    pub resolved: bool,
    pub reason: Option<Resolution>,
}

impl Change for ResolveThread {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::ReviewResolve, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let earlier = tx.pull(self.key)?.thread(self.id)?.resolved_by.clone();
        if earlier.is_some() != self.resolved {
            tx.emit(self.key.repo, Event::Thread { pull: self.key, id: self.id, resolved: self.resolved })?;
        }
        let resolver = earlier.unwrap_or(tx.actor()?);
        let thread = thread_mut(tx, self.key, self.id)?;
        (thread.resolved_by, thread.resolution) = (self.resolved.then_some(resolver), self.reason);
        auto_merge::merge_if_ready(tx, self.key)
    }
}
