//! A run's workflow, and what each of the run's jobs is in it.
//!
//! A run starts with one queued job for each job of the file. Such a job is evaluated, and its matrix
//! spread out, only once the jobs that it needs have ended.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use workflow::{Scope, Status, Step, StepKind, Strategy, Workflow, unknown};

use super::definition::Definition;
use super::{Attempt, JobRef, context};
use crate::records::{Conclusion, Job, Leg, Repo, Run};
use crate::{Result, View};

const LONGEST_TITLE: usize = 1024;

/// Empty where a run was written by hand and has no workflow file.
#[derive(Default)]
pub struct Plan {
    workflow: Workflow,
    contexts: Value,
    /// For jobs that were written without a key: the key and leg that each name stands for.
    by_name: OnceLock<HashMap<String, (String, Option<Leg>)>>,
    /// Why the run cannot start.
    pub(super) error: Option<String>,
}

/// One job of a plan.
pub struct Planned<'a> {
    pub key: &'a str,
    pub source: &'a workflow::Job,
    pub contexts: Value,
}

impl Plan {
    pub(super) fn new(view: &View, repo: &Repo, run: &Run, definition: Definition) -> Result<Self> {
        let mut contexts = context::of_run(view, repo, run, &definition)?;
        for name in ["token", "workspace"] {
            contexts["github"][name] = unknown();
        }
        Ok(Self { workflow: definition.workflow, contexts, by_name: OnceLock::new(), error: definition.error })
    }

    /// The workflow's `run-name`.
    pub(super) fn title(&self) -> Option<String> {
        let title = self.workflow.run_name.fill(&Scope::new(&self.contexts));
        (!title.trim().is_empty()).then(|| format!("{title:.LONGEST_TITLE$}"))
    }

    /// The jobs that a run starts with, by their keys.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.workflow.jobs.keys().map(String::as_str)
    }

    /// The job's key in the file.
    pub(super) fn key(&self, job: &Job) -> Option<&str> {
        self.locate(job).map(|(key, _)| key)
    }

    /// The keys of the jobs that `job` waits for.
    pub(super) fn needs(&self, job: &Job) -> &[String] {
        self.key(job).map_or(&[], |key| &self.workflow.jobs[key].needs)
    }

    pub(super) fn ancestors(&self, key: &str) -> HashSet<&str> {
        self.workflow.ancestors(key)
    }

    /// The leg of a matrix that `job` is, if it is one.
    pub(super) fn leg(&self, job: &Job) -> Option<Leg> {
        job.leg.as_ref().or_else(|| self.locate(job)?.1).cloned()
    }

    fn locate(&self, job: &Job) -> Option<(&str, Option<&Leg>)> {
        if let Some((key, _)) = self.workflow.jobs.get_key_value(job.key.as_ref().unwrap_or(&job.name)) {
            return Some((key, None));
        }
        let (key, leg) = self.by_name.get_or_init(|| self.all_names()).get(&job.name)?;
        Some((key, leg.as_ref()))
    }

    fn all_names(&self) -> HashMap<String, (String, Option<Leg>)> {
        let mut names = HashMap::new();
        for (key, source) in &self.workflow.jobs {
            let mut planned = Planned { key, source, contexts: self.contexts.clone() };
            names.insert(planned.name(), (key.clone(), None));
            for (name, leg) in planned.spread().unwrap_or_default() {
                names.insert(name, (key.clone(), leg));
            }
        }
        names
    }

    /// The job with the contexts that it has before its matrix is spread out.
    pub(super) fn unspread(&self, of: JobRef) -> Option<Planned<'_>> {
        let key = self.key(of.job)?;
        let source = &self.workflow.jobs[key];
        let need = |key: &String| {
            let result = self.result(of.attempt, key).map_or_else(unknown, Value::from);
            let outputs = match self.workflow.jobs[key].on_runner() {
                Some(job) if job.outputs.is_empty() => json!({}),
                _ if result == "skipped" => json!({}),
                _ => unknown(),
            };
            (key.clone(), json!({"result": result, "outputs": outputs}))
        };
        let mut contexts = self.contexts.clone();
        contexts["needs"] = source.needs.iter().map(need).collect();
        Some(Planned { key, source, contexts })
    }

    /// The job with the contexts that its steps have.
    pub(super) fn job(&self, of: JobRef) -> Option<Planned<'_>> {
        let mut planned = self.unspread(of)?;
        if let Ok(strategy) = planned.strategy() {
            planned.enter(&strategy, self.leg(of.job).as_ref());
        }
        let labels = planned.labels().join(" ").to_lowercase();
        let os = ["Windows", "macOS"].into_iter().find(|os| labels.contains(&os.to_lowercase()));
        planned.contexts["runner"] = json!({"os": os.unwrap_or("Linux"), "arch": "X64", "name": unknown(), "temp": unknown(), "tool_cache": unknown()});
        let scope = Scope::new(&planned.contexts);
        let mut variables: Map<_, _> = self.workflow.env.to_context(&scope);
        variables.extend(planned.source.on_runner().into_iter().flat_map(|job| job.env.to_context(&scope)));
        planned.contexts["env"] = variables.into();
        Some(planned)
    }

    /// What the status functions answer in the `if` of the job `key`. They look at all of its ancestors.
    pub(super) fn status(&self, attempt: Attempt, key: &str) -> Status {
        let results: Vec<_> = self.ancestors(key).into_iter().filter_map(|key| self.result(attempt, key)).collect();
        Status {
            succeeded: results.iter().all(|result| *result == "success"),
            failed: results.contains(&"failure"),
            cancelled: false,
        }
    }

    /// `needs.KEY.result`; none while a leg is unfinished. It has no word for neutral, which blocks nothing.
    pub(super) fn result(&self, attempt: Attempt, key: &str) -> Option<&'static str> {
        let legs = attempt.jobs().filter(|each| self.key(each.job) == Some(key));
        let conclusions = legs.map(|each| each.job.conclusion).collect::<Option<Vec<_>>>()?;
        Some(if conclusions.iter().any(|each| each.is_failure() && *each != Conclusion::Cancelled) {
            "failure"
        } else if conclusions.contains(&Conclusion::Cancelled) {
            "cancelled"
        } else if conclusions.contains(&Conclusion::Skipped) {
            "skipped"
        } else {
            "success"
        })
    }
}

impl Planned<'_> {
    /// Its name while it is one job. What depends on a matrix stays as it is written.
    pub(super) fn name(&self) -> String {
        self.source.display_name(self.key, None, &Scope::new(&self.contexts))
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
            let record = Leg { index, total: legs.len(), matrix: leg.values.clone() };
            self.enter(&strategy, Some(&record));
            jobs.push((self.source.display_name(self.key, Some(leg), &Scope::new(&self.contexts)), Some(record)));
        }
        Ok(jobs)
    }

    fn strategy(&self) -> workflow::Result<Strategy> {
        self.source.strategy.evaluate(&Scope::new(&self.contexts))
    }

    fn enter(&mut self, strategy: &Strategy, leg: Option<&Leg>) {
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
