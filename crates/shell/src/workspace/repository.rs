//! The git repository around a workspace, and what git needs to work in it without starting programs.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::Workspace;
use super::config::{Config, read_regular};
use super::index::Index;
use sandbox::{Access, Grant};

/// Files that git reads in the folders above the one where it runs.
const SETTINGS_FILES: [&str; 4] = [".gitignore", ".gitattributes", ".mailmap", ".gitmodules"];

pub struct Repository {
    /// The top of the working tree.
    top: PathBuf,
    git_folder: PathBuf,
    /// Differs from `git_folder` in a linked worktree.
    common_folder: PathBuf,
    configs: Vec<Config>,
}

impl Repository {
    pub(super) fn find(start: &Path) -> Option<Self> {
        let (top, kind) = start.ancestors().find_map(|top| Some((top, top.join(".git").symlink_metadata().ok()?)))?;
        let (git_folder, common_folder) = match kind.is_dir() {
            true => (top.join(".git"), top.join(".git")),
            false => follow_pointer(top)?,
        };
        let mut configs = Vec::from_iter(Config::read(git_folder.join("config.worktree")));
        configs.extend(Config::read(common_folder.join("config")));
        add_submodule_configs(&common_folder.join("modules"), &mut configs);
        Some(Repository { top: top.into(), git_folder, common_folder, configs })
    }

    pub(super) fn common_folder(&self) -> &Path {
        &self.common_folder
    }

    /// The file and key of the first password or token in the configuration.
    pub(super) fn credential(&self) -> Option<(&Path, String)> {
        self.configs.iter().find_map(|config| {
            let entry = config.entries().find(|entry| entry.holds_credential())?;
            let key = format!("{}.{}", entry.section, entry.name);
            Some((config.path.as_path(), key.trim_matches('.').escape_debug().to_string()))
        })
    }

    pub(super) fn index(&self) -> Index<'_> {
        Index { file: self.git_folder.join("index"), top: &self.top }
    }

    pub fn is_nearest_to(&self, folder: &Path) -> bool {
        folder
            .canonicalize()
            .is_ok_and(|real| real.ancestors().find(|top| top.join(".git").exists()) == Some(&self.top))
    }

    pub fn uses_lfs(&self) -> bool {
        self.common_folder.join("lfs").is_dir()
    }

    /// An index, made in `folder`, that spares git the LFS filter; `None` if its own will do.
    pub fn lfs_index(&self, folder: &Path) -> Option<PathBuf> {
        let copy = folder.join("index");
        self.index().copy_for_lfs(&self.common_folder.join("objects"), &copy).ok()?.then_some(copy)
    }

    /// What git and gh need beyond the workspace, when that is a subfolder, worktree or submodule.
    pub fn grants(&self, workspace: &Workspace) -> Vec<Grant> {
        let mut paths = Vec::new();
        if !self.common_folder.starts_with(workspace.root()) {
            paths.push(self.common_folder.clone());
        }
        for folder in workspace.root().ancestors().skip(1).take_while(|folder| folder.starts_with(&self.top)) {
            let files = SETTINGS_FILES.iter().chain(&[".git"]).map(|name| folder.join(name));
            paths.extend(files.filter(|path| path.is_file()));
        }
        paths.into_iter().map(|path| Grant::new(path, Access::Read)).collect()
    }

    /// What git needs to compare the whole working tree when the workspace is only a part of it:
    /// the names in the rest, and the tracked files whose entry in the index does not settle it.
    pub fn comparison_grants(&self, workspace: &Workspace) -> Vec<Grant> {
        if self.top == workspace.root() {
            return Vec::new();
        }
        let files = self.index().unsettled(|path| SETTINGS_FILES.iter().any(|name| path.ends_with(name)));
        let outside = files
            .into_iter()
            .filter(|file| !file.path.starts_with(workspace.root()) && !workspace.exposes_world(&file.path));
        outside.map(|file| Grant::new(file.path, Access::Read)).chain([Grant::new(&self.top, Access::List)]).collect()
    }

    /// Settings that turn off whatever would make git start another program, or distrust the owner.
    pub fn overrides(&self) -> BTreeSet<(String, &'static str)> {
        let mut overrides = BTreeSet::new();
        let mut set = |key: &str, value| overrides.insert((key.to_owned(), value));
        let is_foreign =
            |path: &PathBuf| path.metadata().is_ok_and(|folder| folder.uid() != nix::unistd::geteuid().as_raw());
        if [&self.top, &self.git_folder].into_iter().any(is_foreign) {
            set("safe.directory", "*");
        }
        for entry in self.configs.iter().flat_map(Config::entries) {
            for (section, name, value) in [
                ("core", "fsmonitor", "false"),
                ("log", "showSignature", "false"),
                ("status", "submoduleSummary", "false"),
                ("diff", "submodule", "short"),
            ] {
                if entry.is(section, name) {
                    set(&format!("{section}.{name}"), value);
                }
            }
            if entry.section.eq_ignore_ascii_case("filter") {
                for (name, value) in [("clean", ""), ("smudge", ""), ("process", ""), ("required", "false")] {
                    set(&format!("filter.{}.{name}", entry.subsection), value);
                }
            }
        }
        overrides
    }

    pub fn has_diff_programs(&self) -> bool {
        let mut entries = self.configs.iter().flat_map(Config::entries);
        entries.any(|entry| ["external", "command", "textconv"].iter().any(|name| entry.is("diff", name)))
    }

    pub fn has_submodules(&self) -> bool {
        self.top.join(".gitmodules").exists()
    }
}

/// Follows a `.git` file, but only to a folder that points back: an unpacked archive could name
/// any repository on the machine.
fn follow_pointer(top: &Path) -> Option<(PathBuf, PathBuf)> {
    let resolve = |base: &Path, path: &str| base.join(path.trim()).canonicalize().ok();
    let git_folder = resolve(top, read_regular(&top.join(".git"))?.strip_prefix("gitdir:")?)?;
    if let Some(back) = read_regular(&git_folder.join("gitdir")) {
        let worktrees = git_folder.parent().filter(|parent| parent.ends_with("worktrees"))?;
        let common_folder = worktrees.parent().filter(|folder| folder.join("objects").is_dir())?.to_owned();
        return (resolve(&git_folder, &back)? == top.join(".git")).then_some((git_folder, common_folder));
    }
    let config = Config::read(git_folder.join("config"))?;
    let back = config.entries().find(|entry| entry.is("core", "worktree"))?;
    (resolve(&git_folder, back.value)? == top).then(|| (git_folder.clone(), git_folder))
}

/// A submodule's git folder is at its name, which may have slashes, and may hold more.
fn add_submodule_configs(folder: &Path, configs: &mut Vec<Config>) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())) {
        let mut next = entry.path();
        if let Some(config) = Config::read(next.join("config")) {
            configs.push(config);
            next.push("modules");
        }
        add_submodule_configs(&next, configs);
    }
}
