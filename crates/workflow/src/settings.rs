//! Where and how a job runs.

use indexmap::IndexMap;

use crate::read::{Fields, Node, Read};
use crate::{Computed, Names, Result, Text};

/// `defaults.run`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunDefaults {
    pub shell: Option<String>,
    pub working_directory: Option<String>,
}

impl Read for RunDefaults {
    fn read(node: Node) -> Result<Self> {
        node.record(|fields| {
            Ok(Self {
                shell: fields.optional("shell", Node::word)?,
                working_directory: fields.optional("working-directory", Node::word)?,
            })
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Concurrency {
    pub group: String,
    pub cancel_in_progress: bool,
    /// `queue: max`: several may wait, where otherwise the newest replaces the one that waits.
    pub queues_all: bool,
}

impl Read for Concurrency {
    fn read(node: Node) -> Result<Self> {
        if !node.value.is_object() {
            return Ok(Self { group: node.read()?, ..Self::default() });
        }
        node.record(|fields| {
            fields.require("group")?;
            Ok(Self {
                group: fields.or_default("group", Node::word)?,
                cancel_in_progress: fields.read("cancel-in-progress")?,
                queues_all: fields.read::<QueuesAll>("queue")?.0,
            })
        })
    }
}

#[derive(Default)]
struct QueuesAll(bool);

impl Read for QueuesAll {
    fn read(node: Node) -> Result<Self> {
        node.one_of(&[("single", false), ("max", true)]).map(Self)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunsOn {
    pub labels: Vec<String>,
    pub group: Option<String>,
}

impl Read for RunsOn {
    fn read(node: Node) -> Result<Self> {
        if !node.value.is_object() {
            return Ok(Self { labels: node.words()?, group: None });
        }
        node.record(|fields| {
            Ok(Self { labels: fields.or_default("labels", Node::words)?, group: fields.optional("group", Node::word)? })
        })
    }
}

/// Its name is evaluated before the job, and its address after.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// Evaluates to nothing if the job has no environment.
    pub name: Text,
    pub url: Text,
    /// Whether it makes a deployment; by default it does.
    pub deployment: Computed<Option<bool>>,
}

impl Environment {
    pub(crate) fn read(node: Node) -> Result<Self> {
        if !node.value.is_object() {
            return Ok(Self { name: Computed::read(node, Names::JOB)?, ..Self::default() });
        }
        node.record(|fields| {
            Ok(Self {
                name: fields.required("name", |node| Computed::read(node, Names::JOB))?,
                url: fields.computed("url", Names::RUNNER_WITHOUT_SECRETS)?,
                deployment: fields.computed("deployment", Names::JOB)?,
            })
        })
    }
}

/// A job's container, or a service.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Container {
    /// Empty if there is to be no container after all.
    pub image: String,
    pub options: String,
    pub env: IndexMap<String, String>,
    pub ports: Vec<String>,
    pub volumes: Vec<String>,
    pub username: String,
    pub password: String,
    pub entrypoint: Option<String>,
    pub command: Option<String>,
}

impl Read for Container {
    fn read(node: Node) -> Result<Self> {
        if node.value.is_object() {
            node.record(Self::of_fields)
        } else {
            Ok(Self { image: node.read()?, ..Self::default() })
        }
    }
}

impl Container {
    fn of_fields(fields: &mut Fields) -> Result<Self> {
        fields.require("image")?;
        let credentials: Credentials =
            fields.or_default("credentials", |node| node.allowing(Names::CREDENTIALS).read())?;
        Ok(Self {
            image: fields.read("image")?,
            options: fields.read("options")?,
            env: fields.or_default("env", |node| node.allowing(Names::RUNNER).read())?,
            ports: fields.read("ports")?,
            volumes: fields.read("volumes")?,
            username: credentials.username,
            password: credentials.password,
            entrypoint: fields.read("entrypoint")?,
            command: fields.read("command")?,
        })
    }
}

#[derive(Default)]
struct Credentials {
    username: String,
    password: String,
}

impl Read for Credentials {
    fn read(node: Node) -> Result<Self> {
        node.record(|fields| Ok(Self { username: fields.read("username")?, password: fields.read("password")? }))
    }
}
