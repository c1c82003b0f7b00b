//! The records at one moment, as one user may see them.

use std::sync::Arc;

use super::git::{OpenStores, Stores};
use super::pulls::Compared;
use super::records::{Account, Db, Issue, IssueKey, IssueType, Org, Repo, RepoId, User};
use super::{Budget, ChangeKind, Distortion, Error, Forge, Git, Identity, Result, Role, Time, simulation};
use crate::bots::Reach;
use crate::world::World;
use crate::{Level, Part};

pub struct View {
    pub(super) db: Arc<Db>,
    forge: Forge,
    pub(super) viewer: Option<String>,
    /// For a bot's token.
    pub(super) reach: Option<Reach>,
    /// For an event's payload: the stores whose repositories can be seen, though private.
    pub(super) witnessed: Vec<u64>,
    now: Time,
    budget: Budget,
    pub(super) distortions: Vec<Distortion>,
    pub(super) stores: OpenStores,
    pub(super) compared: Compared,
}

impl View {
    pub(super) fn new(forge: Forge, db: Arc<Db>, identity: &Identity, stores: Stores, budget: Budget) -> Result<Self> {
        if let Some(job) = forge.job() {
            job.ticket.job(forge.world(), &db)?;
        }
        let viewer = match identity {
            Identity::Viewer => Some(db.viewer.clone()),
            Identity::User(login) | Identity::App { login, .. } => {
                Some(db.user(login).ok_or(Error::BadCredentials)?.login.clone())
            }
            Identity::Bot(grant) => Some(db.user(&grant.login).ok_or(Error::BadCredentials)?.login.clone()),
            Identity::Anonymous => None,
            Identity::Impostor | Identity::Bearer { .. } => return Err(Error::BadCredentials),
            Identity::BadJwt(fault) => return Err(Error::BadJwt(fault)),
        };
        let reach = match identity {
            Identity::Bot(grant) => Some(Reach::of(grant, forge.world(), &db)?),
            Identity::App { id, .. } => Some(Reach::of_jwt(*id, &db)?),
            _ => None,
        };
        Ok(Self {
            now: simulation::clock(forge.world(), &db).into(),
            distortions: Vec::new(),
            budget,
            db,
            forge,
            viewer,
            reach,
            witnessed: Vec::new(),
            stores: OpenStores::new(stores),
            compared: Compared::default(),
        })
    }

    /// `db` as a payload shows it, which does not depend on who caused the event.
    pub(super) fn as_witness(&self, db: Arc<Db>, witnessed: Vec<u64>) -> Result<Self> {
        let view = Self::new(
            self.forge.without_job(),
            db,
            &Identity::Anonymous,
            self.stores.source.clone(),
            self.budget.clone(),
        )?;
        Ok(Self { witnessed, now: self.now, ..view })
    }

    /// For standin's own work, which no user's role limits.
    pub(crate) fn see_all(&mut self) {
        self.witnessed = self.db.repos().map(|repo| repo.store).collect();
    }

    /// All records, whoever may see them.
    pub(crate) fn db(&self) -> &Db {
        &self.db
    }

    pub(crate) fn world(&self) -> &World {
        self.forge.world()
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// The user's login; none without a token.
    pub fn login(&self) -> Option<&str> {
        self.viewer.as_deref()
    }

    pub fn viewer(&self) -> Result<&User> {
        self.user(self.login().ok_or(Error::Anonymous)?)
    }

    pub fn user(&self, login: &str) -> Result<&User> {
        self.db.user(login).ok_or_else(|| Error::unresolved(format!("a User with the login of '{login}'")))
    }

    /// Copilot is on GitHub, so in a world without its account it is a gap and not a mistake.
    pub fn check_not_copilot(&self, login: &str) -> Result<()> {
        let name = login.trim_start_matches('@').trim_end_matches("[bot]").to_ascii_lowercase();
        let is_copilot = matches!(name.as_str(), "copilot" | "copilot-swe-agent" | "copilot-pull-request-reviewer");
        if is_copilot && self.db.user(login).is_none() { Err(Error::gap("Copilot")) } else { Ok(()) }
    }

    pub fn account(&self, login: &str) -> Result<Account<'_>> {
        self.db
            .account(login)
            .ok_or_else(|| Error::unresolved(format!("a RepositoryOwner with the login of '{login}'")))
    }

    /// Every user, in the order of their logins. Accounts are public.
    pub fn users(&self) -> &[User] {
        &self.db.users
    }

    pub fn orgs(&self) -> &[Org] {
        &self.db.orgs
    }

    pub fn find_user(&self, login: &str) -> Option<&User> {
        self.db.user(login)
    }

    pub fn user_by_id(&self, id: u64) -> Option<&User> {
        self.users().iter().chain([crate::bots::actions_bot()]).find(|user| user.id == id)
    }

    pub fn find_org(&self, login: &str) -> Option<&Org> {
        self.db.org(login)
    }

