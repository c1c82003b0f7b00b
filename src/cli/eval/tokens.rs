//! `standin eval tokens`

use std::io::{self, Write};

use serde_json::json;

use crate::cli::{Globals, Result, table};
use crate::eval::{self, TOKENIZER};
use crate::gateway::load_policy;
use crate::tool::{self, ToolArgs};

/// Count the tokens that each arm sends on every turn; no model is needed
#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tool: ToolArgs,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    let policy = load_policy(forge.world(), args.tool.policy.as_deref())?;
    let costs = eval::fixed_costs(&policy, &args.tool, &tool::instructions(&forge, &globals.identity(&forge)?)?);
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{:#}", json!({"tokenizer": TOKENIZER, "arms": costs}))?;
        return Ok(0);
    }
    let mut rows = vec![["arm", "tools", "definitions", "system prompt", "tokens a turn"].map(String::from).to_vec()];
    for cost in costs {
        let figures = [cost.tools, cost.tool_tokens, cost.system_tokens, cost.total_tokens];
        rows.push([cost.arm.to_string()].into_iter().chain(figures.map(|figure| figure.to_string())).collect());
    }
    table::write(&mut out, &rows)?;
    writeln!(out, "\nCounted with {TOKENIZER}. The semantic arm's figure is the mean over its choices of tools.")?;
    Ok(0)
}
