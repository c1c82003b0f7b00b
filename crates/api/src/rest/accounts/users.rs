//! Users' profiles.

use super::count_repos;
use crate::rest::prelude::*;
use forge::accounts::EditProfile;
use forge::records::{Account, User};

pub const ROUTES: &[Route] = &[
    get("/user", current),
    patch("/user", edit),
    get("/user/emails", emails),
    get("/user/{id}", by_id),
    get("/users", all),
    get("/users/{login}", by_login),
];

fn current(cx: &Context) -> Result<Response> {
    cx.ok(own_profile(cx, cx.viewer()?))
}

fn emails(cx: &Context) -> Result<Response> {
    let user = cx.viewer()?;
    let addresses = user.email.clone().into_iter().chain([user.noreply_email()]);
    cx.page(addresses.enumerate(), |(place, email)| {
        let visibility = (place == 0).then_some("public");
        object! { "email": email, "primary": place == 0, "verified": true, "visibility": visibility }
    })
}

fn by_id(cx: &Context) -> Result<Response> {
    let id = cx.number("id")?;
    let user = cx.user_by_id(id).ok_or_else(Error::not_found)?;
    cx.ok(profile(cx, Account::User(user)))
}

fn all(cx: &Context) -> Result<Response> {
    cx.page_by_id(cx.users(), |user| user.id, |user| shapes::person(cx, user))
}

fn by_login(cx: &Context) -> Result<Response> {
    cx.ok(profile(cx, cx.account(cx.param("login"))?))
}

fn edit(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let ((), cx) = cx.change(EditProfile {
        name: body.optional("name")?,
        bio: body.optional("bio")?,
        company: body.optional("company")?,
        location: body.optional("location")?,
        blog: body.optional("blog")?,
    })?;
    current(&cx)
}

fn profile(cx: &Context, account: Account) -> impl Json {
    let (user, name, bio, created_at) = match account {
        Account::User(user) => (Some(user), &user.name, &user.bio, user.created_at),
        Account::Org(org) => (None, &org.name, &org.description, org.created_at),
    };
    shapes::account(cx, account).and(object! {
        "name": name,
        "company": user.map(|user| &user.company),
        "blog": user.and_then(|user| user.blog.as_deref()).unwrap_or_default(),
        "location": user.map(|user| &user.location),
        "email": user.and_then(|user| cx.email_of(user)),
        "hireable": NULL,
        "bio": bio,
        "twitter_username": NULL,
        "public_repos": count_repos(cx, account.login(), false),
        "public_gists": count_gists(cx, account.login(), true),
        "followers": 0,
        "following": 0,
        "created_at": created_at,
        "updated_at": created_at,
    })
}

fn own_profile(cx: &Context, user: &User) -> impl Json {
    let private_repos = count_repos(cx, &user.login, true);
    profile(cx, Account::User(user)).and(object! {
        "private_gists": count_gists(cx, &user.login, false),
        "total_private_repos": private_repos,
        "owned_private_repos": private_repos,
        "disk_usage": disk_usage(cx, user)?,
        "collaborators": count_collaborators(cx, user),
        "two_factor_authentication": false,
    })
}

fn count_gists(cx: &Context, login: &str, public: bool) -> usize {
    cx.gists().filter(|gist| gist.owner == login && gist.public == public).count()
}

/// In kilobytes.
fn disk_usage(cx: &Context, user: &User) -> Result<u64> {
    cx.repos().filter(|repo| repo.owner() == user.login).map(|repo| Ok(cx.survey(repo)?.kilobytes)).sum()
}

/// GitHub counts those of private repositories.
fn count_collaborators(cx: &Context, user: &User) -> usize {
    let own = cx.repos().filter(|repo| repo.private && repo.owner() == user.login);
    let others = own.flat_map(|repo| repo.roles.keys()).filter(|login| **login != user.login);
    others.collect::<std::collections::HashSet<_>>().len()
}
