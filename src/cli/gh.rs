//! `standin gh`

use std::ffi::OsString;

use super::{Globals, Result};
use crate::forge::{Call, Forge, Identity, Permits};
use crate::gh::{self, Settings};
use crate::tool::Direct;
use crate::world::audit::{Outcome, Surface};

/// Run the offline gh
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// As the real gh takes them
    #[arg(value_name = "ARGS", trailing_var_arg = true, allow_hyphen_values = true)]
    pub words: Vec<OsString>,
}

pub fn run(globals: &Globals, words: Vec<OsString>) -> Result<u8> {
    let forge = globals.forge()?;
    let session = forge.session(identity(globals, &forge)?, Permits::All);
    let command = command_line(&words);
    let (code, reason) = gh::run(words, &Direct::new(&session));
    // 8 is `pr checks` saying that checks are pending; 141 is a reader that has had enough.
    let outcome = if matches!(code, 0 | 8 | 141) { Outcome::Ok } else { Outcome::Failed };
    session.audit(Call { surface: Surface::Gh, command, outcome, reason })?;
    // The process is about to end, which frees the records at no cost.
    std::mem::forget(session);
    Ok(code)
}

/// Where nothing else names a user, `gh auth` may have.
fn identity(globals: &Globals, forge: &Forge) -> Result<Identity> {
    let named = globals.identity(forge)?;
    if named != Identity::Viewer {
        return Ok(named);
    }
    Ok(match Settings::parse(&Direct::settings_of(forge.world())?)?.accounts {
        Some(accounts) => accounts.into_iter().next().map_or(Identity::Anonymous, Identity::User),
        None => Identity::Viewer,
    })
}

fn command_line(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let line = ["gh"].into_iter().chain(words.iter().map(AsRef::as_ref));
    // A word from the command line cannot hold the NUL that shlex refuses.
    shlex::try_join(line).unwrap_or_default()
}
