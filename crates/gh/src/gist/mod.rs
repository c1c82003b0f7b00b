//! `gh gist`.

mod clone;
mod create;
mod delete;
mod edit;
mod list;
mod rename;
mod view;

use serde_json::{Value, json};

use crate::client::escape_segment;
use crate::repo::read_file::binary_type;
use crate::text::{collapse_whitespace, fuzzy_ago, truncate};
use crate::{Context, Error, Json, Node, Result};

pub const GROUP: Node = Node::group("gist", "Work with gists", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::command::<clone::Args>("clone"),
    Node::command::<create::Args>("create"),
    Node::command::<delete::Args>("delete"),
    Node::command::<edit::Args>("edit"),
    Node::command::<list::Args>("list"),
    Node::command::<rename::Args>("rename"),
    Node::command::<view::Args>("view"),
];

const SITE: &str = "https://gist.github.com";

const QUERY: &str = "query($limit:Int,$endCursor:String,$privacy:GistPrivacy,$withText:Boolean!){viewer{\
    gists(first:$limit,after:$endCursor,privacy:$privacy,orderBy:{field:CREATED_AT,direction:DESC}){\
    nodes{name,description,isPublic,updatedAt,files{name,text@include(if:$withText)}},pageInfo{hasNextPage,endCursor}}}}";

/// The user's own, newest first.
fn newest(gh: &Context, privacy: &str, with_text: bool, limit: usize) -> Result<Vec<Value>> {
    let variables = json!({"privacy": privacy, "withText": with_text});
    Ok(gh.api().typed().graphql_all(QUERY, variables, "/viewer/gists", limit)?.nodes)
}

/// The id in an address, or the id itself.
fn id_in(selector: &str) -> Result<&str> {
    if !selector.contains('/') {
        return Ok(selector);
    }
    let path = selector.split_once("://").map_or(selector, |(_, rest)| rest.find('/').map_or("", |at| &rest[at..]));
    match path.split(['?', '#']).next().unwrap_or(path).split('/').collect::<Vec<_>>()[..] {
        ["", _, id, ..] => Ok(id),
        ["", id] if !id.is_empty() => Ok(id),
        _ => Err(Error::new(format!("Invalid gist URL {selector}"))),
    }
}

/// What the argument names, or else what the user chooses. None if they have nothing to choose from.
fn selected(gh: &Context, argument: Option<String>) -> Result<Option<String>> {
    if let Some(selector) = argument.filter(|selector| !selector.is_empty()) {
        return Ok(Some(selector));
    }
    if !gh.can_prompt() {
        return Err(Error::usage("gist ID or URL required when not running interactively"));
    }
    let gists = newest(gh, "ALL", false, 10)?;
    if gists.is_empty() {
        writeln!(gh.out(), "No gists found.")?;
        return Ok(None);
    }
    let colors = gh.colors();
    let now = gh.now()?;
    let describe = |gist: &Value| {
        let name = colors.bold(gist.at("files").items().first().map_or("", |file| file.at("name").text()));
        let description = truncate(100, &collapse_whitespace(gist.at("description").text()));
        format!("{name} {description} {}", colors.muted(fuzzy_ago(now, gist.at("updatedAt").time().unwrap_or(now))))
    };
    let chosen = gh.select("Select a gist", &gists.iter().map(describe).collect::<Vec<_>>(), 0)?;
    Ok(Some(gists[chosen].at("name").text().into()))
}

fn path(id: &str) -> String {
    format!("gists/{}", escape_segment(id))
}

/// `absence` is the message if there is none.
fn fetch(gh: &Context, id: &str, absence: &str) -> Result<Value> {
    gh.api().get(&path(id)).map_err(|error| if error.is_not_found() { Error::new(absence) } else { error })
}

fn fetch_own(gh: &Context, selector: &str) -> Result<Value> {
    let id = id_in(selector)?;
    let gist = fetch(gh, id, &format!("gist not found: {id}"))?;
    if gist.at("owner").at("login").text() != gh.api().viewer()? {
        return Err(Error::new("you do not own this gist"));
    }
    Ok(gist)
}

/// In order.
fn file_names(gist: &Value) -> Vec<&str> {
    let mut names: Vec<_> = gist.at("files").as_object().into_iter().flatten().map(|(name, _)| name.as_str()).collect();
    names.sort_unstable();
    names
}

/// The whole of a file, of which the API gives only the start if it is large.
fn content(gh: &Context, file: &Value) -> Result<Vec<u8>> {
    if file.at("truncated").flag() {
        return gh.api().download(file.at("raw_url").text(), "*/*");
    }
    Ok(file.at("content").text().into())
}

fn is_binary(content: &[u8]) -> bool {
    binary_type(content).is_some()
}

/// The text of a file that is to be uploaded as `name`.
fn uploadable(name: &str, content: &[u8]) -> Result<String> {
    if is_binary(content) {
        return Err(Error::new(format!("failed to upload {name}: binary file not supported")));
    }
    Ok(String::from_utf8_lossy(content).into_owned())
}

fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
