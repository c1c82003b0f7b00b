//! `gh label`.

mod clone;
mod create;
mod delete;
mod edit;
mod list;

use super::client::escape_segment;
use super::text::quote;
use super::{Context, Error, ErrorKind, Json, Node, Repo, Result};

pub const GROUP: Node = Node::group("label", "Work with labels", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<clone::Args>("clone"),
    Node::command::<create::Args>("create"),
    Node::command::<delete::Args>("delete"),
    Node::command::<edit::Args>("edit"),
    Node::command::<list::Args>("list"),
];

fn path(repo: &Repo, name: &str) -> String {
    repo.path(format!("labels/{}", escape_segment(name)))
}

/// `what` happened to the label, such as `created in`.
fn report(gh: &Context, repo: &Repo, name: &str, what: &str) -> Result {
    gh.tell(format!("{} Label {} {what} {repo}", gh.colors().success_icon(), quote(name)))
}

fn is_name_taken(error: &Error) -> bool {
    let ErrorKind::Http(422, details) = &error.kind else {
        return false;
    };
    matches!(&details[..], [one] if one.at("field") == "name" && one.at("code") == "already_exists")
}
