//! Inline comments, which REST calls review comments.

use serde::Deserialize;

use super::{named, shape};
use crate::rest::prelude::*;
use forge::comments::CommentOrder;
use forge::pulls::{self, AddThread, Anchor, DeleteThreadComment, EditThreadComment, NewThread, Reply, Within};
use forge::records::{IssueKey, Side};

pub const ROUTES: &[Route] = &[
    get("~/pulls/comments", |cx| page(cx, None)),
    get("~/pulls/comments/{id}", view),
    patch("~/pulls/comments/{id}", edit),
    delete("~/pulls/comments/{id}", remove),
    get("~/pulls/{number}/comments", |cx| page(cx, Some(named(cx)?.number))),
    post("~/pulls/{number}/comments", create),
    post("~/pulls/{number}/comments/{id}/replies", |cx| reply(cx, cx.number("id")?)),
];

/// Where in a file a comment goes.
#[derive(Deserialize)]
pub(super) struct Place {
    position: Option<u32>,
    line: Option<u32>,
    side: Option<Side>,
    start_line: Option<u32>,
    start_side: Option<Side>,
}

impl Place {
    pub(super) fn anchor(self) -> Result<Anchor> {
        let side = self.side.unwrap_or_default();
        match (self.line, self.position) {
            (Some(line), _) => Ok(Anchor::Lines {
                end: (side, line),
                start: self.start_line.map(|start| (self.start_side.unwrap_or(side), start)),
            }),
            (None, Some(position)) => Ok(Anchor::Position(position)),
            (None, None) => Err(Error::invalid_request(
                "No subschema in \"oneOf\" matched.\n\"position\" wasn't supplied.\n\"line\" wasn't supplied.",
            )),
        }
    }
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Subject {
    #[serde(alias = "LINE")]
    Line,
    #[serde(alias = "FILE")]
    File,
}

fn page(cx: &Context, only: Option<u64>) -> Result<Response> {
    let order = CommentOrder {
        by_update: cx.query_choice("sort", &["created", "updated", "created_at", "updated_at"])?.starts_with("updated"),
        updated_since: cx.query_as("since")?,
        descending: cx.descending(false)?,
    };
    cx.page(pulls::notes_in(cx, cx.repo()?, only, order)?, |found| {
        found.map(|(pull, note)| shape::comment(cx, pull, note))
    })
}

/// The pull request that has the path's comment, and the comment's id.
pub(in crate::rest) fn target(cx: &Context) -> Result<(IssueKey, u64)> {
    let id = cx.number("id")?;
    Ok((pulls::with_note(cx, cx.repo()?, id)?.key(), id))
}

fn show(cx: &Context, status: u16, key: IssueKey, id: u64) -> Result<Response> {
    let pull = cx.pull(key)?;
    cx.reply(status, shape::comment(cx, pull, pull.note(id)?))
}

fn view(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    show(cx, 200, key, id)
}

fn edit(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    let ((), cx) = cx.change(EditThreadComment { key, id, body: cx.body()?.required("body")? })?;
    show(&cx, 200, key, id)
}

fn remove(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    cx.change(DeleteThreadComment { key, id })?;
    no_content()
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let key = named(cx)?.key();
    if let Some(first) = body.optional("in_reply_to")? {
        // A reply takes its place from its thread.
        cx.accept(&["commit_id", "path", "position", "line", "side", "start_line", "start_side", "subject_type"]);
        return reply(cx, first);
    }
    let place = Place {
        position: body.optional("position")?,
        line: body.optional("line")?,
        side: body.optional("side")?,
        start_line: body.optional("start_line")?,
        start_side: body.optional("start_side")?,
    };
    let text = body.required("body")?;
    let commit = body.required("commit_id")?;
    let path = body.required("path")?;
    let anchor = if body.optional("subject_type")? == Some(Subject::File) { Anchor::File } else { place.anchor()? };
    let (id, cx) = cx.change(AddThread {
        key,
        within: Within::OwnReview(Some(commit)),
        thread: NewThread { path, anchor, body: text },
    })?;
    show(&cx, 201, key, id)
}

fn reply(cx: &Context, to: u64) -> Result<Response> {
    let pull = named(cx)?;
    let thread = pull.note(to).map_err(|_| Error::new(404, "Parent comment not found"))?.thread.id;
    let (id, cx) = cx.change(Reply {
        key: pull.key(),
        thread,
        within: Within::OwnReview(None),
        body: cx.body()?.required("body")?,
    })?;
    show(&cx, 201, pull.key(), id)
}
