//! Trials on disk: one JSON file each, with its whole trace. Shards merge by sharing a folder.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::chat::Usage;
use super::evidence::Evidence;
use super::{Arm, Error, Grade, Result};
use crate::tool::Step;
use forge::world::{AtPath, audit};

const SUFFIX: &str = ".trial.json";

#[derive(Serialize, Deserialize)]
pub struct Trial {
    /// Or the agent.
    pub model: String,
    pub parameters: Map<String, Value>,
    pub arm: Arm,
    /// The command of `--mcp`, if the trial used it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    pub task: String,
    #[serde(default)]
    pub prompt: String,
    /// From 1.
    pub repeat: usize,
    /// A hash of all that could change the result, which resuming compares.
    pub setup: String,
    pub passed: bool,
    #[serde(flatten)]
    pub grade: Grade,
    /// Why the endpoint did not let it finish. Such a trial is not scored, and is run again.
    pub error: Option<String>,
    pub answer: Option<String>,
    pub seconds: f64,
    #[serde(flatten)]
    pub trace: Trace,
    #[serde(flatten)]
    pub evidence: Evidence,
}

/// What a model or an agent made of a task, before it is graded.
pub struct Attempt {
    pub ending: Ending,
    pub trace: Trace,
}

pub enum Ending {
    /// `trouble` may be why the answer fails, if it does.
    Answered { answer: String, trouble: Option<String> },
    /// It ran out of turns or time, and so fails.
    Stopped(String),
    /// It was not let finish, through no fault of its own.
    Unfinished(String),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Trace {
    pub embedding_tokens: u64,
    pub turns: Vec<Turn>,
    /// As they were sent to the endpoint and came from it.
    pub messages: Vec<Value>,
    /// An agent's calls, from its world's audit log.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub logged: Vec<audit::Entry>,
    /// An agent's standard error.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
}

/// One call of the model.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    /// The names of those that it was offered.
    pub tools: Vec<String>,
    pub usage: Option<Usage>,
    /// Whether its `finish_reason` was `length`.
    #[serde(default)]
    pub is_cut_off: bool,
    pub calls: Vec<ToolCall>,
}

#[derive(Serialize, Deserialize)]
pub struct ToolCall {
    pub name: String,
    pub help_requests: usize,
    pub steps: Vec<Step>,
}

impl Trial {
    /// Other parameters, such as a reasoning effort, make it another model.
    pub fn model_with_parameters(&self) -> String {
        let parameters: String = self.parameters.iter().map(|(name, value)| format!(" {name}={value}")).collect();
        format!("{}{parameters}", self.model)
    }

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
