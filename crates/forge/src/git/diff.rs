//! What changed between two commits.

use git2::{Delta, Diff, DiffFile, DiffFindOptions, DiffOptions, Patch};

use super::{Git, Sha};
use crate::Result;
use crate::records::choice;

choice! {
    FileStatus {
        Modified = "modified", Added = "added", Removed = "removed", Renamed = "renamed",
        Copied = "copied", Changed = "changed",
    }
}

#[derive(Clone, Debug)]
pub struct FileDiff {
    pub path: String,
    /// Where a renamed file was.
    pub previous_path: Option<String>,
    pub status: FileStatus,
    /// The file's new content, or its old one if it was removed.
    pub blob: Sha,
    pub additions: usize,
    pub deletions: usize,
    /// As `git diff` prints it, from its `diff --git` line on.
    pub text: Vec<u8>,
}

impl FileDiff {
    /// The hunks, without the last line break, as GitHub's `patch` has them. None if it is binary
    /// or only renamed.
    pub fn patch(&self) -> Option<String> {
        let hunks = &self.text[memchr::memmem::find(&self.text, b"\n@@ ")? + 1..];
        Some(String::from_utf8_lossy(hunks.strip_suffix(b"\n").unwrap_or(hunks)).into_owned())
    }
}

impl Git {
    /// Each file that differs from `old` (or from nothing) to `new`, with renames found.
    pub fn file_diffs(&self, old: Option<Sha>, new: Sha) -> Result<Vec<FileDiff>> {
        let diff = self.diff(old, new)?;
        let mut files = Vec::new();
        for index in 0..diff.deltas().len() {
            let Some(mut patch) = Patch::from_diff(&diff, index)? else {
                continue;
            };
            let text = patch.to_buf()?.to_vec();
            let (_, additions, deletions) = patch.line_stats()?;
            let delta = patch.delta();
            let status = match delta.status() {
                Delta::Added => FileStatus::Added,
                Delta::Deleted => FileStatus::Removed,
                Delta::Renamed => FileStatus::Renamed,
                Delta::Copied => FileStatus::Copied,
                Delta::Typechange => FileStatus::Changed,
                _ => FileStatus::Modified,
            };
            let file = if status == FileStatus::Removed { delta.old_file() } else { delta.new_file() };
            let previous_path = (status == FileStatus::Renamed).then(|| path_of(&delta.old_file()));
            files.push(FileDiff {
                path: path_of(&file),
                previous_path,
                status,
                blob: Sha(file.id()),
                additions,
                deletions,
                text,
            });
        }
        Ok(files)
    }

    /// What `commit` changed from its first parent.
    pub fn commit_diffs(&self, commit: Sha) -> Result<Vec<FileDiff>> {
        self.file_diffs(self.commit_at(commit)?.parent_ids().next().map(Sha), commit)
    }

    /// The options are all given, so that the user's git configuration changes nothing.
    pub(crate) fn diff(&self, old: Option<Sha>, new: Sha) -> Result<Diff<'_>> {
        let old = old.map(|sha| self.commit_at(sha)?.tree().map_err(crate::Error::from)).transpose()?;
        let new = self.commit_at(new)?.tree()?;
        let mut options = DiffOptions::new();
        options.old_prefix("a/")?.new_prefix("b/")?.id_abbrev(7).context_lines(3).indent_heuristic(true);
        let mut diff = self.repository.diff_tree_to_tree(old.as_ref(), Some(&new), Some(&mut options))?;
        diff.find_similar(Some(DiffFindOptions::new().renames(true).rename_limit(1000)))?;
        Ok(diff)
    }
}

fn path_of(file: &DiffFile) -> String {
    String::from_utf8_lossy(file.path_bytes().unwrap_or_default()).into_owned()
}
