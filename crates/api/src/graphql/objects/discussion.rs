//! `Discussion`, `DiscussionComment` and `DiscussionCategory`.

use super::account::actor;
use super::comment::Written;
use super::label;
use super::project::directed;
use crate::graphql::prelude::*;
use forge::discussions::{Post, Topic};
use forge::records::{DiscussionCategory, Repo};
use forge::{ChangeKind, NodeId, NodeKind, Role, View};

pub fn find<'a>(view: &'a View, id: &str) -> Result<Topic<'a>, Error> {
    ids::find(id, &[NodeKind::Discussion], |id| view.discussion((&id).into()).map(Some))
}

pub fn find_comment<'a>(view: &'a View, id: &str) -> Result<Post<'a>, Error> {
    ids::find(id, &[NodeKind::DiscussionComment], |id| view.post((&id).into()).map(Some))
}

pub fn find_category<'a>(view: &'a View, id: &str) -> Result<Category<'a>, Error> {
    ids::find(id, &[NodeKind::DiscussionCategory], |id| {
        Ok(categories(view.repo_by_id(id.repo)?).find(|Category(_, category)| category.id == id.id))
    })
}

fn categories(repo: &Repo) -> impl Iterator<Item = Category<'_>> {
    repo.categories().iter().filter(|_| repo.settings.has_discussions).map(move |category| Category(repo, category))
}

/// The fields of `Repository` whose names start with `discussion`.
pub fn repository_field<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    Ok(match f.name {
        "discussion" => repo.discussion(f.number("number"))?.into(),
        "discussions" => connection(repo, f)?,
        "discussionCategory" => {
            let slug = f.text("slug");
            categories(repo).find(|Category(_, category)| category.slug() == slug).into()
        }
        _ => {
            let shows_all = !f.flag("filterByAssignable") || f.view.has_role(repo, Role::Maintain);
            f.connection(categories(repo).filter(|it| shows_all || !it.1.announcements), |category| category)?
        }
    })
}

fn connection<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let category = f.str("categoryId").map(|id| find_category(f.view, id)).transpose()?;
    let states = f.strs("states").unwrap_or_default();
    let answered = f.bool("answered");
    let mut topics: Vec<_> = repo.topics_of_discussion().collect();
    topics.retain(|Topic { record, .. }| {
        category.as_ref().is_none_or(|it| it.0.id == repo.id && it.1.name == record.category)
            && (states.is_empty() || states.contains(&if record.closed { "CLOSED" } else { "OPEN" }))
            && answered.is_none_or(|answered| answered == record.answer().is_some())
    });
    let (field, is_descending) = f.order().unwrap_or(("UPDATED_AT", true));
    topics.sort_by_key(|Topic { record, .. }| {
        (if field == "CREATED_AT" { record.created_at } else { record.updated_at }, record.number)
    });
    f.connection(directed(topics, is_descending), |topic| topic)
}

/// What a discussion and its comments share.
fn common<'a>(topic: Topic<'a>, votes: &[String], text: Written<'a>, f: &Field<'a>) -> Resolved<'a> {
    Ok(match f.name {
        "upvoteCount" => votes.len().into(),
        "viewerHasUpvoted" => votes.iter().any(|login| f.view.login() == Some(login)).into(),
        "viewerCanUpvote" => topic.is_open_to(f.view).into(),
        _ => text.field(f)?,
    })
}

