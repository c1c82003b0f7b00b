//! `gh discussion`.

mod comment;
mod create;
mod display;
mod edit;
mod fields;
mod list;
mod lookup;
mod view;

use crate::Node;

pub const GROUP: Node = Node::group("discussion", "Work with discussions", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<comment::Args>("comment"),
    Node::command::<create::Args>("create"),
    Node::command::<edit::Args>("edit"),
    Node::command::<list::Args>("list"),
    Node::command::<view::Args>("view"),
];
