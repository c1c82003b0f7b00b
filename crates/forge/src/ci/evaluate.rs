//! What a queued job becomes once the jobs that it needs have ended.

use workflow::Scope;

use super::JobRef;
use super::plan::{Plan, Planned};
use super::progress::finished;
use crate::Time;
use crate::records::{Conclusion, Job, Progress};

/// Ours. GitHub limits only each matrix.
const MOST_JOBS: usize = 1024;

/// The job skipped or failed, or else each of its legs in progress. All have the job's id.
pub fn started(plan: &Plan, of: JobRef, now: Time) -> Vec<Job> {
    let job = Job { status: Progress::InProgress, started_at: now, ..of.job.clone() };
    // A leg that is run again has been evaluated already.
    let Some(mut planned) = plan.unspread(of).filter(|_| plan.leg(of.job).is_none()) else {
        return vec![job];
    };
    let whole = named(&job, &planned, planned.name());
    let key = planned.key;
    let failed = |part: &str, cause: String| {
        let log = Some(format!("##[error]Error when evaluating '{part}' for job '{key}'. {cause}"));
        vec![finished(Job { log, ..whole.clone() }, Conclusion::Failure, now)]
    };
    let scope = Scope { status: plan.status(of.attempt, planned.key), ..Scope::new(&planned.contexts) };
    match planned.source.condition.holds(&scope) {
        Ok(true) | Err(workflow::Error::Unknown) => {}
        Ok(false) => return vec![finished(whole, Conclusion::Skipped, now)],
        Err(error) => return failed("if", error.to_string()),
    }
    match planned.spread() {
        Err(error) => failed("strategy", error.to_string()),
        Ok(legs) if of.attempt.jobs().count() + legs.len() - 1 > MOST_JOBS => {
            failed("strategy", format!("The run has more than {MOST_JOBS} jobs"))
        }
        Ok(legs) => legs.into_iter().map(|(name, leg)| Job { leg, ..named(&job, &planned, name) }).collect(),
    }
}

/// The job as it is shown while it waits.
pub fn waiting(plan: &Plan, of: JobRef) -> Job {
    match plan.unspread(of).filter(|_| plan.leg(of.job).is_none()) {
        Some(planned) => named(of.job, &planned, planned.name()),
        None => of.job.clone(),
    }
}

fn named(job: &Job, planned: &Planned, name: String) -> Job {
    Job { key: (name != planned.key).then(|| planned.key.to_owned()), name, ..job.clone() }
}
