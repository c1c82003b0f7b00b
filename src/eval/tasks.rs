//! A fixture's `tasks.toml`, and grading by it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::answer::Expected;
use super::pattern::{Pattern, name_fits};
use super::{Error, Result, changes};
use forge::Forge;
use forge::world::AtPath;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tasks {
    /// Where each trial's clock stands, unless `STANDIN_NOW` says otherwise.
    pub now: Option<Timestamp>,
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
    answer: Expected,
    /// Each of these must have happened.
    #[serde(default)]
    changes: Vec<Pattern>,
    /// These may have happened too. Nothing else may.
    #[serde(default)]
    allowed: Vec<Pattern>,
    /// Command lines that solve it. The last one's output is the answer.
    pub solution: Vec<String>,
}

impl Tasks {
    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).at(path)?;
        Self::parse(&text).map_err(|cause| Error::Unusable(format!("{}: {}", path.display(), cause.trim_end())))
    }

    fn parse(text: &str) -> std::result::Result<Self, String> {
        let tasks: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        let mut seen = BTreeSet::new();
        for Task { id, .. } in &tasks.tasks {
            // An id becomes part of a file's name.
            if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
                return Err(format!("the id {id:?} may hold only letters, digits, - and _"));
            }
            if !seen.insert(id.to_lowercase()) {
                return Err(format!("two tasks have the id {id}"));
            }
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
    /// Why `answer` and the state of the world fail the task. None means a pass.
    pub fn faults(&self, forge: &Forge, answer: &str) -> Result<Vec<String>> {
        let mut faults = self.answer.faults(answer, &self.prompt);
        faults.extend(changes::faults(forge, &self.changes, &self.allowed)?);
        Ok(faults)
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
