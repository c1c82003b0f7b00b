//! The one folder that stages read: what may serve as one, and what in it is hidden.

mod config;
mod credential;
mod index;
mod mirror;
mod repository;
mod survey;
mod visible;

use std::io;
use std::path::{Path, PathBuf};

use super::policy::Policy;
pub use repository::Repository;
pub use survey::Reach;
pub use visible::Visible;

#[derive(Debug, thiserror::Error)]
pub enum WorkspaceError {
    #[error("cannot use {} as the workspace: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("{} is refused as a workspace: {reason}", path.display())]
    Unsafe { path: PathBuf, reason: String },
}

#[derive(Debug)]
pub struct Workspace {
    root: PathBuf,
    protected: Vec<PathBuf>,
}

impl Workspace {
    /// `protected` is the world's own files and folders, which no grant may reach.
    pub fn new(path: &Path, protected: Vec<PathBuf>) -> Result<Self, WorkspaceError> {
        let unreadable = |source| WorkspaceError::Unreadable { path: path.into(), source };
        let root = path.canonicalize().map_err(unreadable)?;
        if !root.is_dir() {
            return Err(unreadable(io::ErrorKind::NotADirectory.into()));
        }
        let workspace = Workspace { root, protected };
        let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
        let what = if workspace.root.parent().is_none() {
            "the whole machine"
        } else if home.is_some_and(|home| home.starts_with(&workspace.root)) {
            "your home folder"
        } else if workspace.exposes_world(&workspace.root) {
            "the world's state"
        } else {
            return Ok(workspace);
        };
        Err(workspace.refusal(format!(
            "commands could read {what}; pass --workspace a project's own folder, and keep the world outside it"
        )))
    }

    /// Absolute, with no link in it.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Whether a grant of `path`, which has no link in it, would reach the world's own files.
    pub(super) fn exposes_world(&self, path: &Path) -> bool {
        self.protected.iter().any(|protected| protected.starts_with(path) || path.starts_with(protected))
    }

    /// The git repository that the workspace is in, as it is now.
    pub fn repository(&self) -> Result<Option<Repository>, WorkspaceError> {
        let found = Repository::find(&self.root).filter(|found| !self.exposes_world(found.common_folder()));
        let Some(mut repository) = found else {
            return Ok(None);
        };
        repository.read_configuration(&self.root).map_err(|reason| self.refusal(reason))?;
        Ok(Some(repository))
    }

    pub(super) fn visible(&self, policy: &Policy, reach: &Reach) -> Result<Visible, WorkspaceError> {
        survey::survey(&self.root, &policy.hidden(), reach)
            .map_err(|source| WorkspaceError::Unreadable { path: self.root.clone(), source })
    }

    fn refusal(&self, reason: String) -> WorkspaceError {
        WorkspaceError::Unsafe { path: self.root.clone(), reason }
    }
}
