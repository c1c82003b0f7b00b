//! The files that the stages of one line may reach.

use std::fs::{File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::super::plan::{Program, SYSTEM_PATH};
use super::super::policy::Policy;
use super::super::workspace::{Repository, Visible, Workspace};
use super::Executor;
use sandbox::{Access, Grant};

/// What programs need to start. Those that a machine lacks are skipped.
const SYSTEM: &[(&str, Access)] = &[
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
const LOADER_CACHE: &str = "/etc/ld.so.cache";

/// An executor keeps these, so that each path is opened only once.
fn system_grants(workspace: &Workspace) -> io::Result<Vec<Grant>> {
    let grant =
        |&(path, access)| require_private_world(workspace, Path::new(path)).map(|()| Grant::system(path, access));
    SYSTEM.iter().map(grant).collect()
}

pub struct Rights<'a> {
    workspace: &'a Workspace,
    repository: Option<&'a Repository>,
    system: &'a [Grant],
    of_line: Vec<Grant>,
    /// Made for the first stage that needs it, and removed with this.
    temp: OnceLock<Option<TempDir>>,
    /// Not in `temp`, where a stage could put a link for the executor to write through.
    lfs_index: OnceLock<Option<(TempDir, PathBuf)>>,
}

impl<'a> Rights<'a> {
    pub fn new(executor: &'a Executor, visible: &Visible, repository: Option<&'a Repository>) -> io::Result<Self> {
        let workspace = &executor.workspace;
        let system = match executor.system.get() {
            Some(system) => system,
            None => system_grants(workspace).map(|system| executor.system.get_or_init(|| system))?,
        };
        let mut of_line = visible.grants(workspace.root());
        of_line.push(Grant::system(LOADER_CACHE, Access::Read));
        Ok(Rights { workspace, repository, system, of_line, temp: OnceLock::new(), lfs_index: OnceLock::new() })
    }

    /// The system and the workspace.
    pub fn common(&self) -> impl Iterator<Item = &Grant> {
        self.system.iter().chain(&self.of_line)
    }

    /// `None` if the program gets no temporary folder, or this machine has no place for one.
    pub fn temp(&self, program: &Program) -> Option<&Path> {
        program.rules.temp.filter(|wanted| *wanted)?;
        self.temp.get_or_init(private_folder).as_ref().map(TempDir::path)
    }

    /// The index that git should use in place of the repository's own.
    pub fn git_index(&self, program: &Program) -> Option<&Path> {
        let repository = self.repository.filter(|repository| program.compares_tree && repository.uses_lfs())?;
        let make =
            || private_folder().and_then(|folder| repository.lfs_index(folder.path()).map(|index| (folder, index)));
        let made = self.lfs_index.get_or_init(make);
        made.as_ref().map(|(_, index)| index.as_path())
    }

    /// What `program`, which is at `path`, gets beyond the common grants.
    pub fn of(&self, program: &Program, path: &Path) -> io::Result<Vec<Grant>> {
        let mut grants = vec![Grant::system(path, Access::Execute)];
        if let Some(temp) = self.temp(program) {
            grants.push(Grant::new(temp, Access::Write));
        }
        if let Some(repository) = self.repository.filter(|_| matches!(program.name.as_str(), "git" | "gh")) {
            grants.extend(repository.grants(self.workspace));
            if program.compares_tree {
                grants.extend(repository.comparison_grants(self.workspace));
            }
        }
        grants.extend(self.git_index(program).map(|index| Grant::new(index, Access::Read)));
        let installed = installation(program, path);
        let readable = program.rules.read.iter().chain(&installed).map(|path| (path, Access::Execute));
        for (path, access) in readable.chain(program.rules.write.iter().map(|path| (path, Access::Write))) {
            if let Ok(real) = path.canonicalize() {
                require_private_world(self.workspace, &real)?;
                grants.push(Grant::new(real, access));
            }
        }
        Ok(grants)
    }
}

fn require_private_world(workspace: &Workspace, granted: &Path) -> io::Result<()> {
    if workspace.exposes_world(granted) {
        let granted = granted.display();
        return Err(io::Error::other(format!(
            "its access to {granted} would reach the world's state; move the world, or narrow the policy"
        )));
    }
    Ok(())
}

fn private_folder() -> Option<TempDir> {
    tempfile::Builder::new().prefix("standin-").permissions(Permissions::from_mode(0o700)).tempdir().ok()
}

/// The rest of a program that is not one of the system's own simple tools: the libraries and data
/// that were installed with it, and its interpreter if it is a script.
fn installation(program: &Program, path: &Path) -> Vec<PathBuf> {
    let in_system = SYSTEM_PATH.split(':').any(|folder| path.starts_with(folder));
    if program.path.is_none() || (in_system && Policy::is_built_in(&program.name)) {
        return Vec::new();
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
