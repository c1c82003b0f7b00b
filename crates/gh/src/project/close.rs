//! `gh project close`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::PROJECT;
use crate::{Command, Context, Result};

/// Close a project, or reopen it
#[derive(clap::Args)]
#[command(after_help = "$ gh project close 1 --owner acme")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Reopen it
    #[arg(long)]
    undo: bool,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let input = json!({"projectId": self.selector.id(gh)?, "closed": !self.undo});
        output.project(&mutate(gh, "updateProjectV2", input, "projectV2", PROJECT)?)
    }
}
