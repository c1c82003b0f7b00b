//! An installation's tokens.

use crate::bots::{Grant, Source};
use crate::records::{Db, Installation, Repo, RepoId};
use crate::{Error, Forge, Level, Permission, Permissions, Result, Session, Time, View, simulation};

const SECONDS_VALID: i64 = 60 * 60;
const MOST_REPOSITORIES: usize = 500;

/// What a token is to have of the installation's repositories and permissions. With none named, it has all.
#[derive(Default)]
pub struct Narrowing {
    pub names: Vec<String>,
    pub ids: Vec<RepoId>,
    pub permissions: Permissions,
}

pub struct InstallationToken {
    pub token: String,
    pub expires_at: Time,
    pub permissions: Permissions,
    /// None unless it was narrowed to some.
    pub repos: Option<Vec<RepoId>>,
}

impl Narrowing {
    fn repos(&self, db: &Db, installation: &Installation) -> Result<Option<Vec<RepoId>>> {
        match self.names.len() + self.ids.len() {
            0 => return Ok(None),
            1..=MOST_REPOSITORIES => {}
            _ => {
                return Err(Error::Unprocessable(format!(
                    "A token can name {MOST_REPOSITORIES} repositories at most."
                )));
            }
        }
        let covered: Vec<&Repo> = db.repos().filter(|repo| installation.covers(repo)).collect();
        let by_name = self.names.iter().map(|name| covered.iter().find(|repo| repo.name().eq_ignore_ascii_case(name)));
        let by_id = self.ids.iter().map(|id| covered.iter().find(|repo| repo.id == *id));
        let found: Option<Vec<_>> = by_name.chain(by_id).map(|repo| Some(repo?.id)).collect();
        let refusal =
            "There is at least one repository that does not exist or is not accessible to the parent installation.";
        let mut ids = found.ok_or_else(|| Error::Unprocessable(refusal.into()))?;
        ids.sort_unstable();
        ids.dedup();
        Ok(Some(ids))
    }

    fn permissions(&self, granted: &Permissions) -> Result<Permissions> {
        if self.permissions.is_empty() {
            return Ok(granted.clone());
        }
        for (permission, level) in &self.permissions {
            let what = match granted.get(permission) {
                Some(most) if level <= most => continue,
                Some(_) => "level of access for permissions",
                None => "permissions",
            };
            return Err(Error::Unprocessable(format!("The {what} requested are not granted to this installation.")));
        }
        Ok([(Permission::Metadata, Level::Read)].into_iter().chain(self.permissions.clone()).collect())
    }
}

impl Installation {
    pub(crate) fn check_active(&self) -> Result<()> {
        if self.is_active() { Ok(()) } else { Err(Error::Forbidden("This installation has been suspended".into())) }
    }
}

impl Forge {
    /// It lasts an hour by the world's clock. Issuing one is no change, so a read-only server does it too.
    pub fn issue_installation_token(
        &self,
        app: u64,
        installation: u64,
        wanted: &Narrowing,
    ) -> Result<InstallationToken> {
        self.adjust(|db| {
            let now = Time::from(simulation::clock(self.world(), db));
            let record = db.app_by_id(app).ok_or_else(Error::not_found)?;
            record.installation(installation)?.check_active()?;
            let repos = wanted.repos(db, record.installation(installation)?)?;
            let permissions = wanted.permissions(&record.permissions)?;
            let source = Source::Installation { app, installation, repos: repos.clone() };
            let issued = self.issue(Grant::new(&record.login(), source, permissions.clone()))?;

            let expires_at = Time(now.0 + SECONDS_VALID);
            let tokens = &mut db.app_mut(app)?.installation_mut(installation)?.tokens;
            tokens.retain(|_, end| *end > now);
            tokens.insert(Grant::id_of(&issued.token), expires_at);
            Ok(InstallationToken { token: issued.token, expires_at, permissions, repos })
        })
    }
}

impl Session {
    /// For the App whose JWT `view` was opened with.
    pub fn issue_own_token(&self, view: &View, installation: u64, wanted: &Narrowing) -> Result<InstallationToken> {
        self.forge().issue_installation_token(view.own_app()?.id, installation, wanted)
    }
}
