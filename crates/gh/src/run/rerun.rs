//! `gh run rerun`.

use serde_json::json;

use super::{fetch, fetch_job, given_or_chosen, is_completed, path, require, warn_if_both};
use crate::{Command, Context, Error, Json, Result};

/// Start a run again: all of it, its failed jobs, or one job
///
/// A job's ID is its `databaseId` in `gh run view <run-id> --json jobs`.
#[derive(clap::Args)]
#[command(after_help = "$ gh run rerun 1004 --failed")]
pub struct Args {
    #[arg(value_name = "[<run-id>]")]
    id: Option<String>,
    /// Turn debug logging on
    #[arg(short, long)]
    debug: bool,
    /// Only the jobs that failed, and those that need them
    #[arg(long)]
    failed: bool,
    /// Only the job with this ID, and those that need it
    #[arg(short, long, default_value = "")]
    job: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        require(gh, self.id.is_some() || !self.job.is_empty(), "`<run-id>` or `--job`")?;
        warn_if_both(gh, &self.id, &self.job)?;
        let repo = gh.base_repo()?;
        let colors = gh.colors();
        let what = if self.job.is_empty() {
            let is_unsuccessful = |run: &_| is_completed(run) && run.at("conclusion") != "success";
            let if_none = "no recent runs have failed; please specify a specific `<run-id>`";
            let id = given_or_chosen(gh, &repo, self.id.clone(), is_unsuccessful, if_none)?;
            let run = fetch(gh, &repo, &id, 0).map_err(|error| error.context("failed to get run"))?;
            let (route, part) = if self.failed { ("/rerun-failed-jobs", "(failed jobs) ") } else { ("/rerun", "") };
            self.request(gh, &path(&repo, run.at("id"), route), |reason| {
                format!("run {} cannot be rerun; {reason}", run.at("id"))
            })?;
            format!("{part}of run {}", colors.cyan(run.at("id")))
        } else {
            let job = fetch_job(gh, &repo, &self.job)?;
            self.request(gh, &repo.path(format!("actions/jobs/{}/rerun", job.at("id"))), |_| {
                format!("job {} cannot be rerun", job.at("id"))
            })?;
            format!("of job {} on run {}", colors.cyan(job.at("id")), colors.cyan(job.at("run_id")))
        };
        let how = if self.debug { " with debug logging enabled" } else { "" };
        gh.tell(format!("{} Requested rerun {what}{how}", colors.success_icon()))
    }
}

impl Args {
    /// `refusal` words the API's reason for saying no.
    fn request(&self, gh: &Context, path: &str, refusal: impl Fn(&str) -> String) -> Result {
        let requested = gh.api().post(path, &json!({"enable_debug_logging": self.debug}));
        requested.map(drop).map_err(|error| {
            match error.message.strip_prefix("HTTP 403: ").and_then(|text| text.rsplit_once(" (")) {
                Some((reason, _url)) => Error::new(refusal(reason)),
                None => error.context("failed to rerun"),
            }
        })
    }
}
