//! Git's objects: blobs, trees, commits and annotated tags.

use serde::Deserialize;

use super::{decode, encode, full_sha, person, raw, with_commits};
use crate::rest::prelude::*;
use forge::commits::{Mode, NewObject, TreeEdit, WriteObject};
use forge::git::{Listing, ObjectKind};
use forge::records::Repo;
use forge::{NodeId, NodeKind, Sha};

pub const ROUTES: &[Route] = &[
    get("~/git/blobs/{sha}", blob),
    post("~/git/blobs", create_blob),
    get("~/git/trees/{ref+}", tree),
    post("~/git/trees", create_tree),
    get("~/git/commits/{sha}", commit),
    post("~/git/commits", create_commit),
    get("~/git/tags/{sha}", tag),
    post("~/git/tags", create_tag),
];

/// The path's `{sha}`, which has to be an object of `kind`.
fn named(cx: &Context, kind: ObjectKind) -> Result<Sha> {
    let git = cx.git(with_commits(cx)?)?;
    let sha = cx.param("sha").parse::<Sha>().ok().filter(|sha| git.kind_of(*sha) == Some(kind));
    sha.ok_or_else(Error::not_found)
}

fn write(cx: &Context, object: NewObject) -> Result<Sha> {
    Ok(cx.change(WriteObject { repo: with_commits(cx)?.id, object })?.0)
}

fn blob(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let sha = named(cx, ObjectKind::Blob)?;
    let blob = cx.git(repo)?.read_blob(sha)?;
    if cx.wants("raw") {
        return raw(cx, blob.content());
    }
    cx.ok(object! {
        "sha": sha,
        "node_id": NodeId::named(NodeKind::Blob, repo.id, sha),
        "size": blob.size(),
        "url": text!("{}/git/blobs/{sha}", cx.api_url(repo)),
        "content": encode(blob.content()),
        "encoding": "base64",
    })
}

fn create_blob(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let content: &str = body.required("content")?;
    let bytes =
        if body.choice("encoding", &["utf-8", "base64"])? == "base64" { decode(content)? } else { content.into() };
    let sha = write(cx, NewObject::Blob(bytes))?;
    cx.created(object! { "sha": sha, "url": text!("{}/git/blobs/{sha}", cx.api_url(cx.repo()?)) })
}

/// `sha` is what the request called the tree, which may be its commit.
fn tree_shape(cx: &Context, repo: &Repo, sha: Sha, listing: &Listing) -> impl Json {
    object! {
        let git = cx.git(repo)?;
        let url = cx.api_url(repo);
        "sha": sha,
        "url": text!("{url}/git/trees/{sha}"),
        "tree": list(&listing.items, |item| object! {
            "path": &item.path,
            "mode": text!("{:06o}", item.mode),
            "type": item.kind.word(),
            "sha": item.sha,
            "size": only((item.kind == ObjectKind::Blob).then(|| git.size_of(item.sha))),
            "url": only((item.kind != ObjectKind::Commit).then(|| format!("{url}/git/{}s/{}", item.kind.word(), item.sha))),
        }),
        "truncated": listing.is_truncated,
    }
}

/// A tree's SHA, a revision, or `REVISION:PATH`.
fn tree(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let name = cx.param("ref");
    let git = cx.git(repo)?;
    let sha = match (name.parse::<Sha>(), name.split_once(':')) {
        (Ok(sha), _) => sha,
        (_, Some((revision, path))) => {
            git.item_at(git.resolve(repo, revision)?, path)?.ok_or_else(Error::not_found)?.sha
        }
        _ => git.resolve(repo, name)?,
    };
    let tree = git.tree_of(sha)?;
    // GitHub takes any value for yes, even 0.
    cx.ok(tree_shape(cx, repo, sha, &git.listing(tree, cx.query("recursive").is_some())?))
}

#[derive(Deserialize)]
struct GivenEntry {
    path: String,
    mode: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(default, deserialize_with = "present")]
    sha: Option<Option<String>>,
    content: Option<String>,
}

/// Tells a null, which removes the path, from a key that was left out.
fn present<'de, D: serde::Deserializer<'de>>(field: D) -> std::result::Result<Option<Option<String>>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

