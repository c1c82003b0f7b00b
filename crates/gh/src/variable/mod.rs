//! `gh variable`, and what it shares with `gh secret`.

mod delete;
mod dotenv;
mod get;
pub(super) mod input;
mod list;
pub(super) mod listing;
pub(super) mod place;
mod set;

use super::client::escape_segment;
use super::{Context, Node, Result, at_most_one};
use place::Place;

pub const GROUP: Node = Node::group("variable", "Work with Actions variables", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<delete::Args>("delete"),
    Node::command::<get::Args>("get"),
    Node::command::<list::Args>("list"),
    Node::command::<set::Args>("set"),
];

const FIELDS: &[&str] =
    &["createdAt", "name", "numSelectedRepos", "selectedReposURL", "updatedAt", "value", "visibility"];

fn place(gh: &Context, org: &str, env: &str) -> Result<Place> {
    at_most_one("specify only one of `--org` or `--env`", [!org.is_empty(), !env.is_empty()])?;
    Ok(if org.is_empty() { Place::in_repo(gh.repo()?, env) } else { Place::Org(org.into()) })
}

fn list_path(place: &Place) -> String {
    place.path("actions", "variables")
}

fn path(place: &Place, name: &str) -> String {
    format!("{}/{}", list_path(place), escape_segment(name))
}

#[derive(clap::Args)]
struct PlaceFlags {
    /// Use this environment's variables
    #[arg(short, long, default_value = "")]
    env: String,
    /// Use this organisation's variables
    #[arg(short, long, default_value = "")]
    org: String,
}

impl PlaceFlags {
    fn find(&self, gh: &Context) -> Result<Place> {
        place(gh, &self.org, &self.env)
    }
}
