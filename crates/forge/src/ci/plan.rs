//! A run's workflows, and what each of the run's jobs is in them.
//!
//! A run starts with one queued job for each job of the file. Such a job is evaluated, and its matrix
//! spread out, only once the jobs that it needs have ended. Where jobs are executed, one that calls a
//! workflow then gives way to the jobs of that workflow.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value, json};
use workflow::{Scope, Workflow, unknown};

use super::definition::Definition;
use super::planned::Planned;
use super::{Attempt, JobRef, context, published};
use crate::records::{Call, Job, Leg, Repo, Run};
use crate::{Result, View};

const LONGEST_TITLE: usize = 1024;

/// Empty where a run was written by hand and has no workflow file.
#[derive(Default)]
pub struct Plan {
    workflow: Workflow,
    /// In the order of the run's `calls`.
    called: Vec<(Call, Arc<Workflow>)>,
    contexts: Value,
    /// For jobs that were written without a key: the key and leg that each name stands for.
    by_name: OnceLock<HashMap<String, (String, Option<Leg>)>>,
    /// Whether the world's policy asks for jobs to be executed.
    pub(super) executes: bool,
    /// Why the run cannot start.
    pub(super) error: Option<String>,
}

/// A job of the run's own workflow, or of one that it calls, with all of its legs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place<'a> {
    pub call: Option<usize>,
    pub key: &'a str,
}

/// One of the jobs that a job is, or is part of.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub place: Place<'a>,
    pub leg: Option<&'a Leg>,
}

/// `own`, then the job that called its workflow, and so on outwards. `find` gives the run's calls.
fn outwards<'a>(own: Option<Level<'a>>, find: impl Fn(usize) -> Option<&'a Call>) -> impl Iterator<Item = Level<'a>> {
    std::iter::successors(own, move |inner| {
        let index = inner.place.call?;
        // A file that was edited by hand must not lead in a circle.
        let call = find(index).filter(|call| call.parent < Some(index))?;
        Some(Level { place: Place { call: call.parent, key: &call.key }, leg: call.leg.as_ref() })
    })
}

impl Run {
    /// As [`Plan::levels`], for a job that standin itself has queued.
    pub(super) fn levels<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = Level<'a>> {
        let place = Place { call: job.call, key: job.key.as_ref().unwrap_or(&job.name) };
        outwards(Some(Level { place, leg: job.leg.as_ref() }), |index| self.calls.get(index))
    }
}

impl Plan {
    pub(super) fn new(view: &View, repo: &Repo, run: &Run, definition: Definition) -> Result<Self> {
        let mut contexts = context::of_run(view, repo, run, &definition)?;
        for name in ["token", "workspace"] {
            contexts["github"][name] = unknown();
        }
        let executes = view.world().asks_to_execute();
        let mut plan =
            Self { workflow: definition.workflow, contexts, executes, error: definition.error, ..Self::default() };
        for call in &run.calls {
            let is_same = |other: &Call| (other.sha, &other.path) == (call.sha, &call.path);
            let workflow = match plan.called.iter().find(|(other, _)| is_same(other)) {
                Some((_, known)) => known.clone(),
                None => {
                    let content = published::file(view, &call.repo, call.sha, &call.path)?;
                    Arc::new(content.and_then(|content| Workflow::parse(&content).ok()).unwrap_or_default())
                }
            };
            plan.add_call(call.clone(), workflow);
        }
        Ok(plan)
    }

    /// Returns its place among the run's calls.
    pub(super) fn add_call(&mut self, call: Call, workflow: Arc<Workflow>) -> usize {
        self.called.push((call, workflow));
        self.called.len() - 1
    }

    /// The workflow's `run-name`.
    pub(super) fn title(&self) -> Option<String> {
        let title = self.workflow.run_name.fill(&Scope::new(&self.contexts));
        (!title.trim().is_empty()).then(|| format!("{title:.LONGEST_TITLE$}"))
    }

    pub(super) fn call(&self, call: Option<usize>) -> Option<&Call> {
        self.called.get(call?).map(|(call, _)| call)
    }

    /// The called workflow, or else the run's own.
    pub(super) fn workflow(&self, call: Option<usize>) -> &Workflow {
        call.and_then(|index| self.called.get(index)).map_or(&self.workflow, |(_, workflow)| workflow)
    }

