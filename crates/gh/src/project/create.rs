//! `gh project create`.

use serde_json::json;

use super::lookup::Owner;
use super::mutate;
use super::output::Format;
use super::shapes::PROJECT;
use crate::{Arity, Command, Context, Result};

/// Make a project
#[derive(clap::Args)]
#[command(after_help = "$ gh project create --owner acme --title Roadmap")]
pub struct Args {
    /// The user or organisation that gets it ("@me" is you)
    #[arg(long, default_value = "")]
    owner: String,
    /// The project's title
    #[arg(long)]
    title: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let input = json!({"ownerId": Owner::find(gh, &self.owner)?.id, "title": self.title});
        output.project(&mutate(gh, "createProjectV2", input, "projectV2", PROJECT)?)
    }
}
