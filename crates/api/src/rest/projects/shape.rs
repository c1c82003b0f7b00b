//! The shapes of projects, their fields and their items.

use crate::rest::accounts::teams;
use crate::rest::json::Boxed;
use crate::rest::prelude::*;
use crate::rest::pulls;
use forge::projects::{Item, Shown};
use forge::records::{FieldOption, FieldType, Iteration, Kind, Project, ProjectField, ProjectItem, StateReason};
use forge::{NodeKind, markdown};

fn url(cx: &Context, project: &Project) -> String {
    let section = if cx.find_org(&project.owner).is_some() { "orgs" } else { "users" };
    format!("{}/{section}/{}/projectsV2/{}", cx.api(), project.owner, project.number)
}

pub fn project(cx: &Context, project: &Project) -> impl Json {
    object! {
        "id": project.id,
        "node_id": project.node_id(),
        "owner": shapes::user(cx, &project.owner),
        "creator": shapes::user(cx, &project.creator),
        "title": &project.title,
        "description": &project.readme,
        "public": project.public,
        "closed_at": project.closed_at,
        "created_at": project.created_at,
        "updated_at": project.updated_at,
        "number": project.number,
        "short_description": &project.description,
        "deleted_at": NULL,
        "deleted_by": NULL,
        "state": if project.closed_at.is_some() { "closed" } else { "open" },
        "is_template": project.template,
    }
}

fn rich(text: &str) -> impl Json {
    object! { "raw": text, "html": markdown::escape(text) }
}

fn option(option: &FieldOption) -> impl Json {
    object! {
        "id": &option.id,
        "name": rich(&option.name),
        "color": option.color.word().to_uppercase(),
        "description": rich(&option.description),
    }
}

fn iteration(cx: &Context, iteration: &Iteration) -> impl Json {
    object! {
        "id": &iteration.id,
        "title": rich(&iteration.title),
        "start_date": shown(iteration.start_date.date()),
        "duration": iteration.duration,
        "completed": iteration.is_over(cx.now()),
    }
}

fn configuration(cx: &Context, field: &ProjectField) -> impl Json {
    object! {
        "start_day": field.start_day(),
        "duration": field.duration,
        "iterations": list(&field.iterations, |each| iteration(cx, each)),
    }
}

pub fn field(cx: &Context, project: &Project, field: &ProjectField) -> impl Json {
    object! {
        "id": field.id,
        "node_id": project.id_of_field(field),
        "name": &field.name,
        "data_type": field.data_type.word(),
        "project_url": url(cx, project),
        "options": only((field.data_type == FieldType::SingleSelect).then(|| list(&field.options, option))),
        "configuration": only((field.data_type == FieldType::Iteration).then(|| configuration(cx, field))),
        "created_at": field.created_at,
        "updated_at": field.updated_at,
    }
}

/// What an item has both in a reply and in a payload, apart from its global id.
pub fn item_facts(cx: &Context, item: &ProjectItem) -> impl Json {
    object! {
        "id": item.id,
        "content_type": match item.content.map(|key| key.kind) {
            Some(Kind::Issue) => "Issue",
            Some(Kind::Pull) => "PullRequest",
            None => "DraftIssue",
        },
        "creator": shapes::user(cx, &item.creator),
        "created_at": item.created_at,
        "updated_at": item.updated_at,
        "archived_at": item.archived_at,
    }
}

pub fn item(cx: &Context, item: Item) -> impl Json {
    item_facts(cx, item.record).and(object! {
        "node_id": item.project.id_of_part(NodeKind::ProjectItem, item.record.id),
        "project_url": url(cx, item.project),
        "item_url": text!("{}/items/{}", url(cx, item.project), item.record.id),
        "content": content(cx, item),
    })
}

pub fn item_with(cx: &Context, found: Item, fields: &[&ProjectField]) -> impl Json {
    item(cx, found).and(object! { "fields": list(fields, |field| field_value(cx, found, field)) })
}

fn content<'a>(cx: &'a Context, item: Item<'a>) -> Boxed<'a> {
    match (&item.record.draft, item.issue(cx)) {
        (Some(draft), _) => object! {
            "id": item.record.id,
            "node_id": item.project.id_of_part(NodeKind::DraftIssue, item.record.id),
            "title": &draft.title,
            "body": &draft.body,
            "user": shapes::user(cx, &item.record.creator),
            "created_at": item.record.created_at,
            "updated_at": item.record.updated_at,
        }
        .boxed(),
        (_, Some(pull)) if pull.is_pull() => cx.pull(pull.key()).map(|pull| pulls::shape::listed(cx, pull)).boxed(),
        (_, issue) => issue.map(|issue| shapes::issue(cx, issue)).boxed(),
    }
}

fn field_value(cx: &Context, item: Item, field: &ProjectField) -> impl Json {
    object! {
        "id": field.id,
        "name": &field.name,
        "data_type": field.data_type.word(),
        "value": item.value(cx, field).map(|it| value(cx, item, field, it)),
    }
}

fn value<'a>(cx: &'a Context, item: Item<'a>, field: &ProjectField, value: Shown<'a>) -> Boxed<'a> {
    let reviewer = move |name: &'a String| match cx.team_named(name) {
        Some(team) => teams::as_reviewer(cx, team).boxed(),
        None => shapes::user(cx, name).boxed(),
    };
    match value {
        Shown::Text(text) => {
            let titled = item.issue(cx).filter(|_| field.data_type == FieldType::Title);
            let more = titled.map(|issue| {
                object! {
                    "number": issue.number,
                    "url": text!("{}/{}", urls::WEB, issue.web_path(cx.repo_by_id(issue.repo)?)),
                    "issue_id": issue.id,
                    "state": issue.state.word(),
                    "state_reason": issue.state_reason.map(StateReason::word),
                    "is_draft": issue.draft,
                }
            });
            rich(text).and(more).boxed()
        }
        Shown::Number(number) => number.boxed(),
        Shown::Date(date) => format!("{date}T00:00:00+00:00").boxed(),
        Shown::Option(chosen) => option(chosen).boxed(),
        Shown::Iteration(chosen) => iteration(cx, chosen).boxed(),
        Shown::Users(logins) => list(logins, move |login| shapes::user(cx, login)).boxed(),
        Shown::Reviewers(names) => {
            let is_visible = move |name: &&String| !name.contains('/') || cx.team_named(name).is_some();
            list(names.iter().filter(is_visible), reviewer).boxed()
        }
        Shown::Labels(repo, labels) => list(labels, move |label| shapes::label(cx, repo, label)).boxed(),
        Shown::Milestone(repo, milestone) => shapes::milestone(cx, repo, milestone).boxed(),
        Shown::Repository(repo) => shapes::repository(cx, repo).boxed(),
        Shown::Pulls(found) => list(found, move |pull| pulls::shape::listed(cx, pull)).boxed(),
        Shown::Parent(parent) => shapes::issue(cx, parent).boxed(),
        Shown::Progress(progress) => {
            object! { "total": progress.total, "completed": progress.closed, "percent_completed": progress.percent() }
                .boxed()
        }
    }
}
