//! How much of a repository standin takes on at once. Past these comes [`Error::TooLarge`].
//!
//! Trees share subtrees, so a few small objects can stand for billions of paths. libgit2 cannot be
//! stopped once it is called, so whatever it is given has been measured first.

use crate::Error;

/// GitHub indexes no repository with more files.
pub const MOST_PATHS: u64 = 500_000;
/// Paths that differ, in one diff or merge.
pub const MOST_COMPARED_PATHS: u64 = 200_000;
/// The length of all the paths of a tree together.
pub const MOST_PATH_BYTES: u64 = 64 << 20;
/// Folders within folders.
pub const MOST_DEPTH: u64 = 256;
/// GitHub takes no larger file, and its API serves none.
pub const LARGEST_FILE: usize = 100 << 20;
/// Lines in the versions of a file that libgit2 compares, which takes some 100 bytes for each.
pub const MOST_LOADED_LINES: usize = 1_000_000;
/// Those of them from the first change to the last, for which the time is worse than linear.
pub const MOST_COMPARED_LINES: usize = 300_000;
/// Past this many bytes of added and removed files, only exact renames are looked for.
pub const MOST_RENAMED_BYTES: usize = 16 << 20;
/// The text of one diff or series of patches.
pub const MOST_DIFF_BYTES: usize = 32 << 20;
/// The files of one archive, before compression.
pub const MOST_ARCHIVED_BYTES: usize = 256 << 20;
/// Folders that one request writes.
pub const MOST_WRITTEN_FOLDERS: usize = 10_000;

pub(crate) fn too_large(what: &str, limit: u64, unit: &str) -> Error {
    Error::TooLarge(format!("{what} is too large: the limit is {limit} {unit}"))
}
