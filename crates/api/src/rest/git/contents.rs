//! Reading and writing files by their path.

use super::{decode, encode, person, raw};
use crate::rest::prelude::*;
use forge::commits::{CommitFiles, Precondition};
use forge::git::{FileEdit, ObjectKind, TreeItem};
use forge::records::Repo;
use forge::{Git, Sha, markdown};

pub const ROUTES: &[Route] = &[
    get("~/contents", read),
    get("~/contents/{path+}", read),
    put("~/contents/{path+}", write),
    delete("~/contents/{path+}", remove),
    get("~/readme", readme),
    get("~/readme/{path+}", readme),
    get("~/license", license),
    get("/raw.githubusercontent.com/{owner}/{repo}/{path+}", download),
];

/// Larger files have to be asked for raw.
const LARGEST_INLINE: usize = 1 << 20;
const MOST_ENTRIES: usize = 1000;

/// A repository's files at one commit.
struct Files<'a> {
    cx: &'a Context<'a>,
    repo: &'a Repo,
    git: &'a Git,
    /// As the request named the commit.
    revision: &'a str,
    commit: Sha,
}

impl<'a> Files<'a> {
    fn requested(cx: &'a Context<'a>) -> Result<Self> {
        let repo = cx.repo()?;
        if repo.refs.is_empty() {
            return Err(Error::new(404, "This repository is empty."));
        }
        Self::at(cx, cx.query("ref").unwrap_or(&repo.default_branch))
    }

    fn at(cx: &'a Context<'a>, revision: &'a str) -> Result<Self> {
        let repo = cx.repo()?;
        let git = cx.git(repo)?;
        let commit = git
            .resolve(repo, revision)
            .map_err(|_| Error::new(404, format!("No commit found for the ref {revision}")))?;
        Ok(Self { cx, repo, git, revision, commit })
    }

    fn item(&self, path: &str) -> Result<TreeItem> {
        self.git.item_at(self.commit, path)?.ok_or_else(Error::not_found)
    }

    /// The keys that every kind of entry has.
    fn entry<'s>(&'s self, item: &'s TreeItem, kind: &'static str) -> impl Json + 's {
        let Self { cx, repo, revision, .. } = *self;
        object! {
            let api = cx.api_url(repo);
            let path = urls::path(&item.path);
            let is_blob = item.kind == ObjectKind::Blob;
            let url = &format!("{api}/contents/{path}?ref={}", urls::path(revision));
            let place = format!("{}/{path}", urls::path(revision));
            let is_ours = item.kind != ObjectKind::Commit;
            let html_url = &is_ours.then(|| format!("{}/{}/{place}", urls::html(repo), item.kind.word()));
            let git_url = &is_ours.then(|| format!("{api}/git/{}s/{}", item.kind.word(), item.sha));
            "name": item.name(),
            "path": &item.path,
            "sha": item.sha,
            "size": if is_blob { self.git.size_of(item.sha)? } else { 0 },
            "url": url,
            "html_url": html_url,
            "git_url": git_url,
            "download_url": is_blob.then(|| format!("{}/{}/{place}", cx.download_host("raw.githubusercontent.com"), repo.full_name)),
            "type": kind,
            "_links": object! { "self": url, "git": git_url, "html": html_url },
        }
    }

    fn folder(&self, folder: &TreeItem) -> Result<Response> {
        let items = self.git.children(folder)?;
        let entries = list(items.iter().take(MOST_ENTRIES), |item| self.entry(item, kind_of(item)));
        if self.cx.wants("object") {
            return self.cx.ok(self.entry(folder, "dir").and(object! { "entries": entries }));
        }
        self.cx.ok(entries)
    }

    /// A file in the form that `Accept` asks for. `more` goes with the JSON one.
    fn file(&self, item: &TreeItem, more: impl Json) -> Result<Response> {
        let blob = self.git.read_blob(item.sha)?;
        let bytes = blob.content();
        if self.cx.wants("raw") {
            return raw(self.cx, bytes);
        }
        if self.cx.wants("html") {
            if !item.path.to_lowercase().ends_with(".md") {
                return Err(Error::gap("HTML for a file that is not Markdown"));
            }
            return self.cx.bytes("text/html; charset=utf-8", markdown::document_html(&String::from_utf8_lossy(bytes)));
        }
        let (content, encoding) =
            if bytes.len() > LARGEST_INLINE { (String::new(), "none") } else { (encode(bytes), "base64") };
        self.cx.ok(self.entry(item, "file").and(object! { "content": content, "encoding": encoding }).and(more))
    }

    /// A link to a file of the repository stands for that file.
    fn link(&self, link: &TreeItem) -> Result<Response> {
        let target = String::from_utf8_lossy(self.git.read_blob(link.sha)?.content()).into_owned();
        let file = resolve_link(&link.path, &target).and_then(|path| self.item(&path).ok());
        match file.filter(|file| kind_of(file) == "file") {
            Some(file) => self.file(&file, NULL),
            None => self.cx.ok(self.entry(link, "symlink").and(object! { "target": target })),
        }
    }

    fn submodule(&self, item: &TreeItem) -> Result<Response> {
        let url = self.git.submodule_setting(self.commit, &item.path, "url")?;
        self.cx.ok(self.entry(item, "submodule").and(object! { "submodule_git_url": url }))
    }
}

