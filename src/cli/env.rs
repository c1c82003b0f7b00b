//! `standin env`

use std::env;
use std::io::{self, Write};

use super::{Error, Globals, Result};
use crate::remote;

/// Print the shell commands that put the world's gh and git helper on PATH
///
/// Use it as `eval "$(standin env)"`, or in fish as `standin env | source`.
#[derive(clap::Args)]
pub struct Args {
    /// The shell to speak [default: from $SHELL]
    #[arg(long)]
    shell: Option<Shell>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    let is_fish = args
        .shell
        .map_or_else(|| env::var("SHELL").is_ok_and(|path| path.ends_with("/fish")), |shell| shell == Shell::Fish);
    globals.identity(&forge)?;
    let mut script = String::new();
    for (name, value) in remote::variables(forge.world(), globals.user.as_deref())? {
        let (Some(name), Some(value)) = (name.to_str(), value.to_str()) else {
            return Err(Error::new(format!("{} would not be UTF-8", name.display())));
        };
        // fish reads a backslash inside single quotes as an escape, and the others do not.
        let value = if is_fish { value.replace('\\', r"\\") } else { value.to_owned() };
        script += &format!("export {name}='{}';\n", value.replace('\'', r"'\''"));
    }
    io::stdout().write_all(script.as_bytes())?;
    Ok(0)
}
