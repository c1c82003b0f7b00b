//! `Tree`, `TreeEntry`, `Blob` and `Tag`, and finding any git object.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::commit::Commit;
use crate::graphql::prelude::*;
use forge::git::{Blob, ObjectKind, Tag, TreeItem};
use forge::records::Repo;
use forge::repos::Language;
use forge::{NodeId, NodeKind, Sha, View};

/// GitHub cuts a blob's `text` here.
const MAX_TEXT: usize = 512_000;

pub enum GitObject<'a> {
    Commit(Commit<'a>),
    Tree(&'a Repo, TreeItem),
    Blob(&'a Repo, Sha, Blob<'a>),
    Tag(&'a Repo, Tag),
}

impl<'a> GitObject<'a> {
    pub fn find(view: &'a View, repo: &'a Repo, sha: Sha) -> forge::Result<Option<Self>> {
        Self::at_path(view, repo, sha, "")
    }

    fn at_path(view: &'a View, repo: &'a Repo, sha: Sha, path: &str) -> forge::Result<Option<Self>> {
        let git = view.git(repo)?;
        let Some(kind) = git.kind_of(sha) else {
            return Ok(None);
        };
        Ok(Some(match kind {
            ObjectKind::Commit => Self::Commit(Commit::at(view, repo, sha)?),
            ObjectKind::Tree => Self::Tree(repo, TreeItem::folder(path, sha)),
            ObjectKind::Tag => Self::Tag(repo, git.read_tag(sha)?),
            ObjectKind::Blob => Self::Blob(repo, sha, git.read_blob(sha)?),
        }))
    }

    /// `Repository.object`: by `oid`, or by an `expression` such as `main` or `HEAD~1:src/cart.py`.
    pub fn asked_for(repo: &'a Repo, f: &Field<'a>) -> forge::Result<Option<Self>> {
        let view = f.view;
        let expression = f.text("expression");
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
        match git.item_at(commit, path)? {
            Some(item) => Self::at_path(view, repo, item.sha, &item.path),
            None => Ok(None),
        }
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

            (Self::Tree(repo, folder), "entries") => {
                Value::list(f.view.git(repo)?.children(folder)?.into_iter().map(|item| TreeEntry { repo, item }))
            }
            (Self::Tree(repo, folder), _) => common_field(repo, NodeKind::Tree, folder.sha, f)?,

            (Self::Blob(.., blob), "byteSize") => blob.size().into(),
            (Self::Blob(.., blob), "isBinary") => blob.is_binary().into(),
            (Self::Blob(.., blob), "isTruncated") => (blob.size() > MAX_TEXT).into(),
            (Self::Blob(.., blob), "text") => (!blob.is_binary())
                .then(|| String::from_utf8_lossy(&blob.content()[..blob.size().min(MAX_TEXT)]))
                .into(),
            (Self::Blob(repo, sha, _), _) => common_field(repo, NodeKind::Blob, *sha, f)?,

            (Self::Tag(_, tag), "name") => (&tag.name).into(),
            (Self::Tag(_, tag), "message") => (&tag.message).into(),
            (Self::Tag(_, tag), "tagger") => tag.tagger.clone().into(),
            (Self::Tag(repo, tag), "target") => GitObject::find(f.view, repo, tag.target)?.into(),
            (Self::Tag(repo, tag), _) => common_field(repo, NodeKind::Tag, tag.sha, f)?,
        })
    }
}

pub struct TreeEntry<'a> {
    repo: &'a Repo,
    item: TreeItem,
}

impl<'a> TreeEntry<'a> {
    pub fn at_path(view: &View, repo: &'a Repo, commit: Sha, path: &str) -> Result<Self, Error> {
        let item = view.git(repo)?.item_at(commit, path)?.filter(|item| !item.path.is_empty());
        Ok(Self { repo, item: item.ok_or_else(|| no_file(path))? })
    }
}

impl Object for TreeEntry<'_> {
    fn type_name(&self) -> &'static str {
        "TreeEntry"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let item = &self.item;
        let name = item.name();
        let git = f.view.git(self.repo)?;
        let is_file = item.kind == ObjectKind::Blob;
        Ok(match f.name {
            "name" => name.into(),
            "nameRaw" => STANDARD.encode(name).into(),
            "pathRaw" => STANDARD.encode(&item.path).into(),
            "path" => (&item.path).into(),
            "extension" => name.rfind('.').filter(|dot| *dot > 0).map_or("", |dot| &name[dot..]).into(),
            "type" => item.kind.word().into(),
            "language" => Language::of(&item.path).filter(|_| is_file).into(),
            "mode" => item.mode.into(),
            "oid" => item.sha.into(),
            "object" => GitObject::at_path(f.view, self.repo, item.sha, &item.path)?.into(),
            "size" if is_file => git.size_of(item.sha)?.into(),
            "size" => 0usize.into(),
            "lineCount" if is_file => {
                let blob = git.read_blob(item.sha)?;
                (!blob.is_binary()).then(|| blob.line_count()).into()
            }
            "lineCount" => Value::Null,
            "repository" => self.repo.into(),
            "submodule" if item.kind != ObjectKind::Commit => Value::Null,
            "submodule" => {
                // A tree belongs to no one commit, so the default branch says where this is from.
                let tip = git.resolve(self.repo, "HEAD")?;
                let setting = |key| git.submodule_setting(tip, &item.path, key);
                record([
                    ("name", (&item.path).into()),
                    ("path", (&item.path).into()),
                    ("gitUrl", setting("url")?.ok_or_else(|| f.gap())?.into()),
                    ("branch", setting("branch")?.into()),
                    ("subprojectCommitOid", item.sha.into()),
                ])
            }
            _ => return Err(f.gap()),
        })
    }
}
