//! `gh workflow`.

use super::Node;

pub const GROUP: Node = Node::group("workflow", "Work with workflows", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("disable", "Turn a workflow off"),
    Node::gap("enable", "Turn a workflow on"),
    Node::gap("list", "List workflows"),
    Node::gap("run", "Start a workflow"),
    Node::gap("view", "Show a workflow"),
];
