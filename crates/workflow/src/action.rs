//! An action's `action.yml`. As in GitHub's runner, keys that only describe it are not checked.

use indexmap::IndexMap;

use crate::read::{self, Fields, Node};
use crate::step::Owner;
use crate::{Computed, Condition, Names, Result, Step, Text, Variables, invalid};

#[derive(Clone, Debug)]
pub struct Action {
    pub name: String,
    pub inputs: IndexMap<String, ActionInput>,
    /// Each output's `value`, which only a composite action gives.
    pub outputs: IndexMap<String, Text>,
    pub runs: Runs,
}

#[derive(Clone, Debug)]
pub struct ActionInput {
    pub default: Text,
    /// The runner does not enforce this.
    pub required: bool,
    pub deprecation_message: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Runs {
    Composite(Vec<Step>),
    /// `version` is the major one, such as 20.
    Node {
        version: u32,
        main: String,
        pre: Option<Hook>,
        post: Option<Hook>,
    },
    Docker(Docker),
}

#[derive(Clone, Debug)]
pub struct Docker {
    pub image: String,
    pub entrypoint: Option<String>,
    pub args: Computed<Vec<String>>,
    pub env: Variables,
    pub pre: Option<Hook>,
    pub post: Option<Hook>,
}

/// What an action runs at the start or the end of the job.
#[derive(Clone, Debug)]
pub struct Hook {
    pub program: String,
    /// By default, `always()`.
    pub condition: Condition,
}

impl Action {
    pub fn parse(content: &[u8]) -> Result<Self> {
        read::file(content, |node| {
            let mut fields = node.fields()?;
            let output = |_: &str, node: Node| {
                if node.value.is_null() {
                    Ok(Text::default())
                } else {
                    node.fields()?.computed("value", Names::ACTION_OUTPUT)
                }
            };
            Ok(Self {
                name: fields.read("name")?,
                inputs: fields.or_default("inputs", |node| node.entries(|_, node| ActionInput::read(node)))?,
                outputs: fields.or_default("outputs", |node| node.entries(output))?,
                runs: fields.required("runs", |node| node.record(Runs::read))?,
            })
        })
    }
}

impl ActionInput {
    fn read(node: Node) -> Result<Self> {
        let mut fields = node.fields()?;
        Ok(Self {
            default: fields.computed("default", Names::ACTION_DEFAULT)?,
            required: fields.read::<String>("required")? == "true",
            deprecation_message: fields.read("deprecationMessage")?,
        })
    }
}

impl Runs {
    fn read(fields: &mut Fields) -> Result<Self> {
        match fields.required("using", Node::word)?.to_lowercase().as_str() {
            "composite" => fields.required("steps", |node| Step::read_all(node, Owner::Action)).map(Self::Composite),
            "node12" => Self::node(fields, 12),
            "node16" => Self::node(fields, 16),
            "node20" => Self::node(fields, 20),
            "node24" => Self::node(fields, 24),
            "docker" => Ok(Self::Docker(Docker {
                image: fields.required("image", Node::word)?,
                entrypoint: fields.optional("entrypoint", Node::word)?,
                args: fields.computed("args", Names::DOCKER)?,
                env: fields.computed("env", Names::DOCKER)?,
                pre: Hook::read(fields, "pre-entrypoint", "pre-if")?,
                post: Hook::read(fields, "post-entrypoint", "post-if")?,
            })),
            other => {
                invalid(format!("'using: {other}' is not one of composite, docker, node12, node16, node20 and node24"))
            }
        }
    }

    fn node(fields: &mut Fields, version: u32) -> Result<Self> {
        Ok(Self::Node {
            version,
            main: fields.required("main", Node::word)?,
            pre: Hook::read(fields, "pre", "pre-if")?,
            post: Hook::read(fields, "post", "post-if")?,
        })
    }
}

impl Hook {
    fn read(fields: &mut Fields, key: &str, condition_key: &str) -> Result<Option<Self>> {
        let condition = fields.optional(condition_key, |node| Condition::read(node, Names::STEP_IF))?;
        let program = fields.optional(key, Node::word)?;
        Ok(program.map(|program| Self { program, condition: condition.unwrap_or(Condition::ALWAYS) }))
    }
}
