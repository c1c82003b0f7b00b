//! `gh repo deploy-key`.

mod add;
mod delete;
mod list;

pub use list::without_middle;

use crate::Node;

pub const GROUP: Node = Node::group("deploy-key", "Work with deploy keys", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] =
    &[Node::command::<add::Args>("add"), Node::command::<delete::Args>("delete"), Node::command::<list::Args>("list")];
