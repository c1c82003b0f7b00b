//! Where a command's git checks a branch out: here, or in the worktree that `--worktree` names.

use std::fs;
use std::path::Path;

use super::{Checkout, Context, Error, Result};

#[derive(Clone, Copy)]
pub enum Worktree<'p> {
    Current,
    New(&'p str),
    Existing(&'p str),
}

impl<'p> Worktree<'p> {
    /// Fails if `path` cannot hold a worktree of `checkout`.
    pub fn at(checkout: &Checkout, path: Option<&'p str>) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self::Current);
        };
        let refuse = |why: &str| Err(Error::new(format!("--worktree path {why}")));
        let Ok(metadata) = fs::symlink_metadata(path) else {
            return Ok(Self::New(path));
        };
        if !metadata.is_dir() {
            return refuse(&format!(
                "must {}: {path}",
                if metadata.is_symlink() { "not be a symlink" } else { "be a directory" }
            ));
        }
        let real = |path: Option<&Path>| path?.canonicalize().ok();
        match git2::Repository::discover(path) {
            Err(_) if fs::read_dir(path)?.next().is_some() => refuse(&format!("must be empty: {path}")),
            Err(_) => Ok(Self::New(path)),
            Ok(there) if real(Some(there.commondir())) != real(Some(checkout.git.commondir())) => {
                refuse("is inside a different repository")
            }
            Ok(there) if real(there.workdir()) == real(checkout.git.workdir()) => {
                refuse("points to the repository you're already in; omit --worktree to check out here")
            }
            Ok(there) if real(there.workdir()) != real(Some(Path::new(path))) => {
                refuse("is inside an existing worktree")
            }
            Ok(_) => Ok(Self::Existing(path)),
        }
    }

    /// Runs git in the worktree, which must exist by now.
    pub fn git(self, gh: &Context, args: &[&str]) -> Result {
        match self {
            Self::Current => gh.git(args),
            Self::New(path) | Self::Existing(path) => gh.git(&[&["-C", path], args].concat()),
        }
    }

    /// Checks out a branch that exists.
    pub fn switch_to(self, gh: &Context, branch: &str) -> Result {
        match self {
            Self::New(path) => gh.git(&["worktree", "add", "--", path, branch]),
            _ => self.git(gh, &["checkout", branch]),
        }
    }

    /// Checks out a new branch that tracks `upstream`.
    pub fn start(self, gh: &Context, branch: &str, upstream: &str) -> Result {
        match self {
            Self::New(path) => gh.git(&["worktree", "add", "--track", "-b", branch, "--", path, upstream]),
            _ => self.git(gh, &["checkout", "-b", branch, "--track", upstream]),
        }
    }
}
