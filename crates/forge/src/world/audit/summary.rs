//! What a log adds up to: whose fault the failures were, and which were the most frequent.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Entry, Outcome, shorten};

/// Past this many different causes the rarer half is forgotten, which keeps memory flat.
const MOST_CAUSES: usize = 20_000;
const LONGEST_CAUSE: usize = 200;

#[derive(Default, Serialize)]
pub struct Summary {
    pub calls: u64,
    pub ok: u64,
    /// Calls whose exit status was their answer, such as red checks or a search without a match.
    pub answered_no: u64,
    /// What the policy or the executor would not run.
    pub refusals: Failures,
    /// What GitHub or gh has and standin lacks.
    pub gaps: Failures,
    /// What would have failed on GitHub too.
    pub mistakes: Failures,
    pub timeouts: Failures,
    /// What failed because `standin fault` or the fixture said so.
    pub faults: Failures,
    /// How many changes of each kind were saved.
    pub changes: BTreeMap<String, u64>,
}

#[derive(Default, Serialize)]
pub struct Failures {
    pub count: u64,
    /// Filled by [`Summary::rank`].
    pub most_frequent: Vec<Cause>,
    #[serde(skip)]
    causes: BTreeMap<String, Cause>,
}

#[derive(Serialize)]
pub struct Cause {
    pub count: u64,
    pub reason: String,
    /// The first command that failed so.
    pub example: String,
}

impl Summary {
    pub fn add(&mut self, mut entry: Entry) {
        self.calls += 1;
        for change in entry.changes.drain(..) {
            *self.changes.entry(change.kind).or_default() += 1;
        }
        match entry.outcome {
            Outcome::Ok => self.ok += 1,
            Outcome::Refused => self.refusals.add(entry),
            Outcome::Gap => self.gaps.add(entry),
            Outcome::Failed if is_an_answer(&entry) => self.answered_no += 1,
            Outcome::Failed => self.mistakes.add(entry),
            Outcome::TimedOut => self.timeouts.add(entry),
            Outcome::Fault => self.faults.add(entry),
        }
    }

    /// Picks the `top` causes of each class, once every entry has been added.
    pub fn rank(&mut self, top: usize) {
        for failures in [&mut self.refusals, &mut self.gaps, &mut self.mistakes, &mut self.timeouts, &mut self.faults] {
            failures.most_frequent = failures.take_top(top);
        }
    }
}

/// Whether the call asked a question, and failed without a complaint.
fn is_an_answer(entry: &Entry) -> bool {
    const QUESTIONS: &str = "grep egrep fgrep rg checks diff cmp test [ which --exit-status --exit-code --is-ancestor";
    let is_question = |word: &str| QUESTIONS.split(' ').any(|question| question == word);
    entry.reason.is_none() && entry.command.split([' ', '|', '\n']).any(is_question)
}

impl Failures {
    fn add(&mut self, Entry { command: mut example, reason, .. }: Entry) {
        self.count += 1;
        if self.causes.len() >= MOST_CAUSES {
            let kept = self.take_top(MOST_CAUSES / 2).into_iter();
            self.causes = kept.map(|cause| (cause.reason.clone(), cause)).collect();
        }
        shorten(&mut example, LONGEST_CAUSE);
        let mut reason = reason.unwrap_or_else(|| example.clone());
        shorten(&mut reason, LONGEST_CAUSE);
        // Without this, a shortened text would keep the room of the whole one.
        example.shrink_to_fit();
        let cause = self.causes.entry(reason.clone());
        cause.or_insert_with_key(|reason| Cause { count: 0, reason: reason.clone(), example }).count += 1;
    }

    fn take_top(&mut self, top: usize) -> Vec<Cause> {
        let mut causes: Vec<_> = std::mem::take(&mut self.causes).into_values().collect();
        causes.sort_by_key(|cause| Reverse(cause.count));
        causes.truncate(top);
        causes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::audit::Surface;

    #[test]
    fn a_frequent_cause_keeps_its_count_among_endless_rare_ones() {
        let mut summary = Summary::default();
        for index in 0..3 * MOST_CAUSES {
            summary.add(Entry {
                time: jiff::Timestamp::UNIX_EPOCH,
                user: None,
                surface: Surface::Run,
                command: "cat".into(),
                outcome: Outcome::Failed,
                duration_ms: 0.0,
                reason: Some(if index % 100 == 0 { "often".into() } else { format!("once {index}") }),
                changes: Vec::new(),
            });
        }
        assert!(summary.mistakes.causes.len() <= MOST_CAUSES);
        summary.rank(1);
        let top = &summary.mistakes.most_frequent[0];
        assert_eq!((top.reason.as_str(), top.count, summary.mistakes.count), ("often", 600, 60_000));
    }
}
