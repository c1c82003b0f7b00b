//! `standin env`

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::fs::symlink;
use std::{env, fs};

use super::{Error, Globals, Result};
use crate::world::{self, AtPath, World};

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
    let is_fish = args.shell.map_or_else(
        || env::var("SHELL").is_ok_and(|path| path.ends_with("/fish")),
        |shell| shell == Shell::Fish,
    );
    let mut script = String::new();
    for (name, value) in variables(forge.world())? {
        let (Some(name), Some(value)) = (name.to_str(), value.to_str()) else {
            return Err(Error::new(format!("{} would not be UTF-8", name.display())));
        };
        // fish reads a backslash inside single quotes as an escape, and the others do not.
        let value = if is_fish {
            value.replace('\\', r"\\")
        } else {
            value.to_owned()
        };
        script += &format!("export {name}='{}';\n", value.replace('\'', r"'\''"));
    }
    io::stdout().write_all(script.as_bytes())?;
    Ok(0)
}

/// The variables that lead gh and git to `world`.
pub fn variables(world: &World) -> world::Result<Vec<(OsString, OsString)>> {
    let bin = world.bin_dir();
    let program = env::current_exe().at("standin")?;
    fs::create_dir_all(&bin).at(&bin)?;
    for link in ["gh", "git-remote-standin"].map(|name| bin.join(name)) {
        if fs::read_link(&link).ok().as_ref() != Some(&program) {
            fs::remove_file(&link).ok();
            symlink(&program, &link).at(&link)?;
        }
    }
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [bin.clone()]
            .into_iter()
            .chain(env::split_paths(&inherited).filter(|dir| *dir != bin)),
    );
    Ok(vec![
        ("STANDIN_WORLD".into(), world.dir().into()),
        ("PATH".into(), path.map_err(io::Error::other).at(&bin)?),
    ])
}
