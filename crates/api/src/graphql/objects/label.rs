//! `Label`, and lists of them.

use std::ops::Deref;

use super::issue_list;
use crate::graphql::prelude::*;
use crate::rest::urls;
use forge::issues::Filter;
use forge::records::{Label, Repo};
use forge::{NodeKind, View, labels};

#[derive(Clone, Copy)]
pub struct RepoLabel<'a> {
    pub repo: &'a Repo,
    pub label: &'a Label,
}

impl<'a> RepoLabel<'a> {
    pub fn named(repo: &'a Repo, name: &str) -> Option<Self> {
        repo.label(name).map(|label| Self { repo, label })
    }

    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::find(id, &[NodeKind::Label], |id| {
            let repo = view.repo_by_id(id.repo)?;
            Ok(repo.labels.iter().find(|label| label.id == id.id).map(|label| Self { repo, label }))
        })
    }
}

pub fn connection<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let query = f.text("query").to_lowercase();
    let has_query = |label: &Label| {
        [&label.name].into_iter().chain(&label.description).any(|text| text.to_lowercase().contains(&query))
    };
    let order = Order::of(repo, f)?;
    let labels = f.view.arranged("labels in GraphQL", (repo.id, &query, f.order()), &repo.labels, |labels| {
        labels.retain(|label| has_query(label));
        order.arrange(labels);
    });
    f.connection(labels, |label| RepoLabel { repo, label })
}

/// The labels of one record.
pub fn few<'a>(repo: &'a Repo, mut labels: Vec<&'a Label>, f: &Field<'a>) -> Resolved<'a> {
    Order::of(repo, f)?.arrange(&mut labels);
    f.connection(labels, |label| RepoLabel { repo, label })
}

struct Order {
    by: Measure,
    is_descending: bool,
}

enum Measure {
    Creation,
    Name,
    Uses(labels::Uses),
}

impl Order {
    fn of(repo: &Repo, f: &Field) -> Result<Self, Error> {
        let (field, is_descending) = f.order().unwrap_or_default();
        let by = match field {
            "NAME" => Measure::Name,
            "ISSUE_COUNT" => Measure::Uses(labels::Uses::of(f.view, repo)?),
            _ => Measure::Creation,
        };
        Ok(Self { by, is_descending })
    }

    fn arrange(&self, labels: &mut [impl Deref<Target = Label>]) {
        match &self.by {
            Measure::Creation => labels.sort_by_key(|label| (label.created_at, label.id)),
            Measure::Name => labels.sort_by_cached_key(|label| label.name.to_lowercase()),
            Measure::Uses(uses) => labels.sort_by_key(|label| uses.count(label)),
        }
        if self.is_descending {
            labels.reverse();
        }
    }
}

impl Object for RepoLabel<'_> {
    fn type_name(&self) -> &'static str {
        "Label"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { repo, label } = *self;
        Ok(match f.name {
            "id" => label.node_id(repo).into(),
            "name" => (&label.name).into(),
            "color" => (&label.color).into(),
            "description" => (&label.description).into(),
            "isDefault" => label.default.into(),
            "createdAt" => label.created_at.into(),
            "updatedAt" => label.updated_at.into(),
            "url" | "resourcePath" => f.link(format_args!("{}/labels/{}", repo.full_name, urls::segment(&label.name))),
            "repository" => repo.into(),
            "issues" | "pullRequests" => {
                issue_list::connection([repo], Filter { all_labels: vec![label.name.clone()], ..Filter::default() }, f)?
            }
            _ => return Err(f.gap()),
        })
    }
}
