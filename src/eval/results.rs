//! Trials on disk: one JSON file each, with its whole trace. Shards merge by sharing a folder.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::chat::Usage;
use super::{Arm, Error, Result};
use crate::tool::Step;
use forge::world::AtPath;

const SUFFIX: &str = ".trial.json";

#[derive(Serialize, Deserialize)]
pub struct Trial {
    pub model: String,
    pub parameters: Map<String, Value>,
    pub arm: Arm,
    pub task: String,
    /// From 1.
    pub repeat: usize,
    /// A hash of all that could change the result, which resuming compares.
    pub setup: String,
    pub passed: bool,
    /// Why it did not pass.
    pub faults: Vec<String>,
    /// Why the endpoint did not let it finish. Such a trial is not scored, and is run again.
    pub error: Option<String>,
    pub answer: Option<String>,
    pub seconds: f64,
    #[serde(flatten)]
    pub trace: Trace,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Trace {
    pub embedding_tokens: u64,
    pub turns: Vec<Turn>,
    /// As they were sent to the endpoint and came from it.
    pub messages: Vec<Value>,
}

/// One call of the model.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    /// The names of those that it was offered.
    pub tools: Vec<String>,
    pub usage: Option<Usage>,
    pub calls: Vec<ToolCall>,
}

#[derive(Serialize, Deserialize)]
pub struct ToolCall {
    pub name: String,
    pub help_requests: usize,
    pub steps: Vec<Step>,
}

impl Trial {
    pub fn path(folder: &Path, arm: Arm, task: &str, repeat: usize) -> PathBuf {
        folder.join(format!("{arm}-{task}-{repeat}{SUFFIX}"))
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(serde_json::from_slice(&fs::read(path).at(path)?).map_err(io::Error::from).at(path)?)
    }

    /// The file appears whole or not at all, so a run can be killed at any moment.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let path = Self::path(folder, self.arm, &self.task, self.repeat);
        let write = || -> io::Result<()> {
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(&serde_json::to_vec_pretty(self)?)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&path).map(drop)?)
        };
        Ok(write().at(&path)?)
    }
}

/// The trials in `folders`, read one at a time.
pub fn read_trials(folders: &[PathBuf]) -> Result<impl Iterator<Item = Result<Trial>>> {
    let mut paths = BTreeSet::new();
    for folder in folders {
        let entries: io::Result<Vec<_>> = fs::canonicalize(folder).and_then(fs::read_dir).and_then(Iterator::collect);
        let mut trials: Vec<_> = entries.at(folder)?.iter().map(fs::DirEntry::path).collect();
        trials.retain(|path| path.to_string_lossy().ends_with(SUFFIX));
        if trials.is_empty() {
            return Err(Error::Unusable(format!("{} holds no trials of `standin eval run`", folder.display())));
        }
        paths.extend(trials);
    }
    Ok(paths.into_iter().map(|path| Trial::read(&path)))
}
