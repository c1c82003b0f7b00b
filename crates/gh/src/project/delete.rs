//! `gh project delete`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::{self, PROJECT};
use crate::{Command, Context, Json, Result};

/// Delete a project
#[derive(clap::Args)]
#[command(after_help = "$ gh project delete 1 --owner acme")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let project = mutate(gh, "deleteProjectV2", json!({"projectId": self.selector.id(gh)?}), "projectV2", PROJECT)?;
        output.report(shapes::project(&project), format!("Deleted project {}", project.at("number")))
    }
}
