//! What changed between two commits.

use std::collections::HashMap;

use git2::{Delta, Diff, DiffDelta, DiffFile, DiffFindOptions, DiffOptions, FileMode, Patch};

use super::changes::Changed;
use super::limits::{MOST_COMPARED_LINES, MOST_DIFF_BYTES};
use super::lines::{are_comparable, count_changes};
use super::objects::{line_count, text};
use super::{Blob, Git, Sha};
use crate::Result;
use crate::records::choice;

/// GitHub lists no more files of a commit or a pull request.
pub const MOST_LISTED_FILES: usize = 3000;
/// GitHub's limits for the `patch` of one file.
const MOST_PATCH_LINES: usize = 20_000;
const MOST_PATCH_BYTES: usize = 500 << 10;
/// Pairs of an added and a removed file that are tried for similar, and for equal, content.
const MOST_SIMILAR_PAIRS: usize = 500 * 500;
const MOST_EXACT_PAIRS: usize = 5000 * 5000;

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
    /// As `git diff` prints it, from its `diff --git` line on. If it `is_omitted`, only what tells
    /// this change from any other.
    pub text: Vec<u8>,
    /// Whether the file, or the diff before it, was too large for its text to be worked out.
    pub is_omitted: bool,
}

impl FileDiff {
    /// The hunks, without the last line break, as GitHub's `patch` has them. None if it is binary,
    /// only renamed, or too large.
    pub fn patch(&self) -> Option<String> {
        if self.is_omitted {
            return None;
        }
        let hunks = &self.text[memchr::memmem::find(&self.text, b"\n@@ ")? + 1..];
        let is_shown = hunks.len() <= MOST_PATCH_BYTES && line_count(hunks) <= MOST_PATCH_LINES;
        is_shown.then(|| text(hunks.strip_suffix(b"\n").unwrap_or(hunks)))
    }

    /// Without its counts and its text.
    fn outline(delta: &DiffDelta) -> Self {
        let status = match delta.status() {
            Delta::Added => FileStatus::Added,
            Delta::Deleted => FileStatus::Removed,
            Delta::Renamed => FileStatus::Renamed,
            Delta::Copied => FileStatus::Copied,
            Delta::Typechange => FileStatus::Changed,
            _ => FileStatus::Modified,
        };
        let file = if status == FileStatus::Removed { delta.old_file() } else { delta.new_file() };
        Self {
            path: path_of(&file),
            previous_path: (status == FileStatus::Renamed).then(|| path_of(&delta.old_file())),
            status,
            blob: Sha(file.id()),
            additions: 0,
            deletions: 0,
            text: Vec::new(),
            is_omitted: true,
        }
    }
}

/// The old and the new content of a changed file. A submodule has none.
type Blobs = [Option<Sha>; 2];

impl Git {
    /// Each file that differs from `old` (or from nothing) to `new`, with renames found.
    pub fn file_diffs(&self, old: Option<Sha>, new: Sha) -> Result<Vec<FileDiff>> {
        self.with_diff(old, new, Self::describe)
    }

    /// What `commit` changed from its first parent.
    pub fn commit_diffs(&self, commit: Sha) -> Result<Vec<FileDiff>> {
        self.file_diffs(self.commit_at(commit)?.parent_ids().next().map(Sha), commit)
    }

    /// The options are all given, so that the user's git configuration changes nothing.
    pub(super) fn with_diff<T>(
        &self,
        old: Option<Sha>,
        new: Sha,
        read: impl FnOnce(&Self, &Diff) -> Result<T>,
    ) -> Result<T> {
        let trees = self.trees_of(old, new)?;
        self.in_memory(|git| {
            let changes = git.changes(trees)?;
            let mut options = DiffOptions::new();
            options.old_prefix("a/")?.new_prefix("b/")?.id_abbrev(7).context_lines(3).indent_heuristic(true);
            let mut diff =
                git.repository.diff_tree_to_tree(changes.trees.first(), changes.trees.last(), Some(&mut options))?;
            diff.find_similar(Some(&mut git.rename_options(&changes.files)?))?;
            read(git, &diff)
        })
    }

    fn rename_options(&self, files: &[Changed<2>]) -> Result<DiffFindOptions> {
        // A file that became a link, or the reverse, is removed and added.
        let kind = |file: &Changed<2>, side: usize| file.sides[side].map(|leaf| leaf.mode & 0o170000);
        let replaced = files.iter().filter(|file| kind(file, 0) != kind(file, 1));
        let removed: Vec<_> = replaced.clone().filter_map(|file| file.sides[0]).collect();
        let added: Vec<_> = replaced.filter_map(|file| file.sides[1]).collect();
        let pairs = removed.len() * added.len();
        let mut options = DiffFindOptions::new();
        options.renames(true).rename_limit(MOST_EXACT_PAIRS / added.len().max(1));
        if pairs == 0 || pairs > MOST_SIMILAR_PAIRS || !self.can_match_similar(removed.into_iter().chain(added))? {
            options.exact_match_only(true);
        }
        Ok(options)
    }

    pub(super) fn describe(&self, diff: &Diff) -> Result<Vec<FileDiff>> {
        let mut files = Vec::new();
        let mut text_bytes = 0;
        let mut counted: HashMap<Blobs, (usize, usize)> = HashMap::new();
        for (index, delta) in diff.deltas().enumerate() {
            self.check_budget()?;
            let mut file = FileDiff::outline(&delta);
            let sides = [delta.old_file(), delta.new_file()];
            let is_submodule = sides.iter().any(|side| side.mode() == FileMode::Commit);
            let blobs = sides.map(|side| Some(Sha(side.id())).filter(|sha| *sha != Sha::ZERO && !is_submodule));
            let has_room = index < MOST_LISTED_FILES && text_bytes <= MOST_DIFF_BYTES;
            let counts = match counted.get(&blobs) {
                _ if is_submodule => None,
                Some(known) => Some(*known),
                None => self.count_unless_printed(&file.path, blobs, has_room)?,
            };
            if let Some(counts) = counts {
                counted.insert(blobs, counts);
                (file.additions, file.deletions) = counts;
                file.text = format!("{} {}..{}", file.path, delta.old_file().id(), delta.new_file().id()).into_bytes();
            } else {
                let Some(mut patch) = Patch::from_diff(diff, index)? else { continue };
                (_, file.additions, file.deletions) = patch.line_stats()?;
                file.text = patch.to_buf()?.to_vec();
                file.is_omitted = false;
                text_bytes += file.text.len();
            }
            files.push(file);
        }
        Ok(files)
    }

    /// The lines added and removed; none if there is room for the text and libgit2 can work it out.
    fn count_unless_printed(&self, path: &str, blobs: Blobs, has_room: bool) -> Result<Option<(usize, usize)>> {
        let bytes = blobs.iter().flatten().map(|blob| self.size_of(*blob)).sum::<Result<usize>>()?;
        if has_room && (bytes <= MOST_COMPARED_LINES || blobs[0] == blobs[1]) {
            return Ok(None);
        }
        let [old, new] = blobs.map(|blob| blob.map(|blob| self.read_blob(blob)).transpose());
        let versions = [old?, new?];
        if versions.iter().flatten().any(Blob::is_binary) {
            return Ok((!has_room).then_some((0, 0)));
        }
        let [old, new] = versions.each_ref().map(|blob| blob.as_ref().map_or(&[][..], Blob::content));
        if has_room && are_comparable(old, new) {
            return Ok(None);
        }
        count_changes(path, old, new).map(Some)
    }
}

fn path_of(file: &DiffFile) -> String {
    text(file.path_bytes().unwrap_or_default())
}
