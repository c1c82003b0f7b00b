//! The artifacts of runs.

use super::PIPELINES;
use super::runs::attempt;
use crate::rest::prelude::*;
use forge::ci::{ArtifactRef, DeleteArtifact};

pub const ROUTES: &[Route] = &[
    get("~/actions/artifacts", |cx| artifacts(cx, cx.repo()?.artifacts().collect())),
    get("~/actions/runs/{run}/artifacts", of_run),
    get("~/actions/artifacts/{id}", |cx| cx.ok(artifact(cx, named(cx)?))),
    delete("~/actions/artifacts/{id}", remove),
    get("~/actions/artifacts/{id}/{format}", to_archive),
    get("/pipelines.actions.githubusercontent.com/{owner}/{repo}/artifacts/{id}", download),
];

fn named<'a>(cx: &'a Context) -> Result<ArtifactRef<'a>> {
    Ok(cx.repo()?.artifact(cx.number("id")?)?)
}

fn of_run(cx: &Context) -> Result<Response> {
    let mut own: Vec<_> = attempt(cx)?.artifacts().collect();
    if cx.descending(true)? {
        own.reverse();
    }
    artifacts(cx, own)
}

fn artifacts(cx: &Context, all: Vec<ArtifactRef>) -> Result<Response> {
    let name = cx.query("name");
    let wanted = all.into_iter().filter(|each| name.is_none_or(|name| each.artifact.name == name));
    cx.counted_page("artifacts", wanted, |each| artifact(cx, each))
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteArtifact { repo: cx.repo()?.id, id: cx.number("id")? })?;
    no_content()
}

fn to_archive(cx: &Context) -> Result<Response> {
    let of = named(cx)?;
    cx.viewer()?;
    if cx.param("format") != "zip" {
        return Err(Error::not_found());
    }
    cx.redirect(PIPELINES, format_args!("/{}/artifacts/{}", of.attempt.repo.full_name, of.artifact.id))
}

fn download(cx: &Context) -> Result<Response> {
    let of = named(cx)?;
    cx.attachment(Attachment {
        name: &format!("{}.zip", of.artifact.name),
        content_type: "application/zip",
        bytes: of.archive(cx)?,
    })
}

fn artifact(cx: &Context, of: ArtifactRef) -> impl Json {
    object! {
        let attempt = of.attempt;
        let (hash, size) = of.digest(cx)?;
        let created_at = of.artifact.created_at.unwrap_or(attempt.updated_at());
        let url = format!("{}/actions/artifacts/{}", cx.api_url(attempt.repo), of.artifact.id);
        "id": of.artifact.id,
        "node_id": of.node_id(),
        "name": &of.artifact.name,
        "size_in_bytes": size,
        "url": &url,
        "archive_download_url": text!("{url}/zip"),
        "expired": false,
        "digest": text!("sha256:{hash}"),
        "created_at": created_at,
        "updated_at": created_at,
        "expires_at": NULL,
        "workflow_run": object! {
            "id": attempt.run.id,
            "repository_id": attempt.repo.id,
            "head_repository_id": attempt.source(cx).id,
            "head_branch": &attempt.run.branch,
            "head_sha": attempt.run.sha.unwrap_or_default(),
        },
    }
}
