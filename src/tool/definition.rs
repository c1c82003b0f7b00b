//! A tool as a model is told of it, in each vendor's format.

use serde_json::{Map, Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For Chat Completions
    #[default]
    Openai,
    /// For the Messages API
    Anthropic,
    /// As tools/list gives it
    Mcp,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub description: String,
    /// The JSON Schema of its arguments.
    pub schema: Map<String, Value>,
    pub is_read_only: bool,
}

impl Definition {
    pub fn to_json(&self, format: Format) -> Value {
        let Self { name, description, schema, is_read_only } = self;
        match format {
            Format::Openai => {
                json!({"type": "function", "function": {"name": name, "description": description, "parameters": schema}})
            }
            Format::Anthropic => {
                json!({"name": name, "description": description, "input_schema": schema})
            }
            Format::Mcp => {
                json!({"name": name, "description": description, "inputSchema": schema, "annotations": {"readOnlyHint": is_read_only}})
            }
        }
    }
}

/// The schema of an object with these properties.
pub fn object_schema(properties: Value, required: &[&str]) -> Map<String, Value> {
    let mut schema = Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties)]);
    if !required.is_empty() {
        schema.insert("required".into(), required.into());
    }
    schema
}
