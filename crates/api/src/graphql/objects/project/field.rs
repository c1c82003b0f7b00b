//! The three types of a project's fields.

use super::directed;
use crate::graphql::prelude::*;
use forge::records::{FieldOption, FieldType, Iteration, Project, ProjectField};
use forge::{NodeKind, View, markdown};

#[derive(Clone, Copy)]
pub struct FieldOf<'a>(pub &'a Project, pub &'a ProjectField);

pub fn find<'a>(view: &'a View, id: &str) -> Result<FieldOf<'a>, Error> {
    let kinds = [NodeKind::ProjectField, NodeKind::ProjectSelectField, NodeKind::ProjectIterationField];
    ids::find(id, &kinds, |id| {
        let project = view.project(id.name.parse().unwrap_or_default())?;
        Ok(Some(FieldOf(project, project.field(id.id)?)))
    })
}

pub fn named<'a>(project: &'a Project, name: &str) -> Result<FieldOf<'a>, Error> {
    let missing = || Error::unresolved(format!("a Unions::ProjectV2FieldConfiguration with the name {name}"));
    Ok(FieldOf(project, project.field_named(name).ok_or_else(missing)?))
}

pub fn connection<'a>(project: &'a Project, f: &Field<'a>) -> Resolved<'a> {
    let mut fields: Vec<_> = project.fields.iter().collect();
    let (order, is_descending) = f.order().unwrap_or_default();
    match order {
        "NAME" => fields.sort_by_cached_key(|field| field.name.to_lowercase()),
        "CREATED_AT" => fields.sort_by_key(|field| field.created_at),
        _ => {}
    }
    f.connection(directed(fields, is_descending), |field| FieldOf(project, field))
}

/// The fields of an option, whose id has the name `id`.
pub(super) fn option_fields<'a>(option: &'a FieldOption, id: &'static str) -> Vec<(&'static str, Value<'a>)> {
    vec![
        (id, (&option.id).into()),
        ("name", (&option.name).into()),
        ("nameHTML", markdown::escape(&option.name).into()),
        ("color", Value::upper(option.color.word())),
        ("description", (&option.description).into()),
        ("descriptionHTML", markdown::escape(&option.description).into()),
    ]
}

/// The same for an iteration.
pub(super) fn iteration_fields<'a>(iteration: &'a Iteration, id: &'static str) -> Vec<(&'static str, Value<'a>)> {
    vec![
        (id, (&iteration.id).into()),
        ("title", (&iteration.title).into()),
        ("titleHTML", markdown::escape(&iteration.title).into()),
        ("startDate", iteration.start_date.date().to_string().into()),
        ("duration", iteration.duration.into()),
    ]
}

impl Object for FieldOf<'_> {
    fn type_name(&self) -> &'static str {
        match self.1.data_type {
            FieldType::SingleSelect => "ProjectV2SingleSelectField",
            FieldType::Iteration => "ProjectV2IterationField",
            _ => "ProjectV2Field",
        }
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(project, field) = *self;
        Ok(match f.name {
            "id" => project.id_of_field(field).into(),
            "databaseId" => field.id.into(),
            "name" => (&field.name).into(),
            "dataType" => Value::upper(field.data_type.word()),
            "createdAt" => field.created_at.into(),
            "updatedAt" => field.updated_at.into(),
            "project" => project.into(),
            "options" => {
                let names = f.strs("names");
                let is_wanted = |option: &&FieldOption| {
                    names
                        .as_ref()
                        .is_none_or(|all| all.iter().any(|it| it.to_lowercase() == option.name.to_lowercase()))
                };
                Value::list(field.options.iter().filter(is_wanted).map(|it| Value::Record(option_fields(it, "id"))))
            }
            "configuration" => {
                let iterations = |are_over| {
                    let wanted = field.iterations.iter().filter(|it| it.is_over(f.view.now()) == are_over);
                    Value::list(wanted.map(|it| Value::Record(iteration_fields(it, "id"))))
                };
                record([
                    ("duration", field.duration.into()),
                    ("startDay", field.start_day().into()),
                    ("iterations", iterations(false)),
                    ("completedIterations", iterations(true)),
                ])
            }
            _ => return Err(f.gap()),
        })
    }
}
