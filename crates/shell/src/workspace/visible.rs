//! The workspace less its hidden files.

use std::collections::BTreeSet;
use std::fs::DirEntry;
use std::ops::Bound;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// What git reads of a folder that it does not track.
pub(super) const KEPT_FOR_GIT: [&str; 2] = [".gitignore", ".git"];

/// The result of a survey. No path has a link in it, but perhaps for its last name.
#[derive(Default)]
pub struct Visible {
    /// Files and whole folders.
    pub hidden: BTreeSet<PathBuf>,
    /// The `.env` files that stay readable, since git shows them anyway.
    pub tracked_env_files: BTreeSet<PathBuf>,
    /// Folders that were not searched for hidden files, and so cannot be read.
    pub(super) unsearched: BTreeSet<PathBuf>,
}

impl Visible {
    pub fn hides(&self, path: &Path) -> bool {
        path.ancestors().any(|ancestor| self.hidden.contains(ancestor))
    }

    /// The largest files and folders at or beneath `path` that have nothing hidden in them.
    pub fn parts_of(&self, path: &Path) -> Vec<PathBuf> {
        let mut parts = Vec::new();
        let mut pending = if self.hides(path) { Vec::new() } else { vec![path.to_owned()] };
        while let Some(path) = pending.pop() {
            if self.hidden.contains(&path) {
                continue;
            }
            if self.unsearched.contains(&path) {
                pending.extend(KEPT_FOR_GIT.map(|name| path.join(name)));
            } else if has_any_in(&self.hidden, &path) || has_any_in(&self.unsearched, &path) {
                pending.extend(path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
            } else {
                parts.push(path);
            }
        }
        parts
    }

    /// Something that stages should be able to read: a file at the top, or else the top itself.
    pub fn sample(&self, root: &Path) -> PathBuf {
        let entries = root.read_dir().into_iter().flatten().flatten();
        let is_public =
            |entry: &DirEntry| entry.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o444 == 0o444);
        let files = entries.filter(is_public).map(|entry| entry.path());
        files.filter(|path| !self.hidden.contains(path)).max().unwrap_or_else(|| root.into())
    }
}

/// Paths sort by their components, so what is in a folder comes right after it.
fn has_any_in(paths: &BTreeSet<PathBuf>, folder: &Path) -> bool {
    let mut after = paths.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded));
    after.next().is_some_and(|path| path.starts_with(folder))
}
