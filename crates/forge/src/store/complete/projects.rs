//! Completes projects, and checks that their items fit their fields.

use std::collections::HashSet;
use std::mem;

use super::{Checked, Context, mistake};
use crate::records::{Db, Project, ProjectField, ProjectItem};
use crate::{Role, Time, projects};

/// Comes before the accounts are completed, which declares the users that it meets.
pub(super) fn complete(db: &mut Db, context: &mut Context) -> Checked {
    let mut projects = mem::take(&mut db.projects);
    for project in &mut projects {
        if project.owner.is_empty() {
            project.owner = db.primary.owner().to_owned();
        }
        let of_repo = db.repos().map(|repo| repo.owner()).find(|owner| owner.eq_ignore_ascii_case(&project.owner));
        match db.org(&project.owner).map(|org| org.login.as_str()).or(of_repo) {
            Some(login) => project.owner = login.to_owned(),
            None => context.person(&mut project.owner),
        }
        let last = db.project_numbers.entry(project.owner.clone()).or_default();
        *last = project.number.max(*last);
    }
    let mut names = HashSet::new();
    let mut ids = HashSet::new();
    for (position, project) in projects.iter_mut().enumerate() {
        if project.number == 0 {
            let last = db.project_numbers.entry(project.owner.clone()).or_default();
            *last += 1;
            project.number = *last;
        }
        let place = format!("projects[{position}]");
        complete_project(project, db, context).map_err(|mistake| mistake.under(&place))?;
        if !names.insert(project.full_name()) || !ids.insert(project.id) {
            return mistake(place, "another project has this number or id");
        }
    }
    db.projects = projects;
    Ok(())
}

fn complete_project(project: &mut Project, db: &Db, context: &mut Context) -> Checked {
    let name = project.full_name();
    context.person(&mut project.creator);
    if project.id == 0 {
        project.roles.entry(project.creator.clone()).or_insert(Role::Admin);
    }
    context.ids.fill(&mut project.id, format_args!("project {name}"), 0);
    project.created_at.fill(Time::UNDATED);
    project.updated_at.fill(project.created_at);
    for (mut login, role) in mem::take(&mut project.roles) {
        context.person(&mut login);
        project.roles.insert(login, role);
    }
    if let Some(id) = project.repositories.iter().find(|id| db.repo(**id).is_none()) {
        return mistake("repositories", format!("no repository has the id {id}"));
    }
    projects::add_built_in(&mut project.fields);
    for (position, field) in project.fields.iter_mut().enumerate() {
        context.ids.fill(&mut field.id, format_args!("project {name} fields"), position);
        field.fill_ids(field.id);
        field.created_at.fill(project.created_at);
        field.updated_at.fill(field.created_at);
        if let Some(first) = field.iterations.first().filter(|_| field.start_date.is_none()) {
            field.start_date = Some(first.start_date);
            field.duration = first.duration;
        }
    }
    let mut ids = HashSet::new();
    for field in &project.fields {
        if let Some(fault) = field.fault(&project.fields).or((!ids.insert(field.id)).then_some("its id is taken")) {
            return mistake("fields", format!("{:?}: {fault}", field.name));
        }
    }
    let mut contents = HashSet::new();
    for (position, item) in project.items.iter_mut().enumerate() {
        context.ids.fill(&mut item.id, format_args!("project {name} items"), position);
        item.created_at.fill(project.created_at);
        let place = format!("items[{position}]");
        complete_item(item, &project.fields, db, context).map_err(|mistake| mistake.under(&place))?;
        if !ids.insert(item.id) || item.content.is_some_and(|key| !contents.insert(key)) {
            return mistake(place, "another item has this content or id");
        }
    }
    Ok(())
}

fn complete_item(item: &mut ProjectItem, fields: &[ProjectField], db: &Db, context: &mut Context) -> Checked {
    context.person(&mut item.creator);
    item.updated_at.fill(item.created_at);
    match (&mut item.content, &mut item.draft) {
        (Some(key), None) => {
            if key.repo == 0 {
                key.repo = db.primary.id;
            }
            let repo = db.repo(key.repo);
            if !repo.is_some_and(|repo| repo.of_kind(key.kind).contains(key.number)) {
                let Some(kind) = repo.and_then(|repo| repo.kind_of(key.number)) else {
                    return mistake("content", format!("there is no {key}"));
                };
                key.kind = kind;
            }
        }
        (None, Some(draft)) => draft.assignees.iter_mut().for_each(|login| context.person(login)),
        _ => return mistake("content", "an item has either a content or a draft"),
    }
    for (name, value) in &mut item.values {
        let Some(field) = fields.iter().find(|field| field.name == *name && field.data_type.is_custom()) else {
            return mistake("values", format!("the project has no field {name:?} that takes a value"));
        };
        let Some(admitted) = field.admit(value) else {
            return mistake(
                "values",
                format!("the {} field {name:?} cannot hold {:?}", field.data_type, value.to_string()),
            );
        };
        *value = admitted;
    }
    Ok(())
}
