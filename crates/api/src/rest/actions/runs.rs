//! Workflow runs and their attempts.

use super::nothing;
use crate::rest::prelude::*;
use forge::NodeKind;
use forge::ci::{self, Attempt, CancelRun, DeleteLogs, DeleteRun, RerunJobs, RerunScope};
use forge::git::{Commit, Signature};
use forge::records::{Issue, Repo, Stopping};
use forge::search::Range;

pub const ROUTES: &[Route] = &[
    get("~/actions/runs", |cx| runs(cx, None)),
    get("~/actions/workflows/{workflow}/runs", of_workflow),
    get("~/actions/runs/{run}", one),
    get("~/actions/runs/{run}/attempts/{attempt}", one),
    get("~/actions/runs/{run}/timing", timing),
    get("~/actions/runs/{run}/approvals", no_reviews),
    get("~/actions/runs/{run}/pending_deployments", no_reviews),
    delete("~/actions/runs/{run}", remove),
    delete("~/actions/runs/{run}/logs", remove_logs),
    post("~/actions/runs/{run}/cancel", |cx| cancel(cx, Stopping::Cancel)),
    post("~/actions/runs/{run}/force-cancel", |cx| cancel(cx, Stopping::Force)),
    post("~/actions/runs/{run}/rerun", |cx| rerun(cx, cx.number("run")?, RerunScope::All)),
    post("~/actions/runs/{run}/rerun-failed-jobs", |cx| rerun(cx, cx.number("run")?, RerunScope::Failed)),
];

/// The attempt that the path names, or the run's latest.
pub(super) fn attempt<'a>(cx: &'a Context) -> Result<Attempt<'a>> {
    let latest = cx.repo()?.run(cx.number("run")?)?;
    match cx.param("attempt") {
        "" => Ok(latest),
        number => latest.all().find(|each| number.parse() == Ok(each.number)).ok_or_else(Error::not_found),
    }
}

fn of_workflow(cx: &Context) -> Result<Response> {
    runs(cx, Some(&cx.workflow(cx.repo()?, cx.param("workflow"))?.file))
}

fn runs(cx: &Context, workflow: Option<&str>) -> Result<Response> {
    let actor = cx.query("actor");
    let branch = cx.query("branch");
    let event = cx.query("event");
    let status = cx.query("status");
    let sha = cx.query("head_sha");
    let suite = cx.query_as::<u64>("check_suite_id")?;
    let created = cx.query("created").map(|range| Range::of_times(range, cx.now())).transpose()?;
    let has_status =
        |each: &Attempt, word| each.status().word() == word || each.conclusion().is_some_and(|it| it.word() == word);
    let is_wanted = |each: &Attempt| {
        let run = each.run;
        workflow.is_none_or(|file| run.workflow == file)
            && actor.is_none_or(|login| run.actor.eq_ignore_ascii_case(login))
            && branch.is_none_or(|name| run.branch == name)
            && event.is_none_or(|name| run.event == name)
            && status.is_none_or(|word| has_status(each, word))
            && sha.is_none_or(|sha| run.sha.is_some_and(|own| sha.parse() == Ok(own)))
            && suite.is_none_or(|id| run.id == id)
            && created.is_none_or(|range| range.has(run.created_at.0))
    };
    let repo = cx.repo()?;
    let wanted = cx.arranged("runs", (repo.id, cx.list_key()), &repo.runs, |runs| {
        runs.retain(|run| is_wanted(&Attempt::latest(repo, run.record)));
        runs.reverse();
    });
    let with_pulls = with_pulls(cx)?;
    cx.counted_page("workflow_runs", wanted, |each| run(cx, Attempt::latest(repo, each), with_pulls))
}

fn one(cx: &Context) -> Result<Response> {
    cx.ok(run(cx, attempt(cx)?, with_pulls(cx)?))
}

fn with_pulls(cx: &Context) -> Result<bool> {
    Ok(cx.query_as("exclude_pull_requests")? != Some(true))
}

/// No minute is billed, as for a public repository.
fn timing(cx: &Context) -> Result<Response> {
    let attempt = attempt(cx)?;
    cx.ok(object! { "billable": nothing(), "run_duration_ms": 1000 * (attempt.updated_at().0 - attempt.started_at.0) })
}

/// No environment here can ask for a review.
fn no_reviews(cx: &Context) -> Result<Response> {
    attempt(cx)?;
    cx.ok(EMPTY)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteRun { repo: cx.repo()?.id, run: cx.number("run")? })?;
    no_content()
}

