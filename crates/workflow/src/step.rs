//! One step of a job or of a composite action.

use std::collections::HashSet;
use std::fmt;

use crate::read::{self, Fields, Node};
use crate::{Computed, Condition, Error, Names, Result, Text, Variables, invalid};

#[derive(Clone, Debug)]
pub struct Step {
    pub id: Option<String>,
    pub name: Text,
    pub condition: Condition,
    pub env: Variables,
    pub continue_on_error: Computed<bool>,
    pub timeout_minutes: Computed<Option<f64>>,
    /// Whether the next step starts without waiting for this one.
    pub background: bool,
    pub kind: StepKind,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Run {
        script: Text,
        shell: Text,
        working_directory: Text,
    },
    Uses {
        action: Reference,
        with: Variables,
    },
    /// Waits for the background steps with these ids.
    Wait(Vec<String>),
    WaitAll,
    /// Stops the background step with this id.
    Cancel(String),
    Parallel(Vec<Step>),
}

/// What a `uses` names.
#[derive(Clone, Debug, PartialEq)]
pub enum Reference {
    /// `./PATH`: for a step in the workspace, for a job in the workflow's own commit.
    Local(String),
    /// `$/PATH`: in the repository and commit of the file that says so.
    Own(String),
    /// `OWNER/NAME[/PATH]@REF`.
    Remote { repo: String, path: String, git_ref: String },
    /// `docker://IMAGE`.
    Docker(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Job,
    Action,
}

impl Step {
    pub(crate) fn read_all(node: Node, owner: Owner) -> Result<Vec<Self>> {
        let steps = node.items(|node| node.record(|fields| Self::read(fields, owner)))?;
        let mut seen = HashSet::new();
        for id in steps.iter().filter_map(|step| step.id.as_ref()) {
            read::check_id(id)?;
            if !seen.insert(id.to_lowercase()) {
                return invalid(format!("The identifier '{id}' is used more than once"));
            }
        }
        Ok(steps)
    }

    fn read(fields: &mut Fields, owner: Owner) -> Result<Self> {
        let names = if owner == Owner::Job { Names::STEP } else { Names::ACTION_STEP };
        let mut step = Self {
            id: fields.optional("id", Node::word)?,
            name: fields.computed("name", names)?,
            condition: fields.condition(if owner == Owner::Job { Names::STEP_IF } else { Names::ACTION_IF })?,
            env: fields.computed("env", names)?,
            continue_on_error: fields.computed("continue-on-error", names)?,
            timeout_minutes: Computed::default(),
            background: false,
            kind: StepKind::read(fields, owner, names)?,
        };
        if owner == Owner::Job {
            step.timeout_minutes = fields.computed("timeout-minutes", names)?;
            step.background = fields.read("background")?;
        }
        Ok(step)
    }
}

impl StepKind {
    fn read(fields: &mut Fields, owner: Owner, names: Names) -> Result<Self> {
        if fields.has("run") {
            let shell = match owner {
                Owner::Job => {
                    fields.or_default("shell", |node| node.word().and_then(|_| Computed::read(node, names)))?
                }
                Owner::Action => fields.required("shell", |node| Computed::read(node, names))?,
            };
            let script = fields.computed("run", names)?;
            return Ok(Self::Run { script, shell, working_directory: fields.computed("working-directory", names)? });
        }
        if let Some(action) = fields.optional("uses", Reference::read)? {
            return Ok(Self::Uses { action, with: fields.computed("with", names)? });
        }
        let concurrent = if owner == Owner::Job { Self::concurrent(fields)? } else { None };
        concurrent.ok_or_else(|| Error::new("A step needs `run` or `uses`"))
    }

    fn concurrent(fields: &mut Fields) -> Result<Option<Self>> {
        if fields.has("wait") {
            fields.optional("wait", |node| node.words().map(Self::Wait))
        } else if fields.has("wait-all") {
            fields.optional("wait-all", |_| Ok(Self::WaitAll))
        } else if fields.has("cancel") {
            fields.optional("cancel", |node| node.word().map(Self::Cancel))
        } else {
            fields.optional("parallel", |node| Step::read_all(node, Owner::Job).map(Self::Parallel))
        }
    }
}

impl Reference {
    pub(crate) fn read(node: Node) -> Result<Self> {
        let text = node.word()?;
        Self::parse(&text)
            .ok_or_else(|| Error::new(format!("'{text}' is not of the form OWNER/NAME[/PATH]@REF or ./PATH")))
    }

    fn parse(text: &str) -> Option<Self> {
        if let Some(image) = text.strip_prefix("docker://") {
            return Some(Self::Docker(image.into()));
        }
        if let Some(path) = text.strip_prefix("./").or(text.strip_prefix(".\\")) {
            return Some(Self::Local(path.into()));
        }
        if let Some(path) = text.strip_prefix("$/") {
            return Some(Self::Own(path.into()));
        }
        let (location, git_ref) = text.split_once('@').filter(|(_, name)| !name.is_empty() && !name.contains('@'))?;
        let parts: Vec<_> = location.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
        let (repo, path) = parts.split_at_checked(2)?;
        Some(Self::Remote { repo: repo.join("/"), path: path.join("/"), git_ref: git_ref.into() })
    }

    /// `OWNER/NAME[/PATH]` in lower case, if it is in another repository.
    pub fn remote_name(&self) -> Option<String> {
        let Self::Remote { repo, path, .. } = self else {
            return None;
        };
        Some(format!("{repo}/{path}").trim_end_matches('/').to_lowercase())
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Local(path) => write!(formatter, "./{path}"),
            Self::Own(path) => write!(formatter, "$/{path}"),
            Self::Remote { repo, path, git_ref } if path.is_empty() => write!(formatter, "{repo}@{git_ref}"),
            Self::Remote { repo, path, git_ref } => write!(formatter, "{repo}/{path}@{git_ref}"),
            Self::Docker(image) => write!(formatter, "docker://{image}"),
        }
    }
}
