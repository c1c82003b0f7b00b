//! `standin trust`

use std::io::{self, Write};

use super::{Globals, Result};

/// Treat a world that you did not make here as your own
///
/// A world that was cloned, copied or unpacked executes no job, delivers no webhook and is handed
/// no real token, whatever its policy says. Read its policy.toml before you trust it.
#[derive(clap::Args)]
pub struct Args {}

pub fn run(globals: &Globals, _: Args) -> Result<u8> {
    let forge = globals.forge()?;
    if forge.world().is_live() {
        let api_url = forge.world().live()?.api_url;
        writeln!(io::stdout(), "It is live, and will send your token to {}", super::table::printable(&api_url))?;
    }
    forge.world().claim()?;
    writeln!(io::stdout(), "The world in {} is now your own", forge.world().dir().display())?;
    Ok(0)
}
