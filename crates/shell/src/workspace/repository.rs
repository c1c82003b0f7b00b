//! The git repository around a workspace, and what git needs to work in it without starting programs.

use std::collections::BTreeSet;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::config::{Config, Entry, read_text};
use super::index::Index;
use super::mirror;

/// Files that git reads in the folders above the one where it runs.
const SETTINGS_FILES: [&str; 4] = [".gitignore", ".gitattributes", ".mailmap", ".gitmodules"];

pub struct Repository {
    /// The top of the working tree.
    top: PathBuf,
    git_folder: PathBuf,
    /// Differs from `git_folder` in a linked worktree.
    common_folder: PathBuf,
    /// The common folder's configuration, and then what it includes.
    configs: Vec<Config>,
    /// Those of the worktree and the submodules.
    other_configs: Vec<Config>,
}

impl Repository {
    /// The one that `start` is in, with its configuration not yet read.
    pub(super) fn find(start: &Path) -> Option<Self> {
        let (top, kind) = start.ancestors().find_map(|top| Some((top, top.join(".git").symlink_metadata().ok()?)))?;
        let (git_folder, common_folder) =
            if kind.is_dir() { (top.join(".git"), top.join(".git")) } else { follow_pointer(top)? };
        Some(Repository { top: top.into(), git_folder, common_folder, configs: Vec::new(), other_configs: Vec::new() })
    }

    /// Fails if a stage in `workspace` might find a credential there.
    pub(super) fn read_configuration(&mut self, workspace: &Path) -> Result<(), String> {
        self.configs = Config::read_with_includes(&self.common_folder.join("config"))?;
        let mut others = vec![self.git_folder.join("config.worktree")];
        others.extend(submodule_configs(&self.common_folder));
        for path in others {
            self.other_configs.extend(Config::read_with_includes(&path)?);
        }
        for config in self.configs.iter_mut().chain(&mut self.other_configs) {
            let file = config.path.display();
            if !config.path.starts_with(workspace) && !config.path.starts_with(&self.common_folder) {
                config.entries.retain(mirror::is_carried_over);
            } else if let Some(problem) = &config.problem {
                return Err(format!("{file} cannot be checked for passwords, since {problem}"));
            } else if let Some(key) = &config.credential {
                return Err(format!(
                    "`{key}` in {file} holds a password or token that commands could read; remove it, and let a credential helper supply it"
                ));
            }
        }
        Ok(())
    }

    pub fn top(&self) -> &Path {
        &self.top
    }

    pub fn common_folder(&self) -> &Path {
        &self.common_folder
    }

    pub(super) fn index(&self) -> Index {
        Index { file: self.git_folder.join("index"), top: self.top.clone() }
    }

    /// The files that make up its configuration.
    pub fn config_files(&self) -> impl Iterator<Item = &Path> {
        self.configs.iter().map(|config| config.path.as_path())
    }

    /// Makes `folder` a stand-in for the common folder that names no file but those that git `may_read`.
    pub fn write_mirror(&self, may_read: impl Fn(&Path) -> bool, folder: &Path) -> io::Result<()> {
        mirror::write(&self.common_folder, &self.configs, may_read, folder)
    }

    fn settings(&self) -> impl Iterator<Item = &Entry> {
        self.configs.iter().chain(&self.other_configs).flat_map(|config| &config.entries)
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

    /// The files that git reads in the folders above `workspace`.
    pub fn files_above(&self, workspace: &Path) -> Vec<PathBuf> {
        let folders = workspace.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.top));
        let paths = folders.flat_map(|folder| SETTINGS_FILES.iter().chain(&[".git"]).map(|name| folder.join(name)));
        paths.filter(|path| path.is_file()).collect()
    }

    /// The tracked files that git must read to compare the working tree with the index.
    pub fn files_to_compare(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.index().unsettled(|path| SETTINGS_FILES.iter().any(|name| path.ends_with(name)));
        files.into_iter().map(|file| file.path)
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
        for entry in self.settings() {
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
            if let Some(driver) = entry.subsection.as_ref().filter(|_| entry.section == "filter") {
                for (name, value) in [("clean", ""), ("smudge", ""), ("process", ""), ("required", "false")] {
                    set(&format!("filter.{driver}.{name}"), value);
                }
            }
        }
        overrides
    }

    pub fn has_diff_programs(&self) -> bool {
        self.settings().any(|entry| ["external", "command", "textconv"].iter().any(|name| entry.is("diff", name)))
    }

    /// What the settings tell `git status` to ignore in the submodule at `path`.
    pub fn ignored_in_submodule(&self, path: &str) -> Option<String> {
        let listed = Config::read(&self.top.join(".gitmodules"))?.entries;
        let entry =
            listed.iter().find(|entry| entry.is("submodule", "path") && entry.value.as_deref() == Some(path))?;
        let own = listed.iter().chain(self.settings());
        let own = own.filter(|other| other.is("submodule", "ignore") && other.subsection == entry.subsection);
        let general = self.settings().filter(|other| other.is("diff", "ignoreSubmodules"));
        general.chain(own).last()?.value.clone()
    }

    pub fn has_submodules(&self) -> bool {
        self.top.join(".gitmodules").exists()
    }
}

/// Follows a `.git` file, but only to a folder that points back: an unpacked archive could name
/// any repository on the machine.
fn follow_pointer(top: &Path) -> Option<(PathBuf, PathBuf)> {
    let resolve = |base: &Path, path: &str| base.join(path.trim()).canonicalize().ok();
    let git_folder = resolve(top, read_text(&top.join(".git")).ok()?.strip_prefix("gitdir:")?)?;
    if let Ok(back) = read_text(&git_folder.join("gitdir")) {
        let worktrees = git_folder.parent().filter(|parent| parent.ends_with("worktrees"))?;
        let common_folder = worktrees.parent().filter(|folder| folder.join("objects").is_dir())?.to_owned();
        return (resolve(&git_folder, &back)? == top.join(".git")).then_some((git_folder, common_folder));
    }
    let config = Config::read(&git_folder.join("config"))?;
    let back = config.entries.iter().find(|entry| entry.is("core", "worktree"))?;
    (resolve(&git_folder, back.value.as_ref()?)? == top).then(|| (git_folder.clone(), git_folder))
}

/// A submodule's git folder is at its name, which may have slashes, and may hold more.
fn submodule_configs(common_folder: &Path) -> Vec<PathBuf> {
    let mut configs = Vec::new();
    let mut folders = vec![common_folder.join("modules")];
    while let Some(folder) = folders.pop() {
        // A link could lead round in a circle, or over the whole machine.
        if !folder.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
            continue;
        }
        if folder.join("config").is_file() {
            configs.push(folder.join("config"));
            folders.push(folder.join("modules"));
        } else {
            folders.extend(folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
        }
    }
    configs
}
