//! `gh project item-delete`.

use serde_json::json;

use super::lookup::Selector;
use super::output::Format;
use crate::{Command, Context, Json, Result};

/// Take an item out of a project
#[derive(clap::Args)]
#[command(after_help = "$ gh project item-delete 1 --owner acme --id ITEM_ID")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// The item's id
    #[arg(long)]
    id: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let input = json!({"projectId": self.selector.id(gh)?, "itemId": self.id});
        let deleted = gh.api().typed().mutate("deleteProjectV2Item", input, "deletedItemId")?;
        output.report(json!({"id": deleted.at("deletedItemId")}), "Deleted item")
    }
}
