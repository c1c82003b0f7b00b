//! Opening, editing and merging pull requests.

use super::{Mutation, triage};
use crate::graphql::objects::account::actor;
use crate::graphql::objects::team::{self, TeamOf};
use crate::graphql::prelude::*;
use forge::issues::{Edit, EditText};
use forge::pulls::{
    ClosePull, CreatePull, DisableAutoMerge, EditPull, EnableAutoMerge, MergeOptions, MergePull, ReopenPull,
    RequestReviews, RevertPull, SetDraft, UpdateBranch,
};
use forge::records::IssueKey;
use forge::{Change, NodeKind, View};

pub fn key(m: &Mutation) -> Result<IssueKey, Error> {
    Ok(ids::issue(m.view, m.text("pullRequestId"), &[NodeKind::PullRequest])?.key())
}

fn payload(view: &View, key: IssueKey) -> Resolved<'_> {
    Ok(record([("pullRequest", view.issue(key)?.into()), ("actor", actor(view, view.login().unwrap_or_default()))]))
}

/// Makes a change to the pull request that the input names.
fn change<'a, C: Change>(m: &'a Mutation, change: impl FnOnce(IssueKey) -> C) -> Resolved<'a> {
    let key = key(m)?;
    payload(m.change(change(key))?.1, key)
}

pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (key, view) = m.change(CreatePull {
        repo: ids::repo(m.view, m.text("repositoryId"))?.id,
        title: m.text("title").into(),
        body: m.text("body").into(),
        head: m.text("headRefName").into(),
        head_repo: m.str("headRepositoryId").map(|id| ids::repo(m.view, id)).transpose()?.map(|fork| fork.id),
        base: m.text("baseRefName").into(),
        draft: m.flag("draft"),
        maintainer_can_modify: m.flag("maintainerCanModify"),
    })?;
    payload(view, key)
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let key = key(m)?;
    let state = m.str("state");
    let text = EditText { issue: key, title: m.string("title"), body: m.string("body") };
    let rest = EditPull { key, base: m.string("baseRefName"), maintainer_can_modify: m.bool("maintainerCanModify") };
    let triage = triage::read(m, key.repo)?;
    let ((), view) = m.transact(|tx| {
        rest.apply_with(tx, text, state.map(|state| state == "OPEN"))?;
        triage.apply(tx, key)
    })?;
    payload(view, key)
}

pub fn close<'a>(m: &'a Mutation) -> Resolved<'a> {
    change(m, ClosePull)
}

pub fn reopen<'a>(m: &'a Mutation) -> Resolved<'a> {
    change(m, ReopenPull)
}

pub fn set_draft<'a>(m: &'a Mutation, draft: bool) -> Resolved<'a> {
    change(m, |key| SetDraft { key, draft })
}

fn merge_options(m: &Mutation) -> MergeOptions {
    MergeOptions {
        method: m.choice("mergeMethod").unwrap_or_default(),
        title: m.string("commitHeadline"),
        message: m.string("commitBody"),
        author_email: m.string("authorEmail"),
        expected_head: m.string("expectedHeadOid"),
    }
}

pub fn merge<'a>(m: &'a Mutation) -> Resolved<'a> {
    change(m, |key| MergePull { key, options: merge_options(m) })
}

pub fn enable_auto_merge<'a>(m: &'a Mutation) -> Resolved<'a> {
    change(m, |key| EnableAutoMerge { key, options: merge_options(m) })
}

pub fn disable_auto_merge<'a>(m: &'a Mutation) -> Resolved<'a> {
    change(m, DisableAutoMerge)
}

pub fn update_branch<'a>(m: &'a Mutation) -> Resolved<'a> {
    change(m, |key| UpdateBranch {
        key,
        rebase: m.text("updateMethod") == "REBASE",
        expected_head: m.string("expectedHeadOid"),
    })
}

pub fn revert<'a>(m: &'a Mutation) -> Resolved<'a> {
    let key = key(m)?;
    let (revert, view) =
        m.change(RevertPull { key, title: m.string("title"), body: m.string("body"), draft: m.flag("draft") })?;
    Ok(record([("pullRequest", view.issue(key)?.into()), ("revertPullRequest", view.issue(revert)?.into())]))
}

/// `requestReviews` and `requestReviewsByLogin`.
pub fn request_reviews<'a>(m: &'a Mutation) -> Resolved<'a> {
    let all = |names: [&str; 2]| names.map(|name| m.strs(name).unwrap_or_default()).concat();
    let by_id = all(["userIds", "botIds"]).into_iter().map(|id| Ok(ids::account(m.view, id)?.login().to_owned()));
    let by_login = all(["userLogins", "botLogins"]).into_iter().map(|login| {
        m.view.check_not_copilot(login)?;
        let user =
            m.view.find_user(login).ok_or_else(|| Error::unresolved(format!("a User with the login of '{login}'")));
        user.map(|user| user.login.clone())
    });
    let teams = m.strs("teamIds").unwrap_or_default().into_iter().map(|id| team::find(m.view, id));
    let teams = teams.chain(m.strs("teamSlugs").unwrap_or_default().into_iter().map(|name| {
        let found = m.view.team_named(name).map(|(org, team)| TeamOf(org, team));
        found.ok_or_else(|| Error::unresolved(format!("a Team with the slug of '{name}'")))
    }));
    let teams = teams.map(|found| found.map(|TeamOf(org, team)| team.full_name(org)));
    let logins = by_id.chain(by_login).chain(teams).collect::<Result<_, Error>>()?;
    change(m, |key| RequestReviews { key, edit: if m.flag("union") { Edit::Add } else { Edit::Replace }, logins })
}
