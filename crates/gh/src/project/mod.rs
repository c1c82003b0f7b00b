//! `gh project`.

mod close;
mod copy;
mod create;
mod delete;
mod edit;
mod field_create;
mod field_delete;
mod field_list;
mod item_add;
mod item_archive;
mod item_create;
mod item_delete;
mod item_edit;
mod item_list;
mod link;
mod list;
mod lookup;
mod mark_template;
mod output;
mod shapes;
mod unlink;
mod view;

use serde_json::Value;

use crate::{Context, Json, Node, Result};

pub const GROUP: Node = Node::group("project", "Work with projects", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::command::<close::Args>("close"),
    Node::command::<copy::Args>("copy"),
    Node::command::<create::Args>("create"),
    Node::command::<delete::Args>("delete"),
    Node::command::<edit::Args>("edit"),
    Node::command::<field_create::Args>("field-create"),
    Node::command::<field_delete::Args>("field-delete"),
    Node::command::<field_list::Args>("field-list"),
    Node::command::<item_add::Args>("item-add"),
    Node::command::<item_archive::Args>("item-archive"),
    Node::command::<item_create::Args>("item-create"),
    Node::command::<item_delete::Args>("item-delete"),
    Node::command::<item_edit::Args>("item-edit"),
    Node::command::<item_list::Args>("item-list"),
    Node::command::<link::Args>("link"),
    Node::command::<list::Args>("list"),
    Node::command::<mark_template::Args>("mark-template"),
    Node::command::<unlink::Args>("unlink"),
    Node::command::<view::Args>("view"),
];

/// Runs a mutation, and returns `selection` of the record that its payload has under `key`.
fn mutate(gh: &Context, name: &str, input: Value, key: &str, selection: &str) -> Result<Value> {
    Ok(gh.api().typed().mutate(name, input, &format!("{key}{{{selection}}}"))?.at_mut(key).take())
}
