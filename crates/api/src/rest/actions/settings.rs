//! Secrets and variables: the same handlers for every place that keeps them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::nothing;
use crate::rest::prelude::*;
use forge::records::{App, RepoId, Setting, Sharing};
use forge::settings::{DeleteSetting, Expect, Holder, SaveSetting, SelectRepos, SettingKind, Shelf};

macro_rules! routes {
    (secrets: $($secrets:literal),*; variables: $($variables:literal),*; shared: $($shared:literal),*; inherited: $($inherited:literal),*;) => {
        &[
            $(
                get($secrets, all),
                get(concat!($secrets, "/public-key"), public_key),
                get(concat!($secrets, "/{name}"), one),
                put(concat!($secrets, "/{name}"), save_secret),
                delete(concat!($secrets, "/{name}"), remove),
            )*
            $(
                get($variables, all),
                post($variables, create_variable),
                get(concat!($variables, "/{name}"), one),
                patch(concat!($variables, "/{name}"), edit_variable),
                delete(concat!($variables, "/{name}"), remove),
            )*
            $(
                get(concat!($shared, "/{name}/repositories"), selected),
                put(concat!($shared, "/{name}/repositories"), select_all),
                put(concat!($shared, "/{name}/repositories/{id}"), select_one),
                delete(concat!($shared, "/{name}/repositories/{id}"), deselect_one),
            )*
            $(get($inherited, inherited),)*
        ]
    };
}

pub const ROUTES: &[Route] = routes! {
    secrets:
        "~/actions/secrets", "~/agents/secrets", "~/codespaces/secrets", "~/dependabot/secrets",
        "/orgs/{org}/actions/secrets", "/orgs/{org}/agents/secrets",
        "/orgs/{org}/codespaces/secrets", "/orgs/{org}/dependabot/secrets",
        "~/environments/{environment}/secrets", "/user/codespaces/secrets";
    variables:
        "~/actions/variables", "~/agents/variables", "~/environments/{environment}/variables",
        "/orgs/{org}/actions/variables", "/orgs/{org}/agents/variables";
    shared:
        "/orgs/{org}/actions/secrets", "/orgs/{org}/agents/secrets",
        "/orgs/{org}/codespaces/secrets", "/orgs/{org}/dependabot/secrets",
        "/orgs/{org}/actions/variables", "/orgs/{org}/agents/variables", "/user/codespaces/secrets";
    inherited:
        "~/actions/organization-secrets", "~/actions/organization-variables",
        "~/agents/organization-secrets", "~/agents/organization-variables";
};

/// Which list the request is about, from the fixed words of its route.
fn shelf(cx: &Context) -> Result<Shelf> {
    let pattern = cx.pattern();
    let holder = match (cx.param("org"), cx.param("environment")) {
        _ if pattern.starts_with("/user/") => Holder::User,
        ("", "") => Holder::Repo(cx.repo()?.id),
        ("", environment) => Holder::Environment(cx.repo()?.id, environment.into()),
        (org, _) => Holder::Org(org.into()),
    };
    let kind = if pattern.contains("secrets") { SettingKind::Secret } else { SettingKind::Variable };
    let app = App::ALL.iter().copied().find(|app| pattern.contains(app.word())).unwrap_or_default();
    Ok(Shelf { holder, kind, app })
}

fn plural(shelf: &Shelf) -> &'static str {
    if shelf.kind == SettingKind::Secret { "secrets" } else { "variables" }
}

fn all(cx: &Context) -> Result<Response> {
    let shelf = &shelf(cx)?;
    cx.counted_page(plural(shelf), shelf.list(cx)?, |each| setting(cx, shelf, each))
}

fn inherited(cx: &Context) -> Result<Response> {
    let shelf = &shelf(cx)?;
    cx.counted_page(plural(shelf), shelf.inherited(cx)?, |each| setting(cx, shelf, each))
}

fn one(cx: &Context) -> Result<Response> {
    let shelf = &shelf(cx)?;
    cx.ok(setting(cx, shelf, shelf.get(cx, cx.param("name"))?))
}

fn public_key(cx: &Context) -> Result<Response> {
    shelf(cx)?.list(cx)?;
    let public = cx.public_key()?;
    cx.ok(object! { "key_id": public.id, "key": public.key })
}

