//! Comments and reactions.

use super::triage::either_kind;
use super::{Mutation, discussions};
use crate::graphql::objects::comment::IssueComment;
use crate::graphql::objects::node::node;
use crate::graphql::objects::reaction::{self, Given};
use crate::graphql::prelude::*;
use forge::comments::{AddComment, CommentKey, DeleteComment, EditComment, HideComment};
use forge::discussions::ReactInDiscussion;
use forge::reactions::React;
use forge::{NodeId, NodeKind, View};

fn key(m: &Mutation) -> Result<CommentKey, Error> {
    let IssueComment { issue, comment } = IssueComment::find(m.view, m.text("id"))?;
    Ok(CommentKey { issue: issue.key(), id: comment.id })
}

fn object(view: &View, key: CommentKey) -> Value<'_> {
    key.get(view).map(|(issue, comment)| IssueComment { issue, comment }).into()
}

/// `subjectId`, if it names a record of one of `kinds`.
pub fn subject_id(m: &Mutation, kinds: &[NodeKind]) -> Result<NodeId, Error> {
    ids::find(m.text("subjectId"), kinds, |id| reaction::given_to(m.view, &id).map(|_| Some(id)))
}

pub fn add<'a>(m: &'a Mutation) -> Resolved<'a> {
    let issue = either_kind(m, "subjectId")?;
    let (key, view) = m.change(AddComment { issue, body: m.text("body").into() })?;
    let edge = record([("node", object(view, key))]);
    Ok(record([("commentEdge", edge.clone()), ("timelineEdge", edge), ("subject", view.issue(issue).into())]))
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let comment = key(m)?;
    let ((), view) = m.change(EditComment { comment, body: m.text("body").into() })?;
    Ok(record([("issueComment", object(view, comment))]))
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    m.change(DeleteComment { comment: key(m)? })?;
    Ok(record([]))
}

pub fn hide<'a>(m: &'a Mutation, payload: &'static str) -> Resolved<'a> {
    if discussions::is_named(m, "subjectId") {
        return discussions::hide_comment(m, payload);
    }
    let id = subject_id(m, &[NodeKind::IssueComment, NodeKind::ReviewComment, NodeKind::Review])?;
    if id.kind == NodeKind::Review {
        return Err(Error::Gap("minimising a review".into()));
    }
    let comment = CommentKey { issue: reaction::subject(&id)?.issue, id: id.id };
    let ((), view) = m.change(HideComment { comment, reason: m.choice("classifier") })?;
    Ok(record([(payload, node(view, m.text("subjectId"))?)]))
}

pub fn react<'a>(m: &'a Mutation, present: bool) -> Resolved<'a> {
    use NodeKind::*;
    if NodeId::parse(m.text("subjectId")).is_some_and(|id| matches!(id.kind, Release | CommitComment)) {
        return Err(Error::Gap("reactions to releases and commit comments".into()));
    }
    let id = subject_id(m, &[Issue, PullRequest, IssueComment, Review, ReviewComment, Discussion, DiscussionComment])?;
    let content = reaction::emoji(m.text("content")).unwrap_or_default();
    let ((reaction, _), view) = if id.is_in_discussion() {
        m.change(ReactInDiscussion { subject: id.clone(), content, present })?
    } else {
        m.change(React { subject: reaction::subject(&id)?, content, present })?
    };
    Ok(record([
        ("subject", node(view, m.text("subjectId"))?),
        ("reactionGroups", reaction::groups(view, &id)?),
        ("reaction", Given { subject: id, reaction }.into()),
    ]))
}
