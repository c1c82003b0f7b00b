//! `gh run delete`.

use super::{fetch, given_or_chosen, path, require};
use crate::{Command, Context, Error, Json, Result};

/// Delete a run, with its logs and artifacts
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<run-id>]")]
    id: Option<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        require(gh, self.id.is_some(), "run ID")?;
        let repo = gh.base_repo()?;
        let id = given_or_chosen(gh, &repo, self.id, |_| true, "found no runs to delete")?;
        let run = fetch(gh, &repo, &id, 0).map_err(|error| match error.status() {
            Some(404) => Error::new(format!("could not find any workflow run with ID {id}")),
            _ => error,
        })?;
        gh.api().delete(&path(&repo, run.at("id"), ""))?;
        Ok(writeln!(gh.out(), "{} Request to delete workflow run submitted.", gh.colors().success_icon())?)
    }
}
