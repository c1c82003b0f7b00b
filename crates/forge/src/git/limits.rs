//! How much of a repository standin takes on at once. Past these comes [`Error::TooLarge`].
//!
//! Trees share subtrees, so a few small objects can stand for billions of paths. libgit2 cannot be
//! stopped once it is called, so whatever it is given has been measured first.

use crate::Error;

/// GitHub indexes no repository with more files.
pub const MOST_PATHS: u64 = 500_000;
/// The length of all the paths of a tree together.
pub const MOST_PATH_BYTES: u64 = 64 << 20;
/// Folders within folders.
pub const MOST_DEPTH: u64 = 256;
/// GitHub takes no larger file, and its API serves none.
pub const LARGEST_FILE: usize = 100 << 20;

pub(crate) fn too_large(what: &str, limit: u64, unit: &str) -> Error {
    Error::TooLarge(format!("{what} is too large: the limit is {limit} {unit}"))
}
