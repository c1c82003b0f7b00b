//! `gh workflow`.

mod disable;
mod enable;
mod list;
mod run;
mod view;

use http::Method;
use serde_json::Value;

use super::client::{absolute_url, escape_query, escape_segment};
use super::text::capitalize;
use super::{Color, Context, Error, Json, Node, Repo, Result};

pub const GROUP: Node = Node::group("workflow", "Work with workflows", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<disable::Args>("disable"),
    Node::command::<enable::Args>("enable"),
    Node::command::<list::Args>("list"),
    Node::command::<run::Args>("run"),
    Node::command::<view::Args>("view"),
];

/// Which workflows a name or a prompt can lead to. An ID or a file leads to any.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Active,
    Disabled,
    Any,
}

impl Wanted {
    fn admits(self, workflow: &Value) -> bool {
        self == Self::Any || (self == Self::Active) == (workflow.at("state") == "active")
    }
}

/// By its ID or its file's name.
pub fn fetch(gh: &Context, repo: &Repo, id: &str) -> Result<Value> {
    gh.api().get(&path(repo, id))
}

pub fn fetch_all(gh: &Context, repo: &Repo, limit: usize) -> Result<Vec<Value>> {
    gh.api().get_all(&repo.path(format!("actions/workflows?page=1&per_page={}", limit.min(100))), "/workflows", limit)
}

/// The workflow that `selector` names by ID, file or name; without one, the user's choice.
pub fn resolve(gh: &Context, repo: &Repo, selector: Option<&str>, wanted: Wanted) -> Result<Value> {
    let is_id = |text: &&str| {
        text.parse::<i64>().is_ok() || [".yml", ".yaml"].iter().any(|end| text.to_lowercase().ends_with(end))
    };
    if let Some(id) = selector.filter(is_id) {
        return fetch(gh, repo, id).map_err(|error| match error.status() {
            Some(404) => Error::new(format!(
                "HTTP 404: workflow {id} not found on the default branch ({})",
                absolute_url(&path(repo, id))
            )),
            _ => error,
        });
    }
    if selector == Some("") {
        return Err(Error::new("empty workflow selector"));
    }
    let mut found = fetch_all(gh, repo, usize::MAX)
        .map_err(|error| error.context(format!("couldn't fetch workflows for {repo}")))?;
    let is_named =
        |workflow: &Value| selector.is_none_or(|name| name.to_lowercase() == workflow.at("name").text().to_lowercase());
    found.retain(|workflow| wanted.admits(workflow) && is_named(workflow));
    let question = match (selector, &found[..]) {
        (None, []) if wanted == Wanted::Disabled => {
            return Err(Error::new("there are no disabled workflows to enable"));
        }
        (None, []) => return Err(Error::new("no workflows are enabled")),
        (None, _) => "Select a workflow",
        (Some(name), []) => {
            return Err(Error::new(format!("could not find any workflows named {name}")));
        }
        (Some(_), [_]) => return Ok(found.remove(0)),
        (Some(_), _) if gh.can_prompt() => "Which workflow do you mean?",
        (Some(_), all) => {
            let files: Vec<_> = all.iter().map(file).collect();
            return Err(Error::new(format!("could not resolve to a unique workflow; found: {}", files.join(" "))));
        }
    };
    let labels: Vec<_> =
        found.iter().map(|workflow| format!("{} ({})", workflow.at("name").text(), file(workflow))).collect();
    Ok(found.remove(gh.select(question, &labels, 0)?))
}

fn path(repo: &Repo, id: &str) -> String {
    repo.path(format!("actions/workflows/{}", escape_segment(id)))
}

fn file(workflow: &Value) -> &str {
    workflow.at("path").text().rsplit('/').next().unwrap_or_default()
}

/// The workflow's file at `git_ref`, or on the default branch if that is empty.
fn content(gh: &Context, repo: &Repo, workflow: &Value, git_ref: &str) -> Result<Vec<u8>> {
    let query = if git_ref.is_empty() { String::new() } else { format!("?ref={}", escape_query(git_ref)) };
    let path = repo.path(format!("contents/{}{query}", escape_segment(workflow.at("path").text())));
    Ok(super::client::sanitize(gh.api().download(&path, "application/vnd.github.raw")?, false))
}

/// Enables or disables a workflow, as `verb` says.
fn switch(gh: &Context, selector: Option<&str>, wanted: Wanted, verb: &str, tick: Color) -> Result {
    super::run::require(gh, selector.is_some(), "workflow ID or name")?;
    let repo = gh.repo()?;
    let workflow = resolve(gh, &repo, selector, wanted)?;
    let switched = gh.api().rest(Method::PUT, &format!("{}/{verb}", path(&repo, &workflow.at("id").to_string())), None);
    switched.map_err(|error| error.context(format!("failed to {verb} workflow")))?;
    if gh.can_prompt() {
        let colors = gh.colors();
        let done = capitalize(verb);
        writeln!(gh.out(), "{} {done}d {}", colors.paint(tick, "✓"), colors.bold(workflow.at("name").text()))?;
    }
    Ok(())
}

fn ref_or_default(gh: &Context, repo: &Repo, git_ref: &str) -> Result<String> {
    if !git_ref.is_empty() {
        return Ok(git_ref.to_owned());
    }
    let found = gh.repository(repo, "defaultBranchRef{name}");
    let found = found.map_err(|error| error.context(format!("unable to determine default branch for {repo}")))?;
    Ok(found.at("defaultBranchRef").at("name").text().to_owned())
}