fn save_secret(cx: &Context) -> Result<Response> {
    let shelf = shelf(cx)?;
    let body = cx.body()?;
    let sealed: String = body.required("encrypted_value")?;
    if STANDARD.decode(&sealed).is_err() {
        return Err(Error::invalid_request("Invalid property /encrypted_value: it is not base64."));
    }
    if body.required::<&str>("key_id")? != cx.public_key()?.id {
        return Err(Error::new(422, "The key_id is not that of the current public key."));
    }
    let save = SaveSetting { value: Some(sealed), ..SaveSetting::new(shelf, cx.param("name"), Expect::Either) };
    match cx.change(shared(body, save)?)? {
        (true, _) => cx.created(nothing()),
        (false, _) => no_content(),
    }
}

fn create_variable(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let save = SaveSetting::new(shelf(cx)?, body.required("name")?, Expect::Absent);
    cx.change(shared(body, SaveSetting { value: Some(body.required("value")?), ..save })?)?;
    cx.created(nothing())
}

fn edit_variable(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let save = SaveSetting::new(shelf(cx)?, cx.param("name"), Expect::Present);
    let new_name = body.optional::<String>("name")?.filter(|name| !name.is_empty());
    cx.change(shared(body, SaveSetting { new_name, value: body.optional("value")?, ..save })?)?;
    no_content()
}

/// `save`, with the repositories that an organisation or a user shares the setting with.
fn shared(body: Body, save: SaveSetting) -> Result<SaveSetting> {
    let visibility = match save.shelf.holder {
        Holder::Repo(_) | Holder::Environment(..) => return Ok(save),
        Holder::User => Some(Sharing::Selected),
        Holder::Org(_) if save.expect == Expect::Present => body.optional("visibility")?,
        Holder::Org(_) => Some(body.required("visibility")?),
    };
    Ok(SaveSetting { visibility, repos: repo_ids(body)?, ..save })
}

/// Dependabot's routes take them as text.
fn repo_ids(body: Body) -> Result<Option<Vec<RepoId>>> {
    let ids = body.optional::<Vec<serde_json::Value>>("selected_repository_ids")?;
    let parse = |id: &serde_json::Value| {
        yaml::text(id).parse().map_err(|_| Error::invalid_request(format!("{id} is not an integer.")))
    };
    ids.map(|ids| ids.iter().map(parse).collect()).transpose()
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteSetting { shelf: shelf(cx)?, name: cx.param("name").into() })?;
    no_content()
}

fn selected(cx: &Context) -> Result<Response> {
    let setting = shelf(cx)?.get(cx, cx.param("name"))?;
    cx.counted_page("repositories", cx.selected_repos(setting), |repo| shapes::minimal_repository(cx, repo))
}

fn select_all(cx: &Context) -> Result<Response> {
    let ids =
        repo_ids(cx.body()?)?.ok_or_else(|| Error::invalid_request("\"selected_repository_ids\" wasn't supplied."))?;
    select(cx, |repos| *repos = ids)
}

fn select_one(cx: &Context) -> Result<Response> {
    let id = cx.number("id")?;
    select(cx, |repos| repos.push(id))
}

fn deselect_one(cx: &Context) -> Result<Response> {
    let id = cx.number("id")?;
    select(cx, |repos| repos.retain(|repo| *repo != id))
}

fn select(cx: &Context, edit: impl FnOnce(&mut Vec<RepoId>)) -> Result<Response> {
    cx.change(SelectRepos { shelf: shelf(cx)?, name: cx.param("name").into(), edit })?;
    no_content()
}

fn setting(cx: &Context, shelf: &Shelf, setting: &Setting) -> impl Json {
    object! {
        let owner = match &shelf.holder {
            Holder::Org(login) => Some(format!("orgs/{login}")),
            Holder::User => Some("user".to_owned()),
            Holder::Repo(_) | Holder::Environment(..) => None,
        };
        "name": &setting.name,
        "value": only((shelf.kind == SettingKind::Variable).then_some(&setting.value)),
        "created_at": setting.created_at,
        "updated_at": setting.updated_at,
        "visibility": only(owner.as_ref().map(|_| setting.visibility.word())),
        "selected_repositories_url": only(owner.filter(|_| setting.visibility == Sharing::Selected).map(|owner| {
            format!("{}/{owner}/{}/{}/{}/repositories", cx.api(), shelf.app, plural(shelf), setting.name)
        })),
    }
}
