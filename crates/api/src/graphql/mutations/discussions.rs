//! Discussions and their comments.

use super::Mutation;
use super::triage::label_names;
use crate::graphql::objects::account::actor;
use crate::graphql::objects::discussion::{self, Category};
use crate::graphql::objects::node::node;
use crate::graphql::prelude::*;
use forge::discussions::*;
use forge::issues::Edit;
use forge::records::{DiscussionReason, RepoId};
use forge::{Change, NodeId, NodeKind};

/// Whether the argument `name` is the id of a discussion or of one of its comments.
pub fn is_named(m: &Mutation, name: &str) -> bool {
    NodeId::parse(m.text(name)).is_some_and(|id| id.is_in_discussion())
}

fn key(m: &Mutation, name: &str) -> Result<Key, Error> {
    Ok(discussion::find(m.view, m.text(name))?.key())
}

fn comment<'a>(m: &Mutation<'a>, name: &str) -> Result<Post<'a>, Error> {
    discussion::find_comment(m.view, m.text(name))
}

/// Makes the change, and answers with the discussion under `name`.
fn change<'a>(m: &'a Mutation, name: &'static str, key: Key, change: impl Change) -> Resolved<'a> {
    let (_, view) = m.change(change)?;
    Ok(record([(name, view.discussion(key)?.into()), ("actor", actor(view, view.login().unwrap_or_default()))]))
}

fn category(m: &Mutation, repo: RepoId) -> Result<Option<String>, Error> {
    let name = |id| match discussion::find_category(m.view, id)? {
        Category(own, category) if own.id == repo => Ok(category.name.clone()),
        _ => Err(ids::unknown(id)),
    };
    m.str("categoryId").map(name).transpose()
}

pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    let category = category(m, repo)?.unwrap_or_default();
    let create = CreateDiscussion { repo, category, title: m.text("title").into(), body: m.text("body").into() };
    let (key, view) = m.change(create)?;
    Ok(record([("discussion", view.discussion(key)?.into())]))
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let key = key(m, "discussionId")?;
    let edit =
        EditDiscussion { key, title: m.string("title"), body: m.string("body"), category: category(m, key.repo)? };
    change(m, "discussion", key, edit)
}

/// `usual` is the reason where the input gives none.
pub fn close<'a>(m: &'a Mutation, usual: DiscussionReason) -> Resolved<'a> {
    let key = key(m, "discussionId")?;
    change(m, "discussion", key, CloseDiscussion { key, reason: m.choice("reason").unwrap_or(usual) })
}

pub fn set_labels<'a>(m: &'a Mutation, edit: Edit) -> Resolved<'a> {
    let key = key(m, "labelableId")?;
    change(m, "labelable", key, LabelDiscussion { key, edit, names: label_names(m, key.repo)?.unwrap_or_default() })
}

pub fn lock<'a>(m: &'a Mutation, locked: bool) -> Resolved<'a> {
    let key = key(m, "lockableId")?;
    let name = if locked { "lockedRecord" } else { "unlockedRecord" };
    change(m, name, key, LockDiscussion { key, locked, reason: m.choice("lockReason") })
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    let topic = discussion::find(m.view, m.text("id"))?;
    m.change(DeleteDiscussion(topic.key()))?;
    Ok(record([("discussion", topic.into())]))
}

pub fn add_comment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let discussion = key(m, "discussionId")?;
    let parent = m.str("replyToId").map(|_| comment(m, "replyToId")).transpose()?;
    let (key, view) =
        m.change(AddPost { discussion, reply_to: parent.map(|it| it.record.id), body: m.text("body").into() })?;
    Ok(record([("comment", view.post(key)?.into())]))
}

pub fn update_comment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let key = comment(m, "commentId")?.key();
    let ((), view) = m.change(EditPost { key, body: m.text("body").into() })?;
    Ok(record([("comment", view.post(key)?.into())]))
}

pub fn delete_comment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let post = comment(m, "id")?;
    m.change(DeletePost(post.key()))?;
    Ok(record([("comment", post.into())]))
}

pub fn hide_comment<'a>(m: &'a Mutation, name: &'static str) -> Resolved<'a> {
    let key = comment(m, "subjectId")?.key();
    let ((), view) = m.change(HidePost { key, reason: m.choice("classifier") })?;
    Ok(record([(name, view.post(key)?.into())]))
}

pub fn choose_answer<'a>(m: &'a Mutation, chosen: bool) -> Resolved<'a> {
    let post = comment(m, "id")?;
    change(m, "discussion", post.topic.key(), ChooseAnswer { key: post.key(), chosen })
}

pub fn upvote<'a>(m: &'a Mutation, present: bool) -> Resolved<'a> {
    let subject = super::comments::subject_id(m, &[NodeKind::Discussion, NodeKind::DiscussionComment])?;
    let ((), view) = m.change(Upvote { subject, present })?;
    Ok(record([("subject", node(view, m.text("subjectId"))?)]))
}
