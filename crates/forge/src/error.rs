//! Why the forge says no. REST and GraphQL each translate this once.

use super::{ChangeKind, Role};
use crate::world;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// 401: the token or the user is not this world's.
    #[error("Bad credentials")]
    BadCredentials,
    /// 401: there is no token, and this needs one.
    #[error("Requires authentication")]
    Anonymous,
    /// 401: what is wrong with an App's JWT.
    #[error("{0}")]
    BadJwt(&'static str),
    /// 404. The text is GraphQL's; REST says only "Not Found".
    #[error("{0}")]
    NotFound(String),
    /// 403: the user's role is too low.
    #[error("{user} needs the {needs} role for {kind}")]
    Denied { user: String, kind: ChangeKind, needs: Role },
    /// 403, for any other reason.
    #[error("{0}")]
    Forbidden(String),
    /// 405, such as a merge that cannot be made.
    #[error("{0}")]
    NotAllowed(String),
    /// 409.
    #[error("{0}")]
    Conflict(String),
    /// 410.
    #[error("{0}")]
    Gone(String),
    /// 422 "Validation Failed", with one entry in `errors`. `code` is one of GitHub's:
    /// `missing_field`, `invalid`, `already_exists`, `missing`, `unprocessable` or `custom`.
    #[error("{message}")]
    Invalid { resource: &'static str, field: &'static str, code: &'static str, message: String },
    /// 422 with a message of its own.
    #[error("{0}")]
    Unprocessable(String),
    /// 422: a tree, a file or a diff is past one of the limits in [`git::limits`](crate::git::limits).
    #[error("standin: {0}")]
    TooLarge(String),
    /// 406: a pull request's diff is past GitHub's limits.
    #[error("{0}")]
    DiffTooLarge(String),
    /// 501: GitHub has this and standin lacks it.
    #[error("standin: not implemented: {0}")]
    Gap(String),
    /// 504: the request ran out of its [`Budget`](crate::Budget), or its call was stopped.
    #[error("standin: {0}")]
    OverBudget(String),
    /// 500.
    #[error(transparent)]
    World(#[from] world::Error),
    /// 500.
    #[error("git: {0}")]
    Git(String),
}

impl From<git2::Error> for Error {
    fn from(error: git2::Error) -> Self {
        Self::Git(error.message().to_owned())
    }
}

impl Error {
    /// GraphQL's sentence for something absent, from "a User with the login of 'x'".
    pub fn unresolved(what: impl std::fmt::Display) -> Self {
        Self::NotFound(format!("Could not resolve to {what}."))
    }

    pub fn not_found() -> Self {
        Self::NotFound("Not Found".into())
    }

    /// A bot's token lacks the permission.
    pub fn not_for_integration() -> Self {
        Self::Forbidden("Resource not accessible by integration".into())
    }

    pub fn invalid(
        resource: &'static str,
        field: &'static str,
        code: &'static str,
        message: impl Into<String>,
    ) -> Self {
        Self::Invalid { resource, field, code, message: message.into() }
    }

    pub fn gap(what: impl Into<String>) -> Self {
        Self::Gap(what.into())
    }
}
