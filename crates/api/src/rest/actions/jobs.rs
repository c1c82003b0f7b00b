//! A run's jobs, and their logs.

use super::runs::{attempt, rerun};
use super::{PIPELINES, zip};
use crate::rest::prelude::*;
use forge::ci::{JobRef, Plan, RerunScope, Step};
use forge::records::{Conclusion, Progress};

pub const ROUTES: &[Route] = &[
    get("~/actions/runs/{run}/jobs", of_run),
    get("~/actions/runs/{run}/attempts/{attempt}/jobs", of_run),
    get("~/actions/jobs/{job}", one),
    post("~/actions/jobs/{job}/rerun", |cx| rerun_job(cx, named(cx)?)),
    get("~/actions/runs/{run}/logs", to_archive),
    get("~/actions/runs/{run}/attempts/{attempt}/logs", to_archive),
    get("~/actions/jobs/{job}/logs", to_log),
    get("/pipelines.actions.githubusercontent.com/{owner}/{repo}/runs/{run}/{attempt}/logs", archive),
    get("/pipelines.actions.githubusercontent.com/{owner}/{repo}/jobs/{job}/logs", log),
];

/// In UTF-16 units, which is how GitHub cuts a job's name for its folder.
const LONGEST_FOLDER: usize = 90;

pub(super) fn named<'a>(cx: &'a Context) -> Result<JobRef<'a>> {
    Ok(cx.repo()?.job(cx.number("job")?)?)
}

fn one(cx: &Context) -> Result<Response> {
    let of = named(cx)?;
    cx.ok(job(cx, of, &of.attempt.plan(cx)?))
}

fn of_run(cx: &Context) -> Result<Response> {
    let asked = attempt(cx)?;
    let wants_all = cx.query_choice("filter", &["latest", "all"])? == "all";
    let attempts = asked.all().filter(|each| wants_all || each.number == asked.number);
    let plan = &asked.plan(cx)?;
    cx.counted_page("jobs", attempts.flat_map(|each| each.jobs()), |each| job(cx, each, plan))
}

pub(super) fn rerun_job(cx: &Context, of: JobRef) -> Result<Response> {
    rerun(cx, of.attempt.run.id, RerunScope::Job(of.job.id))
}

fn to_archive(cx: &Context) -> Result<Response> {
    let attempt = attempt(cx)?;
    cx.viewer()?;
    if attempt.run.logs_deleted || attempt.run.error.is_some() || attempt.status() != Progress::Completed {
        return Err(Error::not_found());
    }
    cx.redirect(PIPELINES, format_args!("/{}/runs/{}/{}/logs", attempt.repo.full_name, attempt.run.id, attempt.number))
}

fn to_log(cx: &Context) -> Result<Response> {
    let of = named(cx)?;
    cx.viewer()?;
    of.check_logs()?;
    cx.redirect(PIPELINES, format_args!("/{}/jobs/{}/logs", of.attempt.repo.full_name, of.job.id))
}

fn log(cx: &Context) -> Result<Response> {
    let of = named(cx)?;
    let logs = of.logs(cx, &of.attempt.plan(cx)?)?;
    cx.bytes("text/plain", logs.into_iter().map(|(_, log)| log).collect::<String>())
}

/// Each job's whole log at the top, and its steps' logs in a folder.
fn archive(cx: &Context) -> Result<Response> {
    let attempt = attempt(cx)?;
    let mut files = Vec::new();
    let mut folders = Vec::new();
    let plan = attempt.plan(cx)?;
    for (position, each) in attempt.jobs().filter(|each| each.job.conclusion != Some(Conclusion::Skipped)).enumerate() {
        let mut folder = file_name(&each.job.name);
        let logs = each.logs(cx, &plan)?;
        if folders.contains(&folder) || folder.trim_matches('.').is_empty() {
            folder += &format!(" ({position})");
        }
        files.push((format!("{position}_{folder}.txt"), logs.iter().flat_map(|(_, log)| log.bytes()).collect()));
        files.extend(
            logs.into_iter().map(|(step, log)| {
                (format!("{folder}/{}_{}.txt", step.number, file_name(&step.name)), log.into_bytes())
            }),
        );
        folders.push(folder);
    }
    let name = &format!("logs_{}.zip", attempt.run.id);
    let bytes = zip(files, attempt.updated_at())?;
    cx.attachment(Attachment { name, content_type: "application/zip", bytes })
}

fn file_name(name: &str) -> String {
    let units: Vec<u16> = name.replace(['/', '\\', ':'], "").encode_utf16().take(LONGEST_FOLDER).collect();
    String::from_utf16_lossy(&units).trim().to_owned()
}

pub fn job(cx: &Context, of: JobRef, plan: &Plan) -> impl Json {
    object! {
        let JobRef { attempt, job, .. } = of;
        let api = cx.api_url(attempt.repo);
        let run = attempt.run;
        let has_runner = job.has_started() && job.conclusion != Some(Conclusion::Skipped);
        "id": job.id,
        "run_id": run.id,
        "workflow_name": attempt.workflow_name(cx)?,
        "head_branch": &run.branch,
        "run_url": text!("{api}/actions/runs/{}", run.id),
        "run_attempt": attempt.number,
        "node_id": of.node_id(),
        "head_sha": run.sha.unwrap_or_default(),
        "url": text!("{api}/actions/jobs/{}", job.id),
        "html_url": text!("{}/{}", urls::WEB, of.page()),
        "status": job.status.word(),
        "conclusion": job.conclusion.map(shown),
        "created_at": attempt.started_at,
        "started_at": job.started_at,
        "completed_at": job.completed_at(),
        "name": &job.name,
        "steps": list(of.steps(cx, plan), step),
        "check_run_url": text!("{api}/check-runs/{}", job.id),
        "labels": of.labels(plan),
        "runner_id": has_runner.then_some(1),
        "runner_name": has_runner.then_some("GitHub Actions 1"),
        "runner_group_id": has_runner.then_some(0),
        "runner_group_name": has_runner.then_some("GitHub Actions"),
    }
}

fn step(step: Step) -> impl Json {
    object! {
        "name": step.name,
        "status": step.status.word(),
        "conclusion": step.conclusion.map(shown),
        "number": step.number,
        "started_at": step.started_at,
        "completed_at": step.completed_at,
    }
}
