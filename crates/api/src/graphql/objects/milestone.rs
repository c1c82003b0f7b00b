//! `Milestone`, and lists of them.

use super::account::actor;
use super::issue_list;
use crate::graphql::prelude::*;
use forge::issues::{Filter, Wanted};
use forge::records::{Milestone, Repo, State};
use forge::{ChangeKind, NodeKind, View, markdown, milestones};

#[derive(Clone, Copy)]
pub struct RepoMilestone<'a> {
    pub repo: &'a Repo,
    pub milestone: &'a Milestone,
}

impl<'a> RepoMilestone<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::find(id, &[NodeKind::Milestone], |id| {
            let repo = view.repo_by_id(id.repo)?;
            Ok(repo.milestones.iter().find(|milestone| milestone.id == id.id).map(|milestone| Self { repo, milestone }))
        })
    }
}

pub fn connection<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let query = f.text("query").to_lowercase();
    let states = issue_list::states(f);
    let (field, is_descending) = f.order().unwrap_or_default();
    let milestones = f.view.arranged(
        "milestones in GraphQL",
        (repo.id, &query, &states, field, is_descending),
        &repo.milestones,
        |milestones| {
            milestones.retain(|milestone| {
                (states.is_empty() || states.contains(&milestone.state))
                    && milestone.title.to_lowercase().contains(&query)
            });
            milestones.sort_by_key(|milestone| match field {
                "DUE_DATE" => (milestone.due_on, milestone.number),
                "CREATED_AT" => (Some(milestone.created_at), milestone.number),
                "UPDATED_AT" => (Some(milestone.updated_at), milestone.number),
                _ => (None, milestone.number),
            });
            if is_descending {
                milestones.reverse();
            }
        },
    );
    f.connection(milestones, |milestone| RepoMilestone { repo, milestone })
}

impl Object for RepoMilestone<'_> {
    fn type_name(&self) -> &'static str {
        "Milestone"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { repo, milestone } = *self;
        let may_leave = |state| (milestone.state == state && f.view.may(repo, ChangeKind::Milestone, None)).into();
        Ok(match f.name {
            "id" => milestone.node_id(repo).into(),
            "number" => milestone.number.into(),
            "title" => (&milestone.title).into(),
            "description" => (&milestone.description).into(),
            "descriptionHTML" => milestone.description.as_deref().map(markdown::comment_html).into(),
            "state" => Value::upper(milestone.state.word()),
            "closed" => milestone.closed_at.is_some().into(),
            "closedAt" => milestone.closed_at.into(),
            "createdAt" => milestone.created_at.into(),
            "updatedAt" => milestone.updated_at.into(),
            "dueOn" => milestone.due_on.into(),
            "creator" => actor(f.view, &milestone.creator),
            "url" | "resourcePath" => f.link(format_args!("{}/milestone/{}", repo.full_name, milestone.number)),
            "repository" => repo.into(),
            "openIssueCount" => milestones::progress(repo, milestone).open().into(),
            "closedIssueCount" => milestones::progress(repo, milestone).closed.into(),
            "progressPercentage" => {
                let progress = milestones::progress(repo, milestone);
                (100.0 * progress.closed as f64 / progress.total.max(1) as f64).into()
            }
            "issues" | "pullRequests" => issue_list::connection(
                [repo],
                Filter { milestone: Wanted::Named(milestone.title.clone()), ..Filter::default() },
                f,
            )?,
            "viewerCanClose" => may_leave(State::Open),
            "viewerCanReopen" => may_leave(State::Closed),
            _ => return Err(f.gap()),
        })
    }
}
