//! `gh variable list`.

use super::{FIELDS, PlaceFlags, list_path, listing};
use crate::{Arity, Command, Context, Result};

/// List the variables of a repository, an environment or an organisation
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: PlaceFlags,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = FIELDS;
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let place = self.place.find(gh)?;
        listing::print(gh, &place, &list_path(&place), "variables", &["Name", "Value", "Updated"])
    }
}
