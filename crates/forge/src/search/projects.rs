//! Filtering projects, and the items of one.

use super::Search;
use super::candidate::{Candidate, Context, Test, bad_value, time_test};
use super::filter::Filter;
use super::text::Needle;
use crate::projects::{Item, Shown};
use crate::records::{Issue, Iteration, Project, ProjectField, State};
use crate::{Result, Time, View};

/// Those of `all` that `query` finds, in their own order.
fn filtered<'a, T: Candidate<'a>>(view: &'a View, query: &str, all: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let filter = Filter::new(view, Search { query, is_advanced: true, ..Search::default() })?;
    if filter.sort_field().is_some() {
        return Err(crate::Error::gap("sort: in a query for projects or their items"));
    }
    filter.keep(all)
}

pub fn projects<'a>(view: &'a View, query: &str, all: impl Iterator<Item = &'a Project>) -> Result<Vec<&'a Project>> {
    filtered(view, query, all)
}

pub fn project_items<'a>(view: &'a View, query: &str, all: impl Iterator<Item = Item<'a>>) -> Result<Vec<Item<'a>>> {
    filtered(view, query, all)
}

impl<'a> Candidate<'a> for &'a Project {
    const PLACES: &'static [&'static str] = &["title"];

    fn has(&self, _: &View, _: &str, needle: &Needle) -> Result<bool> {
        Ok(needle.is_in(&self.title))
    }

    fn word_test(_: &'a View, word: &str) -> Option<Test<'a, Self>> {
        let word = word.to_lowercase();
        Some(Test::cheap(move |it: &Self| it.number.to_string() == word || it.title.to_lowercase().contains(&word)))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        let test: fn(&Self) -> bool = match (name, value.to_ascii_lowercase().as_str()) {
            ("is", "open") => |project| project.closed_at.is_none(),
            ("is", "closed") => |project| project.closed_at.is_some(),
            ("is", "public") => |project| project.public,
            ("is", "private") => |project| !project.public,
            ("is", "template") => |project| project.template,
            ("is", _) => return Err(bad_value(name, value)),
            ("creator", _) => {
                let login = context.login(value)?;
                return Ok(Some(Test::cheap(move |project: &Self| project.creator == login)));
            }
            _ => return Ok(None),
        };
        Ok(Some(Test::cheap(test)))
    }
}

impl<'a> Candidate<'a> for Item<'a> {
    const PLACES: &'static [&'static str] = &["title"];
    const GAPS: &'static [&'static str] = &["last-updated", "closed", "sub-issues-progress"];

    /// Words are looked for in the title and in the text fields.
    fn has(&self, view: &View, _: &str, needle: &Needle) -> Result<bool> {
        let mut values = self.project.fields.iter().filter_map(|field| self.value(view, field));
        Ok(values.any(|value| matches!(value, Shown::Text(text) if needle.is_in(text))))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        let view = context.view;
        let word = value.to_lowercase();
        Ok(Some(match name {
            "" => return Ok(None),
            "is" => is(view, &word).ok_or_else(|| bad_value(name, value))?,
            "has" | "no" => {
                let wanted = name == "has";
                Test::cheap(move |item: &Self| {
                    field_called(item.project, &word).and_then(|field| item.value(view, field)).is_some() == wanted
                })
            }
            "created" => time_test(context.times(value)?, |item: &Self| item.record.created_at),
            "updated" => time_test(context.times(value)?, |item: &Self| item.record.updated_at),
            "type" => of_issue(view, move |issue| issue.issue_type.as_ref().is_some_and(|it| is_like(it, &word))),
            "reason" => of_issue(view, move |issue| {
                issue.state_reason.is_some_and(|reason| reason.word() == word.replace([' ', '-'], "_"))
            }),
            _ => {
                let name = name.to_owned();
                let word = if word == "@me" { context.login(&word)?.to_lowercase() } else { word };
                Test::dear(move |item: &Self| match field_called(item.project, &name) {
                    Some(field) => item.value(view, field).map_or(Ok(false), |it| matches(view, field, it, &word)),
                    None => Ok(false),
                })
            }
        }))
    }
}

fn of_issue<'a>(view: &'a View, test: impl Fn(&Issue) -> bool + 'a) -> Test<'a, Item<'a>> {
    Test::dear(move |item: &Item<'a>| Ok(item.issue(view).is_some_and(&test)))
}

