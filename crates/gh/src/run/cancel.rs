//! `gh run cancel`.

use http::Method;

use super::{fetch, given_or_chosen, is_completed, path, require};
use crate::text::quote;
use crate::{Command, Context, Error, Json, Result};

/// Cancel a run
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<run-id>]")]
    id: Option<String>,
    /// Cancel it even if it does not answer
    #[arg(long)]
    force: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        require(gh, self.id.is_some(), "run ID")?;
        if let Some(id) = self.id.as_ref().filter(|id| !id.is_empty() && id.parse::<i64>().is_err()) {
            return Err(Error::new(format!("invalid run-id {}", quote(id))));
        }
        let repo = gh.base_repo()?;
        let id = given_or_chosen(gh, &repo, self.id, |run| !is_completed(run), "found no in progress runs to cancel")?;
        let (route, verb) = if self.force { ("/force-cancel", "force cancel") } else { ("/cancel", "cancel") };
        let cancelled = fetch(gh, &repo, &id, 0)
            .and_then(|run| gh.api().rest(Method::POST, &path(&repo, run.at("id"), route), None));
        cancelled.map_err(|error| match error.status() {
            Some(404) => Error::new(format!("Could not find any workflow run with ID {id}")),
            Some(409) => Error::new("Cannot cancel a workflow run that is completed"),
            _ => error,
        })?;
        Ok(writeln!(gh.out(), "{} Request to {verb} workflow {id} submitted.", gh.colors().success_icon())?)
    }
}
