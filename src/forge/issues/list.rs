//! Listing issues and pull requests, parsing as few of them as the filter allows.

use crate::forge::records::{Issue, Kind, Repo, State};
use crate::forge::store::{Brief, Entry};
use crate::forge::{Error, Result, Time, View, mentions};

/// What a filter asks of a field that may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Wanted {
    #[default]
    Whatever,
    Nothing,
    Something,
    Named(String),
}

impl Wanted {
    /// From the APIs' spelling: `none`, `*` or a name.
    pub fn parse(text: Option<&str>) -> Self {
        match text {
            None | Some("") => Self::Whatever,
            Some("none") => Self::Nothing,
            Some("*") => Self::Something,
            Some(name) => Self::Named(name.to_owned()),
        }
    }

    /// The same for a milestone, which the APIs name by its number.
    pub fn milestone(repo: &Repo, text: Option<&str>) -> Result<Self> {
        let Self::Named(number) = Self::parse(text) else {
            return Ok(Self::parse(text));
        };
        let milestone = number.parse().ok().and_then(|number| repo.milestone_numbered(number).ok());
        let milestone =
            milestone.ok_or_else(|| Error::invalid("Issue", "milestone", "invalid", "Milestone is invalid"))?;
        Ok(Self::Named(milestone.title.clone()))
    }

    fn accepts(&self, values: &[String]) -> bool {
        match self {
            Self::Whatever => true,
            Self::Nothing => values.is_empty(),
            Self::Something => !values.is_empty(),
            Self::Named(name) => values.iter().any(|value| value.eq_ignore_ascii_case(name)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// With none, any state.
    pub states: Vec<State>,
    pub updated_since: Option<Time>,
    /// REST's meaning of several labels.
    pub all_labels: Vec<String>,
    /// GraphQL's meaning of several labels.
    pub any_label: Vec<String>,
    pub assignee: Wanted,
    pub author: Wanted,
    pub milestone: Wanted,
    pub issue_type: Wanted,
    pub mentioned: Option<String>,
    pub head: Option<String>,
    pub base: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sort {
    #[default]
    Created,
    Updated,
    Comments,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Order {
    pub sort: Sort,
    pub descending: bool,
}

impl Order {
    /// Grows along a list in this order.
    pub fn position(self, brief: Brief) -> [i64; 2] {
        let measure = match self.sort {
            Sort::Created => brief.created_at.0,
            Sort::Updated => brief.updated_at.0,
            Sort::Comments => brief.comments.into(),
        };
        [measure, brief.number as i64].map(|part| if self.descending { -part } else { part })
    }

    pub fn arrange(self, entries: &mut [Entry]) {
        // The stable sort is linear when numbers and dates rise together.
        entries.sort_by_key(|entry| self.position(entry.brief()));
    }
}

impl Filter {
    /// The matching records of those `kinds`, in `order`.
    pub fn list<'a>(&self, repo: &'a Repo, kinds: &[Kind], order: Order) -> Result<Vec<Entry<'a>>> {
        let mut entries = self.select(kinds.iter().flat_map(|kind| repo.of_kind(*kind).entries()))?;
        order.arrange(&mut entries);
        Ok(entries)
    }

    pub fn select<'a>(&self, entries: impl IntoIterator<Item = Entry<'a>>) -> Result<Vec<Entry<'a>>> {
        let by_brief_alone =
            *self == Self { states: self.states.clone(), updated_since: self.updated_since, ..Self::default() };
        let mut selected = Vec::new();
        for entry in entries.into_iter().filter(|entry| self.accepts_brief(entry.brief())) {
            if by_brief_alone || self.accepts(entry.load()?) {
                selected.push(entry);
            }
        }
        Ok(selected)
    }

    fn accepts_brief(&self, brief: Brief) -> bool {
        (self.states.is_empty() || self.states.contains(&brief.state)) && Some(brief.updated_at) >= self.updated_since
    }

    fn accepts(&self, issue: &Issue) -> bool {
        let has_label = |name: &String| {
            issue.labels.iter().any(|label| label == name || label.to_lowercase() == name.to_lowercase())
        };
        let mut texts = issue.comments.iter().map(|comment| &comment.body).chain([&issue.body]);
        self.all_labels.iter().all(has_label)
            && (self.any_label.is_empty() || self.any_label.iter().any(has_label))
            && self.assignee.accepts(&issue.assignees)
            && self.author.accepts(std::slice::from_ref(&issue.author))
            && self.milestone.accepts(issue.milestone.as_slice())
            && self.issue_type.accepts(issue.issue_type.as_slice())
            && self.head.as_ref().is_none_or(|head| *head == issue.head)
            && self.base.as_ref().is_none_or(|base| *base == issue.base)
            && self.mentioned.as_ref().is_none_or(|login| texts.any(|text| mentions::names_user(text, login)))
    }
}

/// The issue with this `id`, in any repository that the user can see.
pub fn by_id(view: &View, id: u64) -> Result<&Issue> {
    let mut entries = view.repos().flat_map(|repo| repo.issues.entries().chain(repo.pulls.entries()));
    Ok(entries.find(|entry| entry.brief().id == id).ok_or_else(Error::not_found)?.load()?)
}
