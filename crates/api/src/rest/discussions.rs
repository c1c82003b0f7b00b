//! Discussions, which GitHub serves for reading though its manual does not list the routes.

use crate::rest::prelude::*;
use forge::discussions::{Post, Topic};
use forge::records::{DiscussionCategory, DiscussionReason, LockReason, Repo};
use forge::{NodeId, NodeKind};

pub const ROUTES: &[Route] = &[
    get("~/discussions", |cx| cx.page(enabled(cx)?.topics_of_discussion(), |topic| discussion(cx, topic))),
    get("~/discussions/{number}", |cx| cx.ok(discussion(cx, named(cx)?))),
    get("~/discussions/{number}/comments", list_comments),
];

fn enabled<'a>(cx: &'a Context) -> Result<&'a Repo> {
    let repo = cx.repo()?;
    if repo.settings.has_discussions {
        Ok(repo)
    } else {
        Err(Error::new(410, "Discussions are disabled for this repo"))
    }
}

fn named<'a>(cx: &'a Context) -> Result<Topic<'a>> {
    Ok(enabled(cx)?.discussion(cx.number("number")?)?)
}

fn list_comments(cx: &Context) -> Result<Response> {
    let topic = named(cx)?;
    cx.page(topic.record.all_comments(), |record| comment_with_reactions(cx, topic.post(record)))
}

pub fn category(repo: &Repo, category: &DiscussionCategory) -> impl Json {
    object! {
        "id": category.id,
        "node_id": NodeId::in_repo(NodeKind::DiscussionCategory, repo.id, category.id),
        "repository_id": repo.id,
        "emoji": &category.emoji,
        "name": &category.name,
        "description": &category.description,
        "created_at": repo.created_at,
        "updated_at": repo.created_at,
        "slug": category.slug(),
        "is_answerable": category.answerable,
    }
}

pub fn discussion(cx: &Context, topic: Topic) -> impl Json {
    object! {
        let Topic { repo, record } = topic;
        "repository_url": cx.api_url(repo),
        "category": category(repo, topic.category()?),
        "answer_html_url": record.answer().map(|answer| format!("{}/{}", urls::WEB, topic.post(answer).web_path())),
        "answer_chosen_at": record.answer_chosen_at,
        "answer_chosen_by": record.answer_chosen_by.as_ref().map(|login| shapes::user(cx, login)),
        "html_url": text!("{}/{}", urls::WEB, topic.web_path()),
        "id": record.id,
        "node_id": topic.node_id(),
        "number": record.number,
        "title": &record.title,
        "user": shapes::user(cx, &record.author),
        "labels": list(record.labels.iter().filter_map(|name| repo.label(name)), |label| shapes::label(cx, repo, label)),
        "state": if record.closed { "closed" } else if record.locked { "locked" } else { "open" },
        "state_reason": record.state_reason.map(DiscussionReason::word),
        "locked": record.locked,
        "comments": record.all_comments().count(),
        "created_at": record.created_at,
        "updated_at": record.updated_at,
        "author_association": cx.association(repo, &record.author),
        "active_lock_reason": record.lock_reason.map(LockReason::word),
        "body": &record.body,
        "reactions": shapes::reaction_rollup(format!("{}/discussions/{}", cx.api_url(repo), record.number), &record.reactions),
    }
}

pub fn comment(cx: &Context, post: Post) -> impl Json {
    object! {
        let Post { topic, record } = post;
        "id": record.id,
        "node_id": post.node_id(),
        "html_url": text!("{}/{}", urls::WEB, post.web_path()),
        "parent_id": topic.record.parent_of(record.id).map(|parent| parent.id),
        "child_comment_count": record.replies.len(),
        "repository_url": &topic.repo.full_name,
        "discussion_id": topic.record.id,
        "author_association": cx.association(topic.repo, &record.author),
        "user": shapes::user(cx, &record.author),
        "created_at": record.created_at,
        "updated_at": record.edited_at.unwrap_or(record.created_at),
        "body": &record.body,
    }
}

pub fn comment_with_reactions(cx: &Context, post: Post) -> impl Json {
    let url = format!("{}/discussions/comments/{}", cx.api_url(post.topic.repo), post.record.id);
    comment(cx, post).and(object! { "reactions": shapes::reaction_rollup(url, &post.record.reactions) })
}
