//! `gh discussion edit`.

use serde_json::{Value, json};

use super::create::filled;
use super::lookup::{self, Categories, Reference};
use crate::conversation::edit::ask_parts;
use crate::text::quote;
use crate::{Command, Context, Error, Json, Repo, Result, at_most_one};

/// Change a discussion's title, text, category or labels
///
/// On a terminal, with no flags, gh asks what to change.
#[derive(clap::Args)]
#[command(after_help = "$ gh discussion edit 36 --category Ideas --add-label bug")]
pub struct Args {
    #[arg(value_name = "{<number> | <discussion-url>}")]
    discussion: String,
    /// Add these labels
    #[arg(long, value_name = "name", value_delimiter = ',')]
    add_label: Vec<String>,
    /// Replace the text
    #[arg(short, long)]
    body: Option<String>,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, default_value = "")]
    body_file: String,
    /// Move it to this category
    #[arg(short, long)]
    category: Option<String>,
    /// Take these labels off
    #[arg(long, value_name = "name", value_delimiter = ',')]
    remove_label: Vec<String>,
    /// Replace the title
    #[arg(short, long)]
    title: Option<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let invalid = || Error::usage(format!("invalid discussion argument: {}", quote(&self.discussion)));
        let reference = Reference::of_discussion(&self.discussion).map_err(Error::usage)?.ok_or_else(invalid)?;
        at_most_one("specify only one of --body or --body-file", [gh.has_flag("body"), gh.has_flag("body-file")])?;
        let relabels = !self.add_label.is_empty() || !self.remove_label.is_empty();
        let updates = ["title", "body", "body-file", "category"].iter().any(|flag| gh.has_flag(flag));
        let interactive = !relabels && !updates;
        if interactive && !gh.can_prompt() {
            return Err(Error::usage("specify at least one flag to update the discussion non-interactively"));
        }
        let repo = reference.repo(gh)?;
        let discussion = reference.discussion(gh, &repo, "id,url,title,body,category{name}")?;
        let mut input = if interactive { ask(gh, &repo, &discussion)? } else { self.input(gh, &repo)? };
        let added = lookup::label_ids(gh, &repo, &self.add_label)?;
        let removed = lookup::label_ids(gh, &repo, &self.remove_label)?;
        let relabel = || {
            lookup::relabel(gh, "removeLabelsFromLabelable", &discussion, &removed)?;
            lookup::relabel(gh, "addLabelsToLabelable", &discussion, &added)
        };
        let url = discussion.at("url").text();
        if relabels && !updates {
            relabel()?;
            return Ok(writeln!(gh.out(), "{url}")?);
        }
        input["discussionId"] = discussion.at("id").clone();
        gh.api().typed().perform("updateDiscussion", input)?;
        writeln!(gh.out(), "{url}")?;
        relabel().map_err(|error| error.context("discussion updated but some mutations failed"))
    }
}

impl Args {
    fn input(&self, gh: &Context, repo: &Repo) -> Result<Value> {
        let title = self.title.clone().map(|title| filled("title", title)).transpose().map_err(Error::usage)?;
        let mut input = json!({"title": title, "body": self.body});
        if gh.has_flag("body-file") {
            input["body"] =
                if self.body_file.is_empty() { String::new() } else { gh.read_text(&self.body_file)? }.into();
        }
        if let Some(name) = &self.category {
            input["categoryId"] = Categories::of(gh, repo)?.named(name)?.at("id").clone();
        }
        Ok(input)
    }
}

fn ask(gh: &Context, repo: &Repo, discussion: &Value) -> Result<Value> {
    let parts = ask_parts(gh, &["Title", "Body", "Category"])?;
    if parts.is_empty() {
        return Err(Error::new("no changes made"));
    }
    let mut input = json!({});
    for part in parts {
        match part {
            "Title" => input["title"] = filled("title", gh.input(part, discussion.at("title").text())?)?.into(),
            "Body" => input["body"] = gh.offer_editor(part, discussion.at("body").text(), false)?.into(),
            _ => {
                let current = discussion.at("category").at("name").text();
                input["categoryId"] = Categories::of(gh, repo)?.ask(gh, part, current)?.at("id").clone();
            }
        }
    }
    Ok(input)
}
