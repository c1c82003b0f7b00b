//! Listing issues and pull requests, parsing as few of them as the filter allows.

use std::slice;

use crate::records::{Issue, IssueKey, Kind, Repo, RepoId, State, name_key, with_key};
use crate::store::{Brief, Entry};
use crate::{Error, Places, Result, Time, View, mentions};

/// What a filter asks of a field that may be empty.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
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

    fn name(&self) -> Option<&String> {
        match self {
            Self::Named(name) => Some(name),
            _ => None,
        }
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

#[derive(Clone, Debug, Default, PartialEq, Hash)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Sort {
    #[default]
    Created,
    Updated,
    Comments,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Order {
    pub sort: Sort,
    pub descending: bool,
}

/// An item of a list.
#[derive(Clone, Copy)]
pub struct Listed {
    pub key: IssueKey,
    /// Grows along the list, and stays as it is while other items come and go.
    pub position: [i64; 2],
}

impl Order {
    fn place(self, repo: RepoId, kind: Kind, brief: Brief) -> Listed {
        let measure = match self.sort {
            Sort::Created => brief.created_at.0,
            Sort::Updated => brief.updated_at.0,
            Sort::Comments => brief.comments.into(),
        };
        let position = [measure, brief.number as i64].map(|part| if self.descending { -part } else { part });
        Listed { key: IssueKey { repo, kind, number: brief.number }, position }
    }
}

/// What a list takes from one repository: its records of one kind that pass both filters.
#[derive(Hash)]
pub struct Part {
    pub repo: RepoId,
    pub kind: Kind,
    pub filter: Filter,
    pub further: Option<Filter>,
}

pub fn list(view: &View, parts: &[Part], order: Order) -> Result<Places<Listed>> {
    view.remembered("issues", (parts, order), || {
        let mut listed = Vec::new();
        for Part { repo, kind, filter, further } in parts {
            let mut entries = filter.select(filter.candidates(view, view.repo_by_id(*repo)?, *kind)?)?;
            if let Some(further) = further {
                entries = further.select(entries)?;
            }
            listed.extend(entries.into_iter().map(|entry| order.place(*repo, *kind, entry.brief())));
        }
        // The stable sort is linear when numbers and dates rise together.
        listed.sort_by_key(|item| item.position);
        Ok(listed)
    })
}

/// Those of `keys` that the user can see, as a list.
pub fn ordered(view: &View, keys: &[IssueKey], order: Order) -> Vec<Listed> {
    let entry = |key: &IssueKey| view.repo_by_id(key.repo).ok()?.of_kind(key.kind).entry_of(key.number);
    let mut listed: Vec<_> =
        keys.iter().filter_map(|key| Some(order.place(key.repo, key.kind, entry(key)?.brief()))).collect();
    listed.sort_by_key(|item| item.position);
    listed
}

/// A field that records are grouped by, so that a list for each of its values costs one pass in all.
#[derive(Clone, Copy, Hash)]
enum Facet {
    Head,
    Milestone,
    Author,
    Label,
}

impl Facet {
    fn values(self, issue: &Issue) -> &[String] {
        match self {
            Self::Head => slice::from_ref(&issue.head),
            Self::Milestone => issue.milestone.as_slice(),
            Self::Author => slice::from_ref(&issue.author),
            Self::Label => &issue.labels,
        }
    }
}

impl Filter {
    /// The matching records of those `kinds`, in `order`.
    pub fn list(&self, view: &View, repo: &Repo, kinds: &[Kind], order: Order) -> Result<Places<Listed>> {
        list(view, &kinds.iter().map(|kind| self.part(repo, *kind)).collect::<Vec<_>>(), order)
    }

    pub fn part(&self, repo: &Repo, kind: Kind) -> Part {
        Part { repo: repo.id, kind, filter: self.clone(), further: None }
    }

    /// All the records that pass, and others.
    fn candidates<'a>(&self, view: &View, repo: &'a Repo, kind: Kind) -> Result<Vec<Entry<'a>>> {
        let issues = repo.of_kind(kind);
        let by_brief = || issues.entries().filter(|entry| self.accepts_brief(entry.brief()));
        let named = [
            (Facet::Head, self.head.as_ref()),
            (Facet::Milestone, self.milestone.name()),
            (Facet::Author, self.author.name()),
            (Facet::Label, self.all_labels.first()),
        ];
        let Some((facet, name)) = named.into_iter().find_map(|(facet, name)| Some((facet, name?))) else {
            return Ok(by_brief().collect());
        };
        let groups = view.remembered(
            "issues by facet",
            (repo.id, kind, &self.states, self.updated_since, facet),
            || -> Result<_> {
                let mut groups = Vec::new();
                for entry in by_brief() {
                    let issue = entry.load()?;
                    groups.extend(facet.values(issue).iter().map(|value| (name_key(value), issue.number)));
                }
                groups.sort_unstable();
                groups.dedup();
                Ok(groups)
            },
        )?;
        Ok(with_key(&groups, name_key(name)).iter().filter_map(|(_, number)| issues.entry_of(*number)).collect())
    }

    fn select<'a>(&self, entries: Vec<Entry<'a>>) -> Result<Vec<Entry<'a>>> {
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
            && self.author.accepts(slice::from_ref(&issue.author))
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
