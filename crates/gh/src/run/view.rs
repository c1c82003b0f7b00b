//! `gh run view`.

use serde_json::Value;

use super::display::{self, Steps};
use super::{
    FIELDS, fetch, fetch_artifacts, fetch_job, fetch_jobs, field, given_or_chosen, has_failed, is_completed, logs,
    require, warn_if_both,
};
use crate::{Command, Context, Error, Json, Repo, Result, at_most_one};

/// Show a run, one of its jobs, or their logs
#[derive(clap::Args)]
#[command(after_help = "\
$ gh run view 1004
$ gh run view 1004 --log-failed
$ gh run view 1004 --json jobs --jq '.jobs[] | [.databaseId, .name]'")]
pub struct Args {
    #[arg(value_name = "[<run-id>]")]
    id: Option<String>,
    /// Which attempt to show, if not the latest
    #[arg(short, long, default_value_t = 0)]
    attempt: u64,
    /// Exit with 1 if the run has failed
    #[arg(long)]
    exit_status: bool,
    /// Show the job with this ID
    #[arg(short, long, default_value = "")]
    job: String,
    /// Print the whole log
    #[arg(long)]
    log: bool,
    /// Print the log of the steps that failed
    #[arg(long)]
    log_failed: bool,
    /// List every job's steps
    #[arg(short, long)]
    verbose: bool,
    /// Print the address of the run's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = FIELDS;

    fn run(self, gh: &Context) -> Result {
        require(gh, self.id.is_some() || !self.job.is_empty(), "run or job ID")?;
        warn_if_both(gh, &self.id, &self.job)?;
        at_most_one("specify only one of --web or --log", [self.web, self.log])?;
        at_most_one("specify only one of --log or --log-failed", [self.log, self.log_failed])?;
        let repo = gh.base_repo()?;
        let (mut run, job) = self.find(gh, &repo)?;
        if self.web {
            let of_job = job.map(|job| format!("{}?check_suite_focus=true", job.at("html_url").text()));
            return gh.browse_on_stdout(of_job.as_deref().unwrap_or(run.at("html_url").text()));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            if export.wants("jobs") {
                run["jobs"] = fetch_jobs(gh, &run)?.into();
            }
            return export.one(gh, &run, field);
        }
        let jobs = job.clone().map_or_else(|| fetch_jobs(gh, &run), |job| Ok(vec![job]))?;
        if self.log || self.log_failed {
            let unfinished =
                job.iter().map(|job| ("job", job)).chain([("run", &run)]).find(|(_, record)| !is_completed(record));
            if let Some((noun, record)) = unfinished {
                return Err(Error::new(format!(
                    "{noun} {} is still in progress; logs will be available when it is complete",
                    record.at("id")
                )));
            }
            logs::print(gh, &run, &jobs, self.log_failed)?;
        } else {
            self.summarize(gh, &repo, &run, &jobs, job.as_ref())?;
        }
        if self.exit_status && has_failed(job.as_ref().unwrap_or(&run)) {
            return Err(Error::silent(1));
        }
        Ok(())
    }
}

impl Args {
    /// The run, and the one job that is to be shown, if any.
    fn find(&self, gh: &Context, repo: &Repo) -> Result<(Value, Option<Value>)> {
        let job = (!self.job.is_empty()).then(|| fetch_job(gh, repo, &self.job)).transpose()?;
        let given = job.as_ref().map(|job| job.at("run_id").to_string()).or(self.id.clone());
        let must_ask = given.is_none();
        let id = given_or_chosen(gh, repo, given, |_| true, "no runs found")?;
        let run = fetch(gh, repo, &id, self.attempt).map_err(|error| error.context("failed to get run"))?;
        let jobs = if must_ask { fetch_jobs(gh, &run)? } else { Vec::new() };
        if jobs.len() < 2 {
            return Ok((run, job));
        }
        let labels = jobs.iter().map(|job| format!("{} {}", display::symbol(job).0, job.at("name").text()));
        let labels: Vec<_> = std::iter::once("View all jobs in this run".to_owned()).chain(labels).collect();
        let chosen = gh.select("View a specific job in this run?", &labels, 0)?;
        Ok((run, chosen.checked_sub(1).map(|index| jobs[index].clone())))
    }

    fn summarize(&self, gh: &Context, repo: &Repo, run: &Value, jobs: &[Value], only: Option<&Value>) -> Result {
        let colors = gh.colors();
        let mut out = gh.out();
        let url = run.at("html_url").text();
        writeln!(out, "\n{}\n", display::header(gh, repo, run, self.attempt)?)?;
        if jobs.is_empty() && run.at("conclusion") == "failure" {
            let cause = colors.bold("This run likely failed because of a workflow file issue.");
            return Ok(writeln!(
                out,
                "{} {cause}\n\nFor more information, see: {}",
                colors.failure_icon(),
                colors.bold(url)
            )?);
        }
        if only.is_none() {
            writeln!(out, "{}", colors.bold("JOBS"))?;
        }
        let steps = if self.verbose || only.is_some() { Steps::All } else { Steps::OfFailedJobs };
        write!(out, "{}\n{}", display::jobs(colors, jobs, steps), display::annotations(gh, repo, jobs)?)?;

        let artifacts =
            if only.is_none() { fetch_artifacts(gh, repo, Some(&run.at("id").to_string()))? } else { Vec::new() };
        if !artifacts.is_empty() {
            let names: Vec<_> = artifacts.iter().map(|artifact| artifact.at("name").text()).collect();
            writeln!(out, "\n{}\n{}", colors.bold("ARTIFACTS"), names.join("\n"))?;
        }
        let hint = match (only, jobs) {
            (Some(job), _) if has_failed(job) => {
                format!("To see the logs for the failed steps, try: gh run view --log-failed --job={}", job.at("id"))
            }
            (Some(job), _) => format!("To see the full job log, try: gh run view --log --job={}", job.at("id")),
            _ if has_failed(run) => format!("To see what failed, try: gh run view {} --log-failed", run.at("id")),
            (None, [job]) => format!("For more information about the job, try: gh run view --job={}", job.at("id")),
            _ => "For more information about a job, try: gh run view --job=<job-id>".to_owned(),
        };
        Ok(writeln!(out, "\n{hint}\n{}", colors.muted(format!("View this run on GitHub: {url}")))?)
    }
}
