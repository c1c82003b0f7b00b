//! A job from start to end: set-up, pre steps, its own steps, post steps, and its outputs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use indexmap::IndexSet;
use serde_json::Value;
use workflow::RunDefaults;

use crate::actions::{Downloads, Post};
use crate::contexts::{self, Frame, Values};
use crate::fault::{Result, error, gap};
use crate::files::Heard;
use crate::home::Home;
use crate::log::Log;
use crate::mask::Masker;
use crate::matchers::Matchers;
use crate::process::duration_of;
use crate::{Conclusion, Host, Machine, Order, Report, StepReport};

const DEFAULT_MINUTES: f64 = 360.0;
const DEFAULT_MINUTES_AFTER_CANCEL: f64 = 5.0;
const LARGEST_OUTPUTS: usize = 1 << 20;
const DEBUG_SWITCH: &str = "ACTIONS_STEP_DEBUG";

pub struct Runner<'a> {
    pub order: &'a Order<'a>,
    pub host: &'a dyn Host,
    pub machine: Rc<RefCell<&'a mut dyn Machine>>,
    pub home: Home,
    pub log: Log<'a>,

    pub contexts: Value,
    /// The payload, as its file has it.
    pub event: String,
    pub default_variables: Values,
    pub defaults: RunDefaults,
    /// The `env` of the workflow and the job, and what steps have added.
    pub job_env: Values,
    /// The newest is last.
    pub added_paths: IndexSet<String>,
    pub matchers: Matchers,
    pub heard: Heard,
    pub summaries: Vec<String>,
    pub programs_run: usize,
    pub bytes_kept: usize,

    pub downloads: Downloads,
    /// What each action has saved for its later stages, by its step's place.
    pub states: HashMap<Vec<usize>, Values>,
    pub posts: Vec<Post>,

    pub status: Conclusion,
    pub gaps: Vec<String>,
    pub minutes: f64,
    pub deadline: Instant,
    /// How long steps may go on after a cancellation.
    pub grace: Duration,
    pub timed_out: bool,
    /// Whether nothing more can run.
    pub is_over: bool,
    steps: Vec<StepReport>,
    /// The index of the step that is running, or is next.
    current: usize,
}

/// An error means that the job's home could not be used, and nothing has run.
pub fn execute(order: &Order, machine: &mut dyn Machine, host: &dyn Host) -> std::io::Result<Report> {
    let mut runner = Runner::new(order, machine, host)?;
    let mut frame = Frame { source: order.source.clone(), ..Frame::default() };
    runner.queue("Set up job".into());
    runner.announce(None);
    let result = runner.set_up(&frame);
    let conclusion = runner.outcome_of(result);
    runner.finish_step(conclusion);
    if conclusion != Conclusion::Success {
        return Ok(runner.into_report(Values::new(), None));
    }
    runner.run_steps(&mut frame);
    Ok(runner.complete(&frame))
}

impl<'a> Runner<'a> {
    fn new(order: &'a Order<'a>, machine: &'a mut dyn Machine, host: &'a dyn Host) -> std::io::Result<Self> {
        let given = |context: &str, name: &str| order.contexts.get(context).and_then(|context| context.get(name));
        let text = |context: &str, name: &str| given(context, name).and_then(Value::as_str);
        let mut masker = Masker::default();
        let secrets = order.secrets.iter().filter(|(name, _)| *name != DEBUG_SWITCH).map(|(_, value)| value);
        for secret in secrets.chain(&order.masks).map(String::as_str).chain(text("github", "token")) {
            masker.add(secret);
        }
        let switch = order.secrets.get(DEBUG_SWITCH).map(String::as_str).or(text("vars", DEBUG_SWITCH));
        let is_debugging = order.debug || switch.is_some_and(|value| value.eq_ignore_ascii_case("true"));
        let repo_name = text("github", "repository").and_then(|name| name.rsplit('/').next());
        let home = Home::furnish(order.home, repo_name.unwrap_or("repository"))?;
        let contexts = contexts::initial(order, &home, is_debugging);
        Ok(Runner {
            order,
            host,
            machine: Rc::new(RefCell::new(machine)),
            home,
            log: Log::new(host, masker, is_debugging),
            event: serde_json::to_string_pretty(&contexts["github"]["event"])?,
            default_variables: contexts::default_variables(&contexts),
            contexts,
            defaults: order.workflow_defaults.clone(),
            job_env: Values::new(),
            added_paths: IndexSet::new(),
            matchers: Matchers::default(),
            heard: Heard::default(),
            summaries: Vec::new(),
            programs_run: 0,
            bytes_kept: 0,
            downloads: Downloads::default(),
            states: HashMap::new(),
            posts: Vec::new(),
            status: Conclusion::Success,
            gaps: Vec::new(),
            minutes: DEFAULT_MINUTES,
            deadline: Instant::now() + duration_of(DEFAULT_MINUTES),
            grace: duration_of(DEFAULT_MINUTES_AFTER_CANCEL),
            timed_out: false,
            is_over: false,
            steps: Vec::new(),
            current: 0,
        })
    }

