//! A workflow's `on`.
//!
//! GitHub's editor tools flag unknown keys and activity types here, but GitHub runs such a file.

use indexmap::IndexMap;
use serde_json::Value;

use crate::read::{Fields, Node};
use crate::{Computed, Names, Result, Text, cron, invalid};

const EVENTS: &str = "branch_protection_rule check_run check_suite create delete deployment deployment_status \
    discussion discussion_comment fork gollum image_version issue_comment issues label merge_group milestone \
    page_build project project_card project_column public pull_request pull_request_comment pull_request_review \
    pull_request_review_comment pull_request_target push registry_package release repository_dispatch schedule \
    status watch workflow_call workflow_dispatch workflow_run";

/// What stands under one event. The parts that the event does not have are empty.
#[derive(Clone, Debug, Default)]
pub struct Trigger {
    pub types: Vec<String>,
    pub branches: Option<Filter>,
    pub tags: Option<Filter>,
    pub paths: Option<Filter>,
    /// Of `workflow_run`: the names of the workflows that it follows.
    pub workflows: Vec<String>,
    /// Of `schedule`.
    pub schedules: Vec<Schedule>,
    /// Of `workflow_dispatch` and `workflow_call`.
    pub inputs: IndexMap<String, Input>,
    /// Of `workflow_call`: whether each is required.
    pub secrets: IndexMap<String, bool>,
    /// Of `workflow_call`.
    pub outputs: IndexMap<String, Text>,
}

/// Such as `branches` or `branches-ignore`.
#[derive(Clone, Debug)]
pub struct Filter {
    pub patterns: Vec<String>,
    pub ignores: bool,
}

#[derive(Clone, Debug)]
pub struct Schedule {
    /// Five valid fields.
    pub cron: String,
    pub timezone: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Input {
    pub kind: InputType,
    pub required: bool,
    /// Only that of a `workflow_call` may hold expressions.
    pub default: Text,
    /// Of a choice.
    pub options: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum InputType {
    #[default]
    String,
    Boolean,
    Number,
    Choice,
    Environment,
}

const CALL_TYPES: [(&str, InputType); 3] =
    [("string", InputType::String), ("boolean", InputType::Boolean), ("number", InputType::Number)];
const DISPATCH_TYPES: [(&str, InputType); 2] = [("choice", InputType::Choice), ("environment", InputType::Environment)];

pub(crate) fn read(node: Node) -> Result<IndexMap<String, Trigger>> {
    let triggers = match node.value {
        Value::Null => IndexMap::new(),
        Value::Object(_) => node.entries(Trigger::read)?,
        _ => node.words()?.into_iter().map(|event| (event, Trigger::default())).collect(),
    };
    if triggers.is_empty() {
        return invalid("No event triggers defined in `on`");
    }
    match triggers.keys().find(|event| !EVENTS.split(' ').any(|known| known == *event)) {
        Some(event) => invalid(format!("'{event}' is not a valid event name")),
        None => Ok(triggers),
    }
}

impl Trigger {
    fn read(event: &str, node: Node) -> Result<Self> {
        match event {
            "schedule" => Ok(Self { schedules: node.items(Schedule::read)?, ..Self::default() }),
            _ if node.value.is_null() => Ok(Self::default()),
            "workflow_call" => node.record(Self::of_call),
            "workflow_dispatch" => {
                let inputs = node.fields()?.or_default("inputs", |node| unless_null(node, Input::all_of_dispatch))?;
                Ok(Self { inputs, ..Self::default() })
            }
            _ => Self::with_filters(&mut node.fields()?),
        }
    }

    fn with_filters(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            types: words(fields, "types")?,
            branches: Filter::read(fields, "branches")?,
            tags: Filter::read(fields, "tags")?,
            paths: Filter::read(fields, "paths")?,
            workflows: words(fields, "workflows")?,
            ..Self::default()
        })
    }

    fn of_call(fields: &mut Fields) -> Result<Self> {
        let secret = |node: Node| {
            node.record(|secret| secret.read::<String>("description").and_then(|_| secret.read("required")))
        };
        let output = |node: Node| {
            node.record(|output| {
                output.read::<String>("description")?;
                output.required("value", |node| Computed::read(node, Names::WORKFLOW_OUTPUT))
            })
        };
        Ok(Self {
            inputs: fields.or_default("inputs", |node| node.entries(|_, node| node.record(Input::of_call)))?,
            secrets: fields.or_default("secrets", |node| node.entries(|_, node| unless_null(node, secret)))?,
            outputs: fields.or_default("outputs", |node| node.entries(|_, node| output(node)))?,
            ..Self::default()
        })
    }
}

fn unless_null<T: Default>(node: Node, read: impl FnOnce(Node) -> Result<T>) -> Result<T> {
    if node.value.is_null() { Ok(T::default()) } else { read(node) }
}

/// GitHub evaluates nothing in a filter.
fn words(fields: &mut Fields, key: &str) -> Result<Vec<String>> {
    fields.or_default(key, |node| unless_null(node, |node| Node::evaluated(node.value).words()))
}

impl Filter {
    fn read(fields: &mut Fields, key: &str) -> Result<Option<Self>> {
        let ignore_key = format!("{key}-ignore");
        let ignores = fields.has(&ignore_key);
        if ignores && fields.has(key) {
            return invalid(format!("An event may have only one of `{key}` and `{ignore_key}`"));
        }
        let patterns = words(fields, if ignores { &ignore_key } else { key })?;
        Ok((!patterns.is_empty()).then_some(Self { patterns, ignores }))
    }
}

impl Schedule {
    fn read(node: Node) -> Result<Self> {
        node.record(|fields| {
            let cron = fields.required("cron", Node::word)?;
            if !cron::is_valid(&cron) {
                return invalid(format!("Invalid cron expression '{cron}'"));
            }
            let timezone = fields.optional("timezone", Node::word)?;
            if let Some(name) = timezone.as_ref().filter(|name| cron::zone(Some(name)).is_none()) {
                return invalid(format!("Unknown time zone '{name}'"));
            }
            Ok(Self { cron, timezone })
        })
    }
}

impl Input {
    fn of_call(fields: &mut Fields) -> Result<Self> {
        fields.read::<String>("description")?;
        Ok(Self {
            kind: fields.required("type", |node| node.one_of(&CALL_TYPES))?,
            required: fields.read("required")?,
            default: fields.computed("default", Names::WORKFLOW)?,
            options: Vec::new(),
        })
    }

    fn all_of_dispatch(node: Node) -> Result<IndexMap<String, Self>> {
        node.entries(|_, node| unless_null(node, Self::of_dispatch))
    }

    fn of_dispatch(node: Node) -> Result<Self> {
        let mut fields = node.fields()?;
        let input = Self {
            kind: fields.or_default("type", |node| node.one_of(&[&CALL_TYPES[..], &DISPATCH_TYPES].concat()))?,
            required: fields.read::<String>("required")? == "true",
            default: fields.computed("default", Names::NONE)?,
            options: fields.read("options")?,
        };
        if input.kind == InputType::Choice && input.options.is_empty() {
            return invalid("Missing 'options' for choice input");
        }
        Ok(input)
    }
}

impl InputType {
    /// An input as the `inputs` context has it; none if `text` is not of this type.
    pub fn value(self, text: &str) -> Option<Value> {
        match self {
            Self::Boolean => text.parse::<bool>().ok().map(Value::from),
            Self::Number => text.parse::<f64>().ok().filter(|number| number.is_finite()).map(Value::from),
            _ => Some(text.into()),
        }
    }
}
