//! `gh release`.

use super::Node;

pub const GROUP: Node = Node::group("release", "Work with releases", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("create", "Make a release"),
    Node::gap("delete", "Delete a release"),
    Node::gap("delete-asset", "Delete a file of a release"),
    Node::gap("download", "Download a release's files"),
    Node::gap("edit", "Change a release"),
    Node::gap("list", "List releases"),
    Node::gap("upload", "Add files to a release"),
    Node::gap("verify", "Check a release's attestation"),
    Node::gap(
        "verify-asset",
        "Check a file against a release's attestation",
    ),
    Node::gap("view", "Show a release"),
];
