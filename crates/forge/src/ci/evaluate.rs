//! What a queued job becomes once the jobs that it needs have ended.

use workflow::Scope;

use super::JobRef;
use super::plan::{Place, Plan};
use super::planned::Planned;
use super::progress::{failed, finished};
use crate::Time;
use crate::records::{Conclusion, Job, Progress};

/// Ours. GitHub limits only each matrix.
pub const MOST_JOBS: usize = 1024;

/// The job skipped or failed, or else each of its legs in progress. All have the job's id.
pub fn started(plan: &Plan, of: JobRef, now: Time) -> Vec<Job> {
    let job = Job { status: Progress::InProgress, started_at: now, ..of.job.clone() };
    let Some((place, mut planned)) = unevaluated(plan, of) else {
        return vec![job];
    };
    let whole = named(&job, &planned, planned.name());
    let key = planned.key;
    let faulty = |part: &str, cause: String| vec![failed(whole.clone(), &fault(part, key, cause), now)];
    let scope = Scope { status: plan.status(of.attempt, place, job.run_cancelled), ..Scope::new(&planned.contexts) };
    match planned.source.condition.holds(&scope) {
        Ok(true) | Err(workflow::Error::Unknown) => {}
        Ok(false) if job.run_cancelled => return vec![finished(whole, Conclusion::Cancelled, now)],
        Ok(false) => return vec![finished(whole, Conclusion::Skipped, now)],
        Err(error) => return faulty("if", error.to_string()),
    }
    match planned.spread() {
        Err(error) => faulty("strategy", error.to_string()),
        Ok(legs) if of.attempt.jobs().count() + legs.len() - 1 > MOST_JOBS => {
            faulty("strategy", format!("The run has more than {MOST_JOBS} jobs"))
        }
        Ok(legs) => legs.into_iter().map(|(name, leg)| Job { leg, ..named(&job, &planned, name) }).collect(),
    }
}

pub fn fault(part: &str, key: &str, cause: impl std::fmt::Display) -> String {
    format!("Error when evaluating '{part}' for job '{key}'. {cause}")
}

/// The job as it is shown while it waits.
pub fn waiting(plan: &Plan, of: JobRef) -> Job {
    match unevaluated(plan, of) {
        Some((_, planned)) => named(of.job, &planned, planned.name()),
        None => of.job.clone(),
    }
}

/// None for a leg that is run again, which has been evaluated already.
fn unevaluated<'a>(plan: &'a Plan, of: JobRef<'a>) -> Option<(Place<'a>, Planned<'a>)> {
    let place = plan.level(of.job).filter(|level| level.leg.is_none())?.place;
    Some((place, plan.unspread(of.attempt, place)?))
}

fn named(job: &Job, planned: &Planned, name: String) -> Job {
    Job { key: (name != planned.key).then(|| planned.key.to_owned()), name, ..job.clone() }
}
