//! Finding and listing what trees hold.

use std::collections::HashMap;
use std::ops::ControlFlow;

use git2::{ObjectType, Oid, Tree, TreeEntry};

use super::limits::{MOST_DEPTH, MOST_PATH_BYTES, MOST_PATHS, too_large};
use super::objects::text;
use super::{Git, ObjectKind, Sha};
use crate::Result;

/// GitHub's limits for one listing of a tree.
const MOST_LISTED: usize = 100_000;
const MOST_LISTED_BYTES: usize = 7 << 20;

/// One entry of a tree, at any depth.
pub struct TreeItem {
    pub path: String,
    pub mode: i32,
    pub kind: ObjectKind,
    pub sha: Sha,
}

impl TreeItem {
    fn new(path: String, entry: &TreeEntry) -> Self {
        Self { path, mode: entry.filemode(), kind: ObjectKind::of(entry.kind()), sha: Sha(entry.id()) }
    }

    pub fn folder(path: &str, sha: Sha) -> Self {
        Self { path: path.to_owned(), mode: 0o040000, kind: ObjectKind::Tree, sha }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

/// The entries of a tree, in git's order.
pub struct Listing {
    pub items: Vec<TreeItem>,
    pub is_truncated: bool,
}

/// How much there is to a tree once each shared subtree is counted wherever it appears.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub paths: u64,
    pub path_bytes: u64,
    pub depth: u64,
}

impl Extent {
    /// Counts the entry `name`, and what is `inside` it.
    pub fn add(&mut self, name: &[u8], inside: Self) {
        let paths = inside.paths.saturating_add(1);
        let path_bytes = paths.saturating_mul(name.len() as u64 + 1).saturating_add(inside.path_bytes);
        self.paths = self.paths.saturating_add(paths);
        self.path_bytes = self.path_bytes.saturating_add(path_bytes);
        self.depth = self.depth.max(inside.depth + 1);
    }

    /// `what` names the thing measured, for the error.
    pub fn check(self, what: &str, most_paths: u64) -> Result<()> {
        if self.paths > most_paths {
            return Err(too_large(what, most_paths, "paths"));
        }
        if self.depth > MOST_DEPTH {
            return Err(too_large(what, MOST_DEPTH, "levels of folders"));
        }
        if self.path_bytes > MOST_PATH_BYTES {
            return Err(too_large(what, MOST_PATH_BYTES >> 20, "MiB of paths"));
        }
        Ok(())
    }
}

pub(super) fn is_folder(entry: &TreeEntry) -> bool {
    entry.kind() == Some(ObjectType::Tree)
}

impl Git {
    /// What is at `path` in `commit`. The empty path is the top folder.
    pub fn item_at(&self, commit: Sha, path: &str) -> Result<Option<TreeItem>> {
        let mut item = TreeItem::folder("", Sha(self.commit_at(commit)?.tree_id()));
        let path = path.trim_matches('/');
        if matches!(path, "" | ".") {
            return Ok(Some(item));
        }
        for name in path.split('/') {
            if item.kind != ObjectKind::Tree {
                return Ok(None);
            }
            self.spend(1)?;
            match self.find_tree(item.sha.0)?.get_name(name) {
                Some(entry) => item = TreeItem::new(String::new(), &entry),
                None => return Ok(None),
            }
        }
        Ok(Some(TreeItem { path: path.to_owned(), ..item }))
    }

    /// What `folder` holds, with paths from the top; nothing if it is a file.
    pub fn children(&self, folder: &TreeItem) -> Result<Vec<TreeItem>> {
        if folder.kind != ObjectKind::Tree {
            return Ok(Vec::new());
        }
        let tree = self.read_tree(folder.sha.0)?;
        if (tree.len() * folder.path.len()) as u64 > MOST_PATH_BYTES {
            return Err(too_large("this folder", MOST_PATH_BYTES >> 20, "MiB of paths"));
        }
        let prefix = if folder.path.is_empty() { String::new() } else { format!("{}/", folder.path) };
        Ok(tree.iter().map(|entry| TreeItem::new(prefix.clone() + &text(entry.name_bytes()), &entry)).collect())
    }

