//! A `uses` step: composite and JavaScript actions with their pre and post stages, and the built-in ones.

mod artifacts;
mod built_in;
mod cache;
mod load;

use std::path::Path;

use built_in::BuiltIn;
pub use built_in::{Inputs, is_built_in};
use cache::Cache;
pub use load::Downloads;
use load::Loaded;
use workflow::{Action, Condition, Hook, Reference, Runs, Step, StepKind, Variables};

use crate::Conclusion;
use crate::contexts::{Frame, Values};
use crate::fault::{Fault, Result, error, gap};
use crate::job::Runner;
use crate::task::{Launch, SCRIPT, Script, Work};

/// GitHub's limit for composite actions inside each other.
const DEEPEST: usize = 10;
const NO_DOCKER: &str = "since there is no Docker; use a `run` step, or let a job rule decide this job";

/// What an action has left to do when the job's own steps have ended.
pub struct Post {
    frame: Frame,
    condition: Condition,
    work: PostWork,
}

enum PostWork {
    Node {
        program: String,
        inputs: Values,
    },
    SaveCache(Cache),
    /// GitHub's action has the step, but all that it cleans up goes with the job's home.
    Nothing,
}

impl Post {
    /// The index of the job's step that it comes from.
    pub fn job_step(&self) -> usize {
        self.frame.place[0]
    }
}

