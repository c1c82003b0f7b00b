//! A project's fields.

use std::collections::HashSet;

use xxhash_rust::xxh3::xxh3_64;

use super::{STATUS, unprocessable};
use crate::records::{FieldOption, FieldType, FieldValue, Iteration, OptionColor, Project, ProjectField};
use crate::{Allowed, Change, ChangeKind, Intent, Result, Role, Time, Tx, View};

const MOST_FIELDS: usize = 50;
const MOST_OPTIONS: usize = 50;
const LONGEST_NAME: usize = 256;

const BUILT_IN: [(&str, FieldType); 10] = [
    ("Title", FieldType::Title),
    ("Assignees", FieldType::Assignees),
    (STATUS, FieldType::SingleSelect),
    ("Labels", FieldType::Labels),
    ("Linked pull requests", FieldType::LinkedPullRequests),
    ("Milestone", FieldType::Milestone),
    ("Repository", FieldType::Repository),
    ("Reviewers", FieldType::Reviewers),
    ("Parent issue", FieldType::ParentIssue),
    ("Sub-issues progress", FieldType::SubIssuesProgress),
];

/// These have the same ids in every project on GitHub.
const STATUSES: [(&str, &str, OptionColor); 3] = [
    ("f75ad846", "Todo", OptionColor::Green),
    ("47fc9ee4", "In Progress", OptionColor::Yellow),
    ("98236657", "Done", OptionColor::Purple),
];

/// Puts the built-in fields first, and makes those that are missing.
pub(crate) fn add_built_in(fields: &mut Vec<ProjectField>) {
    for (place, (name, data_type)) in BUILT_IN.into_iter().enumerate() {
        let mut field = match fields.iter().position(|field| field.name == name) {
            Some(position) => fields.remove(position),
            None => ProjectField { name: name.into(), ..ProjectField::default() },
        };
        field.data_type = data_type;
        if name == STATUS && field.options.is_empty() {
            for (id, name, color) in STATUSES {
                field.options.push(FieldOption { id: id.into(), name: name.into(), color, description: String::new() });
            }
        }
        fields.insert(place, field);
    }
}

impl ProjectField {
    fn is_built_in(&self) -> bool {
        BUILT_IN.iter().any(|(name, _)| *name == self.name)
    }

    /// Gives ids to the options and iterations that lack them. Another `seed` gives other ids.
    pub(crate) fn fill_ids(&mut self, seed: u64) {
        for (id, name) in self.choices_mut().filter(|(id, _)| id.is_empty()) {
            *id = format!("{:08x}", xxh3_64(format!("{seed} {name}").as_bytes()) >> 32);
        }
    }

    fn choices_mut(&mut self) -> impl Iterator<Item = (&mut String, &String)> {
        let options = self.options.iter_mut().map(|option| (&mut option.id, &option.name));
        options.chain(self.iterations.iter_mut().map(|iteration| (&mut iteration.id, &iteration.title)))
    }

    /// The id and the name of each option or iteration.
    pub(super) fn choices(&self) -> impl Iterator<Item = (&String, &String)> {
        let options = self.options.iter().map(|option| (&option.id, &option.name));
        options.chain(self.iterations.iter().map(|iteration| (&iteration.id, &iteration.title)))
    }

    /// What keeps it from being one of `fields`.
    pub(crate) fn fault(&self, fields: &[ProjectField]) -> Option<&'static str> {
        let is_taken = |other: &Self| other.id != self.id && other.name.to_lowercase() == self.name.to_lowercase();
        let is_bad_name = |name: &String| name.trim().is_empty() || name.chars().count() > LONGEST_NAME;
        let (ids, names): (HashSet<_>, HashSet<_>) = self.choices().unzip();
        let is_select = self.data_type == FieldType::SingleSelect;
        let faults = [
            (self.name.trim().is_empty(), "Name can't be blank"),
            (is_bad_name(&self.name), "Name is too long (maximum is 256 characters)"),
            (fields.iter().any(is_taken), "Name has already been taken"),
            (!self.is_built_in() && !self.data_type.is_custom(), "Only a built-in field can have this data type"),
            (is_select && self.options.is_empty(), "At least one single select option is required"),
            (!is_select && !self.options.is_empty(), "Only a single select field can have options"),
            (
                self.data_type != FieldType::Iteration && !self.iterations.is_empty(),
                "Only an iteration field can have iterations",
            ),
            (self.options.len() > MOST_OPTIONS, "A field cannot have more than 50 options"),
            (names.iter().any(|name| is_bad_name(name)), "An option's name must have 1 to 256 characters"),
            (ids.len().min(names.len()) < self.choices().count(), "Options must have different names and ids"),
            (self.iterations.iter().any(|it| it.duration == 0), "Duration must be greater than 0"),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map(|(_, fault)| fault)
    }
}

