//! `gh release`.

mod assets;
mod attestation;
mod create;
mod delete;
mod delete_asset;
mod download;
mod edit;
mod interview;
mod list;
mod upload;
mod verify;
mod verify_asset;
mod view;

use serde_json::{Value, json};

use super::client::escape_segment;
use super::{Context, Error, Json, Node, Repo, Result};

pub const GROUP: Node = Node::group("release", "Work with releases", COMMANDS).with_repo_flag();

const GENERAL: &str = "General";
const TARGETED: &str = "Targeted";

const COMMANDS: &[Node] = &[
    Node::command::<create::Args>("create").under(GENERAL),
    Node::command::<list::Args>("list").under(GENERAL),
    Node::command::<delete::Args>("delete").under(TARGETED),
    Node::command::<delete_asset::Args>("delete-asset").under(TARGETED),
    Node::command::<download::Args>("download").under(TARGETED),
    Node::command::<edit::Args>("edit").under(TARGETED),
    Node::command::<upload::Args>("upload").under(TARGETED),
    Node::command::<verify::Args>("verify").under(TARGETED),
    Node::command::<verify_asset::Args>("verify-asset").under(TARGETED),
    Node::command::<view::Args>("view").under(TARGETED),
];

/// The release of `tag`, which may be a draft; without a tag, the latest. An empty tag is no release's.
fn fetch(gh: &Context, repo: &Repo, tag: Option<&str>) -> Result<Value> {
    let published =
        tag.map_or_else(|| "releases/latest".to_owned(), |tag| format!("releases/tags/{}", escape_segment(tag)));
    if let Some(release) = unless_missing(gh.api().get(&repo.path(published)))? {
        return Ok(release);
    }
    let document = "query($owner:String!,$name:String!,$tag:String!){repository(owner:$owner,name:$name){release(tagName:$tag){databaseId}}}";
    let draft =
        tag.map(|tag| unless_missing(gh.api().graphql(document, repo.variables(json!({"tag": tag}))))).transpose()?;
    let id = draft.flatten().and_then(|data| data.at("repository").at("release").at("databaseId").as_u64());
    gh.api().get(&repo.path(format!("releases/{}", id.ok_or_else(|| Error::new("release not found"))?)))
}

fn unless_missing(answer: Result<Value>) -> Result<Option<Value>> {
    answer.map(Some).or_else(|error| if error.is_not_found() { Ok(None) } else { Err(error) })
}

fn has_tag(gh: &Context, repo: &Repo, tag: &str) -> Result<bool> {
    let document = "query($owner:String!,$name:String!,$tag:String!){repository(owner:$owner,name:$name){ref(qualifiedName:$tag){id}}}";
    let data = gh.api().graphql(document, repo.variables(json!({"tag": format!("refs/tags/{tag}")})))?;
    Ok(!data.at("repository").at("ref").at("id").text().is_empty())
}

/// What `--verify-tag` does.
fn verify_tag(gh: &Context, repo: &Repo, tag: &str) -> Result {
    if has_tag(gh, repo, tag)? {
        return Ok(());
    }
    Err(Error::new(format!("tag {tag} doesn't exist in the repo {repo}, aborting due to --verify-tag flag")))
}

/// Asks before something is deleted, if there is a person to ask.
fn confirm(gh: &Context, yes: bool, question: &str) -> Result {
    if yes || !gh.can_prompt() || gh.confirm(question, true)? { Ok(()) } else { Err(Error::cancelled()) }
}

/// Says something on stderr, for a person only.
fn remark(gh: &Context, icon: String, text: &str) -> Result {
    if gh.is_terminal() && gh.stderr_is_terminal() {
        writeln!(gh.err(), "{icon} {text}")?;
    }
    Ok(())
}
