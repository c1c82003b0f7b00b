//! GitHub Actions, checks and commit statuses.

pub mod artifacts;
pub mod caches;
pub mod checks;
pub mod environments;
pub mod jobs;
pub mod policy;
pub mod runs;
pub mod settings;
pub mod statuses;
pub mod workflows;

use super::prelude::*;
use forge::Time;
use forge::commits::{ArchiveFormat, Source};

/// Where logs and artifacts are downloaded from.
const PIPELINES: &str = "pipelines.actions.githubusercontent.com";

fn zip(files: Vec<(String, Vec<u8>)>, time: Time) -> Result<Vec<u8>> {
    Ok(Source::of_files(files, time).pack(ArchiveFormat::Zip)?)
}

/// The body of a reply that has nothing to say.
fn nothing() -> impl Json {
    map(None::<(&str, ())>)
}
