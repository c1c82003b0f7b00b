//! `gh cache`.

mod delete;
mod list;

use super::Node;

pub const GROUP: Node = Node::group("cache", "Work with Actions caches", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[Node::command::<delete::Args>("delete"), Node::command::<list::Args>("list")];
