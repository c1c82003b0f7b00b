//! `standin snapshot`

use std::io::{self, Write};

use super::{Globals, Result};
use crate::fixture::snapshots;

/// Save the world's state under a name, for reset and diff
#[derive(clap::Args)]
pub struct Args {
    /// Letters, digits, - _ and .
    name: String,
    /// Replace a snapshot of that name
    #[arg(long)]
    force: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    globals.audited(format!("standin snapshot {}", args.name), |session| {
        snapshots::take(session.forge().world(), &args.name, args.force)
    })?;
    writeln!(io::stdout(), "Saved the snapshot {}", args.name)?;
    Ok(0)
}
