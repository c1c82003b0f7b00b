//! `standin gh`

use std::ffi::OsString;

use super::{Globals, Result};

/// Run the offline gh
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// As the real gh takes them
    #[arg(
        value_name = "ARGS",
        trailing_var_arg = true,
        allow_hyphen_values = true
    )]
    pub words: Vec<OsString>,
}

pub fn run(globals: &Globals, _words: Vec<OsString>) -> Result<u8> {
    let forge = globals.forge()?;
    forge
        .session(globals.identity(&forge)?, crate::forge::Permits::All)
        .view()?;
    Err(crate::forge::Error::gap("gh").into())
}
