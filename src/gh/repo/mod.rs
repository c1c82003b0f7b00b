//! `gh repo`.

use super::Node;

pub const GROUP: Node = Node::group("repo", "Work with repositories", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::gap("archive", "Archive a repository"),
    Node::gap("autolink", "Work with autolinks"),
    Node::gap("clone", "Clone a repository"),
    Node::gap("create", "Make a repository"),
    Node::gap("delete", "Delete a repository"),
    Node::gap("deploy-key", "Work with deploy keys"),
    Node::gap("edit", "Change a repository's settings"),
    Node::gap("fork", "Fork a repository"),
    Node::gap("gitignore", "Read gitignore templates"),
    Node::gap("license", "Read licence templates"),
    Node::gap("list", "List repositories"),
    Node::gap("read-dir", "List a folder of a repository"),
    Node::gap("read-file", "Print a file of a repository"),
    Node::gap("rename", "Rename a repository"),
    Node::gap("set-default", "Choose this checkout's repository"),
    Node::gap("sync", "Bring a repository up to date"),
    Node::gap("unarchive", "Take a repository out of the archive"),
    Node::gap("view", "Show a repository"),
];
