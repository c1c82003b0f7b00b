//! `gh project item-add`.

use serde_json::json;

use super::lookup::{Selector, content_at};
use super::mutate;
use super::output::Format;
use super::shapes::{self, ITEM};
use crate::{Command, Context, Error, Json, Result};

/// Put an issue or a pull request in a project
#[derive(clap::Args)]
#[command(after_help = "$ gh project item-add 1 --owner acme --url https://github.com/acme/webshop/issues/9")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// The address of the issue or pull request
    #[arg(long)]
    url: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let project = self.selector.id(gh)?;
        let content =
            content_at(gh, &self.url, "id")?.ok_or_else(|| Error::new("resource not found, please check the URL"))?;
        let input = json!({"projectId": project, "contentId": content.at("id")});
        let item = mutate(gh, "addProjectV2ItemById", input, "item", ITEM)?;
        let line = if gh.is_terminal() { "Added item" } else { item.at("id").text() };
        output.json_or(shapes::item(&item), || Ok(writeln!(gh.out(), "{line}")?))
    }
}
