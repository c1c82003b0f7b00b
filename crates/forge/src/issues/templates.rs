//! The Markdown issue templates on a repository's default branch.

use serde_json::Value;

use crate::records::{Repo, RepoId};
use crate::{Result, View};

const FOLDER: &str = ".github/ISSUE_TEMPLATE";

pub struct Template {
    pub repo: RepoId,
    pub filename: String,
    pub name: String,
    pub about: Option<String>,
    pub title: Option<String>,
    pub labels: Vec<String>,
    pub assignees: Vec<String>,
    pub body: String,
}

/// As on GitHub, a file whose front matter gives no name is not a template.
pub fn templates(view: &View, repo: &Repo) -> Result<Vec<Template>> {
    let files = view.texts_in(repo, FOLDER, |name| name.ends_with(".md"))?;
    Ok(files.iter().filter_map(|(path, text)| parse(repo.id, path[FOLDER.len() + 1..].to_owned(), text)).collect())
}

fn parse(repo: RepoId, filename: String, text: &str) -> Option<Template> {
    let (front, rest) = text.trim_start_matches('\u{feff}').strip_prefix("---")?.split_once("\n---")?;
    let front = yaml::parse(front.as_bytes()).ok()?;
    let word = |key: &str| front[key].as_str().map(str::to_owned);
    let words = |key: &str| -> Vec<String> {
        let items = front[key].as_array().map_or(std::slice::from_ref(&front[key]), Vec::as_slice);
        let names = items.iter().filter_map(Value::as_str).flat_map(|names| names.split(','));
        names.map(|name| name.trim().to_owned()).collect()
    };
    Some(Template {
        repo,
        filename,
        name: word("name")?,
        about: word("about"),
        title: word("title"),
        labels: words("labels"),
        assignees: words("assignees"),
        body: rest.trim_start_matches(['\r', '\n']).to_owned(),
    })
}
