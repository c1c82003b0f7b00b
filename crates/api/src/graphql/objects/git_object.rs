//! `Tree`, `TreeEntry`, `Blob` and `Tag`, and finding any git object.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use git2::ObjectType;

use super::commit::{Commit, GitActor};
use crate::graphql::prelude::*;
use forge::records::Repo;
use forge::repos::Language;
use forge::{NodeId, NodeKind, Sha, View};

/// GitHub cuts a blob's `text` here.
const MAX_TEXT: usize = 512_000;

pub enum GitObject<'a> {
    Commit(Commit<'a>),
    /// With the path that it was found at.
    Tree(&'a Repo, git2::Tree<'a>, String),
    Blob(&'a Repo, git2::Blob<'a>),
    Tag(&'a Repo, git2::Tag<'a>),
}

impl<'a> GitObject<'a> {
    pub fn find(view: &'a View, repo: &'a Repo, sha: Sha) -> forge::Result<Option<Self>> {
        Self::at_path(view, repo, sha, "")
    }

    fn at_path(view: &'a View, repo: &'a Repo, sha: Sha, path: &str) -> forge::Result<Option<Self>> {
        let git = view.git(repo)?;
        let Ok(object) = git.find_object(sha.0, None) else {
            return Ok(None);
        };
        Ok(Some(match object.kind() {
            Some(ObjectType::Commit) => Self::Commit(Commit::at(view, repo, sha)?),
            Some(ObjectType::Tree) => Self::Tree(repo, git.find_tree(sha.0)?, path.into()),
            Some(ObjectType::Tag) => Self::Tag(repo, git.find_tag(sha.0)?),
            _ => Self::Blob(repo, git.find_blob(sha.0)?),
        }))
    }

    /// `Repository.object`: by `oid`, or by an `expression` such as `main` or `HEAD~1:src/cart.py`.
    pub fn asked_for(repo: &'a Repo, f: &Field<'a>) -> forge::Result<Option<Self>> {
        let (view, expression) = (f.view, f.text("expression"));
        if let Ok(sha) = f.str("oid").unwrap_or(expression).parse() {
            return Self::find(view, repo, sha);
        }
        let git = view.git(repo)?;
        let in_tree = expression.split_once(':').or_else(|| Some((expression.strip_suffix("^{tree}")?, "")));
        let revision = in_tree.map_or(expression, |(revision, _)| revision);
        let Ok(commit) = git.resolve(repo, revision.trim_end_matches("^{commit}").trim_end_matches("^{}")) else {
            return Ok(None);
        };
        let Some((_, path)) = in_tree else {
            return Self::find(view, repo, commit);
        };
        let (root, path) = (git.commit_at(commit)?.tree()?, path.trim_end_matches('/'));
        let found =
            if path.is_empty() { Ok(root.id()) } else { root.get_path(Path::new(path)).map(|entry| entry.id()) };
        found.map_or(Ok(None), |oid| Self::at_path(view, repo, Sha(oid), path))
    }
}

pub fn no_file(path: &str) -> Error {
    Error::new("NOT_FOUND", format!("Could not resolve file for path '{path}'."))
}

/// The fields of the interface `GitObject`.
pub fn common_field<'a>(repo: &'a Repo, kind: NodeKind, sha: Sha, f: &Field<'a>) -> Resolved<'a> {
    Ok(match f.name {
        "id" => NodeId::named(kind, repo.id, sha).into(),
        "oid" => sha.into(),
        "abbreviatedOid" => sha.short().into(),
        "repository" => repo.into(),
        "commitUrl" | "commitResourcePath" => f.link(format_args!("{}/commit/{sha}", repo.full_name)),
        _ => return Err(f.gap()),
    })
}

