//! Changing a user's profile, an organisation's members, and its teams.

use super::records::{Org, RepoId, Team};
use super::{Allowed, Change, ChangeKind, Error, Intent, Level, Part, Result, Role, Tx, View};
use crate::events::{Event, Scope, TeamAction};

impl View {
    pub fn org(&self, login: &str) -> Result<&Org> {
        self.db().org(login).ok_or_else(|| Error::unresolved(format!("an Organization with the login of '{login}'")))
    }

    /// A bot that may read the members counts as one.
    pub fn is_member(&self, org: &Org) -> bool {
        self.login().is_some_and(|login| org.has_member(login)) || self.bot_opens_org(org, Part::Members, Level::Read)
    }

    pub fn is_owner(&self, org: &Org) -> bool {
        self.login().is_some_and(|login| org.has_owner(login))
    }

    /// The teams of `org` that the user can see.
    pub fn teams<'a>(&'a self, org: &'a Org) -> impl Iterator<Item = &'a Team> {
        let is_in = |team: &Team| self.login().is_some_and(|login| team.has_member(login));
        org.teams.iter().filter(move |team| self.is_member(org) && (!team.secret || self.is_owner(org) || is_in(team)))
    }

    pub fn team<'a>(&'a self, org: &'a Org, slug: &str) -> Result<&'a Team> {
        let team = self.teams(org).find(|team| team.slug() == slug.to_lowercase());
        team.ok_or_else(|| Error::unresolved(format!("a Team with the slug '{slug}'")))
    }

    /// The team called `ORG/SLUG`, if the user can see it.
    pub fn team_named(&self, full_name: &str) -> Option<(&Org, &Team)> {
        let is_visible = |(org, team): &(&Org, &Team)| self.teams(org).any(|visible| visible.id == team.id);
        self.db().team(full_name).filter(|found| !self.witnessed.is_empty() || is_visible(found))
    }
}

impl Tx<'_> {
    pub(super) fn org_mut(&mut self, login: &str) -> Option<&mut Org> {
        self.db_mut().orgs.iter_mut().find(|org| org.login.eq_ignore_ascii_case(login))
    }

    /// The organisation, if the user is one of its owners. A bot was judged by its change's intent.
    fn own_org_mut(&mut self, login: &str) -> Result<&mut Org> {
        if !self.is_integration() && !self.is_owner(self.org(login)?) {
            return Err(Error::Forbidden("You must be an admin of the organization to do this.".into()));
        }
        self.org_mut(login).ok_or_else(Error::not_found)
    }
}

/// What is `None` stays as it is, and what is empty is cleared.
pub struct EditProfile {
    pub name: Option<String>,
    pub bio: Option<String>,
    pub company: Option<String>,
    pub location: Option<String>,
    pub blog: Option<String>,
}

impl Change for EditProfile {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Account, "profile"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        // The name signs the user's commits.
        if self.name.as_ref().is_some_and(|name| name.contains(['<', '>']) || name.contains(char::is_control)) {
            return Err(Error::invalid("User", "name", "invalid", "A name cannot hold <, > or control characters"));
        }
        let login = tx.actor()?;
        let user = tx.db_mut().users.iter_mut().find(|user| user.login == login).ok_or_else(Error::not_found)?;
        update(&mut user.name, self.name);
        update(&mut user.bio, self.bio);
        update(&mut user.company, self.company);
        update(&mut user.location, self.location);
        update(&mut user.blog, self.blog);
        Ok(())
    }
}

fn update(field: &mut Option<String>, text: Option<String>) {
    if let Some(text) = text {
        *field = Some(text).filter(|text| !text.trim().is_empty());
    }
}

pub struct EditOrg {
    pub org: String,
    pub name: Option<String>,
    pub description: Option<String>,
}

impl Change for EditOrg {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Account, &self.org).in_org(&self.org, Part::OrgAdministration))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let org = tx.own_org_mut(&self.org)?;
        update(&mut org.name, self.name);
        update(&mut org.description, self.description);
        Ok(())
    }
}

/// Someone's place in an organisation or a team.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Outsider,
    Member,
    /// An organisation's owner, or a team's maintainer.
    Leader,
}

impl Standing {
    fn assign(self, login: &str, leaders: &mut Vec<String>, members: &mut Vec<String>) {
        for (list, standing) in [(leaders, Self::Leader), (members, Self::Member)] {
            list.retain(|other| other != login);
            list.extend((self == standing).then(|| login.to_owned()));
        }
    }
}

/// Takes effect at once: nobody in a world is there to accept an invitation.
pub struct SetMembership {
    pub org: String,
    pub login: String,
    pub standing: Standing,
}

impl Change for SetMembership {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Account, format!("{} member {}", self.org, self.login))
            .in_org(&self.org, Part::Members))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let login = tx.user(&self.login)?.login.clone();
        let org = tx.own_org_mut(&self.org)?;
        let was_member = org.has_member(&login);
        let is_owner = org.has_owner(&login) || self.standing == Standing::Leader;
        self.standing.assign(&login, &mut org.owners, &mut org.members);
        if org.owners.is_empty() {
            return Err(Error::Forbidden("You can't remove the last owner of the organization.".into()));
        }
        let added = self.standing != Standing::Outsider;
        let mut events = Vec::new();
        for team in org.teams.iter_mut().filter(|team| !added && team.has_member(&login)) {
            self.standing.assign(&login, &mut team.maintainers, &mut team.members);
            events.push(Event::TeamMember { team: team.clone(), login: login.clone(), added });
        }
        let owner = org.login.clone();
        for project in tx.db_mut().projects.iter_mut().filter(|project| was_member && !added && project.owner == owner)
        {
            project.roles.remove(&login);
        }
        if was_member != added {
            events.push(Event::OrgMember { login, is_owner, added });
        }
        let scope = Scope::Org(owner);
        events.into_iter().try_for_each(|event| tx.emit(scope.clone(), event))
    }
}

