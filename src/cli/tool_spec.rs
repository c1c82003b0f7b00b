//! `standin tool-spec`

use std::io::{self, Write};

use serde_json::Value;

use super::{Globals, Result};
use crate::gateway::load_policy;
use crate::tool::{Format, ToolArgs, Tools};

/// Print the tool's JSON definition, for frameworks without MCP
///
/// Answer the model's calls with `standin run --json`, given the same options.
#[derive(clap::Args)]
pub struct Args {
    /// Whose format to use
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Which tools to define; the typed ones print as an array
    #[arg(long, value_enum, default_value_t)]
    tools: Tools,
    #[command(flatten)]
    tool: ToolArgs,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    super::run::check_options(&args.tool, args.tools)?;
    let policy = load_policy(globals.forge()?.world(), args.tool.policy.as_deref())?;
    let definitions = args.tools.definitions(&policy, &args.tool);
    let json: Value = match &definitions[..] {
        [only] => only.to_json(args.format),
        several => several.iter().map(|tool| tool.to_json(args.format)).collect(),
    };
    writeln!(io::stdout(), "{json}")?;
    Ok(0)
}
