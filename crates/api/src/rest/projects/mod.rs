//! Projects, their fields and their items.

pub mod shape;

use serde::Deserialize;

use crate::rest::prelude::*;
use forge::projects::{AddItem, DeleteItem, FieldEdit, Item, ItemKey, NewItem, NewValue, SaveField, SetValue};
use forge::records::{DraftIssue, FieldOption, FieldType, FieldValue, Iteration, Kind, Project, ProjectField};
use forge::{Time, issues, search};

macro_rules! routes {
    ($($owner:literal),*) => {&[
        $(
            get(concat!($owner, "/projectsV2"), list_all),
            get(concat!($owner, "/projectsV2/{number}"), |cx| cx.ok(shape::project(cx, project(cx)?))),
            get(concat!($owner, "/projectsV2/{number}/fields"), list_fields),
            post(concat!($owner, "/projectsV2/{number}/fields"), add_field),
            get(concat!($owner, "/projectsV2/{number}/fields/{id}"), |cx| one_field(cx, 200, cx.number("id")?)),
            get(concat!($owner, "/projectsV2/{number}/items"), list_items),
            post(concat!($owner, "/projectsV2/{number}/items"), add_item),
            get(concat!($owner, "/projectsV2/{number}/items/{id}"), one_item),
            patch(concat!($owner, "/projectsV2/{number}/items/{id}"), update_item),
            delete(concat!($owner, "/projectsV2/{number}/items/{id}"), remove_item),
        )*
        post("/orgs/{org}/projectsV2/{number}/drafts", add_draft),
        post("/user/{user_id}/projectsV2/{number}/drafts", add_draft),
    ]};
}

pub const ROUTES: &[Route] = routes!("/orgs/{org}", "/users/{login}");

fn owner<'a>(cx: &'a Context) -> Result<&'a str> {
    Ok(match (cx.param("org"), cx.param("user_id")) {
        ("", "") => &cx.path_user()?.login,
        ("", id) => {
            let user = cx.users().iter().find(|user| user.id.to_string() == id || user.login == id);
            &user.ok_or_else(Error::not_found)?.login
        }
        (org, _) => &cx.org(org)?.login,
    })
}

fn project<'a>(cx: &'a Context) -> Result<&'a Project> {
    let number = cx.number("number")?;
    cx.projects_of(owner(cx)?).find(|project| project.number == number).ok_or_else(Error::not_found)
}

fn item<'a>(cx: &'a Context) -> Result<Item<'a>> {
    let item = cx.project_item(ItemKey { project: project(cx)?.id, id: cx.number("id")? })?;
    if item.is_redacted(cx) { Err(Error::not_found()) } else { Ok(item) }
}

fn list_all(cx: &Context) -> Result<Response> {
    let mut found = search::projects(cx, cx.query("q").unwrap_or_default(), cx.projects_of(owner(cx)?))?;
    found.sort_by_key(|project| std::cmp::Reverse(project.number));
    cx.page_between(found, |project| shape::project(cx, project))
}

fn list_fields(cx: &Context) -> Result<Response> {
    let project = project(cx)?;
    cx.page_between(project.fields.iter().collect(), |field| shape::field(cx, project, field))
}

fn one_field(cx: &Context, status: u16, id: u64) -> Result<Response> {
    let project = project(cx)?;
    cx.reply(status, shape::field(cx, project, project.field(id)?))
}

#[derive(Deserialize)]
struct Configuration {
    start_date: Option<Time>,
    duration: Option<u32>,
    iterations: Option<Vec<Iteration>>,
}

fn add_field(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    if body.optional::<u64>("issue_field_id")?.is_some() || body.optional("data_type")? == Some("multi_select") {
        return Err(Error::gap("issue fields and multi-select fields of a project"));
    }
    let mut edit = FieldEdit {
        name: Some(body.required("name")?),
        data_type: Some(body.required::<FieldType>("data_type")?),
        options: body.optional::<Vec<FieldOption>>("single_select_options")?,
        ..FieldEdit::default()
    };
    if let Some(Configuration { start_date, duration, iterations }) = body.optional("iteration_configuration")? {
        edit = FieldEdit { start_date, duration, iterations, ..edit };
    }
    let (id, cx) = cx.change(SaveField { project: project(cx)?.id, id: None, edit })?;
    one_field(&cx, 201, id)
}

/// The fields that `fields` or `fields[]` lists by id. Without them, the title alone.
fn wanted_fields<'a>(cx: &Context, project: &'a Project) -> Vec<&'a ProjectField> {
    cx.accept(&["fields"]);
    let lists = cx.query_pairs().filter(|(name, _)| matches!(*name, "fields" | "fields[]"));
    let ids: Vec<_> = lists.flat_map(|(_, ids)| ids.split(',')).collect();
    let is_wanted = |field: &&ProjectField| {
        if ids.is_empty() { field.data_type == FieldType::Title } else { ids.contains(&&*field.id.to_string()) }
    };
    project.fields.iter().filter(is_wanted).collect()
}

fn list_items(cx: &Context) -> Result<Response> {
    let project = project(cx)?;
    let shown = project.all_items().filter(|item| item.record.archived_at.is_none() && !item.is_redacted(cx));
    let found = search::project_items(cx, cx.query("q").unwrap_or_default(), shown)?;
    let fields = &wanted_fields(cx, project);
    cx.page_between(found, |item| shape::item_with(cx, item, fields))
}

fn one_item(cx: &Context) -> Result<Response> {
    let item = item(cx)?;
    cx.ok(shape::item_with(cx, item, &wanted_fields(cx, item.project)))
}

fn add(cx: &Context, item: NewItem) -> Result<Response> {
    let (key, cx) = &cx.change(AddItem { project: project(cx)?.id, item })?;
    cx.created(shape::item(cx, cx.project_item(*key)?))
}

fn add_item(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    body.required::<&str>("type")?;
    let kind = if body.choice("type", &["Issue", "PullRequest"])? == "Issue" { Kind::Issue } else { Kind::Pull };
    let key = match body.optional("id")? {
        Some(id) => Some(issues::by_id(cx, id)?.key()).filter(|key| key.kind == kind).ok_or_else(Error::not_found)?,
        None => {
            cx.view.repo(body.required("owner")?, body.required("repo")?)?.get(kind, body.required("number")?)?.key()
        }
    };
    add(cx, NewItem::Existing(key))
}

fn add_draft(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let text = body.optional("body")?.unwrap_or_default();
    add(cx, NewItem::Draft(DraftIssue { title: body.required("title")?, body: text, assignees: Vec::new() }))
}

#[derive(Deserialize)]
struct GivenValue {
    id: u64,
    value: Option<FieldValue>,
}

fn update_item(cx: &Context) -> Result<Response> {
    let found = item(cx)?;
    let mut changes = Vec::new();
    for GivenValue { id, value } in cx.body()?.required::<Vec<GivenValue>>("fields")? {
        let data_type = found.project.field(id)?.data_type;
        changes.push(SetValue {
            item: found.key(),
            field: id,
            value: value.map(|value| NewValue { data_type, value }),
        });
    }
    let ((), cx) = &cx.transact(|tx| changes.into_iter().try_for_each(|change| tx.apply(change)))?;
    let item = item(cx)?;
    cx.ok(shape::item_with(cx, item, &item.project.fields.iter().collect::<Vec<_>>()))
}

fn remove_item(cx: &Context) -> Result<Response> {
    cx.change(DeleteItem(item(cx)?.key()))?;
    no_content()
}
