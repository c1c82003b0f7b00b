//! The Markdown issue templates on a repository's default branch.

use yaml_rust2::{Yaml, YamlLoader};

use crate::forge::records::{Repo, RepoId};
use crate::forge::{Result, View};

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
    let Some(tip) = repo.branch(&repo.default_branch) else {
        return Ok(Vec::new());
    };
    let git = view.git(repo)?;
    let folder = git
        .commit_at(tip)?
        .tree()?
        .get_path(FOLDER.as_ref())
        .and_then(|entry| git.find_tree(entry.id()));
    let read = |entry: git2::TreeEntry| {
        let filename = String::from_utf8_lossy(entry.name_bytes()).into_owned();
        let blob = git
            .find_blob(entry.id())
            .ok()
            .filter(|_| filename.ends_with(".md"))?;
        parse(repo.id, filename, &String::from_utf8_lossy(blob.content()))
    };
    Ok(folder.iter().flatten().filter_map(read).collect())
}

fn parse(repo: RepoId, filename: String, text: &str) -> Option<Template> {
    let (front, rest) = text
        .trim_start_matches('\u{feff}')
        .strip_prefix("---")?
        .split_once("\n---")?;
    let front = YamlLoader::load_from_str(front).ok()?.pop()?;
    let word = |key: &str| front[key].as_str().map(str::to_owned);
    let words = |key: &str| -> Vec<String> {
        let items = front[key]
            .as_vec()
            .map_or(std::slice::from_ref(&front[key]), Vec::as_slice);
        let names = items
            .iter()
            .filter_map(Yaml::as_str)
            .flat_map(|names| names.split(','));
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
