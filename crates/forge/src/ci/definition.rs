//! A workflow file: its name, what starts it, and its inputs.

use std::collections::BTreeMap;

use serde_json::Value;
use workflow::{Filter, InputType, Scope, Workflow};

use super::pattern::Patterns;
use super::workflows::{FOLDER, is_workflow_file};
use crate::{Error, Git, Result, Sha};

const PULL_ACTIONS: [&str; 3] = ["opened", "synchronize", "reopened"];

pub struct Definition {
    pub file: String,
    /// Empty if there is an error.
    pub workflow: Workflow,
    /// Why GitHub would not run it.
    pub error: Option<String>,
}

impl Definition {
    /// The workflows of `commit`, in the order of their files.
    pub fn all(git: &Git, commit: Sha) -> Result<Vec<Self>> {
        let folder = git.commit_at(commit)?.tree()?.get_path(FOLDER.as_ref());
        let Ok(folder) = folder.and_then(|entry| git.find_tree(entry.id())) else {
            return Ok(Vec::new());
        };
        let read = |entry: git2::TreeEntry| {
            let file = str::from_utf8(entry.name_bytes()).ok().filter(|name| is_workflow_file(name))?;
            Some(Self::parse(file, git.find_blob(entry.id()).ok()?.content()))
        };
        Ok(folder.iter().filter_map(read).collect())
    }

    /// None if the commit or the file is missing, as they may be for a run written by hand.
    pub fn find(git: &Git, commit: Option<Sha>, file: &str) -> Option<Self> {
        let content = git.read_file(commit?, &format!("{FOLDER}/{file}")).ok()??;
        Some(Self::parse(file, &content))
    }

    fn parse(file: &str, content: &[u8]) -> Self {
        let parsed = Workflow::parse(content);
        let error = parsed.as_ref().err().map(ToString::to_string);
        Self { file: file.to_owned(), workflow: parsed.unwrap_or_default(), error }
    }

    pub fn name(&self) -> String {
        let name = &self.workflow.name;
        if name.is_empty() { format!("{FOLDER}/{}", self.file) } else { name.clone() }
    }

    /// How the workflow listens for `event`, if it does.
    pub fn trigger(&self, event: &str) -> Option<Trigger<'_>> {
        self.workflow.on.get(event).map(Trigger)
    }
}

/// The filters and inputs under one event of `on`.
#[derive(Clone, Copy)]
pub struct Trigger<'a>(&'a workflow::Trigger);

impl Trigger<'_> {
    pub fn takes_action(self, event: &str, action: &str) -> bool {
        if self.0.types.is_empty() {
            return !matches!(event, "pull_request" | "pull_request_target") || PULL_ACTIONS.contains(&action);
        }
        self.0.types.iter().any(|name| name == action)
    }

    pub fn takes_workflow(self, name: &str) -> bool {
        self.0.workflows.iter().any(|listed| listed == name) || Patterns::new(&self.0.workflows).matches(name)
    }

    /// A filter for branches alone shuts out tags, and the other way round.
    pub fn takes_ref(self, name: &str, is_tag: bool) -> bool {
        let (own, other) = if is_tag { (&self.0.tags, &self.0.branches) } else { (&self.0.branches, &self.0.tags) };
        own.as_ref().map_or(other.is_none(), |filter| passes_any(filter, &[name]))
    }

    /// `changed` is called only if there is a filter for paths.
    pub fn takes_paths(self, changed: impl FnOnce() -> Result<Vec<String>>) -> Result<bool> {
        self.0.paths.as_ref().map_or(Ok(true), |filter| Ok(passes_any(filter, &changed()?)))
    }

    /// `given`, checked and with the defaults added.
    pub fn complete_inputs(self, mut given: BTreeMap<String, String>) -> Result<BTreeMap<String, String>> {
        let unexpected: Vec<_> = given.keys().filter(|name| !self.0.inputs.contains_key(*name)).collect();
        if !unexpected.is_empty() {
            return Err(Error::Unprocessable(format!("Unexpected inputs provided: {unexpected:?}")));
        }
        for (name, input) in &self.0.inputs {
            let default = || input.default.fill(&Scope::new(&Value::Null));
            let value = given.remove(name).filter(|value| !value.is_empty()).unwrap_or_else(default);
            let is_allowed = match input.kind {
                _ if value.is_empty() && input.required => {
                    return Err(Error::Unprocessable(format!("Required input '{name}' not provided")));
                }
                _ if value.is_empty() => continue,
                InputType::Choice => input.options.contains(&value),
                kind => kind.value(&value).is_some(),
            };
            if !is_allowed {
                let problem = format!("Provided value '{value}' for input '{name}' not in the list of allowed values");
                return Err(Error::Unprocessable(problem));
            }
            given.insert(name.clone(), value);
        }
        Ok(given)
    }

    /// An input as the `inputs` context has it, where booleans are not text.
    pub fn typed_input(self, name: &str, value: &str) -> Value {
        let is_boolean = self.0.inputs.get(name).is_some_and(|input| input.kind == InputType::Boolean);
        if is_boolean { (value == "true").into() } else { value.into() }
    }
}

fn passes_any(filter: &Filter, names: &[impl AsRef<str>]) -> bool {
    let patterns = Patterns::new(&filter.patterns);
    names.iter().any(|name| patterns.matches(name.as_ref()) != filter.ignores)
}
