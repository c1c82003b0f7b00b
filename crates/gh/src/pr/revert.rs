//! `gh pr revert`.

use serde_json::json;

use super::body;
use super::lookup::{self, refuse};
use crate::{Arity, Command, Context, Json, Result};

/// Open a pull request that undoes a merged one
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url> | <branch>}")]
    pull: String,
    /// The new pull request's text
    #[arg(short, long)]
    body: Option<String>,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    body_file: String,
    /// Open it as a draft
    #[arg(short, long)]
    draft: bool,
    /// The new pull request's title
    #[arg(short, long, default_value = "")]
    title: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot revert pull request: number, url, or branch required");

    fn run(self, gh: &Context) -> Result {
        let body = body::read(gh, self.body, &self.body_file)?;
        let pull = lookup::find(gh, &self.pull, &[])?;
        if pull.text("state") != "MERGED" {
            return refuse(
                gh,
                format!("Pull request {} can't be reverted because it has not been merged", pull.caption()),
            );
        }
        let title = Some(self.title).filter(|title| !title.is_empty());
        let input = json!({"pullRequestId": pull.text("id"), "draft": self.draft, "title": title, "body": body});
        let reverted = gh.api().mutate("revertPullRequest", input, "revertPullRequest{url}");
        if let Some(error) = reverted.as_ref().err().filter(|error| !error.is_gap()) {
            writeln!(gh.err(), "{} {error}", gh.colors().failure_icon())?;
        }
        let reverted = reverted.map_err(|error| error.context("API call failed"))?;
        Ok(writeln!(gh.out(), "{}", reverted.at("revertPullRequest").at("url").text())?)
    }
}
