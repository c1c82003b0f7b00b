//! Reviews, inline threads and their comments.

use super::{Mutation, pulls};
use crate::graphql::args::Args;
use crate::graphql::objects::pull::review::PullReview;
use crate::graphql::objects::pull::thread::{ReviewComment, ReviewThread};
use crate::graphql::prelude::*;
use forge::View;
use forge::pulls::{
    AddReview, AddThread, Anchor, DeleteReview, DeleteThreadComment, DismissReview, EditReview, EditThreadComment,
    NewThread, Reply, ResolveThread, SubmitReview, Within, is_off_the_diff,
};
use forge::records::{IssueKey, ReviewState};

fn review_payload(view: &View, key: IssueKey, id: u64) -> Resolved<'_> {
    let pull = view.pull(key)?;
    let review = PullReview { pull, review: pull.review(id)? };
    Ok(record([("pullRequestReview", review.into()), ("reviewEdge", record([("node", review.into())]))]))
}

fn comment_payload(view: &View, key: IssueKey, id: u64) -> Resolved<'_> {
    let pull = view.pull(key)?;
    let note = pull.note(id)?;
    let comment = ReviewComment { pull, note };
    Ok(record([
        ("comment", comment.into()),
        ("pullRequestReviewComment", comment.into()),
        ("commentEdge", record([("node", comment.into())])),
        ("thread", ReviewThread { pull, thread: note.thread }.into()),
        ("pullRequestReview", PullReview { pull, review: note.review }.into()),
    ]))
}

fn named_review(m: &Mutation) -> Result<(IssueKey, u64), Error> {
    PullReview::find(m.view, m.text("pullRequestReviewId")).map(|found| (found.pull.key(), found.review.id))
}

/// For inputs that name a review, or else a pull request.
fn review_or_pull(m: &Mutation) -> Result<(IssueKey, Option<u64>), Error> {
    match (m.str("pullRequestReviewId"), m.str("pullRequestId")) {
        (Some(_), _) => named_review(m).map(|(key, id)| (key, Some(id))),
        (None, Some(_)) => Ok((pulls::key(m)?, None)),
        (None, None) => Err(Error::unprocessable("Either a pull request or a review is required.")),
    }
}

fn state(m: &Mutation) -> ReviewState {
    match m.str("event") {
        Some("APPROVE") => ReviewState::Approved,
        Some("REQUEST_CHANGES") => ReviewState::ChangesRequested,
        Some("COMMENT") => ReviewState::Commented,
        Some(_) => ReviewState::Dismissed,
        None => ReviewState::Pending,
    }
}

/// From any of the inputs that place a comment, by line or by position.
fn new_thread(input: &Args) -> Result<NewThread, Error> {
    let number = |name| input.int(name).map(|number| u32::try_from(number).unwrap_or(0));
    let end = Some(input.choice("side").unwrap_or_default()).zip(number("line"));
    let start = Some(input.choice("startSide").unwrap_or_default()).zip(number("startLine"));
    let anchor = match (input.text("subjectType"), end, number("position")) {
        ("FILE", ..) => Anchor::File,
        (_, Some(end), _) => Anchor::Lines { end, start },
        (_, _, Some(position)) => Anchor::Position(position),
        _ => {
            return Err(Error::unprocessable("A line is required, unless the subject is a file."));
        }
    };
    Ok(NewThread { path: input.text("path").into(), body: input.text("body").into(), anchor })
}

pub fn add<'a>(m: &'a Mutation) -> Resolved<'a> {
    let key = pulls::key(m)?;
    let drafts = ["comments", "threads"].into_iter().flat_map(|name| m.objects(name).unwrap_or_default());
    let threads = drafts.map(new_thread).collect::<Result<_, _>>()?;
    let (id, view) = m.change(AddReview {
        key,
        state: state(m),
        body: m.text("body").into(),
        commit: m.string("commitOID"),
        threads,
    })?;
    review_payload(view, key, id)
}

pub fn submit<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (key, id) = review_or_pull(m)?;
    let id = id.or(m.view.pull(key)?.pending_review().map(|review| review.id));
    let id = id.ok_or_else(|| Error::new("NOT_FOUND", "Could not find a pending review for this pull request."))?;
    review_payload(m.change(SubmitReview { key, id, state: state(m), body: m.string("body") })?.1, key, id)
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (key, id) = named_review(m)?;
    review_payload(m.change(EditReview { key, id, body: m.text("body").into() })?.1, key, id)
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (key, id) = named_review(m)?;
    m.change(DeleteReview { key, id })?;
    review_payload(m.view, key, id)
}

pub fn dismiss<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (key, id) = named_review(m)?;
    review_payload(m.change(DismissReview { key, id, message: m.text("message").into() })?.1, key, id)
}

/// `addPullRequestReviewThread`, and the older `addPullRequestReviewComment`, which can also reply.
pub fn add_comment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (key, review) = review_or_pull(m)?;
    let within = review.map_or_else(|| Within::AnyPending(m.string("commitOID")), Within::Pending);
    // A review that exists already has its commit.
    m.accept("commitOID");
    let (id, view) = match m.str("inReplyTo").map(|id| ReviewComment::find(m.view, id)).transpose()? {
        Some(first) => {
            ["path", "position"].into_iter().for_each(|name| m.accept(name));
            m.change(Reply { key, thread: first.note.thread.id, within, body: m.text("body").into() })?
        }
        None => {
            let add = AddThread { key, within, thread: new_thread(m)? };
            let mut is_misplaced = false;
            match m.transact(|tx| tx.apply(add).inspect_err(|error| is_misplaced = is_off_the_diff(error))) {
                // GitHub reports no error for it.
                Err(_) if is_misplaced && m.field.name == "addPullRequestReviewThread" => {
                    return Ok(record([("thread", Value::Null)]));
                }
                added => added?,
            }
        }
    };
    comment_payload(view, key, id)
}

pub fn reply<'a>(m: &'a Mutation) -> Resolved<'a> {
    let ReviewThread { pull, thread } = ReviewThread::find(m.view, m.text("pullRequestReviewThreadId"))?;
    let named = m.str("pullRequestReviewId").map(|_| named_review(m)).transpose()?.map(|(_, id)| id);
    let within =
        named.or(pull.pending_review().map(|review| review.id)).map_or(Within::OwnReview(None), Within::Pending);
    let (id, view) = m.change(Reply { key: pull.key(), thread: thread.id, within, body: m.text("body").into() })?;
    comment_payload(view, pull.key(), id)
}

pub fn update_comment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let ReviewComment { pull, note } = ReviewComment::find(m.view, m.text("pullRequestReviewCommentId"))?;
    let key = pull.key();
    let id = note.comment.id;
    comment_payload(m.change(EditThreadComment { key, id, body: m.text("body").into() })?.1, key, id)
}

pub fn delete_comment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let ReviewComment { pull, note } = ReviewComment::find(m.view, m.text("id"))?;
    let key = pull.key();
    let id = note.comment.id;
    m.change(DeleteThreadComment { key, id })?;
    comment_payload(m.view, key, id)
}

pub fn resolve<'a>(m: &'a Mutation, resolved: bool) -> Resolved<'a> {
    let ReviewThread { pull, thread } = ReviewThread::find(m.view, m.text("threadId"))?;
    let key = pull.key();
    let id = thread.id;
    let pull = m.change(ResolveThread { key, id, resolved, reason: m.choice("resolutionReason") })?.1.pull(key)?;
    Ok(record([("thread", ReviewThread { pull, thread: pull.thread(id)? }.into())]))
}
