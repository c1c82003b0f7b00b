//! A repository's templates for the text of issues and pull requests.

use super::Kind;
use crate::text::quote;
use crate::{Context, Error, Json, Repo, Result};

pub struct Template {
    pub name: String,
    pub title: String,
    pub body: String,
}

pub fn list(gh: &Context, repo: &Repo, kind: Kind) -> Result<Vec<Template>> {
    let selection = match kind {
        Kind::Issue => "templates:issueTemplates{name,title,body}",
        Kind::PullRequest => "templates:pullRequestTemplates{name:filename,body}",
    };
    let found = gh.repository(repo, selection)?;
    let templates = found.at("templates").items().iter().map(|template| {
        let [name, title, body] = ["name", "title", "body"].map(|key| template.at(key).text().to_owned());
        Template { name, title, body }
    });
    Ok(templates.collect())
}

pub fn named(gh: &Context, repo: &Repo, kind: Kind, name: &str) -> Result<Template> {
    let found = list(gh, repo, kind)?.into_iter().find(|template| template.name == name);
    found.ok_or_else(|| Error::new(format!("template {} not found", quote(name))))
}

/// The template called `name`; with no name, the one that the user picks, if there are any.
pub fn choose(gh: &Context, repo: &Repo, kind: Kind, name: &str) -> Result<Option<Template>> {
    if !name.is_empty() {
        return named(gh, repo, kind, name).map(Some);
    }
    let templates = list(gh, repo, kind)?;
    if templates.is_empty() {
        return Ok(None);
    }
    let mut options: Vec<_> = templates.iter().map(|template| template.name.clone()).collect();
    options.push(format!("Open a blank {}", kind.noun()));
    let chosen = gh.select("Choose a template", &options, 0)?;
    Ok(templates.into_iter().nth(chosen))
}
