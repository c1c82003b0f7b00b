//! `standin reset`

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Globals, Result};
use crate::fixture::snapshots::{self, START};

pub const PUT_ASIDE: &str = "Put what would have been lost in";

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
    for path in reset_to(globals, &args.name)? {
        writeln!(io::stdout(), "{PUT_ASIDE} {}", path.display())?;
    }
    writeln!(io::stdout(), "Reset to {}", args.name)?;
    Ok(0)
}

/// Returns what was put aside.
pub fn reset_to(globals: &Globals, name: &str) -> Result<Vec<PathBuf>> {
    globals.audited(format!("standin reset {name}"), |session| snapshots::reset(session.forge().world(), name))
}
