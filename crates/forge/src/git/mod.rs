//! The git objects of the repositories. Their refs are in `db.json`, and [`layers`] says where they lie.

mod changes;
mod diff;
mod graph;
pub mod layers;
pub mod limits;
mod lines;
mod merge;
mod merge_refs;
mod objects;
mod pack;
pub mod packets;
mod patch;
mod sha;
mod stores;
pub mod system;
pub mod transfer;
mod trees;
mod write;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use git2::{ErrorCode, Oid, Repository, Sort};

pub use diff::{FileDiff, FileStatus, MOST_LISTED_FILES};
pub use graph::BlamedLines;
pub(crate) use lines::are_comparable;
pub use objects::{Blob, Commit, ObjectKind, Signature, Tag};
pub(crate) use patch::{check_pull_diff, joined};
pub use sha::Sha;
pub(super) use stores::{Drafts, OpenStores, Stores};
pub use trees::{Listing, TreeItem};
pub(crate) use write::check_edited_paths;
pub use write::{FileEdit, Person};

use super::records::Repo;
use super::{Budget, Error, Result};
use crate::world::AtPath;
use crate::world::storage::Lock;

/// Objects are flushed as they are written, since `db.json` is about to name them.
const ORIGIN_CONFIG: &str =
    "[core]\n\trepositoryformatversion = 0\n\tbare = true\n\tfsyncObjectFiles = true\n[gc]\n\tauto = 0\n";

/// One origin. Nothing of libgit2 shows outside this crate.
pub struct Git {
    pub(crate) repository: Repository,
    budget: RefCell<Budget>,
    /// Whether what is written stays in memory.
    is_scratch: bool,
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
        Ok(Self { repository: Repository::open_bare(dir)?, budget: Budget::for_call(None).into(), is_scratch: false })
    }

    pub fn path(&self) -> &Path {
        self.repository.path()
    }

    /// From now on, all work is charged to `budget`.
    pub(crate) fn obey(&self, budget: &Budget) {
        self.budget.replace(budget.clone());
    }

    pub(crate) fn budget(&self) -> Budget {
        self.budget.borrow().clone()
    }

    pub(crate) fn check_budget(&self) -> Result<()> {
        self.budget.borrow().check()
    }

    pub(crate) fn spend(&self, steps: u64) -> Result<()> {
        self.budget.borrow().spend(steps)
    }

    /// The commit that `sha` is, or that it tags.
    pub(crate) fn commit_at(&self, sha: Sha) -> Result<git2::Commit<'_>> {
        let commit = self.find_object(sha.0, None).and_then(|object| object.peel_to_commit());
        let commit = commit.map_err(|_| no_commit(&sha.to_string()))?;
        self.spend_on(commit.message_raw_bytes().len())?;
        Ok(commit)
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
        let commit =
            self.repository.revparse_single(&format!("{start}{steps}")).and_then(|object| object.peel_to_commit());
        commit.map(|commit| Sha(commit.id())).map_err(|_| no_commit(revision))
    }

    /// The refs that the folder itself has, which are those that its history came with.
    pub fn own_refs(&self) -> Result<BTreeMap<String, Sha>> {
        let mut refs = BTreeMap::new();
        for reference in self.repository.references()? {
            let reference = reference?;
            let name = String::from_utf8_lossy(reference.name_bytes()).into_owned();
            refs.extend(reference.target().map(|oid| (name, Sha(oid))));
        }
        Ok(refs)
    }

    /// Whether `ancestor` is `tip` or in its history.
    pub fn contains(&self, tip: Sha, ancestor: Sha) -> Result<bool> {
        self.check_budget()?;
        Ok(tip == ancestor || self.repository.graph_descendant_of(tip.0, ancestor.0)?)
    }

    /// None if the two share no history.
    pub fn common_ancestor(&self, left: Sha, right: Sha) -> Result<Option<Sha>> {
        self.check_budget()?;
        match self.repository.merge_base(left.0, right.0) {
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
        self.charged(walk).collect()
    }

    /// The commits of `walk`, each charged to the budget.
    fn charged<'a>(&'a self, walk: git2::Revwalk<'a>) -> impl Iterator<Item = Result<Sha>> + use<'a> {
        walk.map(|oid| {
            self.spend(1)?;
            Ok(Sha(oid?))
        })
    }
}

/// libgit2's look-ups, for this crate alone.
impl Git {
    pub(crate) fn find_blob(&self, id: Oid) -> Result<Blob<'_>> {
        self.read_blob(Sha(id))
    }

    pub(crate) fn find_tree(&self, id: Oid) -> Found<git2::Tree<'_>> {
        self.repository.find_tree(id)
    }

    pub(crate) fn find_commit(&self, id: Oid) -> Found<git2::Commit<'_>> {
        self.repository.find_commit(id)
    }

    pub(crate) fn find_tag(&self, id: Oid) -> Found<git2::Tag<'_>> {
        self.repository.find_tag(id)
    }

    pub(crate) fn find_object(&self, id: Oid, kind: Option<git2::ObjectType>) -> Found<git2::Object<'_>> {
        self.repository.find_object(id, kind)
    }

    pub(crate) fn odb(&self) -> Found<git2::Odb<'_>> {
        self.repository.odb()
    }

    pub(crate) fn revwalk(&self) -> Found<git2::Revwalk<'_>> {
        self.repository.revwalk()
    }
}

type Found<T> = std::result::Result<T, git2::Error>;

fn no_commit(revision: &str) -> Error {
    Error::NotFound(format!("No commit found for SHA: {revision}"))
}