impl Object for Topic<'_> {
    fn type_name(&self) -> &'static str {
        "Discussion"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let topic = *self;
        let Topic { repo, record } = topic;
        let may = |kind| topic.allows(f.view, kind, &record.author);
        Ok(match f.name {
            "number" => record.number.into(),
            "title" => (&record.title).into(),
            "url" | "resourcePath" => f.link(topic.web_path()),
            "category" => Category(repo, topic.category()?).into(),
            "labels" => label::few(repo, record.labels.iter().filter_map(|name| repo.label(name)).collect(), f)?,
            "updatedAt" => record.updated_at.into(),
            "closed" => record.closed.into(),
            "closedAt" => record.closed_at.into(),
            "stateReason" => record.state_reason.map(|reason| Value::upper(reason.word())).into(),
            "locked" => record.locked.into(),
            "activeLockReason" => record.lock_reason.map(|reason| Value::upper(reason.word())).into(),
            "isAnswered" => topic.category()?.answerable.then(|| record.answer().is_some()).into(),
            "answer" => record.answer().map(|answer| topic.post(answer)).into(),
            "answerChosenAt" => record.answer_chosen_at.into(),
            "answerChosenBy" => record.answer_chosen_by.as_ref().map(|login| actor(f.view, login)).into(),
            "comments" => f.connection(&record.comments, |comment| topic.post(comment))?,
            "viewerCanUpdate" => may(ChangeKind::DiscussionEdit).into(),
            "viewerCanDelete" => may(ChangeKind::DiscussionDelete).into(),
            "viewerCanLabel" => may(ChangeKind::DiscussionLabel).into(),
            "viewerCanClose" => (!record.closed && may(ChangeKind::DiscussionClose)).into(),
            "viewerCanReopen" => (record.closed && may(ChangeKind::DiscussionClose)).into(),
            _ => {
                let text = Written {
                    is_open: topic.is_open_to(f.view),
                    id: topic.node_id(),
                    author: &record.author,
                    body: &record.body,
                    created_at: record.created_at,
                    edited_at: record.edited_at,
                    hidden: None,
                };
                common(topic, &record.upvotes, text, f)?
            }
        })
    }
}

impl Object for Post<'_> {
    fn type_name(&self) -> &'static str {
        "DiscussionComment"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Post { topic, record } = *self;
        let may = |kind| topic.allows(f.view, kind, &record.author).into();
        let may_choose = || {
            topic.category().is_ok_and(|category| category.answerable)
                && topic.allows(f.view, ChangeKind::DiscussionAnswer, &topic.record.author)
        };
        Ok(match f.name {
            "url" | "resourcePath" => f.link(self.web_path()),
            "discussion" => topic.into(),
            "isAnswer" => record.is_answer.into(),
            "deletedAt" => record.deleted_at.into(),
            "author" if record.deleted_at.is_some() => Value::Null,
            "replies" => f.connection(&record.replies, |reply| topic.post(reply))?,
            "replyTo" => topic.record.parent_of(record.id).map(|parent| topic.post(parent)).into(),
            "viewerCanUpdate" => may(ChangeKind::CommentEdit),
            "viewerCanDelete" => may(ChangeKind::CommentDelete),
            "viewerCanMinimize" | "viewerCanUnminimize" => may(ChangeKind::CommentHide),
            "viewerCanMarkAsAnswer" => (!record.is_answer && may_choose()).into(),
            "viewerCanUnmarkAsAnswer" => (record.is_answer && may_choose()).into(),
            _ => {
                let text = Written {
                    is_open: topic.is_open_to(f.view),
                    id: self.node_id(),
                    author: &record.author,
                    body: &record.body,
                    created_at: record.created_at,
                    edited_at: record.edited_at,
                    hidden: record.hidden,
                };
                common(topic, &record.upvotes, text, f)?
            }
        })
    }
}

pub struct Category<'a>(pub &'a Repo, pub &'a DiscussionCategory);

impl Object for Category<'_> {
    fn type_name(&self) -> &'static str {
        "DiscussionCategory"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(repo, category) = *self;
        Ok(match f.name {
            "id" => NodeId::in_repo(NodeKind::DiscussionCategory, repo.id, category.id).into(),
            "name" => (&category.name).into(),
            "slug" => category.slug().into(),
            "emoji" => (&category.emoji).into(),
            "description" => (&category.description).into(),
            "isAnswerable" => category.answerable.into(),
            // No API changes a category, so each is as old as its repository.
            "createdAt" | "updatedAt" => repo.created_at.into(),
            "repository" => repo.into(),
            _ => return Err(f.gap()),
        })
    }
}
