//! `gh repo autolink`.

mod create;
mod delete;
mod list;
mod view;

use serde_json::Value;

use crate::client::{absolute_url, escape_segment};
use crate::text::snake_case;
use crate::{Context, Error, Json, Node, Repo, Result};

pub const GROUP: Node = Node::group("autolink", "Work with autolinks", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<create::Args>("create"),
    Node::command::<delete::Args>("delete"),
    Node::command::<list::Args>("list"),
    Node::command::<view::Args>("view"),
];

const FIELDS: &[&str] = &["id", "isAlphanumeric", "keyPrefix", "urlTemplate"];

fn field(link: &Value, name: &str) -> Value {
    link.at(&snake_case(name)).clone()
}

fn path(repo: &Repo, id: &str) -> String {
    repo.path(format!("autolinks/{}", escape_segment(id)))
}

/// gh takes a 404 for a lack of rights.
fn explain(error: Error, path: &str, prefix: &str) -> Error {
    if !error.is_not_found() {
        return error;
    }
    let url = absolute_url(path);
    Error::new(format!("{prefix}HTTP 404: Perhaps you are missing admin rights to the repository? ({url})"))
}

/// `failure` starts the message if it cannot be had.
fn fetch(gh: &Context, path: &str, failure: &str) -> Result<Value> {
    gh.api().get(path).map_err(|mut error| {
        error = explain(error, path, "");
        if !error.is_gap() {
            error.message = format!("{} {}", gh.colors().red(failure), error.message);
        }
        error
    })
}
