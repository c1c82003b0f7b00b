//! `standin mcp`

use std::io::{self, Write};

use super::{Globals, Result};
use crate::gateway::live::Site;
use crate::server::listen::{self, Listener};
use crate::server::mcp;
use crate::tool::{Tool, ToolArgs, Toolbox, Tools};
use forge::Identity;
use shell::Ending;

/// Serve the agent's tool over MCP
///
/// By default it serves one client on stdin and stdout, as the user of --as. With --listen it
/// serves Streamable HTTP, and each request acts as the owner of its token (see `standin token`).
/// In a live world, that is the caller's own token of GitHub.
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
    let own_failure = |error: super::Error| error.exit_code(Ending::OWN_FAILURE);
    let forge = globals.forge().map_err(own_failure)?;
    // Over HTTP, a live world needs no token of its own.
    let (tool, identity) = if forge.world().is_live() && args.listen.is_some() {
        Site::of(forge.world()).map_err(|error| own_failure(error.into()))?;
        (Tool::new(forge, &args.tool).map_err(|error| own_failure(error.into()))?, Identity::Anonymous)
    } else {
        super::run::open_tool(globals, &args.tool)?
    };
    // A damaged world is reported now rather than to the first client.
    tool.forge().primary_name().map_err(|error| own_failure(error.into()))?;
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
