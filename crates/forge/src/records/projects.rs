//! Projects (v2), their fields and their items.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Indexed, IssueKey, RepoId, choice, record};
use crate::{NodeId, NodeKind, Role, Time};

record! {
    Project {
        required { title: String }
        optional {
            id: u64,
            /// A user or an organisation; by default the owner of the primary repository.
            owner: String,
            number: u64,
            description: Option<String>,
            readme: Option<String>,
            public: bool,
            template: bool,
            creator: String,
            created_at: Time,
            updated_at: Time,
            closed_at: Option<Time>,
            /// `read`, `write` or `admin`, by login. An organisation's members can write unless this says otherwise.
            roles: BTreeMap<String, Role>,
            /// The role of each linked team, by the team's id.
            teams: BTreeMap<u64, Role>,
            /// The ids of the linked repositories.
            repositories: Vec<RepoId>,
            /// The built-in fields are added if they are missing.
            fields: Vec<ProjectField>,
            items: Indexed<ProjectItem>,
        }
    }
}

choice! {
    FieldType {
        Text = "text", Number = "number", Date = "date", SingleSelect = "single_select", Iteration = "iteration",
        Title = "title", Assignees = "assignees", Labels = "labels", LinkedPullRequests = "linked_pull_requests",
        Milestone = "milestone", Repository = "repository", Reviewers = "reviewers", ParentIssue = "parent_issue",
        SubIssuesProgress = "sub_issues_progress",
    }
}

choice! {
    OptionColor {
        Gray = "gray", Blue = "blue", Green = "green", Yellow = "yellow",
        Orange = "orange", Red = "red", Pink = "pink", Purple = "purple",
    }
}

record! {
    ProjectField {
        required { name: String }
        optional {
            id: u64,
            data_type: FieldType,
            /// For `single_select`.
            options: Vec<FieldOption>,
            /// For `iteration`.
            iterations: Vec<Iteration>,
            /// For `iteration`: the first day, and the usual length in days.
            start_date: Option<Time>,
            duration: u32,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    FieldOption {
        required { name: String }
        optional { id: String, color: OptionColor, description: String }
    }
}

record! {
    Iteration {
        required {
            title: String,
            start_date: Time,
            /// In days.
            duration: u32,
        }
        optional { id: String }
    }
}

record! {
    /// It has either `content` or `draft`.
    ProjectItem {
        optional {
            id: u64,
            /// An issue or a pull request. A number alone is in the primary repository.
            content: Option<IssueKey>,
            draft: Option<DraftIssue>,
            /// By the field's name: a text, a number, a date, an option's name or an iteration's title.
            values: BTreeMap<String, FieldValue>,
            creator: String,
            created_at: Time,
            updated_at: Time,
            archived_at: Option<Time>,
        }
    }
}

record! {
    DraftIssue {
        required { title: String }
        optional { body: String, assignees: Vec<String> }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a text or a number")]
pub enum FieldValue {
    Number(f64),
    Text(String),
}

impl fmt::Display for FieldValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

impl Project {
    pub fn node_id(&self) -> NodeId {
        NodeId::account(NodeKind::Project, self.id)
    }

    /// The id of one of its fields, items or drafts.
    pub fn id_of_part(&self, kind: NodeKind, id: u64) -> NodeId {
        NodeId { name: self.id.to_string(), ..NodeId::account(kind, id) }
    }

    pub fn id_of_field(&self, field: &ProjectField) -> NodeId {
        let kind = match field.data_type {
            FieldType::SingleSelect => NodeKind::ProjectSelectField,
            FieldType::Iteration => NodeKind::ProjectIterationField,
            _ => NodeKind::ProjectField,
        };
        self.id_of_part(kind, field.id)
    }

    /// `OWNER/NUMBER`, as search names it.
    pub fn full_name(&self) -> String {
        format!("{}/{}", self.owner, self.number)
    }

    pub fn field_named(&self, name: &str) -> Option<&ProjectField> {
        self.fields.iter().find(|field| field.name.to_lowercase() == name.to_lowercase())
    }

    pub fn item_of(&self, issue: IssueKey) -> Option<&ProjectItem> {
        self.items.iter().find(|item| item.content == Some(issue))
    }
}

impl ProjectField {
    pub fn option(&self, value: &FieldValue) -> Option<&FieldOption> {
        self.options.iter().find(|option| matches!(value, FieldValue::Text(name) if *name == option.name))
    }

    pub fn iteration(&self, value: &FieldValue) -> Option<&Iteration> {
        self.iterations.iter().find(|it| matches!(value, FieldValue::Text(title) if *title == it.title))
    }

    /// The day of the week on which its iterations start, with Monday as 1.
    pub fn start_day(&self) -> i32 {
        self.start_date.unwrap_or_default().date().weekday().to_monday_one_offset().into()
    }
}

impl Iteration {
    pub fn is_over(&self, now: Time) -> bool {
        self.start_date.0 + i64::from(self.duration) * 24 * 60 * 60 <= now.0
    }
}

impl Time {
    pub fn date(self) -> Date {
        jiff::tz::Offset::UTC.to_datetime(self.timestamp()).date()
    }
}
