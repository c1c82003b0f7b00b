//! Finding and listing what trees hold.

use git2::{ObjectType, Tree, TreeEntry};

use crate::{Git, Result, Sha};

/// One entry of a tree, at any depth.
pub struct TreeItem {
    pub path: String,
    pub mode: i32,
    pub kind: ObjectType,
    pub sha: Sha,
}

impl TreeItem {
    fn new(path: String, entry: &TreeEntry) -> Self {
        Self { path, mode: entry.filemode(), kind: entry.kind().unwrap_or(ObjectType::Blob), sha: Sha(entry.id()) }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

impl Git {
    /// What is at `path` in `commit`. The empty path is the top folder.
    pub fn item_at(&self, commit: Sha, path: &str) -> Result<Option<TreeItem>> {
        let tree = self.commit_at(commit)?.tree()?;
        Ok(match path.trim_matches('/') {
            "" | "." => {
                Some(TreeItem { path: String::new(), mode: 0o040000, kind: ObjectType::Tree, sha: Sha(tree.id()) })
            }
            path => tree.get_path(path.as_ref()).ok().map(|entry| TreeItem::new(path.to_owned(), &entry)),
        })
    }

    /// What `folder` holds, with paths from the top; nothing if it is a file.
    pub fn children(&self, folder: &TreeItem) -> Result<Vec<TreeItem>> {
        if folder.kind != ObjectType::Tree {
            return Ok(Vec::new());
        }
        let mut items = self.tree_items(&self.find_tree(folder.sha.0)?, false)?;
        for item in items.iter_mut().filter(|_| !folder.path.is_empty()) {
            item.path = format!("{}/{}", folder.path, item.path);
        }
        Ok(items)
    }

    /// The entries of `tree` in git's order; if `recursive`, each folder's follow it.
    pub fn tree_items(&self, tree: &Tree, recursive: bool) -> Result<Vec<TreeItem>> {
        let mut items = Vec::new();
        tree.walk(git2::TreeWalkMode::PreOrder, |folder, entry| {
            let path = format!("{folder}{}", String::from_utf8_lossy(entry.name_bytes()));
            items.push(TreeItem::new(path, entry));
            if recursive { git2::TreeWalkResult::Ok } else { git2::TreeWalkResult::Skip }
        })?;
        Ok(items)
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

    /// A blob's length, without reading it.
    pub fn size_of(&self, blob: Sha) -> Result<usize> {
        Ok(self.odb()?.read_header(blob.0)?.0)
    }
}
