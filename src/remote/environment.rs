//! The world's `bin` folder, and the variables that lead gh and git to it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs, io};

use super::links::Entry;
use super::{HELPER, SSH, WEB_HELPERS};
use crate::fixture::{offline_config, this_program};
use forge::git::system;
use forge::world::{AtPath, Error, Result, World};

const PROGRAMS: &str = "git-core";
const TEMPLATE: &str = "git-template";

/// The variables that put the world's gh on PATH and keep git offline, as `user` if one is given.
pub fn variables(world: &World, user: Option<&str>) -> Result<Vec<(OsString, OsString)>> {
    let bin = world.bin_dir();
    // On macOS a program that was started through a link is known by that link, which may be one of these.
    let program = this_program()?;
    let standin = program.canonicalize().at(&program)?;
    let links = [
        ("gh", Entry::Link(standin.clone())),
        (HELPER, Entry::Link(standin.clone())),
        (PROGRAMS, git_programs(world, &standin)?),
        (TEMPLATE, template(&bin)?),
    ];
    Entry::folder(links).ensure(&bin)?;

    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&inherited).filter(|dir| *dir != bin)));
    let mut variables: Vec<(&str, OsString)> = vec![
        ("STANDIN_WORLD", world.dir().into()),
        ("PATH", path.map_err(io::Error::other).at(&bin)?),
        // git looks here before PATH for what speaks https.
        ("GIT_EXEC_PATH", bin.join(PROGRAMS).into()),
        ("GIT_SSH_COMMAND", SSH.into()),
        ("GIT_SSH_VARIANT", "simple".into()),
        // This overrules all configuration, and each of these but `file` now ends in standin.
        ("GIT_ALLOW_PROTOCOL", "standin:https:http:ssh:file".into()),
        ("GIT_TEMPLATE_DIR", bin.join(TEMPLATE).into()),
        // Git LFS has an HTTP client of its own.
        ("GIT_LFS_SKIP_SMUDGE", "1".into()),
        ("GIT_LFS_SKIP_PUSH", "1".into()),
    ];
    variables.extend(user.map(|login| ("STANDIN_USER", login.into())));
    // git changes folder before it starts the helper, so the path must not be relative.
    variables.extend(env::var_os("GHDB").map(|_| ("GHDB", world.db_path().into())));
    let variables = variables.into_iter().map(|(name, value)| (name.into(), value));
    Ok(variables.chain(git_settings(&[("submodule.alternateLocation", "no")])).collect())
}

/// The variables that add `settings` to those that git already takes from the environment.
pub fn git_settings(settings: &[(&str, &str)]) -> Vec<(OsString, OsString)> {
    let inherited = |part: &str, index: usize| env::var(format!("GIT_CONFIG_{part}_{index}")).unwrap_or_default();
    let count = env::var("GIT_CONFIG_COUNT").ok().and_then(|count| count.parse::<u16>().ok()).map_or(0, usize::from);
    // Asked for a second time, they take the place that they had.
    let has_them =
        |start: &usize| settings.iter().zip(*start..).all(|((key, _), index)| inherited("KEY", index) == *key);
    let start = (0..count).find(has_them).unwrap_or(count);
    let mut variables = vec![("GIT_CONFIG_COUNT".into(), count.max(start + settings.len()).to_string().into())];
    for ((key, value), index) in settings.iter().zip(start..) {
        variables.push((format!("GIT_CONFIG_KEY_{index}").into(), key.into()));
        variables.push((format!("GIT_CONFIG_VALUE_{index}").into(), value.into()));
    }
    variables
}

/// git's own programs, with standin in place of those that would open a connection.
fn git_programs(world: &World, standin: &Path) -> Result<Entry> {
    let mut programs = BTreeMap::new();
    // gh works without git, so its absence is no error.
    if let Ok(folder) = system::run(system::git(world.dir()).env("PATH", outside(world)).arg("--exec-path"), b"") {
        for program in fs::read_dir(&folder).at(&folder)? {
            let program = program.at(&folder)?;
            programs.insert(program.file_name(), Entry::Link(program.path()));
        }
    }
    programs.retain(|name, _| {
        !["git-http-fetch", "git-http-push", "git-remote-ftp", "git-remote-ftps"].iter().any(|online| name == online)
    });
    programs.extend(
        [HELPER, SSH].into_iter().chain(WEB_HELPERS).map(|name| (name.into(), Entry::Link(standin.to_owned()))),
    );
    Ok(Entry::Folder(programs))
}

/// PATH without the world's folders, which have not been checked yet.
fn outside(world: &World) -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(env::split_paths(&path).filter(|dir| !dir.starts_with(world.bin_dir()))).unwrap_or_default()
}

/// What `git init` and `git clone` start from, so that the repository stays offline for good.
fn template(bin: &Path) -> Result<Entry> {
    let helper = bin.join(HELPER);
    let quoted = helper.to_str().and_then(|path| shlex::try_quote(path).ok());
    let quoted = quoted.ok_or_else(|| Error::Unusable(format!("{helper:?} is not UTF-8")))?;
    Ok(Entry::folder([
        ("config", Entry::File(offline_config(&quoted))),
        ("hooks", Entry::folder([])),
        ("info", Entry::folder([("exclude", Entry::File(String::new()))])),
    ]))
}
