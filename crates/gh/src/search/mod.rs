//! `gh search`.

mod code;
mod commits;
mod conversations;
mod issues;
mod prs;
mod query;
mod repos;

use serde_json::{Value, json};

pub use self::query::quoted;
use super::{Json, Node};

pub const GROUP: Node = Node::group("search", "Search GitHub", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::command::<code::Args>("code"),
    Node::command::<commits::Args>("commits"),
    Node::command::<issues::Args>("issues"),
    Node::command::<prs::Args>("prs"),
    Node::command::<repos::Args>("repos"),
];

const VISIBILITIES: [&str; 3] = ["public", "private", "internal"];

/// An account as `--json` has it. gh takes one without an id for an app.
fn export_user(user: &Value) -> Value {
    let is_bot = user.at("node_id").text().is_empty();
    json!({
        "id": user.at("node_id").text(),
        "is_bot": is_bot,
        "login": format!("{}{}", if is_bot { "app/" } else { "" }, user.at("login").text()),
        "type": user.at("type").text(),
        "url": user.at("html_url").text(),
    })
}
