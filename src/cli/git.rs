//! standin as git starts it: through a link, in place of the network.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Globals, Result};
use crate::gateway::{Caller, Direct, Gateway};
use crate::remote::Request;
use forge::world::audit::Surface;
use forge::world::{Choice, World};
use forge::{Forge, Identity};
use gh::Settings;

/// `args` start with the link's path.
pub fn run(program: &str, args: &[OsString]) -> Result<u8> {
    let words: Vec<_> = args[1..].iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let served = match Request::read(program, &words) {
        Ok(Some(request)) => {
            let globals = globals(Path::new(&args[0]))?;
            let forge = globals.forge()?;
            let identity = match &request.address.token {
                Some(token) if !forge.world().is_live() => forge.identify(token)?,
                _ => identity(&globals, &forge)?,
            };
            let call = Gateway::new(forge).open(&Caller { identity, surface: Surface::Git }, request.command());
            call.log_if_interrupted()?;
            request.serve(&call)
        }
        other => other.map(drop),
    };
    let Err(error) = served else { return Ok(0) };
    writeln!(io::stderr(), "{error}")?;
    Ok(128)
}

/// After `gh auth setup-git`, git acts as the account that gh does.
fn identity(globals: &Globals, forge: &Forge) -> Result<Identity> {
    let named = globals.identity(forge)?;
    let settings = Settings::parse(&Direct::settings_of(forge.world())?)?;
    Ok(if settings.git_uses_account { super::gh::logged_in(named, &settings) } else { named })
}

/// A clone that lies outside every world belongs to the one whose link it names.
fn globals(link: &Path) -> Result<Globals> {
    let mut globals = Globals::from_environment();
    if globals.world.is_none() && World::locate(None).ok().is_none_or(|world| world.choice() == Choice::Default) {
        let bin = link.parent().and_then(|bin| fs::canonicalize(bin).ok());
        globals.world = bin.as_deref().and_then(World::enclosing).map(Path::to_owned);
    }
    Ok(globals)
}
