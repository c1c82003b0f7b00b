//! Taking a run's jobs as far as they can go: skipped, held, passed or failed.

use serde_json::{Map, Value, json};

use super::expression::Scope;
use super::plan::{Plan, Planned};
use super::{Attempt, JobRef, artifacts, caches, rules};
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
    let attempt = tx.repo_by_id(repo)?.run(id)?;
    let plan = attempt.plan(tx)?;
    let unfinished = attempt.jobs().filter(|each| !each.job.is_finished());
    let mut waiting: Vec<usize> = unfinished.map(|each| each.position).collect();
    let mut has_moved = true;
    while std::mem::take(&mut has_moved) {
        for position in std::mem::take(&mut waiting) {
            let attempt = tx.repo_by_id(repo)?.run(id)?;
            let Some(job) = decide(tx, &plan, attempt.job_at(position), held)? else {
                waiting.push(position);
                continue;
            };
            if let Some(planned) = plan.job(position, &job.name).filter(|_| job.conclusion == Some(Conclusion::Success))
            {
                caches::save(tx, repo, id, &planned)?;
                artifacts::upload(tx, repo, id, &planned)?;
            }
            tx.repo_mut(repo)?.run_mut(id)?.latest_jobs_mut()[position] = job;
            has_moved = true;
        }
    }
    merge_waiting(tx, repo)
}

/// The job as it is to be now; none while it waits for another.
fn decide(view: &View, plan: &Plan, of: JobRef, held: Held) -> Result<Option<Job>> {
    let mut job = of.job.clone();
    let Some(needs) = results(plan, of.attempt, &plan.needs(of.position, &job.name)) else {
        return Ok(None);
    };
    let planned = plan.job(of.position, &job.name);
    if job.status == Progress::Queued {
        job.started_at = view.now();
        if planned.as_ref().is_some_and(|planned| !is_wanted(planned, needs)) {
            return Ok(Some(finished(job, Conclusion::Skipped, view.now())));
        }
    }
    let rules = rules::of_job(view, of, planned.as_ref().map(|planned| planned.key));
    job.step = rules.iter().find_map(|rule| rule.step.clone()).or(job.step);
    if held == Held::Stay && rules.iter().any(|rule| rule.hold) {
        return Ok(Some(Job { status: Progress::InProgress, ..job }));
    }
    let commit = of.attempt.commit(view)?.and(of.attempt.run.sha);
    for (rule, commit) in rules.iter().filter(|rule| rules::reads_files(rule)).filter_map(|rule| Some((rule, commit?)))
    {
        job.annotations = rules::findings(view.git(of.attempt.repo)?, commit, rule)?;
        if !job.annotations.is_empty() {
            job.step = rule.step.clone().or(job.step);
            return Ok(Some(finished(job, Conclusion::Failure, view.now())));
        }
    }
    Ok(Some(finished(job, Conclusion::Success, view.now())))
}

/// The `needs` context: how the jobs with these keys ended. None while any is unfinished.
fn results(plan: &Plan, attempt: Attempt, keys: &[String]) -> Option<Map<String, Value>> {
    let result = |key: &String| {
        let jobs = attempt.jobs().filter(|each| plan.key(each.position, &each.job.name) == Some(key));
        let conclusions = jobs.map(|each| each.job.conclusion).collect::<Option<Vec<_>>>()?;
        let worst = conclusions.into_iter().max_by_key(|each| (each.is_failure(), *each != Conclusion::Success));
        Some((key.clone(), json!({"result": worst.unwrap_or_default()})))
    };
    keys.iter().map(result).collect()
}

fn is_wanted(planned: &Planned, needs: Map<String, Value>) -> bool {
    let succeeded = needs.values().all(|need| need["result"] == "success");
    let failed = needs.values().any(|need| need["result"] == "failure");
    let mut contexts = planned.contexts.clone();
    contexts["needs"] = needs.into();
    Scope { succeeded, failed, ..Scope::new(&contexts) }.allows(&planned.source["if"])
}

pub fn finished(job: Job, conclusion: Conclusion, now: Time) -> Job {
    let seconds = (now.0 - job.started_at.0).try_into().unwrap_or(0);
    Job { status: Progress::Completed, conclusion: Some(conclusion), seconds, ..job }
}