impl Runner<'_> {
    pub fn run_action(&mut self, own: &mut Frame, reference: &Reference, with: &Variables) -> Result {
        if let Some(built_in) = BuiltIn::of(reference) {
            return self.run_built_in(own, built_in, reference, with);
        }
        let (loaded, inputs) = self.prepare(own, reference, with)?;
        self.show_action(own, reference, &inputs);
        match &loaded.action.runs {
            Runs::Docker(_) => gap(format!("the Docker action {reference}, {NO_DOCKER}")),
            Runs::Composite(steps) => self.run_composite(own.inside(&loaded, inputs), &loaded.action, steps),
            Runs::Node { main, pre, post, .. } => {
                if pre.is_some() && matches!(reference, Reference::Local(_)) {
                    self.log.warning(&format!("`pre` execution is not supported for local action from '{reference}'"));
                }
                self.plan_node_post(own, &loaded, post.as_ref(), &inputs);
                self.run_node(own, &loaded.file(main), &inputs)
            }
        }
    }

    /// Runs the pre stage of `steps[index]`, or those of the actions inside it.
    pub fn run_pre(&mut self, frame: &Frame, steps: &[Step], index: usize) -> Conclusion {
        let mut own = frame.of_step(steps, index);
        let outcome = match self.try_pre(&mut own, &steps[index]) {
            Ok(conclusion) => conclusion,
            Err(fault) => self.outcome_of(Err(fault)),
        };
        self.heard.outputs.clear();
        self.conclusion_of(&own, &steps[index], outcome)
    }

    /// Runs the last post stages, so far as they come from the job's `step`, which has this index.
    pub fn run_posts(&mut self, job_frame: &Frame, step: &Step, index: usize) -> Conclusion {
        let mut outcome = Conclusion::Skipped;
        while let Some(post) = self.posts.pop_if(|post| post.job_step() == index) {
            let steps = job_frame.steps.clone();
            let mut own = Frame { steps, inputs: None, deadline: None, outlives_cancel: false, ..post.frame };
            let result = match self.holds(&mut own, &post.condition) {
                Ok(false) => continue,
                held => held.and_then(|_| self.run_post(&own, post.work)),
            };
            outcome = worse(outcome, self.outcome_of(result));
        }
        self.conclusion_of(job_frame, step, outcome)
    }

    fn try_pre(&mut self, own: &mut Frame, step: &Step) -> Result<Conclusion> {
        let StepKind::Uses { action: reference, with } = &step.kind else { return Ok(Conclusion::Skipped) };
        // These may need the outputs of steps, and then they are for the main stage only.
        _ = self.add_env(own, step);
        let with = if self.evaluate(own, |scope| with.evaluate(scope)).is_ok() { with } else { &Variables::default() };
        let (loaded, inputs) = self.prepare(own, reference, with)?;
        match &loaded.action.runs {
            Runs::Node { pre: Some(pre), post, .. } if self.holds(own, &pre.condition)? => {
                self.announce(None);
                self.show_action(own, reference, &inputs);
                self.plan_node_post(own, &loaded, post.as_ref(), &inputs);
                let result = self.run_node(own, &loaded.file(&pre.program), &inputs);
                Ok(self.outcome_of(result))
            }
            Runs::Composite(steps) => {
                let inside = own.inside(&loaded, inputs);
                let mut conclusion = Conclusion::Skipped;
                for (index, step) in steps.iter().enumerate() {
                    if self.has_pre(&inside, step) {
                        conclusion = worse(conclusion, self.run_pre(&inside, steps, index));
                    }
                }
                Ok(conclusion)
            }
            _ => Ok(Conclusion::Skipped),
        }
    }

    fn run_post(&mut self, own: &Frame, work: PostWork) -> Result {
        self.log.line("Post job cleanup.");
        if !matches!(work, PostWork::Nothing) {
            self.announce(None);
        }
        match work {
            PostWork::Node { program, inputs } => self.run_node(own, &program, &inputs),
            PostWork::SaveCache(cache) => self.save_cache(own, &cache),
            PostWork::Nothing => Ok(()),
        }
    }

    /// Finds the action, and works out its inputs.
    fn prepare(&mut self, own: &mut Frame, reference: &Reference, with: &Variables) -> Result<(Loaded, Values)> {
        if own.place.len() > DEEPEST {
            return error(format!("Composite actions are nested more than {DEEPEST} deep at {reference}."));
        }
        let loaded = self.load(own, reference)?;
        let (repo, git_ref) = loaded.source.clone().unwrap_or_default();
        own.github.extend([("action_repository".into(), repo), ("action_ref".into(), git_ref)]);
        let mut inputs = self.evaluate(own, |scope| with.evaluate(scope))?;
        let declared = &loaded.action.inputs;
        self.warn_of_unexpected(&inputs, &declared.keys().map(String::as_str).collect::<Vec<_>>());
        for (name, input) in declared {
            if !inputs.keys().any(|given| given.eq_ignore_ascii_case(name)) {
                inputs.insert(name.clone(), self.evaluate(own, |scope| input.default.evaluate(scope))?);
            } else if let Some(message) = &input.deprecation_message {
                self.log.warning(&format!("Input '{name}' has been deprecated with message: {message}"));
            }
        }
        Ok((loaded, inputs))
    }

    fn warn_of_unexpected(&mut self, given: &Values, valid: &[&str]) {
        let is_unexpected = |name: &&str| !valid.iter().any(|valid| valid.eq_ignore_ascii_case(name));
        let unexpected = given.keys().map(String::as_str).filter(is_unexpected).collect::<Vec<_>>().join("', '");
        if !unexpected.is_empty() {
            self.log
                .warning(&format!("Unexpected input(s) '{unexpected}', valid inputs are ['{}']", valid.join("', '")));
        }
    }

    fn show_action(&mut self, own: &Frame, reference: &Reference, inputs: &Values) {
        self.log.line(&format!("##[group]Run {reference}"));
        self.log.table("with", inputs.iter().filter(|(_, value)| !value.is_empty()));
        self.end_heading(own);
    }

    fn run_composite(&mut self, mut inside: Frame, action: &Action, steps: &[Step]) -> Result {
        let mut worst = Conclusion::Success;
        for index in 0..steps.len() {
            if inside.deadline.is_some_and(|deadline| deadline <= std::time::Instant::now()) {
                return Err(Fault::TimedOut);
            }
            worst = worse(worst, self.run_step(&mut inside, steps, index));
            inside.has_failed = worst == Conclusion::Failure;
        }
        for (name, text) in &action.outputs {
            let value = self.evaluate(&inside, |scope| text.evaluate(scope))?;
            self.keep(&value)?;
            self.heard.outputs.insert(name.clone(), value);
        }
        match worst {
            Conclusion::Failure => Err(Fault::Reported),
            Conclusion::Cancelled => Err(Fault::Cancelled),
            Conclusion::Success | Conclusion::Skipped => Ok(()),
        }
    }

    fn run_node(&mut self, own: &Frame, program: &str, inputs: &Values) -> Result {
        let variable = |(name, value): (&String, &String)| {
            (format!("INPUT_{}", name.replace(' ', "_").to_uppercase()), value.clone())
        };
        let mut variables: Values = inputs.iter().map(variable).collect();
        let state = self.states.get(&own.place).into_iter().flatten();
        variables.extend(state.map(|(name, value)| (format!("STATE_{name}"), value.clone())));
        // The job's own changes to PATH do not choose the Node of its actions.
        let path = self.order.environment.get(std::ffi::OsStr::new("PATH"));
        let mut candidates = path.into_iter().flat_map(std::env::split_paths).map(|folder| folder.join("node"));
        let Some(node) = candidates.find(|node| node.is_file()) else {
            return gap("JavaScript actions without Node; install it, and put `node` on standin's PATH");
        };
        let launch = Launch {
            command: vec![node.display().to_string(), SCRIPT.into()],
            script: Script::File(program.into()),
            folder: Path::new(&self.home.workspace).into(),
        };
        self.heard.state.clear();
        let result = self.with_files(|runner| runner.task_with(own, Work::Launch(launch), variables).map(drop));
        self.states.entry(own.place.clone()).or_default().extend(std::mem::take(&mut self.heard.state));
        // An action says itself why it fails.
        result.map_err(|fault| if matches!(fault, Fault::Exit(_)) { Fault::Reported } else { fault })
    }

    fn plan_node_post(&mut self, own: &Frame, loaded: &Loaded, post: Option<&Hook>, inputs: &Values) {
        if let Some(post) = post {
            let work = PostWork::Node { program: loaded.file(&post.program), inputs: inputs.clone() };
            self.plan_post(own, post.condition.clone(), work);
        }
    }

    /// One that the pre stage has planned keeps its turn.
    fn plan_post(&mut self, own: &Frame, condition: Condition, work: PostWork) {
        let post = Post { frame: own.clone(), condition, work };
        match self.posts.iter_mut().find(|planned| planned.frame.place == own.place) {
            Some(planned) => *planned = post,
            None => self.posts.push(post),
        }
    }
}

impl Frame {
    /// The frame of the steps of the composite action that this step uses.
    fn inside(&self, loaded: &Loaded, inputs: Values) -> Frame {
        let mut inside = Frame { steps: Default::default(), inputs: Some(inputs), has_failed: false, ..self.clone() };
        inside.github.insert("action_path".into(), loaded.folder.clone());
        if let Some(source) = &loaded.source {
            inside.source = source.clone();
        }
        inside
    }
}

fn worse(one: Conclusion, other: Conclusion) -> Conclusion {
    let order = [Conclusion::Cancelled, Conclusion::Failure, Conclusion::Success];
    order.into_iter().find(|conclusion| [one, other].contains(conclusion)).unwrap_or(Conclusion::Skipped)
}
