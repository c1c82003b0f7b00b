//! `gh run`.

use super::Node;

pub const GROUP: Node = Node::group("run", "Work with workflow runs", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("cancel", "Cancel a run"),
    Node::gap("delete", "Delete a run"),
    Node::gap("download", "Download a run's artifacts"),
    Node::gap("list", "List runs"),
    Node::gap("rerun", "Start a run again"),
    Node::gap("view", "Show a run"),
    Node::gap("watch", "Follow a run until it ends"),
];
