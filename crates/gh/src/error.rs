//! The one error type of gh's commands.

use std::fmt::{self, Display};
use std::io;

use serde_json::Value;

use crate::Json;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// How every message about something that standin lacks begins.
pub const GAP_PREFIX: &str = "standin: not implemented";

#[derive(Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// A line that follows the message when the error ends the command.
    pub advice: Option<String>,
}

#[derive(Debug)]
pub enum ErrorKind {
    Failed,
    /// The command line is wrong; the usage block follows the message.
    Usage,
    /// gh has this and standin's gh does not.
    Gap,
    /// GitHub has this and standin's API does not; the API has logged it already.
    ApiGap,
    /// The sandbox rules it out.
    Refused,
    /// The status, and the `errors` of the body.
    Http(u16, Vec<Value>),
    /// The `errors` of the response.
    Graphql(Vec<Value>),
    /// An empty list: said on a terminal only, and no failure.
    NoResults,
    /// Everything has been said; this is the exit code.
    Silent(u8),
    /// The user backed out of a prompt.
    Cancelled,
    /// Nobody is logged in.
    SignedOut,
    /// The reader of stdout has gone.
    BrokenPipe,
}

impl Error {
    pub fn of(kind: ErrorKind, message: impl Display) -> Self {
        let message = message.to_string();
        Self { kind, message, advice: None }
    }

    pub fn new(message: impl Display) -> Self {
        Self::of(ErrorKind::Failed, message)
    }

    pub fn usage(message: impl Display) -> Self {
        Self::of(ErrorKind::Usage, message)
    }

    /// `what` is the missing thing, such as `gh issue create --project`.
    pub fn gap(what: impl Display) -> Self {
        Self::of(ErrorKind::Gap, what)
    }

    pub fn refused(why: impl Display) -> Self {
        Self::of(ErrorKind::Refused, why)
    }

    pub fn no_results(message: impl Display) -> Self {
        Self::of(ErrorKind::NoResults, message)
    }

    pub fn silent(code: u8) -> Self {
        Self::of(ErrorKind::Silent(code), "")
    }

    pub fn cancelled() -> Self {
        Self::of(ErrorKind::Cancelled, "")
    }

    /// A failed file operation in Go's words: `open notes.md: no such file or directory`.
    pub fn file(operation: &str, path: impl Display, error: &io::Error) -> Self {
        Self::new(format!("{operation} {path}: {}", reason(error)))
    }

    /// Puts `prefix: ` before the message. A gap stays as it is, so that it is recognised.
    pub fn context(mut self, prefix: impl Display) -> Self {
        if !self.is_gap() {
            self.message = format!("{prefix}: {}", self.message);
        }
        self
    }

    /// Replaces the message, except a gap's.
    pub fn reworded(self, message: impl Display) -> Self {
        if self.is_gap() { self } else { Self::new(message) }
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.kind, ErrorKind::Gap | ErrorKind::ApiGap)
    }

    /// The HTTP status, if the API refused the request.
    pub fn status(&self) -> Option<u16> {
        match self.kind {
            ErrorKind::Http(status, _) => Some(status),
            _ => None,
        }
    }

    /// Whether this is a 404, or GraphQL's equivalent.
    pub fn is_not_found(&self) -> bool {
        match &self.kind {
            ErrorKind::Graphql(errors) => errors.iter().all(|error| error.optional("type") == "NOT_FOUND"),
            _ => self.status() == Some(404),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            ErrorKind::Gap => write!(f, "{GAP_PREFIX}: {}", self.message),
            _ => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::of(ErrorKind::BrokenPipe, error),
            io::ErrorKind::NotConnected => Self::of(
                ErrorKind::SignedOut,
                "To get started with GitHub CLI, please run:  gh auth login\n\
                 Alternatively, populate the GH_TOKEN environment variable with a GitHub API authentication token.",
            ),
            _ => Self::new(error),
        }
    }
}

impl From<format::Error> for Error {
    fn from(error: format::Error) -> Self {
        match error {
            format::Error::Failed(message) => Self::new(message),
            format::Error::Write(error) => error.into(),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error)
    }
}

impl From<http::Error> for Error {
    fn from(error: http::Error) -> Self {
        Self::new(error)
    }
}

impl From<git2::Error> for Error {
    fn from(error: git2::Error) -> Self {
        Self::new(format!("failed to run git: {}", error.message()))
    }
}

/// What the system said, in Go's words: `no such file or directory`.
pub fn reason(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Fails with the usage error `message` if more than one of the conditions holds.
pub fn at_most_one<const N: usize>(message: &str, conditions: [bool; N]) -> Result {
    match conditions.into_iter().filter(|&holds| holds).count() {
        0 | 1 => Ok(()),
        _ => Err(Error::usage(message)),
    }
}

/// Fails with the usage error of the first condition that holds.
pub fn refuse_first<const N: usize>(conflicts: [(bool, &str); N]) -> Result {
    conflicts.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, message)| Err(Error::usage(message)))
}

/// Checks the value of `--limit`.
pub fn positive_limit(limit: i64) -> Result<usize> {
    let count = usize::try_from(limit).ok().filter(|&count| count > 0);
    count.ok_or_else(|| Error::usage(format!("invalid limit: {limit}")))
}
