//! Commits: reading history, writing files and git objects, comments, and source archives.

mod archive;
mod comments;
mod files;
mod history;
mod objects;

pub use archive::{ArchiveFormat, Source};
pub use comments::{AddCommitComment, EditCommitComment};
pub use files::{CommitFiles, Precondition};
pub use history::{Comparison, Contributor, HistoryFilter};
pub use objects::{Mode, NewObject, TreeEdit, WriteObject};
