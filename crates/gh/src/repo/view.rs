//! `gh repo view`.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::fields;
use crate::client::{escape_query, sanitize};
use crate::markdown;
use crate::{Command, Context, Error, Json, Repo, Result};

/// Show a repository's description and README
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo view acme/webshop
$ gh repo view --json defaultBranchRef --jq .defaultBranchRef.name")]
pub struct Args {
    #[arg(value_name = "[<repository>]")]
    repository: Option<String>,
    /// Show the README of this branch
    #[arg(short, long, default_value = "")]
    branch: String,
    /// Print the address of the repository's page
    #[arg(short, long)]
    web: bool,
}

struct Readme {
    name: String,
    text: String,
    /// Where its relative links start.
    folder_url: String,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = fields::FIELDS;

    fn run(self, gh: &Context) -> Result {
        let repo = super::chosen(gh, self.repository.as_deref())?;
        let found = gh.repository(&repo, &fields::selection(&gh.fields_or(&["description"])))?;
        if let Some(export) = gh.export() {
            gh.start_pager()?;
            return export.one(gh, &found, fields::export);
        }
        let url = match self.branch.as_str() {
            "" => repo.url(""),
            branch => repo.url(format!("tree/{}", escape_query(branch))),
        };
        if self.web {
            return gh.browse(&url);
        }
        let description = found.at("description").text();
        let readme = readme(gh, &repo, &self.branch)?;
        if gh.is_terminal() {
            return show(gh, &repo, description, readme, &url);
        }
        writeln!(gh.out(), "name:\t{repo}\ndescription:\t{description}")?;
        readme.map_or(Ok(()), |readme| Ok(writeln!(gh.out(), "--\n{}", readme.text)?))
    }
}

/// The bytes of a file, from the contents API.
pub fn decoded(file: &Value) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(file.at("content").text().replace('\n', "")).map_err(Error::new)
}

fn readme(gh: &Context, repo: &Repo, branch: &str) -> Result<Option<Readme>> {
    let query = if branch.is_empty() { String::new() } else { format!("?ref={}", escape_query(branch)) };
    let file = match gh.api().get(&repo.path(format!("readme{query}"))) {
        Err(error) if error.is_not_found() => return Ok(None),
        file => file?,
    };
    let text = String::from_utf8_lossy(&sanitize(decoded(&file)?, false)).into_owned();
    Ok(Some(Readme {
        name: file.at("name").text().to_owned(),
        text,
        folder_url: file.at("html_url").text().rsplit_once('/').unwrap_or_default().0.to_owned(),
    }))
}

fn show(gh: &Context, repo: &Repo, description: &str, readme: Option<Readme>, url: &str) -> Result {
    gh.start_pager()?;
    let colors = gh.colors();
    let is_markdown =
        |name: &str| [".md", ".markdown", ".mdown", ".mkdown"].iter().any(|ending| name.ends_with(ending));
    let readme = match readme {
        None => colors.muted("This repository does not have a README"),
        Some(Readme { name, text, folder_url }) if is_markdown(&name) => markdown::render_at(gh, &text, &folder_url),
        Some(Readme { text, .. }) => text,
    };
    let description =
        if description.is_empty() { colors.muted("No description provided") } else { description.to_owned() };
    let footer = colors.muted(format!("View this repository on GitHub: {url}"));
    Ok(writeln!(gh.out(), "{}\n{description}\n\n{readme}\n\n{footer}", colors.bold(repo))?)
}
