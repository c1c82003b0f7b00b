//! Merging, rebasing and reverting without a working tree. None stands for a conflict.

use std::collections::HashMap;

use git2::build::TreeUpdateBuilder;
use git2::{Commit, ErrorCode, FileMode, Index, MergeOptions, Oid, Repository};

use super::changes::{Changed, Leaf};
use super::limits::{MOST_LOADED_LINES, too_large};
use super::{Git, Person, Sha};
use crate::Result;

/// How often the common ancestors of common ancestors are merged in turn.
const MOST_NESTED_BASES: usize = 8;
/// Added or removed files among which similar ones are looked for.
const MOST_SIMILAR_FILES: u32 = 500;
const BASE: usize = 0;
const OURS: usize = 1;
const THEIRS: usize = 2;

impl Git {
    /// The same objects, but what is written stays in memory, so that a read can try a merge.
    pub fn scratch(&self) -> Result<Self> {
        let scratch = Repository::open_bare(self.path())?;
        scratch.odb()?.add_new_mempack_backend(1000)?;
        Ok(Self { repository: scratch, budget: self.budget.clone(), is_scratch: true })
    }

    /// Does `work` where what it writes is not stored.
    pub(super) fn in_memory<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        if self.is_scratch { work(self) } else { work(&self.scratch()?) }
    }

    /// The tree that merging two commits gives.
    pub fn merge_tree(&self, ours: Sha, theirs: Sha) -> Result<Option<Sha>> {
        Ok(self.merge_commits(ours, theirs, MOST_NESTED_BASES)?.map(Sha))
    }

    /// The tree of `onto` with the step from the commit `from` to the commit `to` made again.
    pub fn replay(&self, from: Sha, to: Sha, onto: Sha) -> Result<Option<Sha>> {
        let [from, to, onto] = [from, to, onto].map(|sha| self.tree_of(sha));
        Ok(self.merge_trees([from?.0, onto?.0, to?.0])?.map(Sha))
    }

    /// Copies `commits` onto `onto` and returns the new tip. Merges are left out, as are commits
    /// whose changes are there already.
    pub fn rebase_onto(&self, onto: Sha, commits: &[Sha], committer: &Person) -> Result<Option<Sha>> {
        let mut tip = self.commit_at(onto)?;
        let committer = committer.signature()?;
        for sha in commits {
            let commit = self.commit_at(*sha)?;
            let [parent] = &commit.parents().collect::<Vec<Commit>>()[..] else {
                continue;
            };
            let Some(tree) = self.replay(Sha(parent.id()), *sha, Sha(tip.id()))? else {
                return Ok(None);
            };
            if tree.0 == tip.tree_id() && commit.tree_id() != parent.tree_id() {
                continue;
            }
            let message = String::from_utf8_lossy(commit.message_bytes());
            let copy = self.repository.commit(
                None,
                &commit.author(),
                &committer,
                &message,
                &self.find_tree(tree.0)?,
                &[&tip],
            )?;
            tip = self.find_commit(copy)?;
        }
        Ok(Some(Sha(tip.id())))
    }

    fn merge_commits(&self, ours: Sha, theirs: Sha, nesting: usize) -> Result<Option<Oid>> {
        let [our_tree, their_tree] = [self.tree_of(ours)?.0, self.tree_of(theirs)?.0];
        self.check_budget()?;
        let bases: Vec<Sha> = match self.repository.merge_bases(ours.0, theirs.0) {
            Ok(bases) => bases.iter().copied().map(Sha).collect(),
            Err(error) if error.code() == ErrorCode::NotFound => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        // After merges in both directions there are two common ancestors, and their merge is the base.
        if let [left, right] = bases[..]
            && nesting > 0
            && let Some(base) = self.merge_commits(left, right, nesting - 1)?
        {
            return self.merge_trees([base, our_tree, their_tree]);
        }
        // Otherwise it must not matter which is taken.
        let mut agreed = None;
        for base in bases {
            let merged = self.merge_trees([self.tree_of(base)?.0, our_tree, their_tree])?;
            if merged.is_none() || agreed.is_some() && agreed != merged {
                return Ok(None);
            }
            agreed = merged;
        }
        Ok(agreed)
    }

    fn merge_trees(&self, trees: [Oid; 3]) -> Result<Option<Oid>> {
        if trees[BASE] == trees[OURS] {
            return Ok(Some(trees[THEIRS]));
        }
        self.in_memory(|git| {
            let changes = git.changes(trees.map(Some))?;
            let pruned = &changes.trees;
            let options = git.merge_options(&changes.files)?;
            let merged = git.repository.merge_trees(&pruned[BASE], &pruned[OURS], &pruned[THEIRS], Some(&options))?;
            if merged.has_conflicts() {
                return Ok(None);
            }
            self.graft(trees[OURS], &changes.files, &merged, git).map(Some)
        })
    }

    /// Fails if the files that both sides have changed are too long to merge.
    fn merge_options(&self, files: &[Changed<3>]) -> Result<MergeOptions> {
        let mut lines = 0;
        let mut may_be_renamed = false;
        for Changed { sides, .. } in files {
            let [base, ours, theirs] = *sides;
            if ours == base || theirs == base || ours.is_some() && ours == theirs {
                continue;
            }
            may_be_renamed |= ours.is_none() || theirs.is_none();
            for blob in sides.iter().flatten().filter_map(|leaf| leaf.blob()) {
                let blob = self.read_blob(blob)?;
                lines += if blob.is_binary() { 0 } else { blob.line_count() };
                if lines > MOST_LOADED_LINES {
                    return Err(too_large("this merge", MOST_LOADED_LINES as u64, "lines"));
                }
            }
        }
        let mut options = MergeOptions::new();
        options.find_renames(may_be_renamed).target_limit(MOST_SIMILAR_FILES);
        let added_or_removed = files.iter().filter(|file| file.sides.contains(&None));
        if may_be_renamed && !self.can_match_similar(added_or_removed.flat_map(|file| file.sides).flatten())? {
            options.rename_threshold(100);
        }
        Ok(options)
    }

    /// Our whole tree, with the changed `files` as they were `merged` in `memory`.
    fn graft(&self, ours: Oid, files: &[Changed<3>], merged: &Index, memory: &Self) -> Result<Oid> {
        let mut merged: HashMap<_, _> =
            merged.iter().map(|entry| (entry.path, Leaf { mode: entry.mode as i32, id: entry.id })).collect();
        let mut removals = TreeUpdateBuilder::new();
        let mut additions = TreeUpdateBuilder::new();
        for Changed { path, sides } in files {
            match merged.remove(path) {
                unchanged if unchanged == sides[OURS] => {}
                None => {
                    removals.remove(&path[..])?;
                }
                Some(leaf) => {
                    if let Some(blob) = leaf.blob().filter(|_| Some(leaf) != sides[THEIRS]) {
                        self.repository.blob(memory.read_blob(blob)?.content())?;
                    }
                    additions.upsert(&path[..], leaf.id, file_mode(leaf))?;
                }
            }
        }
        // In two steps, since a file may take the place of a folder.
        let cleared = removals.create_updated(&self.repository, &self.find_tree(ours)?)?;
        Ok(additions.create_updated(&self.repository, &self.find_tree(cleared)?)?)
    }
}

fn file_mode(leaf: Leaf) -> FileMode {
    match leaf.mode {
        0o100755 => FileMode::BlobExecutable,
        0o120000 => FileMode::Link,
        0o160000 => FileMode::Commit,
        _ => FileMode::Blob,
    }
}
