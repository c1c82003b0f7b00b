//! `tools.toml` and `parameters.toml`, which explain their own keys, parsed when first needed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use http::Method;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::tool::definition::{Definition, object_schema};

pub static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let text = concat!(include_str!("parameters.toml"), include_str!("tools.toml"));
    toml::from_str(text).expect("the table of typed tools is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    parameters: BTreeMap<String, Parameter>,
    pub fields: BTreeMap<String, String>,
    pub tools: BTreeMap<String, Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    about: String,
    route: String,
    #[serde(default)]
    required: String,
    #[serde(default)]
    optional: String,
    pub lookup: Option<Lookup>,
    pub also: Option<String>,
    pub query: Option<String>,
    pub take: Option<String>,
    pub accept: Option<String>,
    pub keep: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lookup {
    pub path: String,
    pub take: String,
    pub into: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    about: String,
    #[serde(default, rename = "type")]
    kind: Kind,
    #[serde(default)]
    choices: Vec<String>,
    items: Option<Value>,
    pub send_as: Option<String>,
    pub prefix: Option<String>,
    #[serde(default)]
    pub base64: bool,
    pub default: Option<String>,
    unset: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    #[default]
    String,
    Integer,
    Boolean,
    Array,
    Object,
}

/// A parameter as one tool takes it.
pub struct Use<'a> {
    pub name: &'a str,
    pub is_required: bool,
    pub parameter: &'static Parameter,
}

impl Row {
    pub fn method(&self) -> Method {
        let name = self.route.split(' ').next().unwrap_or_default();
        name.parse().expect("a route starts with its method")
    }

    pub fn path(&self) -> &str {
        self.route.split_once(' ').map_or("", |(_, path)| path)
    }

    pub fn parameters(&self) -> impl Iterator<Item = Use<'_>> {
        let repository = if self.path().starts_with('~') { "owner repo" } else { "" };
        let required = repository.split_whitespace().chain(self.required.split_whitespace()).map(|key| (key, true));
        required.chain(self.optional.split_whitespace().map(|key| (key, false))).map(|(key, is_required)| Use {
            name: key.split_once('-').map_or(key, |(name, _)| name),
            is_required,
            parameter: &TABLE.parameters[key],
        })
    }

    pub fn definition(&self, name: &str) -> Definition {
        let properties = self.parameters().map(|taken| (taken.name.to_owned(), taken.parameter.schema()));
        let required: Vec<_> = self.parameters().filter(|taken| taken.is_required).map(|taken| taken.name).collect();
        Definition {
            name: name.to_owned(),
            description: self.about.clone(),
            schema: object_schema(properties.collect::<Map<_, _>>().into(), &required),
            is_read_only: self.method() == Method::GET || self.query.is_some(),
        }
    }
}

impl Parameter {
    fn schema(&self) -> Value {
        let mut schema = json!({"type": self.kind.name(), "description": self.about});
        if !self.choices.is_empty() {
            schema["enum"] = json!(self.choices);
        }
        if matches!(self.kind, Kind::Array) {
            schema["items"] = self.items.clone().unwrap_or_else(|| json!({"type": "string"}));
        }
        schema
    }

    /// Models fill optional parameters with such values, which GitHub's server takes for none.
    pub fn is_unset(&self, value: &Value) -> bool {
        match value {
            Value::String(text) => {
                text.is_empty() || self.unset.as_ref().is_some_and(|unset| unset.eq_ignore_ascii_case(text))
            }
            Value::Array(items) => items.is_empty(),
            other => other.as_f64() == Some(0.0),
        }
    }

    /// `value` as the API takes it, or what it should have been.
    pub fn read(&self, value: &Value) -> Result<Value, String> {
        if !self.choices.is_empty() {
            let is_given = |choice: &&String| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(choice));
            let choice = self.choices.iter().find(is_given);
            return choice.map(|choice| json!(choice)).ok_or_else(|| format!("one of {}", self.choices.join(", ")));
        }
        let read = match (self.kind, value) {
            (Kind::Integer, Value::String(text)) => text.trim().parse::<u64>().ok().map(Value::from),
            (Kind::Integer, _) => value.as_u64().or_else(|| whole(value.as_f64()?)).map(Value::from),
            (Kind::String, Value::String(_))
            | (Kind::Boolean, Value::Bool(_))
            | (Kind::Array, Value::Array(_))
            | (Kind::Object, Value::Object(_)) => Some(value.clone()),
            _ => None,
        };
        read.ok_or_else(|| format!("of type {}", self.kind.name()))
    }
}

fn whole(number: f64) -> Option<u64> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::String => "string",
            Self::Integer => "integer",
            Self::Boolean => "boolean",
            Self::Array => "array",
            Self::Object => "object",
        }
    }
}
