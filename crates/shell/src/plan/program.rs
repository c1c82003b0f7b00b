//! Finding the program that a command names.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::Variables;
use crate::policy::Rules;
use crate::report::Ending;
use crate::workspace::Workspace;

/// Searched first, and every stage's PATH.
pub const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

#[derive(Clone)]
pub struct Program {
    /// Its name in the policy.
    pub name: String,
    /// `None` for gh, which is this program itself.
    pub path: Option<PathBuf>,
    pub words: Vec<Vec<u8>>,
    pub variables: Variables,
    pub rules: Rules,
    pub git_use: GitUse,
}

/// How a program uses the repository that the workspace is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GitUse {
    /// Not at all, or it works in another.
    None,
    Reads,
    /// It looks at the whole working tree too.
    ComparesTree,
}

/// Other names for a command, with the flag that each implies.
const SYNONYMS: [(&str, &str, Option<&str>); 4] =
    [(":", "true", None), ("[", "test", None), ("egrep", "grep", Some("-E")), ("fgrep", "grep", Some("-F"))];

/// The policy's name for a command: `/usr/bin/grep` and `egrep` are `grep`.
pub fn name(written: &[u8]) -> String {
    if let Some((_, name, _)) = SYNONYMS.iter().find(|(synonym, ..)| synonym.as_bytes() == written) {
        return name.to_string();
    }
    let path = Path::new(OsStr::from_bytes(written));
    let in_system = SYSTEM_PATH.split(':').any(|folder| path.parent() == Some(Path::new(folder)));
    let name = path.file_name().filter(|_| in_system).unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// Turns `[ ... ]` into `test ...`, and `egrep` into `grep -E`: the real one is a script, which would
/// start a second program.
pub fn spell_out(words: &mut Vec<Vec<u8>>) -> Result<(), Ending> {
    if words[0] == b"[" {
        words.pop_if(|last| last == b"]").ok_or_else(|| Ending::failed(2, "[: missing `]'"))?;
        words[0] = b"test".into();
    }
    if let Some(&(_, name, Some(flag))) = SYNONYMS.iter().find(|(synonym, ..)| synonym.as_bytes() == words[0]) {
        words.splice(..1, [name.into(), flag.into()]);
    }
    Ok(())
}

pub fn find(name: &str, workspace: &Workspace) -> Result<Option<PathBuf>, Ending> {
    if name == "gh" {
        return Ok(None);
    }
    let is_program =
        |path: &PathBuf| path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0);
    let is_outside = |path: &PathBuf| {
        !path.starts_with(workspace.root()) && path.canonicalize().is_ok_and(|real| !real.starts_with(workspace.root()))
    };
    let users_path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(SYSTEM_PATH).chain(std::env::split_paths(&users_path));
    let mut candidates = folders.filter(|folder| folder.is_absolute()).map(|folder| folder.join(name));
    match candidates.find(|path| is_program(path) && is_outside(path)) {
        Some(path) => Ok(Some(path)),
        None => Err(Ending::failed(
            Ending::NOT_INSTALLED,
            format!("`{name}` is allowed, but is not installed on this machine"),
        )),
    }
}
