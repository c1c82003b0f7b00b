//! `gh cache`.

use super::Node;

pub const GROUP: Node =
    Node::group("cache", "Work with the caches of workflows", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("delete", "Delete caches"),
    Node::gap("list", "List caches"),
];
