//! `standin reset`

use std::io::{self, Write};

use super::{Globals, Result};
use crate::fixture::snapshots::{self, START};

/// Go back to the start or to a snapshot
///
/// It restores the data, the origins and the world's own checkout. Uncommitted or unpushed work
/// in that checkout is first moved to the world's `aside` folder. Desks are discarded, and moved
/// there too if any has changed.
#[derive(clap::Args)]
pub struct Args {
    /// The snapshot to go back to
    #[arg(default_value = START)]
    name: String,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let aside = globals.audited(format!("standin reset {}", args.name), |session| {
        snapshots::reset(session.forge().world(), &args.name)
    })?;
    for path in aside {
        writeln!(io::stdout(), "Put what would have been lost in {}", path.display())?;
    }
    writeln!(io::stdout(), "Reset to {}", args.name)?;
    Ok(0)
}
