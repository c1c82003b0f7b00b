//! `standin mcp`

use std::io::{self, Write};

use super::{Globals, Result};
use crate::server::listen::{self, Listener};
use crate::server::mcp;
use crate::tool::{ToolArgs, Toolbox, Tools};
use shell::Ending;

/// Serve the agent's tool over MCP
///
/// By default it serves one client on stdin and stdout, as the user of --as. With --listen it
/// serves Streamable HTTP, and each request acts as the owner of its token (see `standin token`).
#[derive(clap::Args)]
pub struct Args {
    /// Listen on TCP: HOST:PORT, or PORT for loopback; port 0 picks a free one
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Also answer to this host name; addresses and localhost always work
    #[arg(long, value_name = "NAME", requires = "listen")]
    allow_host: Vec<String>,
    /// Which tools to offer
    #[arg(long, value_enum, default_value_t)]
    tools: Tools,
    #[command(flatten)]
    tool: ToolArgs,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    super::run::check_options(&args.tool, args.tools)?;
    let (tool, identity) = super::run::open_tool(globals, &args.tool)?;
    // A damaged world is reported now rather than to the first client.
    tool.forge().store().load().map_err(|error| super::Error::from(error).exit_code(Ending::OWN_FAILURE))?;
    let toolbox = Toolbox::new(tool, args.tools, &args.tool);
    let Some(address) = args.listen else {
        mcp::serve_stdio(toolbox, identity)?;
        return Ok(0);
    };
    toolbox.forge().tokens()?;
    if globals.user.is_some() {
        writeln!(io::stderr(), "standin: over HTTP the token says who the user is, and --as does not")?;
    }
    let listener = Listener::tcp(&address)?;
    writeln!(io::stdout(), "Listening on {listener}{}", mcp::http::PATH)?;
    listen::run([(listener, mcp::http::router(toolbox, args.allow_host))])?;
    Ok(0)
}
