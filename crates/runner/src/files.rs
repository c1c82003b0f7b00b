//! The files by which a step speaks to the runner: `GITHUB_ENV`, `GITHUB_OUTPUT` and their kin.

use std::io;

use crate::contexts::Values;
use crate::fault::{Result, error};
use crate::home::{EVENT, TEMP, read_text};
use crate::job::Runner;

/// Each one's name in the `github` context, and how its file's name starts.
pub const FILES: [(&str, &str); 5] = [
    ("env", "set_env"),
    ("output", "set_output"),
    ("path", "add_path"),
    ("state", "save_state"),
    ("step_summary", "step_summary"),
];
/// Of all the variables, outputs and state that a job's steps set.
const MOST_KEPT: usize = 64 << 20;
/// What one of those costs beside its value.
const COST_OF_ENTRY: usize = 256;
const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_SUMMARY: u64 = 1 << 20;
const MOST_SUMMARIES: usize = 20;

/// What the running step has told the runner.
#[derive(Default)]
pub struct Heard {
    pub outputs: Values,
    pub state: Values,
    pub has_failed: bool,
    pub echoes: Option<bool>,
    /// While there is one, commands are only text.
    pub resume_token: Option<String>,
}

impl Runner<'_> {
    /// From the home. Each program gets files of its own.
    pub fn command_file(&self, prefix: &str) -> String {
        format!("{TEMP}/_runner_file_commands/{prefix}_{}", self.programs_run)
    }

    /// Does `work` with new files, and then what they say, even if it failed.
    pub fn with_files(&mut self, work: impl FnOnce(&mut Self) -> Result) -> Result {
        self.home.write(EVENT, self.event.as_bytes())?;
        for (_, prefix) in FILES {
            self.home.create(&self.command_file(prefix))?;
        }
        let result = work(self);
        for (name, prefix) in FILES {
            if let Err(fault) = self.obey_file(name, prefix) {
                self.log.error(&format!("Unable to process file command '{name}' successfully."));
                self.explain(fault);
                self.heard.has_failed = true;
            }
        }
        self.programs_run += 1;
        result
    }

    pub fn set_env(&mut self, name: String, value: String) -> Result {
        self.keep(&name)?;
        self.keep(&value)?;
        if name.eq_ignore_ascii_case("NODE_OPTIONS") {
            self.log.error("Can't store NODE_OPTIONS output parameter using '$GITHUB_ENV' command.");
        } else {
            self.job_env.insert(name, value);
        }
        Ok(())
    }

    pub fn add_path(&mut self, folder: &str) -> Result {
        self.keep(folder)?;
        self.added_paths.shift_remove(folder);
        self.added_paths.insert(folder.to_owned());
        Ok(())
    }

    /// Counts `text` towards what a job may have the runner remember.
    pub fn keep(&mut self, text: &str) -> Result {
        self.bytes_kept += text.len() + COST_OF_ENTRY;
        if self.bytes_kept > MOST_KEPT {
            return error(format!("The job has set more than {} MiB of variables and outputs.", MOST_KEPT >> 20));
        }
        Ok(())
    }

    fn obey_file(&mut self, name: &str, prefix: &str) -> Result {
        let file = self.home.take(&self.command_file(prefix))?;
        if name == "step_summary" {
            return self.add_summary(read_text(file, LARGEST_SUMMARY));
        }
        let text = read_text(file, LARGEST_FILE)?;
        if name == "path" {
            return text.lines().filter(|line| !line.is_empty()).try_for_each(|line| self.add_path(line));
        }
        let mut lines = text.split('\n');
        while let Some((key, value)) = next_assignment(&mut lines)? {
            if name == "env" {
                self.set_env(key, value)?;
                continue;
            }
            self.keep(&key)?;
            self.keep(&value)?;
            let values = if name == "output" { &mut self.heard.outputs } else { &mut self.heard.state };
            values.insert(key, value);
        }
        Ok(())
    }

    /// A summary that is too large fails nothing.
    fn add_summary(&mut self, text: io::Result<String>) -> Result {
        match text {
            Ok(text) if text.is_empty() || self.summaries.len() == MOST_SUMMARIES => {}
            Ok(text) => self.summaries.push(text),
            Err(cause) => self.log.error(&format!("$GITHUB_STEP_SUMMARY upload aborted: {cause}")),
        }
        Ok(())
    }
}

/// `NAME=VALUE`, or `NAME<<END` with the lines up to `END`.
fn next_assignment<'t>(lines: &mut impl Iterator<Item = &'t str>) -> Result<Option<(String, String)>> {
    let Some(line) = lines.find(|line| !line.is_empty()) else { return Ok(None) };
    if let Some((name, value)) = line.split_once('=').filter(|(name, _)| !name.contains("<<")) {
        return Ok(Some((name.into(), value.into())));
    }
    let Some((name, end)) = line.split_once("<<").filter(|(name, end)| !name.is_empty() && !end.is_empty()) else {
        return error(format!("Invalid format '{line}'"));
    };
    let mut value = Vec::new();
    for line in lines {
        if line == end {
            return Ok(Some((name.into(), value.join("\n"))));
        }
        value.push(line);
    }
    error(format!("Invalid value. Matching delimiter not found '{end}'"))
}
