//! Stopping jobs: for a cancelled run, a concurrency group, or a leg that failed.

use workflow::{Scope, Status};

use super::JobRef;
use super::plan::Level;
use super::planned::may_run;
use super::progress::finished;
use crate::records::{Conclusion, Job, Progress, RepoId, Stopping};
use crate::{Result, Time, Tx};

/// Cancels the run's jobs that `is_meant` picks. Without force, those whose `if` allows it go on.
pub fn cancel(tx: &mut Tx, repo: RepoId, run: u64, how: Stopping, is_meant: impl Fn(&Job) -> bool) -> Result<()> {
    let attempt = tx.repo_by_id(repo)?.run(run)?;
    let plan = attempt.plan(tx)?;
    let goes_on = |level: Level| {
        let planned = plan.unspread(attempt, level.place).filter(|_| plan.executes && how == Stopping::Cancel);
        planned.is_some_and(|planned| {
            may_run(&planned.source.condition, &Scope { status: Status::CANCELLED, ..Scope::new(&planned.contexts) })
        })
    };
    let mut meant = Vec::new();
    for job in attempt.jobs().map(|each| each.job).filter(|job| !job.is_finished() && is_meant(job)) {
        // A called workflow goes on as a whole if its caller does.
        if !plan.levels(job).skip(1).any(goes_on) {
            meant.push((job.id, job.status != Progress::Pending && plan.level(job).is_some_and(goes_on)));
        }
    }
    let now = tx.now();
    for (id, goes_on) in meant {
        let job = tx.repo_mut(repo)?.run_mut(run)?.job_mut(id)?;
        job.run_cancelled = plan.executes;
        if !goes_on {
            stop(job, how, now);
        }
    }
    Ok(())
}

/// A job that has a runner ends when that has stopped.
fn stop(job: &mut Job, how: Stopping, now: Time) {
    match job.execution.as_mut().filter(|execution| execution.ticket.is_some()) {
        Some(execution) if execution.stopping == Some(Stopping::Force) => {}
        Some(execution) => execution.stopping = Some(how),
        None => *job = finished(job.clone(), Conclusion::Cancelled, now),
    }
}

/// If the job has ended a leg of a matrix in failure, cancels the other legs.
pub fn fail_fast(tx: &mut Tx, repo: RepoId, job: u64) -> Result<()> {
    let JobRef { attempt, job } = tx.repo_by_id(repo)?.job(job)?;
    let mut doomed = Vec::new();
    for own in attempt.run.levels(job).filter(|level| level.leg.is_some_and(|leg| !leg.no_fail_fast)) {
        let members = attempt.jobs().filter_map(|each| {
            let level = attempt.run.levels(each.job).find(|level| level.place == own.place)?;
            Some((each.job, level.leg == own.leg))
        });
        let (same, others): (Vec<_>, Vec<_>) = members.partition(|(_, is_same_leg)| *is_same_leg);
        let has_failed = |job: &Job| !job.run_cancelled && job.outcome().is_some_and(Conclusion::is_failure);
        if same.iter().all(|(job, _)| job.is_finished()) && same.iter().any(|(job, _)| has_failed(job)) {
            doomed.extend(others.iter().filter(|(job, _)| !job.is_finished()).map(|(job, _)| job.id));
        }
    }
    let run = attempt.run.id;
    let now = tx.now();
    for id in doomed {
        let job = tx.repo_mut(repo)?.run_mut(run)?.job_mut(id)?;
        job.failed_fast = true;
        stop(job, Stopping::Cancel, now);
    }
    Ok(())
}