fn kind_of(item: &TreeItem) -> &'static str {
    match (item.kind, item.mode) {
        (ObjectKind::Tree, _) => "dir",
        (ObjectKind::Commit, _) => "submodule",
        (_, 0o120000) => "symlink",
        _ => "file",
    }
}

/// Where the link at `path` leads; none if that is outside the repository.
fn resolve_link(path: &str, target: &str) -> Option<String> {
    let mut parts: Vec<&str> = path.split('/').collect();
    for part in std::iter::once("..").chain(target.split('/')) {
        match part {
            ".." => drop(parts.pop()?),
            "" | "." => {}
            part => parts.push(part),
        }
    }
    (!target.starts_with('/')).then(|| parts.join("/"))
}

fn read(cx: &Context) -> Result<Response> {
    let files = Files::requested(cx)?;
    let item = files.item(cx.param("path"))?;
    match kind_of(&item) {
        "dir" => files.folder(&item),
        "symlink" => files.link(&item),
        "submodule" => files.submodule(&item),
        _ => files.file(&item, NULL),
    }
}

fn readme(cx: &Context) -> Result<Response> {
    let files = Files::requested(cx).map_err(|error| error.saying("Not Found"))?;
    let folders: &[&str] = if cx.param("path").is_empty() { &[".github", "", "docs"] } else { &[cx.param("path")] };
    for folder in folders.iter().filter_map(|path| files.item(path).ok()) {
        let is_readme = |item: &TreeItem| {
            item.kind == ObjectKind::Blob
                && item.name().split('.').next().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
        };
        let readmes = files.git.children(&folder)?.into_iter().filter(is_readme);
        if let Some(readme) = readmes.min_by_key(|item| (!item.path.ends_with(".md"), item.path.len())) {
            return if kind_of(&readme) == "symlink" { files.link(&readme) } else { files.file(&readme, NULL) };
        }
    }
    Err(Error::not_found())
}

fn license(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let survey = cx.survey(repo)?;
    let (path, license) = survey.license.as_ref().ok_or_else(Error::not_found)?;
    let files = Files::at(cx, &repo.default_branch)?;
    files.file(&files.item(path)?, object! { "license": shapes::license(cx, license) })
}

/// The path starts with a revision, which may have slashes of its own.
fn download(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let path = cx.param("path");
    let git = cx.git(repo)?;
    let split = |(at, _)| Some((git.resolve(repo, &path[..at]).ok()?, &path[at + 1..]));
    let (commit, path) = path.match_indices('/').find_map(split).ok_or_else(Error::not_found)?;
    raw(cx, &git.read_file(commit, path)?.ok_or_else(Error::not_found)?)
}

fn write(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    commit(cx, Some(decode(body.required("content")?)?), body.optional("sha")?)
}

fn remove(cx: &Context) -> Result<Response> {
    commit(cx, None, Some(cx.body()?.required("sha")?))
}

fn commit(cx: &Context, content: Option<Vec<u8>>, sha: Option<String>) -> Result<Response> {
    let repo = cx.repo()?;
    let body = cx.body()?;
    let path = cx.param("path");
    let branch =
        body.optional("branch")?.map_or(&repo.default_branch[..], |name: &str| name.trim_start_matches("refs/heads/"));
    if !repo.refs.is_empty() && repo.branch(branch).is_none() {
        return Err(Error::new(404, format!("Branch {branch} not found")));
    }
    let existed = Files::at(cx, branch).and_then(|files| files.item(path)).is_ok();
    let committer = person(cx, "committer", None)?;
    let (commit, cx) = cx.change(CommitFiles {
        repo: repo.id,
        branch: branch.into(),
        edits: vec![FileEdit { path: path.into(), content }],
        message: body.required("message")?,
        author: person(cx, "author", Some(&committer))?,
        committer,
        expected: Precondition::Blob(sha),
    })?;
    let files = Files { commit, ..Files::at(&cx, branch)? };
    let item = files.git.item_at(commit, path)?;
    let content = item.as_ref().map(|item| files.entry(item, "file"));
    let commit = shapes::git_commit(&cx, repo, commit);
    cx.reply(if existed { 200 } else { 201 }, object! { "content": content, "commit": commit })
}
