//! A pull request's reviews.

use serde::Deserialize;
use serde_json::json;

use super::comments::Place;
use super::{named, shape};
use crate::rest::prelude::*;
use forge::Change;
use forge::pulls::{AddReview, DeleteReview, DismissReview, EditReview, NewThread, SubmitReview};
use forge::records::{IssueKey, ReviewState};

pub const ROUTES: &[Route] = &[
    get("~/pulls/{number}/reviews", list_all),
    post("~/pulls/{number}/reviews", create),
    get("~/pulls/{number}/reviews/{id}", |cx| show(cx, cx.number("id")?)),
    put("~/pulls/{number}/reviews/{id}", edit),
    delete("~/pulls/{number}/reviews/{id}", remove),
    get("~/pulls/{number}/reviews/{id}/comments", comments),
    put("~/pulls/{number}/reviews/{id}/dismissals", dismiss),
    post("~/pulls/{number}/reviews/{id}/events", submit),
];

#[derive(Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Event {
    Approve,
    RequestChanges,
    Comment,
}

impl Event {
    fn state(self) -> ReviewState {
        match self {
            Self::Approve => ReviewState::Approved,
            Self::RequestChanges => ReviewState::ChangesRequested,
            Self::Comment => ReviewState::Commented,
        }
    }
}

#[derive(Deserialize)]
struct DraftComment {
    path: String,
    body: String,
    #[serde(flatten)]
    place: Place,
}

fn list_all(cx: &Context) -> Result<Response> {
    let pull = named(cx)?;
    cx.page(pull.reviews(), |review| shape::review(cx, pull, review))
}

fn show(cx: &Context, id: u64) -> Result<Response> {
    let pull = named(cx)?;
    cx.ok(shape::review(cx, pull, pull.review(id)?))
}

fn target(cx: &Context) -> Result<(IssueKey, u64)> {
    Ok((named(cx)?.key(), cx.number("id")?))
}

/// On these routes GitHub lists what it cannot process as plain sentences.
fn change<'a, C: Change>(cx: &Context<'a>, change: C) -> Result<(C::Output, Context<'a>)> {
    let mut complaint = None;
    let changed = cx.transact(|tx| {
        tx.apply(change).inspect_err(|error| {
            complaint = matches!(error, forge::Error::Unprocessable(_) | forge::Error::Invalid { .. })
                .then(|| error.to_string());
        })
    });
    changed.map_err(|error| {
        complaint.map_or(error, |complaint| Error::new(422, "Unprocessable Entity").with_errors(json!([complaint])))
    })
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let drafts: Vec<DraftComment> = body.optional("comments")?.unwrap_or_default();
    let thread = |DraftComment { path, body, place }| Ok(NewThread { path, body, anchor: place.anchor()? });
    let review = AddReview {
        key: named(cx)?.key(),
        state: body.optional("event")?.map_or(ReviewState::Pending, Event::state),
        body: body.optional("body")?.unwrap_or_default(),
        commit: body.optional("commit_id")?,
        threads: drafts.into_iter().map(thread).collect::<Result<_>>()?,
    };
    let (id, cx) = change(cx, review)?;
    show(&cx, id)
}

fn edit(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    show(&change(cx, EditReview { key, id, body: cx.body()?.required("body")? })?.1, id)
}

fn remove(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    change(cx, DeleteReview { key, id })?;
    show(cx, id)
}

fn comments(cx: &Context) -> Result<Response> {
    let pull = named(cx)?;
    let id = pull.review(cx.number("id")?)?.id;
    cx.page(pull.notes_of_review(id)?, |note| shape::comment(cx, pull, note))
}

fn dismiss(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    // Its only value is DISMISS.
    cx.accept(&["event"]);
    show(&change(cx, DismissReview { key, id, message: cx.body()?.required("message")? })?.1, id)
}

fn submit(cx: &Context) -> Result<Response> {
    let (key, id) = target(cx)?;
    let body = cx.body()?;
    let review =
        SubmitReview { key, id, state: body.required::<Event>("event")?.state(), body: body.optional("body")? };
    show(&change(cx, review)?.1, id)
}
