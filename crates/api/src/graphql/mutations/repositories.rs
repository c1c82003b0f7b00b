//! Making, changing and starring repositories.

use super::Mutation;
use crate::graphql::prelude::*;
use forge::records::RepoId;
use forge::repos::{self, CreateRepo, EditRepo, FirstContent, SetArchived, SetStar, SetTopics, SettingsEdit};
use forge::{NodeKind, View};

fn payload(view: &View, repo: RepoId) -> Resolved<'_> {
    Ok(record([("repository", view.repo_by_id(repo)?.into())]))
}

fn settings(m: &Mutation) -> SettingsEdit {
    let mut edit = SettingsEdit::default();
    edit.set("is_template", m.bool("template"));
    edit.set("has_issues", m.bool("hasIssuesEnabled"));
    edit.set("has_wiki", m.bool("hasWikiEnabled"));
    edit.set("has_projects", m.bool("hasProjectsEnabled"));
    edit.set("has_discussions", m.bool("hasDiscussionsEnabled"));
    edit
}

fn create_with<'a>(m: &'a Mutation, content: FirstContent) -> Resolved<'a> {
    let team = |id| ids::find(id, &[NodeKind::Team], |id| Ok(Some(id.id)));
    let change = CreateRepo {
        owner: m.str("ownerId").map(|id| ids::account(m.view, id)).transpose()?.map(|owner| owner.login().to_owned()),
        name: m.text("name").into(),
        description: m.string("description"),
        homepage: m.string("homepageUrl"),
        private: repos::is_private(m.text("visibility"))?,
        settings: settings(m),
        team: m.str("teamId").map(team).transpose()?,
        content,
    };
    let (repo, view) = m.transact(|tx| tx.apply(change).map_err(as_sentence))?;
    payload(view, repo)
}

/// GraphQL capitalises what REST does not: "Name already exists on this account".
fn as_sentence(mut error: forge::Error) -> forge::Error {
    if let forge::Error::Invalid { message, .. } = &mut error
        && let Some(initial) = message.get_mut(..1)
    {
        initial.make_ascii_uppercase();
    }
    error
}

pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    create_with(m, FirstContent::Nothing)
}

pub fn clone_template<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    create_with(m, FirstContent::Template { repo, all_branches: m.flag("includeAllBranches") })
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    let nullable = |name| m.nullable(name).map(|text| text.map(str::to_owned));
    let description = nullable("description");
    let homepage = nullable("homepageUrl");
    let edit =
        EditRepo { repo, name: m.string("name"), description, homepage, settings: settings(m), ..EditRepo::default() };
    payload(m.transact(|tx| tx.apply(edit).map_err(as_sentence))?.1, repo)
}

pub fn set_archived<'a>(m: &'a Mutation, archived: bool) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    payload(m.change(SetArchived { repo, archived })?.1, repo)
}

pub fn update_topics<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    let ((), view) = m.change(SetTopics { repo, names: m.strings("topicNames").unwrap_or_default() })?;
    Ok(record([("repository", view.repo_by_id(repo)?.into()), ("invalidTopicNames", Value::Null)]))
}

pub fn set_star<'a>(m: &'a Mutation, starred: bool) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("starrableId"))?.id;
    let ((), view) = m.change(SetStar { repo, starred })?;
    Ok(record([("starrable", view.repo_by_id(repo)?.into())]))
}
