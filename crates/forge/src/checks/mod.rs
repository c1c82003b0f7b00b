//! Check suites and check runs, of both kinds: a workflow's run with its jobs, and what an App reports.

mod report;
mod request;

use std::borrow::Cow;

pub use report::{CreateCheckRun, CreateCheckSuite, Output, Report, UpdateCheckRun};
pub use request::Rerequest;
pub(crate) use request::request_suites;

use crate::apps::ACTIONS_SLUG;
use crate::ci::{Attempt, JobRef};
use crate::git::Commit;
use crate::issues::{Filter, Order};
use crate::records::{
    Annotation, CheckAnnotation, CheckRun, CheckSuite, Conclusion, Issue, Kind, Progress, Repo, State, sha_key,
};
use crate::{Error, NodeId, NodeKind, Result, Sha, Time, View};

#[derive(Clone, Copy)]
pub enum Suite<'a> {
    OfRun(Attempt<'a>),
    OfApp(&'a Repo, &'a CheckSuite),
}

/// A check run, with where it is.
pub struct RunRef<'a> {
    pub suite: Suite<'a>,
    pub record: Cow<'a, CheckRun>,
    /// The job that it is, if it is one.
    pub job: Option<JobRef<'a>>,
}

impl Repo {
    pub(crate) fn reported_suites(&self, sha: Sha) -> impl Iterator<Item = &CheckSuite> {
        self.check_suites.candidates(move || sha_key(sha)).filter(move |suite| suite.sha == sha)
    }

    /// Oldest first.
    pub fn suites_at(&self, sha: Sha) -> Vec<Suite<'_>> {
        let reported = self.reported_suites(sha).map(|suite| Suite::OfApp(self, suite));
        let mut suites: Vec<_> = self.runs_at(sha).rev().map(Suite::OfRun).chain(reported).collect();
        suites.sort_by_key(|suite| suite.created_at());
        suites
    }

    pub fn check_suite(&self, id: u64) -> Result<Suite<'_>> {
        match self.check_suites.iter().find(|suite| suite.id == id) {
            Some(suite) => Ok(Suite::OfApp(self, suite)),
            None => self.run(id).map(Suite::OfRun),
        }
    }

    pub fn check_run(&self, id: u64) -> Result<RunRef<'_>> {
        for suite in &self.check_suites {
            if let Some(run) = suite.runs.iter().find(|run| run.id == id) {
                return Ok(RunRef::reported(self, suite, run));
            }
        }
        self.job(id).map(RunRef::from)
    }

    fn check_suite_mut(&mut self, id: u64) -> Result<&mut CheckSuite> {
        self.check_suites.iter_mut().find(|suite| suite.id == id).ok_or_else(Error::not_found)
    }
}

impl CheckSuite {
    /// The last run of each name, oldest first.
    pub(crate) fn latest_runs(&self) -> Vec<&CheckRun> {
        let mut seen = std::collections::HashSet::new();
        let mut latest: Vec<_> = self.runs.iter().rev().filter(|run| seen.insert(&run.name)).collect();
        latest.reverse();
        latest
    }

    fn status(&self) -> Progress {
        let latest = self.latest_runs();
        if self.rerequested || latest.iter().all(|run| run.status == Progress::Queued) {
            Progress::Queued
        } else if latest.iter().all(|run| run.status == Progress::Completed) {
            Progress::Completed
        } else {
            Progress::InProgress
        }
    }

    /// The gravest of its runs'.
    fn conclusion(&self) -> Option<Conclusion> {
        use Conclusion::*;
        let latest = self.latest_runs();
        let mut gravest_first = [ActionRequired, Cancelled, TimedOut, Failure, Success, Neutral, Skipped].into_iter();
        let gravest = gravest_first.find(|conclusion| latest.iter().any(|run| run.conclusion == Some(*conclusion)));
        gravest.filter(|_| self.status() == Progress::Completed)
    }
}

/// A method of [`Suite`] whose value each kind has in its own place.
macro_rules! of_either {
    ($($name:ident -> $type:ty: |$attempt:ident| $of_run:expr, |$suite:ident| $of_app:expr;)*) => {$(
        pub fn $name(self) -> $type {
            match self {
                Self::OfRun($attempt) => $of_run,
                Self::OfApp(_, $suite) => $of_app,
            }
        }
    )*};
}

