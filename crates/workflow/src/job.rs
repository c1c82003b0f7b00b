//! One job of a workflow.

use indexmap::IndexMap;
use serde_json::Value;

use crate::read::{Fields, Node};
use crate::step::Owner;
use crate::{
    Computed, Concurrency, Condition, Container, Environment, Leg, Names, Permissions, Reference, Result, RunDefaults,
    RunsOn, Scope, Step, Strategy, Text, Variables, invalid,
};

/// GitHub's limit for a name with a matrix's values in it.
const LONGEST_LEG_NAME: usize = 100;
const LONGEST_NAME: usize = 512;

/// `condition` and `strategy` need the `needs` context. The other parts also need a [`Leg`].
#[derive(Clone, Debug)]
pub struct Job {
    pub name: Text,
    pub needs: Vec<String>,
    pub condition: Condition,
    pub strategy: Computed<Strategy>,
    pub permissions: Option<Permissions>,
    pub concurrency: Computed<Option<Concurrency>>,
    pub work: Work,
}

#[derive(Clone, Debug)]
pub enum Work {
    Steps(Box<StepsJob>),
    Call(Box<Call>),
}

/// A job that runs steps on a runner.
#[derive(Clone, Debug)]
pub struct StepsJob {
    pub runs_on: Computed<RunsOn>,
    pub environment: Environment,
    pub env: Variables,
    pub defaults: Computed<RunDefaults>,
    pub timeout_minutes: Computed<Option<f64>>,
    pub cancel_timeout_minutes: Computed<Option<f64>>,
    pub continue_on_error: Computed<bool>,
    pub container: Computed<Container>,
    pub services: Computed<IndexMap<String, Container>>,
    /// Whether it asks for an image of the runner to be saved.
    pub has_snapshot: bool,
    pub outputs: IndexMap<String, Text>,
    pub steps: Vec<Step>,
}

/// A job that calls a reusable workflow.
#[derive(Clone, Debug)]
pub struct Call {
    pub uses: Reference,
    pub with: IndexMap<String, Text>,
    pub secrets: Secrets,
}

#[derive(Clone, Debug)]
pub enum Secrets {
    Inherit,
    Given(IndexMap<String, Text>),
}

impl Job {
    pub(crate) fn read(node: Node) -> Result<Self> {
        node.record(|fields| {
            Ok(Self {
                name: fields.computed("name", Names::JOB)?,
                needs: fields.or_default("needs", Node::words)?,
                condition: fields.condition(Names::JOB_IF)?,
                strategy: fields.computed("strategy", Names::STRATEGY)?,
                permissions: fields.read("permissions")?,
                concurrency: fields.computed("concurrency", Names::JOB)?,
                work: if fields.has("uses") {
                    Work::Call(Call::read(fields)?.into())
                } else {
                    Work::Steps(StepsJob::read(fields)?.into())
                },
            })
        })
    }

    /// None if it calls a workflow.
    pub fn on_runner(&self) -> Option<&StepsJob> {
        match &self.work {
            Work::Steps(job) => Some(job),
            Work::Call(_) => None,
        }
    }

    /// The name of its check. One without an expression gets the values of the matrix added.
    pub fn display_name(&self, key: &str, leg: Option<&Leg>, scope: &Scope) -> String {
        let filled = self.name.fill(scope);
        let name = if filled.trim().is_empty() { key } else { filled.trim() };
        let is_own = self.name.has_expression() && !filled.trim().is_empty();
        match leg.filter(|leg| !is_own && !leg.label.is_empty()) {
            Some(leg) => shortened(format!("{name} ({})", leg.label), LONGEST_LEG_NAME),
            None => shortened(name.to_owned(), LONGEST_NAME),
        }
    }
}

fn shortened(name: String, longest: usize) -> String {
    if name.chars().nth(longest).is_none() { name } else { format!("{name:.*}...", longest - 3) }
}

impl StepsJob {
    fn read(fields: &mut Fields) -> Result<Self> {
        let defaults = |node: Node| node.record(|defaults| defaults.computed("run", Names::JOB_DEFAULTS));
        let job = Self {
            runs_on: fields.required("runs-on", |node| Computed::read(node, Names::JOB))?,
            environment: fields.or_default("environment", Environment::read)?,
            env: fields.computed("env", Names::JOB_ENV)?,
            defaults: fields.or_default("defaults", defaults)?,
            timeout_minutes: fields.computed("timeout-minutes", Names::JOB)?,
            cancel_timeout_minutes: fields.computed("cancel-timeout-minutes", Names::JOB)?,
            continue_on_error: fields.computed("continue-on-error", Names::JOB)?,
            container: fields.computed("container", Names::JOB)?,
            services: fields.computed("services", Names::JOB)?,
            has_snapshot: fields.computed::<Value>("snapshot", Names::JOB)?.is_given(),
            outputs: fields.each_computed("outputs", Names::RUNNER)?,
            steps: fields.required("steps", |node| Step::read_all(node, Owner::Job))?,
        };
        if job.steps.is_empty() { invalid("No steps defined in `steps`") } else { Ok(job) }
    }
}

impl Call {
    fn read(fields: &mut Fields) -> Result<Self> {
        let uses = fields.required("uses", Reference::read)?;
        if !matches!(&uses, Reference::Local(path) | Reference::Own(path) | Reference::Remote { path, .. } if path.starts_with(".github/workflows/"))
        {
            return invalid(format!("'{uses}' is not a workflow in .github/workflows"));
        }
        let secrets = |node: Node| match node.value.as_str() {
            Some("inherit") => Ok(Secrets::Inherit),
            _ => node.entries(|_, node| Computed::read(node, Names::JOB_ENV)).map(Secrets::Given),
        };
        Ok(Self {
            uses,
            with: fields.each_computed("with", Names::JOB)?,
            secrets: fields.optional("secrets", secrets)?.unwrap_or(Secrets::Given(IndexMap::new())),
        })
    }
}
