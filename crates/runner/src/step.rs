//! One step, of a job or of a composite action: its condition, its time, and what comes of it.

use std::time::Instant;

use serde_json::{Value, json};
use workflow::{Condition, Reference, Scope, Status, Step, StepKind};

use crate::Conclusion;
use crate::contexts::{Frame, Values};
use crate::fault::{Fault, Result, gap};
use crate::job::Runner;
use crate::process::duration_of;
use crate::script::heading;

const LONGEST_NAME: usize = 256;

impl Frame {
    /// The frame of `steps[index]`, before its `env` is known.
    pub fn of_step(&self, steps: &[Step], index: usize) -> Frame {
        let mut own = self.clone();
        own.place.push(index);
        if self.inputs.is_none() {
            own.github.insert("action".into(), action_name(steps, index));
        }
        own
    }
}

/// Its id, or else a name of the runner's making, numbered from the second use on.
fn action_name(steps: &[Step], index: usize) -> String {
    let name = |step: &Step| match (&step.id, &step.kind) {
        (Some(id), _) => id.clone(),
        (None, StepKind::Uses { action: Reference::Remote { repo, .. }, .. }) => {
            format!("__{}", repo.replace('/', "_"))
        }
        (None, StepKind::Uses { .. }) => "__self".into(),
        (None, _) => "__run".into(),
    };
    let own = name(&steps[index]);
    match steps[..index].iter().filter(|earlier| name(earlier) == own).count() {
        0 => own,
        earlier => format!("{own}_{}", earlier + 1),
    }
}

impl Runner<'_> {
    /// Runs `steps[index]` if its condition holds, and adds it to the `steps` context of `frame`.
    pub fn run_step(&mut self, frame: &mut Frame, steps: &[Step], index: usize) -> Conclusion {
        let step = &steps[index];
        let mut own = frame.of_step(steps, index);
        let admitted = self.admit(&mut own, step);
        let has_started = matches!(admitted, Ok(true));
        let outcome = match admitted {
            Ok(false) => Conclusion::Skipped,
            Ok(true) => {
                let result = self.perform(&mut own, step);
                self.outcome_of(result)
            }
            Err(fault) => self.outcome_of(Err(fault)),
        };
        let outputs: Value = std::mem::take(&mut self.heard.outputs).into_iter().collect();
        let conclusion = if has_started { self.conclusion_of(&own, step, outcome) } else { outcome };
        if let Some(id) = &step.id {
            let entry = json!({"outputs": outputs, "outcome": outcome.name(), "conclusion": conclusion.name()});
            frame.steps.insert(id.clone(), entry);
        }
        conclusion
    }

    pub fn display_name(&mut self, frame: &Frame, step: &Step) -> String {
        let name = self.evaluate(frame, |scope| {
            let scope = Scope::new(scope.contexts);
            let given = step.name.fill(&scope);
            Ok(match &step.kind {
                _ if !given.trim().is_empty() => given,
                StepKind::Run { script, .. } => heading(&script.fill(&scope)),
                StepKind::Uses { action, .. } => format!("Run {action}"),
                StepKind::Wait(_) | StepKind::WaitAll => "Wait".into(),
                StepKind::Cancel(_) => "Cancel".into(),
                StepKind::Parallel(_) => "Parallel group".into(),
            })
        });
        let name = self.log.masker.mask(&name.unwrap_or_default());
        format!("{:.LONGEST_NAME$}", name.trim().replace(['\r', '\n'], " "))
    }

    /// Gives `own` the step's variables.
    pub fn add_env(&mut self, own: &mut Frame, step: &Step) -> Result {
        let env: Values = self.evaluate(own, |scope| step.env.evaluate(scope))?;
        own.env.extend(env);
        Ok(())
    }

    /// Whether to run what has this condition. `own` learns whether a cancellation would stop it.
    pub fn holds(&mut self, own: &mut Frame, condition: &Condition) -> Result<bool> {
        self.check_for_cancel();
        if self.is_over || !self.evaluate(own, |scope| condition.holds(scope))? {
            return Ok(false);
        }
        let if_cancelled = |scope: &Scope| condition.holds(&Scope { status: Status::CANCELLED, ..*scope });
        own.outlives_cancel |= self.evaluate(own, if_cancelled).unwrap_or(false);
        Ok(true)
    }

    /// Logs why a step failed. What its commands did wrong counts too.
    pub fn outcome_of(&mut self, result: Result) -> Conclusion {
        self.heard.echoes = None;
        self.heard.resume_token = None;
        let has_failed = std::mem::take(&mut self.heard.has_failed);
        let outcome = match result {
            Ok(()) if !has_failed => Conclusion::Success,
            Err(Fault::Cancelled) => Conclusion::Cancelled,
            _ => Conclusion::Failure,
        };
        if let Err(fault) = result {
            self.explain(fault);
        }
        self.check_for_cancel();
        outcome
    }

    pub fn explain(&mut self, fault: Fault) {
        match fault {
            Fault::Error(message) => self.log.error(&message),
            Fault::Gap(what) => {
                self.log.error(&format!("standin: not implemented: {what}"));
                self.gaps.push(what);
            }
            Fault::Exit(code) => self.log.error(&format!("Process completed with exit code {code}.")),
            Fault::Cancelled => self.log.error("The operation was canceled."),
            Fault::TimedOut => self.log.error("The action has timed out."),
            Fault::Reported => {}
        }
    }

    pub fn conclusion_of(&mut self, own: &Frame, step: &Step, outcome: Conclusion) -> Conclusion {
        if outcome != Conclusion::Failure || !self.gaps.is_empty() || self.is_over {
            return outcome;
        }
        match self.evaluate(own, |scope| step.continue_on_error.evaluate(scope)) {
            Ok(true) => return Conclusion::Success,
            Ok(false) => {}
            Err(fault) => self.explain(fault),
        }
        outcome
    }

    /// A step's `if` sees its `env`. An `env` that cannot be evaluated fails the step, even one that would be skipped.
    fn admit(&mut self, own: &mut Frame, step: &Step) -> Result<bool> {
        if self.is_over {
            return Ok(false);
        }
        self.add_env(own, step)?;
        self.holds(own, &step.condition)
    }

    fn perform(&mut self, own: &mut Frame, step: &Step) -> Result {
        let minutes =
            self.evaluate(own, |scope| step.timeout_minutes.evaluate(scope))?.filter(|minutes| *minutes > 0.0);
        if let Some(minutes) = minutes {
            own.deadline = Some(Instant::now() + duration_of(minutes));
        }
        if own.inputs.is_none() {
            let name = self.display_name(own, step);
            self.announce(Some(name));
        }
        let result = match &step.kind {
            StepKind::Run { script, shell, working_directory } if !step.background => {
                self.run_script(own, script, shell, working_directory)
            }
            StepKind::Uses { action, with } if !step.background => self.run_action(own, action, with),
            _ => gap("steps that run side by side; start the program with `&` in a `run` step"),
        };
        match (result, minutes) {
            (Err(Fault::TimedOut), Some(minutes)) => {
                let name = self.display_name(own, step);
                Err(Fault::Error(format!("The action '{name}' has timed out after {minutes} minutes.")))
            }
            (result, _) => result,
        }
    }
}
