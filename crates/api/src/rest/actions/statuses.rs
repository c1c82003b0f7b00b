//! Commit statuses.

use crate::rest::prelude::*;
use forge::Sha;
use forge::ci::{self, CreateStatus};
use forge::records::{CommitStatus, Repo, StatusState};

pub const ROUTES: &[Route] = &[
    get("~/commits/{ref+}/status", combined),
    get("~/commits/{ref+}/statuses", all),
    get("~/statuses/{ref+}", all),
    post("~/statuses/{ref+}", create),
];

/// The commit that the path names.
pub(super) fn commit(cx: &Context) -> Result<Sha> {
    let repo = cx.repo()?;
    cx.git(repo)?.resolve(repo, cx.param("ref")).map_err(|error| Error::new(422, error.to_string()))
}

/// Of statuses alone, so a commit that only Actions has checked is pending, as on GitHub.
fn combined(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let sha = commit(cx).map_err(|_| Error::new(404, "Ref not found"))?;
    let latest = ci::latest_statuses(repo, sha);
    let state = ci::combined(latest.iter().map(|each| each.state)).unwrap_or(StatusState::Pending);
    let Page { items, total, links } = cx.paginate(latest);
    Ok(links.add_to(cx.ok(object! {
        "state": state.word(),
        "statuses": list(items, |each| summary(cx, repo, each)),
        "sha": sha,
        "total_count": total,
        "repository": shapes::minimal_repository(cx, repo),
        "commit_url": text!("{}/commits/{sha}", cx.api_url(repo)),
        "url": text!("{}/commits/{sha}/status", cx.api_url(repo)),
    })?))
}

fn all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let sha = commit(cx).map_err(|_| Error::new(404, "Ref not found"))?;
    cx.page(repo.statuses.iter().rev().filter(|each| each.sha == sha), |each| status(cx, repo, each))
}

fn create(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let body = cx.body()?;
    let (created, _) = cx.change(CreateStatus {
        repo: repo.id,
        sha: commit(cx)?,
        state: body.required("state")?,
        context: body.optional("context")?,
        description: body.optional("description")?,
        target_url: body.optional("target_url")?,
    })?;
    cx.created(status(cx, repo, &created))
}

fn status(cx: &Context, repo: &Repo, status: &CommitStatus) -> impl Json {
    summary(cx, repo, status).and(object! { "creator": shapes::user(cx, &status.creator) })
}

fn summary(cx: &Context, repo: &Repo, status: &CommitStatus) -> impl Json {
    object! {
        "url": text!("{}/statuses/{}", cx.api_url(repo), status.sha),
        "avatar_url": cx.find_user(&status.creator).map(|user| shapes::avatar(user.id)),
        "id": status.id,
        "node_id": status.node_id(repo),
        "state": status.state.word(),
        "description": &status.description,
        "target_url": &status.target_url,
        "context": &status.context,
        "created_at": status.created_at,
        "updated_at": status.created_at,
    }
}
