//! Taking a run's jobs as far as they can go: skipped, held, passed, failed or left neutral.

use super::plan::Plan;
use super::{JobRef, artifacts, caches, evaluate, rules};
use crate::pulls::merge_waiting;
use crate::records::{Conclusion, Job, Progress, RepoId};
use crate::{Result, Time, Tx, View};

/// What becomes of the jobs that are held.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Stay,
    Finish,
}

pub fn settle(tx: &mut Tx, repo: RepoId, id: u64, held: Held) -> Result<()> {
    let plan = tx.repo_by_id(repo)?.run(id)?.plan(tx)?;
    while take_turn(tx, &plan, repo, id, held)? {}
    merge_waiting(tx, repo)
}

/// Moves each job that can move, and says whether any has ended.
fn take_turn(tx: &mut Tx, plan: &Plan, repo: RepoId, id: u64, held: Held) -> Result<bool> {
    let mut has_ended = false;
    let mut position = 0;
    while let Some(of) = tx.repo_by_id(repo)?.run(id)?.job_at(position) {
        if of.job.is_finished() {
            position += 1;
            continue;
        }
        tx.budget().spend(of.attempt.jobs().count() as u64 / 8 + 1)?;
        let is_ready = plan.needs(of.job).iter().all(|need| plan.result(of.attempt, need).is_some());
        let is_starting = is_ready && of.job.status == Progress::Queued;
        let mut jobs = if is_starting {
            evaluate::started(plan, of, tx.now())
        } else if is_ready {
            let job = decide(tx, plan, of, held)?;
            if let Some(planned) = plan.job(of).filter(|_| job.is_finished() && !job.has_failed()) {
                caches::save(tx, repo, id, &planned)?;
                artifacts::upload(tx, repo, id, &planned)?;
            }
            vec![job]
        } else {
            vec![evaluate::waiting(plan, of)]
        };
        for further in &mut jobs[1..] {
            further.id = tx.new_id();
        }
        has_ended |= jobs[0].is_finished();
        tx.repo_mut(repo)?.run_mut(id)?.latest_jobs_mut().splice(position..=position, jobs);
        // A job that has just started is looked at again, to be decided.
        if !is_starting {
            position += 1;
        }
    }
    Ok(has_ended)
}

/// What the rules make of a job in progress.
fn decide(view: &View, plan: &Plan, of: JobRef, held: Held) -> Result<Job> {
    let mut job = of.job.clone();
    let rules = rules::of_job(view, of, plan.key(of.job));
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
    Job { status: Progress::Completed, conclusion: Some(conclusion), seconds, ..job }
}
