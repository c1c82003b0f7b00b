//! Comments on commits.

use super::named_commit;
use crate::rest::prelude::*;
use forge::commits::{AddCommitComment, EditCommitComment};
use forge::records::{CommitComment, Repo};
use forge::{NodeId, NodeKind};

pub const ROUTES: &[Route] = &[
    get("~/comments", all),
    get("~/comments/{id}", view),
    patch("~/comments/{id}", edit),
    delete("~/comments/{id}", remove),
    get("~/commits/{ref+}/comments", of_commit),
    post("~/commits/{ref+}/comments", create),
];

pub fn shape(cx: &Context, repo: &Repo, comment: &CommitComment) -> impl Json {
    object! {
        let id = comment.id;
        let commit = comment.commit.map(|sha| sha.to_string()).unwrap_or_default();
        "url": text!("{}/comments/{id}", cx.api_url(repo)),
        "html_url": text!("{}/commit/{commit}#commitcomment-{id}", urls::html(repo)),
        "id": id,
        "node_id": NodeId::in_repo(NodeKind::CommitComment, repo.id, id),
        "user": shapes::user(cx, &comment.author),
        "position": comment.position,
        "line": comment.line,
        "path": &comment.path,
        "commit_id": &commit,
        "created_at": comment.created_at,
        "updated_at": comment.updated_at,
        "author_association": cx.association(repo, &comment.author),
        "body": &comment.body,
    }
}

fn all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.page(&repo.commit_comments, |comment| shape(cx, repo, comment))
}

fn of_commit(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.page(repo.comments_on(named_commit(cx, repo)?), |comment| shape(cx, repo, comment))
}

fn view(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.ok(shape(cx, repo, repo.commit_comment(cx.number("id")?)?))
}

fn create(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let body = cx.body()?;
    let (id, cx) = cx.change(AddCommitComment {
        repo: repo.id,
        commit: named_commit(cx, repo)?,
        body: body.required("body")?,
        path: body.optional("path")?,
        position: body.optional("position")?,
        line: body.optional("line")?,
    })?;
    cx.created(shape(&cx, repo, cx.repo()?.commit_comment(id)?))
}

fn edit(cx: &Context) -> Result<Response> {
    let body = Some(cx.body()?.required("body")?);
    view(&cx.change(EditCommitComment { repo: cx.repo()?.id, id: cx.number("id")?, body })?.1)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(EditCommitComment { repo: cx.repo()?.id, id: cx.number("id")?, body: None })?;
    no_content()
}
