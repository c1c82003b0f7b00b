//! Everything that a stage may reach is decided here. No other module makes a [`Grant`].
//!
//! | who | gets |
//! |---|---|
//! | every program | the system's libraries, itself, and the workspace |
//! | git and gh | the parts of the repository that lie outside the workspace |
//! | a command of the policy | its `read` and `write` paths, and a temporary folder |
//!
//! Hidden files are left out of each of these. Landlock can only add rights, so a folder with
//! something hidden in it is not granted whole: its other entries are, one by one.

mod reach;
mod system;

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;

use crate::plan::{GitUse, Program};
use crate::workspace::{Repository, Visible, Workspace};
pub use reach::Reads;
use sandbox::{Access, Extra, Grant};

/// The grants that never change. An executor keeps them, so that each path is opened only once.
#[derive(Default)]
pub struct SystemGrants(OnceLock<Vec<Grant>>);

impl SystemGrants {
    fn get(&self, workspace: &Workspace) -> io::Result<&[Grant]> {
        if self.0.get().is_none() {
            system::PATHS.iter().try_for_each(|(path, _)| require_private_world(workspace, Path::new(path)))?;
        }
        Ok(self.0.get_or_init(|| system::PATHS.iter().map(|&(path, access)| Grant::system(path, access)).collect()))
    }
}

/// The grants of one line's stages.
pub struct Grants<'a> {
    workspace: &'a Workspace,
    repository: Option<&'a Repository>,
    visible: Visible,
    system: &'a [Grant],
    of_line: Vec<Grant>,
    /// These are made for the first stage that needs them, and removed with this.
    temp: OnceLock<Option<TempDir>>,
    /// Not in `temp`, where a stage could put a link for the executor to write through.
    lfs_index: OnceLock<Option<(TempDir, PathBuf)>>,
    git_mirror: OnceLock<Option<TempDir>>,
}

impl<'a> Grants<'a> {
    /// With no survey of what is `visible`, stages get only the names in the workspace.
    pub fn new(
        system: &'a SystemGrants,
        workspace: &'a Workspace,
        repository: Option<&'a Repository>,
        visible: Option<Visible>,
    ) -> io::Result<Self> {
        let root = workspace.root();
        let mut of_line = vec![Grant::system(system::LOADER_CACHE, Access::Read), Grant::new(root, Access::List)];
        if let Some(visible) = &visible {
            of_line.extend(around_hidden(visible, root, Access::Read));
        }
        Ok(Grants {
            workspace,
            repository,
            visible: visible.unwrap_or_default(),
            system: system.get(workspace)?,
            of_line,
            temp: OnceLock::new(),
            lfs_index: OnceLock::new(),
            git_mirror: OnceLock::new(),
        })
    }

    /// The system and the workspace.
    pub fn common(&self) -> impl Iterator<Item = &Grant> {
        self.system.iter().chain(&self.of_line)
    }

    /// What `program`, which is at `path`, gets beyond the common grants.
    pub fn of(&self, program: &Program, path: &Path) -> io::Result<Vec<Grant>> {
        let mut grants = vec![Grant::system(path, Access::Execute)];
        grants.extend(self.temp(program).map(|temp| Grant::new(temp, Access::Write)));
        if let Some(repository) = self.repository.filter(|_| matches!(program.name.as_str(), "git" | "gh")) {
            grants.extend(self.of_repository(repository, program));
        }
        let installed = system::installation(program, path);
        let readable = program.rules.read.iter().chain(&installed).map(|path| (path, Access::Execute));
        for (path, access) in readable.chain(program.rules.write.iter().map(|path| (path, Access::Write))) {
            if let Ok(real) = path.canonicalize() {
                require_private_world(self.workspace, &real)?;
                grants.extend(around_hidden(&self.visible, &real, access));
                if real.is_dir() {
                    grants.push(Grant::new(real, Access::List));
                }
            }
        }
        Ok(grants)
    }

    /// `sed -i` gives its new file the old one's mode, and sed has no other use for that call.
    pub fn extra(program: &Program) -> Option<Extra> {
        (program.name == "sed" && !program.rules.write.is_empty()).then_some(Extra::FileModes)
    }

    /// The variables that lead `program` to the files made for it.
    pub fn variables(&self, program: &Program) -> impl Iterator<Item = (&'static str, &Path)> {
        let made = [
            ("TMPDIR", self.temp(program)),
            ("GIT_INDEX_FILE", self.lfs_index(program)),
            ("GIT_COMMON_DIR", self.git_mirror(program)),
        ];
        made.into_iter().filter_map(|(name, path)| Some((name, path?)))
    }

    /// What git and gh need when the workspace is a subfolder, a worktree or a submodule.
    fn of_repository(&self, repository: &Repository, program: &Program) -> Vec<Grant> {
        let root = self.workspace.root();
        let mut grants = Vec::new();
        let mut paths = repository.files_above(root);
        paths.push(repository.common_folder().into());
        if program.git_use == GitUse::ComparesTree && repository.top() != root {
            grants.push(Grant::new(repository.top(), Access::List));
            paths.extend(repository.files_to_compare());
        }
        for path in paths.iter().filter(|path| !path.starts_with(root) && !self.workspace.exposes_world(path)) {
            grants.extend(around_hidden(&self.visible, path, Access::Read));
        }
        let made = self.lfs_index(program).into_iter().chain(self.git_mirror(program));
        grants.extend(made.map(|path| Grant::new(path, Access::Read)));
        grants
    }

    /// `None` if the program gets no temporary folder, or this machine has no place for one.
    fn temp(&self, program: &Program) -> Option<&Path> {
        program.rules.temp.filter(|wanted| *wanted)?;
        self.temp.get_or_init(private_folder).as_ref().map(TempDir::path)
    }

    /// The index that git should use in place of the repository's own.
    fn lfs_index(&self, program: &Program) -> Option<&Path> {
        let repository = self.repository.filter(|_| program.git_use == GitUse::ComparesTree)?;
        let made = self.lfs_index.get_or_init(|| {
            let folder = repository.uses_lfs().then(private_folder)??;
            let index = repository.lfs_index(folder.path())?;
            Some((folder, index))
        });
        made.as_ref().map(|(_, index)| index.as_path())
    }

    /// A stand-in for the git folder, if its configuration includes a file that is not granted.
    fn git_mirror(&self, program: &Program) -> Option<&Path> {
        let repository = self.repository.filter(|_| program.git_use != GitUse::None)?;
        let may_read = |path: &Path| {
            let is_inside = path.starts_with(self.workspace.root()) || path.starts_with(repository.common_folder());
            is_inside && !self.visible.hides(path)
        };
        let made = self.git_mirror.get_or_init(|| {
            if repository.config_files().all(may_read) {
                return None;
            }
            let folder = private_folder()?;
            repository.write_mirror(may_read, folder.path()).ok()?;
            Some(folder)
        });
        made.as_ref().map(TempDir::path)
    }
}

fn around_hidden(visible: &Visible, path: &Path, access: Access) -> impl Iterator<Item = Grant> + use<> {
    visible.parts_of(path).into_iter().map(move |part| Grant::new(part, access))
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
