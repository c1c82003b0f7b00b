//! One trial as the page tells it.

use serde::Serialize;
use serde_json::Value;

use crate::eval::Trial;
use crate::eval::bench::Ran;
use crate::eval::conversation::{arguments_of, text_of};
use crate::eval::evidence::Run;
use crate::eval::results::ToolCall;
use crate::tool::command_lines;
use forge::world::audit::Entry;
use shell::Outcome;

/// An agent that loops can make any number of calls.
const MOST_STEPS: usize = 500;

#[derive(Serialize)]
pub struct Story<'a> {
    id: usize,
    verdict: &'static str,
    repeat: usize,
    seconds: String,
    /// Why it failed or did not finish.
    faults: Vec<&'a String>,
    steps: Vec<Step>,
    steps_left_out: usize,
    answer: Option<&'a str>,
    stderr: &'a str,
    changes: &'a [String],
    /// Each branch, and its patch's lines, each with its kind.
    patches: Vec<(&'a str, Vec<(&'static str, &'a str)>)>,
    runs: &'a [Run],
    verified: &'a [Ran],
}

/// A call, or without a `command`, what the model said between calls.
#[derive(Serialize)]
struct Step {
    command: Option<String>,
    output: String,
    /// How it ended, unless well.
    trouble: Option<Outcome>,
}

impl<'a> Story<'a> {
    pub fn of(id: usize, trial: &'a Trial) -> Self {
        let mut steps = conversation(trial);
        steps.extend(trial.trace.logged.iter().map(Step::logged));
        let steps_left_out = steps.len().saturating_sub(MOST_STEPS);
        steps.truncate(MOST_STEPS);
        let verdict = match (&trial.error, trial.passed) {
            (Some(_), _) => "unfinished",
            (None, true) => "pass",
            (None, false) => "fail",
        };
        let lines = |text: &'a str| text.lines().map(|line| (kind_of(line), line)).collect();
        Self {
            id,
            verdict,
            repeat: trial.repeat,
            seconds: format!("{:.1}", trial.seconds),
            faults: trial.error.iter().chain(&trial.grade.faults).collect(),
            steps,
            steps_left_out,
            answer: trial.answer.as_deref(),
            stderr: &trial.trace.stderr,
            changes: &trial.evidence.changes,
            patches: trial.evidence.patches.iter().map(|patch| (patch.branch.as_str(), lines(&patch.text))).collect(),
            runs: &trial.evidence.runs,
            verified: &trial.grade.verified,
        }
    }
}

/// The calls, their results and their records are all in the same order.
fn conversation(trial: &Trial) -> Vec<Step> {
    let of_role = |role: &'static str| trial.trace.messages.iter().filter(move |message| message["role"] == role);
    let mut results = of_role("tool");
    let mut records = trial.trace.turns.iter().flat_map(|turn| &turn.calls);
    let mut steps = Vec::new();
    for message in of_role("assistant") {
        let Some(calls) = message["tool_calls"].as_array().filter(|calls| !calls.is_empty()) else { continue };
        let said = text_of(&message["content"]);
        if !said.trim().is_empty() {
            steps.push(Step { command: None, output: said, trouble: None });
        }
        steps.extend(calls.iter().map(|call| Step::called(&call["function"], results.next(), records.next())));
    }
    steps
}

impl Step {
    fn called(function: &Value, result: Option<&Value>, record: Option<&ToolCall>) -> Self {
        let name = function["name"].as_str().unwrap_or_default();
        let command = match arguments_of(&function["arguments"]) {
            Ok(arguments) => match command_lines(&arguments) {
                Ok(lines) if name == "run_command" => lines.join("\n"),
                _ => format!("{name} {}", Value::Object(arguments)),
            },
            Err(_) => format!("{name} {}", function["arguments"]),
        };
        let mut outcomes = record.into_iter().flat_map(|call| &call.steps).map(|step| step.outcome);
        Self {
            command: Some(command),
            output: result.map(|result| text_of(&result["content"])).unwrap_or_default(),
            trouble: outcomes.find(|outcome| *outcome != Outcome::Ok),
        }
    }

    /// The log has no output, but says what a call changed and why it failed.
    fn logged(entry: &Entry) -> Self {
        let changes = entry.changes.iter().map(|change| format!("{}: {}", change.kind, change.target));
        Self {
            command: Some(entry.command.clone()),
            output: entry.reason.iter().cloned().chain(changes).collect::<Vec<_>>().join("\n"),
            trouble: Some(entry.outcome).filter(|outcome| *outcome != Outcome::Ok),
        }
    }
}

fn kind_of(line: &str) -> &'static str {
    match line.as_bytes() {
        [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] => "header",
        [b'+', ..] => "added",
        [b'-', ..] => "removed",
        [b'@', ..] => "hunk",
        [b' ', ..] | [] => "kept",
        _ => "header",
    }
}
