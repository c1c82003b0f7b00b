//! Starting, editing, labelling, closing, locking and deleting a discussion.

use super::{Key, check_text};
use crate::events::{Changes, DiscussionAction};
use crate::issues::{Edit, check_title, next_number};
use crate::records::{Discussion, DiscussionReason, LockReason, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Level, Part, Result, Role, Tx, View};

/// The name of the category, if the user may put a discussion in it.
fn usable_category(view: &View, repo: RepoId, name: &str) -> Result<String> {
    let repo = view.repo_by_id(repo)?;
    if !repo.settings.has_discussions {
        return Err(Error::NotFound("Discussions are not enabled on this repository.".into()));
    }
    let category = repo.category(name).ok_or_else(|| Error::NotFound("Discussion category not found.".into()))?;
    if category.announcements && !view.has_access(repo, Role::Maintain, Part::Discussions, Level::Write) {
        return Err(view.denial(view.viewer()?.login.clone(), ChangeKind::DiscussionCreate, Role::Maintain));
    }
    Ok(category.name.clone())
}

pub struct CreateDiscussion {
    pub repo: RepoId,
    /// A name or a slug.
    pub category: String,
    pub title: String,
    pub body: String,
}

impl Change for CreateDiscussion {
    type Output = Key;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::DiscussionCreate, self.repo, "discussion"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Key> {
        check_text("Discussion", &self.body)?;
        let discussion = Discussion {
            category: usable_category(tx, self.repo, &self.category)?,
            title: check_title(&self.title)?,
            body: self.body,
            number: next_number(tx.repo_mut(self.repo)?)?,
            id: tx.new_id(),
            author: tx.actor()?,
            upvotes: vec![tx.actor()?],
            created_at: tx.now(),
            updated_at: tx.now(),
            ..Discussion::default()
        };
        let key = Key { repo: self.repo, id: discussion.id };
        tx.retarget(format!("discussion {}", discussion.number));
        tx.repo_mut(self.repo)?.discussions.push(discussion);
        tx.emit_of_discussion(key, DiscussionAction::Created)?;
        Ok(key)
    }
}

/// What is absent stays as it is.
pub struct EditDiscussion {
    pub key: Key,
    pub title: Option<String>,
    pub body: Option<String>,
    pub category: Option<String>,
}

impl Change for EditDiscussion {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let only_moves = self.title.is_none() && self.body.is_none();
        let kind = if only_moves { ChangeKind::DiscussionMove } else { ChangeKind::DiscussionEdit };
        Ok(view.discussion(self.key)?.intent(kind))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let topic = tx.discussion(self.key)?;
        let former = topic.category()?.clone();
        let category = self.category.filter(|name| *name != former.name);
        let category = category.map(|name| usable_category(tx, self.key.repo, &name)).transpose()?;
        let title = check_title(self.title.as_ref().unwrap_or(&topic.record.title))?;
        self.body.iter().try_for_each(|body| check_text("Discussion", body))?;
        let body = self.body.unwrap_or_else(|| topic.record.body.clone());
        let changes = Changes::of_body(&topic.record.body, &body).with("title", &topic.record.title, &title);
        let loses_answer =
            category.as_ref().and_then(|name| topic.repo.category(name)).is_some_and(|it| !it.answerable);
        if !changes.is_empty() {
            let discussion = tx.touch_discussion(self.key)?;
            if discussion.body != body {
                discussion.edited_at = Some(discussion.updated_at);
            }
            discussion.title = title;
            discussion.body = body;
            tx.emit_of_discussion(self.key, DiscussionAction::Edited(changes))?;
        }
        if loses_answer {
            super::comments::forget_answer(tx, self.key)?;
        }
        let Some(category) = category else {
            return Ok(());
        };
        tx.touch_discussion(self.key)?.category = category;
        tx.emit_of_discussion(self.key, DiscussionAction::CategoryChanged(former))
    }
}

/// The labels must be the repository's.
pub struct LabelDiscussion {
    pub key: Key,
    pub edit: Edit,
    pub names: Vec<String>,
}

impl Change for LabelDiscussion {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.discussion(self.key)?.intent(ChangeKind::DiscussionLabel))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let (added, removed) = self.edit.plan(&tx.discussion(self.key)?.record.labels, self.names);
        for label in removed {
            tx.touch_discussion(self.key)?.labels.retain(|name| *name != label);
            tx.emit_of_discussion(self.key, DiscussionAction::Unlabeled(label))?;
        }
        for label in added {
            tx.touch_discussion(self.key)?.labels.push(label.clone());
            tx.emit_of_discussion(self.key, DiscussionAction::Labeled(label))?;
        }
        Ok(())
    }
}

/// The reason `Reopened` reopens it.
pub struct CloseDiscussion {
    pub key: Key,
    pub reason: DiscussionReason,
}

impl Change for CloseDiscussion {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.discussion(self.key)?.intent(ChangeKind::DiscussionClose))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let closed = self.reason != DiscussionReason::Reopened;
        if tx.discussion(self.key)?.record.closed == closed {
            return Ok(());
        }
        let discussion = tx.touch_discussion(self.key)?;
        discussion.closed = closed;
        discussion.closed_at = closed.then_some(discussion.updated_at);
        discussion.state_reason = Some(self.reason);
        tx.emit_of_discussion(self.key, if closed { DiscussionAction::Closed } else { DiscussionAction::Reopened })
    }
}

pub struct LockDiscussion {
    pub key: Key,
    pub locked: bool,
    pub reason: Option<LockReason>,
}

impl Change for LockDiscussion {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.discussion(self.key)?.intent(ChangeKind::DiscussionLock))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if tx.discussion(self.key)?.record.locked == self.locked {
            return Ok(());
        }
        let discussion = tx.touch_discussion(self.key)?;
        discussion.locked = self.locked;
        discussion.lock_reason = self.reason;
        tx.emit_of_discussion(self.key, if self.locked { DiscussionAction::Locked } else { DiscussionAction::Unlocked })
    }
}

pub struct DeleteDiscussion(pub Key);

impl Change for DeleteDiscussion {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(view.discussion(self.0)?.intent(ChangeKind::DiscussionDelete))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.emit_of_discussion(self.0, DiscussionAction::Deleted)?;
        let number = tx.discussion(self.0)?.record.number;
        let repo = tx.repo_mut(self.0.repo)?;
        repo.discussions.retain(|discussion| discussion.id != self.0.id);
        for release in &mut repo.releases {
            release.discussion.take_if(|own| *own == number);
        }
        Ok(())
    }
}
