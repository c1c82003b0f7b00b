//! Whose turn it is: concurrency groups, `max-parallel`, and the world's runners.

use std::collections::{BTreeSet, HashSet};

use workflow::{Concurrency, Scope};

use super::plan::Plan;
use super::stopping::cancel;
use super::{Attempt, JobRef, Ticket};
use crate::records::{Job, Progress, Repo, RepoId, Stopping, Turn};
use crate::{Error, Result, Tx};

/// How many of a world's jobs are executed at once.
const RUNNERS: usize = 8;
/// With `queue: max`, as on GitHub.
const MOST_WAITING: usize = 100;

fn unfinished(repo: &Repo) -> impl Iterator<Item = JobRef<'_>> {
    repo.latest_attempts().rev().flat_map(Attempt::jobs).filter(|each| !each.job.is_finished())
}

/// Those that have the group or wait for it, in order.
fn holders(repo: &Repo, group: &str) -> BTreeSet<u64> {
    let turns = unfinished(repo).flat_map(|each| &each.job.turns);
    turns.filter(|turn| turn.group == group).map(|turn| turn.holder).collect()
}

/// Whether the job is the first in each of its groups.
pub fn is_next(repo: &Repo, job: &Job) -> bool {
    job.turns.iter().all(|turn| holders(repo, &turn.group).first().is_none_or(|first| *first >= turn.holder))
}

/// Adds a turn to `turns`, and cancels what that displaces.
pub fn join(tx: &mut Tx, repo: RepoId, wanted: Option<Concurrency>, turns: &mut Vec<Turn>) -> Result<()> {
    let Some(wanted) = wanted.filter(|wanted| !wanted.group.is_empty()) else {
        return Ok(());
    };
    let group = wanted.group.to_lowercase();
    if turns.iter().any(|turn| turn.group == group) {
        return Err(Error::Unprocessable(format!("A deadlock was detected for concurrency group '{}'", wanted.group)));
    }
    let holders = holders(tx.repo_by_id(repo)?, &group);
    if wanted.queues_all && holders.len() > MOST_WAITING {
        return Err(Error::Unprocessable(format!("The queue of concurrency group '{}' is full", wanted.group)));
    }
    for (position, holder) in holders.into_iter().enumerate() {
        let how = match position {
            0 if wanted.cancel_in_progress => Stopping::Cancel,
            1.. if !wanted.queues_all => Stopping::Force,
            _ => continue,
        };
        let is_its = |job: &Job| job.turns.iter().any(|turn| turn.holder == holder);
        let run = unfinished(tx.repo_by_id(repo)?).find(|each| is_its(each.job)).map(|each| each.attempt.run.id);
        if let Some(run) = run {
            cancel(tx, repo, run, how, is_its)?;
        }
    }
    turns.push(Turn { group, holder: tx.new_id() });
    Ok(())
}

/// The turn that a new attempt takes as a whole, if its workflow has a `concurrency`.
pub fn of_attempt(tx: &mut Tx, repo: RepoId, plan: &Plan) -> Result<Vec<Turn>> {
    let mut turns = Vec::new();
    if plan.executes {
        let wanted = plan.workflow(None).concurrency.evaluate(&Scope::new(&plan.contexts(None)));
        let faulty = |error| Error::Unprocessable(format!("Error when evaluating 'concurrency'. {error}"));
        join(tx, repo, wanted.map_err(faulty)?, &mut turns)?;
    }
    Ok(turns)
}

/// The runs that another may have let go on, or cancelled.
pub fn runs_affected(repo: &Repo) -> Vec<u64> {
    let may_move = |each: &JobRef| {
        let job = each.job;
        job.execution.is_none() && !job.has_started() && {
            let has_lost_a_job = || each.attempt.jobs().any(|other| other.job.run_cancelled);
            if job.status == Progress::Pending { is_next(repo, job) } else { has_lost_a_job() }
        }
    };
    let mut runs: Vec<_> = unfinished(repo).filter(may_move).map(|each| each.attempt.run.id).collect();
    runs.dedup();
    runs
}

/// Whether fewer than `max-parallel` unfinished legs come before the job's, and before those of its callers.
fn is_within_max_parallel(of: JobRef) -> bool {
    let run = of.attempt.run;
    run.levels(of.job).all(|own| {
        let Some((index, most)) = own.leg.and_then(|leg| Some((leg.index, leg.max_parallel?))) else {
            return true;
        };
        let others = of.attempt.jobs().filter(|each| !each.job.is_finished()).flat_map(|each| run.levels(each.job));
        let legs = others.filter(|other| other.place == own.place).filter_map(|other| Some(other.leg?.index));
        legs.filter(|other| *other < index).collect::<HashSet<_>>().len() < most
    })
}

/// Gives the free runners to the jobs that have waited longest, and says whether any job has changed.
pub fn admit(tx: &mut Tx) -> Result<bool> {
    let executed = || tx.db().repos().flat_map(unfinished).filter(|each| each.job.execution.is_some());
    let mut free = RUNNERS.saturating_sub(executed().filter(|each| each.job.has_started()).count());
    let mut moves = Vec::new();
    for of in executed().filter(|each| !each.job.has_started()) {
        let status = if !is_next(of.attempt.repo, of.job) {
            Progress::Pending
        } else if free > 0 && is_within_max_parallel(of) {
            free -= 1;
            Progress::InProgress
        } else {
            Progress::Queued
        };
        if status != of.job.status {
            moves.push((of.attempt.repo.id, of.attempt.run.id, of.job.id, status));
        }
    }
    let now = tx.now();
    for &(repo, run, job, status) in &moves {
        let ticket = (status == Progress::InProgress).then(|| Ticket::issue(tx.world())).transpose()?;
        let job = tx.repo_mut(repo)?.run_mut(run)?.job_mut(job)?;
        job.status = status;
        job.started_at = now;
        job.execution.get_or_insert_default().ticket = ticket.map(|ticket| ticket.to_string());
    }
    Ok(!moves.is_empty())
}
