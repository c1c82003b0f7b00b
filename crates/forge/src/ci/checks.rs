//! What has been said of a commit: its runs' jobs, its statuses, and their sum.

use std::collections::HashSet;

use super::JobRef;
use crate::events::Event;
use crate::pulls::merge_waiting;
use crate::records::{CheckRun, CheckSuite, CommitStatus, Repo, RepoId, StatusState, sha_key};
use crate::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Sha, Tx, View};

pub const DEFAULT_CONTEXT: &str = "default";
const MOST_STATUSES: usize = 1000;
const CHECKING_EVENTS: [&str; 7] = [
    "push",
    "pull_request",
    "pull_request_review",
    "pull_request_target",
    "deployment",
    "deployment_status",
    "merge_group",
];

#[derive(Clone, Copy)]
pub enum Check<'a> {
    Job(JobRef<'a>),
    /// By an App.
    Reported(&'a CheckSuite, &'a CheckRun),
    Status(&'a CommitStatus),
}

impl<'a> Check<'a> {
    /// The name by which branch protection requires it.
    pub fn name(self) -> &'a str {
        match self {
            Self::Job(each) => &each.job.name,
            Self::Reported(_, run) => &run.name,
            Self::Status(status) => &status.context,
        }
    }

    /// A skipped job counts as a success, and a cancelled one as a failure.
    pub fn state(self) -> StatusState {
        match self {
            Self::Job(each) if !each.job.is_finished() => StatusState::Pending,
            Self::Job(each) if each.job.has_failed() => StatusState::Failure,
            Self::Job(_) => StatusState::Success,
            Self::Reported(_, run) => match run.conclusion {
                None => StatusState::Pending,
                Some(conclusion) if conclusion.is_failure() => StatusState::Failure,
                Some(_) => StatusState::Success,
            },
            Self::Status(status) => status.state,
        }
    }
}

impl CommitStatus {
    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::Status, repo.id, self.id)
    }
}

/// The checks that count for `sha`: the jobs of each workflow's newest run for each event, what Apps
/// have reported, then the statuses. As on GitHub, a run for an issue or a dispatch does not count.
pub fn checks(repo: &Repo, sha: Sha) -> Vec<Check<'_>> {
    let mut seen = HashSet::new();
    let runs = repo.runs_at(sha).filter(|each| CHECKING_EVENTS.contains(&each.run.event.as_str()));
    let newest: Vec<_> = runs.filter(|each| seen.insert((&each.run.workflow, &each.run.event))).collect();
    let jobs = newest.into_iter().rev().flat_map(|attempt| attempt.jobs()).map(Check::Job);
    let reported = repo
        .reported_suites(sha)
        .flat_map(|suite| suite.latest_runs().into_iter().map(move |run| Check::Reported(suite, run)));
    jobs.chain(reported).chain(latest_statuses(repo, sha).into_iter().map(Check::Status)).collect()
}

/// None if the commit has no checks.
pub fn rollup(repo: &Repo, sha: Sha) -> Option<StatusState> {
    combined(checks(repo, sha).into_iter().map(Check::state))
}

/// Each context's last word, oldest first.
pub fn latest_statuses(repo: &Repo, sha: Sha) -> Vec<&CommitStatus> {
    let mut seen = HashSet::new();
    let is_latest = |status: &&CommitStatus| status.sha == sha && seen.insert(status.context.to_lowercase());
    let mut latest: Vec<_> = repo.statuses.candidates(|| sha_key(sha)).rev().filter(is_latest).collect();
    latest.reverse();
    latest
}

/// A failure if any has failed, else pending if any is. None of none.
pub fn combined(states: impl IntoIterator<Item = StatusState>) -> Option<StatusState> {
    states.into_iter().fold(None, |sum, state| match (sum, state) {
        (Some(StatusState::Failure), _) | (_, StatusState::Failure | StatusState::Error) => Some(StatusState::Failure),
        (Some(StatusState::Pending), _) => sum,
        _ => Some(state),
    })
}

pub struct CreateStatus {
    pub repo: RepoId,
    pub sha: Sha,
    pub state: StatusState,
    pub context: Option<String>,
    pub description: Option<String>,
    pub target_url: Option<String>,
}

impl Change for CreateStatus {
    type Output = CommitStatus;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Status, self.repo, format!("commit {}", self.sha.short())))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<CommitStatus> {
        let Self { repo, sha, state, context, description, target_url } = self;
        let invalid = |field, message: &str| Err(Error::invalid("Status", field, "custom", message));
        let context = context.filter(|context| !context.is_empty()).unwrap_or_else(|| DEFAULT_CONTEXT.into());
        if description.as_ref().is_some_and(|text| text.chars().count() > 140) {
            return invalid("description", "description is too long (maximum is 140 characters)");
        }
        if target_url
            .as_ref()
            .is_some_and(|url| !url.is_empty() && !url.starts_with("http://") && !url.starts_with("https://"))
        {
            return invalid("target_url", "target_url must use http(s) scheme");
        }
        let earlier = tx.repo_by_id(repo)?.statuses.iter().filter(|each| each.sha == sha && each.context == context);
        if earlier.count() >= MOST_STATUSES {
            return invalid("context", "This SHA and context has reached the maximum number of statuses.");
        }
        let id = tx.new_id();
        let creator = tx.actor()?;
        let created_at = tx.now();
        let status = CommitStatus { sha, context, state, id, description, target_url, creator, created_at };
        tx.repo_mut(repo)?.statuses.push(status.clone());
        tx.emit(repo, Event::Status(status.clone()))?;
        merge_waiting(tx, repo)?;
        Ok(status)
    }
}
