//! Sub-issues and dependencies.

use super::named;
use crate::rest::prelude::*;
use forge::Change;
use forge::issues::{BlockIssue, MoveSubIssue, SetParent, by_id, visible};
use forge::records::IssueKey;

pub const ROUTES: &[Route] = &[
    get("~/issues/{number}/parent", parent),
    get("~/issues/{number}/sub_issues", |cx| page(cx, &named(cx)?.sub_issues)),
    post("~/issues/{number}/sub_issues", |cx| set_parent(cx, true)),
    delete("~/issues/{number}/sub_issue", |cx| set_parent(cx, false)),
    patch("~/issues/{number}/sub_issues/priority", reorder),
    get("~/issues/{number}/dependencies/blocked_by", |cx| page(cx, &named(cx)?.blocked_by)),
    get("~/issues/{number}/dependencies/blocking", |cx| page(cx, &named(cx)?.blocking)),
    post("~/issues/{number}/dependencies/blocked_by", |cx| block(cx, cx.body()?.required("issue_id")?, true)),
    delete("~/issues/{number}/dependencies/blocked_by/{id}", |cx| block(cx, cx.number("id")?, false)),
];

fn page(cx: &Context, keys: &[IssueKey]) -> Result<Response> {
    cx.page(visible(cx, keys)?, |issue| shapes::issue(cx, issue))
}

/// Makes the change, and answers with the issue that the path names.
fn answer(cx: &Context, created: bool, change: impl Change) -> Result<Response> {
    let (_, cx) = cx.change(change)?;
    cx.reply(if created { 201 } else { 200 }, shapes::issue(&cx, named(&cx)?))
}

fn parent(cx: &Context) -> Result<Response> {
    let key = named(cx)?.parent.ok_or_else(|| Error::new(404, "No parent issue found"))?;
    cx.ok(shapes::issue(cx, cx.issue(key)?))
}

fn set_parent(cx: &Context, linked: bool) -> Result<Response> {
    let body = cx.body()?;
    let child = by_id(cx, body.required("sub_issue_id")?)?.key();
    let replace = body.optional("replace_parent")? == Some(true);
    answer(cx, linked, SetParent { child, parent: named(cx)?.key(), linked, replace })
}

fn reorder(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let neighbour =
        |name| -> Result<_> { Ok(body.optional(name)?.map(|id| by_id(cx, id)).transpose()?.map(|issue| issue.key())) };
    let child = by_id(cx, body.required("sub_issue_id")?)?.key();
    answer(
        cx,
        false,
        MoveSubIssue {
            parent: named(cx)?.key(),
            child,
            after: neighbour("after_id")?,
            before: neighbour("before_id")?,
        },
    )
}

fn block(cx: &Context, blocker_id: u64, blocked: bool) -> Result<Response> {
    answer(cx, blocked, BlockIssue { issue: named(cx)?.key(), blocker: by_id(cx, blocker_id)?.key(), blocked })
}