impl<'a> Suite<'a> {
    of_either! {
        id -> u64: |attempt| attempt.run.id, |suite| suite.id;
        sha -> Sha: |attempt| attempt.run.sha.unwrap_or_default(), |suite| suite.sha;
        branch -> Option<&'a str>: |attempt| Some(&attempt.run.branch), |suite| suite.branch.as_deref();
        app_slug -> &'a str: |_attempt| ACTIONS_SLUG, |suite| &suite.app;
        status -> Progress: |attempt| attempt.status(), |suite| suite.status();
        conclusion -> Option<Conclusion>: |attempt| attempt.conclusion(), |suite| suite.conclusion();
        created_at -> Time: |attempt| attempt.run.created_at, |suite| suite.created_at;
        updated_at -> Time: |attempt| attempt.updated_at(), |suite| suite.updated_at;
        before -> Option<Sha>: |_attempt| None, |suite| suite.before;
    }

    pub fn repo(self) -> &'a Repo {
        match self {
            Self::OfRun(Attempt { repo, .. }) | Self::OfApp(repo, _) => repo,
        }
    }

    pub fn attempt(self) -> Option<Attempt<'a>> {
        match self {
            Self::OfRun(attempt) => Some(attempt),
            Self::OfApp(..) => None,
        }
    }

    pub fn node_id(self) -> NodeId {
        NodeId::in_repo(NodeKind::CheckSuite, self.repo().id, self.id())
    }

    /// Oldest first: the latest of each name, or `all`.
    pub fn runs(self, all: bool) -> Vec<RunRef<'a>> {
        match self {
            Self::OfRun(latest) => {
                let attempts = latest.all().filter(|each| all || each.number == latest.number);
                attempts.flat_map(Attempt::jobs).map(RunRef::from).collect()
            }
            Self::OfApp(repo, suite) => {
                let runs = if all { suite.runs.iter().collect() } else { suite.latest_runs() };
                runs.into_iter().map(|run| RunRef::reported(repo, suite, run)).collect()
            }
        }
    }

    /// Whether it is that App's, and has a run of that name.
    pub fn matches(self, view: &View, app: Option<u64>, name: Option<&str>) -> bool {
        app.is_none_or(|id| view.app(self.app_slug()).is_ok_and(|app| app.id == id))
            && name.is_none_or(|name| self.runs(false).iter().any(|run| run.record.name == name))
    }

    /// None for one written by hand whose commit the repository lacks.
    pub fn commit(self, view: &View) -> Result<Option<Commit>> {
        Ok(view.git(self.repo())?.read_commit(self.sha()).ok())
    }

    /// The open pull requests from its branch. As on GitHub, not those from forks.
    pub fn pulls(self, view: &View) -> Result<Vec<&Issue>> {
        let Some(branch) = self.branch() else {
            return Ok(Vec::new());
        };
        let filter = Filter { states: vec![State::Open], head: Some(branch.into()), ..Filter::default() };
        let listed = filter.list(view, self.repo(), &[Kind::Pull], Order::default())?;
        let mut pulls = listed.iter().map(|pull| view.issue(pull.key)).collect::<Result<Vec<_>>>()?;
        pulls.retain(|pull| pull.head_repo.is_none());
        Ok(pulls)
    }
}

impl<'a> RunRef<'a> {
    pub fn reported(repo: &'a Repo, suite: &'a CheckSuite, run: &'a CheckRun) -> Self {
        Self { suite: Suite::OfApp(repo, suite), record: Cow::Borrowed(run), job: None }
    }

    pub fn node_id(&self) -> NodeId {
        NodeId::in_repo(NodeKind::CheckRun, self.suite.repo().id, self.record.id)
    }

    /// Its path on github.com.
    pub fn page(&self) -> String {
        self.job.map_or_else(|| format!("{}/runs/{}", self.suite.repo().full_name, self.record.id), JobRef::page)
    }

    /// Where the App shows more, else its own page.
    pub fn details_url(&self) -> String {
        self.record.details_url.clone().unwrap_or_else(|| format!("https://github.com/{}", self.page()))
    }
}

impl<'a> From<JobRef<'a>> for RunRef<'a> {
    fn from(of: JobRef<'a>) -> Self {
        let job = of.job;
        let record = CheckRun {
            name: job.name.clone(),
            id: job.id,
            status: job.status,
            conclusion: job.conclusion,
            started_at: job.started_at,
            completed_at: job.completed_at(),
            external_id: job.id.to_string(),
            annotations: job.annotations.iter().map(CheckAnnotation::from).collect(),
            ..CheckRun::default()
        };
        Self { suite: Suite::OfRun(of.attempt), record: Cow::Owned(record), job: Some(of) }
    }
}

impl From<&Annotation> for CheckAnnotation {
    fn from(annotation: &Annotation) -> Self {
        Self {
            path: annotation.path.clone(),
            start_line: annotation.line,
            end_line: annotation.end_line.unwrap_or(annotation.line),
            annotation_level: annotation.level,
            start_column: annotation.column,
            end_column: annotation.end_column,
            message: annotation.message.clone(),
            title: Some(annotation.title.clone().unwrap_or_default()),
            raw_details: Some(String::new()),
        }
    }
}
