//! A fixture's `tasks.toml`, and the hidden files beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::answer::Expected;
use super::pattern::{Pattern, name_fits};
use super::{Error, Result};
use crate::fixture::snapshots::START;
use crate::fixture::{HIDDEN, files_under};
use forge::names;
use forge::world::{AtPath, World};

const DEFAULT_SECONDS: u32 = 300;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tasks {
    /// Where each trial's clock stands, unless `STANDIN_NOW` says otherwise.
    pub now: Option<Timestamp>,
    /// Hidden files that every task has.
    #[serde(default)]
    hidden: BTreeMap<String, String>,
    tasks: Vec<Task>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub id: String,
    pub prompt: String,
    /// Who does it, if not the fixture's viewer.
    pub user: Option<String>,
    #[serde(default)]
    pub(super) answer: Expected,
    /// Each of these must have happened.
    #[serde(default)]
    pub(super) changes: Vec<Pattern>,
    /// These may have happened too. Nothing else may.
    #[serde(default)]
    pub(super) allowed: Vec<Pattern>,
    /// Command lines that solve it. The last one's output is the answer.
    pub solution: Vec<String>,
    /// Command lines that only seem to solve it.
    #[serde(default, skip_serializing)]
    pub cheat: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shell: Option<Shell>,
    /// Whether its world executes CI jobs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub actions: bool,
    /// Where the repository's history ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// Lines that plant its starting state.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) setup: Vec<SetupLine>,
    /// Lines that must all exit 0 afterwards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) verify: Vec<String>,
    /// In seconds, for each of its own lines and for CI to settle.
    #[serde(skip_serializing_if = "Option::is_none")]
    timeout: Option<NonZeroU32>,
    /// Each hidden file's text, by its path.
    #[serde(default, skip_serializing)]
    hidden: BTreeMap<String, String>,
    /// All of its hidden files: the shared ones, its own, and those of its folder.
    #[serde(skip_deserializing, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shell {
    Bash,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a command line, or { user = LOGIN, run = LINE }")]
pub(super) enum SetupLine {
    OfViewer(String),
    Of { user: String, run: String },
}

impl Tasks {
    /// Each task's folder of hidden files is `hidden/ID`, beside `path`.
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_with(path, &path.with_file_name("hidden"))
    }

    pub fn of_world(world: &World) -> Result<Self> {
        Self::read_with(&world.tasks_path(), &world.dir().join(HIDDEN))
    }

    fn read_with(path: &Path, hidden: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).at(path)?;
        let mut tasks =
            Self::parse(&text).map_err(|cause| Error::Unusable(format!("{}: {}", path.display(), cause.trim_end())))?;
        for task in &mut tasks.tasks {
            for (name, text) in tasks.hidden.iter().chain(&task.hidden) {
                task.files.insert(name.clone(), text.clone().into());
            }
            let folder = hidden.join(&task.id);
            let names = if folder.is_dir() { files_under(&folder).at(&folder)? } else { Vec::new() };
            for name in names {
                let file = folder.join(&name);
                task.files.insert(name.to_string_lossy().into(), fs::read(&file).at(&file)?);
            }
        }
        Ok(tasks)
    }

    fn parse(text: &str) -> std::result::Result<Self, String> {
        // Left in a line of several, a carriage return would reach the shell.
        let tasks: Self = toml::from_str(&text.replace("\r\n", "\n")).map_err(|error| error.to_string())?;
        let mut seen = BTreeSet::new();
        for Task { id, changes, allowed, hidden, .. } in &tasks.tasks {
            // An id becomes part of a file's name.
            if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
                return Err(format!("the id {id:?} may hold only letters, digits, - and _"));
            }
            if !seen.insert(id.to_lowercase()) {
                return Err(format!("two tasks have the id {id}"));
            }
            if let Some(name) = tasks.hidden.keys().chain(hidden.keys()).find(|name| !names::is_file_path(name)) {
                return Err(format!("task {id}: {name:?} cannot name a hidden file"));
            }
            changes.iter().chain(allowed).try_for_each(Pattern::check).map_err(|why| format!("task {id}: {why}"))?;
        }
        if seen.is_empty() {
            return Err("there are no tasks".into());
        }
        Ok(tasks)
    }

    pub fn get(&self, id: &str) -> Result<&Task> {
        self.tasks.iter().find(|task| task.id.eq_ignore_ascii_case(id)).ok_or_else(|| self.unknown(id))
    }

    /// The tasks that have one of `ids`, where `R*` stands for all that start with R. With no ids, all.
    pub fn select(&self, ids: &[String]) -> Result<Vec<&Task>> {
        let fits = |task: &Task, id: &str| name_fits(&id.to_lowercase(), &task.id.to_lowercase());
        if let Some(id) = ids.iter().find(|id| !self.tasks.iter().any(|task| fits(task, id))) {
            return Err(self.unknown(id));
        }
        Ok(self.tasks.iter().filter(|task| ids.is_empty() || ids.iter().any(|id| fits(task, id))).collect())
    }

    fn unknown(&self, id: &str) -> Error {
        let ids: Vec<_> = self.tasks.iter().map(|task| task.id.as_str()).collect();
        Error::Unusable(format!("there is no task {id:?}; the tasks are {}", ids.join(", ")))
    }
}

impl Task {
    /// The snapshot that it is graded against.
    pub fn start(&self) -> String {
        if self.setup.is_empty() { START.into() } else { format!("task-{}", self.id) }
    }

    /// Where jobs are not executed they conclude neutral, which `gh pr checks` lets pass.
    pub fn check_world(&self, world: &World) -> Result<()> {
        if self.actions && !world.asks_to_execute() {
            return Err(Error::Unusable(format!(
                "{} needs a world that executes jobs: `standin init --actions`",
                self.id
            )));
        }
        Ok(())
    }

    pub(super) fn needs_bash(&self) -> bool {
        self.shell.is_some()
    }

    pub(super) fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout.map_or(DEFAULT_SECONDS, NonZeroU32::get).into())
    }
}

impl SetupLine {
    /// Who runs it, if not the fixture's viewer, and the line.
    pub fn parts(&self) -> (Option<&str>, &str) {
        match self {
            Self::OfViewer(line) => (None, line),
            Self::Of { user, run } => (Some(user), run),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_in_the_file_is_named() {
        let task = |id: &str, more: &str| format!("[[tasks]]\nid = '{id}'\nprompt = 'Do it'\nsolution = []\n{more}\n");
        assert!(Tasks::parse(&format!("\u{feff}{}", task("A", "").replace('\n', "\r\n"))).is_ok());
        for (text, complaint) in [
            (task("../A", ""), "may hold only letters"),
            (task("A", "") + &task("a", ""), "two tasks have the id a"),
            (task("A", "answer = { number = 3 }"), "unknown field `number`"),
            ("tasks = []".into(), "there are no tasks"),
        ] {
            assert!(Tasks::parse(&text).err().unwrap().contains(complaint), "{complaint}");
        }
    }
}
