//! The types of `ProjectV2ItemFieldValue`.

use super::field::{FieldOf, iteration_fields, option_fields};
use super::{directed, is_descending};
use crate::graphql::objects::label::RepoLabel;
use crate::graphql::objects::milestone::RepoMilestone;
use crate::graphql::objects::team::reviewer;
use crate::graphql::prelude::*;
use forge::View;
use forge::projects::{Item, Shown};
use forge::records::ProjectField;

pub struct ItemValue<'a> {
    item: Item<'a>,
    field: &'a ProjectField,
    value: Shown<'a>,
    type_name: &'static str,
}

impl<'a> ItemValue<'a> {
    /// None for an empty field, and for those that the schema has no type for.
    pub fn of(view: &'a View, item: Item<'a>, field: &'a ProjectField) -> Option<Self> {
        let value = item.value(view, field)?;
        let type_name = match value {
            Shown::Text(_) => "ProjectV2ItemFieldTextValue",
            Shown::Number(_) => "ProjectV2ItemFieldNumberValue",
            Shown::Date(_) => "ProjectV2ItemFieldDateValue",
            Shown::Option(_) => "ProjectV2ItemFieldSingleSelectValue",
            Shown::Iteration(_) => "ProjectV2ItemFieldIterationValue",
            Shown::Users(_) => "ProjectV2ItemFieldUserValue",
            Shown::Reviewers(_) => "ProjectV2ItemFieldReviewerValue",
            Shown::Labels(..) => "ProjectV2ItemFieldLabelValue",
            Shown::Milestone(..) => "ProjectV2ItemFieldMilestoneValue",
            Shown::Repository(_) => "ProjectV2ItemFieldRepositoryValue",
            Shown::Pulls(_) => "ProjectV2ItemFieldPullRequestValue",
            Shown::Parent(_) | Shown::Progress(_) => return None,
        };
        Some(Self { item, field, value, type_name })
    }
}

impl Object for ItemValue<'_> {
    fn type_name(&self) -> &'static str {
        self.type_name
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match (f.name, &self.value) {
            ("id", _) => ids::unlinked("PVTFV", &format!("{}/{}", self.item.record.id, self.field.id)),
            ("field", _) => FieldOf(self.item.project, self.field).into(),
            ("item", _) => self.item.into(),
            ("text", Shown::Text(text)) | ("date", Shown::Date(text)) => (*text).into(),
            ("number", Shown::Number(number)) => (*number).into(),
            (_, Shown::Option(option)) => f.pick(&option_fields(option, "optionId"))?,
            (_, Shown::Iteration(iteration)) => f.pick(&iteration_fields(iteration, "iterationId"))?,
            ("users", Shown::Users(logins)) => f.connection(*logins, |login| f.view.user(login))?,
            ("reviewers", Shown::Reviewers(names)) => f.connection(*names, |name| reviewer(f.view, name))?,
            ("labels", Shown::Labels(repo, labels)) => f.connection(labels, |label| RepoLabel { repo, label })?,
            ("milestone", Shown::Milestone(repo, milestone)) => RepoMilestone { repo, milestone }.into(),
            ("repository", Shown::Repository(repo)) => (*repo).into(),
            ("pullRequests", Shown::Pulls(pulls)) => {
                let by_update = f.order().is_some_and(|(field, _)| field == "UPDATED_AT");
                let mut pulls: Vec<_> = pulls.iter().collect();
                pulls.sort_by_key(|pull| if by_update { pull.updated_at } else { pull.created_at });
                f.connection(directed(pulls, is_descending(f)), |pull| f.view.issue(pull.key()))?
            }
            _ => return Err(f.gap()),
        })
    }
}
