//! Making, editing, sharing and deleting a project.

use super::{add_built_in, unprocessable};
use crate::events::{Changes, ProjectAction};
use crate::issues::{check_body, check_title};
use crate::records::{Account, Project, RepoId};
use crate::{Allowed, Change, ChangeKind, Intent, Level, Part, Result, Role, Tx, View};

const LONGEST_DESCRIPTION: usize = 300;

impl View {
    pub fn may_create_project(&self, owner: Account) -> bool {
        match owner {
            Account::User(user) => self.login() == Some(&user.login) && !self.is_integration(),
            Account::Org(org) if self.is_integration() => self.bot_opens_org(org, Part::Projects, Level::Write),
            Account::Org(org) => self.is_member(org),
        }
    }
}

/// Returns the project's id.
pub struct CreateProject {
    pub owner: String,
    pub title: String,
    /// The project whose fields it starts with.
    pub copy_of: Option<u64>,
    pub copies_drafts: bool,
}

impl Change for CreateProject {
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        if !view.may_create_project(view.account(&self.owner)?) {
            return Err(view.denial(view.viewer()?.login.clone(), ChangeKind::Project, Role::Write));
        }
        Ok(Intent::on_account(ChangeKind::Project, "project").in_org(&self.owner, Part::Projects))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let owner = tx.account(&self.owner)?.login().to_owned();
        let source = self.copy_of.map(|id| tx.project(id)).transpose()?.cloned().unwrap_or_default();
        let creator = tx.actor()?;
        let now = tx.now();
        let last_number = tx.db_mut().project_numbers.entry(owner.clone()).or_default();
        *last_number += 1;
        let mut project = Project {
            number: *last_number,
            id: tx.new_id(),
            title: check_title(&self.title)?,
            owner,
            description: source.description,
            readme: source.readme,
            fields: source.fields,
            items: source.items.iter().filter(|item| self.copies_drafts && item.draft.is_some()).cloned().collect(),
            roles: [(creator.clone(), Role::Admin)].into(),
            creator,
            created_at: now,
            updated_at: now,
            ..Project::default()
        };
        add_built_in(&mut project.fields);
        for field in &mut project.fields {
            field.id = tx.new_id();
            field.created_at = now;
            field.updated_at = now;
        }
        for item in &mut project.items {
            item.id = tx.new_id();
            item.creator.clone_from(&project.creator);
            item.created_at = now;
            item.updated_at = now;
        }
        let id = project.id;
        tx.retarget(format!("project {}", project.full_name()));
        tx.db_mut().projects.push(project);
        tx.emit_of_project(id, ProjectAction::Created)?;
        Ok(id)
    }
}

/// What is absent stays as it is.
#[derive(Default)]
pub struct EditProject {
    pub id: u64,
    pub title: Option<String>,
    pub description: Option<String>,
    pub readme: Option<String>,
    pub public: Option<bool>,
    pub closed: Option<bool>,
    pub template: Option<bool>,
}

