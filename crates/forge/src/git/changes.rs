//! What differs between trees, found within the budget. libgit2 reads all of any tree that it
//! compares or merges, so it is handed copies that hold only this.

use git2::{ObjectType, Oid, Tree, TreeEntry};

use super::limits::{MOST_COMPARED_PATHS, MOST_RENAMED_BYTES};
use super::objects::text;
use super::trees::{Extent, is_folder};
use super::{FileStatus, Git, Sha};
use crate::Result;

/// A file, a link or a submodule.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Leaf {
    pub mode: i32,
    pub id: Oid,
}

impl Leaf {
    /// None for a submodule.
    pub fn blob(self) -> Option<Sha> {
        (self.mode != 0o160000).then_some(Sha(self.id))
    }
}

/// A path at which `N` trees do not all agree, and what each has there.
pub(super) struct Changed<const N: usize> {
    pub path: Vec<u8>,
    pub sides: [Option<Leaf>; N],
}

pub(super) struct Changes<'a, const N: usize> {
    /// The trees without what they all share.
    pub trees: Vec<Tree<'a>>,
    pub files: Vec<Changed<N>>,
}

impl Git {
    /// Each path that differs from the commit `old` (or from nothing) to `new`.
    pub fn changed_paths(&self, old: Option<Sha>, new: Sha) -> Result<Vec<String>> {
        Ok(self.changed_files(old, new)?.into_iter().map(|(path, _)| path).collect())
    }

    /// The same, each added, removed or modified. No file is read, so a rename is two changes.
    pub fn changed_files(&self, old: Option<Sha>, new: Sha) -> Result<Vec<(String, FileStatus)>> {
        let trees = self.trees_of(old, new)?;
        let described = |file: &Changed<2>| match file.sides {
            [None, _] => (text(&file.path), FileStatus::Added),
            [_, None] => (text(&file.path), FileStatus::Removed),
            _ => (text(&file.path), FileStatus::Modified),
        };
        self.in_memory(|git| Ok(git.changes(trees)?.files.iter().map(described).collect()))
    }

    pub(super) fn trees_of(&self, old: Option<Sha>, new: Sha) -> Result<[Option<Oid>; 2]> {
        let tree = |commit| self.commit_at(commit).map(|commit| commit.tree_id());
        Ok([old.map(tree).transpose()?, Some(tree(new)?)])
    }

    /// It writes trees, so call it [`in_memory`](Self::in_memory).
    pub(super) fn changes<const N: usize>(&self, trees: [Option<Oid>; N]) -> Result<Changes<'_, N>> {
        let mut pruner = Pruner { git: self, path: Vec::new(), seen: Extent::default(), files: Vec::new() };
        let mut pruned = Vec::new();
        for id in pruner.prune(trees, 1)? {
            let id = match id {
                Some(id) => id,
                None => self.odb()?.write(ObjectType::Tree, &[])?,
            };
            pruned.push(self.find_tree(id)?);
        }
        Ok(Changes { trees: pruned, files: pruner.files })
    }

    /// Whether these added and removed files are small enough to look for similar ones among them.
    pub(super) fn can_match_similar(&self, leaves: impl Iterator<Item = Leaf>) -> Result<bool> {
        let mut bytes = 0;
        for blob in leaves.filter_map(Leaf::blob) {
            bytes += self.size_of(blob)?;
            if bytes > MOST_RENAMED_BYTES {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

struct Pruner<'a, const N: usize> {
    git: &'a Git,
    path: Vec<u8>,
    seen: Extent,
    files: Vec<Changed<N>>,
}

impl<const N: usize> Pruner<'_, N> {
    /// One folder as each side has it, less the entries that all have alike. None is an empty one.
    fn prune(&mut self, ids: [Option<Oid>; N], depth: u64) -> Result<[Option<Oid>; N]> {
        let git = self.git;
        let trees = ids.iter().map(|id| id.map(|id| git.read_tree(id)).transpose()).collect::<Result<Vec<_>>>()?;
        let mut sides: Vec<_> = trees.iter().map(|tree| tree.iter().flatten().peekable()).collect();
        let mut kept: [Vec<u8>; N] = std::array::from_fn(|_| Vec::new());
        let folder_length = self.path.len();
        // Each tree is in git's order, so the sides advance together by the least name.
        while let Some(first) = sides.iter_mut().filter_map(|side| side.peek()).min().map(TreeEntry::to_owned) {
            let entries: [_; N] = std::array::from_fn(|side| sides[side].next_if(|entry| *entry == first));
            let leaves = entries.map(|entry| entry.map(|entry| Leaf { mode: entry.filemode(), id: entry.id() }));
            if leaves.iter().all(|leaf| *leaf == leaves[0]) {
                continue;
            }
            self.path.truncate(folder_length);
            self.path.extend(first.name_bytes());
            self.count(depth)?;
            let remaining = self.visit(leaves, is_folder(&first), depth)?;
            for (body, leaf) in kept.iter_mut().zip(remaining) {
                if let Some(Leaf { mode, id }) = leaf {
                    body.extend([format!("{mode:o} ").as_bytes(), first.name_bytes(), b"\0", id.as_bytes()].concat());
                }
            }
        }
        if ids.iter().flatten().count() == 1 {
            // Nothing is shared with a side that has no such folder.
            return Ok(ids);
        }
        let mut pruned = [None; N];
        for (id, body) in pruned.iter_mut().zip(&kept).filter(|(_, body)| !body.is_empty()) {
            *id = Some(git.odb()?.write(ObjectType::Tree, body)?);
        }
        Ok(pruned)
    }

    /// Notes the entry at the present path, and returns what each side keeps of it.
    fn visit(&mut self, sides: [Option<Leaf>; N], is_folder: bool, depth: u64) -> Result<[Option<Leaf>; N]> {
        if !is_folder {
            self.files.push(Changed { path: self.path.clone(), sides });
            return Ok(sides);
        }
        self.path.push(b'/');
        let pruned = self.prune(sides.map(|side| side.map(|folder| folder.id)), depth + 1)?;
        Ok(pruned.map(|id| id.map(|id| Leaf { mode: 0o040000, id })))
    }

    fn count(&mut self, depth: u64) -> Result<()> {
        self.seen.paths += 1;
        self.seen.path_bytes += self.path.len() as u64;
        self.seen.depth = self.seen.depth.max(depth);
        self.seen.check("this diff", MOST_COMPARED_PATHS)
    }
}
