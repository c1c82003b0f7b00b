//! A job's steps and their logs, as they were recorded, or else as they follow from its record and its workflow file.

use std::cmp::Ordering;

use serde_json::Value;
use workflow::{Condition, Scope, Status, StepKind};

use super::plan::Plan;
use super::planned::{Planned, may_run};
use super::transcript::{RecordedStep, stamped};
use super::{JobRef, rules};
use crate::records::{Annotation, Conclusion, Progress};
use crate::{Error, Result, Time, View};

const NOT_EXECUTED: &str = "Not executed: standin runs no workflow code.";
pub(super) const SET_UP: &str = "Set up job";
const LONGEST_QUOTE: usize = 200;

pub struct Step {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub status: Progress,
    pub conclusion: Option<Conclusion>,
    pub started_at: Option<Time>,
    pub completed_at: Option<Time>,
    /// The log's lines up to where the step's own output would start.
    opening: Vec<String>,
    /// Whether this is the step that the job's time, conclusion and output belong to.
    decides: bool,
}

/// A step as the workflow file has it.
#[derive(Default)]
struct Written {
    name: String,
    opening: Vec<String>,
    condition: Condition,
    is_command: bool,
}

impl JobRef<'_> {
    /// A job has logs once it has run to its end or is being executed, until they are deleted.
    pub fn check_logs(self) -> Result<()> {
        let has_run = self.job.conclusion.is_some_and(|conclusion| conclusion != Conclusion::Skipped);
        let is_running = self.job.execution.is_some() && self.job.status == Progress::InProgress;
        if (has_run || is_running) && !self.attempt.run.logs_deleted { Ok(()) } else { Err(Error::not_found()) }
    }

    /// Each step that has run, with its log.
    pub fn logs(self, view: &View, plan: &Plan) -> Result<Vec<(Step, String)>> {
        self.check_logs()?;
        if self.job.execution.is_some() {
            let logs = self.recorded_logs(view.world())?.into_iter().filter(|(_, log)| !log.is_empty());
            return Ok(logs.map(|(step, log)| (step.into(), log)).collect());
        }
        let output = self.output(view, plan)?;
        let log = |step: Step| {
            let start = step.started_at.unwrap_or_default();
            let end = step.completed_at.unwrap_or_default();
            let opening = step.opening.iter().map(|text| stamped(start, text));
            let own = output.iter().filter(|_| step.decides).map(|text| stamped(end, text));
            let log = opening.chain(own).collect();
            (step, log)
        };
        let steps = self.steps(view, plan).into_iter();
        Ok(steps.filter(|step| step.conclusion != Some(Conclusion::Skipped)).map(log).collect())
    }

    pub fn steps(self, view: &View, plan: &Plan) -> Vec<Step> {
        let job = self.job;
        if job.execution.is_some() {
            return self.recorded_steps(view.world()).into_iter().map(Step::from).collect();
        }
        if !job.has_started() || job.conclusion == Some(Conclusion::Skipped) {
            return Vec::new();
        }
        let planned = plan.job(self);
        let contexts = planned.as_ref().map_or(&Value::Null, |planned| &planned.contexts);
        let written = self.written_steps(planned.as_ref());
        let runs = |step: &Written| may_run(&step.condition, &Scope::new(contexts));
        let named = written.iter().position(|step| Some(&step.name) == job.step.as_ref());
        let deciding = named
            .or_else(|| written.iter().rposition(|step| step.is_command && runs(step)))
            .unwrap_or(written.len() - 2);

        let own_steps = 1..written.len() - 1;
        let step = |(index, written): (usize, Written)| {
            let status = match job.conclusion.filter(|_| index > deciding) {
                Some(Conclusion::Cancelled) => Status::CANCELLED,
                Some(conclusion) if conclusion.is_failure() => Status::FAILURE,
                _ => Status::SUCCESS,
            };
            let own = Some(if !may_run(&written.condition, &Scope { status, ..Scope::new(contexts) }) {
                Conclusion::Skipped
            } else if job.conclusion == Some(Conclusion::Neutral) && own_steps.contains(&index) {
                Conclusion::Neutral
            } else {
                Conclusion::Success
            });
            let start = Some(job.started_at);
            let end = job.completed_at();
            let (status, conclusion, started_at, completed_at) = match index.cmp(&deciding) {
                Ordering::Less => (Progress::Completed, own, start, start),
                Ordering::Equal => (job.status, job.conclusion, start, end),
                Ordering::Greater if job.is_finished() => (Progress::Completed, own, end, end),
                Ordering::Greater => (Progress::Queued, None, None, None),
            };
            let Written { name, mut opening, .. } = written;
            let decides = index == deciding;
            opening.extend((!decides && own_steps.contains(&index)).then(|| NOT_EXECUTED.into()));
            Step { number: index + 1, name, status, conclusion, started_at, completed_at, opening, decides }
        };
        written.into_iter().enumerate().map(step).collect()
    }

    /// The file's steps, at least one, between the two that every job has.
    fn written_steps(self, planned: Option<&Planned>) -> Vec<Written> {
        let of_file = |planned: &Planned| {
            planned.steps().iter().map(|step| Written::new(step, &Scope::new(&planned.contexts))).collect()
        };
        let mut steps: Vec<Written> = planned.map(of_file).unwrap_or_default();
        if steps.is_empty() {
            let name = self.job.step.clone().unwrap_or_else(|| format!("Run {}", self.job.name));
            steps.push(Written { name, is_command: true, ..Written::default() });
        }
        let mut opening = vec![format!("Complete job name: {}", self.job.name)];
        opening.extend(self.attempt.debug.then(|| "##[debug]Debug logging is enabled for this attempt.".into()));
        steps.insert(0, Written { name: SET_UP.into(), opening, ..Written::default() });
        let opening = vec!["Cleaning up orphan processes".into()];
        steps.push(Written { name: "Complete job".into(), opening, condition: Condition::ALWAYS, is_command: false });
        steps
    }

    /// What the deciding step prints.
    fn output(self, view: &View, plan: &Plan) -> Result<Vec<String>> {
        let job = self.job;
        let mut lines: Vec<String> = job.log.iter().cloned().collect();
        for annotation in &job.annotations {
            lines.push(format!("##[error]{}:{}: {}", annotation.path, annotation.line, annotation.message));
            lines.extend(self.quote(view, annotation)?);
        }
        match job.conclusion {
            Some(Conclusion::Cancelled) => lines.push("##[error]The operation was canceled.".into()),
            Some(Conclusion::TimedOut) => {
                lines.push("##[error]The job has exceeded its maximum execution time.".into())
            }
            _ if job.has_failed() => lines.push("##[error]Process completed with exit code 1.".into()),
            Some(Conclusion::Neutral) if lines.is_empty() => {
                lines.push(format!("{NOT_EXECUTED} No job rule decides this job, so it neither passes nor fails."))
            }
            _ if lines.is_empty() => {
                let rules = rules::of_job(view, self, plan);
                lines.extend(rules.into_iter().flat_map(rules::describe));
            }
            _ => {}
        }
        if lines.is_empty() {
            lines.push(format!("{NOT_EXECUTED} The fixture lets this job pass."));
        }
        Ok(lines)
    }

    /// The line that `annotation` is about, as the run's commit has it.
    fn quote(self, view: &View, annotation: &Annotation) -> Result<Option<String>> {
        let git = view.git(self.attempt.repo)?;
        let content =
            self.attempt.run.sha.and_then(|sha| git.read_file(sha, &annotation.path).ok()?).unwrap_or_default();
        let content = String::from_utf8_lossy(&content);
        let line = content.lines().zip(1..).find(|(_, number)| *number == annotation.line);
        Ok(line.map(|(line, number)| format!("{number:>5} | {line:.LONGEST_QUOTE$}")))
    }
}

