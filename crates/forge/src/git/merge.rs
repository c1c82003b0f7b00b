//! Merging, rebasing and reverting without a working tree. None stands for a conflict.

use git2::{Commit, Index, Repository};

use super::{Git, Person, Sha};
use crate::Result;

impl Git {
    /// The same objects, but what is written stays in memory, so that a read can try a merge.
    pub fn scratch(&self) -> Result<Self> {
        let scratch = Repository::open_bare(self.path())?;
        scratch.odb()?.add_new_mempack_backend(1000)?;
        Ok(Self { repository: scratch, budget: self.budget.clone() })
    }

    /// The tree that merging two commits gives.
    pub fn merge_tree(&self, ours: Sha, theirs: Sha) -> Result<Option<Sha>> {
        let (our_commit, their_commit) = (self.commit_at(ours)?, self.commit_at(theirs)?);
        match self.common_ancestor(ours, theirs)? {
            None => Ok(None),
            Some(ancestor) if ancestor == ours => Ok(Some(Sha(their_commit.tree_id()))),
            Some(_) => self.written(self.repository.merge_commits(&our_commit, &their_commit, None)?),
        }
    }

    /// The tree of `onto` with the step from the commit `from` to the commit `to` made again.
    pub fn replay(&self, from: Sha, to: Sha, onto: Sha) -> Result<Option<Sha>> {
        let [from, to, onto] = [from, to, onto].map(|sha| self.find_commit(sha.0)?.tree());
        self.written(self.repository.merge_trees(&from?, &onto?, &to?, None)?)
    }

    /// Copies `commits` onto `onto` and returns the new tip. Merges are left out, as are commits
    /// whose changes are there already.
    pub fn rebase_onto(&self, onto: Sha, commits: &[Sha], committer: &Person) -> Result<Option<Sha>> {
        let (mut tip, committer) = (self.commit_at(onto)?, committer.signature()?);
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

    fn written(&self, mut index: Index) -> Result<Option<Sha>> {
        if index.has_conflicts() {
            return Ok(None);
        }
        Ok(Some(Sha(index.write_tree_to(&self.repository)?)))
    }
}
