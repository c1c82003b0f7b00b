//! `gh discussion create`.

use serde_json::json;

use super::lookup::{self, Categories};
use crate::{Command, Context, Error, Json, Result, at_most_one};

/// Start a discussion
///
/// On a terminal, gh asks for a title, a category and a body that the flags do not give.
#[derive(clap::Args)]
#[command(after_help = "$ gh discussion create --category Ideas --title Wishlists --body Worth-having")]
pub struct Args {
    /// The discussion's text
    #[arg(short, long, default_value = "")]
    body: String,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, default_value = "")]
    body_file: String,
    /// Its category, by name or slug
    #[arg(short, long, default_value = "")]
    category: String,
    /// Add these labels
    #[arg(short, long, value_delimiter = ',')]
    label: Vec<String>,
    /// The discussion's title
    #[arg(short, long, default_value = "")]
    title: String,
}

impl Command for Args {
    fn run(mut self, gh: &Context) -> Result {
        at_most_one("specify only one of --body or --body-file", [gh.has_flag("body"), gh.has_flag("body-file")])?;
        if !self.body_file.is_empty() {
            self.body = gh.read_text(&self.body_file)?;
        }
        let parts = [("title", &self.title), ("body", &self.body), ("category", &self.category)];
        if let Some((name, _)) = parts.iter().find(|(_, text)| !text.is_empty() && text.trim().is_empty()) {
            return Err(Error::usage(format!("{name} cannot be blank")));
        }
        if parts.iter().any(|(_, text)| text.is_empty()) && !gh.can_prompt() {
            return Err(Error::usage(
                "--title, --body (or --body-file), and --category are required when not running interactively",
            ));
        }
        let repo = gh.repo()?;
        let categories = Categories::of(gh, &repo)?;
        if self.title.is_empty() {
            self.title = filled("title", gh.input("Discussion title", "")?)?;
        }
        let category = if self.category.is_empty() {
            categories.ask(gh, "Discussion category", "")?
        } else {
            categories.named(&self.category)?
        };
        if self.body.is_empty() {
            self.body = filled("body", gh.offer_editor("Discussion body", "", false)?)?;
        }
        let labels = lookup::label_ids(gh, &repo, &self.label)?;
        let repository = lookup::enabled(gh, &repo, "id")?;
        let input = json!({"repositoryId": repository.at("id"), "categoryId": category.at("id"), "title": self.title, "body": self.body});
        let created = gh.api().typed().mutate("createDiscussion", input, "discussion{id,url}");
        let discussion =
            created.map_err(|error| error.context("failed to create discussion"))?.at_mut("discussion").take();
        writeln!(gh.out(), "{}", discussion.at("url").text())?;
        lookup::relabel(gh, "addLabelsToLabelable", &discussion, &labels)
            .map_err(|error| error.context("discussion created but some mutations failed"))
    }
}

pub fn filled(name: &str, answer: String) -> Result<String> {
    if answer.trim().is_empty() { Err(Error::new(format!("{name} cannot be blank"))) } else { Ok(answer) }
}
