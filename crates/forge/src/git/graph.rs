//! Walking a long history quickly, by git's commit graph: a disposable file of each commit's
//! parents, date and changed paths.

use std::collections::HashSet;
use std::process::Command;

use git2::Sort;

use super::{Git, Sha, system};
use crate::{Result, names};

/// A shorter history is walked in less time than it takes to start git.
const INDEXED_FROM: usize = 500;

pub struct BlamedLines {
    pub commit: Sha,
    /// Counted from 1.
    pub first: usize,
    pub count: usize,
}

impl Git {
    /// Adds what `tips` reach to the commit graph. An origin that cannot have one is only slower.
    pub fn index_history(&self, tips: impl IntoIterator<Item = Sha>) {
        let tips: Vec<_> = tips.into_iter().collect();
        if self.revwalk().is_ok_and(|mut walk| {
            tips.iter().for_each(|tip| drop(walk.push(tip.0)));
            walk.nth(INDEXED_FROM).is_some()
        }) {
            let lines: String = tips.iter().map(|tip| format!("{tip}\n")).collect();
            let write = ["commit-graph", "write", "--stdin-commits", "--append", "--changed-paths", "--no-progress"];
            system::run(self.system_git().args(write), lines.as_bytes()).ok();
        }
    }

    /// The commits that `git log HEAD` lists, in its order.
    pub fn log(&self, head: Sha) -> Result<impl Iterator<Item = Result<Sha>>> {
        let mut walk = self.revwalk()?;
        walk.push(head.0)?;
        Ok(self.charged(walk))
    }

    /// The same for a file or a folder. libgit2 cannot follow a path.
    pub fn log_of_path(&self, head: Sha, path: &str) -> Result<Vec<Sha>> {
        if !names::is_file_path(path) {
            return Ok(Vec::new());
        }
        let listed = system::run(self.system_git().args(["rev-list", &head.to_string(), "--", path]), b"")?;
        Ok(listed.lines().filter_map(|line| line.parse().ok()).collect())
    }

    /// `commit`, and those in the history of `tips` that have it in theirs.
    pub fn descendants(&self, commit: Sha, tips: impl IntoIterator<Item = Sha>) -> Result<HashSet<Sha>> {
        let mut walk = self.revwalk()?;
        walk.set_sorting(Sort::TOPOLOGICAL | Sort::REVERSE)?;
        // A fixture can name a commit that its history lacks.
        tips.into_iter().for_each(|tip| drop(walk.push(tip.0)));
        walk.hide(commit.0)?;
        let mut found = HashSet::from([commit]);
        for oid in walk {
            let other = self.commit_at(Sha(oid?))?;
            if other.parent_ids().any(|parent| found.contains(&Sha(parent))) {
                found.insert(Sha(other.id()));
            }
        }
        Ok(found)
    }

    /// The commit that last changed each line of the file `path` in `commit`.
    pub fn blame(&self, commit: Sha, path: &str) -> Result<Vec<BlamedLines>> {
        let blame =
            self.repository.blame_file(path.as_ref(), Some(git2::BlameOptions::new().newest_commit(commit.0)))?;
        let lines = |hunk: git2::BlameHunk| BlamedLines {
            commit: Sha(hunk.final_commit_id()),
            first: hunk.final_start_line(),
            count: hunk.lines_in_hunk(),
        };
        Ok(blame.iter().map(lines).collect())
    }

    fn system_git(&self) -> Command {
        let mut git = system::git(self.path());
        git.args(["--git-dir=.", "--literal-pathspecs", "--no-replace-objects"]);
        git
    }
}
