//! How runs, jobs and annotations are shown.

use serde_json::{Value, json};

use super::{has_failed, is_completed};
use crate::text::{duration, fuzzy_ago};
use crate::{Cell, Color, Colors, Context, Json, Repo, Result};

/// Which of a job's steps are listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Steps {
    All,
    /// All of a job that has failed, and none of another.
    OfFailedJobs,
    /// Those that have failed, and the one that is running.
    Notable,
}

/// For a run, a job or a step.
pub fn symbol(record: &Value) -> (&'static str, Color) {
    match record.at("conclusion").text() {
        _ if !is_completed(record) => ("*", Color::Yellow),
        "success" => ("✓", Color::Green),
        "skipped" | "neutral" => ("-", Color::Muted),
        _ => ("X", Color::Red),
    }
}

pub fn painted_symbol(colors: Colors, record: &Value) -> String {
    let (symbol, color) = symbol(record);
    colors.paint(color, symbol)
}

/// The cells that start a run's row in a table, up to its event.
pub fn leading_cells(gh: &Context, run: &Value) -> Vec<Cell> {
    let cell = |key: &str| Cell::new(run.at(key).text());
    let (symbol, color) = symbol(run);
    let mut cells =
        if gh.is_terminal() { vec![Cell::new(symbol).color(color)] } else { vec![cell("status"), cell("conclusion")] };
    cells.extend([
        cell("display_title").color(Color::Bold),
        cell("workflow_name"),
        cell("head_branch").color(Color::Bold),
        cell("event"),
    ]);
    cells
}

/// How long the run took, or has taken so far.
pub fn elapsed(gh: &Context, run: &Value) -> Result<String> {
    let now = gh.now()?;
    let end = run.at("updated_at").time().filter(|_| is_completed(run)).unwrap_or(now);
    Ok(duration(
        end.duration_since(run.at("run_started_at").time().unwrap_or(end)).as_secs_f64().round().max(0.0) as i64
    ))
}

/// The two lines that name a run. Attempt 0 is left unsaid.
pub fn header(gh: &Context, repo: &Repo, run: &Value, attempt: u64) -> Result<String> {
    let colors = gh.colors();
    let now = gh.now()?;
    Ok(format!(
        "{} {} {}{} · {}{}\nTriggered via {} {}",
        painted_symbol(colors, run),
        colors.bold(run.at("head_branch").text()),
        run.at("workflow_name").text(),
        pull_number(gh, repo, run).map_or_else(String::new, |number| format!(" {repo}#{number}")),
        colors.cyan(run.at("id")),
        if attempt == 0 { String::new() } else { format!(" (Attempt #{attempt})") },
        run.at("event").text(),
        fuzzy_ago(now, run.at("run_started_at").time().unwrap_or(now)),
    ))
}

/// The newest pull request from the run's branch.
fn pull_number(gh: &Context, repo: &Repo, run: &Value) -> Option<i64> {
    let document = "query($owner:String!,$name:String!,$head:String!){repository(owner:$owner,name:$name){\
        pullRequests(headRefName:$head,first:1,orderBy:{field:CREATED_AT,direction:DESC}){\
        nodes{number,headRepository{nameWithOwner}}}}}";
    let data = gh.api().graphql(document, repo.variables(json!({"head": run.at("head_branch")}))).ok()?;
    let pull = data.at("repository").at("pullRequests").nodes().first()?;
    (pull.at("headRepository").at("nameWithOwner") == run.at("head_repository").at("full_name"))
        .then(|| pull.at("number").int())
}

pub fn jobs(colors: Colors, jobs: &[Value], shown: Steps) -> String {
    let mut lines = Vec::new();
    for job in jobs {
        let seconds = job
            .at("completed_at")
            .time()
            .zip(job.at("started_at").time())
            .map(|(end, start)| end.as_second() - start.as_second());
        let took = seconds
            .filter(|seconds| *seconds >= 0)
            .map_or_else(String::new, |seconds| format!(" in {}", duration(seconds)));
        lines.push(format!(
            "{} {}{took} (ID {})",
            painted_symbol(colors, job),
            colors.bold(job.at("name").text()),
            colors.cyan(job.at("id"))
        ));
        let is_shown = |step: &&Value| match shown {
            Steps::All => true,
            Steps::OfFailedJobs => has_failed(job),
            Steps::Notable => {
                job.at("conclusion") != "success" && (has_failed(step) || step.at("status") == "in_progress")
            }
        };
        let steps = job.optional("steps").items().iter().filter(is_shown);
        lines.extend(steps.map(|step| format!("  {} {}", painted_symbol(colors, step), step.at("name").text())));
    }
    lines.join("\n")
}

/// The section of the jobs' annotations, from the blank line before it; empty if they have none.
pub fn annotations(gh: &Context, repo: &Repo, jobs: &[Value]) -> Result<String> {
    let colors = gh.colors();
    let mut section = String::new();
    for job in jobs {
        let found = gh.api().get(&repo.path(format!("check-runs/{}/annotations", job.at("id"))));
        for annotation in found.map_err(|error| error.context("failed to get annotations"))?.items() {
            let icon = match annotation.at("annotation_level").text() {
                "failure" => colors.failure_icon(),
                "warning" => colors.warning_icon(),
                _ => "-".into(),
            };
            let place = format!(
                "{}: {}#{}\n",
                job.at("name").text(),
                annotation.at("path").text(),
                annotation.at("start_line")
            );
            section += &format!("{icon} {}\n{}\n", annotation.at("message").text(), colors.muted(place));
        }
    }
    Ok(if section.is_empty() { section } else { format!("\n{}\n{section}", colors.bold("ANNOTATIONS")) })
}
