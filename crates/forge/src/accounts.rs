//! Changing a user's profile, an organisation's members, and its teams.

use super::records::{Org, RepoId, Team};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Tx, View};

impl View {
    pub fn org(&self, login: &str) -> Result<&Org> {
        self.db().org(login).ok_or_else(|| Error::unresolved(format!("an Organization with the login of '{login}'")))
    }

    pub fn is_member(&self, org: &Org) -> bool {
        self.login().is_some_and(|login| org.has_member(login))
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
        self.db().team(full_name).filter(|(org, team)| self.teams(org).any(|visible| visible.id == team.id))
    }
}

impl Tx<'_> {
    pub(super) fn org_mut(&mut self, login: &str) -> Option<&mut Org> {
        self.db_mut().orgs.iter_mut().find(|org| org.login.eq_ignore_ascii_case(login))
    }

    /// The organisation, if the user is one of its owners.
    fn own_org_mut(&mut self, login: &str) -> Result<&mut Org> {
        if !self.is_owner(self.org(login)?) {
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
        Ok(Intent::on_account(ChangeKind::Account, &self.org))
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
        Ok(Intent::on_account(ChangeKind::Account, format!("{} member {}", self.org, self.login)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let login = tx.user(&self.login)?.login.clone();
        let org = tx.own_org_mut(&self.org)?;
        self.standing.assign(&login, &mut org.owners, &mut org.members);
        if org.owners.is_empty() {
            return Err(Error::Forbidden("You can't remove the last owner of the organization.".into()));
        }
        for team in org.teams.iter_mut().filter(|_| self.standing == Standing::Outsider) {
            self.standing.assign(&login, &mut team.maintainers, &mut team.members);
        }
        Ok(())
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
        Ok(Intent::on_account(ChangeKind::Account, format!("{} team {}", self.org, self.name)))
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
        let (slug, teams) = (team.slug(), &mut tx.org_mut(&org).ok_or_else(Error::not_found)?.teams);
        if slug.is_empty() || teams.iter().any(|other| other.slug() == slug) {
            let message = if slug.is_empty() { "Name can't be blank" } else { "Name must be unique for this org" };
            return Err(Error::invalid("Team", "name", "custom", message));
        }
        teams.push(team);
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
            _ => Intent::on_account(ChangeKind::Account, target),
        })
    }

    fn perform(mut self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let org = tx.org(&self.org)?;
        let team = tx.team(org, &self.slug)?;
        if !tx.is_owner(org) && !team.maintainers.contains(&tx.actor()?) {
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
        let Team { maintainers, members, roles, .. } = &mut teams[place];
        match self.edit {
            TeamEdit::Member(login, standing) => standing.assign(&login, maintainers, members),
            TeamEdit::Repo(repo, Some(role)) => drop(roles.insert(repo, role)),
            TeamEdit::Repo(repo, None) => drop(roles.remove(&repo)),
            TeamEdit::Delete => drop(teams.remove(place)),
        }
        Ok(())
    }
}
