//! What people do to a run: cancel it, run it again, delete it, and let held jobs finish.

use std::collections::HashSet;

use super::plan::Plan;
use super::progress::{self, Held};
use super::{Attempt, start};
use crate::records::{Conclusion, Job, Progress, RepoId, Rerun};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

fn intent(view: &View, repo: RepoId, run: u64) -> Result<Intent> {
    view.repo_by_id(repo)?.run(run)?;
    Ok(Intent::on_repo(ChangeKind::Run, repo, format!("run {run}")))
}

fn is_finished(view: &View, repo: RepoId, run: u64) -> Result<bool> {
    Ok(view.repo_by_id(repo)?.run(run)?.status() == Progress::Completed)
}

pub struct CancelRun {
    pub repo: RepoId,
    pub run: u64,
}

impl Change for CancelRun {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.repo, self.run)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if is_finished(tx, self.repo, self.run)? {
            return Err(Error::Conflict("Cannot cancel a workflow run that is completed.".into()));
        }
        let now = tx.now();
        for job in tx.repo_mut(self.repo)?.run_mut(self.run)?.latest_jobs_mut() {
            if !job.is_finished() {
                *job = progress::finished(job.clone(), Conclusion::Cancelled, now);
            }
        }
        Ok(())
    }
}

/// Which jobs are run again, along with those that need them.
#[derive(Clone, Copy, PartialEq)]
pub enum RerunScope {
    All,
    Failed,
    Job(u64),
}

pub struct RerunJobs {
    pub repo: RepoId,
    pub run: u64,
    pub scope: RerunScope,
    pub debug: bool,
}

impl Change for RerunJobs {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.repo, self.run)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.check_runs_workflows(tx.repo_by_id(self.repo)?)?;
        let attempt = tx.repo_by_id(self.repo)?.run(self.run)?;
        let plan = attempt.plan(tx)?;
        let renewed = self.renewed_keys(attempt, &plan)?;
        let earlier: Vec<Job> = attempt.jobs().map(|each| each.job.clone()).collect();
        let mut jobs = Vec::new();
        let mut gathered = HashSet::new();
        for job in earlier {
            match plan.key(&job).filter(|key| renewed.contains(key)) {
                Some(key) if gathered.insert(key) => jobs.push(Job { step: job.step, ..start::queued(tx, key) }),
                Some(_) => {}
                None if self.asks_for(&job) => {
                    jobs.push(Job { step: job.step, key: job.key, leg: job.leg, ..start::queued(tx, &job.name) })
                }
                None => jobs.push(Job { id: tx.new_id(), ..job }),
            }
        }
        let rerun = Rerun { jobs, actor: tx.actor()?, started_at: tx.now(), debug: self.debug };
        let run = tx.repo_mut(self.repo)?.run_mut(self.run)?;
        run.reruns.push(rerun);
        run.logs_deleted = false;
        progress::settle(tx, self.repo, self.run, Held::Stay)
    }
}

impl RerunJobs {
    fn asks_for(&self, job: &Job) -> bool {
        match self.scope {
            RerunScope::All => true,
            RerunScope::Failed => job.has_failed(),
            RerunScope::Job(id) => job.id == id,
        }
    }

    /// The keys of the jobs that start over as a whole, with their `if` and matrix evaluated again.
    fn renewed_keys<'a>(&self, attempt: Attempt, plan: &'a Plan) -> Result<HashSet<&'a str>> {
        if attempt.status() != Progress::Completed {
            return Err(Error::Forbidden("This workflow is already running".into()));
        }
        let asked: Vec<&Job> = attempt.jobs().map(|each| each.job).filter(|job| self.asks_for(job)).collect();
        if asked.is_empty() {
            return Err(Error::Forbidden(match self.scope {
                RerunScope::Job(_) => "Only jobs from the current attempt can be re-run".into(),
                _ => "This workflow run cannot be retried".into(),
            }));
        }
        let asked_keys: HashSet<&str> = asked.into_iter().filter_map(|job| plan.key(job)).collect();
        let starts_over = |key: &&str| self.scope == RerunScope::All || !plan.ancestors(key).is_disjoint(&asked_keys);
        Ok(plan.names().filter(starts_over).collect())
    }
}

pub struct DeleteRun {
    pub repo: RepoId,
    pub run: u64,
}

impl Change for DeleteRun {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.repo, self.run)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if !is_finished(tx, self.repo, self.run)? {
            return Err(Error::Forbidden("Could not delete the workflow run".into()));
        }
        tx.repo_mut(self.repo)?.runs.retain(|run| run.id != self.run);
        Ok(())
    }
}

pub struct DeleteLogs {
    pub repo: RepoId,
    pub run: u64,
}

impl Change for DeleteLogs {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.repo, self.run)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if !is_finished(tx, self.repo, self.run)? {
            return Err(Error::Forbidden("Could not delete the logs of a run in progress".into()));
        }
        tx.repo_mut(self.repo)?.run_mut(self.run)?.logs_deleted = true;
        Ok(())
    }
}

/// Finishes a run's held jobs by their rules, and the jobs that wait for them.
pub struct Advance {
    pub repo: RepoId,
    pub run: u64,
}

impl Change for Advance {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.repo, self.run)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        progress::settle(tx, self.repo, self.run, Held::Finish)
    }
}
