//! `Label`, and lists of them.

use super::issue_list;
use crate::api::graphql::prelude::*;
use crate::api::rest::urls;
use crate::forge::issues::Filter;
use crate::forge::records::{Label, Repo};
use crate::forge::{NodeKind, View, labels};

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
    let has_query = |label: &&Label| {
        [&label.name].into_iter().chain(&label.description).any(|text| text.to_lowercase().contains(&query))
    };
    f.connection(ordered(repo, repo.labels.iter().filter(has_query).collect(), f)?, |label| RepoLabel { repo, label })
}

pub fn ordered<'a>(repo: &Repo, mut labels: Vec<&'a Label>, f: &Field) -> Result<Vec<&'a Label>, Error> {
    let (field, is_descending) = f.order().unwrap_or_default();
    match field {
        "NAME" => labels.sort_by_cached_key(|label| label.name.to_lowercase()),
        "ISSUE_COUNT" => {
            let uses = labels::uses(repo)?;
            labels.sort_by_key(|label| uses.get(label.name.as_str()).copied());
        }
        _ => labels.sort_by_key(|label| (label.created_at, label.id)),
    }
    if is_descending {
        labels.reverse();
    }
    Ok(labels)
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
