//! `gh run watch`.

use serde_json::Value;

use super::display::{self, Steps};
use super::{fetch, fetch_jobs, given_or_chosen, is_completed, require};
use crate::{Arity, Command, Context, Error, Json, Repo, Result};

/// Follow a run until it ends
///
/// A job that the fixture holds ends with `standin advance`, or when its run is cancelled.
#[derive(clap::Args)]
#[command(after_help = "$ gh run watch 1004 --exit-status")]
pub struct Args {
    #[arg(value_name = "<run-id>")]
    id: Option<String>,
    /// List only the steps that are running or have failed
    #[arg(long)]
    compact: bool,
    /// Exit with 1 unless the run succeeds
    #[arg(long)]
    exit_status: bool,
    /// The seconds between two looks
    #[arg(short, long, default_value_t = 3)]
    interval: i64,
}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        require(gh, self.id.is_some(), "run ID")?;
        let repo = gh.base_repo()?;
        let colors = gh.colors();
        let id = given_or_chosen(
            gh,
            &repo,
            self.id.clone(),
            |run| !is_completed(run),
            "found no in progress runs to watch",
        )?;
        let look = || fetch(gh, &repo, &id, 0).map_err(|error| error.context("failed to get run"));
        let mut run = look()?;
        let name = format!("Run {} ({})", colors.bold(run.at("workflow_name").text()), colors.cyan(run.at("id")));
        if is_completed(&run) {
            writeln!(gh.out(), "{name} has already completed with '{}'", run.at("conclusion").text())?;
        } else {
            let notice =
                colors.bold(format!("Refreshing run status every {} seconds. Press Ctrl+C to quit.", self.interval));
            gh.watch(self.interval, || {
                run = look()?;
                (!is_completed(&run)).then(|| Ok(format!("{notice}\n\n{}", self.screen(gh, &repo, &run)?))).transpose()
            })?;
            write!(gh.out(), "{}", self.screen(gh, &repo, &run)?)?;
            gh.tell(format!(
                "\n{} {name} completed with '{}'",
                display::painted_symbol(colors, &run),
                run.at("conclusion").text()
            ))?;
        }
        if self.exit_status && run.at("conclusion") != "success" {
            return Err(Error::silent(1));
        }
        Ok(())
    }
}

impl Args {
    fn screen(&self, gh: &Context, repo: &Repo, run: &Value) -> Result<String> {
        let header = display::header(gh, repo, run, 0)?;
        let jobs = fetch_jobs(gh, run)?;
        let colors = gh.colors();
        let listed = display::jobs(colors, &jobs, if self.compact { Steps::Notable } else { Steps::All });
        Ok(format!("{header}\n\n{}\n{listed}\n{}", colors.bold("JOBS"), display::annotations(gh, repo, &jobs)?))
    }
}
