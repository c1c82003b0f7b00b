//! `gh project copy`.

use serde_json::json;

use super::lookup::{Owner, parse_number};
use super::mutate;
use super::output::Format;
use super::shapes::PROJECT;
use crate::{Command, Context, Json, Result};

/// Make a project with the fields of another
#[derive(clap::Args)]
#[command(after_help = "$ gh project copy 1 --source-owner acme --target-owner @me --title Mine")]
pub struct Args {
    #[arg(value_name = "[<number>]")]
    project: Option<String>,
    /// Copy its draft issues too
    #[arg(long)]
    drafts: bool,
    /// Who has the project ("@me" is you)
    #[arg(long, default_value = "")]
    source_owner: String,
    /// Who gets the copy ("@me" is you)
    #[arg(long, default_value = "")]
    target_owner: String,
    /// The copy's title
    #[arg(long)]
    title: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let number = parse_number(self.project.as_deref())?;
        let source = Owner::find(gh, &self.source_owner)?;
        let target = Owner::find(gh, &self.target_owner)?;
        let project = source.project(gh, source.number_or_ask(gh, number)?, "id")?;
        let input = json!({"projectId": project.at("id"), "ownerId": target.id, "title": self.title, "includeDraftIssues": self.drafts});
        output.project(&mutate(gh, "copyProjectV2", input, "projectV2", PROJECT)?)
    }
}
