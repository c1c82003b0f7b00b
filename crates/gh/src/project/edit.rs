//! `gh project edit`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::PROJECT;
use crate::{Command, Context, Error, Result};

/// Change a project's title, description, readme or visibility
#[derive(clap::Args)]
#[command(after_help = "$ gh project edit 1 --owner acme --title Plans --visibility PUBLIC")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Replace the description
    #[arg(short, long)]
    description: Option<String>,
    /// Replace the readme
    #[arg(long)]
    readme: Option<String>,
    /// Replace the title
    #[arg(long)]
    title: Option<String>,
    /// Who can see it
    #[arg(long, value_parser = ["PUBLIC", "PRIVATE"])]
    visibility: Option<String>,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        self.selector.number()?;
        let mut input = json!({});
        for (key, text) in [("title", self.title), ("shortDescription", self.description), ("readme", self.readme)] {
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                input[key] = text.into();
            }
        }
        if input == json!({}) && self.visibility.is_none() {
            return Err(Error::new("no fields to edit"));
        }
        // gh accepts the word in any case, and acts only on capitals.
        if let Some(word @ ("PUBLIC" | "PRIVATE")) = self.visibility.as_deref() {
            input["public"] = (word == "PUBLIC").into();
        }
        input["projectId"] = self.selector.id(gh)?;
        output.project(&mutate(gh, "updateProjectV2", input, "projectV2", PROJECT)?)
    }
}
