//! `gh gpg-key`.

mod add;
mod delete;
mod list;

use crate::Node;

pub const GROUP: Node = Node::group("gpg-key", "Work with your GPG keys", COMMANDS);

const COMMANDS: &[Node] =
    &[Node::command::<add::Args>("add"), Node::command::<delete::Args>("delete"), Node::command::<list::Args>("list")];

const ALL_KEYS: &str = "user/gpg_keys?per_page=100";
