//! `--body` and `--body-file`, for the commands that take just one of them.

use crate::{Context, Result, at_most_one};

/// The text, if either flag was given.
pub fn read(gh: &Context, body: Option<String>, file: &str) -> Result<Option<String>> {
    at_most_one("specify only one of `--body` or `--body-file`", [body.is_some(), !file.is_empty()])?;
    if file.is_empty() { Ok(body) } else { gh.read_text(file).map(Some) }
}
