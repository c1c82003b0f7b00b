//! `gh project item-archive`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::{self, ITEM};
use crate::{Command, Context, Result};

/// Archive a project's item, or restore it
#[derive(clap::Args)]
#[command(after_help = "$ gh project item-archive 1 --owner acme --id ITEM_ID")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// The item's id
    #[arg(long)]
    id: String,
    /// Restore it
    #[arg(long)]
    undo: bool,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let input = json!({"projectId": self.selector.id(gh)?, "itemId": self.id});
        let (mutation, line) = if self.undo {
            ("unarchiveProjectV2Item", "Unarchived item")
        } else {
            ("archiveProjectV2Item", "Archived item")
        };
        output.report(shapes::item(&mutate(gh, mutation, input, "item", ITEM)?), line)
    }
}
