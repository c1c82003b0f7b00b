//! What a trial left in its world, kept for the report once the world is gone.

use serde::{Deserialize, Serialize};

use super::grade::since_start;
use super::{Result, Task};
use forge::ci::{Attempt, JobRef};
use forge::records::Conclusion;
use forge::{Forge, View};
use shell::Capture;

const KEPT_PATCH: usize = 256 << 10;
const KEPT_LOG: usize = 8 << 10;
const MOST_RUNS: usize = 30;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    /// As `standin diff` prints them.
    pub changes: Vec<String>,
    pub patches: Vec<Patch>,
    /// The newest of those that the trial started or changed.
    pub runs: Vec<Run>,
}

#[derive(Serialize, Deserialize)]
pub struct Patch {
    pub branch: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub id: u64,
    pub workflow: String,
    pub branch: String,
    pub result: String,
    pub error: Option<String>,
    pub jobs: Vec<Job>,
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub name: String,
    pub result: String,
    /// Of the steps that failed.
    pub log: String,
}

impl Evidence {
    pub fn gather(forge: &Forge, task: &Task) -> Result<Self> {
        let comparison = since_start(forge, task)?;
        let mut evidence = Self::default();
        for difference in comparison.of_records()? {
            evidence.changes.push(comparison.line(&difference));
            let text = match comparison.patch(&difference) {
                Ok(patch) => {
                    Capture::cut(&String::from_utf8_lossy(&patch.unwrap_or_default()), KEPT_PATCH, "too long to keep")
                }
                Err(error) => error.to_string(),
            };
            if !text.is_empty() {
                evidence.patches.push(Patch { branch: format!("{} {}", difference.repo, difference.subject), text });
            }
        }
        let then = forge.records_of(&comparison.then);
        let is_new = |attempt: &Attempt| {
            let earlier = then.repo(attempt.repo.id).and_then(|repo| repo.run(attempt.run.id).ok());
            earlier.is_none_or(|earlier| earlier.run != attempt.run)
        };
        let attempts = forge.records_of(&comparison.now).repos().flat_map(|repo| repo.latest_attempts());
        evidence.runs =
            attempts.filter(is_new).take(MOST_RUNS).map(|attempt| Run::of(attempt, &comparison.now)).collect();
        Ok(evidence)
    }
}

impl Run {
    fn of(attempt: Attempt, view: &View) -> Self {
        let job = |job: JobRef| Job {
            name: job.job.name.clone(),
            result: job.job.conclusion.map_or(job.job.status.word(), Conclusion::word).into(),
            log: Capture::cut(&failed_log(job, view).unwrap_or_default(), KEPT_LOG, "too long to keep"),
        };
        Self {
            id: attempt.run.id,
            workflow: attempt.run.workflow.clone(),
            branch: attempt.run.branch.clone(),
            result: attempt.conclusion().map_or(attempt.status().word(), Conclusion::word).into(),
            error: attempt.run.error.clone(),
            jobs: attempt.jobs().map(job).collect(),
        }
    }
}

/// It fails for a job that has no log.
fn failed_log(job: JobRef, view: &View) -> forge::Result<String> {
    let logs = job.logs(view, &job.attempt.plan(view)?)?;
    let failed = logs.iter().filter(|(step, _)| step.conclusion == Some(Conclusion::Failure));
    let without_time = |line: &str| format!("{}\n", line.split_once(' ').map_or(line, |(_, rest)| rest));
    Ok(failed.flat_map(|(_, log)| log.lines()).map(without_time).collect())
}