    /// What all jobs of that workflow share.
    pub(super) fn contexts(&self, call: Option<usize>) -> Value {
        let mut contexts = self.contexts.clone();
        if let Some(call) = self.call(call) {
            contexts["inputs"] = call.inputs.clone().into();
        }
        contexts
    }

    pub(super) fn source(&self, place: Place) -> Option<&workflow::Job> {
        self.workflow(place.call).jobs.get(place.key)
    }

    /// The job's key in its file.
    pub(super) fn key<'a>(&'a self, job: &'a Job) -> Option<&'a str> {
        self.level(job).map(|level| level.place.key)
    }

    pub(super) fn level<'a>(&'a self, job: &'a Job) -> Option<Level<'a>> {
        let place = Place { call: job.call, key: job.key.as_ref().unwrap_or(&job.name) };
        if self.source(place).is_some() {
            return Some(Level { place, leg: job.leg.as_ref() });
        }
        let (key, leg) = self.by_name.get_or_init(|| self.all_names()).get(&job.name).filter(|_| job.call.is_none())?;
        Some(Level { place: Place { call: None, key }, leg: job.leg.as_ref().or(leg.as_ref()) })
    }

    /// The job, then the job that called its workflow, and so on outwards.
    pub(super) fn levels<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = Level<'a>> {
        outwards(self.level(job), |index| self.call(Some(index)))
    }

    /// The jobs that the job at `place` waits for.
    pub(super) fn needs(&self, place: Place) -> impl Iterator<Item = Place<'_>> {
        let call = place.call;
        self.source(place).into_iter().flat_map(|job| &job.needs).map(move |key| Place { call, key })
    }

    pub(super) fn ancestors(&self, place: Place) -> HashSet<Place<'_>> {
        let keys = self.workflow(place.call).ancestors(place.key);
        keys.into_iter().map(|key| Place { call: place.call, key }).collect()
    }

    fn all_names(&self) -> HashMap<String, (String, Option<Leg>)> {
        let mut names = HashMap::new();
        for (key, source) in &self.workflow.jobs {
            let mut planned = Planned { key, source, caller: None, contexts: self.contexts.clone() };
            names.insert(planned.name(), (key.clone(), None));
            for (name, leg) in planned.spread().unwrap_or_default() {
                names.insert(name, (key.clone(), leg));
            }
        }
        names
    }

    /// The job with the contexts that it has before its matrix is spread out.
    pub(super) fn unspread(&self, attempt: Attempt, place: Place) -> Option<Planned<'_>> {
        let (key, source) = self.workflow(place.call).jobs.get_key_value(place.key)?;
        let mut contexts = self.contexts(place.call);
        contexts["needs"] = self.needs(place).map(|need| (need.key, self.ending(attempt, need))).collect();
        Some(Planned { key, source, caller: self.call(place.call).map(|call| call.name.as_str()), contexts })
    }

    /// The same with its `matrix` and `strategy`.
    pub(super) fn in_leg(&self, attempt: Attempt, level: Level) -> Option<Planned<'_>> {
        let mut planned = self.unspread(attempt, level.place)?;
        if let Ok(strategy) = planned.strategy() {
            planned.enter(&strategy, level.leg);
        }
        Some(planned)
    }

    /// The job with the contexts that its steps have, as far as they are known without executing it.
    pub(super) fn job(&self, of: JobRef) -> Option<Planned<'_>> {
        let mut planned = self.in_leg(of.attempt, self.level(of.job)?)?;
        let labels = planned.labels().join(" ").to_lowercase();
        let os = ["Windows", "macOS"].into_iter().find(|os| labels.contains(&os.to_lowercase()));
        planned.contexts["runner"] = json!({"os": os.unwrap_or("Linux"), "arch": "X64", "name": unknown(), "temp": unknown(), "tool_cache": unknown()});
        let scope = Scope::new(&planned.contexts);
        let mut variables: Map<_, _> = self.workflow(of.job.call).env.to_context(&scope);
        variables.extend(planned.source.on_runner().into_iter().flat_map(|job| job.env.to_context(&scope)));
        planned.contexts["env"] = variables.into();
        Some(planned)
    }
}