    fn set_up(&mut self, frame: &Frame) -> Result {
        let order = self.order;
        self.log.line(&format!("Runner: standin {}, in a sandbox on this machine", env!("CARGO_PKG_VERSION")));
        self.log.debug("Debug logging is enabled for this attempt.");
        self.log.line("##[group]GITHUB_TOKEN Permissions");
        for (scope, level) in &order.permissions {
            self.log.line(&format!("{scope}: {level}"));
        }
        self.log.line("##[endgroup]");
        self.check_machine(frame)?;
        for variables in [order.workflow_env, &order.job.env] {
            let values = self.evaluate(frame, |scope| variables.evaluate(scope))?;
            self.job_env.extend(values);
        }
        let own = self.evaluate(frame, |scope| order.job.defaults.evaluate(scope))?;
        self.defaults.shell = own.shell.or(self.defaults.shell.take());
        self.defaults.working_directory = own.working_directory.or(self.defaults.working_directory.take());
        let minutes = self.evaluate(frame, |scope| order.job.timeout_minutes.evaluate(scope))?;
        self.minutes = minutes.filter(|minutes| *minutes > 0.0).unwrap_or(DEFAULT_MINUTES);
        self.deadline = Instant::now() + duration_of(self.minutes);
        let grace = self.evaluate(frame, |scope| order.job.cancel_timeout_minutes.evaluate(scope))?;
        self.grace = grace.map_or(self.grace, duration_of);
        self.download_actions(frame, &order.job.steps)?;
        self.log.line(&format!("Complete job name: {}", order.name));
        Ok(())
    }

    fn check_machine(&mut self, frame: &Frame) -> Result {
        const WAY_OUT: &str = "a job rule can decide this job instead";
        let job = self.order.job;
        let labels = self.evaluate(frame, |scope| job.runs_on.evaluate(scope))?.labels;
        let is_foreign = |label: &&String| {
            label.to_lowercase().split(['-', '_']).any(|word| matches!(word, "windows" | "macos" | "osx"))
        };
        if let Some(label) = labels.iter().find(is_foreign) {
            return gap(format!("`runs-on: {label}`, since jobs run on this Linux machine; {WAY_OUT}"));
        }
        let image = self.evaluate(frame, |scope| job.container.evaluate(scope))?.image;
        if !image.is_empty() {
            return gap(format!(
                "`container: {image}`, since there is no Docker; use installed programs, or {WAY_OUT}"
            ));
        }
        let services = self.evaluate(frame, |scope| job.services.evaluate(scope))?;
        if let Some((name, _)) = services.iter().find(|(_, service)| !service.image.is_empty()) {
            return gap(format!("`services: {name}`, since there is no Docker; start it in a step, or {WAY_OUT}"));
        }
        if job.has_snapshot { gap(format!("`snapshot`; {WAY_OUT}")) } else { Ok(()) }
    }

