//! `gh run`.

mod cancel;
mod delete;
pub(super) mod display;
mod download;
mod list;
mod logs;
mod rerun;
mod view;
mod watch;

use serde_json::{Value, json};

use super::client::{escape_segment, query_string};
use super::text::duration;
use super::{Context, Error, Json, Node, Repo, Result, workflow};

pub const GROUP: Node = Node::group("run", "Work with workflow runs", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<cancel::Args>("cancel"),
    Node::command::<delete::Args>("delete"),
    Node::command::<download::Args>("download"),
    Node::command::<list::Args>("list"),
    Node::command::<rerun::Args>("rerun"),
    Node::command::<view::Args>("view"),
    Node::command::<watch::Args>("watch"),
];

/// Those of `gh run view`. The last is the one that `gh run list` lacks.
const FIELDS: &[&str] = &[
    "attempt",
    "conclusion",
    "createdAt",
    "databaseId",
    "displayTitle",
    "event",
    "headBranch",
    "headSha",
    "name",
    "number",
    "startedAt",
    "status",
    "updatedAt",
    "url",
    "workflowDatabaseId",
    "workflowName",
    "jobs",
];

/// How many runs a prompt offers.
const CHOICES: usize = 10;

fn path(repo: &Repo, run: impl ToString, rest: &str) -> String {
    repo.path(format!("actions/runs/{}{rest}", escape_segment(&run.to_string())))
}

/// The run, with `workflow_name` added. Attempt 0 is the latest.
fn fetch(gh: &Context, repo: &Repo, id: &str, attempt: u64) -> Result<Value> {
    let below = if attempt == 0 { String::new() } else { format!("/attempts/{attempt}") };
    let mut run = gh.api().get(&path(repo, id, &format!("{below}?exclude_pull_requests=true")))?;
    run["html_url"] = format!("{}{below}", run.at("html_url").text()).into();
    run["workflow_name"] = workflow::fetch(gh, repo, &run.at("workflow_id").to_string())?.at_mut("name").take();
    Ok(run)
}

/// The newest runs that pass `filters`, of one workflow or of all, each with `workflow_name` added.
pub(super) fn fetch_many(
    gh: &Context,
    repo: &Repo,
    of: Option<&Value>,
    filters: &[(&str, &str)],
    limit: usize,
) -> Result<Vec<Value>> {
    let size = limit.min(100).to_string();
    let mut query = vec![("exclude_pull_requests", "true"), ("per_page", &size)];
    query.extend(filters.iter().filter(|(_, value)| !value.is_empty()));
    let scope = of.map_or_else(String::new, |workflow| format!("/workflows/{}", workflow.at("id")));
    let mut runs = gh.api().get_all(
        &repo.path(format!("actions{scope}/runs?{}", query_string(&query))),
        "/workflow_runs",
        limit,
    )?;
    let workflows = match of {
        None if !runs.is_empty() => workflow::fetch_all(gh, repo, usize::MAX)?,
        of => of.cloned().into_iter().collect(),
    };
    for run in &mut runs {
        let workflow = workflows.iter().find(|workflow| workflow.at("id") == run.at("workflow_id"));
        run["workflow_name"] = workflow.map_or("", |workflow| workflow.at("name").text()).into();
    }
    Ok(runs)
}

fn fetch_jobs(gh: &Context, run: &Value) -> Result<Vec<Value>> {
    gh.api().get_all(&format!("{}?per_page=100", run.at("jobs_url").text()), "/jobs", usize::MAX)
}

fn fetch_job(gh: &Context, repo: &Repo, id: &str) -> Result<Value> {
    let job = gh.api().get(&repo.path(format!("actions/jobs/{}", escape_segment(id))));
    job.map_err(|error| error.context("failed to get job"))
}

/// Those of one run, or of the whole repository.
fn fetch_artifacts(gh: &Context, repo: &Repo, run: Option<&str>) -> Result<Vec<Value>> {
    let list = "/artifacts?per_page=100";
    let path = run.map_or_else(|| repo.path(format!("actions{list}")), |run| path(repo, run, list));
    gh.api().get_all(&path, "/artifacts", usize::MAX)
}

