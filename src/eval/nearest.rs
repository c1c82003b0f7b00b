//! The semantic arm's choice of tools: those whose embeddings are nearest a text.

use serde_json::json;

use super::{Model, Result};
use crate::tool::{Definition, object_schema};

pub const OFFERED: usize = 8;
pub const MORE_TOOLS: &str = "request_more_tools";

pub struct Nearest<'a> {
    model: &'a Model,
    tools: Vec<(String, Vec<f32>)>,
}

impl<'a> Nearest<'a> {
    pub fn new(model: &'a Model, tools: &[Definition]) -> Result<Self> {
        let texts: Vec<_> =
            tools.iter().map(|tool| format!("{}: {}", tool.name.replace('_', " "), tool.description)).collect();
        let names = tools.iter().map(|tool| tool.name.clone());
        Ok(Self { model, tools: names.zip(model.embed(&texts)?.0).collect() })
    }

    /// The names of the nearest tools, and the tokens spent on finding them.
    pub fn to(&self, text: String) -> Result<(Vec<String>, u64)> {
        let (vectors, tokens) = self.model.embed(&[text])?;
        let mut ranked: Vec<_> = self.tools.iter().map(|(name, vector)| (cosine(vector, &vectors[0]), name)).collect();
        ranked.sort_by(|left, right| right.0.total_cmp(&left.0));
        Ok((ranked.iter().take(OFFERED).map(|(_, name)| (*name).clone()).collect(), tokens))
    }
}

pub fn more_tools() -> Definition {
    let query = json!({"query": {"type": "string", "description": "What the tool has to do"}});
    Definition {
        name: MORE_TOOLS.into(),
        description: "Get more tools, when none of those you have can do the next step.".into(),
        schema: object_schema(query, &["query"]),
        is_read_only: true,
    }
}

fn cosine(left: &[f32], right: &[f32]) -> f32 {
    let dot = |left: &[f32], right: &[f32]| left.iter().zip(right).map(|(a, b)| a * b).sum::<f32>();
    dot(left, right) / (dot(left, left) * dot(right, right)).sqrt().max(f32::MIN_POSITIVE)
}
