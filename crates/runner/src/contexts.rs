//! What a step sees: the contexts of its expressions, and the environment of its programs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Instant;

use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use workflow::{Scope, Status};

use crate::fault::{Fault, Result};
use crate::files::FILES;
use crate::home::{EVENT, Home, TEMP, TOOLS};
use crate::job::Runner;
use crate::task::Work;
use crate::{Conclusion, Order};

pub type Values = IndexMap<String, String>;

pub const ARCHITECTURE: &str = if cfg!(target_arch = "aarch64") { "ARM64" } else { "X64" };
/// The fields of the `github` context that are also variables.
const EXPORTED: &str = "action action_path action_ref action_repository actor actor_id api_url base_ref env event_name \
    event_path graphql_url head_ref job output path ref ref_name ref_protected ref_type repository repository_id \
    repository_owner repository_owner_id retention_days run_attempt run_id run_number server_url sha state \
    step_summary triggering_actor workflow workflow_ref workflow_sha workspace";

/// Where a step stands: in the job, or in a composite action. A step works on its own copy.
#[derive(Clone, Default)]
pub struct Frame {
    /// The position of the step, and of those that it is inside. It is the same for pre, main and post.
    pub place: Vec<usize>,
    /// The `steps` context.
    pub steps: Map<String, Value>,
    /// The `inputs` context of a composite action.
    pub inputs: Option<Values>,
    /// Whether a step of this composite action has failed.
    pub has_failed: bool,
    /// The `env` of the step, and of those that it is inside.
    pub env: Values,
    /// `action`, `action_path` and the like, for the `github` context.
    pub github: Values,
    /// The repository and ref of the file that has the step.
    pub source: (String, String),
    pub deadline: Option<Instant>,
    /// Whether its `if` would still hold in a cancelled job.
    pub outlives_cancel: bool,
}

impl Conclusion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Failure => "failure",
            Self::Cancelled => "cancelled",
            Self::Skipped => "skipped",
        }
    }
}

/// The contexts as they are before the first step.
pub fn initial(order: &Order, home: &Home, is_debugging: bool) -> Value {
    let mut contexts = Value::Object(order.contexts.clone());
    for name in ["inputs", "vars", "needs", "strategy", "matrix"] {
        contexts[name] = contexts[name].take();
    }
    contexts["github"]["workspace"] = home.workspace.as_str().into();
    contexts["github"]["event_path"] = home.absolute(EVENT).into();
    contexts["secrets"] = json!(order.secrets);
    contexts["runner"] = json!({
        "name": "standin",
        "os": "Linux",
        "arch": ARCHITECTURE,
        "environment": "github-hosted",
        "temp": home.absolute(TEMP),
        "tool_cache": home.absolute(TOOLS),
        "workspace": home.workspace.rsplit_once('/').map(|(parent, _)| parent),
    });
    if is_debugging {
        contexts["runner"]["debug"] = "1".into();
    }
    contexts
}

/// The `GITHUB_*` and `RUNNER_*` variables that are the same for all steps.
pub fn default_variables(contexts: &Value) -> Values {
    let mut variables = Values::from([("GITHUB_ACTIONS".into(), "true".into())]);
    for (context, prefix) in [("github", "GITHUB"), ("runner", "RUNNER")] {
        for (name, value) in contexts[context].as_object().into_iter().flatten() {
            if context == "runner" || EXPORTED.split(' ').any(|exported| exported == name) {
                variables.insert(format!("{prefix}_{}", name.to_uppercase()), text_of(value));
            }
        }
    }
    variables
}

pub fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl Runner<'_> {
    /// The `env` context.
    pub fn env(&self, frame: &Frame) -> Values {
        self.job_env.clone().into_iter().chain(frame.env.clone()).collect()
    }

    pub fn evaluate<T>(&mut self, frame: &Frame, work: impl FnOnce(&Scope) -> workflow::Result<T>) -> Result<T> {
        let contexts = self.contexts_in(frame);
        let status = self.status_in(frame);
        let runner = RefCell::new(&mut *self);
        let fault = RefCell::new(None::<Fault>);
        let hash_files = |patterns: &[String]| {
            let hashed = runner.borrow_mut().task(frame, Work::HashFiles { patterns: patterns.to_vec() });
            hashed.map_err(|cause| {
                fault.replace(Some(cause));
                workflow::Error::Unknown
            })
        };
        let result = work(&Scope { contexts: &contexts, status, hash_files: &hash_files });
        self.contexts = contexts;
        result.map_err(|error| fault.into_inner().unwrap_or_else(|| error.into()))
    }

    /// All of a program's environment. `own` is an action's inputs and state.
    pub fn environment(&self, frame: &Frame, own: Values) -> BTreeMap<String, String> {
        let given = self.order.environment.iter();
        let mut all: BTreeMap<String, String> =
            given.map(|(name, value)| (name.to_string_lossy().into(), value.to_string_lossy().into())).collect();
        all.insert("CI".into(), "true".into());
        for (name, value) in self.env(frame).into_iter().chain(own) {
            // Ours lead Node to GitHub, so a workflow's options are added to them.
            let ours = all.get(&name).filter(|_| name == "NODE_OPTIONS");
            let value = ours.map_or_else(|| value.clone(), |ours| format!("{ours} {value}"));
            all.insert(name, value);
        }
        let path: Vec<&str> = self.added_paths.iter().rev().chain(all.get("PATH")).map(String::as_str).collect();
        all.insert("PATH".into(), path.join(":"));
        all.extend(self.default_variables.clone());
        let of_step = self.github_of_step(frame).into_iter();
        all.extend(of_step.map(|(name, value)| (format!("GITHUB_{}", name.to_uppercase()), value)));
        all
    }

    fn github_of_step(&self, frame: &Frame) -> Values {
        let files = FILES.map(|(name, prefix)| (name.to_owned(), self.home.absolute(&self.command_file(prefix))));
        frame.github.clone().into_iter().chain(files).collect()
    }

    /// Takes the contexts out, since the payload is too large to copy for each expression.
    fn contexts_in(&mut self, frame: &Frame) -> Value {
        let mut contexts = self.contexts.take();
        for name in ["action", "action_path", "action_ref", "action_repository"] {
            contexts["github"][name] = "".into();
        }
        for (name, value) in self.github_of_step(frame) {
            contexts["github"][name] = value.into();
        }
        let status = if frame.has_failed { Conclusion::Failure } else { Conclusion::Success };
        contexts["github"]["action_status"] = status.name().into();
        contexts["job"]["status"] = self.status.name().into();
        contexts["steps"] = frame.steps.clone().into();
        contexts["env"] = self.env(frame).into_iter().collect();
        contexts["inputs"] = match &frame.inputs {
            Some(inputs) => inputs.clone().into_iter().collect(),
            None => self.order.contexts.get("inputs").cloned().unwrap_or_default(),
        };
        contexts
    }

    /// In a composite action, `success()` and `failure()` are about its own steps.
    fn status_in(&self, frame: &Frame) -> Status {
        let cancelled = self.status == Conclusion::Cancelled;
        if frame.inputs.is_none() {
            let failed = self.status == Conclusion::Failure;
            return Status { succeeded: !failed && !cancelled, failed, cancelled };
        }
        let is_stopped = cancelled && !frame.outlives_cancel;
        Status { succeeded: !frame.has_failed && !is_stopped, failed: frame.has_failed, cancelled }
    }
}
