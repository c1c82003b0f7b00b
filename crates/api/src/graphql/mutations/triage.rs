//! Labels, and the labels, assignees and milestone of an issue or a pull request.

use super::issues::payload;
use super::{Mutation, discussions};
use crate::graphql::objects::label::RepoLabel;
use crate::graphql::objects::milestone::RepoMilestone;
use crate::graphql::prelude::*;
use forge::issues::{Edit, SetAssignees, SetLabels, Triage};
use forge::labels::{CreateLabel, DeleteLabel, EditLabel, LabelFields};
use forge::records::{IssueKey, RepoId};
use forge::{NodeKind, View};

pub fn either_kind(m: &Mutation, name: &str) -> Result<IssueKey, Error> {
    Ok(ids::issue(m.view, m.text(name), &[NodeKind::Issue, NodeKind::PullRequest])?.key())
}

/// `labelIds`, `assigneeIds` and `milestoneId`, for something in `repo`.
pub fn read(m: &Mutation, repo: RepoId) -> Result<Triage, Error> {
    // gh sends an empty list when no project is named.
    if m.strs("projectIds").is_some_and(|projects| !projects.is_empty()) {
        return Err(Error::Gap("classic projects".into()));
    }
    let number = |id| match RepoMilestone::find(m.view, id)? {
        found if found.repo.id == repo => Ok(found.milestone.number),
        _ => Err(ids::unknown(id)),
    };
    Ok(Triage {
        labels: label_names(m, repo)?,
        assignees: logins(m, "assigneeIds")?,
        milestone: m
            .nullable("milestoneId")
            .map(|id| id.filter(|id| !id.is_empty()).map(number).transpose())
            .transpose()?,
        ..Triage::default()
    })
}

pub fn label_names(m: &Mutation, repo: RepoId) -> Result<Option<Vec<String>>, Error> {
    let name = |id| match RepoLabel::find(m.view, id)? {
        found if found.repo.id == repo => Ok(found.label.name.clone()),
        _ => Err(ids::unknown(id)),
    };
    m.strs("labelIds").map(|ids| ids.into_iter().map(name).collect()).transpose()
}

pub fn logins(m: &Mutation, name: &str) -> Result<Option<Vec<String>>, Error> {
    let login = |id| ids::account(m.view, id).map(|account| account.login().to_owned());
    m.strs(name).map(|ids| ids.into_iter().map(login).collect()).transpose()
}

pub fn set_labels<'a>(m: &'a Mutation, edit: Edit) -> Resolved<'a> {
    if discussions::is_named(m, "labelableId") {
        return discussions::set_labels(m, edit);
    }
    let issue = either_kind(m, "labelableId")?;
    let ((), view) = m.change(SetLabels { issue, edit, names: label_names(m, issue.repo)?.unwrap_or_default() })?;
    payload(view, "labelable", issue)
}

pub fn set_assignees<'a>(m: &'a Mutation, edit: Edit) -> Resolved<'a> {
    let issue = either_kind(m, "assignableId")?;
    let mut people = logins(m, if edit == Edit::Replace { "actorIds" } else { "assigneeIds" })?.unwrap_or_default();
    for login in m.strs("actorLogins").unwrap_or_default() {
        m.view.check_not_copilot(login)?;
        let unknown = |_| Error::unresolved(format!("a user or bot with the login '{login}'"));
        people.push(m.view.user(login).map_err(unknown)?.login.clone());
    }
    let ((), view) = m.change(SetAssignees { issue, edit, logins: people })?;
    payload(view, "assignable", issue)
}

fn label_fields(m: &Mutation) -> LabelFields {
    LabelFields { name: m.string("name"), color: m.string("color"), description: m.string("description") }
}

fn label_payload<'a>(repo: RepoId, (name, view): (String, &'a View)) -> Resolved<'a> {
    Ok(record([("label", RepoLabel::named(view.repo_by_id(repo)?, &name).into())]))
}

pub fn create_label<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    label_payload(repo, m.change(CreateLabel { repo, fields: label_fields(m) })?)
}

pub fn update_label<'a>(m: &'a Mutation) -> Resolved<'a> {
    let RepoLabel { repo, label } = RepoLabel::find(m.view, m.text("id"))?;
    label_payload(repo.id, m.change(EditLabel { repo: repo.id, name: label.name.clone(), fields: label_fields(m) })?)
}

pub fn delete_label<'a>(m: &'a Mutation) -> Resolved<'a> {
    let RepoLabel { repo, label } = RepoLabel::find(m.view, m.text("id"))?;
    m.change(DeleteLabel { repo: repo.id, name: label.name.clone() })?;
    Ok(record([]))
}
