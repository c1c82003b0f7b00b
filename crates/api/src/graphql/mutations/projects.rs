//! Projects and their fields.

use super::Mutation;
use crate::graphql::objects::project::field::{self, FieldOf};
use crate::graphql::objects::{project, team};
use crate::graphql::prelude::*;
use forge::projects::*;
use forge::records::{FieldOption, Iteration};
use forge::{Role, View};

pub fn project_id(m: &Mutation) -> Result<u64, Error> {
    Ok(project::find(m.view, m.text("projectId"))?.id)
}

fn payload(view: &View, id: u64) -> Resolved<'_> {
    Ok(record([("projectV2", view.project(id)?.into())]))
}

/// The repository and the team that the input names, if any.
fn links(m: &Mutation) -> Result<Vec<ProjectLink>, Error> {
    let repo = m.str("repositoryId").map(|id| ids::repo(m.view, id).map(|repo| ProjectLink::Repo(repo.id)));
    let team = m.str("teamId").map(|id| team::find(m.view, id).map(|team| ProjectLink::Team(team.1.id)));
    repo.into_iter().chain(team).collect()
}

/// Also makes a copy.
pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    let create = CreateProject {
        owner: ids::account(m.view, m.text("ownerId"))?.login().to_owned(),
        title: m.text("title").into(),
        copy_of: m.str("projectId").map(|_| project_id(m)).transpose()?,
        copies_drafts: m.flag("includeDraftIssues"),
    };
    let links = links(m)?;
    let (id, view) = m.transact(|tx| {
        let id = tx.apply(create)?;
        links.into_iter().try_for_each(|to| tx.apply(LinkProject { id, to, linked: true }))?;
        Ok(id)
    })?;
    payload(view, id)
}

pub fn update<'a>(m: &'a Mutation, template: Option<bool>) -> Resolved<'a> {
    let id = project_id(m)?;
    let edit = EditProject {
        id,
        title: m.string("title"),
        description: m.string("shortDescription"),
        readme: m.string("readme"),
        public: m.bool("public"),
        closed: m.bool("closed"),
        template,
    };
    payload(m.change(edit)?.1, id)
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    let id = project_id(m)?;
    m.change(DeleteProject(id))?;
    payload(m.view, id)
}

pub fn link<'a>(m: &'a Mutation, linked: bool) -> Resolved<'a> {
    let id = project_id(m)?;
    let links = links(m)?;
    let ((), view) = m.transact(|tx| links.into_iter().try_for_each(|to| tx.apply(LinkProject { id, to, linked })))?;
    Ok(match m.str("teamId") {
        Some(team) => record([("team", team::find(view, team).into())]),
        None => record([("repository", ids::repo(view, m.text("repositoryId")).into())]),
    })
}

pub fn set_roles<'a>(m: &'a Mutation) -> Resolved<'a> {
    let id = project_id(m)?;
    if m.field.selects("collaborators") {
        return Err(Error::Gap("the GraphQL field UpdateProjectV2CollaboratorsPayload.collaborators".into()));
    }
    let mut changes = Vec::new();
    for given in m.objects("collaborators").unwrap_or_default() {
        let user = given.str("userId").map(|id| ids::account(m.view, id)).transpose()?;
        let team = given.str("teamId").map(|id| team::find(m.view, id)).transpose()?;
        let role = match given.text("role") {
            "READER" => Some(Role::Read),
            "WRITER" => Some(Role::Write),
            "ADMIN" => Some(Role::Admin),
            _ => None,
        };
        changes.push(SetProjectRole { id, user: user.map(|it| it.login().into()), team: team.map(|it| it.1.id), role });
    }
    m.transact(|tx| changes.into_iter().try_for_each(|change| tx.apply(change)))?;
    Ok(record([]))
}

fn field_edit(m: &Mutation) -> Result<FieldEdit, Error> {
    if m.str("dataType") == Some("MULTI_SELECT") {
        return Err(Error::Gap("multi-select fields of a project".into()));
    }
    let mut edit = FieldEdit { name: m.string("name"), data_type: m.choice("dataType"), ..FieldEdit::default() };
    for given in m.objects("singleSelectOptions").unwrap_or_default() {
        edit.options.get_or_insert_default().push(FieldOption {
            id: given.text("id").into(),
            name: given.text("name").into(),
            color: given.choice("color").unwrap_or_default(),
            description: given.text("description").into(),
        });
    }
    if let Some(configuration) = m.object("iterationConfiguration") {
        let invalid = || Error::unprocessable("An iteration needs a start date and a duration");
        edit.start_date = Some(configuration.time("startDate").ok_or_else(invalid)?);
        edit.duration = configuration.number("duration").try_into().ok();
        let iterations = edit.iterations.insert(Vec::new());
        for given in configuration.objects("iterations").unwrap_or_default() {
            iterations.push(Iteration {
                id: given.text("id").into(),
                title: given.text("title").into(),
                start_date: given.time("startDate").ok_or_else(invalid)?,
                duration: given.number("duration").try_into().map_err(|_| invalid())?,
            });
        }
    }
    Ok(edit)
}

/// Makes a field, or changes the one that `fieldId` names.
pub fn save_field<'a>(m: &'a Mutation) -> Resolved<'a> {
    let known = m.str("fieldId").map(|id| field::find(m.view, id)).transpose()?;
    let project = known.map_or_else(|| project_id(m), |FieldOf(project, _)| Ok(project.id))?;
    let (id, view) = m.change(SaveField { project, id: known.map(|it| it.1.id), edit: field_edit(m)? })?;
    let project = view.project(project)?;
    Ok(record([("projectV2Field", FieldOf(project, project.field(id)?).into())]))
}

pub fn delete_field<'a>(m: &'a Mutation) -> Resolved<'a> {
    let found = field::find(m.view, m.text("fieldId"))?;
    m.change(DeleteField { project: found.0.id, id: found.1.id })?;
    Ok(record([("projectV2Field", found.into())]))
}