impl From<RecordedStep> for Step {
    fn from(step: RecordedStep) -> Self {
        let RecordedStep { number, name, conclusion, started_at, completed_at } = step;
        let status = match (conclusion, started_at) {
            (Some(_), _) => Progress::Completed,
            (None, Some(_)) => Progress::InProgress,
            (None, None) => Progress::Queued,
        };
        Self { number, name, status, conclusion, started_at, completed_at, opening: Vec::new(), decides: false }
    }
}

impl Written {
    fn new(step: &workflow::Step, scope: &Scope) -> Self {
        let (heading, details) = match &step.kind {
            StepKind::Run { script, .. } => {
                let script = script.fill(scope);
                (format!("Run {}", script.trim().lines().next().unwrap_or_default()), vec![script])
            }
            StepKind::Uses { action, with } => {
                let mut details = Vec::from_iter(with.is_given().then(|| "with:".to_owned()));
                details.extend(with.fill(scope).iter().map(|(key, value)| format!("  {key}: {value}")));
                (format!("Run {action}"), details)
            }
            StepKind::Wait(_) => ("Wait".into(), Vec::new()),
            StepKind::WaitAll => ("Wait for all".into(), Vec::new()),
            StepKind::Cancel(_) => ("Cancel".into(), Vec::new()),
            StepKind::Parallel(_) => ("Parallel group".into(), Vec::new()),
        };
        let opening = [vec![format!("##[group]{heading}")], details, vec!["##[endgroup]".into()]].concat();
        let name = Some(step.name.fill(scope)).filter(|name| !name.trim().is_empty()).unwrap_or(heading);
        Self { name, opening, condition: step.condition.clone(), is_command: matches!(step.kind, StepKind::Run { .. }) }
    }
}
