//! What a program needs of the machine in order to start.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::plan::{Program, SYSTEM_PATH};
use crate::policy::Policy;
use sandbox::Access;

/// What programs need to start. Those that a machine lacks are skipped.
pub const PATHS: &[(&str, Access)] = &[
    ("/dev/null", Access::Write),
    ("/dev/zero", Access::Read),
    ("/dev/urandom", Access::Read),
    // Libraries, locales and the loader.
    ("/usr/lib", Access::Execute),
    ("/usr/lib64", Access::Execute),
    ("/usr/local/lib", Access::Execute),
    ("/lib", Access::Execute),
    ("/lib64", Access::Execute),
    ("/nix/store", Access::Execute),
    ("/usr/share/zoneinfo", Access::Read),
];
/// Granted anew for each line, since installing a library replaces it.
pub const LOADER_CACHE: &str = "/etc/ld.so.cache";

/// The rest of the program at `path`: its interpreter if it is a script, as even `cat` is on some
/// systems, and the libraries and data of one that is not among the system's own simple tools.
pub fn installation(program: &Program, path: &Path) -> Vec<PathBuf> {
    if program.path.is_none() {
        return Vec::new();
    }
    let in_system = SYSTEM_PATH.split(':').any(|folder| path.starts_with(folder));
    if in_system && Policy::is_built_in(&program.name) {
        return Vec::from_iter(interpreter(path));
    }
    let mut paths = Vec::new();
    for file in [Some(path.to_owned()), interpreter(path)].into_iter().flatten() {
        let real = file.canonicalize().unwrap_or_default();
        let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        if let Some((prefix, name)) = prefix.zip(file.file_name()) {
            paths.extend([prefix.join("lib"), prefix.join("share").join(name)]);
        }
        paths.push(file);
    }
    paths
}

fn interpreter(script: &Path) -> Option<PathBuf> {
    let mut start = [0; 256];
    let length = File::open(script).and_then(|mut file| file.read(&mut start)).ok()?;
    let line = String::from_utf8_lossy(start[..length].strip_prefix(b"#!")?);
    line.split_whitespace().next().map(PathBuf::from).filter(|path| path.is_absolute() && path.is_file())
}
