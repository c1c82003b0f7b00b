//! What each arm sends on every turn before any conversation, counted by a real tokenizer.

use serde::Serialize;

use super::Arm;
use super::arm::system_prompt;
use super::nearest::{self, OFFERED};
use crate::tool::{Definition, Format, ToolArgs};
use shell::Policy;

pub const TOKENIZER: &str = "o200k_base";

#[derive(Serialize)]
pub struct FixedCost {
    pub arm: Arm,
    pub tools: usize,
    /// Of the definitions' compact JSON. For the semantic arm, the mean over all choices of tools.
    pub tool_tokens: usize,
    pub system_tokens: usize,
    pub total_tokens: usize,
}

pub fn fixed_costs(policy: &Policy, args: &ToolArgs, instructions: &str) -> [FixedCost; 4] {
    let count = |text: &str| tiktoken_rs::o200k_base_singleton().encode_ordinary(text).len();
    let size = |tool: &Definition| count(&tool.to_json(Format::Openai).to_string());
    let system_tokens = count(&system_prompt(instructions));
    [Arm::Shell, Arm::Typed, Arm::Semantic, Arm::Bash].map(|arm| {
        let all = arm.tools().definitions(policy, &ToolArgs { bash: arm == Arm::Bash, ..args.clone() });
        let whole: usize = all.iter().map(size).sum();
        let (tools, tool_tokens) = match arm {
            Arm::Semantic => (OFFERED + 1, whole * OFFERED / all.len() + size(&nearest::more_tools())),
            _ => (all.len(), whole),
        };
        FixedCost { arm, tools, tool_tokens, system_tokens, total_tokens: tool_tokens + system_tokens }
    })
}
