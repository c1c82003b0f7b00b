//! The audit log: one JSON line for each call on any surface.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AtPath, Result, World, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    Gh,
    Run,
    Shell,
    Mcp,
    Api,
    Git,
    /// standin's own commands, such as `advance` and `reset`.
    Standin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Ok,
    Failed,
    Refused,
    Gap,
    TimedOut,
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

pub fn append(world: &World, mut entry: Entry) -> Result<()> {
    if sets_a_secret(&entry.command) {
        // The value may be anywhere in the pipeline, and an error may quote it.
        entry.command = "gh secret set [withheld]".into();
        entry.reason = None;
    }
    entry.command = mask_tokens(entry.command);
    entry.reason = entry.reason.map(mask_tokens);

    let path = world.audit_path();
    let mut line = serde_json::to_vec(&entry)
        .map_err(io::Error::from)
        .at(&path)?;
    line.push(b'\n');
    // One write in append mode, so that lines of parallel calls never mix.
    match File::options()
        .create(true)
        .append(true)
        .open(&path)
        .and_then(|mut log| log.write_all(&line))
    {
        Err(error) if entry.changes.is_empty() && is_read_only(&error) => Ok(()),
        written => written.at(&path),
    }
}

fn is_read_only(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem
    )
}

/// Whether a command holds what the log would leave out.
pub fn holds_a_secret(command: &str) -> bool {
    sets_a_secret(command) || mask_tokens(command.into()) != command
}

fn sets_a_secret(command: &str) -> bool {
    let mut words = command
        .split_whitespace()
        .map(|word| word.trim_matches(['"', '\'']));
    words.any(|word| word == "secret") && words.any(|word| word == "set")
}

fn mask_tokens(mut text: String) -> String {
    for prefix in [
        tokens::PREFIX,
        "github_pat_",
        "ghp_",
        "gho_",
        "ghu_",
        "ghs_",
        "ghr_",
    ] {
        let mut from = 0;
        while let Some(found) = text[from..].find(prefix) {
            from += found + prefix.len();
            let length = text[from..]
                .bytes()
                .take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
                .count();
            if length >= 16 {
                text.replace_range(from..from + length, "***");
            }
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_masked_and_ordinary_words_are_not() {
        let command = "gh api -H 'Authorization: token ghp_0123456789abcdefghij' highs_and_lows";
        assert_eq!(
            mask_tokens(command.into()),
            "gh api -H 'Authorization: token ghp_***' highs_and_lows"
        );
    }
}
