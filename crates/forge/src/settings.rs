//! Secrets and variables, wherever they are kept.
//!
//! A secret's value comes sealed, and is kept so only where jobs are executed.

use std::fmt;

use super::records::{App, Db, Repo, RepoId, Setting, Sharing};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Tx, View};

pub(crate) const LARGEST_VALUE: usize = 48 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingKind {
    Secret,
    Variable,
}

#[derive(Clone, Debug)]
pub enum Holder {
    Repo(RepoId),
    Environment(RepoId, String),
    Org(String),
    /// The user who asks.
    User,
}

/// One list of secrets or variables.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub holder: Holder,
    pub kind: SettingKind,
    pub app: App,
}

impl fmt::Display for SettingKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if *self == Self::Secret { "Secret" } else { "Variable" })
    }
}

impl SettingKind {
    fn pick<T>(self, secrets: T, variables: T) -> T {
        if self == Self::Secret { secrets } else { variables }
    }
}

/// Those of an organisation's `settings` that `repo` may use.
pub fn shared_with<'a>(settings: &'a [Setting], repo: &'a Repo) -> impl Iterator<Item = &'a Setting> {
    settings.iter().filter(|setting| match setting.visibility {
        Sharing::All => true,
        Sharing::Private => repo.private,
        Sharing::Selected => setting.repos.contains(&repo.id),
    })
}

