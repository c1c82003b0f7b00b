//! `ProjectV2Item` and `DraftIssue`.

use super::value::ItemValue;
use super::{directed, is_descending};
use crate::graphql::objects::account::actor;
use crate::graphql::prelude::*;
use forge::projects::{Item, ItemKey};
use forge::records::{DraftIssue, Issue, Kind, Project};
use forge::{NodeKind, View, markdown, search};

/// The item that an item's or a draft's id names, as `kind` says.
pub fn find<'a>(view: &'a View, id: &str, kind: NodeKind) -> Result<Item<'a>, Error> {
    ids::find(id, &[kind], |id| {
        let item = view.project_item(ItemKey { project: id.name.parse().unwrap_or_default(), id: id.id })?;
        Ok((kind == NodeKind::ProjectItem || item.record.draft.is_some()).then_some(item))
    })
}

pub fn connection<'a>(project: &'a Project, f: &Field<'a>) -> Resolved<'a> {
    let states = f.strs("archivedStates").unwrap_or_else(|| vec!["NOT_ARCHIVED"]);
    let state = |item: &Item| if item.record.archived_at.is_some() { "ARCHIVED" } else { "NOT_ARCHIVED" };
    let items = project.all_items().filter(|item| states.contains(&state(item)));
    let found = search::project_items(f.view, f.text("query"), items)?;
    f.connection(directed(found, is_descending(f)), |item| item)
}

/// `projectItems`.
pub fn of_issue<'a>(issue: &Issue, f: &Field<'a>) -> Resolved<'a> {
    let with_archived = f.bool("includeArchived") != Some(false);
    let items = f.view.project_items_of(issue.key()).filter(|it| with_archived || it.record.archived_at.is_none());
    f.connection(items, |item| item)
}

/// An item's issue, pull request or draft; null if the user cannot see it.
pub fn content<'a>(view: &'a View, item: Item<'a>) -> Value<'a> {
    match &item.record.draft {
        Some(draft) => Draft(item, draft).into(),
        None => item.issue(view).into(),
    }
}

impl Object for Item<'_> {
    fn type_name(&self) -> &'static str {
        "ProjectV2Item"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { project, record } = *self;
        let value = |field| ItemValue::of(f.view, *self, field);
        Ok(match f.name {
            "id" => project.id_of_part(NodeKind::ProjectItem, record.id).into(),
            "databaseId" => record.id.into(),
            "fullDatabaseId" => record.id.to_string().into(),
            "type" => match record.content.map(|key| key.kind) {
                _ if self.is_redacted(f.view) => "REDACTED",
                Some(Kind::Issue) => "ISSUE",
                Some(Kind::Pull) => "PULL_REQUEST",
                None => "DRAFT_ISSUE",
            }
            .into(),
            "content" => content(f.view, *self),
            "project" => project.into(),
            "creator" => actor(f.view, &record.creator),
            "createdAt" => record.created_at.into(),
            "updatedAt" => record.updated_at.into(),
            "isArchived" => record.archived_at.is_some().into(),
            "fieldValueByName" => project.field_named(f.text("name")).and_then(value).into(),
            "fieldValues" => {
                let values = project.fields.iter().filter_map(value).collect();
                f.connection(directed(values, is_descending(f)), |value| value)?
            }
            _ => return Err(f.gap()),
        })
    }
}

struct Draft<'a>(Item<'a>, &'a DraftIssue);

impl Object for Draft<'_> {
    fn type_name(&self) -> &'static str {
        "DraftIssue"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(item, draft) = self;
        Ok(match f.name {
            "id" => item.project.id_of_part(NodeKind::DraftIssue, item.record.id).into(),
            "title" => (&draft.title).into(),
            "body" => (&draft.body).into(),
            "bodyText" => markdown::plain_text(&draft.body).into(),
            "bodyHTML" => markdown::comment_html(&draft.body).into(),
            "assignees" => f.connection(&draft.assignees, |login| f.view.user(login))?,
            "projectV2Items" => f.connection([*item], |item| item)?,
            "projectsV2" => f.connection([item.project], |project| project)?,
            "creator" | "createdAt" | "updatedAt" => item.field(f)?,
            _ => return Err(f.gap()),
        })
    }
}
