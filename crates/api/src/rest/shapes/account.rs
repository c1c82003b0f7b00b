//! Users and organisations, as they appear inside other replies.

use crate::rest::prelude::*;
use crate::rest::urls::Joined;
use forge::records::{Account, Org, User};

/// The user or organisation with this login; null if there is none.
pub fn user(cx: &Context, login: &str) -> impl Json {
    cx.find_account(login).map(|found| account(cx, found))
}

pub fn person(cx: &Context, user: &User) -> impl Json {
    account(cx, Account::User(user))
}

pub fn account(cx: &Context, account: Account) -> impl Json {
    let (id, kind) = match account {
        Account::User(user) => (user.id, if user.is_bot() { "Bot" } else { "User" }),
        Account::Org(org) => (org.id, "Organization"),
    };
    let shape = object! {
        let login = account.login();
        let encoded = std::borrow::Cow::from(urls::segment(login));
        let url = Joined([cx.api(), "/users/", &encoded]);
        let html_url = match login.strip_suffix("[bot]") {
            Some(app) => Joined([urls::WEB, "/apps/", app]),
            None => Joined([urls::WEB, "/", login]),
        };
        "login": login,
        "id": id,
        "node_id": account.node_id(),
        "avatar_url": avatar(id),
        "gravatar_id": "",
        "url": url,
        "html_url": html_url,
        "followers_url": url.with("/followers"),
        "following_url": url.with("/following{/other_user}"),
        "gists_url": url.with("/gists{/gist_id}"),
        "starred_url": url.with("/starred{/owner}{/repo}"),
        "subscriptions_url": url.with("/subscriptions"),
        "organizations_url": url.with("/orgs"),
        "repos_url": url.with("/repos"),
        "events_url": url.with("/events{/privacy}"),
        "received_events_url": url.with("/received_events"),
        "type": kind,
        "user_view_type": "public",
        "site_admin": false,
    };
    repeated(id, shape)
}

pub fn organization(cx: &Context, org: &Org) -> impl Json {
    object! {
        let url = Joined([cx.api(), "/orgs/", &org.login]);
        "login": &org.login,
        "id": org.id,
        "node_id": org.node_id(),
        "url": url,
        "repos_url": url.with("/repos"),
        "events_url": url.with("/events"),
        "hooks_url": url.with("/hooks"),
        "issues_url": url.with("/issues"),
        "members_url": url.with("/members{/member}"),
        "public_members_url": url.with("/public_members{/member}"),
        "avatar_url": avatar(org.id),
        "description": &org.description,
    }
}

pub fn avatar(account_id: u64) -> impl Json {
    lazy(move |out| text!("https://avatars.githubusercontent.com/u/{account_id}?v=4").write(out))
}
