//! `StatusCheckRollup`, `Status` and `StatusContext`: all that is said of one commit.

use super::account::{actor, avatar};
use super::commit::Commit;
use crate::graphql::prelude::*;
use forge::checks::RunRef;
use forge::ci::{self, Check};
use forge::records::{CommitStatus, Kind, Repo, StatusState};
use forge::{NodeId, NodeKind, Sha};

const CHECK_RUN_STATES: [&str; 14] = [
    "ACTION_REQUIRED",
    "CANCELLED",
    "COMPLETED",
    "FAILURE",
    "IN_PROGRESS",
    "NEUTRAL",
    "PENDING",
    "QUEUED",
    "SKIPPED",
    "STALE",
    "STARTUP_FAILURE",
    "SUCCESS",
    "TIMED_OUT",
    "WAITING",
];
const STATUS_STATES: [&str; 5] = ["EXPECTED", "ERROR", "FAILURE", "PENDING", "SUCCESS"];

/// A `StatusCheckRollup`, or the `Status` that sums up statuses alone.
pub struct Rollup<'a> {
    kind: NodeKind,
    repo: &'a Repo,
    sha: Sha,
    state: StatusState,
}

impl<'a> Rollup<'a> {
    /// None if the commit has no checks.
    pub fn of(repo: &'a Repo, sha: Sha) -> Option<Self> {
        Some(Self { kind: NodeKind::Rollup, repo, sha, state: ci::rollup(repo, sha)? })
    }

    /// None if the commit has no statuses.
    pub fn of_statuses(repo: &'a Repo, sha: Sha) -> Option<Self> {
        let state = ci::combined(ci::latest_statuses(repo, sha).iter().map(|status| status.state))?;
        Some(Self { kind: NodeKind::CombinedStatus, repo, sha, state })
    }

    fn contexts(&self, f: &Field<'a>) -> Resolved<'a> {
        let repo = self.repo;
        let checks = ci::checks(self.repo, self.sha);
        let mut of_runs = Vec::new();
        let mut of_statuses = Vec::new();
        for check in &checks {
            match check {
                Check::Job(each) => of_runs.push(each.job.conclusion.map_or(each.job.status.word(), |it| it.word())),
                Check::Reported(_, run) => of_runs.push(run.conclusion.map_or(run.status.word(), |it| it.word())),
                Check::Status(status) => of_statuses.push(status.state.word()),
            }
        }
        let node = |check| match check {
            Check::Job(job) => Edge::new(RunRef::from(job)),
            Check::Reported(suite, run) => Edge::new(RunRef::reported(repo, suite, run)),
            Check::Status(status) => Edge::new(StatusContext { repo, status }),
        };
        let page = f
            .window()?
            .page(checks, node)
            .with("checkRunCount", of_runs.len())
            .with("statusContextCount", of_statuses.len());
        let page = page.with("checkRunCountsByState", counts(&CHECK_RUN_STATES, &of_runs));
        Ok(page.with("statusContextCountsByState", counts(&STATUS_STATES, &of_statuses)).into())
    }
}

fn counts<'a>(states: &[&'a str], found: &[&str]) -> Value<'a> {
    let count = |state: &str| found.iter().filter(|word| word.eq_ignore_ascii_case(state)).count();
    Value::list(states.iter().map(|state| record([("state", (*state).into()), ("count", count(state).into())])))
}

impl Object for Rollup<'_> {
    fn type_name(&self) -> &'static str {
        if self.kind == NodeKind::Rollup { "StatusCheckRollup" } else { "Status" }
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = self.repo;
        let sha = self.sha;
        let statuses = || ci::latest_statuses(repo, sha).into_iter().map(|status| StatusContext { repo, status });
        Ok(match f.name {
            "id" => NodeId::named(self.kind, repo.id, sha).into(),
            "state" => Value::upper(self.state.word()),
            "commit" => Commit::at(f.view, repo, sha)?.into(),
            "contexts" if self.kind == NodeKind::CombinedStatus => Value::list(statuses()),
            "contexts" | "combinedContexts" => self.contexts(f)?,
            "context" => {
                let name = f.text("name");
                statuses().find(|each| each.status.context.eq_ignore_ascii_case(name)).into()
            }
            _ => return Err(f.gap()),
        })
    }
}

pub struct StatusContext<'a> {
    pub repo: &'a Repo,
    pub status: &'a CommitStatus,
}

impl Object for StatusContext<'_> {
    fn type_name(&self) -> &'static str {
        "StatusContext"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { repo, status } = *self;
        Ok(match f.name {
            "id" => status.node_id(repo).into(),
            "context" => (&status.context).into(),
            "state" => Value::upper(status.state.word()),
            "description" => (&status.description).into(),
            "targetUrl" => (&status.target_url).into(),
            "createdAt" | "updatedAt" => status.created_at.into(),
            "creator" => actor(f.view, &status.creator),
            "avatarUrl" => avatar(f, f.view.user(&status.creator)?.id),
            "commit" => Commit::at(f.view, repo, status.sha)?.into(),
            "isRequired" => is_required(repo, &status.context, f)?,
            _ => return Err(f.gap()),
        })
    }
}

/// Whether the base of the pull request that the arguments name requires the check.
pub fn is_required<'a>(repo: &Repo, name: &str, f: &Field<'a>) -> Resolved<'a> {
    let pull = match (f.str("pullRequestId"), f.int("pullRequestNumber")) {
        (Some(id), _) => ids::issue(f.view, id, &[NodeKind::PullRequest])?,
        (None, Some(_)) => repo.get(Kind::Pull, f.number("pullRequestNumber"))?,
        (None, None) => {
            return Err(Error::new("UNPROCESSABLE", "A pull request ID or pull request number is required."));
        }
    };
    let guards = f.view.branch_guards(f.view.repo_by_id(pull.repo)?, &pull.base);
    Ok(guards.iter().flat_map(|guard| &guard.asks.required_checks).any(|check| check == name).into())
}
