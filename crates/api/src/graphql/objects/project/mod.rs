//! `ProjectV2`, and lists of them.

pub mod field;
pub mod item;
mod value;

use super::account::actor;
use super::repository;
use super::team::TeamOf;
use crate::graphql::prelude::*;
use forge::records::Project;
use forge::{NodeKind, Role, View, search};

pub fn find<'a>(view: &'a View, id: &str) -> Result<&'a Project, Error> {
    ids::find(id, &[NodeKind::Project], |id| view.project(id.id).map(Some))
}

/// The address of an owner's projects on github.com, after the host.
pub fn list_path(view: &View, owner: &str) -> String {
    format!("{}/{owner}/projects", if view.find_org(owner).is_some() { "orgs" } else { "users" })
}

/// The fields `projectV2` and `projectsV2` of something that has `projects`.
pub fn among<'a>(f: &Field<'a>, mut projects: impl Iterator<Item = &'a Project>) -> Resolved<'a> {
    if f.name == "projectV2" {
        let number = f.int("number").unwrap_or_default();
        let found = projects.find(|project| i64::try_from(project.number) == Ok(number));
        return Ok(found.ok_or_else(|| Error::unresolved(format!("a ProjectV2 with the number {number}")))?.into());
    }
    let least = f.choice::<Role>("minPermissionLevel");
    let allowed = projects.filter(|project| f.view.project_role(project) >= least);
    let mut found = search::projects(f.view, f.text("query"), allowed)?;
    let (field, is_descending) = f.order().unwrap_or_default();
    found.sort_by_key(|project| project.number);
    match field {
        "TITLE" => found.sort_by_cached_key(|project| project.title.to_lowercase()),
        "UPDATED_AT" => found.sort_by_key(|project| project.updated_at),
        "CREATED_AT" => found.sort_by_key(|project| project.created_at),
        _ => {}
    }
    f.connection(directed(found, is_descending), |project| project)
}

pub fn directed<T>(mut list: Vec<T>, is_descending: bool) -> Vec<T> {
    if is_descending {
        list.reverse();
    }
    list
}

fn is_descending(f: &Field) -> bool {
    f.order().is_some_and(|(_, is_descending)| is_descending)
}

impl Object for &Project {
    fn type_name(&self) -> &'static str {
        "ProjectV2"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let project = *self;
        let view = f.view;
        let may_write = || view.project_role(project) >= Some(Role::Write);
        Ok(match f.name {
            "id" => project.node_id().into(),
            "databaseId" => project.id.into(),
            "fullDatabaseId" => project.id.to_string().into(),
            "number" => project.number.into(),
            "title" => (&project.title).into(),
            "shortDescription" => (&project.description).into(),
            "readme" => (&project.readme).into(),
            "public" => project.public.into(),
            "template" => project.template.into(),
            "closed" => project.closed_at.is_some().into(),
            "closedAt" => project.closed_at.into(),
            "createdAt" => project.created_at.into(),
            "updatedAt" => project.updated_at.into(),
            "creator" => actor(view, &project.creator),
            "owner" => view.account(&project.owner)?.into(),
            "url" | "resourcePath" => f.link(format_args!("{}/{}", list_path(view, &project.owner), project.number)),
            "field" => field::named(project, f.text("name"))?.into(),
            "fields" => field::connection(project, f)?,
            "items" => item::connection(project, f)?,
            "repositories" => {
                repository::connection(f, view.repos().filter(|repo| project.repositories.contains(&repo.id)))?
            }
            "teams" => {
                let org = view.find_org(&project.owner);
                let all = org.into_iter().flat_map(|org| view.teams(org).map(move |team| TeamOf(org, team)));
                let mut teams: Vec<_> = all.filter(|TeamOf(_, team)| project.teams.contains_key(&team.id)).collect();
                teams.sort_by_key(|TeamOf(_, team)| team.slug());
                f.connection(directed(teams, is_descending(f)), |team| team)?
            }
            "viewerCanUpdate" => may_write().into(),
            "viewerCanClose" => (project.closed_at.is_none() && may_write()).into(),
            "viewerCanReopen" => (project.closed_at.is_some() && may_write()).into(),
            _ => return Err(f.gap()),
        })
    }
}
