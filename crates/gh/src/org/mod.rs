//! `gh org`.

mod list;

use super::Node;

pub const GROUP: Node = Node::group("org", "Work with organizations", COMMANDS);

const COMMANDS: &[Node] = &[Node::command::<list::Args>("list")];
