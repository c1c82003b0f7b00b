//! `gh project item-create`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::{self, ITEM};
use crate::{Command, Context, Result};

/// Add a draft issue to a project
#[derive(clap::Args)]
#[command(after_help = "$ gh project item-create 1 --owner acme --title Idea --body Later")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// The draft's text
    #[arg(long, default_value = "")]
    body: String,
    /// The draft's title
    #[arg(long)]
    title: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let input = json!({"projectId": self.selector.id(gh)?, "title": self.title, "body": self.body});
        output.report(shapes::item(&mutate(gh, "addProjectV2DraftIssue", input, "projectItem", ITEM)?), "Created item")
    }
}
