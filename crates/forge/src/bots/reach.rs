//! Where a bot's token reaches in one state of the world, and what a view lets it do there.

use std::collections::BTreeSet;

use super::{Grant, Source};
use crate::ci::ACTIONS_BOT;
use crate::records::{Db, Org, Repo, RepoId};
use crate::world::World;
use crate::{ChangeKind, Error, Level, Part, Permissions, Result, Role, Time, Tx, View, simulation};

#[derive(Clone, Default, Hash)]
pub(crate) struct Reach {
    permissions: Permissions,
    repos: BTreeSet<RepoId>,
    /// The account that its App is installed on.
    account: Option<String>,
    /// Whether it has all of that account's repositories, rather than some.
    has_all: bool,
    /// The App's id, if this is the reach of its JWT.
    jwt_of: Option<u64>,
}

impl Reach {
    /// Fails as for a wrong token once the grant has lapsed.
    pub fn of(grant: &Grant, world: &World, db: &Db) -> Result<Self> {
        if grant.is_revoked(world) {
            return Err(Error::BadCredentials);
        }
        let permissions = grant.permissions.clone();
        match &grant.source {
            Source::Job { repo, job, .. } => {
                let job = db.repo(*repo).and_then(|repo| repo.job(*job).ok());
                job.filter(|of| !of.job.is_finished()).ok_or(Error::BadCredentials)?;
                Ok(Self { permissions, repos: [*repo].into(), ..Self::default() })
            }
            Source::Installation { app, installation, repos } => {
                let now = Time::from(simulation::clock(world, db));
                let installation = db.app_by_id(*app).and_then(|app| app.installation(*installation).ok());
                let installation = installation.filter(|each| each.tokens.get(&grant.id) > Some(&now));
                let installation = installation.ok_or(Error::BadCredentials)?;
                installation.check_active()?;
                let is_wanted = |repo: &Repo| repos.as_ref().is_none_or(|ids| ids.contains(&repo.id));
                Ok(Self {
                    permissions,
                    repos: ids(db, |repo| installation.covers(repo) && is_wanted(repo)),
                    account: Some(installation.account.clone()),
                    has_all: repos.is_none() && installation.repositories.is_none(),
                    jwt_of: None,
                })
            }
        }
    }

    /// A JWT sees the repositories that its App is installed on, and opens no part of them.
    pub fn of_jwt(id: u64, db: &Db) -> Result<Self> {
        let app = db.app_by_id(id).ok_or(Error::BadCredentials)?;
        let repos = ids(db, |repo| app.installations.iter().any(|each| each.covers(repo)));
        Ok(Self { repos, jwt_of: Some(id), ..Self::default() })
    }

    /// The most that any token of the bot `login` could do, for what is done later in its name.
    pub fn standing(db: &Db, login: &str) -> Option<Self> {
        let app = db.app_of_bot(login)?;
        let repos = ids(db, |repo| login == ACTIONS_BOT || app.works_in(repo));
        Some(Self { permissions: app.permissions.clone(), repos, ..Self::default() })
    }

    pub fn covers(&self, repo: &Repo) -> bool {
        self.repos.contains(&repo.id)
    }
}

fn ids(db: &Db, is_wanted: impl Fn(&Repo) -> bool) -> BTreeSet<RepoId> {
    db.repos().filter(|repo| is_wanted(repo)).map(|repo| repo.id).collect()
}

impl View {
    /// The id of the App whose JWT the caller has presented.
    pub fn jwt_of(&self) -> Option<u64> {
        self.reach.as_ref()?.jwt_of
    }

    pub fn token_has_all_repos(&self) -> bool {
        self.reach.as_ref().is_some_and(|reach| reach.has_all)
    }

    /// Whether the caller has a bot's token, and so permissions in place of a role.
    pub fn is_integration(&self) -> bool {
        self.reach.is_some()
    }

    /// Whether the caller's token may read or change this part of `repo`. Only a bot's is limited in this way.
    pub fn token_opens(&self, repo: &Repo, part: Part, level: Level) -> bool {
        let is_public = level == Level::Read && part.is_public() && !repo.private;
        self.reach
            .as_ref()
            .is_none_or(|reach| is_public || (reach.covers(repo) && part.is_opened_by(&reach.permissions, level)))
    }

    /// The same for reading, as the error that GitHub gives.
    pub fn check_token_reads(&self, repo: &Repo, part: Part) -> Result<()> {
        if self.token_opens(repo, part, Level::Read) { Ok(()) } else { Err(Error::not_for_integration()) }
    }

    /// Whether the caller is a user with `role`, or a bot whose token opens `part` at `level`.
    pub(crate) fn has_access(&self, repo: &Repo, role: Role, part: Part, level: Level) -> bool {
        if self.is_integration() { self.token_opens(repo, part, level) } else { self.has_role(repo, role) }
    }

    /// The error for a user who lacks the role that a change `needs`, or a bot that lacks the permission.
    pub(crate) fn denial(&self, user: String, kind: ChangeKind, needs: Role) -> Error {
        if self.is_integration() { Error::not_for_integration() } else { Error::Denied { user, kind, needs } }
    }

    /// Whether the caller is a bot whose token opens this part of `org`.
    pub(crate) fn bot_opens_org(&self, org: &Org, part: Part, level: Level) -> bool {
        self.reach.as_ref().is_some_and(|reach| {
            reach.account.as_ref() == Some(&org.login) && part.is_opened_by(&reach.permissions, level)
        })
    }

    /// Whether `login` is a bot that could push to `repo`, so that its reviews count.
    pub(crate) fn is_writing_bot(&self, repo: &Repo, login: &str) -> bool {
        Reach::standing(self.db(), login)
            .is_some_and(|reach| reach.covers(repo) && Part::Code.is_opened_by(&reach.permissions, Level::Write))
    }

    /// The user's role as replies give it. A bot has none.
    pub fn shown_role(&self, repo: &Repo) -> Option<Role> {
        self.role(repo).filter(|_| !self.is_integration())
    }

    /// The repositories that a bot's token was given.
    pub fn granted_repos(&self) -> Result<impl Iterator<Item = &Repo>> {
        let refusal = "You must authenticate with an installation access token in order to list repositories for an installation.";
        self.viewer()?;
        let reach = self.reach.as_ref().ok_or_else(|| Error::Forbidden(refusal.into()))?;
        Ok(self.repos().filter(|repo| reach.covers(repo)))
    }
}

impl Tx<'_> {
    /// For a repository that the caller has just made.
    pub(crate) fn extend_reach(&mut self, repo: RepoId) {
        if let Some(reach) = self.reach_mut() {
            reach.repos.insert(repo);
        }
    }

    /// For work in a bot's name that began in `repo`: a job's token would have reached no other.
    pub(crate) fn keep_jobs_within(&mut self, repo: RepoId) {
        if self.login() == Some(ACTIONS_BOT)
            && let Some(reach) = self.reach_mut()
        {
            reach.repos.retain(|id| *id == repo);
        }
    }
}
