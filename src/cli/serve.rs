//! `standin serve`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Globals, Result};
use crate::gateway::Gateway;
use crate::server::http;
use crate::server::listen::{self, Listener};

const DEFAULT_ADDRESS: &str = "127.0.0.1:4180";

/// Serve GitHub's REST and GraphQL APIs over the world's data
///
/// A request acts as the owner of its token (see `standin token`). Without one, it can only read
/// what is public.
#[derive(clap::Args)]
pub struct Args {
    /// Listen on TCP: HOST:PORT, or PORT for loopback; port 0 picks a free one [default: 127.0.0.1:4180]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Listen on a Unix socket that only you can use, as gh's http_unix_socket expects
    #[arg(long, value_name = "PATH")]
    socket: Option<PathBuf>,
    /// Over TCP, also answer to this host name; addresses and localhost always work
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    // A damaged world is reported now rather than to the first client.
    forge.store().load()?;
    forge.tokens()?;
    let gateway = Gateway::new(forge);
    gateway.check_policy()?;

    let address = args.listen.as_deref().or(args.socket.is_none().then_some(DEFAULT_ADDRESS));
    let mut services = Vec::new();
    for listener in address.map(Listener::tcp).into_iter().chain(args.socket.as_deref().map(Listener::unix)) {
        let listener = listener?;
        let router = http::router(&gateway, &listener, &args.allow_host)?;
        services.push((listener, router));
    }
    for (listener, _) in &services {
        writeln!(io::stdout(), "Listening on {listener}")?;
    }
    listen::run(services)?;
    Ok(0)
}
