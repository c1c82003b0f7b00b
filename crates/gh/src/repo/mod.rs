//! `gh repo`.

mod archive;
mod autolink;
mod clone;
mod create;
mod delete;
pub(super) mod deploy_key;
mod edit;
mod fields;
mod fork;
mod list;
pub(super) mod local;
mod read_dir;
pub(super) mod read_file;
mod rename;
pub(super) mod set_default;
mod sync;
mod unarchive;
mod view;

use serde_json::Value;

use super::{Context, Json, Node, Repo, Result};

pub const GROUP: Node = Node::group("repo", "Work with repositories", COMMANDS);

const GENERAL: &str = "General";
const TARGETED: &str = "Targeted";

const COMMANDS: &[Node] = &[
    Node::command::<create::Args>("create").under(GENERAL),
    Node::command::<list::Args>("list").under(GENERAL),
    Node::command::<archive::Args>("archive").under(TARGETED),
    autolink::GROUP.under(TARGETED),
    Node::command::<clone::Args>("clone").under(TARGETED),
    Node::command::<delete::Args>("delete").under(TARGETED),
    deploy_key::GROUP.under(TARGETED),
    Node::command::<edit::Args>("edit").under(TARGETED),
    Node::command::<fork::Args>("fork").under(TARGETED),
    Node::gap("gitignore", "Read gitignore templates").under(TARGETED),
    Node::gap("license", "Read licence templates").under(TARGETED),
    Node::command::<read_dir::Args>("read-dir").with_repo_flag().under(TARGETED),
    Node::command::<read_file::Args>("read-file").with_repo_flag().under(TARGETED),
    Node::command::<rename::Args>("rename").with_repo_flag().under(TARGETED),
    Node::command::<set_default::Args>("set-default").under(TARGETED),
    Node::command::<sync::Args>("sync").under(TARGETED),
    Node::command::<unarchive::Args>("unarchive").under(TARGETED),
    Node::command::<view::Args>("view").under(TARGETED),
];

/// The repository that an argument names, the user's own if it has no owner; else the checkout's.
fn chosen(gh: &Context, argument: Option<&str>) -> Result<Repo> {
    match argument.filter(|text| !text.is_empty()) {
        None => gh.local_repo(),
        Some(name) if !name.contains('/') => Ok(Repo::new(&gh.api().viewer()?, name)),
        Some(text) => Repo::parse(text).map_err(|error| error.context("argument error")),
    }
}

fn repo_to_read(gh: &Context) -> Result<Repo> {
    gh.repo().map_err(|error| {
        let message =
            format!("{error}. Run this command from within a git repository, or use the `--repo` flag to specify one");
        error.reworded(message)
    })
}

/// The repository of a REST or GraphQL answer that has `name` and `owner`.
fn named_in(answer: &Value) -> Repo {
    Repo::new(answer.at("owner").at("login").text(), answer.at("name").text())
}

/// `512 B`, `1.5 KB`.
fn format_size(bytes: i64) -> String {
    let mut size = bytes as f64;
    let mut unit = "B";
    for larger in ["KB", "MB", "GB", "TB"] {
        if size >= 1024.0 {
            (size, unit) = (size / 1024.0, larger);
        }
    }
    if unit == "B" { format!("{bytes} B") } else { format!("{size:.1} {unit}") }
}
