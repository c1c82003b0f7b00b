//! Walking a long history quickly, by git's commit graph: a disposable file of each commit's
//! parents, date and changed paths.

use std::collections::HashSet;
use std::io::{Read, Seek, Write};
use std::process::Command;
use std::time::Duration;

use git2::Sort;

use super::limits::{MOST_COMPARED_LINES, too_large};
use super::objects::{line_count, text};
use super::{Git, Sha, system};
use crate::{Budget, Error, Result, names};

/// A shorter history is walked in less time than it takes to start git.
const INDEXED_FROM: usize = 500;
const INDEXING_TIME: Duration = Duration::from_secs(20);

pub struct BlamedLines {
    pub commit: Sha,
    /// Counted from 1.
    pub first: usize,
    pub count: usize,
}

impl BlamedLines {
    /// From `COMMIT ORIGINAL_LINE LINE COUNT`. The other lines that git prints start with a word.
    fn parse(line: &str) -> Option<Self> {
        let [commit, _, first, count] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Self { commit: commit.parse().ok()?, first: first.parse().ok()?, count: count.parse().ok()? })
    }
}

impl Git {
    /// Adds what `tips` reach to the commit graph. An origin that cannot have one is only slower.
    pub fn index_history(&self, tips: impl IntoIterator<Item = Sha>) {
        let tips: Vec<_> = tips.into_iter().collect();
        let Ok(mut walk) = self.revwalk() else { return };
        for tip in &tips {
            // A tag need not lead to a commit.
            walk.push(tip.0).ok();
        }
        if walk.nth(INDEXED_FROM).is_none() {
            return;
        }
        let lines: String = tips.iter().map(|tip| format!("{tip}\n")).collect();
        let write = ["commit-graph", "write", "--stdin-commits", "--append", "--changed-paths", "--no-progress"];
        // A budget of its own, since running out is no failure of the push.
        let budget = self.budget.borrow().for_request(INDEXING_TIME);
        output_of(self.system_git().args(write), &lines, &budget).ok();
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
        let mut rev_list = self.system_git();
        rev_list.args(["rev-list", &head.to_string(), "--", path]);
        let listed = output_of(&mut rev_list, "", &self.budget.borrow())?;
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
        let lines = self.read_file(commit, path)?.map_or(0, |content| line_count(&content));
        if lines > MOST_COMPARED_LINES {
            return Err(too_large(&format!("the blame of {path}"), MOST_COMPARED_LINES as u64, "lines"));
        }
        // libgit2's blame cannot be stopped. git's can, and it gives up rather than fill the memory.
        let mut blame = self.system_git();
        blame.env("GIT_ALLOC_LIMIT", "32m").args(["blame", "--incremental", &commit.to_string(), "--", path]);
        let output = output_of(&mut blame, "", &self.budget.borrow())?;
        let mut ranges: Vec<_> = output.lines().filter_map(BlamedLines::parse).collect();
        ranges.sort_by_key(|range| range.first);
        Ok(ranges)
    }

    fn system_git(&self) -> Command {
        let mut git = system::git(self.path());
        git.args(["--git-dir=.", "--literal-pathspecs", "--no-replace-objects"]);
        git
    }
}

/// What `git` prints, given `input`. It is killed if `budget` runs out.
fn output_of(git: &mut Command, input: &str, budget: &Budget) -> Result<String> {
    let failed = |error: std::io::Error| Error::Git(error.to_string());
    let mut stdin = tempfile::tempfile().map_err(failed)?;
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).map_err(failed)?;
    let mut stdout = tempfile::tempfile().map_err(failed)?;
    git.stdin(stdin).stdout(stdout.try_clone().map_err(failed)?);
    if let Some(complaint) = system::complaint_of(git, budget)? {
        return Err(Error::Git(complaint.trim_end().to_owned()));
    }
    let mut output = Vec::new();
    stdout.rewind().and_then(|()| stdout.read_to_end(&mut output)).map_err(failed)?;
    Ok(text(&output))
}
