//! Search, for every surface: one syntax, and a file for each kind of thing that it finds.
//!
//! No qualifier is ignored. One that GitHub has and standin lacks is a gap, a bad value is an
//! error, and any other `name:value` is text to look for, as it is on GitHub.

mod candidate;
mod code;
mod commits;
mod discussions;
mod filter;
mod issues;
mod names;
mod projects;
mod range;
mod repos;
mod syntax;
mod text;

pub use code::{FileHit, code};
pub use commits::{CommitHit, commits};
pub use discussions::discussions;
pub use issues::{IssueHit, issues};
pub use names::{accounts, labels};
pub use projects::{project_items, projects};
pub use range::Range;
pub use repos::repos;
pub use text::Excerpt;

use super::Error;

/// GitHub serves no results past these, though it counts them.
pub const MAX_RESULTS: usize = 1000;

#[derive(Clone, Copy, Default, Hash)]
pub struct Search<'a> {
    pub query: &'a str,
    /// Wins over a `sort:` in the query.
    pub sort: Option<&'a str>,
    /// For `sort`.
    pub is_ascending: bool,
    /// Whether `repo:a repo:b` means both, as in advanced issue search, rather than either.
    pub is_advanced: bool,
    /// If the total does not matter, how many results do. The search may then stop early.
    pub needed: Option<usize>,
}

pub struct Found<T> {
    /// In order: all of them, or at least those that were needed.
    pub items: Vec<T>,
    /// What is wrong if the query names only repositories or users that cannot be seen. REST
    /// refuses such a query, and GraphQL finds nothing.
    pub objection: Option<&'static str>,
    /// Whether some of what the query covers was too large to search.
    pub is_incomplete: bool,
    needles: Vec<text::Needle>,
}

impl<T> Found<T> {
    /// Where the query's words are in `text`, which is an item's `property`.
    pub fn excerpts(&self, property: &'static str, text: &str) -> Vec<Excerpt> {
        text::excerpts(property, text, &self.needles)
    }
}

/// `word` in lower case, if it could be the start of a SHA.
fn sha_start(word: &str) -> Option<String> {
    (word.len() >= 7 && word.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| word.to_ascii_lowercase())
}

fn invalid(message: impl Into<String>) -> Error {
    Error::invalid("Search", "q", "invalid", message)
}
