//! Turns JSON and Markdown into the bytes that gh prints.
//!
//! This crate knows nothing of GitHub or of the terminal. Callers pass in the width, the colours and the time.
//!
//! | to add | go to |
//! |---|---|
//! | a jq function | `jq/builtins/`: `definitions.jq` if jq can express it, else the file for its subject |
//! | a template function | `template/helpers.rs` for gh's own, `template/functions.rs` for Go's |
//! | a Markdown element | `markdown/blocks.rs` or `markdown/inline.rs`, with its colours in `markdown/style.rs` |
//! | a highlighted language | a rules file in `markdown/highlight/`, named in that folder's `mod.rs` |
//! | a behaviour of Go's library | [`golang`], in the file named after Go's package |
//! | a way to word a number, a time or a name | [`text`] |
//!
//! Filters and templates are untrusted, so whatever loops or allocates for one must pay through `limits`.
//! Their tests are `jq/cases.txt` and `template/cases.txt`. Add a case there, and run
//! `conformance/gh/run formats` to fill in what the real gh prints for it.

mod colors;
mod error;
pub mod golang;
pub mod jq;
pub mod json;
mod limits;
pub mod markdown;
#[cfg(test)]
mod recorded;
mod sanitize;
mod table;
mod template;
pub mod text;

pub use colors::{Color, Colors, Theme};
pub use error::{Error, Result};
pub use sanitize::sanitize;
pub use table::{Cell, Table};
pub use template::{Template, show};
