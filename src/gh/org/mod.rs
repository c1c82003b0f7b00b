//! `gh org`.

use super::Node;

pub const GROUP: Node = Node::group("org", "Work with organizations", COMMANDS);

const COMMANDS: &[Node] = &[Node::gap("list", "List your organizations")];