impl FieldType {
    /// Whether the project keeps the field's values, rather than the item's issue.
    pub fn is_custom(self) -> bool {
        matches!(self, Self::Text | Self::Number | Self::Date | Self::SingleSelect | Self::Iteration)
    }
}

/// What is absent stays as it is.
#[derive(Default)]
pub struct FieldEdit {
    pub name: Option<String>,
    pub data_type: Option<FieldType>,
    /// An option that comes with its id keeps its items.
    pub options: Option<Vec<FieldOption>>,
    pub iterations: Option<Vec<Iteration>>,
    pub start_date: Option<Time>,
    pub duration: Option<u32>,
}

/// Makes a field, or changes the one with `id`. Returns its id.
pub struct SaveField {
    pub project: u64,
    pub id: Option<u64>,
    pub edit: FieldEdit,
}

impl Change for SaveField {
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        view.project_intent(self.project, ChangeKind::Project, Role::Write)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let fresh_id = tx.new_id();
        let old = match self.id {
            Some(id) => tx.project(self.project)?.field(id)?.clone(),
            None => ProjectField { id: fresh_id, created_at: tx.now(), ..ProjectField::default() },
        };
        let edit = self.edit;
        let mut new = ProjectField {
            name: edit.name.as_ref().unwrap_or(&old.name).trim().to_owned(),
            data_type: edit.data_type.unwrap_or(old.data_type),
            options: edit.options.unwrap_or_else(|| old.options.clone()),
            iterations: edit.iterations.unwrap_or_else(|| old.iterations.clone()),
            start_date: edit.start_date.or(old.start_date),
            duration: edit.duration.unwrap_or(old.duration),
            updated_at: tx.now(),
            ..old
        };
        new.fill_ids(fresh_id);
        let project = tx.project_mut(self.project)?;
        if old.is_built_in() && new.name != old.name {
            return unprocessable("Only custom fields can be renamed");
        }
        if let Some(fault) = new.fault(&project.fields) {
            return unprocessable(fault);
        }
        carry_values(project, &old, Some(&new));
        let count = project.fields.len();
        match project.fields.iter_mut().find(|field| field.id == old.id) {
            Some(field) => *field = new,
            None if count < MOST_FIELDS => project.fields.push(new),
            None => return unprocessable(format!("Projects cannot have more than {MOST_FIELDS} fields")),
        }
        Ok(old.id)
    }
}

/// Items name their fields and options, so a new name or a deletion has to reach each of them.
fn carry_values(project: &mut Project, old: &ProjectField, new: Option<&ProjectField>) {
    for item in &mut project.items {
        let (Some(value), Some(new)) = (item.values.remove(&old.name), new) else {
            continue;
        };
        let kept = match old.choices().find(|(_, name)| **name == value.to_string()) {
            Some((id, _)) => new.choices().find(|(own, _)| *own == id).map(|(_, name)| FieldValue::Text(name.clone())),
            None => Some(value),
        };
        item.values.extend(kept.map(|value| (new.name.clone(), value)));
    }
}

pub struct DeleteField {
    pub project: u64,
    pub id: u64,
}

impl Change for DeleteField {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        view.project_intent(self.project, ChangeKind::Project, Role::Write)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let project = tx.project_mut(self.project)?;
        let field = project.field(self.id)?.clone();
        if field.is_built_in() {
            return unprocessable("Only custom fields can be deleted");
        }
        carry_values(project, &field, None);
        project.fields.retain(|other| other.id != self.id);
        Ok(())
    }
}