fn tree_edit(GivenEntry { path, mode, kind, sha, content }: GivenEntry) -> Result<TreeEdit> {
    let mode = match mode.as_deref() {
        Some("100644") => Mode::File,
        Some("100755") => Mode::Executable,
        Some("120000") => Mode::Link,
        Some("040000" | "40000") => Mode::Folder,
        Some("160000") => Mode::Submodule,
        _ => return Err(Error::new(422, "Must supply a valid tree.mode")),
    };
    if kind.is_some_and(|kind| !["blob", "tree", "commit"].contains(&kind.as_str())) {
        return Err(Error::new(422, "Must supply a valid tree.type"));
    }
    match (sha, content) {
        (Some(Some(sha)), None) => Ok(TreeEdit::Object { path, mode, sha: full_sha(&sha, "tree.sha")? }),
        (Some(None), None) => Ok(TreeEdit::Remove { path }),
        (None | Some(None), Some(text)) => Ok(TreeEdit::Content { path, mode, text }),
        _ => Err(Error::new(
            422,
            "Must supply either tree.sha or tree.content. Request will be rejected if both are present.",
        )),
    }
}

fn create_tree(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let body = cx.body()?;
    let git = cx.git(repo)?;
    let find = |name: &str| name.parse().or_else(|_| git.resolve(repo, name));
    let base = body
        .optional("base_tree")?
        .map(find)
        .transpose()
        .map_err(|_| Error::new(422, "base_tree is not a valid tree oid"))?;
    let edits = body.required::<Vec<GivenEntry>>("tree")?.into_iter().map(tree_edit).collect::<Result<_>>()?;
    let sha = write(cx, NewObject::Tree { base, edits })?;
    cx.created(tree_shape(cx, repo, sha, &cx.git(repo)?.listing(sha, false)?))
}

fn commit(cx: &Context) -> Result<Response> {
    cx.ok(shapes::git_commit(cx, cx.repo()?, named(cx, ObjectKind::Commit)?))
}

fn create_commit(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let author = person(cx, "author", None)?;
    let parents: Vec<&str> = body.optional("parents")?.unwrap_or_default();
    let commit = NewObject::Commit {
        message: body.required("message")?,
        tree: full_sha(body.required("tree")?, "tree")?,
        parents: parents.into_iter().map(|parent| full_sha(parent, "parents")).collect::<Result<_>>()?,
        committer: person(cx, "committer", Some(&author))?,
        author,
    };
    cx.created(shapes::git_commit(cx, cx.repo()?, write(cx, commit)?))
}

/// What a ref or a tag points to.
pub(super) fn target(cx: &Context, repo: &Repo, sha: Sha) -> impl Json {
    object! {
        let kind = cx.git(repo)?.kind_of(sha).ok_or_else(Error::not_found)?.word();
        "sha": sha,
        "type": kind,
        "url": text!("{}/git/{kind}s/{sha}", cx.api_url(repo)),
    }
}

fn tag_shape(cx: &Context, repo: &Repo, sha: Sha) -> impl Json {
    object! {
        let tag = cx.git(repo)?.read_tag(sha)?;
        "node_id": NodeId::named(NodeKind::Tag, repo.id, sha),
        "sha": sha,
        "url": text!("{}/git/tags/{sha}", cx.api_url(repo)),
        "tagger": tag.tagger.as_ref().map(shapes::signature),
        "object": target(cx, repo, tag.target),
        "tag": &tag.name,
        "message": tag.message.as_deref().unwrap_or_default(),
        "verification": shapes::verification(),
    }
}

fn tag(cx: &Context) -> Result<Response> {
    cx.ok(tag_shape(cx, cx.repo()?, named(cx, ObjectKind::Tag)?))
}

fn create_tag(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let tag = NewObject::Tag {
        name: body.required("tag")?,
        message: body.required("message")?,
        target: full_sha(body.required("object")?, "object")?,
        kind: body.required("type")?,
        tagger: person(cx, "tagger", None)?,
    };
    cx.created(tag_shape(cx, cx.repo()?, write(cx, tag)?))
}
