//! Deployments and their statuses.

use serde_json::{Value, json};

use super::prelude::*;
use forge::deployments::{
    CreateDeployment, DEFAULT_ENVIRONMENT, DEFAULT_TASK, DeleteDeployment, Deployed, ReportDeployment,
};
use forge::records::{Deployment, DeploymentStatus, Repo};

pub const ROUTES: &[Route] = &[
    get("~/deployments", all),
    post("~/deployments", create),
    get("~/deployments/{deployment}", |cx| cx.ok(shape(cx, cx.repo()?, named(cx)?))),
    delete("~/deployments/{deployment}", remove),
    get("~/deployments/{deployment}/statuses", statuses),
    post("~/deployments/{deployment}/statuses", report),
    get("~/deployments/{deployment}/statuses/{status}", |cx| status_reply(cx, 200, cx.number("status")?)),
];

fn named<'a>(cx: &'a Context) -> Result<&'a Deployment> {
    Ok(cx.repo()?.deployment(cx.number("deployment")?)?)
}

fn all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let [sha, git_ref, task, environment] = ["sha", "ref", "task", "environment"].map(|name| cx.query(name));
    let is_meant = |each: &&Deployment| {
        sha.is_none_or(|sha| each.commit(repo).to_string() == sha)
            && git_ref.is_none_or(|name| each.git_ref == name)
            && task.is_none_or(|task| each.task == task)
            && environment.is_none_or(|name| each.is_in(name))
    };
    cx.page(repo.deployments.iter().rev().filter(is_meant), |each| shape(cx, repo, each))
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let text_or = |name, default: &str| {
        Ok::<_, Error>(body.optional::<&str>(name)?.filter(|text| !text.is_empty()).unwrap_or(default).to_owned())
    };
    let environment = text_or("environment", DEFAULT_ENVIRONMENT)?;
    let payload = match body.optional::<Value>("payload")?.filter(|payload| payload != "") {
        Some(payload) if !payload.is_object() && !payload.is_string() => {
            return Err(Error::invalid_request(format!("For 'properties/payload', {payload} is not an object.")));
        }
        payload => payload.unwrap_or_default(),
    };
    let deployment = Deployment {
        git_ref: body.required("ref")?,
        task: text_or("task", DEFAULT_TASK)?,
        description: body.optional("description")?,
        transient: body.optional("transient_environment")?.unwrap_or(false),
        production: body.optional("production_environment")?.unwrap_or(environment == DEFAULT_ENVIRONMENT),
        environment,
        payload,
        ..Deployment::default()
    };
    let (deployed, cx) = cx.change(CreateDeployment {
        repo: cx.repo()?.id,
        deployment,
        auto_merge: body.optional("auto_merge")?.unwrap_or(true),
        required_contexts: body.optional("required_contexts")?,
    })?;
    match deployed {
        Deployed::Created(id) => cx.created(shape(&cx, cx.repo()?, cx.repo()?.deployment(id)?)),
        Deployed::Merged(message) => cx.reply(202, object! { "message": message }),
    }
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteDeployment { repo: cx.repo()?.id, id: cx.number("deployment")? })?;
    no_content()
}

fn statuses(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let deployment = named(cx)?;
    cx.page(deployment.statuses.iter().rev(), |status| status_shape(cx, repo, deployment, status))
}

fn report(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let status = DeploymentStatus {
        state: body.required("state")?,
        description: body.optional("description")?.unwrap_or_default(),
        environment: body.optional("environment")?.unwrap_or_default(),
        environment_url: body.optional("environment_url")?.unwrap_or_default(),
        log_url: body.optional("log_url")?.or(body.optional("target_url")?).unwrap_or_default(),
        ..DeploymentStatus::default()
    };
    let auto_inactive = body.optional("auto_inactive")?.unwrap_or(true);
    let (id, cx) =
        cx.change(ReportDeployment { repo: cx.repo()?.id, deployment: named(cx)?.id, status, auto_inactive })?;
    status_reply(&cx, 201, id)
}

fn status_reply(cx: &Context, code: u16, id: u64) -> Result<Response> {
    let deployment = named(cx)?;
    cx.reply(code, status_shape(cx, cx.repo()?, deployment, deployment.status(id)?))
}

pub fn shape(cx: &Context, repo: &Repo, deployment: &Deployment) -> impl Json {
    object! {
        let url = format!("{}/deployments/{}", cx.api_url(repo), deployment.id);
        "url": &url,
        "id": deployment.id,
        "node_id": deployment.node_id(repo),
        "task": &deployment.task,
        "original_environment": &deployment.environment,
        "environment": deployment.latest_environment(),
        "description": &deployment.description,
        "created_at": deployment.created_at,
        "updated_at": deployment.updated_at(),
        "statuses_url": text!("{url}/statuses"),
        "repository_url": cx.api_url(repo),
        "creator": shapes::user(cx, &deployment.creator),
        "sha": deployment.commit(repo),
        "ref": &deployment.git_ref,
        "payload": if deployment.payload.is_null() { json!({}) } else { deployment.payload.clone() },
        "transient_environment": deployment.transient,
        "production_environment": deployment.production,
    }
}

pub fn status_shape(cx: &Context, repo: &Repo, deployment: &Deployment, status: &DeploymentStatus) -> impl Json {
    object! {
        let url = format!("{}/deployments/{}", cx.api_url(repo), deployment.id);
        "url": text!("{url}/statuses/{}", status.id),
        "id": status.id,
        "node_id": status.node_id(repo),
        "state": status.state.word(),
        "creator": shapes::user(cx, &status.creator),
        "description": &status.description,
        "environment": &status.environment,
        "target_url": &status.log_url,
        "created_at": status.created_at,
        "updated_at": status.created_at,
        "deployment_url": &url,
        "repository_url": cx.api_url(repo),
        "environment_url": &status.environment_url,
        "log_url": &status.log_url,
    }
}
