//! `gh project mark-template`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::{self, PROJECT};
use crate::{Command, Context, Json, Result};

/// Make an organisation's project a template
#[derive(clap::Args)]
#[command(after_help = "$ gh project mark-template 1 --owner acme")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Make it an ordinary project again
    #[arg(long)]
    undo: bool,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let (mutation, done) =
            if self.undo { ("unmarkProjectV2AsTemplate", "Unmarked") } else { ("markProjectV2AsTemplate", "Marked") };
        let project = mutate(gh, mutation, json!({"projectId": self.selector.id(gh)?}), "projectV2", PROJECT)?;
        output.report(shapes::project(&project), format!("{done} project {} as a template.", project.at("number")))
    }
}
