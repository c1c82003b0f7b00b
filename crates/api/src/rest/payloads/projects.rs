//! The payloads of projects and their items.

use serde_json::Value;

use super::{changes, value};
use crate::rest::prelude::*;
use crate::rest::projects::shape;
use forge::NodeId;
use forge::events::{ItemAction, ProjectAction};
use forge::records::{Project, ProjectItem};

pub fn project(cx: &Context, sender: &str, project: &Project, action: &ProjectAction) -> Result<Value> {
    let mut payload = value(object! {
        "projects_v2": shape::project(cx, project),
        "changes": only(if let ProjectAction::Edited(edit) = action { Some(changes(edit)) } else { None }),
    })?;
    if matches!(action, ProjectAction::Deleted) {
        payload["projects_v2"]["deleted_at"] = cx.now().to_string().into();
        payload["projects_v2"]["deleted_by"] = value(shapes::user(cx, sender))?;
    }
    Ok(payload)
}

/// The global ids are those of the item, its project and its content.
pub fn item(
    cx: &Context,
    item: &ProjectItem,
    [id, project, content]: [&NodeId; 3],
    action: &ItemAction,
) -> Result<Value> {
    use ItemAction::*;
    let ids = object! { "node_id": shown(id), "project_node_id": shown(project), "content_node_id": shown(content) };
    let edit = match action {
        Created | Deleted => None,
        Edited(edit) | Archived(edit) | Restored(edit) | Converted(edit) | Reordered(edit) => Some(changes(edit)),
    };
    value(object! { "projects_v2_item": shape::item_facts(cx, item).and(ids), "changes": only(edit) })
}
