//! Check runs and check suites: a run's jobs and the run itself, and those that Apps report.

use super::jobs::rerun_job;
use super::nothing;
use super::runs::{head_commit, pull, rerun};
use super::statuses::commit;
use crate::rest::apps::app;
use crate::rest::prelude::*;
use forge::checks::{CreateCheckRun, CreateCheckSuite, Report, Rerequest, RunRef, Suite, UpdateCheckRun};
use forge::ci::RerunScope;
use forge::records::{CheckAnnotation, Progress};

pub const ROUTES: &[Route] = &[
    post("~/check-runs", create_run),
    get("~/check-runs/{id}", |cx| cx.ok(check_run(cx, named_run(cx)?))),
    patch("~/check-runs/{id}", update_run),
    get("~/check-runs/{id}/annotations", annotations),
    post("~/check-runs/{id}/rerequest", rerequest_run),
    post("~/check-suites", create_suite),
    get("~/check-suites/{id}", |cx| cx.ok(check_suite(cx, named_suite(cx)?))),
    get("~/check-suites/{id}/check-runs", |cx| check_runs(cx, vec![named_suite(cx)?])),
    post("~/check-suites/{id}/rerequest", rerequest_suite),
    get("~/commits/{ref+}/check-runs", |cx| check_runs(cx, suites_of_commit(cx, None)?)),
    get("~/commits/{ref+}/check-suites", check_suites),
];

fn named_run<'a>(cx: &'a Context) -> Result<RunRef<'a>> {
    Ok(cx.repo()?.check_run(cx.number("id")?)?)
}

fn named_suite<'a>(cx: &'a Context) -> Result<Suite<'a>> {
    Ok(cx.repo()?.check_suite(cx.number("id")?)?)
}

/// A user is refused before their body is looked at.
fn body_from_app<'a>(cx: &Context<'a>) -> Result<Body<'a>> {
    cx.reporting_app()?;
    cx.body()
}

fn report(body: Body) -> Result<Report> {
    // The other statuses are only for Actions to set.
    body.choice("status", &["queued", "in_progress", "completed"])?;
    Ok(Report {
        name: body.optional("name")?,
        status: body.optional("status")?,
        conclusion: body.optional("conclusion")?,
        started_at: body.optional("started_at")?,
        completed_at: body.optional("completed_at")?,
        external_id: body.optional("external_id")?,
        details_url: body.optional("details_url")?,
        output: body.optional("output")?,
        actions: body.optional("actions")?,
    })
}

fn create_run(cx: &Context) -> Result<Response> {
    let body = body_from_app(cx)?;
    let report = Report { name: Some(body.required("name")?), ..report(body)? };
    let (id, cx) = cx.change(CreateCheckRun { repo: cx.repo()?.id, head_sha: body.required("head_sha")?, report })?;
    cx.created(check_run(&cx, cx.repo()?.check_run(id)?))
}

fn update_run(cx: &Context) -> Result<Response> {
    let report = report(body_from_app(cx)?)?;
    let (_, cx) = cx.change(UpdateCheckRun { repo: cx.repo()?.id, id: cx.number("id")?, report })?;
    cx.ok(check_run(&cx, named_run(&cx)?))
}

fn create_suite(cx: &Context) -> Result<Response> {
    let head_sha = body_from_app(cx)?.required("head_sha")?;
    let ((id, is_new), cx) = cx.change(CreateCheckSuite { repo: cx.repo()?.id, head_sha })?;
    cx.reply(if is_new { 201 } else { 200 }, check_suite(&cx, cx.repo()?.check_suite(id)?))
}

fn rerequest_run(cx: &Context) -> Result<Response> {
    let run = named_run(cx)?;
    match run.job {
        Some(job) => rerun_job(cx, job),
        None => rerequest(cx, run.suite, Some(run.record.id)),
    }
}

fn rerequest_suite(cx: &Context) -> Result<Response> {
    match named_suite(cx)? {
        Suite::OfRun(attempt) => rerun(cx, attempt.run.id, RerunScope::All),
        suite => rerequest(cx, suite, None),
    }
}

fn rerequest(cx: &Context, suite: Suite, run: Option<u64>) -> Result<Response> {
    cx.change(Rerequest { repo: suite.repo().id, suite: suite.id(), run })?;
    cx.created(nothing())
}

