//! `gh variable get`.

use super::{FIELDS, PlaceFlags, listing, path};
use crate::{Command, Context, Error, Json, Result};

/// Print a variable's value
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<variable-name>")]
    name: String,
    #[command(flatten)]
    place: PlaceFlags,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = FIELDS;

    fn run(self, gh: &Context) -> Result {
        let found = gh.api().get(&path(&self.place.find(gh)?, &self.name));
        let mut variable = found.map_err(|error| match error.status() {
            Some(404) => Error::new(format!("variable {} was not found", self.name)),
            _ => error.context(format!("failed to get variable {}", self.name)),
        })?;
        let Some(export) = gh.export() else {
            return Ok(writeln!(gh.out(), "{}", variable.at("value").text())?);
        };
        listing::count_repos(gh, &mut variable)?;
        export.one(gh, &variable, listing::field)
    }
}
