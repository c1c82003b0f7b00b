//! `standin exec`

use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use forge::Permits;
use signal_hook::consts::{SIGHUP, SIGINT, SIGKILL, SIGTERM};
use signal_hook::low_level::emulate_default_handler;

use super::{Error, Globals, Result};
use crate::exec::{Detour, run_forwarding_signals};
use crate::gateway::Gateway;

/// Run any program with GitHub's hosts leading to the world; this is not a sandbox
///
/// The program gets the proxy, certificate and token variables that gh, git, curl, Python, Node and
/// Go read, and a token of the world in place of any real one. It can still read and write your
/// files, and reach other hosts as before. Signals and the exit code pass through.
#[derive(clap::Args)]
pub struct Args {
    /// The program and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    words: Vec<OsString>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    let token = forge.session(globals.identity(&forge)?, Permits::READ_ONLY).token()?;
    let gateway = Gateway::new(forge);
    gateway.check_policy()?;

    let detour = Detour::start(&gateway)?;
    let mut command = Command::new(&args.words[0]);
    detour.lead(command.args(&args.words[1..]), &token)?;
    let status = run_forwarding_signals(&mut command).map_err(|error| {
        let exit_code = if error.kind() == ErrorKind::NotFound { 127 } else { 126 };
        Error::new(format!("cannot run {:?}: {error}", args.words[0])).exit_code(exit_code)
    })?;
    drop(detour);

    let Some(signal) = status.signal() else {
        return Ok(status.code().unwrap_or(1) as u8);
    };
    // A shell's loop stops only if we die of the signal too. Others would dump our core.
    if matches!(signal, SIGHUP | SIGINT | SIGTERM | SIGKILL) {
        emulate_default_handler(signal)?;
    }
    Ok(128 + signal as u8)
}
