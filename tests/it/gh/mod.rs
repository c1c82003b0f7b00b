//! `standin gh`, held against what the real gh has and prints.

mod accounts;
mod api;
mod formats;
mod generated;
mod keys;
pub mod prompts;
mod pulls;
mod surface;
mod transcripts;

use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
