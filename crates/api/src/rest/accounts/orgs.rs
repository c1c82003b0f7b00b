//! Organisations and their members. Every membership is public.

use super::count_repos;
use crate::rest::prelude::*;
use forge::accounts::{EditOrg, SetMembership, Standing};
use forge::records::{Org, User};

pub const ROUTES: &[Route] = &[
    get("/organizations", all),
    get("/user/orgs", of_user),
    get("/users/{login}/orgs", of_user),
    get("/orgs/{org}", view),
    patch("/orgs/{org}", edit),
    get("/orgs/{org}/members", members),
    get("/orgs/{org}/public_members", members),
    get("/orgs/{org}/members/{login}", is_member),
    get("/orgs/{org}/public_members/{login}", is_member),
    delete("/orgs/{org}/members/{login}", remove_member),
    get("/orgs/{org}/outside_collaborators", outside_collaborators),
    get("/user/memberships/orgs", memberships),
    get("/user/memberships/orgs/{org}", membership),
    get("/orgs/{org}/memberships/{login}", membership),
    put("/orgs/{org}/memberships/{login}", set_membership),
    delete("/orgs/{org}/memberships/{login}", remove_member),
];

fn all(cx: &Context) -> Result<Response> {
    cx.page_by_id(cx.orgs(), |org| org.id, |org| shapes::organization(cx, org))
}

fn of_user(cx: &Context) -> Result<Response> {
    cx.page(cx.orgs_of(cx.path_user()?), |org| shapes::organization(cx, org))
}

pub(super) fn profile(cx: &Context, org: &Org) -> impl Json {
    let private = object! {
        let count = count_repos(cx, &org.login, true);
        "total_private_repos": count,
        "owned_private_repos": count,
        "default_repository_permission": "read",
        "members_can_create_repositories": true,
        "members_can_fork_private_repositories": true,
    };
    let public = object! {
        "name": only(org.name.as_ref()),
        "is_verified": false,
        "has_organization_projects": true,
        "has_repository_projects": true,
        "public_repos": count_repos(cx, &org.login, false),
        "public_gists": 0,
        "followers": 0,
        "following": 0,
        "html_url": text!("{}/{}", urls::WEB, org.login),
        "created_at": org.created_at,
        "updated_at": org.created_at,
        "archived_at": NULL,
        "type": "Organization",
    };
    shapes::organization(cx, org).and(public).and(cx.may_read_inside(org).then_some(private))
}

fn view(cx: &Context) -> Result<Response> {
    cx.ok(profile(cx, cx.org(cx.param("org"))?))
}

fn edit(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let edit = EditOrg {
        org: cx.param("org").into(),
        name: body.optional("name")?,
        description: body.optional("description")?,
    };
    view(&cx.change(edit)?.1)
}

fn role_in(org: &Org, user: &User) -> Option<&'static str> {
    org.has_member(&user.login).then(|| if org.has_owner(&user.login) { "admin" } else { "member" })
}

/// Nobody in a world has a second factor.
fn has_wanted_security(cx: &Context) -> Result<bool> {
    Ok(cx.query_choice("filter", &["all", "2fa_disabled", "2fa_insecure"])? != "2fa_insecure")
}

fn members(cx: &Context) -> Result<Response> {
    let org = cx.org(cx.param("org"))?;
    let any = has_wanted_security(cx)?;
    let wanted = cx.query_choice("role", &["all", "admin", "member"])?;
    let is_meant = |user: &User| any && role_in(org, user).is_some_and(|role| ["all", role].contains(&wanted));
    cx.page(cx.arranged("members", cx.list_key(), cx.users(), |users| users.retain(|user| is_meant(user))), |user| {
        shapes::person(cx, user)
    })
}

fn is_member(cx: &Context) -> Result<Response> {
    exists(cx.org(cx.param("org"))?.has_member(cx.param("login")))
}

fn outside_collaborators(cx: &Context) -> Result<Response> {
    let org = cx.org_from_inside(cx.param("org"))?;
    let any = has_wanted_security(cx)?;
    let has_access =
        |login: &String| cx.repos().any(|repo| repo.owner() == org.login && repo.roles.contains_key(login));
    let is_meant = |user: &User| any && !org.has_member(&user.login) && has_access(&user.login);
    let outsiders =
        cx.arranged("outside collaborators", cx.list_key(), cx.users(), |users| users.retain(|user| is_meant(user)));
    cx.page(outsiders, |user| shapes::person(cx, user))
}

fn membership_shape(cx: &Context, org: &Org, user: &User) -> impl Json {
    object! {
        "url": text!("{}/orgs/{}/memberships/{}", cx.api(), org.login, user.login),
        "state": "active",
        "role": role_in(org, user),
        "organization_url": text!("{}/orgs/{}", cx.api(), org.login),
        "user": shapes::person(cx, user),
        "organization": shapes::organization(cx, org),
    }
}

fn memberships(cx: &Context) -> Result<Response> {
    let user = cx.viewer()?;
    let is_active = cx.query_choice("state", &["active", "pending"])? == "active";
    cx.page(cx.orgs_of(user).filter(|_| is_active), |org| membership_shape(cx, org, user))
}

fn membership(cx: &Context) -> Result<Response> {
    let org = cx.org(cx.param("org"))?;
    let user = cx.path_user()?;
    cx.viewer()?;
    role_in(org, user).ok_or_else(Error::not_found)?;
    cx.ok(membership_shape(cx, org, user))
}

fn set_membership(cx: &Context) -> Result<Response> {
    let standing =
        if cx.body()?.choice("role", &["member", "admin"])? == "admin" { Standing::Leader } else { Standing::Member };
    membership(&cx.change(SetMembership { org: cx.param("org").into(), login: cx.param("login").into(), standing })?.1)
}

fn remove_member(cx: &Context) -> Result<Response> {
    cx.change(SetMembership {
        org: cx.param("org").into(),
        login: cx.param("login").into(),
        standing: Standing::Outsider,
    })?;
    no_content()
}
