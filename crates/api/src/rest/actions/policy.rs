//! `actions/permissions`, of repositories and organisations.

use crate::rest::prelude::*;
use forge::actions_policy::{EditActionsPolicy, Holder, PolicyEdit};
use forge::records::{ActionsPolicy, RepoId};

pub const ROUTES: &[Route] = &[
    get("~/actions/permissions", of_repo),
    put("~/actions/permissions", edit_repo),
    get("~/actions/permissions/workflow", token),
    put("~/actions/permissions/workflow", edit_token),
    get("/orgs/{org}/actions/permissions", of_org),
    put("/orgs/{org}/actions/permissions", edit_org),
    get("/orgs/{org}/actions/permissions/workflow", token),
    put("/orgs/{org}/actions/permissions/workflow", edit_token),
    get("/orgs/{org}/actions/permissions/repositories", repositories),
    put("/orgs/{org}/actions/permissions/repositories", select_all),
    put("/orgs/{org}/actions/permissions/repositories/{id}", |cx| select_one(cx, true)),
    delete("/orgs/{org}/actions/permissions/repositories/{id}", |cx| select_one(cx, false)),
];

fn holder(cx: &Context) -> Result<Holder> {
    Ok(match cx.param("org") {
        "" => Holder::Repo(cx.repo()?.id),
        login => Holder::Org(login.into()),
    })
}

fn policy(cx: &Context) -> Result<ActionsPolicy> {
    Ok(cx.actions_policy(&holder(cx)?)?)
}

fn apply(cx: &Context, edit: PolicyEdit) -> Result<Response> {
    cx.change(EditActionsPolicy { holder: holder(cx)?, edit })?;
    no_content()
}

fn allowed_actions(policy: &ActionsPolicy) -> impl Json {
    object! { "allowed_actions": only((!policy.disabled).then_some("all")), "sha_pinning_required": false }
}

/// Nothing here would enforce a limit on which actions are used, so setting one is a gap.
fn refuse_limits_on_actions(body: Body) -> Result<()> {
    match body.choice("allowed_actions", &["all", "local_only", "selected"])? {
        "all" if body.optional("sha_pinning_required")? != Some(true) => Ok(()),
        _ => Err(Error::gap("limiting which actions a workflow may use")),
    }
}

fn of_repo(cx: &Context) -> Result<Response> {
    let policy = policy(cx)?;
    cx.ok(object! { "enabled": !policy.disabled }.and(allowed_actions(&policy)))
}

fn edit_repo(cx: &Context) -> Result<Response> {
    refuse_limits_on_actions(cx.body()?)?;
    apply(cx, PolicyEdit::Enable(cx.body()?.required("enabled")?))
}

fn of_org(cx: &Context) -> Result<Response> {
    let policy = &policy(cx)?;
    let enabled = match policy {
        ActionsPolicy { disabled: true, .. } => "none",
        ActionsPolicy { only_repositories: Some(_), .. } => "selected",
        _ => "all",
    };
    let url = format!("{}/orgs/{}/actions/permissions/repositories", cx.api(), cx.org(cx.param("org"))?.login);
    let own = object! {
        "enabled_repositories": enabled,
        "selected_repositories_url": only((enabled == "selected").then_some(&url)),
    };
    cx.ok(own.and(allowed_actions(policy)))
}

fn edit_org(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    refuse_limits_on_actions(body)?;
    body.required::<String>("enabled_repositories")?;
    let edit = match body.choice("enabled_repositories", &["all", "none", "selected"])? {
        "selected" => PolicyEdit::EnableIn(policy(cx)?.only_repositories.unwrap_or_default()),
        word => PolicyEdit::Enable(word == "all"),
    };
    apply(cx, edit)
}

fn token(cx: &Context) -> Result<Response> {
    let policy = policy(cx)?;
    cx.ok(object! {
        "default_workflow_permissions": policy.token_default.unwrap_or_default().word(),
        "can_approve_pull_request_reviews": policy.token_approves.unwrap_or_default(),
    })
}

fn edit_token(cx: &Context) -> Result<Response> {
    let default = cx.body()?.optional("default_workflow_permissions")?;
    apply(cx, PolicyEdit::Token { default, approves: cx.body()?.optional("can_approve_pull_request_reviews")? })
}

fn selected(cx: &Context) -> Result<Vec<RepoId>> {
    let ids = policy(cx)?.only_repositories;
    ids.ok_or_else(|| Error::new(409, "The policy for enabled repositories is not set to selected"))
}

fn repositories(cx: &Context) -> Result<Response> {
    let repos = selected(cx)?.into_iter().filter_map(|id| cx.repo_by_id(id).ok());
    cx.counted_page("repositories", repos, |repo| shapes::listed_repository(cx, repo))
}

fn select_all(cx: &Context) -> Result<Response> {
    selected(cx)?;
    apply(cx, PolicyEdit::EnableIn(cx.body()?.required("selected_repository_ids")?))
}

fn select_one(cx: &Context, is_enabled: bool) -> Result<Response> {
    selected(cx)?;
    apply(cx, PolicyEdit::EnableOne(cx.repo_by_id(cx.number("id")?)?.id, is_enabled))
}
