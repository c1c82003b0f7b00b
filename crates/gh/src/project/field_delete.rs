//! `gh project field-delete`.

use serde_json::json;

use super::mutate;
use super::output::Format;
use super::shapes::{self, FIELD};
use crate::{Arity, Command, Context, Result};

/// Delete a field of a project
#[derive(clap::Args)]
#[command(after_help = "$ gh project field-delete --id FIELD_ID")]
pub struct Args {
    /// The field's id
    #[arg(long)]
    id: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let field = mutate(gh, "deleteProjectV2Field", json!({"fieldId": self.id}), "projectV2Field", FIELD)?;
        output.report(shapes::field(&field), "Deleted field")
    }
}
