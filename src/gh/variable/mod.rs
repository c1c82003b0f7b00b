//! `gh variable`.

use super::Node;

pub const GROUP: Node =
    Node::group("variable", "Work with the variables of workflows", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("delete", "Delete a variable"),
    Node::gap("get", "Print a variable"),
    Node::gap("list", "List variables"),
    Node::gap("set", "Store a variable"),
];
