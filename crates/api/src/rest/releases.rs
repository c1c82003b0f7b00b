//! Releases and their assets.

use http::header::{ACCEPT, CONTENT_TYPE};

use super::prelude::*;
use forge::records::{Asset, Release, Repo};
use forge::releases::{
    CreateRelease, DeleteAsset, DeleteRelease, EditAsset, EditRelease, NotesRequest, ReleaseFields, UploadAsset,
};
use forge::{Restricted, assets, markdown};

pub const ROUTES: &[Route] = &[
    get("~/releases", all),
    post("~/releases", create),
    get("~/releases/latest", |cx| found(cx, cx.repo()?.latest_release())),
    get("~/releases/tags/{tag+}", |cx| found(cx, cx.repo()?.published_release(cx.param("tag")))),
    post("~/releases/generate-notes", generate_notes),
    get("~/releases/{id}", one),
    patch("~/releases/{id}", edit),
    delete("~/releases/{id}", remove),
    get("~/releases/{id}/assets", all_assets),
    post("~/releases/{id}/assets", upload),
    get("~/releases/assets/{asset}", one_asset),
    patch("~/releases/assets/{asset}", edit_asset),
    delete("~/releases/assets/{asset}", remove_asset),
    get("/github.com/{owner}/{repo}/releases/download/{tag+}/{name}", download_by_name),
    get("/github.com/{owner}/{repo}/releases/latest/download/{name}", download_by_name),
    get("/objects.githubusercontent.com/{owner}/{repo}/assets/{asset}", download),
    get("~/attestations/{digest+}", attestations),
    get("/orgs/{org}/attestations/{digest+}", attestations),
    get("/users/{login}/attestations/{digest+}", attestations),
];

const BINARY: &str = "application/octet-stream";

fn all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let releases = cx.releases_by(repo, forge::releases::ReleaseOrder::DraftsAsNewest, true);
    cx.page(releases, |each| release(cx, repo, each))
}

fn one(cx: &Context) -> Result<Response> {
    found(cx, Some(cx.release(cx.repo()?, cx.number("id")?)?))
}

fn found(cx: &Context, found: Option<&Release>) -> Result<Response> {
    cx.ok(release(cx, cx.repo()?, found.ok_or_else(Error::not_found)?))
}

fn fields(body: Body) -> Result<ReleaseFields> {
    Ok(ReleaseFields {
        tag: body.optional("tag_name")?,
        target: body.optional("target_commitish")?,
        name: body.optional("name")?,
        body: body.optional("body")?,
        draft: body.optional("draft")?,
        prerelease: body.optional("prerelease")?,
        make_latest: body.optional("make_latest")?,
        discussion_category: body.optional::<String>("discussion_category_name")?.filter(|name| !name.is_empty()),
    })
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let fields = ReleaseFields { tag: Some(body.required("tag_name")?), ..fields(body)? };
    let generate_notes = body.optional("generate_release_notes")? == Some(true);
    let (id, cx) = &cx.change(CreateRelease { repo: cx.repo()?.id, fields, generate_notes })?;
    cx.created(release(cx, cx.repo()?, cx.release(cx.repo()?, *id)?))
}

fn edit(cx: &Context) -> Result<Response> {
    one(&cx.change(EditRelease { repo: cx.repo()?.id, id: cx.number("id")?, fields: fields(cx.body()?)? })?.1)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteRelease { repo: cx.repo()?.id, id: cx.number("id")? })?;
    no_content()
}

fn generate_notes(cx: &Context) -> Result<Response> {
    let repo = cx.repo_to_read(Restricted::GeneratedNotes)?;
    let body = cx.body()?;
    let request = NotesRequest {
        tag: body.required("tag_name")?,
        target: body.optional("target_commitish")?,
        previous_tag: body.optional("previous_tag_name")?,
        configuration: body.optional("configuration_file_path")?,
    };
    cx.ok(object! { "name": request.tag, "body": request.write(cx, repo)? })
}

/// Nothing in a world is signed, and GitHub answers 404 for a digest that has no attestation.
fn attestations(_: &Context) -> Result<Response> {
    Err(Error::not_found())
}

fn all_assets(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let release = cx.release(repo, cx.number("id")?)?;
    cx.page(release.assets_by_name(), |each| asset(cx, repo, (release, each)))
}

fn upload(cx: &Context) -> Result<Response> {
    let content_type = cx.request().headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let (id, cx) = &cx.change(UploadAsset {
        repo: cx.repo()?.id,
        release: cx.number("id")?,
        name: cx.query("name").ok_or_else(|| Error::new(400, "Invalid name for request"))?,
        label: cx.query("label"),
        content_type: content_type.unwrap_or(BINARY),
        content: cx.request().body(),
    })?;
    cx.created(asset(cx, cx.repo()?, cx.asset(cx.repo()?, *id)?))
}

