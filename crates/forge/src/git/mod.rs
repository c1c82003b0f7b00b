//! The origins: bare repositories that only ever gain objects. Their refs are in `db.json`.

mod diff;
mod graph;
mod merge;
mod merge_refs;
mod pack;
pub mod packets;
mod patch;
mod sha;
mod stores;
pub mod system;
pub mod transfer;
mod write;

use std::collections::BTreeMap;
use std::fs;
use std::ops::Deref;
use std::path::Path;

use git2::{Commit, ErrorCode, Repository, Sort};

pub use diff::{FileDiff, FileStatus};
pub use sha::Sha;
pub(super) use stores::{IdleStores, OpenStores};
pub use write::{FileEdit, Person};

use super::records::Repo;
use super::{Error, Result};
use crate::world::AtPath;
use crate::world::storage::Lock;

/// Objects are flushed as they are written, since `db.json` is about to name them.
const ORIGIN_CONFIG: &str =
    "[core]\n\trepositoryformatversion = 0\n\tbare = true\n\tfsyncObjectFiles = true\n[gc]\n\tauto = 0\n";

pub struct Git(Repository);

impl Deref for Git {
    type Target = Repository;

    fn deref(&self) -> &Repository {
        &self.0
    }
}

impl Git {
    /// Opens the origin in `dir`. One that does not exist yet starts empty.
    pub fn open(dir: &Path) -> Result<Self> {
        if !dir.join("HEAD").exists() {
            for folder in ["objects/pack", "refs"] {
                fs::create_dir_all(dir.join(folder)).at(dir)?;
            }
            fs::write(dir.join("config"), ORIGIN_CONFIG).at(dir)?;
            // It marks the origin as made, so it must appear whole.
            Lock::acquire(&dir.join("HEAD"))?.replace(b"ref: refs/heads/main\n")?;
        }
        Ok(Self(Repository::open_bare(dir)?))
    }

    /// The commit that `sha` is, or that it tags.
    pub fn commit_at(&self, sha: Sha) -> Result<Commit<'_>> {
        let commit = self.find_object(sha.0, None).and_then(|object| object.peel_to_commit());
        commit.map_err(|_| no_commit(&sha.to_string()))
    }

    /// The commit that GitHub takes `revision` for: a branch, a tag, a ref or a SHA, perhaps
    /// abbreviated, with any `~N` or `^N` after it.
    pub fn resolve(&self, repo: &Repo, revision: &str) -> Result<Sha> {
        let (name, steps) = revision.split_at(revision.find(['~', '^']).unwrap_or(revision.len()));
        let name = if name == "HEAD" { &repo.default_branch } else { name };
        let named = ["refs/heads/", "refs/tags/", "refs/", ""]
            .iter()
            .find_map(|prefix| repo.refs.get(&format!("{prefix}{name}")));
        let start = match named.copied().map_or_else(|| self.merge_ref(repo, name), |sha| Ok(Some(sha)))? {
            Some(sha) => sha.to_string(),
            None if name.len() >= 4 && name.bytes().all(|byte| byte.is_ascii_hexdigit()) => name.to_owned(),
            None => return Err(no_commit(revision)),
        };
        if !steps.bytes().all(|byte| byte.is_ascii_digit() || b"~^".contains(&byte)) {
            return Err(no_commit(revision));
        }
        let commit = self.revparse_single(&format!("{start}{steps}")).and_then(|object| object.peel_to_commit());
        commit.map(|commit| Sha(commit.id())).map_err(|_| no_commit(revision))
    }

    /// The refs that the folder itself has, which are those that its history came with.
    pub fn own_refs(&self) -> Result<BTreeMap<String, Sha>> {
        let mut refs = BTreeMap::new();
        for reference in self.references()? {
            let reference = reference?;
            let name = String::from_utf8_lossy(reference.name_bytes()).into_owned();
            refs.extend(reference.target().map(|oid| (name, Sha(oid))));
        }
        Ok(refs)
    }

    /// Whether `ancestor` is `tip` or in its history.
    pub fn contains(&self, tip: Sha, ancestor: Sha) -> Result<bool> {
        Ok(tip == ancestor || self.graph_descendant_of(tip.0, ancestor.0)?)
    }

    /// None if the two share no history.
    pub fn common_ancestor(&self, left: Sha, right: Sha) -> Result<Option<Sha>> {
        match self.merge_base(left.0, right.0) {
            Ok(oid) => Ok(Some(Sha(oid))),
            Err(error) if error.code() == ErrorCode::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// The commits that `head` has and `base` lacks, oldest first.
    pub fn commits_between(&self, base: Option<Sha>, head: Sha) -> Result<Vec<Sha>> {
        let mut walk = self.revwalk()?;
        walk.set_sorting(Sort::TOPOLOGICAL | Sort::TIME | Sort::REVERSE)?;
        walk.push(head.0)?;
        if let Some(base) = base {
            walk.hide(base.0)?;
        }
        walk.map(|oid| Ok(Sha(oid?))).collect()
    }

    /// The content of the file at `path` in `commit`, if there is one.
    pub fn read_file(&self, commit: Sha, path: &str) -> Result<Option<Vec<u8>>> {
        let Ok(entry) = self.commit_at(commit)?.tree()?.get_path(Path::new(path)) else {
            return Ok(None);
        };
        Ok(self.find_blob(entry.id()).ok().map(|blob| blob.content().to_vec()))
    }

    /// Every file in `commit` with its blob, in git's order.
    pub fn files(&self, commit: Sha) -> Result<Vec<(String, Sha)>> {
        let mut files = Vec::new();
        self.commit_at(commit)?.tree()?.walk(git2::TreeWalkMode::PreOrder, |folder, entry| {
            if entry.kind() == Some(git2::ObjectType::Blob) {
                files.push((format!("{folder}{}", String::from_utf8_lossy(entry.name_bytes())), Sha(entry.id())));
            }
            git2::TreeWalkResult::Ok
        })?;
        Ok(files)
    }
}

fn no_commit(revision: &str) -> Error {
    Error::NotFound(format!("No commit found for SHA: {revision}"))
}