impl Shelf {
    /// In the order of their names. Only those who may change them can read them.
    pub fn list<'a>(&self, view: &'a View) -> Result<Vec<&'a Setting>> {
        let mut settings: Vec<_> = self.stored(view)?.iter().filter(|setting| setting.app == self.app).collect();
        settings.sort_by_key(|setting| &setting.name);
        Ok(settings)
    }

    pub fn get<'a>(&self, view: &'a View, name: &str) -> Result<&'a Setting> {
        self.stored(view)?.iter().find(|setting| self.is(setting, name)).ok_or_else(Error::not_found)
    }

    /// What the organisation of this shelf's repository shares with it.
    pub fn inherited<'a>(&self, view: &'a View) -> Result<Vec<&'a Setting>> {
        let Holder::Repo(id) = self.holder else {
            return Err(Error::not_found());
        };
        let repo = self.managed_repo(view, id)?;
        let of_org = view.db().org(repo.owner()).map_or(&[][..], |org| self.kind.pick(&org.secrets, &org.variables));
        Ok(shared_with(of_org, repo).filter(|setting| setting.app == self.app).collect())
    }

    fn is(&self, setting: &Setting, name: &str) -> bool {
        setting.app == self.app && setting.name.eq_ignore_ascii_case(name)
    }

    fn managed_repo<'a>(&self, view: &'a View, id: RepoId) -> Result<&'a Repo> {
        let user = view.viewer()?.login.clone();
        let repo = view.repo_by_id(id)?;
        if !view.has_access(repo, Role::Write, self.part(), crate::Level::Read) {
            return Err(view.denial(user, self.change_kind(), Role::Write));
        }
        Ok(repo)
    }

    fn stored<'a>(&self, view: &'a View) -> Result<&'a Vec<Setting>> {
        Ok(match &self.holder {
            Holder::Repo(id) => {
                self.managed_repo(view, *id).map(|repo| self.kind.pick(&repo.secrets, &repo.variables))?
            }
            Holder::Environment(id, name) => {
                let environment = self.managed_repo(view, *id)?.environment(name)?;
                self.kind.pick(&environment.secrets, &environment.variables)
            }
            Holder::Org(login) => {
                let user = view.viewer()?;
                let org = view.db().org(login).ok_or_else(Error::not_found)?;
                if view.is_integration() && !view.bot_opens_org(org, self.part(), crate::Level::Read) {
                    return Err(Error::not_for_integration());
                }
                if !view.is_integration() && !org.owners.contains(&user.login) {
                    return Err(Error::Forbidden(
                        "You must be an org admin to manage its secrets and variables.".into(),
                    ));
                }
                self.kind.pick(&org.secrets, &org.variables)
            }
            Holder::User => &view.viewer()?.secrets,
        })
    }

    fn stored_mut<'a>(&self, db: &'a mut Db, user: &str) -> Option<&'a mut Vec<Setting>> {
        Some(match &self.holder {
            Holder::Repo(id) => db.repo_mut(*id).map(|repo| self.kind.pick(&mut repo.secrets, &mut repo.variables))?,
            Holder::Environment(id, name) => {
                let environment =
                    db.repo_mut(*id)?.environments.iter_mut().find(|each| each.name.eq_ignore_ascii_case(name))?;
                self.kind.pick(&mut environment.secrets, &mut environment.variables)
            }
            Holder::Org(login) => {
                let org = db.orgs.iter_mut().find(|org| org.login.eq_ignore_ascii_case(login))?;
                self.kind.pick(&mut org.secrets, &mut org.variables)
            }
            Holder::User => &mut db.users.iter_mut().find(|each| each.login == user)?.secrets,
        })
    }

    /// Removes the setting named `name`, and adds `new`.
    fn replace(&self, tx: &mut Tx, name: &str, new: Option<Setting>) -> Result<()> {
        let user = tx.actor()?;
        let settings = self.stored_mut(tx.db_mut(), &user).ok_or_else(Error::not_found)?;
        settings.retain(|setting| !self.is(setting, name));
        settings.extend(new);
        Ok(())
    }

    fn change_kind(&self) -> ChangeKind {
        self.kind.pick(ChangeKind::Secret, ChangeKind::Variable)
    }

    fn part(&self) -> crate::Part {
        use crate::Part;
        match (&self.holder, self.app) {
            (Holder::User, _) => Part::Personal,
            (Holder::Org(_), _) => self.kind.pick(Part::OrgSecrets, Part::OrgVariables),
            (Holder::Environment(..), _) => Part::EnvironmentSettings,
            (Holder::Repo(_), App::Dependabot) => Part::DependabotSecrets,
            (Holder::Repo(_), App::Codespaces) => Part::CodespacesSecrets,
            (Holder::Repo(_), _) => self.change_kind().part(),
        }
    }

    fn intent(&self, view: &View, name: &str) -> Result<Intent> {
        self.stored(view)?;
        let kind = self.change_kind();
        let target = format!("{} {}", self.change_kind(), name.to_uppercase());
        Ok(match &self.holder {
            Holder::Repo(id) => Intent::on_repo(kind, *id, target).to(self.part()),
            Holder::Environment(id, name) => {
                Intent::on_repo(kind, *id, format!("{target} of environment {name}")).to(self.part())
            }
            Holder::Org(login) => Intent::on_account(kind, format!("{target} of {login}")).in_org(login, self.part()),
            Holder::User => Intent::on_account(kind, target),
        })
    }
}

/// Whether the setting that is saved must exist already.
#[derive(Clone, Copy, PartialEq)]
pub enum Expect {
    Either,
    Absent,
    Present,
}

/// Creates or changes a setting, and says whether it is new.
pub struct SaveSetting {
    pub shelf: Shelf,
    pub name: String,
    pub expect: Expect,
    pub new_name: Option<String>,
    /// A variable's, or a secret's as it was sealed.
    pub value: Option<String>,
    pub visibility: Option<Sharing>,
    pub repos: Option<Vec<RepoId>>,
}

impl SaveSetting {
    pub fn new(shelf: Shelf, name: &str, expect: Expect) -> Self {
        Self { shelf, name: name.into(), expect, new_name: None, value: None, visibility: None, repos: None }
    }

