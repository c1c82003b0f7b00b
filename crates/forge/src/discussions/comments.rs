//! A discussion's comments and replies, and its answer.

use super::{Key, check_text};
use crate::events::{Changes, DiscussionAction, Event, Revision};
use crate::records::{DiscussionComment, HideReason};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

fn emit(tx: &mut Tx, key: Key, revision: Revision) -> Result<()> {
    let discussion = tx.post(key)?.topic.record.clone();
    tx.emit(key.repo, Event::DiscussionComment(discussion.into(), key.id, revision))
}

pub struct AddPost {
    pub discussion: Key,
    /// The id of a comment in it.
    pub reply_to: Option<u64>,
    pub body: String,
}

impl Change for AddPost {
    type Output = Key;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.discussion(self.discussion)?.intent(ChangeKind::CommentCreate))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Key> {
        tx.discussion(self.discussion)?.check_open_to(tx)?;
        check_text("DiscussionComment", &self.body)?;
        let key = Key { id: tx.new_id(), ..self.discussion };
        let comment = DiscussionComment {
            id: key.id,
            author: tx.actor()?,
            body: self.body,
            created_at: tx.now(),
            upvotes: self.reply_to.is_none().then(|| tx.actor()).transpose()?.into_iter().collect(),
            ..DiscussionComment::default()
        };
        let discussion = tx.touch_discussion(self.discussion)?;
        match self.reply_to {
            Some(id) if discussion.parent_of(id).is_some() => {
                return Err(Error::Unprocessable("Parent comment is already in a thread, cannot reply to it".into()));
            }
            Some(id) => {
                let elsewhere = || Error::Unprocessable("Parent comment is not in the same discussion".into());
                discussion
                    .comments
                    .iter_mut()
                    .find(|parent| parent.id == id)
                    .ok_or_else(elsewhere)?
                    .replies
                    .push(comment);
            }
            None => discussion.comments.push(comment),
        }
        emit(tx, key, Revision::Created)?;
        Ok(key)
    }
}

pub struct EditPost {
    pub key: Key,
    pub body: String,
}

impl Change for EditPost {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.post(self.key)?.intent(ChangeKind::CommentEdit))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        check_text("DiscussionComment", &self.body)?;
        let now = tx.now();
        let comment = tx.post_mut(self.key)?;
        if comment.deleted_at.is_some() {
            return Err(Error::Unprocessable("The comment was deleted".into()));
        }
        let changes = Changes::of_body(&comment.body, &self.body);
        if changes.is_empty() {
            return Ok(());
        }
        comment.body = self.body;
        comment.edited_at = Some(now);
        emit(tx, self.key, Revision::Edited(changes))
    }
}

pub struct DeletePost(pub Key);

impl Change for DeletePost {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.post(self.0)?.intent(ChangeKind::CommentDelete))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        emit(tx, self.0, Revision::Deleted)?;
        let post = tx.post(self.0)?;
        let discussion = post.topic.key();
        if post.record.is_answer {
            forget_answer(tx, discussion)?;
        }
        let now = tx.now();
        let comment = tx.post_mut(self.0)?;
        comment.body.clear();
        comment.deleted_at = Some(now);
        // The trace stays only as long as it has replies.
        tx.touch_discussion(discussion)?.comments.retain_mut(|comment| {
            comment.replies.retain(|reply| reply.deleted_at.is_none());
            comment.deleted_at.is_none() || !comment.replies.is_empty()
        });
        Ok(())
    }
}

pub struct HidePost {
    pub key: Key,
    /// None shows it again.
    pub reason: Option<HideReason>,
}

impl Change for HidePost {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.post(self.key)?.intent(ChangeKind::CommentHide))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.post_mut(self.key)?.hidden = self.reason;
        Ok(())
    }
}

/// Marks a comment as the answer, or takes the mark away.
pub struct ChooseAnswer {
    pub key: Key,
    pub chosen: bool,
}

impl Change for ChooseAnswer {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.post(self.key)?.topic.intent(ChangeKind::DiscussionAnswer))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let post = tx.post(self.key)?;
        let key = post.topic.key();
        if !post.topic.category()?.answerable {
            return Err(Error::Unprocessable("The discussion's category does not accept answers".into()));
        }
        if post.record.is_answer == self.chosen {
            return Ok(());
        }
        forget_answer(tx, key)?;
        if !self.chosen {
            return Ok(());
        }
        tx.post_mut(self.key)?.is_answer = true;
        let actor = tx.actor()?;
        let discussion = tx.touch_discussion(key)?;
        discussion.answer_chosen_at = Some(discussion.updated_at);
        discussion.answer_chosen_by = Some(actor);
        tx.emit_of_discussion(key, DiscussionAction::Answered(self.key.id))
    }
}

pub(super) fn forget_answer(tx: &mut Tx, key: Key) -> Result<()> {
    let Some(id) = tx.discussion(key)?.record.answer().map(|answer| answer.id) else {
        return Ok(());
    };
    tx.post_mut(Key { id, ..key })?.is_answer = false;
    let discussion = tx.touch_discussion(key)?;
    discussion.answer_chosen_at = None;
    discussion.answer_chosen_by = None;
    tx.emit_of_discussion(key, DiscussionAction::Unanswered(id))
}
