//! What an item has in each field.

use serde_json::json;

use super::items::{holding, intent};
use super::{EditDraft, Item, ItemKey, STATUS, unprocessable};
use crate::events::{Changes, ItemAction};
use crate::issues::Progress;
use crate::pulls::{self, Pull};
use crate::records::{
    FieldOption, FieldType, FieldValue, Happened, Issue, IssueKey, Iteration, Label, Milestone, ProjectField, Repo,
};
use crate::{Allowed, Change, Error, Intent, Result, Time, Tx, View};

const LONGEST_TEXT: usize = 1024;

/// A value, from the project or from the item's issue.
pub enum Shown<'a> {
    Text(&'a str),
    Number(f64),
    Date(&'a str),
    Option(&'a FieldOption),
    Iteration(&'a Iteration),
    Users(&'a [String]),
    /// Logins, and teams as `ORG/SLUG`.
    Reviewers(&'a [String]),
    Labels(&'a Repo, Vec<&'a Label>),
    Milestone(&'a Repo, &'a Milestone),
    Repository(&'a Repo),
    Pulls(Vec<Pull<'a>>),
    Parent(&'a Issue),
    Progress(Progress),
}

impl<'a> Item<'a> {
    /// None if the field is empty, or the user cannot see the item's issue.
    pub fn value(self, view: &'a View, field: &'a ProjectField) -> Option<Shown<'a>> {
        if self.is_redacted(view) {
            return None;
        }
        if field.data_type.is_custom() {
            return Some(match (field.data_type, self.record.values.get(&field.name)?) {
                (FieldType::SingleSelect, value) => Shown::Option(field.option(value)?),
                (FieldType::Iteration, value) => Shown::Iteration(field.iteration(value)?),
                (FieldType::Date, FieldValue::Text(date)) => Shown::Date(date),
                (_, FieldValue::Text(text)) => Shown::Text(text),
                (_, FieldValue::Number(number)) => Shown::Number(*number),
            });
        }
        match (&self.record.draft, field.data_type) {
            (Some(draft), FieldType::Title) => Some(Shown::Text(&draft.title)),
            (Some(draft), FieldType::Assignees) => any(&draft.assignees[..]).map(Shown::Users),
            _ => value_of_issue(view, self.issue(view)?, field.data_type),
        }
    }
}

fn any<T, L: AsRef<[T]>>(list: L) -> Option<L> {
    (!list.as_ref().is_empty()).then_some(list)
}

fn value_of_issue<'a>(view: &'a View, issue: &'a Issue, data_type: FieldType) -> Option<Shown<'a>> {
    let repo = view.repo_by_id(issue.repo).ok()?;
    Some(match data_type {
        FieldType::Title => Shown::Text(&issue.title),
        FieldType::Assignees => Shown::Users(any(&issue.assignees[..])?),
        FieldType::Reviewers => Shown::Reviewers(any(&issue.requested_reviewers[..])?),
        FieldType::Labels => {
            Shown::Labels(repo, any(issue.labels.iter().filter_map(|name| repo.label(name)).collect::<Vec<_>>())?)
        }
        FieldType::Milestone => Shown::Milestone(repo, repo.milestone(issue.milestone.as_ref()?)?),
        FieldType::Repository => Shown::Repository(repo),
        FieldType::LinkedPullRequests => Shown::Pulls(any(pulls::closing(view, issue))?),
        FieldType::ParentIssue => Shown::Parent(view.issue(issue.parent?).ok()?),
        FieldType::SubIssuesProgress => Shown::Progress(Progress::of(view, any(&issue.sub_issues[..])?).ok()?),
        _ => return None,
    })
}

impl ProjectField {
    /// `value` as an item keeps it, if this field can hold it.
    pub(crate) fn admit(&self, value: &FieldValue) -> Option<FieldValue> {
        let fits = match (self.data_type, value) {
            (FieldType::Date, FieldValue::Text(text)) => {
                return Some(FieldValue::Text(text.parse::<Time>().ok()?.date().to_string()));
            }
            (FieldType::Text, FieldValue::Text(text)) => text.chars().count() <= LONGEST_TEXT,
            (FieldType::Number, FieldValue::Number(number)) => number.is_finite(),
            _ => self.option(value).is_some() || self.iteration(value).is_some(),
        };
        fits.then(|| value.clone())
    }
}

/// A value as a request gives it: an option or an iteration by its id.
pub struct NewValue {
    pub data_type: FieldType,
    pub value: FieldValue,
}

pub struct SetValue {
    pub item: ItemKey,
    pub field: u64,
    /// None empties the field.
    pub value: Option<NewValue>,
}

impl Change for SetValue {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.item.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let item = tx.project_item(self.item)?;
        if item.is_redacted(tx) {
            return Err(Error::Forbidden("You do not have permission to update this item".into()));
        }
        let field = item.project.field(self.field)?.clone();
        if let (FieldType::Title, Some(_), Some(title)) = (field.data_type, &item.record.draft, &self.value) {
            return tx.apply(EditDraft {
                item: self.item,
                title: Some(title.value.to_string()),
                body: None,
                assignees: None,
            });
        }
        if !field.data_type.is_custom() {
            return unprocessable(format!("The field of type {} is currently not supported.", field.data_type));
        }
        let value = self.value.map(|given| stored(&field, given)).transpose()?;
        set(tx, self.item, &field, value.filter(|value| !value.to_string().is_empty()), false)
    }
}

fn stored(field: &ProjectField, given: NewValue) -> Result<FieldValue> {
    let data_type = field.data_type;
    if given.data_type != data_type {
        return unprocessable(format!("Did not receive a {data_type} value to update a field of type {data_type}"));
    }
    let chosen = field.choices().find(|(id, _)| **id == given.value.to_string());
    match (data_type, chosen) {
        (_, Some((_, name))) => Ok(FieldValue::Text(name.clone())),
        (FieldType::SingleSelect, None) => unprocessable("The single select option Id does not belong to the field"),
        (FieldType::Iteration, None) => unprocessable("The iteration Id does not belong to the field"),
        _ => field
            .admit(&given.value)
            .ok_or_else(|| Error::Unprocessable(format!("Column value must be a valid value for {data_type} column"))),
    }
}

fn set(tx: &mut Tx, key: ItemKey, field: &ProjectField, new: Option<FieldValue>, automated: bool) -> Result<()> {
    let item = tx.item_mut(key)?;
    let old = item.values.remove(&field.name);
    item.values.extend(new.clone().map(|value| (field.name.clone(), value)));
    if old == new {
        return Ok(());
    }
    if let Some(issue) = item.content.filter(|_| field.name == STATUS) {
        let [from, to] = [old, new].map(|status| status.map(|name| name.to_string()).unwrap_or_default());
        tx.add_event(issue, Happened::ProjectV2ItemStatusChanged { project: key.project, from, to, automated })?;
    }
    let mut changes = Changes::default();
    let field_id = tx.any_project(key.project)?.id_of_field(field);
    changes.0.insert("field_value".into(), json!({ "field_node_id": field_id, "field_type": field.data_type }));
    tx.emit_of_item(key, ItemAction::Edited(changes))
}

/// What every project does unasked: an item whose issue is closed or merged gets the status Done.
pub(crate) fn mark_done(tx: &mut Tx, issue: IssueKey) -> Result<()> {
    let done = FieldValue::Text("Done".into());
    for key in holding(tx, |content| content == issue) {
        let status = tx.any_project(key.project)?.field_named(STATUS);
        if let Some(status) = status.filter(|status| status.option(&done).is_some()).cloned() {
            set(tx, key, &status, Some(done.clone()), true)?;
        }
    }
    Ok(())
}