    /// Whether the setting is new.
    fn save(self, tx: &mut Tx) -> Result<bool> {
        let old = self.shelf.get(tx, &self.name).ok();
        if old.is_none() && self.expect == Expect::Present {
            return Err(Error::not_found());
        }
        let name = self.new_name.as_ref().unwrap_or(&self.name).to_ascii_uppercase();
        let is_renamed = !name.eq_ignore_ascii_case(&self.name);
        if (is_renamed || self.expect == Expect::Absent) && self.shelf.get(tx, &name).is_ok() {
            return Err(Error::Conflict("Already exists - Variable already exists".into()));
        }
        let mut setting =
            old.cloned().unwrap_or_else(|| Setting { app: self.shelf.app, created_at: tx.now(), ..Setting::default() });
        (setting.name, setting.updated_at) = (name, tx.now());
        match (self.shelf.kind, &self.value) {
            (SettingKind::Variable, Some(value)) => setting.value.clone_from(value),
            (SettingKind::Secret, Some(sealed)) => setting.sealed = tx.sealed_to_keep(sealed)?,
            (_, None) => {}
        }
        setting.visibility = self.visibility.unwrap_or(setting.visibility);
        setting.repos = self.repos.clone().unwrap_or(setting.repos);
        setting.repos.retain(|_| setting.visibility == Sharing::Selected);
        setting.repos.sort_unstable();
        setting.repos.dedup();
        self.check(tx, &setting)?;
        let is_new = old.is_none();
        self.shelf.replace(tx, &self.name, Some(setting))?;
        Ok(is_new)
    }

    fn check(&self, view: &View, setting: &Setting) -> Result<()> {
        let kind = self.shelf.kind;
        let name = &setting.name;
        let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let problem = if !is_word || !name.starts_with(|first: char| !first.is_ascii_digit()) {
            format!(
                "{kind} names can only contain alphanumeric characters ([a-z], [A-Z], [0-9]) or underscores (_). \
                 Spaces are not allowed. Must start with a letter ([a-z], [A-Z]) or underscores (_)."
            )
        } else if name.starts_with("GITHUB_") {
            format!("{kind} names must not start with GITHUB_.")
        } else if kind == SettingKind::Variable && setting.value.is_empty() {
            "Variable value cannot be empty.".into()
        } else if setting.value.len() > LARGEST_VALUE {
            "Value is too large.".into()
        } else if self.repos.iter().flatten().any(|id| !self.may_select(view, *id)) {
            "One or more of the selected repositories could not be found.".into()
        } else {
            return Ok(());
        };
        Err(Error::Unprocessable(problem))
    }

    fn may_select(&self, view: &View, id: RepoId) -> bool {
        view.repo_by_id(id).is_ok_and(|repo| match &self.shelf.holder {
            Holder::Org(login) => repo.owner().eq_ignore_ascii_case(login),
            _ => true,
        })
    }
}

impl Change for SaveSetting {
    type Output = bool;

    fn intent(&self, view: &View) -> Result<Intent> {
        self.shelf.intent(view, &self.name)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<bool> {
        self.save(tx)
    }
}

/// Changes which repositories a setting that is shared with selected ones is shared with.
pub struct SelectRepos<F> {
    pub shelf: Shelf,
    pub name: String,
    pub edit: F,
}

impl<F: FnOnce(&mut Vec<RepoId>)> Change for SelectRepos<F> {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        self.shelf.intent(view, &self.name)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let setting = self.shelf.get(tx, &self.name)?;
        if setting.visibility != Sharing::Selected {
            return Err(Error::Conflict(format!("The visibility of {} is not set to 'selected'", setting.name)));
        }
        let mut repos = tx.selected_repos(setting).map(|repo| repo.id).collect();
        (self.edit)(&mut repos);
        SaveSetting { repos: Some(repos), ..SaveSetting::new(self.shelf, &self.name, Expect::Present) }
            .save(tx)
            .map(drop)
    }
}

impl View {
    pub fn selected_repos<'a>(&'a self, setting: &'a Setting) -> impl Iterator<Item = &'a Repo> {
        setting.repos.iter().filter_map(|id| self.repo_by_id(*id).ok())
    }
}

pub struct DeleteSetting {
    pub shelf: Shelf,
    pub name: String,
}

impl Change for DeleteSetting {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        self.shelf.intent(view, &self.name)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        self.shelf.get(tx, &self.name)?;
        self.shelf.replace(tx, &self.name, None)
    }
}
