//! `standin update`

use std::io::{self, Write};

use super::table::printable;
use super::{Error, Globals, Result};
use crate::gateway::live;

/// Bring a live world's checkout up to date with GitHub
///
/// It fetches all branches, and moves the current one forward. If that would lose a commit or a
/// change to a file, it leaves the files as they are and says so.
#[derive(clap::Args)]
pub struct Args {}

pub fn run(globals: &Globals, _: Args) -> Result<u8> {
    if !globals.forge()?.world().is_live() {
        return Err(Error::new("update needs a live world").hint("run `git pull` in this world's checkout"));
    }
    let said = globals.audited("standin update".into(), |session| Ok(live::checkout::update(session)?))?;
    for line in said.lines() {
        writeln!(io::stdout(), "{}", printable(line))?;
    }
    Ok(0)
}
