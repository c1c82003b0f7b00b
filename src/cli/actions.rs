//! `standin actions`

use std::io::{self, Write};

use super::table::printable;
use super::{Globals, Result};
use crate::import::Api;
use crate::jobs;

/// Get the actions that the world's workflows use
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Fetch from GitHub the actions and workflows that the world's branches name
    ///
    /// It also fetches those that they name in turn, and leaves out those that are built in or
    /// are repositories of the world. A reset keeps them. The token is found as for `import`.
    Fetch {
        /// The REST API to read from
        #[arg(long, value_name = "URL", default_value = "https://api.github.com")]
        api_url: String,
    },
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let Command::Fetch { api_url } = args.command;
    let api = Api::new(&api_url)?;
    let mut fetched = 0;
    let mut failed = 0;
    globals.audited("standin actions fetch".into(), |session| {
        jobs::fetch(session.forge(), &api, &mut |name, outcome| {
            let name = printable(name);
            // The fetch goes on if nobody reads.
            _ = match &outcome {
                Ok(sha) => writeln!(io::stdout(), "Fetched {name} ({})", sha.short()),
                Err(why) => writeln!(io::stderr(), "standin: cannot fetch {name}: {}", printable(why)),
            };
            *(if outcome.is_ok() { &mut fetched } else { &mut failed }) += 1;
        })
    })?;
    if fetched + failed == 0 {
        writeln!(io::stderr(), "the workflows name nothing that has to be fetched")?;
    }
    Ok(u8::from(failed > 0))
}