    /// As much of `tree` as GitHub lists at once. If `recursive`, each folder's entries follow it.
    pub fn listing(&self, tree: Sha, recursive: bool) -> Result<Listing> {
        let mut listing = Listing { items: Vec::new(), is_truncated: false };
        let mut bytes = 0;
        self.walk(tree, recursive, |path, entry| {
            bytes += path.len();
            if listing.items.len() == MOST_LISTED || bytes > MOST_LISTED_BYTES {
                listing.is_truncated = true;
                return Ok(ControlFlow::Break(()));
            }
            listing.items.push(TreeItem::new(text(path), entry));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(listing)
    }

    /// Every file in `commit` with its blob, in git's order.
    pub fn files(&self, commit: Sha) -> Result<Vec<(String, Sha)>> {
        let mut files = Vec::new();
        self.for_each_path(commit, |path, entry| {
            if entry.kind() == Some(ObjectType::Blob) {
                files.push((text(path), Sha(entry.id())));
            }
            Ok(())
        })?;
        Ok(files)
    }

    /// Fails if `commit` has more paths than may be walked or checked out. It costs only as much
    /// as the distinct trees hold.
    pub fn check_extent(&self, commit: Sha) -> Result<()> {
        self.extent(self.tree_of(commit)?)?.check("this tree", MOST_PATHS)
    }

    /// Visits every file and folder in `commit`, or none if there are too many.
    pub(crate) fn for_each_path(
        &self,
        commit: Sha,
        mut visit: impl FnMut(&[u8], &TreeEntry) -> Result<()>,
    ) -> Result<()> {
        self.check_extent(commit)?;
        self.walk(self.tree_of(commit)?, true, |path, entry| visit(path, entry).map(ControlFlow::Continue))
    }

    pub(crate) fn extent(&self, tree: Sha) -> Result<Extent> {
        self.summarize(tree, |extent: &mut Extent, entry, inside| {
            extent.add(entry.name_bytes(), inside.copied().unwrap_or_default());
            Ok(())
        })
    }

    /// Sums up `root` from its leaves, reading each distinct tree once. `add` is given the summary
    /// of a folder so far, one of its entries, and that entry's own summary if it is a folder.
    pub(crate) fn summarize<T: Default>(
        &self,
        root: Sha,
        mut add: impl FnMut(&mut T, &TreeEntry, Option<&T>) -> Result<()>,
    ) -> Result<T> {
        let mut done: HashMap<Oid, T> = HashMap::new();
        let mut entries_read = 0;
        // A tree is met twice: first to queue its folders, then, already read, to be summed up.
        let mut pending: Vec<(Oid, Option<Tree>)> = vec![(root.0, None)];
        while let Some((id, read)) = pending.pop() {
            if let Some(tree) = read {
                let mut summary = T::default();
                for entry in &tree {
                    let inside = if is_folder(&entry) { done.get(&entry.id()) } else { None };
                    add(&mut summary, &entry, inside)?;
                }
                done.insert(id, summary);
            } else if !done.contains_key(&id) {
                let tree = self.read_tree(id)?;
                entries_read += tree.len() as u64;
                if entries_read > MOST_PATHS {
                    return Err(too_large("this tree", MOST_PATHS, "paths"));
                }
                pending.push((id, Some(tree.clone())));
                pending.extend(tree.iter().filter(is_folder).map(|folder| (folder.id(), None)));
            }
        }
        Ok(done.remove(&root.0).unwrap_or_default())
    }

    /// In git's order, until `visit` has had enough.
    fn walk(
        &self,
        root: Sha,
        recursive: bool,
        mut visit: impl FnMut(&[u8], &TreeEntry) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        struct Folder<'a> {
            tree: Tree<'a>,
            next: usize,
            path_length: usize,
        }
        let mut open = vec![Folder { tree: self.read_tree(root.0)?, next: 0, path_length: 0 }];
        let mut path = Vec::new();
        while let Some(mut folder) = open.pop() {
            let Some(entry) = folder.tree.get(folder.next) else { continue };
            self.spend(1)?;
            path.truncate(folder.path_length);
            path.extend(entry.name_bytes());
            if visit(&path, &entry)?.is_break() {
                break;
            }
            let inner = (recursive && is_folder(&entry)).then(|| entry.id());
            drop(entry);
            folder.next += 1;
            open.push(folder);
            if let Some(inner) = inner {
                path.push(b'/');
                open.push(Folder { tree: self.read_tree(inner)?, next: 0, path_length: path.len() });
            }
        }
        Ok(())
    }

    pub(super) fn read_tree(&self, id: Oid) -> Result<Tree<'_>> {
        let tree = self.find_tree(id)?;
        self.spend(1 + tree.len() as u64)?;
        Ok(tree)
    }

    /// What `.gitmodules` gives as the `url` or `branch` of the submodule at `path`.
    pub fn submodule_setting(&self, commit: Sha, path: &str, key: &str) -> Result<Option<String>> {
        let modules = self.read_file(commit, ".gitmodules")?.unwrap_or_default();
        let value = |section: &str, wanted: &str| {
            let (_, value) =
                section.lines().filter_map(|line| line.split_once('=')).find(|(key, _)| key.trim() == wanted)?;
            Some(value.trim().to_owned())
        };
        let modules = String::from_utf8_lossy(&modules);
        let section = modules.split("[submodule").find(|section| value(section, "path").as_deref() == Some(path));
        Ok(section.and_then(|section| value(section, key)))
    }
}