    fn run_steps(&mut self, frame: &mut Frame) {
        let steps = &self.order.job.steps;
        let names: Vec<_> = steps.iter().map(|step| self.display_name(frame, step)).collect();
        let with_pre: Vec<_> = (0..steps.len()).filter(|&index| self.has_pre(frame, &steps[index])).collect();
        for &index in &with_pre {
            self.queue(format!("Pre {}", names[index]));
        }
        for name in names {
            self.queue(name);
        }
        for &index in &with_pre {
            self.start_step();
            let conclusion = self.run_pre(frame, steps, index);
            self.finish_step(conclusion);
        }
        let first_own = self.current;
        for index in 0..steps.len() {
            self.start_step();
            let conclusion = self.run_step(frame, steps, index);
            self.finish_step(conclusion);
        }
        while let Some(index) = self.posts.last().map(Post::job_step) {
            self.queue(format!("Post {}", self.steps[first_own + index].name));
            self.start_step();
            let conclusion = self.run_posts(frame, &steps[index], index);
            self.finish_step(conclusion);
        }
    }

    fn complete(mut self, frame: &Frame) -> Report {
        self.queue("Complete job".into());
        self.start_step();
        let mut outputs = Values::new();
        let url = &self.order.job.environment.url;
        let result =
            self.evaluate_outputs(frame, &mut outputs).and_then(|()| self.evaluate(frame, |scope| url.evaluate(scope)));
        let url = result.as_ref().ok().filter(|url| !url.is_empty() && !self.log.masker.finds(url)).cloned();
        self.log.line("Cleaning up orphan processes");
        let conclusion = if result.is_ok() { Conclusion::Success } else { self.outcome_of(result.map(drop)) };
        self.finish_step(conclusion);
        self.into_report(outputs, url)
    }

    fn evaluate_outputs(&mut self, frame: &Frame, outputs: &mut Values) -> Result {
        let mut size = 0;
        for (name, text) in &self.order.job.outputs {
            let value = self.evaluate(frame, |scope| text.evaluate(scope))?;
            size += value.len();
            if size > LARGEST_OUTPUTS {
                return error(format!("The job's outputs are larger than {} MiB.", LARGEST_OUTPUTS >> 20));
            }
            if self.log.masker.finds(&value) {
                self.log.warning(&format!("Skip output '{name}' since it may contain secret."));
            } else if !value.is_empty() {
                self.log.line(&format!("Set output '{name}'"));
                outputs.insert(name.clone(), value);
            }
        }
        Ok(())
    }

    fn into_report(mut self, outputs: Values, environment_url: Option<String>) -> Report {
        self.log.flush();
        Report {
            conclusion: self.status,
            timed_out: self.timed_out,
            steps: self.steps,
            outputs,
            summary: self.log.masker.mask(&self.summaries.join("\n")),
            environment_url,
            gap: self.gaps.first().map(|what| self.log.masker.mask(what)),
            annotations: self.log.annotations,
        }
    }

    fn queue(&mut self, name: String) {
        let number = self.steps.len() + 1;
        self.steps.push(StepReport { number, name, conclusion: None, started_at: None, completed_at: None });
    }

    fn start_step(&mut self) {
        self.log.start_step(self.current + 1);
        self.steps[self.current].started_at = Some(self.host.now());
    }

    /// Tells the host that the current step really runs, and under which name if that is known only now.
    pub fn announce(&mut self, name: Option<String>) {
        let step = &mut self.steps[self.current];
        step.started_at.get_or_insert_with(|| self.host.now());
        if let Some(name) = name {
            step.name = name;
        }
        self.host.report_steps(&self.steps);
    }

    fn finish_step(&mut self, conclusion: Conclusion) {
        self.log.flush();
        let step = &mut self.steps[self.current];
        step.conclusion = Some(conclusion);
        step.completed_at = Some(self.host.now());
        self.current += 1;
        if self.status == Conclusion::Success && matches!(conclusion, Conclusion::Failure | Conclusion::Cancelled) {
            self.status = conclusion;
        }
    }
}
