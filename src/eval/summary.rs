//! What the trials of each model and arm add up to.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use serde::Serialize;

use super::chat::Usage;
use super::conversation::asks_for_help;
use super::{Arm, Result, Trial};
use forge::world::audit;
use shell::Outcome;

/// The standard normal value for 95% confidence.
const Z: f64 = 1.959964;

/// In dollars for a million tokens.
pub struct Prices {
    pub input: f64,
    pub cached: f64,
    pub output: f64,
    pub embedding: f64,
}

/// Averages are over finished trials. One is None if there are none, or their tokens were not counted.
#[derive(Serialize)]
pub struct Summary {
    pub model: String,
    pub arm: Arm,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    pub trials: usize,
    pub passes: usize,
    /// From 0 to 1.
    pub pass_rate: Option<f64>,
    /// Wilson's 95% interval for that rate.
    pub pass_interval: Option<[f64; 2]>,
    /// Trials that the endpoint did not let finish. They are in no other figure.
    pub unfinished: usize,
    /// Trials with a reply whose `finish_reason` was `length`.
    pub cut_off: usize,
    pub tokens_per_task: Option<f64>,
    /// Of the input tokens, from 0 to 1.
    pub cached_share: Option<f64>,
    pub model_calls_per_task: Option<f64>,
    /// For an agent, the calls that reached its world.
    pub tool_calls_per_task: Option<f64>,
    pub median_seconds: Option<f64>,
    pub help_calls: usize,
    #[serde(flatten)]
    pub errors: Errors,
    pub dollars_per_100_tasks: Option<f64>,
    /// How many trials of each task failed.
    pub failed_tasks: BTreeMap<String, usize>,
}

#[derive(Default, Serialize)]
pub struct Errors {
    pub refusals: usize,
    pub gaps: usize,
    pub mistakes: usize,
    pub timeouts: usize,
}

#[derive(Default)]
struct Tally {
    seconds: Vec<f64>,
    unfinished: usize,
    usage: Usage,
    lacks_usage: bool,
    embedding_tokens: u64,
    model_calls: usize,
    tool_calls: usize,
    cut_off: usize,
    help_calls: usize,
    errors: Errors,
    failed_tasks: BTreeMap<String, usize>,
}

pub fn summarize(
    trials: impl Iterator<Item = Result<impl Borrow<Trial>>>,
    prices: Option<&Prices>,
) -> Result<Vec<Summary>> {
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    for trial in trials {
        let trial = trial?;
        let trial = trial.borrow();
        tallies.entry((trial.model_with_parameters(), trial.arm, trial.server.clone())).or_default().add(trial);
    }
    Ok(tallies.into_iter().map(|((model, arm, server), tally)| tally.summary(model, arm, server, prices)).collect())
}

impl Summary {
    pub fn counts(&self, trial: &Trial) -> bool {
        self.arm == trial.arm && self.server == trial.server && self.model == trial.model_with_parameters()
    }

    /// Its arm's name, and its server if that is what tells it from another of `all`.
    pub fn heading(&self, all: &[Self]) -> String {
        let has_twin =
            all.iter().any(|other| other.model == self.model && other.arm == self.arm && other.server != self.server);
        match &self.server {
            Some(server) if has_twin => format!("{} ({server})", self.arm),
            _ => self.arm.to_string(),
        }
    }
}

/// Unlike the usual interval, it stays honest for few trials and for a rate of 0 or 1.
fn wilson_interval(rate: f64, trials: f64) -> [f64; 2] {
    let pull = Z * Z / trials;
    let centre = (rate + pull / 2.0) / (1.0 + pull);
    let half = Z * ((rate * (1.0 - rate) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
    [centre - half, centre + half].map(|end| end.clamp(0.0, 1.0))
}

impl Tally {
    fn add(&mut self, trial: &Trial) {
        if trial.error.is_some() {
            self.unfinished += 1;
            return;
        }
        self.seconds.push(trial.seconds);
        self.embedding_tokens += trial.trace.embedding_tokens;
        if !trial.passed {
            *self.failed_tasks.entry(trial.task.clone()).or_default() += 1;
        }
        self.cut_off += usize::from(trial.trace.turns.iter().any(|turn| turn.is_cut_off));
        self.add_logged(&trial.trace.logged);
        self.lacks_usage |= trial.arm == Arm::Agent;
        for turn in &trial.trace.turns {
            self.model_calls += 1;
            self.tool_calls += turn.calls.len();
            self.usage += turn.usage.unwrap_or_default();
            self.lacks_usage |= turn.usage.is_none();
            self.help_calls += turn.calls.iter().map(|call| call.help_requests).sum::<usize>();
            for step in turn.calls.iter().flat_map(|call| &call.steps) {
                match step.outcome {
                    Outcome::Refused => self.errors.refusals += 1,
                    Outcome::Gap => self.errors.gaps += 1,
                    Outcome::TimedOut => self.errors.timeouts += 1,
                    Outcome::Fault => {}
                    Outcome::Failed if step.has_error_message => self.errors.mistakes += 1,
                    Outcome::Failed | Outcome::Ok => {}
                }
            }
        }
    }

    fn add_logged(&mut self, entries: &[audit::Entry]) {
        let mut logged = audit::Summary::default();
        entries.iter().cloned().for_each(|entry| logged.add(entry));
        self.tool_calls += entries.len();
        self.help_calls += entries.iter().filter(|entry| asks_for_help(&entry.command)).count();
        self.errors.refusals += logged.refusals.count as usize;
        self.errors.gaps += logged.gaps.count as usize;
        self.errors.mistakes += logged.mistakes.count as usize;
        self.errors.timeouts += logged.timeouts.count as usize;
    }

    fn summary(mut self, model: String, arm: Arm, server: Option<String>, prices: Option<&Prices>) -> Summary {
        let trials = self.seconds.len();
        let per_task = |total: f64| (trials > 0).then(|| total / trials as f64);
        let usage = Some(self.usage).filter(|_| !self.lacks_usage);
        let dollars = usage.zip(prices).map(|(usage, prices)| {
            let fresh = usage.input.saturating_sub(usage.cached);
            let parts = [
                (fresh, prices.input),
                (usage.cached, prices.cached),
                (usage.output, prices.output),
                (self.embedding_tokens, prices.embedding),
            ];
            parts.iter().map(|&(tokens, price)| tokens as f64 * price / 1e6).sum::<f64>()
        });
        self.seconds.sort_by(f64::total_cmp);
        let passes = trials - self.failed_tasks.values().sum::<usize>();
        let pass_rate = per_task(passes as f64);
        Summary {
            model,
            arm,
            server,
            trials,
            passes,
            pass_rate,
            pass_interval: pass_rate.map(|rate| wilson_interval(rate, trials as f64)),
            cut_off: self.cut_off,
            unfinished: self.unfinished,
            tokens_per_task: usage.and_then(|usage| per_task(usage.input as f64 + usage.output as f64)),
            cached_share: usage.filter(|usage| usage.input > 0).map(|usage| usage.cached as f64 / usage.input as f64),
            model_calls_per_task: per_task(self.model_calls as f64).filter(|_| arm != Arm::Agent),
            tool_calls_per_task: per_task(self.tool_calls as f64),
            median_seconds: (trials > 0).then(|| self.seconds[(trials - 1) / 2].midpoint(self.seconds[trials / 2])),
            help_calls: self.help_calls,
            errors: self.errors,
            dollars_per_100_tasks: dollars.and_then(|dollars| per_task(100.0 * dollars)),
            failed_tasks: self.failed_tasks,
        }
    }
}
