//! Who may read what, beyond the repositories that [`View::role`] lets them see.

use crate::records::{AlertKind, IssueKey, Org, Project, Repo, Team, User};
use crate::{ChangeKind, Error, Level, Part, Result, Role, View, mentions};

/// The parts of a repository that not everyone who can see it may read.
#[derive(Clone, Copy)]
pub enum Restricted {
    Teams,
    /// Who they are, and their roles.
    Collaborators,
    GeneratedNotes,
    Invitations,
    DeployKeys,
    Autolinks,
    ProtectionRules,
    SecuritySettings,
    Alerts(AlertKind),
    ActionsPolicy,
}

impl Restricted {
    fn role(self) -> Role {
        match self {
            Self::Teams => Role::Read,
            Self::Alerts(AlertKind::Secret) => Role::Admin,
            Self::Alerts(_) => Role::Write,
            Self::Collaborators | Self::GeneratedNotes => Role::Write,
            Self::Invitations
            | Self::DeployKeys
            | Self::Autolinks
            | Self::ProtectionRules
            | Self::SecuritySettings
            | Self::ActionsPolicy => Role::Admin,
        }
    }

    /// What a bot needs in place of that role.
    fn permission(self) -> (Part, Level) {
        match self {
            Self::Collaborators => (Part::Collaborators, Level::Read),
            Self::GeneratedNotes => (Part::Code, Level::Write),
            Self::Alerts(kind) => (kind.part(), Level::Read),
            _ => (Part::Administration, Level::Read),
        }
    }
}

impl View {
    pub fn may_read(&self, repo: &Repo, part: Restricted) -> bool {
        let (opened, level) = part.permission();
        self.login().is_some() && self.has_access(repo, part.role(), opened, level)
    }

    /// The same, as the error that GitHub gives.
    pub fn check_read(&self, repo: &Repo, part: Restricted) -> Result<()> {
        let user = self.viewer()?.login.clone();
        match part {
            _ if self.may_read(repo, part) => Ok(()),
            Restricted::DeployKeys | Restricted::Autolinks if !self.is_integration() => Err(Error::not_found()),
            _ => Err(self.denial(user, ChangeKind::RepoAdminister, part.role())),
        }
    }

    /// Whether the user may see an organisation's teams, outside collaborators and private counts.
    pub fn may_read_inside(&self, org: &Org) -> bool {
        self.is_member(org)
    }

    /// The organisation, for what only its members may see.
    pub fn org_from_inside(&self, login: &str) -> Result<&Org> {
        let org = self.org(login)?;
        self.viewer()?;
        if self.is_integration() && !self.may_read_inside(org) {
            return Err(Error::not_for_integration());
        }
        if !self.may_read_inside(org) {
            return Err(Error::Forbidden(format!("You must be a member of {} to see this.", org.login)));
        }
        Ok(org)
    }

    /// The projects that the user can see, oldest first.
    pub fn projects(&self) -> impl Iterator<Item = &Project> {
        self.db().projects.iter().filter(|project| self.project_role(project).is_some())
    }

    /// The user's role in `project`; none if it is hidden from them.
    pub fn project_role(&self, project: &Project) -> Option<Role> {
        self.granted_project_role(project).or(project.public.then_some(Role::Read))
    }

    fn granted_project_role(&self, project: &Project) -> Option<Role> {
        let login = self.login()?;
        let org = self.find_org(&project.owner);
        if self.is_integration() {
            let levels = [(Level::Admin, Role::Admin), (Level::Write, Role::Write), (Level::Read, Role::Read)];
            let is_open = |level| org.is_some_and(|org| self.bot_opens_org(org, Part::Projects, level));
            return levels.into_iter().find(|(level, _)| is_open(*level)).map(|(_, role)| role);
        }
        if project.owner.eq_ignore_ascii_case(login) || org.is_some_and(|org| org.has_owner(login)) {
            return Some(Role::Admin);
        }
        let as_member = org.is_some_and(|org| org.has_member(login)).then_some(Role::Write);
        let own = project.roles.get(login).copied().or(as_member);
        let teams = org.iter().flat_map(|org| &org.teams).filter(|team| team.has_member(login));
        teams.filter_map(|team| project.teams.get(&team.id).copied()).chain(own).max()
    }

    /// Whether a project may show this issue or pull request to the user.
    pub(crate) fn may_read_in_project(&self, key: IssueKey) -> bool {
        self.repo_by_id(key.repo).is_ok_and(|repo| self.token_opens(repo, key.kind.into(), Level::Read))
    }

    /// Every membership is public.
    pub fn orgs_of<'a>(&'a self, user: &'a User) -> impl Iterator<Item = &'a Org> {
        self.orgs().iter().filter(|org| org.has_member(&user.login))
    }

    /// The teams that the user is in.
    pub fn own_teams(&self) -> Result<impl Iterator<Item = (&Org, &Team)>> {
        let login = &self.viewer()?.login;
        let all = self.orgs().iter().flat_map(|org| org.teams.iter().map(move |team| (org, team)));
        Ok(all.filter(|(_, team)| team.has_member(login)))
    }

    /// A profile shows its address only to those who are signed in.
    pub fn email_of<'a>(&self, user: &'a User) -> Option<&'a str> {
        self.login().and(user.email.as_deref())
    }

    /// A user's feeds show what happened in private repositories only to that user.
    pub fn may_read_private_events_of(&self, user: &User) -> bool {
        self.login() == Some(&user.login)
    }

    /// The first issue or pull request that `text`, written in `repo`, names and the user can see.
    pub fn issue_named_in(&self, repo: &Repo, text: &str) -> Option<IssueKey> {
        let named = mentions::issues(self.db(), repo, text);
        named.iter().map(|mention| mention.issue).find(|key| self.issue(*key).is_ok())
    }
}
