//! `gh variable list`.

use super::{FIELDS, list_path, listing, place};
use crate::gh::{Arity, Command, Context, Result};

/// List the variables of a repository, an environment or an organisation
#[derive(clap::Args)]
pub struct Args {
    /// Those of this environment
    #[arg(short, long, default_value = "")]
    env: String,
    /// Those of this organisation
    #[arg(short, long, default_value = "")]
    org: String,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = FIELDS;
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let place = place(gh, &self.org, &self.env)?;
        listing::print(gh, &place, &list_path(&place), "variables", &["Name", "Value", "Updated"])
    }
}