fn one_asset(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let found = cx.asset(repo, cx.number("asset")?)?;
    let accepted = cx.request().headers().get(ACCEPT).and_then(|value| value.to_str().ok());
    if accepted.is_some_and(|types| types.contains(BINARY)) {
        return to_content(cx, repo, found.1);
    }
    cx.ok(asset(cx, repo, found))
}

fn edit_asset(cx: &Context) -> Result<Response> {
    let id = cx.number("asset")?;
    let body = cx.body()?;
    let ((), cx) = &cx.change(EditAsset {
        repo: cx.repo()?.id,
        id,
        name: body.optional("name")?,
        label: body.optional("label")?,
    })?;
    cx.ok(asset(cx, cx.repo()?, cx.asset(cx.repo()?, id)?))
}

fn remove_asset(cx: &Context) -> Result<Response> {
    cx.change(DeleteAsset { repo: cx.repo()?.id, id: cx.number("asset")? })?;
    no_content()
}

fn download_by_name(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let release = match cx.param("tag") {
        "" => repo.latest_release(),
        slug => cx.releases(repo).find(|release| release.slug() == slug),
    };
    let named = release.and_then(|release| release.assets.iter().find(|asset| asset.name == cx.param("name")));
    to_content(cx, repo, named.ok_or_else(Error::not_found)?)
}

fn to_content(cx: &Context, repo: &Repo, asset: &Asset) -> Result<Response> {
    cx.redirect("objects.githubusercontent.com", format_args!("/{}/assets/{}", repo.full_name, asset.id))
}

fn download(cx: &Context) -> Result<Response> {
    let (_, asset) = cx.asset(cx.repo()?, cx.number("asset")?)?;
    cx.attachment(Attachment { name: &asset.name, content_type: BINARY, bytes: assets::read(cx, asset)? })
}

pub fn release(cx: &Context, repo: &Repo, release: &Release) -> impl Json {
    object! {
        let api = cx.api_url(repo);
        let id = release.id;
        let tag = urls::path(&release.tag);
        let archive = |kind| (!release.draft).then(|| format!("{api}/{kind}/{tag}"));
        let rendered = |kind, render: fn(&str) -> String| (cx.wants(kind) || cx.wants("full")).then(|| render(&release.body));
        "url": text!("{api}/releases/{id}"),
        "assets_url": text!("{api}/releases/{id}/assets"),
        "upload_url": text!("{}/repos/{}/releases/{id}/assets{{?name,label}}", cx.uploads(), repo.full_name),
        "html_url": text!("{}/releases/tag/{}", urls::html(repo), urls::path(&release.slug())),
        "id": id,
        "author": shapes::user(cx, &release.author),
        "node_id": release.node_id(repo),
        "tag_name": &release.tag,
        "target_commitish": &release.target,
        "name": &release.name,
        "draft": release.draft,
        "immutable": false,
        "prerelease": release.prerelease,
        "created_at": release.created_at,
        "updated_at": release.updated_at(),
        "published_at": release.published_at,
        "discussion_url": only(release.discussion.map(|number| format!("{}/discussions/{number}", urls::html(repo)))),
        "assets": list(release.assets_by_name(), |each| asset(cx, repo, (release, each))),
        "tarball_url": archive("tarball"),
        "zipball_url": archive("zipball"),
        "body": &release.body,
        "body_html": only(rendered("html", markdown::comment_html)),
        "body_text": only(rendered("text", markdown::plain_text)),
    }
}

fn asset(cx: &Context, repo: &Repo, (release, asset): (&Release, &Asset)) -> impl Json {
    object! {
        let host = cx.download_host("github.com");
        let slug = release.slug();
        "url": text!("{}/releases/assets/{}", cx.api_url(repo), asset.id),
        "id": asset.id,
        "node_id": asset.node_id(repo),
        "name": &asset.name,
        "label": asset.label.as_deref().unwrap_or_default(),
        "uploader": shapes::user(cx, &asset.uploader),
        "content_type": &asset.content_type,
        "state": "uploaded",
        "size": asset.size,
        "digest": text!("sha256:{}", asset.sha256),
        "download_count": asset.downloads,
        "created_at": asset.created_at,
        "updated_at": asset.updated_at,
        "browser_download_url": text!("{host}/{}/releases/download/{}/{}", repo.full_name, urls::path(&slug), urls::segment(&asset.name)),
    }
}
