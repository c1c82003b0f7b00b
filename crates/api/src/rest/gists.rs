//! Gists, and the addresses of their raw files.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::prelude::*;
use forge::Time;
use forge::gists::{self, CreateGist, DeleteGist, EditGist, FileChange, HOST, SHOWN_FILES, Version};
use forge::git::TreeItem;
use forge::records::Gist;

const RAW_HOST: &str = "gist.githubusercontent.com";
/// The rest are at `commits`.
const LISTED_VERSIONS: usize = 100;

pub const ROUTES: &[Route] = &[
    get("/gists", |cx| listing(cx, |gist| cx.login().is_none_or(|login| gist.owner == login))),
    get("/gists/public", |cx| listing(cx, |gist| gist.public)),
    get("/users/{login}/gists", of_user),
    post("/gists", create),
    get("/gists/{gist}", |cx| cx.ok(whole(cx, named(cx)?))),
    patch("/gists/{gist}", edit),
    // gh edits in this way.
    post("/gists/{gist}", edit),
    delete("/gists/{gist}", |cx| cx.change(DeleteGist(cx.param("gist").into())).and(no_content())),
    get("/gists/{gist}/commits", |cx| cx.page(named(cx)?.history()?, |version| history_entry(cx, version))),
    get("/gists/{gist}/{sha}", |cx| cx.ok(whole(cx, named(cx)?.at(cx.param("sha"))?))),
    get("/gist.githubusercontent.com/{login}/{gist}/raw", raw),
    get("/gist.githubusercontent.com/{login}/{gist}/raw/{path+}", raw),
    get("/gist.github.com/{login}/{gist}/raw", raw),
    get("/gist.github.com/{login}/{gist}/raw/{path+}", raw),
    get("/gist.github.com/{page+}", |_| Err(Error::gap("the pages of gist.github.com; use the API"))),
];

fn named<'a>(cx: &'a Context) -> Result<Version<'a>> {
    Ok(cx.latest_version(cx.gist(cx.param("gist"))?)?)
}

fn of_user(cx: &Context) -> Result<Response> {
    let login = cx.account(cx.param("login"))?.login();
    listing(cx, |gist| gist.owner == login)
}

fn listing(cx: &Context, is_meant: impl Fn(&Gist) -> bool) -> Result<Response> {
    let since = cx.query_as::<Time>("since")?;
    let mut all: Vec<_> = cx.gists().rev().filter(|gist| is_meant(gist) && Some(gist.updated_at) >= since).collect();
    all.sort_by_key(|gist| Reverse(gist.updated_at));
    cx.page(all, |gist| cx.latest_version(gist).map(|version| shape(cx, version, false)))
}

#[derive(Deserialize)]
struct NewFile {
    content: String,
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let files: BTreeMap<String, NewFile> = body.required("files")?;
    let (name, cx) = cx.change(CreateGist {
        description: body.optional("description")?.unwrap_or_default(),
        public: body.optional("public")?.unwrap_or(false),
        files: files.into_iter().map(|(name, file)| (name, file.content)).collect(),
    })?;
    cx.created(whole(&cx, cx.latest_version(cx.gist(&name)?)?))
}

fn edit(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let files: BTreeMap<String, Option<FileChange>> = body.optional("files")?.unwrap_or_default();
    let ((), cx) = cx.change(EditGist {
        name: cx.param("gist").into(),
        description: body.optional("description")?,
        files: files.into_iter().map(|(name, change)| (name, change.unwrap_or_default())).collect(),
    })?;
    cx.ok(whole(&cx, named(&cx)?))
}

/// The path is a file's name, a SHA, both or neither. The SHA is a commit's or the file's own.
fn raw(cx: &Context) -> Result<Response> {
    let latest = named(cx)?;
    let path = cx.param("path");
    let is_sha = path.parse::<forge::Sha>().is_ok();
    let (sha, name) = path.split_once('/').unwrap_or(if is_sha { (path, "") } else { ("", path) });
    let version = if sha.is_empty() { Ok(latest) } else { latest.at(sha) };
    let blob = match version {
        Ok(version) => version.files()?.into_iter().find(|file| name.is_empty() || file.path == name).map(|it| it.sha),
        Err(_) => sha.parse().ok().filter(|sha| latest.git.kind_of(*sha) == Some(forge::git::ObjectKind::Blob)),
    };
    let blob = latest.git.read_blob(blob.ok_or_else(Error::not_found)?)?;
    cx.bytes(if blob.is_binary() { "application/octet-stream" } else { "text/plain; charset=utf-8" }, blob.content())
}

fn shape(cx: &Context, version: Version, with_content: bool) -> impl Json {
    object! {
        let gist = version.gist;
        let url = format!("{}/gists/{}", cx.api(), gist.name);
        let files = version.files()?;
        "url": &url,
        "forks_url": text!("{url}/forks"),
        "commits_url": text!("{url}/commits"),
        "id": &gist.name,
        "node_id": gist.node_id(),
        "git_pull_url": text!("https://{HOST}/{}.git", gist.name),
        "git_push_url": text!("https://{HOST}/{}.git", gist.name),
        "html_url": gist.url(),
        "files": map(files.iter().take(SHOWN_FILES).map(|it| (&it.path, file(cx, version, it, with_content)))),
        "public": gist.public,
        "created_at": gist.created_at,
        "updated_at": gist.updated_at,
        "description": &gist.description,
        // To comment on a gist is a gap.
        "comments": 0,
        "user": NULL,
        "comments_url": text!("{url}/comments"),
        "owner": shapes::user(cx, &gist.owner),
        "truncated": files.len() > SHOWN_FILES,
    }
}

fn whole(cx: &Context, version: Version) -> impl Json {
    shape(cx, version, true).and(object! {
        "forks": EMPTY,
        "history": list(version.history()?.into_iter().take(LISTED_VERSIONS), |each| history_entry(cx, each)),
    })
}

fn file(cx: &Context, version: Version, item: &TreeItem, with_content: bool) -> impl Json {
    let about = object! {
        let Gist { owner, name, .. } = version.gist;
        let language = gists::language(&item.path);
        "filename": &item.path,
        "type": match language {
            Some("Markdown") => "text/markdown",
            Some("JSON") => "application/json",
            _ => "text/plain",
        },
        "language": language,
        "raw_url": text!("{}/{owner}/{name}/raw/{}/{}", cx.download_host(RAW_HOST), item.sha, urls::segment(&item.path)),
        "size": version.git.size_of(item.sha)?,
    };
    about.and(with_content.then_some(object! {
        let content = version.content(item)?;
        "truncated": content.is_truncated,
        "encoding": if content.text.is_some() { "utf-8" } else { "base64" },
        "content": content.text.unwrap_or_else(|| BASE64_STANDARD.encode(&content.start)),
    }))
}

fn history_entry(cx: &Context, version: Version) -> impl Json {
    object! {
        let Version { gist, git, commit } = version;
        let diffs = git.commit_diffs(commit)?;
        let additions = diffs.iter().map(|file| file.additions).sum::<usize>();
        let deletions = diffs.iter().map(|file| file.deletions).sum::<usize>();
        "user": shapes::user(cx, &gist.owner),
        "version": commit,
        "committed_at": git.read_commit(commit)?.committer.date,
        "change_status": object! { "total": additions + deletions, "additions": additions, "deletions": deletions },
        "url": text!("{}/gists/{}/{commit}", cx.api(), gist.name),
    }
}
