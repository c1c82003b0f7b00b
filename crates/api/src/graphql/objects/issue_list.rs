//! Lists of issues, and the other fields of `Repository` that are about its issues.

use super::account::actor;
use super::label::{self, RepoLabel};
use super::milestone::{self, RepoMilestone};
use super::{issue_type, pull};
use crate::graphql::args::Args;
use crate::graphql::prelude::*;
use forge::issues::{self, Filter, Listed, Order, Part, Sort, Template, Wanted, templates};
use forge::records::{Happened, Issue, Kind, Repo, State};

/// None for a field that is not about issues.
pub fn repository_field<'a>(repo: &'a Repo, f: &Field<'a>) -> Result<Option<Value<'a>>, Error> {
    Ok(Some(match f.name {
        "issue" => repo.get(Kind::Issue, f.number("number"))?.into(),
        "issueOrPullRequest" => repo.issue_or_pull(f.number("number"))?.into(),
        "pullRequest" => repo.get(Kind::Pull, f.number("number"))?.into(),
        "branchProtectionRules" => pull::protection::Rule::connection(repo, f)?,
        "issues" | "pullRequests" => connection([repo], Filter::default(), f)?,
        "pinnedIssues" => f
            .connection(repo.pinned.iter().filter_map(|number| repo.get(Kind::Issue, *number).ok()), |issue| {
                pinned(repo, issue, f)
            })?,
        "label" => RepoLabel::named(repo, f.text("name")).into(),
        "labels" => label::connection(repo, f)?,
        "milestone" => {
            repo.milestone_numbered(f.number("number")).ok().map(|milestone| RepoMilestone { repo, milestone }).into()
        }
        "milestones" => milestone::connection(repo, f)?,
        "issueType" => issue_type::named(f.view, repo, f.text("name")).into(),
        "issueTypes" => issue_type::connection(f.view.issue_types(repo), f)?,
        "issueTemplates" => Value::list(templates(f.view, repo)?),
        _ => return Ok(None),
    }))
}

fn pinned<'a>(repo: &'a Repo, issue: &'a Issue, f: &Field<'a>) -> Value<'a> {
    let pinner =
        issue.events.iter().rfind(|event| event.what == Happened::Pinned).map_or(&issue.author, |event| &event.actor);
    record([("issue", issue.into()), ("repository", repo.into()), ("pinnedBy", actor(f.view, pinner))])
}

/// The issues, or the pull requests, of `repos` that pass `scope` and the field's own filters.
pub fn connection<'a>(repos: impl IntoIterator<Item = &'a Repo>, scope: Filter, f: &Field<'a>) -> Resolved<'a> {
    let kind = if f.name == "pullRequests" { Kind::Pull } else { Kind::Issue };
    let direct = narrowed(scope, f);
    let filter_by = f.object("filterBy");
    let part =
        |repo| Ok(Part { further: filter_by.map(|given| filter(repo, given)).transpose()?, ..direct.part(repo, kind) });
    let parts = repos.into_iter().map(part).collect::<Result<Vec<_>, Error>>()?;
    page(&issues::list(f.view, &parts, order(f))?, f)
}

/// `scope`, with the filters that are the field's own arguments.
pub fn narrowed(scope: Filter, f: &Field) -> Filter {
    let any_label = f.strings("labels").unwrap_or_default();
    Filter { states: states(f), any_label, head: f.string("headRefName"), base: f.string("baseRefName"), ..scope }
}

fn filter(repo: &Repo, given: &Args) -> Result<Filter, Error> {
    // A null assignee or milestone asks for those without one.
    let or_none = |name| given.nullable(name).map(|value| value.unwrap_or("none"));
    let by_id = |text| repo.milestones.iter().find(|milestone| milestone.id.to_string() == text);
    let milestone = match or_none("milestoneNumber").or(or_none("milestone")) {
        Some(text) => by_id(text)
            .map_or_else(|| Wanted::milestone(repo, Some(text)), |found| Ok(Wanted::Named(found.title.clone())))?,
        None => Wanted::Whatever,
    };
    Ok(Filter {
        states: states(given),
        updated_since: given.time("since"),
        any_label: given.strings("labels").unwrap_or_default(),
        assignee: Wanted::parse(or_none("assignee")),
        author: Wanted::parse(given.str("createdBy")),
        issue_type: Wanted::parse(given.str("type")),
        mentioned: given.string("mentioned"),
        milestone,
        ..Filter::default()
    })
}

pub fn states(given: &Args) -> Vec<State> {
    given.strs("states").unwrap_or_default().into_iter().filter_map(|state| state.parse().ok()).collect()
}

pub fn order(f: &Field) -> Order {
    let (field, descending) = f.order().unwrap_or_default();
    let sort = match field {
        "UPDATED_AT" => Sort::Updated,
        "COMMENTS" => Sort::Comments,
        _ => Sort::Created,
    };
    Order { sort, descending }
}

/// Only the page itself is parsed.
pub fn page<'a>(listed: &[Listed], f: &Field<'a>) -> Resolved<'a> {
    Ok(f.window()?.page_by(listed, |item| item.position, |item| Edge::new(f.view.issue(item.key))).into())
}

impl Object for Template {
    fn type_name(&self) -> &'static str {
        "IssueTemplate"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = f.view.repo_by_id(self.repo)?;
        Ok(match f.name {
            "name" => (&self.name).into(),
            "filename" => (&self.filename).into(),
            "about" => (&self.about).into(),
            "title" => (&self.title).into(),
            "body" => (&self.body).into(),
            "labels" => {
                let labels = self.labels.iter().filter_map(|name| repo.label(name)).collect();
                label::few(repo, labels, f)?
            }
            "assignees" => {
                f.connection(self.assignees.iter().filter_map(|login| f.view.find_user(login)), |user| user)?
            }
            _ => return Err(f.gap()),
        })
    }
}
