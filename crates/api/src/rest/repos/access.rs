//! Collaborators and deploy keys.

use crate::rest::prelude::*;
use forge::records::{DeployKey, Repo, User};
use forge::repos::{AddDeployKey, Affiliation, DeleteDeployKey, SetCollaborator};
use forge::{Restricted, Role};

pub const ROUTES: &[Route] = &[
    get("~/collaborators", collaborators),
    get("~/collaborators/{login}", is_collaborator),
    get("~/collaborators/{login}/permission", permission),
    put("~/collaborators/{login}", add_collaborator),
    delete("~/collaborators/{login}", |cx| set_role(cx, None)),
    get("~/invitations", repository_invitations),
    get("/user/repository_invitations", invitations),
    get("~/keys", keys),
    post("~/keys", add_key),
    get("~/keys/{id}", key),
    delete("~/keys/{id}", remove_key),
];

/// A role by either of its names: `write`, or the older `push`.
pub fn role_named(word: &str) -> Result<Role> {
    let role = match word {
        "pull" => Ok(Role::Read),
        "push" => Ok(Role::Write),
        word => word.parse(),
    };
    role.map_err(|_| Error::validation(serde_json::json!({ "field": "permission", "code": "invalid", "value": word })))
}

fn collaborator(cx: &Context, user: &User, role: Option<Role>) -> impl Json {
    shapes::person(cx, user)
        .and(object! { "permissions": shapes::permissions(role), "role_name": role.map_or("", Role::word) })
}

fn collaborators(cx: &Context) -> Result<Response> {
    let affiliation = match cx.query_choice("affiliation", &["all", "direct", "outside"])? {
        "direct" => Affiliation::Direct,
        "outside" => Affiliation::Outside,
        _ => Affiliation::All,
    };
    let wanted = cx.query("permission").map(role_named).transpose()?;
    let repo = cx.repo_to_read(Restricted::Collaborators)?;
    cx.page(cx.collaborators(repo, affiliation, wanted), |user| {
        collaborator(cx, user, cx.granted_role(repo, &user.login))
    })
}

fn is_collaborator(cx: &Context) -> Result<Response> {
    exists(cx.granted_role(cx.repo_to_read(Restricted::Collaborators)?, cx.param("login")).is_some())
}

fn permission(cx: &Context) -> Result<Response> {
    let repo = cx.repo_to_read(Restricted::Collaborators).map_err(|error| match error.status().as_u16() {
        403 => error.saying("Must have push access to view collaborator permission."),
        _ => error,
    })?;
    let login = cx.param("login");
    let user = cx.user(login).map_err(|_| Error::new(404, format!("{login} is not a user")))?;
    let role = cx.role_of(repo, Some(&user.login));
    let legacy = match role {
        Some(Role::Admin) => "admin",
        Some(Role::Maintain | Role::Write) => "write",
        Some(Role::Triage | Role::Read) => "read",
        None => "none",
    };
    cx.ok(object! { "permission": legacy, "user": collaborator(cx, user, role), "role_name": role.map_or("", Role::word) })
}

fn add_collaborator(cx: &Context) -> Result<Response> {
    set_role(cx, Some(role_named(cx.body()?.optional("permission")?.unwrap_or("push"))?))
}

fn set_role(cx: &Context, role: Option<Role>) -> Result<Response> {
    cx.change(SetCollaborator { repo: cx.repo()?.id, login: cx.param("login").into(), role })?;
    no_content()
}

fn repository_invitations(cx: &Context) -> Result<Response> {
    cx.repo_to_read(Restricted::Invitations)?;
    invitations(cx)
}

/// None is ever pending, since a collaborator is added at once.
fn invitations(cx: &Context) -> Result<Response> {
    cx.viewer()?;
    cx.page(EMPTY, |()| NULL)
}

pub fn key_shape(cx: &Context, repo: &Repo, key: &DeployKey) -> impl Json {
    object! {
        "id": key.id,
        "key": &key.key,
        "url": text!("{}/keys/{}", cx.api_url(repo), key.id),
        "title": &key.title,
        "verified": true,
        "created_at": key.created_at,
        "read_only": !key.can_write,
        "last_used": NULL,
        "added_by": &key.added_by,
        "enabled": true,
    }
}

fn keys(cx: &Context) -> Result<Response> {
    let repo = cx.repo_to_read(Restricted::DeployKeys)?;
    cx.page(&repo.deploy_keys, |key| key_shape(cx, repo, key))
}

fn key(cx: &Context) -> Result<Response> {
    let repo = cx.repo_to_read(Restricted::DeployKeys)?;
    let id = cx.number("id")?;
    cx.ok(key_shape(cx, repo, repo.deploy_keys.iter().find(|key| key.id == id).ok_or_else(Error::not_found)?))
}

fn add_key(cx: &Context) -> Result<Response> {
    let repo = cx.repo_to_read(Restricted::DeployKeys)?;
    let body = cx.body()?;
    let (key, _) = cx.change(AddDeployKey {
        repo: repo.id,
        key: body.required("key")?,
        title: body.optional("title")?,
        can_write: body.optional("read_only")? != Some(true),
    })?;
    cx.created(key_shape(cx, repo, &key))
}

fn remove_key(cx: &Context) -> Result<Response> {
    cx.change(DeleteDeployKey { repo: cx.repo_to_read(Restricted::DeployKeys)?.id, id: cx.number("id")? })?;
    no_content()
}
