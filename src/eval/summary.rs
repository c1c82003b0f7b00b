//! What the trials of each model and arm add up to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::chat::Usage;
use super::{Arm, Result, Trial};
use shell::Outcome;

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
    pub trials: usize,
    pub passes: usize,
    /// Trials that the endpoint did not let finish. They are in no other figure.
    pub unfinished: usize,
    pub tokens_per_task: Option<f64>,
    /// Of the input tokens, from 0 to 1.
    pub cached_share: Option<f64>,
    pub model_calls_per_task: Option<f64>,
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
    help_calls: usize,
    errors: Errors,
    failed_tasks: BTreeMap<String, usize>,
}

pub fn summarize(trials: impl Iterator<Item = Result<Trial>>, prices: Option<&Prices>) -> Result<Vec<Summary>> {
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    for trial in trials {
        let trial = trial?;
        // Other parameters, such as a reasoning effort, make it another model.
        let parameters = trial.parameters.iter().map(|(name, value)| format!(" {name}={value}"));
        let model = parameters.fold(trial.model.clone(), |model, parameter| model + &parameter);
        tallies.entry((model, trial.arm)).or_default().add(trial);
    }
    Ok(tallies.into_iter().map(|((model, arm), tally)| tally.summary(model, arm, prices)).collect())
}

impl Tally {
    fn add(&mut self, trial: Trial) {
        if trial.error.is_some() {
            self.unfinished += 1;
            return;
        }
        self.seconds.push(trial.seconds);
        self.embedding_tokens += trial.trace.embedding_tokens;
        if !trial.passed {
            *self.failed_tasks.entry(trial.task).or_default() += 1;
        }
        for turn in &trial.trace.turns {
            self.model_calls += 1;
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

    fn summary(mut self, model: String, arm: Arm, prices: Option<&Prices>) -> Summary {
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
        Summary {
            model,
            arm,
            trials,
            passes: trials - self.failed_tasks.values().sum::<usize>(),
            unfinished: self.unfinished,
            tokens_per_task: usage.and_then(|usage| per_task(usage.input as f64 + usage.output as f64)),
            cached_share: usage.filter(|usage| usage.input > 0).map(|usage| usage.cached as f64 / usage.input as f64),
            model_calls_per_task: per_task(self.model_calls as f64),
            median_seconds: (trials > 0).then(|| self.seconds[(trials - 1) / 2].midpoint(self.seconds[trials / 2])),
            help_calls: self.help_calls,
            errors: self.errors,
            dollars_per_100_tasks: dollars.and_then(|dollars| per_task(100.0 * dollars)),
            failed_tasks: self.failed_tasks,
        }
    }
}
