//! A job's `GITHUB_TOKEN`.

use super::{Grant, Issued, Source};
use crate::ci::ACTIONS_BOT;
use crate::records::{Repo, RepoId, TokenDefault};
use crate::{Error, Forge, Level, Permission, Permissions, Result, View};

/// What a workflow can give its jobs, as far as it is of use here. `workflows` and `administration` are not among them.
const OF_JOBS: [Permission; 11] = [
    Permission::Actions,
    Permission::Checks,
    Permission::Contents,
    Permission::Deployments,
    Permission::Discussions,
    Permission::Issues,
    Permission::Packages,
    Permission::Pages,
    Permission::PullRequests,
    Permission::SecurityEvents,
    Permission::Statuses,
];

pub struct JobToken<'a> {
    pub repo: RepoId,
    pub job: u64,
    /// The job's `permissions`, else its workflow's. Without any, the repository's default holds.
    pub permissions: Option<&'a workflow::Permissions>,
    /// For a job of a called workflow: those that the workflows on the way to it give, which can only lower these.
    pub within: Vec<&'a workflow::Permissions>,
    /// As for a pull request from a fork: every `write` becomes `read`.
    pub read_only: bool,
}

impl Forge {
    /// A token that works while the job is unfinished. `db.json` is not written.
    pub fn issue_job_token(&self, wanted: JobToken) -> Result<Issued> {
        let db = self.store().load()?;
        let repo = db.repo(wanted.repo).ok_or_else(Error::not_found)?;
        let caused_by = repo.job(wanted.job)?.attempt.actor.to_owned();
        let mut permissions = match (wanted.permissions, db.token_default(repo)) {
            (Some(written), _) => of_job(|permission| level_in(written, permission)),
            (None, TokenDefault::Write) => all_of_jobs(),
            (None, TokenDefault::Read) => of_job(|permission| {
                matches!(permission, Permission::Contents | Permission::Packages).then_some(Level::Read)
            }),
        };
        for lower in wanted.within {
            permissions = of_job(|permission| level_in(lower, permission).min(permissions.get(&permission).copied()));
        }
        if wanted.read_only {
            permissions.values_mut().for_each(|level| *level = Level::Read);
        }
        let source = Source::Job { repo: repo.id, job: wanted.job, caused_by };
        Ok(self.issue(Grant::new(ACTIONS_BOT, source, permissions))?)
    }
}

pub(crate) fn all_of_jobs() -> Permissions {
    of_job(|_| Some(Level::Write))
}

fn of_job(level: impl Fn(Permission) -> Option<Level>) -> Permissions {
    let given = OF_JOBS.into_iter().filter_map(|permission| Some((permission, level(permission)?)));
    given.chain([(Permission::Metadata, Level::Read)]).collect()
}

fn level_in(written: &workflow::Permissions, permission: Permission) -> Option<Level> {
    match written.level(&permission.word().replace('_', "-")) {
        workflow::Level::None => None,
        workflow::Level::Read => Some(Level::Read),
        workflow::Level::Write => Some(Level::Write),
    }
}

impl View {
    /// Fails if a job's token is to do `what` with a pull request, and the repository does not allow that.
    pub(crate) fn check_job_may_approve(&self, repo: &Repo, refusal: fn(String) -> Error, what: &str) -> Result<()> {
        if self.is_integration() && self.login() == Some(ACTIONS_BOT) && !self.db().token_approves(repo) {
            return Err(refusal(format!("GitHub Actions is not permitted to {what} pull requests.")));
        }
        Ok(())
    }
}
