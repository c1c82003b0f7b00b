//! A project's items and their values.

use super::Mutation;
use super::projects::project_id;
use super::triage::{either_kind, logins};
use crate::graphql::args::Args;
use crate::graphql::objects::project::{field, item};
use crate::graphql::prelude::*;
use forge::projects::*;
use forge::records::{DraftIssue, FieldType, FieldValue};
use forge::{NodeKind, View};

/// The item that the argument `name` gives, which must be in the project `projectId` if there is one.
fn item_key(m: &Mutation, name: &str) -> Result<ItemKey, Error> {
    let project = m.str("projectId").map(|_| project_id(m)).transpose()?;
    let key = item::find(m.view, m.text(name), NodeKind::ProjectItem)?.key();
    if project.is_some_and(|project| project != key.project) {
        return Err(Error::unprocessable("The item does not exist in the project"));
    }
    Ok(key)
}

fn payload<'a>(view: &'a View, name: &'static str, key: ItemKey) -> Resolved<'a> {
    Ok(record([(name, view.project_item(key)?.into())]))
}

pub fn add<'a>(m: &'a Mutation) -> Resolved<'a> {
    let project = project_id(m)?;
    let (key, view) = m.change(AddItem { project, item: NewItem::Existing(either_kind(m, "contentId")?) })?;
    payload(view, "item", key)
}

pub fn add_draft<'a>(m: &'a Mutation) -> Resolved<'a> {
    let assignees = logins(m, "assigneeIds")?.unwrap_or_default();
    let draft = DraftIssue { title: m.text("title").into(), body: m.text("body").into(), assignees };
    let (key, view) = m.change(AddItem { project: project_id(m)?, item: NewItem::Draft(draft) })?;
    payload(view, "projectItem", key)
}

pub fn update_draft<'a>(m: &'a Mutation) -> Resolved<'a> {
    let item = item::find(m.view, m.text("draftIssueId"), NodeKind::DraftIssue)?.key();
    let assignees = logins(m, "assigneeIds")?;
    let ((), view) = m.change(EditDraft { item, title: m.string("title"), body: m.string("body"), assignees })?;
    Ok(record([("draftIssue", item::content(view, view.project_item(item)?))]))
}

pub fn convert_draft<'a>(m: &'a Mutation) -> Resolved<'a> {
    let item = item_key(m, "itemId")?;
    payload(m.change(ConvertDraft { item, repo: ids::repo(m.view, m.text("repositoryId"))?.id })?.1, "item", item)
}

pub fn archive<'a>(m: &'a Mutation, archived: bool) -> Resolved<'a> {
    let item = item_key(m, "itemId")?;
    payload(m.change(ArchiveItem { item, archived })?.1, "item", item)
}

pub fn reorder<'a>(m: &'a Mutation) -> Resolved<'a> {
    if m.field.selects("items") {
        return Err(Error::Gap("the GraphQL field UpdateProjectV2ItemPositionPayload.items".into()));
    }
    let after = m.str("afterId").map(|_| item_key(m, "afterId")).transpose()?;
    m.change(MoveItem { item: item_key(m, "itemId")?, after: after.map(|key| key.id) })?;
    Ok(record([]))
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    m.change(DeleteItem(item_key(m, "itemId")?))?;
    Ok(record([("deletedItemId", m.text("itemId").into())]))
}

fn new_value(given: &Args) -> Result<NewValue, Error> {
    let text = |name| given.string(name).map(FieldValue::Text);
    let all = [
        (FieldType::Text, text("text")),
        (FieldType::Number, given.float("number").map(FieldValue::Number)),
        (FieldType::Date, text("date")),
        (FieldType::SingleSelect, text("singleSelectOptionId")),
        (FieldType::Iteration, text("iterationId")),
    ];
    if given.strs("multiSelectOptionIds").is_some() {
        return Err(Error::Gap("multi-select fields of a project".into()));
    }
    let mut values = all.into_iter().filter_map(|(data_type, value)| Some(NewValue { data_type, value: value? }));
    match (values.next(), values.next()) {
        (Some(only), None) => Ok(only),
        _ => Err(Error::unprocessable("ProjectV2FieldValue must include exactly one of its arguments.")),
    }
}

/// Without a `value`, it empties the field.
pub fn set_value<'a>(m: &'a Mutation) -> Resolved<'a> {
    let item = item_key(m, "itemId")?;
    let field::FieldOf(project, field) = field::find(m.view, m.text("fieldId"))?;
    if project.id != item.project {
        return Err(Error::unprocessable("The field does not exist in the project"));
    }
    let value = m.object("value").map(new_value).transpose()?;
    payload(m.change(SetValue { item, field: field.id, value })?.1, "projectV2Item", item)
}
