//! `gh config`.

mod clear_cache;
mod get;
mod list;
mod set;

use super::Node;

pub const GROUP: Node = Node::group("config", "Read and change gh's settings, which the world keeps", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::command::<clear_cache::Args>("clear-cache"),
    Node::command::<get::Args>("get"),
    Node::command::<list::Args>("list"),
    Node::command::<set::Args>("set"),
];
