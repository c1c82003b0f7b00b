//! `standin token`.

use std::io::{self, Write};

use super::{Globals, Result};
use forge::Permits;

/// Print a user's token for `serve` and `mcp --listen`
#[derive(clap::Args)]
pub struct Args {
    /// Whose token to print [default: the current user]
    #[arg(value_name = "USER")]
    login: Option<String>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let globals = Globals { user: args.login.or_else(|| globals.user.clone()), ..globals.clone() };
    let forge = globals.forge()?;
    writeln!(io::stdout(), "{}", forge.session(globals.identity(&forge)?, Permits::READ_ONLY).token()?)?;
    Ok(0)
}