/// The user becomes its maintainer.
pub struct CreateTeam {
    pub org: String,
    pub name: String,
    pub description: Option<String>,
    pub secret: bool,
}

impl Change for CreateTeam {
    /// Its slug.
    type Output = String;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Account, format!("{} team {}", self.org, self.name))
            .in_org(&self.org, Part::Members))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<String> {
        if !tx.is_member(tx.org(&self.org)?) {
            return Err(Error::Forbidden("You must be a member of the organization to create a team.".into()));
        }
        let Self { org, name, description, secret } = self;
        let team = Team {
            name,
            description,
            secret,
            id: tx.new_id(),
            maintainers: vec![tx.actor()?],
            created_at: tx.now(),
            ..Team::default()
        };
        let slug = team.slug();
        let teams = &mut tx.org_mut(&org).ok_or_else(Error::not_found)?.teams;
        if slug.is_empty() || teams.iter().any(|other| other.slug() == slug) {
            let message = if slug.is_empty() { "Name can't be blank" } else { "Name must be unique for this org" };
            return Err(Error::invalid("Team", "name", "custom", message));
        }
        teams.push(team.clone());
        tx.emit(Scope::Org(org.clone()), Event::Team(team.clone(), TeamAction::Created))?;
        tx.emit(Scope::Org(org), Event::TeamMember { team, login: tx.actor()?, added: true })?;
        Ok(slug)
    }
}

/// For the team's maintainers and the organisation's owners.
pub struct EditTeam {
    pub org: String,
    pub slug: String,
    pub edit: TeamEdit,
}

pub enum TeamEdit {
    Member(String, Standing),
    /// None takes the repository away.
    Repo(RepoId, Option<Role>),
    Delete,
}

impl Change for EditTeam {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        let target = format!("{} team {}", self.org, self.slug);
        Ok(match self.edit {
            TeamEdit::Repo(repo, _) => Intent::on_repo(ChangeKind::RepoAdminister, repo, target),
            _ => Intent::on_account(ChangeKind::Account, target).in_org(&self.org, Part::Members),
        })
    }

    fn perform(mut self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let org = tx.org(&self.org)?;
        let team = tx.team(org, &self.slug)?;
        if !tx.is_integration() && !tx.is_owner(org) && !team.maintainers.contains(&tx.actor()?) {
            return Err(Error::Forbidden("You must be an organization owner or team maintainer to do this.".into()));
        }
        match &mut self.edit {
            TeamEdit::Member(login, standing) => {
                login.clone_from(&tx.user(login)?.login);
                if *standing != Standing::Outsider && !org.has_member(login) {
                    return Err(Error::Unprocessable(
                        "User isn't a member of this organization. Please invite them first.".into(),
                    ));
                }
            }
            TeamEdit::Repo(repo, _) if tx.repo_by_id(*repo)?.owner() != org.login => {
                return Err(Error::invalid(
                    "TeamMember",
                    "repository",
                    "not_owned",
                    "The organization does not own it",
                ));
            }
            _ => {}
        }
        let id = team.id;
        let teams = &mut tx.org_mut(&self.org).ok_or_else(Error::not_found)?.teams;
        let place = teams.iter().position(|team| team.id == id).ok_or_else(Error::not_found)?;
        match self.edit {
            TeamEdit::Member(login, standing) => {
                let team = &mut teams[place];
                let added = standing != Standing::Outsider;
                let is_news = team.has_member(&login) != added;
                standing.assign(&login, &mut team.maintainers, &mut team.members);
                let event = Event::TeamMember { team: team.clone(), login, added };
                if is_news { tx.emit(Scope::Org(self.org), event) } else { Ok(()) }
            }
            TeamEdit::Repo(repo, role) => {
                let events = set_team_role(&mut teams[place], repo, role);
                events.into_iter().try_for_each(|event| tx.emit(repo, event))
            }
            TeamEdit::Delete => {
                let event = Event::Team(teams.remove(place), TeamAction::Deleted);
                tx.emit(Scope::Org(self.org), event)
            }
        }
    }
}

fn set_team_role(team: &mut Team, repo: RepoId, role: Option<Role>) -> Vec<Event> {
    let before = match role {
        Some(role) => team.roles.insert(repo, role),
        None => team.roles.remove(&repo),
    };
    match (before, role) {
        _ if before == role => Vec::new(),
        (None, _) => vec![Event::Team(team.clone(), TeamAction::AddedToRepository), Event::TeamAdd(team.clone())],
        (_, None) => vec![Event::Team(team.clone(), TeamAction::RemovedFromRepository)],
        (Some(before), _) => vec![Event::Team(team.clone(), TeamAction::RoleChanged(before))],
    }
}
