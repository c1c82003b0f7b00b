//! Finding runs and jobs, and what follows from their records.

use super::definition::Definition;
use super::plan::Plan;
use super::workflows;
use crate::records::{Conclusion, Job, Kind, Progress, Repo, Run, sha_key};
use crate::{Error, NodeId, NodeKind, Result, Sha, Time, View};

/// A run as one of its attempts left it. A run is also a check suite, with the same id.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub repo: &'a Repo,
    pub run: &'a Run,
    /// From 1.
    pub number: usize,
    pub actor: &'a str,
    pub started_at: Time,
    pub debug: bool,
    jobs: &'a [Job],
}

/// A job with the attempt that it belongs to.
#[derive(Clone, Copy)]
pub struct JobRef<'a> {
    pub attempt: Attempt<'a>,
    pub job: &'a Job,
}

impl Repo {
    /// Each run's latest attempt, the newest run first.
    pub fn latest_attempts(&self) -> impl DoubleEndedIterator<Item = Attempt<'_>> {
        self.runs.iter().rev().map(|run| Attempt::latest(self, run))
    }

    /// The latest attempt of the run.
    pub fn run(&self, id: u64) -> Result<Attempt<'_>> {
        self.latest_attempts().find(|attempt| attempt.run.id == id).ok_or_else(Error::not_found)
    }

    pub fn runs_at(&self, sha: Sha) -> impl DoubleEndedIterator<Item = Attempt<'_>> {
        let runs = self.runs.candidates(move || sha_key(sha)).rev().filter(move |run| run.sha == Some(sha));
        runs.map(|run| Attempt::latest(self, run))
    }

    pub fn job(&self, id: u64) -> Result<JobRef<'_>> {
        let mut jobs = self.latest_attempts().flat_map(Attempt::all).flat_map(Attempt::jobs);
        jobs.find(|each| each.job.id == id).ok_or_else(Error::not_found)
    }

    pub(super) fn run_mut(&mut self, id: u64) -> Result<&mut Run> {
        self.runs.iter_mut().rfind(|run| run.id == id).ok_or_else(Error::not_found)
    }
}

impl<'a> Attempt<'a> {
    pub fn latest(repo: &'a Repo, run: &'a Run) -> Self {
        Self::new(repo, run, run.reruns.len() + 1)
    }

    fn new(repo: &'a Repo, run: &'a Run, number: usize) -> Self {
        let (actor, started_at, debug, jobs) = match number.checked_sub(2).map(|index| &run.reruns[index]) {
            Some(rerun) => (&rerun.actor, rerun.started_at, rerun.debug, &rerun.jobs),
            None => (&run.actor, run.created_at, false, &run.jobs),
        };
        Self { repo, run, number, actor, started_at, debug, jobs }
    }

    /// Every attempt of the run, from the first.
    pub fn all(self) -> impl DoubleEndedIterator<Item = Self> {
        (1..=self.run.reruns.len() + 1).map(move |number| Self::new(self.repo, self.run, number))
    }

    pub fn jobs(self) -> impl DoubleEndedIterator<Item = JobRef<'a>> {
        self.jobs.iter().map(move |job| JobRef { attempt: self, job })
    }

    pub(super) fn job_at(self, position: usize) -> Option<JobRef<'a>> {
        self.jobs.get(position).map(|job| JobRef { attempt: self, job })
    }

    pub fn status(self) -> Progress {
        if self.jobs.iter().all(Job::is_finished) {
            Progress::Completed
        } else if self.jobs.iter().all(|job| job.status == Progress::Pending) {
            Progress::Pending
        } else if !self.jobs.iter().any(Job::has_started) {
            Progress::Queued
        } else {
            Progress::InProgress
        }
    }

    /// Whether a job waits for `standin advance`.
    pub fn is_held(self) -> bool {
        self.jobs.iter().any(|job| job.status == Progress::InProgress && job.execution.is_none())
    }

    /// Whether it is unfinished, though none of its jobs has a runner.
    pub fn is_idle(self) -> bool {
        self.status() != Progress::Completed && self.jobs.iter().all(|job| super::Ticket::of(job).is_none())
    }

    pub fn conclusion(self) -> Option<Conclusion> {
        use Conclusion::*;
        let has = |conclusion: &Conclusion| self.jobs.iter().any(|job| job.outcome() == Some(*conclusion));
        let was_cancelled = self.jobs.iter().any(|job| job.run_cancelled);
        // A run is no pass while any of its jobs is undecided.
        let worst = [Cancelled, Failure, TimedOut, ActionRequired, Neutral, Success, Skipped].into_iter().find(has);
        // A run has no jobs only when its workflow file is at fault.
        (self.status() == Progress::Completed).then(|| if was_cancelled { Cancelled } else { worst.unwrap_or(Failure) })
    }

    pub fn updated_at(self) -> Time {
        self.jobs.iter().filter_map(Job::completed_at).fold(self.started_at, Time::max)
    }

    pub fn node_id(self, kind: NodeKind) -> NodeId {
        NodeId::in_repo(kind, self.repo.id, self.run.id)
    }

    /// Its path on github.com.
    pub fn page(self) -> String {
        format!("{}/actions/runs/{}", self.repo.full_name, self.run.id)
    }

    /// What the run's workflow file asks for. One serves all of its jobs and attempts.
    pub fn plan(self, view: &View) -> Result<Plan> {
        match Definition::find(view.git(self.repo)?, self.run.workflow_sha(), &self.run.workflow) {
            Some(definition) => Plan::new(view, self.repo, self.run, definition),
            None => Ok(Plan::default()),
        }
    }

    pub fn workflow_path(self) -> String {
        workflows::path(&self.run.workflow)
    }

    pub fn workflow_name(self, view: &View) -> Result<String> {
        if let Some(name) = &self.run.name {
            return Ok(name.clone());
        }
        let definition = Definition::find(view.git(self.repo)?, self.run.workflow_sha(), &self.run.workflow);
        Ok(definition.map_or_else(|| self.workflow_path(), |definition| definition.name()))
    }

    pub fn title(self, view: &View) -> Result<String> {
        if let Some(title) = &self.run.title {
            return Ok(title.clone());
        }
        let Some(commit) = self.commit(view)?.filter(|_| self.run.event == "push") else {
            return self.workflow_name(view);
        };
        Ok(commit.message.lines().next().unwrap_or_default().to_owned())
    }

    /// None for a run written by hand whose commit the repository lacks.
    pub fn commit(self, view: &View) -> Result<Option<crate::git::Commit>> {
        let git = view.git(self.repo)?;
        Ok(self.run.sha.and_then(|sha| git.read_commit(sha).ok()))
    }

    /// The repository that the commit came from.
    pub fn source(self, view: &'a View) -> &'a Repo {
        let pull = self.run.pull.and_then(|number| self.repo.get(Kind::Pull, number).ok());
        pull.and_then(|pull| view.repo_by_id(pull.head_repo?).ok()).unwrap_or(self.repo)
    }
}

impl JobRef<'_> {
    pub fn node_id(self) -> NodeId {
        NodeId::in_repo(NodeKind::CheckRun, self.attempt.repo.id, self.job.id)
    }

    /// Its path on github.com.
    pub fn page(self) -> String {
        format!("{}/job/{}", self.attempt.page(), self.job.id)
    }

    /// The labels of the runner that it asks for.
    pub fn labels(self, plan: &Plan) -> Vec<String> {
        plan.job(self).map(|planned| planned.labels()).unwrap_or_default()
    }
}
