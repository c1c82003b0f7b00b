//! Check runs and check suites, which are a run's jobs and the run itself.

use super::jobs::{named, rerun_job};
use super::runs::{attempt, head_commit, pull, rerun};
use super::statuses::commit;
use crate::rest::prelude::*;
use forge::ci::{APP_ID, Attempt, JobRef, RerunScope};
use forge::records::{Account, Annotation, Org, Progress};
use forge::{NodeKind, Time};

pub const ROUTES: &[Route] = &[
    get("~/check-runs/{job}", |cx| cx.ok(check_run(cx, named(cx)?))),
    get("~/check-runs/{job}/annotations", annotations),
    post("~/check-runs/{job}/rerequest", |cx| rerun_job(cx, named(cx)?)),
    get("~/check-suites/{run}", |cx| cx.ok(check_suite(cx, attempt(cx)?))),
    get("~/check-suites/{run}/check-runs", |cx| check_runs(cx, vec![attempt(cx)?])),
    post("~/check-suites/{run}/rerequest", |cx| rerun(cx, cx.number("run")?, RerunScope::All)),
    get("~/commits/{ref+}/check-runs", |cx| check_runs(cx, suites_of_commit(cx)?)),
    get("~/commits/{ref+}/check-suites", check_suites),
    post("~/check-runs", apps_only),
    patch("~/check-runs/{job}", apps_only),
    post("~/check-suites", apps_only),
];

/// A world's tokens are all users'.
fn apps_only(_: &Context) -> Result<Response> {
    Err(Error::new(403, "You must authenticate via a GitHub App."))
}

fn suites_of_commit<'a>(cx: &'a Context) -> Result<Vec<Attempt<'a>>> {
    let is_ours = cx.query_as("app_id")?.is_none_or(|id: u64| id == APP_ID);
    Ok(cx.repo()?.runs_at(commit(cx)?).filter(|_| is_ours).collect())
}

fn check_suites(cx: &Context) -> Result<Response> {
    let name = cx.query("check_name");
    let has_it = |suite: &Attempt| name.is_none_or(|name| suite.jobs().any(|each| each.job.name == name));
    cx.counted_page("check_suites", suites_of_commit(cx)?.into_iter().rev().filter(has_it), |each| {
        check_suite(cx, each)
    })
}

fn check_runs(cx: &Context, suites: Vec<Attempt>) -> Result<Response> {
    let (name, status) = (cx.query("check_name"), cx.query_as::<Progress>("status")?);
    let wants_all = cx.query_choice("filter", &["latest", "all"])? == "all";
    let attempts = suites
        .into_iter()
        .flat_map(|latest| latest.all().rev().filter(move |each| wants_all || each.number == latest.number));
    let is_wanted = |each: &JobRef| {
        name.is_none_or(|name| each.job.name == name) && status.is_none_or(|status| each.job.status == status)
    };
    cx.counted_page("check_runs", attempts.flat_map(|each| each.jobs().rev()).filter(is_wanted), |each| {
        check_run(cx, each)
    })
}

fn annotations(cx: &Context) -> Result<Response> {
    let of = named(cx)?;
    cx.page(&of.job.annotations, |each| annotation(of.attempt, each))
}

fn annotation(attempt: Attempt, annotation: &Annotation) -> impl Json {
    object! {
        "path": &annotation.path,
        "blob_href": text!("{}/blob/{}/{}", urls::html(attempt.repo), attempt.run.sha.unwrap_or_default(), urls::path(&annotation.path)),
        "start_line": annotation.line,
        "start_column": annotation.column,
        "end_line": annotation.end_line.unwrap_or(annotation.line),
        "end_column": annotation.end_column,
        "annotation_level": annotation.level.word(),
        "title": annotation.title.as_deref().unwrap_or_default(),
        "message": &annotation.message,
        "raw_details": "",
    }
}

pub fn check_run(cx: &Context, of: JobRef) -> impl Json {
    object! {
        let JobRef { attempt, job, .. } = of;
        let url = format!("{}/check-runs/{}", cx.api_url(attempt.repo), job.id);
        "id": job.id,
        "name": &job.name,
        "node_id": of.node_id(),
        "head_sha": attempt.run.sha.unwrap_or_default(),
        "external_id": shown(job.id),
        "url": &url,
        "html_url": text!("{}/{}", urls::WEB, of.page()),
        "details_url": text!("{}/{}", urls::WEB, of.page()),
        "status": job.status.word(),
        "conclusion": job.conclusion.map(shown),
        "started_at": job.started_at,
        "completed_at": job.completed_at(),
        "output": object! {
            "title": NULL,
            "summary": NULL,
            "text": NULL,
            "annotations_count": job.annotations.len(),
            "annotations_url": text!("{url}/annotations"),
        },
        "check_suite": object! { "id": attempt.run.id },
        "app": app(cx),
        "pull_requests": list(attempt.pulls(cx)?, |each| pull(cx, attempt.repo, each)),
    }
}

pub fn check_suite(cx: &Context, attempt: Attempt) -> impl Json {
    object! {
        let (run, commit) = (attempt.run, attempt.commit(cx)?);
        let url = format!("{}/check-suites/{}", cx.api_url(attempt.repo), run.id);
        "id": run.id,
        "node_id": attempt.node_id(NodeKind::CheckSuite),
        "head_branch": &run.branch,
        "head_sha": run.sha.unwrap_or_default(),
        "status": attempt.status().word(),
        "conclusion": attempt.conclusion().map(shown),
        "url": &url,
        "before": commit.as_ref().and_then(|commit| commit.parents.first()),
        "after": run.sha,
        "pull_requests": list(attempt.pulls(cx)?, |each| pull(cx, attempt.repo, each)),
        "app": app(cx),
        "created_at": run.created_at,
        "updated_at": attempt.updated_at(),
        "rerequestable": true,
        "runs_rerequestable": true,
        "latest_check_runs_count": attempt.jobs().count(),
        "check_runs_url": text!("{url}/check-runs"),
        "head_commit": commit.map(head_commit),
        "repository": shapes::minimal_repository(cx, attempt.repo),
    }
}

fn app(cx: &Context) -> impl Json {
    object! {
        let owner = Org { login: "github".into(), id: 9919, ..Org::default() };
        "id": APP_ID,
        "slug": "github-actions",
        "node_id": "MDM6QXBwMTUzNjg=",
        "owner": shapes::account(cx, Account::Org(&owner)),
        "name": "GitHub Actions",
        "description": NULL,
        "external_url": "https://help.github.com/en/actions",
        "html_url": "https://github.com/apps/github-actions",
        "created_at": Time::UNDATED,
        "updated_at": Time::UNDATED,
        "permissions": object! { "actions": "write", "checks": "write" },
        "events": ["pull_request", "push", "release", "repository_dispatch", "workflow_dispatch"],
    }
}
