//! The audit log: one JSON line for each call on any surface.

mod credentials;
mod read;
mod redact;
mod summary;

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AtPath, Result, World};
pub use protocol::Outcome;
pub use read::read;
pub use redact::holds_a_secret;
pub use summary::{Failures, Summary};

/// How many characters of a command or a reason are kept.
const LONGEST_TEXT: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    Gh,
    Run,
    Shell,
    Mcp,
    Api,
    Git,
    // standin's own commands, such as `advance` and `reset`.
    Standin,
}

/// A change that was saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changed {
    /// Such as `issue.close`.
    pub kind: String,
    /// `OWNER/NAME`, or empty for a change to an account.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub repo: String,
    /// Such as `issue 9`.
    pub target: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// It stays first: the reader finds an entry after a torn one by this key.
    pub time: Timestamp,
    /// Absent for a request without a token.
    pub user: Option<String>,
    pub surface: Surface,
    pub command: String,
    pub outcome: Outcome,
    pub duration_ms: f64,
    /// Why the call was refused or failed, or what was lacking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Changed>,
}

/// Appends the entry without its tokens. If the call `carried_a_secret`, or its command reads as
/// if it did, the command is left out too.
pub fn append(world: &World, mut entry: Entry, carried_a_secret: bool) -> Result<()> {
    redact::redact(&mut entry, carried_a_secret);
    shorten(&mut entry.command, LONGEST_TEXT);
    if let Some(reason) = &mut entry.reason {
        shorten(reason, LONGEST_TEXT);
    }

    let path = world.audit_path();
    let mut line = serde_json::to_vec(&entry).map_err(io::Error::from).at(&path)?;
    line.push(b'\n');
    // One write in append mode, so that lines of parallel calls never mix.
    match File::options().create(true).append(true).open(&path).and_then(|mut log| log.write_all(&line)) {
        Err(error) if entry.changes.is_empty() && takes_no_writes(&error) => Ok(()),
        written => written.at(&path),
    }
}

/// Such a world can still be read.
fn takes_no_writes(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    )
}

fn shorten(text: &mut String, characters: usize) {
    if let Some((end, _)) = text.char_indices().nth(characters) {
        text.replace_range(end.., "...");
    }
}
