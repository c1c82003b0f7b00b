//! The payloads of discussions and their comments.

use serde_json::Value;

use super::{changes, join, revised, value};
use crate::rest::discussions as shape;
use crate::rest::prelude::*;
use forge::discussions::{Post, Topic};
use forge::events::{DiscussionAction, Revision};

fn post(topic: Topic, id: u64) -> Result<Post> {
    Ok(topic.post(topic.record.all_comments().find(|comment| comment.id == id).ok_or_else(Error::not_found)?))
}

pub fn discussion(cx: &Context, topic: Topic, action: &DiscussionAction) -> Result<Value> {
    use DiscussionAction::*;
    let repo = topic.repo;
    let mut payload = value(object! { "discussion": shape::discussion(cx, topic) })?;
    let details = match action {
        Edited(edit) => value(object! { "changes": changes(edit) }),
        CategoryChanged(former) => {
            value(object! { "changes": object! { "category": object! { "from": shape::category(repo, former) } } })
        }
        Labeled(name) | Unlabeled(name) => {
            value(object! { "label": repo.label(name).map(|it| shapes::label(cx, repo, it)) })
        }
        Answered(id) => value(object! { "answer": shape::comment(cx, post(topic, *id)?) }),
        Unanswered(id) => value(object! { "old_answer": shape::comment(cx, post(topic, *id)?) }),
        Created | Closed | Reopened | Locked | Unlocked | Deleted => return Ok(payload),
    };
    join(&mut payload, details?);
    Ok(payload)
}

pub fn comment(cx: &Context, topic: Topic, id: u64, revision: &Revision) -> Result<Value> {
    value(object! {
        "changes": revised(revision),
        "comment": shape::comment_with_reactions(cx, post(topic, id)?),
        "discussion": shape::discussion(cx, topic),
    })
}
