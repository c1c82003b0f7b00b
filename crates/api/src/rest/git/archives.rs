//! Source archives. The API redirects to a download host, which has them under two sets of names.

use crate::rest::prelude::*;
use forge::commits::{ArchiveFormat, Source};

pub const ROUTES: &[Route] = &[
    get("~/zipball", |cx| redirect(cx, "zip")),
    get("~/zipball/{ref+}", |cx| redirect(cx, "zip")),
    get("~/tarball", |cx| redirect(cx, "tar.gz")),
    get("~/tarball/{ref+}", |cx| redirect(cx, "tar.gz")),
    get("/codeload.github.com/{owner}/{repo}/{format}/{ref+}", download),
];

fn redirect(cx: &Context, extension: &str) -> Result<Response> {
    let repo = cx.repo()?;
    let revision = Some(cx.param("ref")).filter(|revision| !revision.is_empty()).unwrap_or(&repo.default_branch);
    cx.git(repo)?.resolve(repo, revision)?;
    let full_name = ["refs/heads/", "refs/tags/"].map(|prefix| format!("{prefix}{revision}"));
    let revision = full_name.iter().find(|name| repo.refs.contains_key(*name)).map_or(revision, String::as_str);
    cx.redirect("codeload.github.com", text!("/{}/legacy.{extension}/{}", repo.full_name, urls::path(revision)))
}

fn download(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let revision = cx.param("ref");
    let legacy = cx.param("format").strip_prefix("legacy.");
    let extension = legacy.unwrap_or(cx.param("format"));
    let (format, content_type) = match extension {
        "zip" => (ArchiveFormat::Zip, "application/zip"),
        "tar.gz" => (ArchiveFormat::Tar, "application/x-gzip"),
        _ => return Err(Error::not_found()),
    };
    let git = cx.git(repo)?;
    let commit = git.resolve(repo, revision)?;
    let tag = revision.strip_prefix("refs/tags/");
    let label = tag.or(revision.strip_prefix("refs/heads/")).unwrap_or(revision).replace(['/', '~', '^'], "-");
    let (stem, folder) = if legacy.is_some() {
        let prefix = repo.full_name.replace('/', "-");
        let short = commit.short();
        let folder = format!("{prefix}-{short}");
        (if tag.is_some() { format!("{prefix}-{label}-0-g{short}") } else { folder.clone() }, folder)
    } else {
        let version = label.strip_prefix('v').filter(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
        let folder = format!("{}-{}", repo.name(), version.unwrap_or(&label));
        (folder.clone(), folder)
    };
    let bytes = Source::of(git, commit, &folder)?.pack(format)?;
    cx.attachment(Attachment { name: &format!("{stem}.{extension}"), content_type, bytes })
}
