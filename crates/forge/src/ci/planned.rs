//! One job of a workflow, with the contexts that it is evaluated in.

use indexmap::IndexMap;
use serde_json::Value;
use workflow::{Scope, Step, StepKind, Strategy};

use crate::records::Leg;

pub struct Planned<'a> {
    pub key: &'a str,
    pub source: &'a workflow::Job,
    /// The name of the job that called its workflow.
    pub caller: Option<&'a str>,
    pub contexts: Value,
}

impl Planned<'_> {
    /// Its name while it is one job. What depends on a matrix stays as it is written.
    pub(super) fn name(&self) -> String {
        self.name_of(None)
    }

    fn name_of(&self, leg: Option<&workflow::Leg>) -> String {
        let own = self.source.display_name(self.key, leg, &Scope::new(&self.contexts));
        self.caller.map_or_else(|| own.clone(), |caller| format!("{caller} / {own}"))
    }

    /// The name and leg of each job that it becomes. A matrix that only execution could tell stays one job.
    pub(super) fn spread(&mut self) -> workflow::Result<Vec<(String, Option<Leg>)>> {
        let strategy = match self.strategy() {
            Err(workflow::Error::Unknown) => return Ok(vec![(self.name(), None)]),
            evaluated => evaluated?,
        };
        let legs = strategy.legs()?;
        if legs.is_empty() {
            self.enter(&strategy, None);
            return Ok(vec![(self.name(), None)]);
        }
        let mut jobs = Vec::new();
        for (index, leg) in legs.iter().enumerate() {
            let record = Leg {
                index,
                total: legs.len(),
                matrix: leg.values.clone(),
                max_parallel: strategy.max_parallel(),
                no_fail_fast: !strategy.fails_fast(),
            };
            self.enter(&strategy, Some(&record));
            jobs.push((self.name_of(Some(leg)), Some(record)));
        }
        Ok(jobs)
    }

    pub(super) fn strategy(&self) -> workflow::Result<Strategy> {
        self.source.strategy.evaluate(&Scope::new(&self.contexts))
    }

    pub(super) fn enter(&mut self, strategy: &Strategy, leg: Option<&Leg>) {
        self.contexts["matrix"] = leg.map(|leg| leg.matrix.clone()).into();
        self.contexts["strategy"] =
            leg.map_or_else(|| strategy.context(0, 1), |leg| strategy.context(leg.index, leg.total));
    }

    /// The runner's labels.
    pub(super) fn labels(&self) -> Vec<String> {
        self.source.on_runner().map_or_else(Vec::new, |job| job.runs_on.fill(&Scope::new(&self.contexts)).labels)
    }

    pub(super) fn steps(&self) -> &[Step] {
        self.source.on_runner().map_or(&[], |job| &job.steps)
    }

    /// The `with` of each step that uses `name` and that would run.
    pub(super) fn uses(&self, name: &str, scope: &Scope) -> Vec<IndexMap<String, String>> {
        let inputs = |step: &Step| match &step.kind {
            StepKind::Uses { action, with } if action.remote_name().as_deref() == Some(name) => {
                may_run(&step.condition, scope).then(|| with.fill(scope))
            }
            _ => None,
        };
        self.steps().iter().filter_map(inputs).collect()
    }
}

/// A condition that only execution could tell lets its step run.
pub(super) fn may_run(condition: &workflow::Condition, scope: &Scope) -> bool {
    matches!(condition.holds(scope), Ok(true) | Err(workflow::Error::Unknown))
}
