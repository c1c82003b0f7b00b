//! `gh search`.

use super::Node;

pub const GROUP: Node = Node::group("search", "Search GitHub", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::gap("code", "Search code"),
    Node::gap("commits", "Search commits"),
    Node::gap("issues", "Search issues"),
    Node::gap("prs", "Search pull requests"),
    Node::gap("repos", "Search repositories"),
];
