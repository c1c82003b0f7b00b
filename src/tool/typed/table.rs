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
            is_read_only: self.method() == Method::GET,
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

    /// What `value` should have been, if it does not fit.
    pub fn expected_instead_of(&self, value: &Value) -> Option<String> {
        let has_type = match self.kind {
            Kind::String => value.is_string(),
            Kind::Integer => value.is_u64(),
            Kind::Boolean => value.is_boolean(),
            Kind::Array => value.is_array(),
            Kind::Object => value.is_object(),
        };
        if !self.choices.is_empty() && !self.choices.iter().any(|choice| value == choice) {
            return Some(format!("one of {}", self.choices.join(", ")));
        }
        (!has_type).then(|| format!("of type {}", self.kind.name()))
    }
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
