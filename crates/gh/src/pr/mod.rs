//! `gh pr`.

mod body;
mod branches;
mod checkout;
mod checks;
mod close;
mod comment;
mod create;
mod diff;
mod display;
mod edit;
mod fields;
mod list;
mod lock;
mod lookup;
mod merge;
mod ready;
mod reopen;
mod revert;
mod review;
mod status;
mod unlock;
mod update_branch;
mod view;

use super::Node;

pub const GROUP: Node = Node::group("pr", "Work with pull requests", COMMANDS).with_repo_flag();

const GENERAL: &str = "General";
const TARGETED: &str = "Targeted";

const COMMANDS: &[Node] = &[
    Node::command::<create::Args>("create").under(GENERAL),
    Node::command::<list::Args>("list").under(GENERAL),
    Node::command::<status::Args>("status").under(GENERAL),
    Node::command::<checkout::Args>("checkout").under(TARGETED),
    Node::command::<checks::Args>("checks").under(TARGETED),
    Node::command::<close::Args>("close").under(TARGETED),
    Node::command::<comment::Args>("comment").under(TARGETED),
    Node::command::<diff::Args>("diff").under(TARGETED),
    Node::command::<edit::Args>("edit").under(TARGETED),
    Node::command::<lock::Args>("lock").under(TARGETED),
    Node::command::<merge::Args>("merge").under(TARGETED),
    Node::command::<ready::Args>("ready").under(TARGETED),
    Node::command::<reopen::Args>("reopen").under(TARGETED),
    Node::command::<revert::Args>("revert").under(TARGETED),
    Node::command::<review::Args>("review").under(TARGETED),
    Node::command::<unlock::Args>("unlock").under(TARGETED),
    Node::command::<update_branch::Args>("update-branch").under(TARGETED),
    Node::command::<view::Args>("view").under(TARGETED),
];