impl Object for GitObject<'_> {
    fn type_name(&self) -> &'static str {
        match self {
            Self::Commit(_) => "Commit",
            Self::Tree(..) => "Tree",
            Self::Blob(..) => "Blob",
            Self::Tag(..) => "Tag",
        }
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match (self, f.name) {
            (Self::Commit(commit), _) => commit.field(f)?,

            (Self::Tree(repo, tree, folder), "entries") => Value::list(tree.iter().map(|entry| {
                let name = String::from_utf8_lossy(entry.name_bytes());
                TreeEntry::new(repo, &entry, if folder.is_empty() { name.into() } else { format!("{folder}/{name}") })
            })),
            (Self::Tree(repo, tree, _), _) => common_field(repo, NodeKind::Tree, Sha(tree.id()), f)?,

            (Self::Blob(_, blob), "byteSize") => blob.size().into(),
            (Self::Blob(_, blob), "isBinary") => blob.is_binary().into(),
            (Self::Blob(_, blob), "isTruncated") => (blob.size() > MAX_TEXT).into(),
            (Self::Blob(_, blob), "text") => (!blob.is_binary())
                .then(|| String::from_utf8_lossy(&blob.content()[..blob.size().min(MAX_TEXT)]))
                .into(),
            (Self::Blob(repo, blob), _) => common_field(repo, NodeKind::Blob, Sha(blob.id()), f)?,

            (Self::Tag(_, tag), "name") => String::from_utf8_lossy(tag.name_bytes()).into(),
            (Self::Tag(_, tag), "message") => tag.message_bytes().map(String::from_utf8_lossy).into(),
            (Self::Tag(_, tag), "tagger") => tag.tagger().map(GitActor::from).into(),
            (Self::Tag(repo, tag), "target") => GitObject::find(f.view, repo, Sha(tag.target_id()))?.into(),
            (Self::Tag(repo, tag), _) => common_field(repo, NodeKind::Tag, Sha(tag.id()), f)?,
        })
    }
}

pub struct TreeEntry<'a> {
    repo: &'a Repo,
    path: String,
    sha: Sha,
    mode: i32,
    kind: &'static str,
}

impl<'a> TreeEntry<'a> {
    fn new(repo: &'a Repo, entry: &git2::TreeEntry, path: String) -> Self {
        Self {
            repo,
            path,
            sha: Sha(entry.id()),
            mode: entry.filemode(),
            kind: entry.kind().map_or("blob", |kind| kind.str()),
        }
    }

    pub fn at_path(repo: &'a Repo, root: &git2::Tree, path: &str) -> Result<Self, Error> {
        let entry = root.get_path(Path::new(path)).map_err(|_| no_file(path))?;
        Ok(Self::new(repo, &entry, path.into()))
    }
}

impl Object for TreeEntry<'_> {
    fn type_name(&self) -> &'static str {
        "TreeEntry"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        let git = f.view.git(self.repo)?;
        let blob = || git.find_blob(self.sha.0).ok();
        Ok(match f.name {
            "name" => name.into(),
            "nameRaw" => STANDARD.encode(name).into(),
            "pathRaw" => STANDARD.encode(&self.path).into(),
            "path" => (&self.path).into(),
            "extension" => name.rfind('.').filter(|dot| *dot > 0).map_or("", |dot| &name[dot..]).into(),
            "type" => self.kind.into(),
            "language" => Language::of(&self.path).filter(|_| self.kind == "blob").into(),
            "mode" => self.mode.into(),
            "oid" => self.sha.into(),
            "object" => GitObject::at_path(f.view, self.repo, self.sha, &self.path)?.into(),
            "size" => blob().map_or(0, |blob| blob.size()).into(),
            "lineCount" => blob()
                .filter(|blob| !blob.is_binary())
                .map(|blob| blob.content().split_inclusive(|byte| *byte == b'\n').count())
                .into(),
            "repository" => self.repo.into(),
            "submodule" if self.kind != "commit" => Value::Null,
            "submodule" => {
                // A tree belongs to no one commit, so the default branch says where this is from.
                let tip = git.resolve(self.repo, "HEAD")?;
                let setting = |key| git.submodule_setting(tip, &self.path, key);
                record([
                    ("name", (&self.path).into()),
                    ("path", (&self.path).into()),
                    ("gitUrl", setting("url")?.ok_or_else(|| f.gap())?.into()),
                    ("branch", setting("branch")?.into()),
                    ("subprojectCommitOid", self.sha.into()),
                ])
            }
            _ => return Err(f.gap()),
        })
    }
}
