//! Workflows, and starting them by hand.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::rest::prelude::*;
use forge::ci::{Dispatch, EnableWorkflow, RepositoryDispatch, Workflow};
use forge::records::Repo;

pub const ROUTES: &[Route] = &[
    get("~/actions/workflows", all),
    get("~/actions/workflows/{workflow}", one),
    put("~/actions/workflows/{workflow}/enable", |cx| enable(cx, true)),
    put("~/actions/workflows/{workflow}/disable", |cx| enable(cx, false)),
    post("~/actions/workflows/{workflow}/dispatches", dispatch),
    post("~/dispatches", dispatch_event),
];

fn all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.counted_page("workflows", cx.workflows(repo)?, |each| workflow(cx, repo, each))
}

fn one(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.ok(workflow(cx, repo, cx.workflow(repo, cx.param("workflow"))?))
}

fn enable(cx: &Context, enabled: bool) -> Result<Response> {
    cx.change(EnableWorkflow { repo: cx.repo()?.id, workflow: cx.param("workflow").into(), enabled })?;
    no_content()
}

fn dispatch(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let body = cx.body()?;
    let as_text = |(name, value): (String, Value)| match value {
        Value::Array(_) | Value::Object(_) => Err(Error::new(422, format!("Invalid value for input '{name}'"))),
        scalar => Ok((name, yaml::text(&scalar))),
    };
    let inputs = body
        .optional::<BTreeMap<String, Value>>("inputs")?
        .into_iter()
        .flatten()
        .map(as_text)
        .collect::<Result<_>>()?;
    let git_ref = body.required("ref")?;
    let wants_details = body.optional("return_run_details")? == Some(true);
    let (run, _) = cx.change(Dispatch { repo: repo.id, workflow: cx.param("workflow").into(), git_ref, inputs })?;
    if !wants_details {
        return no_content();
    }
    cx.ok(object! {
        "workflow_run_id": run,
        "run_url": text!("{}/actions/runs/{run}", cx.api_url(repo)),
        "html_url": text!("{}/actions/runs/{run}", urls::html(repo)),
    })
}

fn dispatch_event(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    cx.change(RepositoryDispatch {
        repo: cx.repo()?.id,
        event_type: body.required("event_type")?,
        client_payload: body.optional("client_payload")?.unwrap_or_default(),
    })?;
    no_content()
}

pub fn workflow(cx: &Context, repo: &Repo, workflow: Workflow) -> impl Json {
    object! {
        "id": workflow.id,
        "node_id": workflow.node_id.clone(),
        "name": &workflow.name,
        "path": workflow.path(),
        "state": workflow.state(),
        "created_at": workflow.created_at,
        "updated_at": workflow.updated_at,
        "url": text!("{}/actions/workflows/{}", cx.api_url(repo), workflow.id),
        "html_url": text!("{}/blob/{}/{}", urls::html(repo), urls::path(&repo.default_branch), urls::path(&workflow.path())),
        "badge_url": text!("{}/workflows/{}/badge.svg", urls::html(repo), urls::path(&workflow.name)),
    }
}
