//! What became of a command, as data and as text for a model.

use std::fmt::Write;

use serde::Serialize;

use super::budget::{self, Capture};
use super::syntax::excerpt;
pub use protocol::Outcome;

#[derive(Clone, Debug)]
pub struct Ending {
    pub outcome: Outcome,
    pub exit_code: u8,
    /// What the executor itself has to say. It belongs at the end of the command's errors.
    pub message: Option<String>,
}

impl Ending {
    pub const TIMED_OUT: u8 = 124;
    pub const OWN_FAILURE: u8 = 125;
    pub const REFUSED: u8 = 126;
    pub const NOT_INSTALLED: u8 = 127;
    pub const CANCELLED: u8 = 130;

    pub fn exited(exit_code: u8) -> Self {
        let outcome = if exit_code == 0 { Outcome::Ok } else { Outcome::Failed };
        Ending { outcome, exit_code, message: None }
    }

    pub fn refused(message: impl ToString) -> Self {
        Ending { outcome: Outcome::Refused, ..Self::failed(Self::REFUSED, message) }
    }

    pub fn failed(exit_code: u8, message: impl ToString) -> Self {
        Ending { outcome: Outcome::Failed, exit_code, message: Some(message.to_string()) }
    }

    pub fn error_line(&self) -> Option<String> {
        self.message.as_ref().map(|message| format!("standin: {message}\n"))
    }
}

/// A command that has run, before its output is cut to its share of the budget.
pub struct Finished {
    pub command: String,
    pub ending: Ending,
    /// Its output and errors.
    pub captures: [Capture; 2],
}

/// One line of `run --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub command: String,
    pub outcome: Outcome,
    pub exit_code: u8,
    pub stdout: String,
    pub stderr: String,
    pub truncated: bool,
}

impl Report {
    /// Shares `budget` bytes fairly among the commands, and each one's share between its streams.
    pub fn within_budget(mut batch: Vec<Finished>, budget: usize) -> Vec<Report> {
        for finished in &mut batch {
            finished.captures[1].push(finished.ending.error_line().unwrap_or_default().as_bytes());
        }
        let sizes: Vec<_> = batch.iter().map(|finished| finished.captures.each_ref().map(Capture::size)).collect();
        let totals: Vec<_> = sizes.iter().map(|[stdout, stderr]| stdout.saturating_add(*stderr)).collect();
        let report = |((finished, sizes), share): ((Finished, [usize; 2]), usize)| {
            let shares = budget::fair_shares(&sizes, share);
            let rooms = [shares[0], shares[1].max(budget::LEAST_FOR_ERRORS)];
            Report {
                command: finished.command,
                outcome: finished.ending.outcome,
                exit_code: finished.ending.exit_code,
                stdout: finished.captures[0].text(rooms[0]),
                stderr: finished.captures[1].text(rooms[1]),
                truncated: sizes[0] > rooms[0] || sizes[1] > rooms[1],
            }
        };
        batch.into_iter().zip(sizes).zip(budget::fair_shares(&totals, budget)).map(report).collect()
    }
}

/// `[1/3] COMMAND` and a newline, for a command of a batch; empty for one on its own.
pub fn heading(index: usize, count: usize, command: &str) -> String {
    if count == 1 {
        return String::new();
    }
    let one_line = command.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("[{}/{count}] {}\n", index + 1, excerpt(one_line.as_bytes()))
}

/// Each command's output, then its errors, then its exit code unless that is 0.
pub fn render(reports: &[Report]) -> String {
    let mut text = String::new();
    for (index, report) in reports.iter().enumerate() {
        text += &heading(index, reports.len(), &report.command);
        for stream in [&report.stdout, &report.stderr].into_iter().filter(|stream| !stream.is_empty()) {
            text += stream;
            if !stream.ends_with('\n') {
                text.push('\n');
            }
        }
        if report.exit_code != 0 {
            let _ = writeln!(text, "[exit code {}]", report.exit_code);
        } else if report.stdout.is_empty() && report.stderr.is_empty() {
            text += "[no output]\n";
        }
    }
    text
}