fn remove_logs(cx: &Context) -> Result<Response> {
    cx.change(DeleteLogs { repo: cx.repo()?.id, run: cx.number("run")? })?;
    no_content()
}

fn cancel(cx: &Context, how: Stopping) -> Result<Response> {
    cx.change(CancelRun { repo: cx.repo()?.id, run: cx.number("run")?, how })?;
    cx.reply(202, nothing())
}

pub(super) fn rerun(cx: &Context, run: u64, scope: RerunScope) -> Result<Response> {
    let debug = cx.body()?.optional("enable_debug_logging")? == Some(true);
    cx.change(RerunJobs { repo: cx.repo()?.id, run, scope, debug })?;
    cx.created(nothing())
}

pub fn run(cx: &Context, attempt: Attempt, with_pulls: bool) -> impl Json {
    object! {
        let Attempt { repo, run, number, .. } = attempt;
        let api = cx.api_url(repo);
        let workflow = ci::workflow_id(repo, &run.workflow);
        let url = format!("{api}/actions/runs/{}", run.id);
        let own = if cx.param("attempt").is_empty() { url.clone() } else { format!("{url}/attempts/{number}") };
        "id": run.id,
        "name": attempt.workflow_name(cx)?,
        "node_id": attempt.node_id(NodeKind::WorkflowRun),
        "head_branch": &run.branch,
        "head_sha": run.sha.unwrap_or_default(),
        "path": attempt.workflow_path(),
        "display_title": attempt.title(cx)?,
        "run_number": run.number,
        "event": &run.event,
        "status": attempt.status().word(),
        "conclusion": attempt.conclusion().map(shown),
        "workflow_id": workflow,
        "check_suite_id": run.id,
        "check_suite_node_id": attempt.node_id(NodeKind::CheckSuite),
        "url": &url,
        "html_url": text!("{}/{}", urls::WEB, attempt.page()),
        "pull_requests": list(if with_pulls { forge::checks::Suite::OfRun(attempt).pulls(cx)? } else { Vec::new() }, |each| pull(cx, repo, each)),
        "created_at": run.created_at,
        "updated_at": attempt.updated_at(),
        "actor": shapes::user(cx, &run.actor),
        "run_attempt": number,
        "referenced_workflows": list(referenced(run), |(path, sha)| object! { "path": path, "sha": sha }),
        "run_started_at": attempt.started_at,
        "triggering_actor": shapes::user(cx, attempt.actor),
        "jobs_url": text!("{own}/jobs"),
        "logs_url": text!("{own}/logs"),
        "check_suite_url": text!("{api}/check-suites/{}", run.id),
        "artifacts_url": text!("{url}/artifacts"),
        "cancel_url": text!("{url}/cancel"),
        "rerun_url": text!("{url}/rerun"),
        "previous_attempt_url": (number > 1).then(|| format!("{url}/attempts/{}", number - 1)),
        "workflow_url": text!("{api}/actions/workflows/{workflow}"),
        "head_commit": attempt.commit(cx)?.map(head_commit),
        "repository": shapes::minimal_repository(cx, repo),
        "head_repository": shapes::minimal_repository(cx, attempt.source(cx)),
    }
}

fn referenced(run: &forge::records::Run) -> std::collections::BTreeMap<String, forge::Sha> {
    run.calls.iter().map(|call| (format!("{}/{}@{}", call.repo, call.path, call.sha), call.sha)).collect()
}

pub(super) fn head_commit(commit: Commit) -> impl Json {
    let person = |who: Signature| object! { "name": who.name, "email": who.email };
    object! {
        "id": commit.sha,
        "tree_id": commit.tree,
        "message": commit.message.trim_end(),
        "timestamp": commit.committer.date,
        "author": person(commit.author),
        "committer": person(commit.committer),
    }
}

pub(super) fn pull(cx: &Context, repo: &Repo, pull: &Issue) -> impl Json {
    object! {
        "url": text!("{}/pulls/{}", cx.api_url(repo), pull.number),
        "id": pull.id,
        "number": pull.number,
        "head": branch(cx, repo, &pull.head),
        "base": branch(cx, repo, &pull.base),
    }
}

fn branch(cx: &Context, repo: &Repo, name: &str) -> impl Json {
    object! {
        "ref": name,
        "sha": repo.branch(name).unwrap_or_default(),
        "repo": object! { "id": repo.id, "url": shown(cx.api_url(repo)), "name": repo.name() },
    }
}
