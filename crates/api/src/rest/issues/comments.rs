//! The comments on issues and pull requests.

use super::named;
use crate::rest::prelude::*;
use forge::Time;
use forge::comments::{AddComment, CommentKey, CommentOrder, DeleteComment, EditComment, comments_in};

pub const ROUTES: &[Route] = &[
    get("~/issues/comments", list_in_repo),
    get("~/issues/{number}/comments", list_on_issue),
    post("~/issues/{number}/comments", create),
    get("~/issues/comments/{id}", |cx| one(cx, 200, key(cx)?)),
    patch("~/issues/comments/{id}", update),
    delete("~/issues/comments/{id}", remove),
];

pub fn key(cx: &Context) -> Result<CommentKey> {
    Ok(CommentKey::find(cx.repo()?, cx.number("id")?)?)
}

fn one(cx: &Context, status: u16, key: CommentKey) -> Result<Response> {
    let (issue, comment) = key.get(cx)?;
    cx.reply(status, shapes::issue_comment(cx, issue, comment))
}

fn list_in_repo(cx: &Context) -> Result<Response> {
    let order = CommentOrder {
        updated_since: cx.query_as("since")?,
        by_update: cx.query_choice("sort", &["created", "updated"])? == "updated",
        descending: cx.descending(false)?,
    };
    let comments = comments_in(cx, vec![cx.repo()?.id], None, order)?;
    cx.page(comments, |found| found.map(|(issue, comment)| shapes::issue_comment(cx, issue, comment)))
}

fn list_on_issue(cx: &Context) -> Result<Response> {
    let issue = named(cx)?;
    let since = cx.query_as::<Time>("since")?;
    let comments = cx.arranged("comments since", (issue.key(), since), &issue.comments, |all| {
        all.retain(|comment| Some(comment.updated_at()) >= since)
    });
    cx.page(comments, |comment| shapes::issue_comment(cx, issue, comment))
}

fn create(cx: &Context) -> Result<Response> {
    let (key, cx) = cx.change(AddComment { issue: named(cx)?.key(), body: cx.body()?.required("body")? })?;
    one(&cx, 201, key)
}

fn update(cx: &Context) -> Result<Response> {
    let comment = key(cx)?;
    let ((), cx) = cx.change(EditComment { comment, body: cx.body()?.required("body")? })?;
    one(&cx, 200, comment)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteComment { comment: key(cx)? })?;
    no_content()
}