impl Change for EditProject {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let is_public = view.project(self.id)?.public;
        let takes_admin = self.template.is_some() || self.public.is_some_and(|public| public != is_public);
        view.project_intent(self.id, ChangeKind::Project, if takes_admin { Role::Admin } else { Role::Write })
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.project(self.id)?.clone();
        if self.template == Some(true) && tx.find_org(&old.owner).is_none() {
            return unprocessable("Only projects owned by an organization can be marked as a template");
        }
        if self.description.as_ref().is_some_and(|text| text.chars().count() > LONGEST_DESCRIPTION) {
            return unprocessable(format!(
                "Short description is too long (maximum is {LONGEST_DESCRIPTION} characters)"
            ));
        }
        check_body("ProjectV2", self.readme.as_deref().unwrap_or_default())?;
        let project = tx.project_mut(self.id)?;
        if let Some(title) = self.title {
            project.title = check_title(&title)?;
        }
        project.description = self.description.or(project.description.take()).filter(|text| !text.is_empty());
        project.readme = self.readme.or(project.readme.take()).filter(|text| !text.is_empty());
        project.public = self.public.unwrap_or(old.public);
        project.template = self.template.unwrap_or(old.template);
        if let Some(closed) = self.closed {
            project.closed_at = closed.then_some(old.closed_at.unwrap_or(project.updated_at));
        }
        let changes = Changes::default()
            .with_both("title", &old.title, &project.title)
            .with_both("short_description", &old.description, &project.description)
            .with_both("description", &old.readme, &project.readme)
            .with_both("public", &old.public, &project.public);
        if !changes.is_empty() {
            tx.emit_of_project(self.id, ProjectAction::Edited(changes))?;
        }
        match (old.closed_at, self.closed) {
            (None, Some(true)) => tx.emit_of_project(self.id, ProjectAction::Closed),
            (Some(_), Some(false)) => tx.emit_of_project(self.id, ProjectAction::Reopened),
            _ => Ok(()),
        }
    }
}

pub struct DeleteProject(pub u64);

impl Change for DeleteProject {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        view.project_intent(self.0, ChangeKind::ProjectDelete, Role::Admin)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.emit_of_project(self.0, ProjectAction::Deleted)?;
        tx.db_mut().projects.retain(|project| project.id != self.0);
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum ProjectLink {
    Repo(RepoId),
    /// By its id. A linked team can read the project.
    Team(u64),
}

pub struct LinkProject {
    pub id: u64,
    pub to: ProjectLink,
    pub linked: bool,
}

impl Change for LinkProject {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let needs = if matches!(self.to, ProjectLink::Team(_)) { Role::Admin } else { Role::Write };
        view.project_intent(self.id, ChangeKind::Project, needs)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        match self.to {
            ProjectLink::Repo(id) => {
                let repo = tx.repo_by_id(id)?;
                if !tx.has_access(repo, Role::Write, Part::Metadata, Level::Read) {
                    return Err(tx.denial(tx.actor()?, ChangeKind::Project, Role::Write));
                }
                if self.linked && !repo.owner().eq_ignore_ascii_case(&tx.project(self.id)?.owner) {
                    return unprocessable("Only projects owned by the same owner as the repository can be linked");
                }
                let linked = &mut tx.project_mut(self.id)?.repositories;
                linked.retain(|other| *other != id);
                linked.extend(self.linked.then_some(id));
            }
            ProjectLink::Team(id) if self.linked => {
                check_team(tx, self.id, id)?;
                tx.project_mut(self.id)?.teams.entry(id).or_insert(Role::Read);
            }
            ProjectLink::Team(id) => drop(tx.project_mut(self.id)?.teams.remove(&id)),
        }
        Ok(())
    }
}

fn check_team(view: &View, project: u64, team: u64) -> Result<()> {
    let org = view.find_org(&view.project(project)?.owner);
    if org.is_some_and(|org| org.teams.iter().any(|own| own.id == team)) {
        return Ok(());
    }
    unprocessable("The team must belong to the organization that owns the project")
}

/// Gives a role to a user, a team or both. No role takes theirs away.
pub struct SetProjectRole {
    pub id: u64,
    pub user: Option<String>,
    pub team: Option<u64>,
    pub role: Option<Role>,
}

impl Change for SetProjectRole {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        view.project_intent(self.id, ChangeKind::Project, Role::Admin)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if let Some(team) = self.team {
            check_team(tx, self.id, team)?;
            let teams = &mut tx.project_mut(self.id)?.teams;
            teams.remove(&team);
            teams.extend(self.role.map(|role| (team, role)));
        }
        if let Some(login) = self.user {
            let login = tx.user(&login)?.login.clone();
            let roles = &mut tx.project_mut(self.id)?.roles;
            roles.remove(&login);
            roles.extend(self.role.map(|role| (login, role)));
        }
        Ok(())
    }
}
