//! What issues and pull requests share: fields, comments, locks, and metadata such as labels.

pub mod attachments;
pub mod commenting;
pub mod comments;
pub mod compose;
pub mod display;
pub mod edit;
pub mod fields;
pub mod filter;
pub mod listing;
pub mod lock;
pub mod lookup;
pub mod metadata;
pub mod projects;
pub mod templates;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Issue,
    PullRequest,
}

impl Kind {
    /// gh's command for it.
    pub fn command(self) -> &'static str {
        match self {
            Self::Issue => "issue",
            Self::PullRequest => "pr",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Issue => "issue",
            Self::PullRequest => "pull request",
        }
    }
}
