//! What a job learns of the jobs that it needs.

use serde_json::{Map, Value, json};
use workflow::{Scope, Status, unknown};

use super::Attempt;
use super::plan::{Place, Plan};
use crate::records::{Conclusion, Job};

impl Plan {
    /// The legs of the job at `place`, or the jobs of the workflow that it has called.
    fn members<'a>(&'a self, attempt: Attempt<'a>, place: Place<'a>) -> impl Iterator<Item = &'a Job> {
        attempt.jobs().map(|each| each.job).filter(move |job| self.levels(job).any(|level| level.place == place))
    }

    /// What the status functions answer in the job's `if`. They look at all of its ancestors.
    pub(super) fn status(&self, attempt: Attempt, place: Place, cancelled: bool) -> Status {
        let results: Vec<_> = self.ancestors(place).into_iter().filter_map(|each| self.result(attempt, each)).collect();
        Status {
            succeeded: !cancelled && results.iter().all(|result| *result == "success"),
            failed: !cancelled && results.contains(&"failure"),
            cancelled,
        }
    }

    /// `needs.KEY.result`; none while a leg is unfinished. It has no word for neutral, which blocks nothing.
    pub(super) fn result(&self, attempt: Attempt, place: Place) -> Option<&'static str> {
        let outcomes = self.members(attempt, place).map(Job::outcome).collect::<Option<Vec<_>>>()?;
        Some(if outcomes.iter().any(|each| each.is_failure() && *each != Conclusion::Cancelled) {
            "failure"
        } else if outcomes.contains(&Conclusion::Cancelled) {
            "cancelled"
        } else if !outcomes.is_empty() && outcomes.iter().all(|each| *each == Conclusion::Skipped) {
            "skipped"
        } else {
            "success"
        })
    }

    /// Its entry in the `needs` or the `jobs` context.
    pub(super) fn ending(&self, attempt: Attempt, place: Place) -> Value {
        let result = self.result(attempt, place);
        let outputs = match self.source(place).and_then(workflow::Job::on_runner) {
            Some(job) if job.outputs.is_empty() => json!({}),
            _ if result == Some("skipped") => json!({}),
            _ if self.executes && result.is_some() => self.outputs(attempt, place).into(),
            _ => unknown(),
        };
        json!({"result": result.map_or_else(unknown, Value::from), "outputs": outputs})
    }

    /// Where legs give the same output, the last that has a value counts.
    fn outputs(&self, attempt: Attempt, place: Place) -> Map<String, Value> {
        let mut outputs = Map::new();
        let mut calls = Vec::new();
        for job in self.members(attempt, place) {
            // The level just inside `place` belongs to the workflow that it called.
            match self.levels(job).take_while(|level| level.place != place).last() {
                Some(inner) => calls.extend(inner.place.call),
                None => {
                    let own = job.execution.iter().flat_map(|execution| &execution.outputs);
                    outputs.extend(own.map(|(name, value)| (name.clone(), value.as_str().into())));
                }
            }
        }
        calls.dedup();
        for call in calls {
            outputs.extend(self.outputs_of_call(attempt, Some(call)));
        }
        outputs
    }

    fn outputs_of_call(&self, attempt: Attempt, call: Option<usize>) -> Map<String, Value> {
        let workflow = self.workflow(call);
        let mut contexts = self.contexts(call);
        contexts["jobs"] = workflow.jobs.keys().map(|key| (key, self.ending(attempt, Place { call, key }))).collect();
        let mut outputs = Map::new();
        for (name, text) in workflow.on.get("workflow_call").into_iter().flat_map(|trigger| &trigger.outputs) {
            if let Some(value) = text.evaluate(&Scope::new(&contexts)).ok().filter(|value| !value.is_empty()) {
                outputs.insert(name.clone(), value.into());
            }
        }
        outputs
    }
}
