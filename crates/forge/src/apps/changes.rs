//! Making an App, and installing, suspending and removing it.

use crate::events::{Event, InstallationAction, Scope};
use crate::records::{BodyFormat, GithubApp, Hook, Installation, Repo, RepoId, Team, User, compare_logins};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Level, Part, Permission, Permissions, Result, Tx, View};

/// On GitHub this and installing are done on its pages, so only standin's own command does them.
pub struct CreateApp {
    pub name: String,
    pub owner: String,
    pub public_key: String,
    pub permissions: Permissions,
    pub events: Vec<String>,
    /// Its address and its secret.
    pub webhook: Option<(String, String)>,
}

impl Change for CreateApp {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Account, format!("app {}", self.name)))
    }

    fn perform(mut self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let created_at = tx.now();
        let slug = Team { name: self.name.clone(), ..Team::default() }.slug();
        if tx.db().app(&slug).is_some() {
            return Err(Error::Unprocessable(format!("there is already an App {slug}")));
        }
        self.permissions.entry(Permission::Metadata).or_insert(Level::Read);
        self.events.sort();
        self.events.dedup();
        let hook = self.webhook.map(|(url, secret)| Hook {
            url,
            id: tx.new_id(),
            events: vec!["*".into()],
            content_type: BodyFormat::Json,
            secret: Some(secret),
            created_at,
            updated_at: created_at,
            ..Hook::default()
        });
        let app = GithubApp {
            slug,
            public_key: self.public_key,
            id: tx.new_id(),
            name: self.name,
            owner: tx.account(&self.owner)?.login().to_owned(),
            permissions: self.permissions,
            events: self.events,
            hook: hook.clone(),
            installations: Vec::new(),
            created_at,
        };
        if let Some(fault) = app.fault() {
            return Err(Error::Unprocessable(fault));
        }
        let id = app.id;
        let login = app.login();
        tx.db_mut().apps.push(app);
        if let Err(place) = tx.users().binary_search_by(|user| compare_logins(&user.login, &login)) {
            let bot = User { login, id: tx.new_id(), created_at, ..User::default() };
            tx.db_mut().users.insert(place, bot);
        }
        if let Some(hook) = hook {
            tx.emit(Scope::App(id), Event::Ping(hook))?;
        }
        Ok(id)
    }
}

pub struct InstallApp {
    pub app: u64,
    pub account: String,
    /// None for all of the account's.
    pub repositories: Option<Vec<RepoId>>,
}

impl Change for InstallApp {
    /// The installation's id.
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        let target = format!("installation of {} on {}", view.app_by_id(self.app)?.slug, self.account);
        Ok(Intent::on_account(ChangeKind::Account, target))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let account = tx.account(&self.account)?.login().to_owned();
        let app = tx.app_by_id(self.app)?;
        if app.installation_on(&account).is_some() {
            return Err(Error::Unprocessable(format!("{} is already installed on {account}", app.slug)));
        }
        for id in self.repositories.iter().flatten() {
            let repo = tx.repo_by_id(*id)?;
            if repo.owner() != account {
                return Err(Error::Unprocessable(format!("{} does not belong to {account}", repo.full_name)));
            }
        }
        let installation = Installation {
            account,
            id: tx.new_id(),
            repositories: self.repositories,
            created_at: tx.now(),
            ..Installation::default()
        };
        tx.db_mut().app_mut(self.app)?.installations.push(installation.clone());
        announce(tx, self.app, &installation, InstallationAction::Created)?;
        Ok(installation.id)
    }
}

/// By the App itself.
pub struct EditInstallation {
    pub id: u64,
    pub edit: InstallationEdit,
}

pub enum InstallationEdit {
    Suspend,
    Unsuspend,
    Delete,
}

impl Change for EditInstallation {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let app = view.own_app()?;
        let target = format!("installation of {} on {}", app.slug, app.installation(self.id)?.account);
        Ok(Intent::on_account(ChangeKind::Account, target).to(Part::OwnApp))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let app_id = tx.own_app()?.id;
        let now = tx.now();
        let app = tx.db_mut().app_mut(app_id)?;
        let installation = app.installation_mut(self.id)?;
        let action = match self.edit {
            InstallationEdit::Suspend if installation.is_active() => {
                installation.suspended_at = Some(now);
                InstallationAction::Suspend
            }
            InstallationEdit::Unsuspend if !installation.is_active() => {
                installation.suspended_at = None;
                InstallationAction::Unsuspend
            }
            InstallationEdit::Delete => InstallationAction::Deleted,
            _ => return Ok(()),
        };
        let installation = installation.clone();
        if action == InstallationAction::Deleted {
            app.installations.retain(|other| other.id != self.id);
        }
        announce(tx, app_id, &installation, action)
    }
}

fn announce(tx: &mut Tx, app: u64, installation: &Installation, action: InstallationAction) -> Result<()> {
    let repos = tx.db().repos().filter(|repo| installation.covers(repo)).map(name_only).collect();
    tx.emit(Scope::App(app), Event::Installation { installation: installation.clone(), action, repos })
}

fn name_only(repo: &Repo) -> Repo {
    Repo { id: repo.id, full_name: repo.full_name.clone(), private: repo.private, ..Repo::default() }
}

/// An App is given the repositories that it creates. It also hears of each new one that it is installed on.
pub(crate) fn repo_created(tx: &mut Tx, id: RepoId) -> Result<()> {
    let repo = name_only(tx.db().repo(id).ok_or_else(Error::not_found)?);
    let creator = tx.is_integration().then(|| tx.actor()).transpose()?;
    let mut events = Vec::new();
    for app in &mut tx.db_mut().apps {
        let is_creator = creator == Some(app.login());
        for installation in app.installations.iter_mut().filter(|each| each.account == repo.owner()) {
            if let Some(selected) = installation.repositories.as_mut().filter(|_| is_creator) {
                selected.push(id);
            }
            if installation.is_active() && installation.covers(&repo) {
                let action = InstallationAction::RepositoriesAdded;
                let event =
                    Event::Installation { installation: installation.clone(), action, repos: vec![repo.clone()] };
                events.push((app.id, event));
            }
        }
    }
    tx.extend_reach(id);
    events.into_iter().try_for_each(|(app, event)| tx.emit(Scope::App(app), event))
}
