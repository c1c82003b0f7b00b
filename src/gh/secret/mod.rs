//! `gh secret`.

use super::Node;

pub const GROUP: Node = Node::group("secret", "Work with secrets", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("delete", "Delete a secret"),
    Node::gap("list", "List secrets"),
    Node::gap("set", "Store a secret"),
];