fn is_completed(record: &Value) -> bool {
    record.at("status") == "completed"
}

/// Of a run, a job or a step. A cancelled one has not.
fn has_failed(record: &Value) -> bool {
    matches!(record.at("conclusion").text(), "action_required" | "failure" | "startup_failure" | "timed_out")
}

/// Fails unless something was named or there is a person to ask.
pub(super) fn require(gh: &Context, is_named: bool, what: &str) -> Result {
    if is_named || gh.can_prompt() {
        return Ok(());
    }
    Err(Error::usage(format!("{what} required when not running interactively")))
}

/// `given`, else the id of a recent run that the user picks among those that `suits`.
fn given_or_chosen(
    gh: &Context,
    repo: &Repo,
    given: Option<String>,
    suits: fn(&Value) -> bool,
    if_none: &str,
) -> Result<String> {
    if let Some(id) = given {
        return Ok(id);
    }
    let runs = fetch_many(gh, repo, None, &[], 50).map_err(|error| error.context("failed to get runs"))?;
    let runs: Vec<_> = runs.into_iter().filter(suits).take(CHOICES).collect();
    if runs.is_empty() {
        return Err(Error::new(if_none));
    }
    let now = gh.now()?;
    let label = |run: &Value| {
        let started = run.at("run_started_at").time().unwrap_or(now);
        let age = match now.as_second() - started.as_second() {
            seconds @ ..2_592_000 => format!("{} ago", duration(seconds)),
            _ => started.strftime("%b %e, %Y").to_string(),
        };
        let [title, workflow, branch] = ["display_title", "workflow_name", "head_branch"].map(|key| run.at(key).text());
        format!("{} {title}, {workflow} [{branch}] {age}", display::symbol(run).0)
    };
    let labels: Vec<_> = runs.iter().map(label).collect();
    Ok(runs[gh.select("Select a workflow run", &labels, 0)?].at("id").to_string())
}

/// As in gh, a job that is given wins over a run.
fn warn_if_both(gh: &Context, run: &Option<String>, job: &str) -> Result {
    if run.is_some() && !job.is_empty() && gh.can_prompt() {
        writeln!(gh.err(), "{} both run and job IDs specified; ignoring run ID", gh.colors().warning_icon())?;
    }
    Ok(())
}

/// One of [`FIELDS`].
fn field(run: &Value, name: &str) -> Value {
    let key = match name {
        "attempt" => "run_attempt",
        "createdAt" => "created_at",
        "databaseId" => "id",
        "displayTitle" => "display_title",
        "headBranch" => "head_branch",
        "headSha" => "head_sha",
        "number" => "run_number",
        "startedAt" => "run_started_at",
        "updatedAt" => "updated_at",
        "url" => "html_url",
        "workflowDatabaseId" => "workflow_id",
        "workflowName" => "workflow_name",
        "jobs" => return run.at("jobs").items().iter().map(exported_job).collect(),
        same => same,
    };
    run.at(key).or_empty_text()
}

fn exported_job(job: &Value) -> Value {
    let step = |step: &Value| {
        json!({
            "completedAt": step.at("completed_at").or_zero_time(),
            "conclusion": step.at("conclusion").text(),
            "name": step.at("name"),
            "number": step.at("number"),
            "startedAt": step.at("started_at").or_zero_time(),
            "status": step.at("status"),
        })
    };
    json!({
        "completedAt": job.at("completed_at").or_zero_time(),
        "conclusion": job.at("conclusion").text(),
        "databaseId": job.at("id"),
        "name": job.at("name"),
        "startedAt": job.at("started_at").or_zero_time(),
        "status": job.at("status"),
        "steps": job.optional("steps").items().iter().map(step).collect::<Value>(),
        "url": job.at("html_url"),
    })
}
