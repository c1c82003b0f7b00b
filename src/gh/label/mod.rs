//! `gh label`.

mod list;

use super::Node;

pub const GROUP: Node = Node::group("label", "Work with labels", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[Node::command::<list::Args>("list")];
