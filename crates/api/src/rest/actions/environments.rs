//! Environments.

use serde_json::Value;

use crate::rest::prelude::*;
use forge::environments::{DeleteEnvironment, SaveEnvironment};
use forge::records::{Environment, Repo};

pub const ROUTES: &[Route] = &[
    get("~/environments", all),
    get("~/environments/{environment}", one),
    put("~/environments/{environment}", save),
    delete("~/environments/{environment}", remove),
];

fn all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.counted_page("environments", &repo.environments, |each| environment(cx, repo, each))
}

fn one(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.ok(environment(cx, repo, repo.environment(cx.param("environment"))?))
}

fn save(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let is_protected = body.optional::<u64>("wait_timer")? > Some(0)
        || body.optional("prevent_self_review")? == Some(true)
        || body.optional::<Vec<Value>>("reviewers")?.is_some_and(|reviewers| !reviewers.is_empty());
    if is_protected {
        return Err(Error::gap("an environment's protection rules"));
    }
    one(&cx.change(SaveEnvironment { repo: cx.repo()?.id, name: cx.param("environment").into() })?.1)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteEnvironment { repo: cx.repo()?.id, name: cx.param("environment").into() })?;
    no_content()
}

fn environment(cx: &Context, repo: &Repo, environment: &Environment) -> impl Json {
    object! {
        let name = urls::segment(&environment.name);
        "id": environment.id,
        "node_id": environment.node_id(repo),
        "name": &environment.name,
        "url": text!("{}/environments/{name}", cx.api_url(repo)),
        "html_url": text!("{}/deployments/activity_log?environments_filter={name}", urls::html(repo)),
        "created_at": environment.created_at,
        "updated_at": environment.updated_at,
        "can_admins_bypass": true,
        "protection_rules": EMPTY,
        "deployment_branch_policy": NULL,
    }
}
