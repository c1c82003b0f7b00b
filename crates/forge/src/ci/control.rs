//! What people do to a run: cancel it, run it again, delete it, and let held jobs finish.

use std::collections::HashSet;

use super::plan::Place;
use super::progress::{self, Held};
use super::{Attempt, start, stopping, turns};
use crate::records::{Job, Progress, RepoId, Rerun, Stopping};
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
    pub how: Stopping,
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
        stopping::cancel(tx, self.repo, self.run, self.how, |_| true)?;
        progress::settle(tx, self.repo, self.run, Held::Stay)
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
        self.check(attempt)?;
        let limits = start::limits_of_call(tx, attempt.run.limits.clone());
        let earlier: Vec<Job> = attempt.jobs().map(|each| each.job.clone()).collect();
        let asked = earlier.iter().filter(|job| self.asks_for(job));
        let asked: HashSet<Place> = asked.flat_map(|job| plan.levels(job)).map(|level| level.place).collect();
        // Such a job starts over as a whole, with its `if` and matrix evaluated again.
        let starts_over = |place: &Place| self.scope == RerunScope::All || !plan.ancestors(*place).is_disjoint(&asked);
        let mut jobs = Vec::new();
        let mut gathered = HashSet::new();
        for job in &earlier {
            let Job { key, leg, call, .. } = job.clone();
            // A job that failed before its first step may get further this time.
            let step = job.step.clone().filter(|name| name != super::logs::SET_UP);
            match plan.levels(job).map(|level| level.place).filter(starts_over).last() {
                Some(place) if gathered.insert(place) => {
                    jobs.push(Job { step, call: place.call, ..start::queued(tx, place.key) })
                }
                Some(_) => {}
                None if self.asks_for(job) => jobs.push(Job { step, key, leg, call, ..start::queued(tx, &job.name) }),
                None => jobs.push(Job { id: tx.new_id(), run_cancelled: false, ..job.clone() }),
            }
        }
        let turns = turns::of_attempt(tx, self.repo, &plan)?;
        for job in jobs.iter_mut().filter(|job| !job.is_finished()) {
            job.turns.clone_from(&turns);
        }
        let rerun = Rerun { jobs, actor: tx.actor()?, started_at: tx.now(), debug: self.debug };
        let run = tx.repo_mut(self.repo)?.run_mut(self.run)?;
        run.reruns.push(rerun);
        run.limits = limits;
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

    fn check(&self, attempt: Attempt) -> Result<()> {
        if attempt.status() != Progress::Completed {
            return Err(Error::Forbidden("This workflow is already running".into()));
        }
        if !attempt.jobs().any(|each| self.asks_for(each.job)) {
            return Err(Error::Forbidden(match self.scope {
                RerunScope::Job(_) => "Only jobs from the current attempt can be re-run".into(),
                _ => "This workflow run cannot be retried".into(),
            }));
        }
        Ok(())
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
