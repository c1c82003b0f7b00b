//! `gh pr`.

use super::Node;

pub const GROUP: Node = Node::group("pr", "Work with pull requests", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::gap("checkout", "Check out a pull request's branch"),
    Node::gap("checks", "Show the checks of a pull request"),
    Node::gap("close", "Close a pull request"),
    Node::gap("comment", "Comment on a pull request"),
    Node::gap("create", "Open a pull request"),
    Node::gap("diff", "Show what a pull request changes"),
    Node::gap("edit", "Change a pull request"),
    Node::gap("list", "List pull requests"),
    Node::gap("lock", "Lock a pull request's conversation"),
    Node::gap("merge", "Merge a pull request"),
    Node::gap("ready", "Mark a draft as ready"),
    Node::gap("reopen", "Reopen a pull request"),
    Node::gap("revert", "Undo a merged pull request"),
    Node::gap("review", "Review a pull request"),
    Node::gap("status", "Show the pull requests that concern you"),
    Node::gap("unlock", "Unlock a pull request's conversation"),
    Node::gap("update-branch", "Bring a pull request up to date"),
    Node::gap("view", "Show a pull request"),
];
