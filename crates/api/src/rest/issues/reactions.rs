//! Reactions to issues, comments and review comments.

use super::{comments, named};
use crate::rest::prelude::*;
use forge::reactions::{React, Subject};
use forge::records::{Emoji, Reaction};
use forge::{NodeId, NodeKind};

pub const ROUTES: &[Route] = &[
    get("~/issues/{number}/reactions", |cx| list_all(cx, issue(cx)?)),
    post("~/issues/{number}/reactions", |cx| create(cx, issue(cx)?)),
    delete("~/issues/{number}/reactions/{reaction}", |cx| remove(cx, issue(cx)?)),
    get("~/issues/comments/{id}/reactions", |cx| list_all(cx, comment(cx)?)),
    post("~/issues/comments/{id}/reactions", |cx| create(cx, comment(cx)?)),
    delete("~/issues/comments/{id}/reactions/{reaction}", |cx| remove(cx, comment(cx)?)),
    get("~/pulls/comments/{id}/reactions", |cx| list_all(cx, review_comment(cx)?)),
    post("~/pulls/comments/{id}/reactions", |cx| create(cx, review_comment(cx)?)),
    delete("~/pulls/comments/{id}/reactions/{reaction}", |cx| remove(cx, review_comment(cx)?)),
];

fn issue(cx: &Context) -> Result<Subject> {
    named(cx).map(|issue| Subject { issue: issue.key(), id: issue.id })
}

fn comment(cx: &Context) -> Result<Subject> {
    comments::key(cx).map(|key| Subject { issue: key.issue, id: key.id })
}

fn review_comment(cx: &Context) -> Result<Subject> {
    crate::rest::pulls::comments::target(cx).map(|(issue, id)| Subject { issue, id })
}

fn shape(cx: &Context, subject: Subject, reaction: &Reaction) -> impl Json {
    object! {
        "id": reaction.id,
        "node_id": NodeId::in_issue(NodeKind::Reaction, subject.issue, reaction.id),
        "user": shapes::user(cx, &reaction.user),
        "content": reaction.content.word(),
        "created_at": reaction.created_at,
    }
}

fn list_all(cx: &Context, subject: Subject) -> Result<Response> {
    let wanted = cx.query_as::<Emoji>("content")?;
    let reactions =
        subject.reactions(cx)?.iter().filter(|reaction| wanted.is_none_or(|wanted| wanted == reaction.content));
    cx.page(reactions, |reaction| shape(cx, subject, reaction))
}

fn create(cx: &Context, subject: Subject) -> Result<Response> {
    let ((reaction, is_new), cx) =
        cx.change(React { subject, content: cx.body()?.required("content")?, present: true })?;
    cx.reply(if is_new { 201 } else { 200 }, shape(&cx, subject, &reaction))
}

fn remove(cx: &Context, subject: Subject) -> Result<Response> {
    let id = cx.number("reaction")?;
    let reaction = subject.reactions(cx)?.iter().find(|reaction| reaction.id == id).ok_or_else(Error::not_found)?;
    if cx.login() != Some(&reaction.user) {
        return Err(Error::new(403, "Only its author can remove a reaction."));
    }
    cx.change(React { subject, content: reaction.content, present: false })?;
    no_content()
}
