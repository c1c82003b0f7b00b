//! GitHub Apps, their installations and their tokens. An App's webhook is in [`hooks`](super::hooks).

use super::prelude::*;
use forge::Time;
use forge::apps::{EditInstallation, InstallationEdit, Narrowing};
use forge::records::{Account, GithubApp, Installation, Org};

pub const ROUTES: &[Route] = &[
    get("/app", own),
    get("/apps/{slug}", |cx| cx.ok(app(cx, cx.app(cx.param("slug"))?))),
    get("/app/installations", installations),
    get("/app/installations/{id}", |cx| reply_with(cx, |app| app.installation(cx.param("id").parse().ok()?).ok())),
    delete("/app/installations/{id}", |cx| edit(cx, InstallationEdit::Delete)),
    put("/app/installations/{id}/suspended", |cx| edit(cx, InstallationEdit::Suspend)),
    delete("/app/installations/{id}/suspended", |cx| edit(cx, InstallationEdit::Unsuspend)),
    post("/app/installations/{id}/access_tokens", issue_token),
    get("~/installation", of_repository),
    get("/orgs/{org}/installation", |cx| {
        reply_with(cx, |app| app.installation_on(&cx.find_org(cx.param("org"))?.login))
    }),
    get("/users/{login}/installation", |cx| reply_with(cx, |app| app.installation_on(cx.param("login")))),
    get("/orgs/{org}/installations", on_organization),
];

fn own(cx: &Context) -> Result<Response> {
    let own = cx.own_app()?;
    cx.ok(app(cx, own).and(object! { "client_id": own.client_id(), "installations_count": own.installations.len() }))
}

fn installations(cx: &Context) -> Result<Response> {
    let app = cx.own_app()?;
    let since = cx.query_as::<Time>("since")?;
    // An App's permissions never change here, so no installation lags behind them.
    let wants_outdated = cx.query("outdated") == Some("true");
    let wanted = app.installations.iter().rev().filter(|each| !wants_outdated && Some(each.created_at) >= since);
    cx.page(wanted, |each| installation(cx, app, each))
}

fn reply_with<'a>(cx: &'a Context, find: impl Fn(&'a GithubApp) -> Option<&'a Installation>) -> Result<Response> {
    let app = cx.own_app()?;
    cx.ok(installation(cx, app, find(app).ok_or_else(Error::not_found)?))
}

fn of_repository(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    reply_with(cx, |app| app.installations.iter().find(|each| each.covers(repo)))
}

fn on_organization(cx: &Context) -> Result<Response> {
    cx.counted_page("installations", cx.installations_on(cx.param("org"))?, |(app, each)| installation(cx, app, each))
}

fn edit(cx: &Context, edit: InstallationEdit) -> Result<Response> {
    cx.change(EditInstallation { id: cx.number("id")?, edit })?;
    no_content()
}

fn issue_token(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let id = cx.number("id")?;
    let installation = cx.own_app()?.installation(id)?;
    let wanted = Narrowing {
        names: body.optional("repositories")?.unwrap_or_default(),
        ids: body.optional("repository_ids")?.unwrap_or_default(),
        permissions: body.optional("permissions")?.unwrap_or_default(),
    };
    let issued = &cx.session().issue_own_token(cx, id, &wanted)?;
    let repos = issued.repos.as_ref().map(|ids| ids.iter().filter_map(|id| cx.repo_by_id(*id).ok()));
    cx.created(object! {
        "token": &issued.token,
        "expires_at": issued.expires_at,
        "permissions": serialized(&issued.permissions),
        "repository_selection": selection(issued.repos.is_some() || installation.repositories.is_some()),
        "repositories": only(repos.map(|repos| list(repos, |repo| shapes::repository(cx, repo)))),
    })
}

pub fn selection(is_limited: bool) -> &'static str {
    if is_limited { "selected" } else { "all" }
}

pub fn app(cx: &Context, app: &GithubApp) -> impl Json {
    object! {
        // GitHub itself owns Actions, and is in no world.
        let github = Org { login: "github".into(), id: 9919, ..Org::default() };
        let page = format!("{}/apps/{}", urls::WEB, app.slug);
        "id": app.id,
        "slug": &app.slug,
        "node_id": app.node_id(),
        "owner": shapes::account(cx, cx.find_account(&app.owner).unwrap_or(Account::Org(&github))),
        "name": &app.name,
        "description": NULL,
        "external_url": &page,
        "html_url": &page,
        "created_at": app.created_at,
        "updated_at": app.created_at,
        "permissions": serialized(&app.permissions),
        "events": &app.events,
    }
}

pub fn installation(cx: &Context, app: &GithubApp, installation: &Installation) -> impl Json {
    object! {
        let account = cx.account(&installation.account)?;
        let (kind, owner_id, settings) = match account {
            Account::Org(org) => ("Organization", org.id, format!("organizations/{}/settings", org.login)),
            Account::User(user) => ("User", user.id, "settings".to_owned()),
        };
        let id = installation.id;
        let bot = app.login();
        "id": id,
        "account": shapes::account(cx, account),
        "repository_selection": selection(installation.repositories.is_some()),
        "access_tokens_url": text!("{}/app/installations/{id}/access_tokens", cx.api()),
        "repositories_url": text!("{}/installation/repositories", cx.api()),
        "html_url": text!("{}/{settings}/installations/{id}", urls::WEB),
        "app_id": app.id,
        "app_slug": &app.slug,
        "target_id": owner_id,
        "target_type": kind,
        "permissions": serialized(&app.permissions),
        "events": &app.events,
        "created_at": installation.created_at,
        "updated_at": installation.created_at,
        "single_file_name": NULL,
        "has_multiple_single_files": false,
        "single_file_paths": EMPTY,
        "suspended_by": installation.suspended_at.map(|_| shapes::user(cx, &bot)),
        "suspended_at": installation.suspended_at,
    }
}
