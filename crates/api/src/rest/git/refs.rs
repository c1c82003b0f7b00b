//! Refs by their full names.

use super::objects::target;
use super::{full_sha, with_commits};
use crate::rest::prelude::*;
use forge::records::Repo;
use forge::refs::UpdateRef;
use forge::repos::{CreateRef, MoveRef};
use forge::{NodeId, NodeKind, Sha};

pub const ROUTES: &[Route] = &[
    get("~/git/ref/{ref+}", view),
    get("~/git/matching-refs/{ref+}", matching),
    get("~/git/matching-refs", matching),
    get("~/git/refs", matching),
    get("~/git/refs/{ref+}", view_or_list),
    post("~/git/refs", create),
    patch("~/git/refs/{ref+}", update),
    delete("~/git/refs/{ref+}", remove),
];

fn shape(cx: &Context, repo: &Repo, name: &str, sha: Sha) -> impl Json {
    object! {
        "ref": name,
        "node_id": NodeId::named(NodeKind::Ref, repo.id, name),
        "url": text!("{}/git/{}", cx.api_url(repo), urls::path(name)),
        "object": target(cx, repo, sha),
    }
}

fn full_name(cx: &Context) -> String {
    format!("refs/{}", cx.param("ref"))
}

fn view(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let name = full_name(cx);
    let found = repo.refs.get(&name).copied().or(cx.git(repo)?.merge_ref(repo, &name)?);
    cx.ok(shape(cx, repo, &name, found.ok_or_else(Error::not_found)?))
}

fn matching(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let prefix = full_name(cx);
    let refs = cx.remembered("matching refs", (repo.id, &prefix), || -> Result<_> {
        Ok(repo.refs_under(&prefix).map(|(rest, sha)| (format!("{prefix}{rest}"), sha)).collect())
    })?;
    // GitHub pages this list only when asked to.
    if cx.query("per_page").or(cx.query("page")).is_some() {
        return cx.page(refs.iter(), |(name, sha)| shape(cx, repo, name, *sha));
    }
    cx.ok(list(refs.iter(), |(name, sha)| shape(cx, repo, name, *sha)))
}

/// The older route: the ref if there is one, else those that start so.
fn view_or_list(cx: &Context) -> Result<Response> {
    match with_commits(cx)?.refs_under(&full_name(cx)).next() {
        Some(("", _)) | None => view(cx),
        Some(_) => matching(cx),
    }
}

fn create(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let body = cx.body()?;
    let (name, target): (&str, _) = (body.required("ref")?, full_sha(body.required("sha")?, "sha")?);
    cx.change(CreateRef { repo: repo.id, name: name.into(), target })?;
    cx.created(shape(cx, repo, name, target))
}

fn update(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let body = cx.body()?;
    let name = full_name(cx);
    let target = full_sha(body.required("sha")?, "sha")?;
    let force = body.optional("force")?.unwrap_or(false);
    cx.change(MoveRef(UpdateRef { repo: repo.id, name: name.clone(), target: Some(target), force }))?;
    cx.ok(shape(cx, repo, &name, target))
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(MoveRef(UpdateRef { repo: with_commits(cx)?.id, name: full_name(cx), target: None, force: false }))?;
    no_content()
}