fn is<'a>(view: &'a View, word: &str) -> Option<Test<'a, Item<'a>>> {
    // Each with whether a draft issue passes.
    let (test, drafts): (fn(&Issue) -> bool, _) = match word {
        "issue" => (|issue| !issue.is_pull(), true),
        "pr" => (Issue::is_pull, false),
        "open" => (Issue::is_open, true),
        "closed" => (|issue| !issue.is_open(), false),
        "merged" => (|issue| issue.state == State::Merged, false),
        "draft" => (|issue| issue.draft, true),
        _ => return None,
    };
    Some(Test::dear(move |item: &Item<'a>| Ok(item.issue(view).map_or(drafts && item.record.draft.is_some(), test))))
}

/// A filter names a field in lower case, with hyphens for its spaces.
fn field_called<'a>(project: &'a Project, name: &str) -> Option<&'a ProjectField> {
    let name = match name {
        "assignee" => "assignees",
        "label" => "labels",
        "repo" => "repository",
        "reviewer" => "reviewers",
        other => other,
    };
    project.fields.iter().find(|field| field.name.to_lowercase().replace(' ', "-") == name.replace(' ', "-"))
}

/// `pattern` is in lower case, and may have `*` at either end.
fn is_like(text: &str, pattern: &str) -> bool {
    let text = text.to_lowercase();
    let core = pattern.trim_matches('*');
    match (pattern.starts_with('*'), pattern.ends_with('*')) {
        (true, true) => text.contains(core),
        (true, false) => text.ends_with(core),
        (false, true) => text.starts_with(core),
        (false, false) => text == core,
    }
}

fn matches(view: &View, field: &ProjectField, value: Shown, word: &str) -> Result<bool> {
    Ok(match value {
        Shown::Text(text) => is_like(text, word),
        Shown::Number(number) => {
            is_within(word, number, |text| text.parse().ok()).ok_or_else(|| bad_value(&field.name, word))?
        }
        Shown::Date(date) => super::Range::of_times(word, view.now())?.has_time(date.parse::<Time>().ok()),
        Shown::Option(option) => is_like(&option.name, word),
        Shown::Iteration(iteration) => {
            let start_of = |name: &str| iteration_called(field, name, view.now()).map(|it| it.start_date);
            is_within(word, iteration.start_date, start_of).unwrap_or(false)
        }
        Shown::Users(names) | Shown::Reviewers(names) => {
            names.iter().any(|it| is_like(it, word.trim_start_matches('@')))
        }
        Shown::Labels(_, labels) => labels.iter().any(|label| is_like(&label.name, word)),
        Shown::Milestone(_, milestone) => is_like(&milestone.title, word),
        Shown::Repository(repo) => is_like(&repo.full_name, word),
        Shown::Pulls(pulls) => pulls.iter().any(|pull| pull.number.to_string() == word.trim_start_matches('#')),
        Shown::Parent(parent) => {
            is_like(&format!("{}#{}", view.repo_by_id(parent.repo)?.full_name, parent.number), word)
        }
        Shown::Progress(_) => false,
    })
}

/// Whether `value` is in a range of points that need not be whole numbers. None if `point` cannot read one.
fn is_within<T: PartialOrd>(range: &str, value: T, point: impl Fn(&str) -> Option<T>) -> Option<bool> {
    if let Some((low, high)) = range.split_once("..") {
        return Some((low == "*" || point(low)? <= value) && (high == "*" || value <= point(high)?));
    }
    let bound = range.trim_start_matches(['<', '>', '=']);
    let operator = &range[..range.len() - bound.len()];
    Some(match value.partial_cmp(&point(bound)?)? {
        std::cmp::Ordering::Less => operator.starts_with('<'),
        std::cmp::Ordering::Equal => operator.is_empty() || operator.ends_with('='),
        std::cmp::Ordering::Greater => operator.starts_with('>'),
    })
}

fn iteration_called<'a>(field: &'a ProjectField, name: &str, now: Time) -> Option<&'a Iteration> {
    let mut all = field.iterations.iter();
    match name {
        "@current" => all.find(|it| it.start_date <= now && !it.is_over(now)),
        "@next" => all.filter(|it| it.start_date > now).min_by_key(|it| it.start_date),
        "@previous" => all.filter(|it| it.is_over(now)).max_by_key(|it| it.start_date),
        title => all.find(|it| is_like(&it.title, title)),
    }
}
