//! `gh project field-list`.

use serde_json::{Value, json};

use super::lookup::{Parts, Selector};
use super::output::Format;
use super::shapes::{self, FIELD};
use crate::{Cell, Command, Context, Json, Result};

/// List a project's fields
#[derive(clap::Args)]
#[command(after_help = "$ gh project field-list 1 --owner acme")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// The most fields to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let (owner, number) = self.selector.locate(gh)?;
        let (fields, total) =
            owner.parts(gh, number, Parts { name: "fields", arguments: "", node: FIELD, limit: self.limit })?;
        output.json_or(
            json!({"fields": fields.iter().map(shapes::field).collect::<Value>(), "totalCount": total}),
            || {
                let mut table = gh.table(&["Name", "Data type", "ID"]);
                for field in &fields {
                    let [name, kind, id] = ["name", "__typename", "id"].map(|key| Cell::new(field.at(key).text()));
                    table.row([name, kind, id.whole()]);
                }
                gh.print_table(&table)
            },
        )
    }
}
