//! `standin gh`

use std::ffi::OsString;

use super::{Globals, Result};
use crate::gateway::{Caller, Direct, Gateway};
use forge::Identity;
use forge::world::audit::{Outcome, Surface};
use gh::Settings;

/// Run the offline gh
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// As the real gh takes them
    #[arg(value_name = "ARGS", trailing_var_arg = true, allow_hyphen_values = true)]
    pub words: Vec<OsString>,
}

pub fn run(globals: &Globals, words: Vec<OsString>) -> Result<u8> {
    if let Some(backend) = crate::confine::gh_in_tree() {
        return Ok(gh::main(words, &backend?));
    }
    let forge = globals.forge()?;
    if forge.world().is_live() && changes_account(&words) {
        return Err(super::Error::new("in a live world the token says who the user is")
            .hint("set GH_TOKEN, or log in with the real gh"));
    }
    let named = globals.identity(&forge)?;
    let has_token = named != Identity::Viewer && globals.user.as_ref().is_none_or(String::is_empty);
    let mut settings = Settings::parse(&Direct::settings_of(forge.world())?)?;
    let command = command_line(&words);
    let caller = Caller { identity: logged_in(named, &settings), surface: Surface::Gh };
    let call = Gateway::new(forge).open(&caller, &command);
    let session = call.session();
    let limited = if has_token || settings.scopes.is_empty() { None } else { session.login()? };
    let backend = Direct::new(&call).with_scopes(limited.and_then(|login| settings.scopes.remove(&login)));
    if settings.hides_a_secret(&command) {
        session.note_secret();
    }
    call.log_if_interrupted()?;
    let (code, reason) = gh::run(words, &backend);
    // 8 is `pr checks` saying that checks are pending; 141 is a reader that has had enough.
    let outcome = if matches!(code, 0 | 8 | 141) { Outcome::Ok } else { Outcome::Failed };
    call.finish(outcome, reason)?;
    Ok(code)
}

fn changes_account(words: &[OsString]) -> bool {
    matches!(words, [group, verb, ..] if group == "auth" && ["login", "logout", "refresh", "switch"].iter().any(|it| verb == it))
}

/// Where nothing else names a user, `gh auth` may have.
pub(super) fn logged_in(named: Identity, settings: &Settings) -> Identity {
    match (named, &settings.accounts) {
        (Identity::Viewer, Some(accounts)) => accounts.first().cloned().map_or(Identity::Anonymous, Identity::User),
        (named, _) => named,
    }
}

fn command_line(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let line = ["gh"].into_iter().chain(words.iter().map(AsRef::as_ref));
    // A word from the command line cannot hold the NUL that shlex refuses.
    shlex::try_join(line).unwrap_or_default()
}