    pub fn find_account(&self, login: &str) -> Option<Account<'_>> {
        self.db.account(login)
    }

    /// The user whom a commit's email address belongs to.
    pub fn user_by_email(&self, email: &str) -> Option<&User> {
        self.db.user_by_email(email)
    }

    /// The repository that the world is about, which its checkout shows to every user.
    pub fn primary_name(&self) -> &str {
        &self.db.primary.full_name
    }

    /// The repositories that the user can see, oldest first.
    pub fn repos(&self) -> impl Iterator<Item = &Repo> {
        self.db.repos().filter(|repo| self.role(repo).is_some())
    }

    /// By its name, or by one that it had before.
    pub fn repo(&self, owner: &str, name: &str) -> Result<&Repo> {
        let is_it = |full_name: &String| {
            full_name
                .split_once('/')
                .is_some_and(|(o, n)| o.eq_ignore_ascii_case(owner) && n.eq_ignore_ascii_case(name))
        };
        let current = self.db.repos().find(|repo| is_it(&repo.full_name));
        current
            .or_else(|| self.db.repos().find(|repo| repo.former_names.iter().any(is_it)))
            .filter(|repo| self.role(repo).is_some())
            .ok_or_else(|| Error::unresolved(format!("a Repository with the name '{owner}/{name}'")))
    }

    pub fn repo_by_id(&self, id: RepoId) -> Result<&Repo> {
        self.db.repo(id).filter(|repo| self.role(repo).is_some()).ok_or_else(Error::not_found)
    }

    pub fn issue(&self, key: IssueKey) -> Result<&Issue> {
        self.repo_by_id(key.repo)?.get(key.kind, key.number)
    }

    /// The types that an issue in `repo` can have: those of its organisation.
    pub fn issue_types(&self, repo: &Repo) -> &[IssueType] {
        self.db.org(repo.owner()).map_or(&[], |org| &org.issue_types)
    }

    /// The objects of `repo` and its forks. Its refs are in [`Repo::refs`].
    pub fn git(&self, repo: &Repo) -> Result<&Git> {
        let git = self.stores.get(self.world(), &self.db, repo.store)?;
        git.obey(&self.budget);
        Ok(git)
    }

    /// The user's role in `repo`; none if it is hidden from them. A bot has the lowest in what it can see.
    pub fn role(&self, repo: &Repo) -> Option<Role> {
        if let Some(reach) = &self.reach {
            return (!repo.private || reach.covers(repo)).then_some(Role::Read);
        }
        self.role_of(repo, self.login()).or(self.witnessed.contains(&repo.store).then_some(Role::Read))
    }

    /// The same for anyone.
    pub fn role_of(&self, repo: &Repo, login: Option<&str>) -> Option<Role> {
        let granted = login.and_then(|login| self.granted_role(repo, login));
        granted.or((!repo.private).then_some(Role::Read))
    }

    pub fn has_role(&self, repo: &Repo, role: Role) -> bool {
        self.role(repo) >= Some(role)
    }

    /// The role that `login` has as an owner, collaborator or member, rather than as the public.
    pub fn granted_role(&self, repo: &Repo, login: &str) -> Option<Role> {
        let org = self.db.org(repo.owner());
        if repo.owner().eq_ignore_ascii_case(login) || org.is_some_and(|org| org.has_owner(login)) {
            return Some(Role::Admin);
        }
        let listed = repo.roles.get(&self.db.user(login)?.login).copied();
        let teams = org.iter().flat_map(|org| &org.teams).filter(|team| team.has_member(login));
        let as_member = org.is_some_and(|org| org.has_member(login)).then_some(Role::Read);
        teams.filter_map(|team| team.roles.get(&repo.id).copied()).chain(listed).chain(as_member).max()
    }

    /// Whether the user's role allows a change of `kind` to something that `author` wrote.
    pub fn may(&self, repo: &Repo, kind: ChangeKind, author: Option<&str>) -> bool {
        self.may_change(repo, kind, kind.part(), author)
    }

    /// The same, where it is known which `part` the change writes to.
    pub(crate) fn may_change(&self, repo: &Repo, kind: ChangeKind, part: Part, author: Option<&str>) -> bool {
        if self.is_integration() {
            return self.token_opens(repo, part, Level::Write);
        }
        let is_author = kind.allows_author() && author == self.login();
        self.login().is_some() && (is_author || self.has_role(repo, kind.role()))
    }

    /// GitHub's `author_association` of `login` with `repo`.
    pub fn association(&self, repo: &Repo, login: &str) -> &'static str {
        if repo.owner() == login {
            "OWNER"
        } else if self.db.org(repo.owner()).is_some_and(|org| org.has_member(login)) {
            "MEMBER"
        } else if repo.roles.contains_key(login) {
            "COLLABORATOR"
        } else {
            "NONE"
        }
    }
}

impl Forge {
    /// All the records behind `view`, whoever may see them. It takes the forge itself, which the
    /// APIs are never handed.
    pub fn records_of<'a>(&self, view: &'a View) -> &'a Db {
        &view.db
    }
}
