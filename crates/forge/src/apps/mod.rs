//! GitHub Apps: who they are, where they are installed, and which events they hear.
//!
//! An App proves itself with a JWT, and exchanges that for the token of an installation. From
//! there on it is one of the [`bots`](crate::bots).

mod changes;
mod hearing;
mod jwt;
mod tokens;

use std::sync::LazyLock;

pub(crate) use changes::repo_created;
pub use changes::{CreateApp, EditInstallation, InstallApp, InstallationEdit};
pub(crate) use hearing::listeners;
pub(crate) use jwt::is_jwt;
pub use jwt::{NO_SUCH_APP, UNDECODABLE};
pub use tokens::{InstallationToken, Narrowing};

use crate::ci::APP_ID;
use crate::records::{Db, GithubApp, Installation, Repo};
use crate::{Error, Level, Part, Result, Time, View, names};

pub const ACTIONS_SLUG: &str = "github-actions";

/// It is in every world, without a record.
fn actions_app() -> &'static GithubApp {
    static APP: LazyLock<GithubApp> = LazyLock::new(|| GithubApp {
        slug: ACTIONS_SLUG.into(),
        id: APP_ID,
        name: "GitHub Actions".into(),
        owner: "github".into(),
        permissions: crate::bots::all_of_jobs(),
        events: ["pull_request", "push", "release", "repository_dispatch", "workflow_dispatch"].map(Into::into).into(),
        created_at: Time::UNDATED,
        ..GithubApp::default()
    });
    &APP
}

impl Db {
    pub fn app(&self, slug: &str) -> Option<&GithubApp> {
        self.apps.iter().chain([actions_app()]).find(|app| app.slug.eq_ignore_ascii_case(slug))
    }

    pub fn app_by_id(&self, id: u64) -> Option<&GithubApp> {
        self.apps.iter().find(|app| app.id == id)
    }

    pub(crate) fn app_mut(&mut self, id: u64) -> Result<&mut GithubApp> {
        self.apps.iter_mut().find(|app| app.id == id).ok_or_else(Error::not_found)
    }

    /// The App that acts as `login`.
    pub(crate) fn app_of_bot(&self, login: &str) -> Option<&GithubApp> {
        self.app(login.strip_suffix("[bot]")?)
    }
}

impl GithubApp {
    pub fn installation(&self, id: u64) -> Result<&Installation> {
        self.installations.iter().find(|each| each.id == id).ok_or_else(Error::not_found)
    }

    pub(crate) fn installation_mut(&mut self, id: u64) -> Result<&mut Installation> {
        self.installations.iter_mut().find(|each| each.id == id).ok_or_else(Error::not_found)
    }

    pub fn installation_on(&self, account: &str) -> Option<&Installation> {
        self.installations.iter().find(|each| each.account.eq_ignore_ascii_case(account))
    }

    /// Whether it is installed on `repo`, and not suspended.
    pub fn works_in(&self, repo: &Repo) -> bool {
        self.installations.iter().any(|each| each.is_active() && each.covers(repo))
    }

    pub(crate) fn writes_checks(&self) -> bool {
        Part::Checks.is_opened_by(&self.permissions, Level::Write)
    }

    /// What is wrong with it, if anything is.
    pub(crate) fn fault(&self) -> Option<String> {
        if !names::is_login(&self.login()) || self.slug != self.slug.to_lowercase() {
            return Some("an App's slug is 1 to 39 small letters, digits and hyphens".into());
        }
        let key = jwt::key_of(self).err();
        key.or_else(|| self.events.iter().find_map(|event| hearing::obstacle(self, event)))
            .or_else(|| self.hook.as_ref()?.fault())
    }
}

impl View {
    /// Apps are public.
    pub fn app(&self, slug: &str) -> Result<&GithubApp> {
        self.db().app(slug).ok_or_else(Error::not_found)
    }

    pub fn app_by_id(&self, id: u64) -> Result<&GithubApp> {
        self.db().app_by_id(id).ok_or_else(Error::not_found)
    }

    /// The App whose JWT the caller has presented.
    pub fn own_app(&self) -> Result<&GithubApp> {
        self.app_by_id(self.jwt_of().ok_or(Error::BadJwt(UNDECODABLE))?)
    }

    /// What is installed on an organisation, for its owners.
    pub fn installations_on(&self, org: &str) -> Result<impl Iterator<Item = (&GithubApp, &Installation)>> {
        let org = self.org(org)?;
        self.viewer()?;
        if !self.is_owner(org) && !self.bot_opens_org(org, Part::OrgAdministration, Level::Read) {
            return Err(if self.is_integration() { Error::not_for_integration() } else { Error::not_found() });
        }
        Ok(self.db().apps.iter().filter_map(|app| Some((app, app.installation_on(&org.login)?))))
    }
}