fn suites_of_commit<'a>(cx: &'a Context, with_run: Option<&str>) -> Result<Vec<Suite<'a>>> {
    let app = cx.query_as("app_id")?;
    let mut suites = cx.repo()?.suites_at(commit(cx)?);
    suites.retain(|suite| suite.matches(cx, app, with_run));
    Ok(suites)
}

fn check_suites(cx: &Context) -> Result<Response> {
    cx.counted_page("check_suites", suites_of_commit(cx, cx.query("check_name"))?, |each| check_suite(cx, each))
}

fn check_runs(cx: &Context, suites: Vec<Suite>) -> Result<Response> {
    let name = cx.query("check_name");
    let status = cx.query_as::<Progress>("status")?;
    let wants_all = cx.query_choice("filter", &["latest", "all"])? == "all";
    let is_wanted = |RunRef { record, .. }: &RunRef| {
        name.is_none_or(|name| record.name == name) && status.is_none_or(|status| record.status == status)
    };
    let newest_first = suites.into_iter().flat_map(|suite| suite.runs(wants_all)).rev();
    cx.counted_page("check_runs", newest_first.filter(is_wanted), |each| check_run(cx, each))
}

fn annotations(cx: &Context) -> Result<Response> {
    let run = named_run(cx)?;
    cx.page(&run.record.annotations, |each| annotation(run.suite, each))
}

fn annotation(suite: Suite, annotation: &CheckAnnotation) -> impl Json {
    object! {
        "path": &annotation.path,
        "blob_href": text!("{}/blob/{}/{}", urls::html(suite.repo()), suite.sha(), urls::path(&annotation.path)),
        "start_line": annotation.start_line,
        "start_column": annotation.start_column,
        "end_line": annotation.end_line,
        "end_column": annotation.end_column,
        "annotation_level": annotation.annotation_level.word(),
        "title": &annotation.title,
        "message": &annotation.message,
        "raw_details": &annotation.raw_details,
    }
}

pub fn check_run(cx: &Context, of: RunRef) -> impl Json {
    object! {
        let suite = of.suite;
        let run = &*of.record;
        let url = &format!("{}/check-runs/{}", cx.api_url(suite.repo()), run.id);
        "id": run.id,
        "name": &run.name,
        "node_id": of.node_id(),
        "head_sha": suite.sha(),
        "external_id": &run.external_id,
        "url": url,
        "html_url": text!("{}/{}", urls::WEB, of.page()),
        "details_url": of.details_url(),
        "status": run.status.word(),
        "conclusion": run.conclusion.map(shown),
        "started_at": run.started_at,
        "completed_at": run.completed_at,
        "output": object! {
            "title": &run.title,
            "summary": &run.summary,
            "text": &run.text,
            "annotations_count": run.annotations.len(),
            "annotations_url": text!("{url}/annotations"),
        },
        "check_suite": object! { "id": suite.id() },
        "app": app(cx, cx.app(suite.app_slug())?),
        "pull_requests": list(suite.pulls(cx)?, |each| pull(cx, suite.repo(), each)),
    }
}

pub fn check_suite(cx: &Context, suite: Suite) -> impl Json {
    object! {
        let commit = suite.commit(cx)?;
        let url = format!("{}/check-suites/{}", cx.api_url(suite.repo()), suite.id());
        "id": suite.id(),
        "node_id": suite.node_id(),
        "head_branch": suite.branch(),
        "head_sha": suite.sha(),
        "status": suite.status().word(),
        "conclusion": suite.conclusion().map(shown),
        "url": &url,
        "before": suite.before().or_else(|| commit.as_ref()?.parents.first().copied()),
        "after": suite.sha(),
        "pull_requests": list(suite.pulls(cx)?, |each| pull(cx, suite.repo(), each)),
        "app": app(cx, cx.app(suite.app_slug())?),
        "created_at": suite.created_at(),
        "updated_at": suite.updated_at(),
        "rerequestable": true,
        "runs_rerequestable": true,
        "latest_check_runs_count": suite.runs(false).len(),
        "check_runs_url": text!("{url}/check-runs"),
        "head_commit": commit.map(head_commit),
        "repository": shapes::minimal_repository(cx, suite.repo()),
    }
}
