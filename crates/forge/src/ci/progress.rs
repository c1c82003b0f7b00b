//! Taking a run's jobs as far as they can go: skipped, held, decided by rules, or handed to a runner.

use super::plan::Plan;
use super::{JobRef, artifacts, caches, evaluate, handover, rules, turns};
use crate::pulls::merge_waiting;
use crate::records::{Conclusion, Job, Progress, RepoId};
use crate::{Result, Time, Tx, View};

/// What becomes of the jobs that are held.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Stay,
    Finish,
}

/// Settles the run, then those that were waiting for it.
pub fn settle(tx: &mut Tx, repo: RepoId, id: u64, held: Held) -> Result<()> {
    // Looking for them costs as much as there are runs, and only executed jobs keep others waiting.
    let may_have_others = tx.world().asks_to_execute() || tx.world().has_work();
    settle_one(tx, repo, id, held)?;
    if may_have_others {
        settle_others(tx, repo)?;
    }
    merge_waiting(tx, repo)
}

fn settle_others(tx: &mut Tx, repo: RepoId) -> Result<()> {
    let mut has_moved = true;
    while has_moved {
        has_moved = false;
        for other in turns::runs_affected(tx.repo_by_id(repo)?) {
            has_moved |= settle_one(tx, repo, other, Held::Stay)?;
        }
    }
    turns::admit(tx).map(drop)
}

/// Says whether any job has ended.
fn settle_one(tx: &mut Tx, repo: RepoId, id: u64, held: Held) -> Result<bool> {
    let mut plan = tx.repo_by_id(repo)?.run(id)?.plan(tx)?;
    let mut has_ended = false;
    while move_jobs(tx, &mut plan, repo, id, held)? {
        has_ended = true;
    }
    Ok(has_ended)
}

/// Moves each job that can move, and says whether any has ended.
fn move_jobs(tx: &mut Tx, plan: &mut Plan, repo: RepoId, id: u64, held: Held) -> Result<bool> {
    let mut has_ended = false;
    let mut position = 0;
    while let Some(of) = tx.repo_by_id(repo)?.run(id)?.job_at(position) {
        if of.job.is_finished() || of.job.execution.is_some() {
            position += 1;
            continue;
        }
        tx.budget().spend(of.attempt.jobs().count() as u64 / 8 + 1)?;
        let mut needs = plan.level(of.job).into_iter().flat_map(|level| plan.needs(level.place));
        let is_ready = needs.all(|need| plan.result(of.attempt, need).is_some());
        drop(needs);
        let jobs = if !turns::is_next(of.attempt.repo, of.job) {
            vec![Job { status: Progress::Pending, ..evaluate::waiting(plan, of) }]
        } else if !is_ready {
            let status = if of.job.has_started() { of.job.status } else { Progress::Queued };
            vec![Job { status, ..evaluate::waiting(plan, of) }]
        } else if !of.job.has_started() {
            let jobs = evaluate::started(plan, of, tx.now());
            has_ended |= replace(tx, repo, id, position, jobs)?;
            // It is looked at again, to be decided.
            continue;
        } else if plan.executes && plan.level(of.job).is_some() && rules::of_job(tx, of, plan).is_empty() {
            let job = of.job.clone();
            let jobs = handover::hand_over(tx, plan, repo, id, job)?;
            has_ended |= replace(tx, repo, id, position, jobs)?;
            continue;
        } else {
            let job = decide(tx, plan, of, held)?;
            if let Some(planned) = plan.job(of).filter(|_| job.is_finished() && !job.has_failed()) {
                caches::save(tx, repo, id, &planned)?;
                artifacts::upload(tx, repo, id, &planned)?;
            }
            vec![job]
        };
        has_ended |= replace(tx, repo, id, position, jobs)?;
        position += 1;
    }
    Ok(has_ended)
}

/// Puts `jobs` in the place of one, whose id the first keeps. Says whether that has ended.
fn replace(tx: &mut Tx, repo: RepoId, run: u64, position: usize, mut jobs: Vec<Job>) -> Result<bool> {
    for further in &mut jobs[1..] {
        further.id = tx.new_id();
    }
    let has_ended = jobs[0].is_finished();
    tx.repo_mut(repo)?.run_mut(run)?.latest_jobs_mut().splice(position..=position, jobs);
    Ok(has_ended)
}

/// What the rules make of a job in progress.
fn decide(view: &View, plan: &Plan, of: JobRef, held: Held) -> Result<Job> {
    let mut job = of.job.clone();
    let rules = rules::of_job(view, of, plan);
    job.step = rules.iter().find_map(|rule| rule.step.clone()).or(job.step);
    if held == Held::Stay && rules.iter().any(|rule| rule.hold) {
        return Ok(job);
    }
    let commit = of.attempt.commit(view)?.and(of.attempt.run.sha);
    let mut conclusion = Conclusion::Neutral;
    for rule in rules {
        if rules::reads_files(rule) {
            let Some(commit) = commit else { continue };
            job.annotations = rules::findings(view.git(of.attempt.repo)?, commit, rule)?;
            if !job.annotations.is_empty() {
                job.step = rule.step.clone().or(job.step);
                return Ok(finished(job, Conclusion::Failure, view.now()));
            }
        }
        conclusion = Conclusion::Success;
    }
    Ok(finished(job, conclusion, view.now()))
}

pub fn finished(job: Job, conclusion: Conclusion, now: Time) -> Job {
    let seconds = (now.0 - job.started_at.0).try_into().unwrap_or(0);
    Job { status: Progress::Completed, conclusion: Some(conclusion), seconds, turns: Vec::new(), ..job }
}

/// The job failed before its first step.
pub fn failed(job: Job, why: &str, now: Time) -> Job {
    let job = Job { log: Some(format!("##[error]{why}")), step: Some(super::logs::SET_UP.into()), ..job };
    finished(job, Conclusion::Failure, now)
}
