//! The programs on the user's PATH, with what each needs in order to run and nothing beside it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::grants::Private;
use super::system::entries_named;

/// Beside any `bin`.
const INSTALLED: &[&str] = &["bin", "lib", "lib64", "libexec", "include"];
/// A file beside `bin` that marks a kind of installation, and what else that kind needs.
const KINDS: &[(&str, &[&str])] = &[
    ("pyvenv.cfg", &["pyvenv.cfg", "share"]),
    ("conda-meta", &["conda-meta", "share", "ssl", "compiler_compat", "x86_64-conda*", "aarch64-conda*"]),
    ("go.env", &["go.env", "VERSION", "api", "pkg", "src"]),
    ("jmods", &["jmods", "conf", "release"]),
    // Homebrew.
    ("Cellar", &["Cellar", "opt", "share"]),
];
/// Beside the `shims` of pyenv, rbenv, nodenv, asdf and mise.
const VERSION_MANAGER: &[&str] =
    &["bin", "libexec", "versions", "version", "installs", "plugins", "completions", "pyenv.d", "rbenv.d", "nodenv.d"];
/// The system's own, which are granted whole and too large to look through.
const SYSTEM: &[&str] = &["/usr/bin", "/usr/sbin", "/bin", "/sbin"];
/// They choose among installed versions, and hold no secret.
const PASSED_ON: &[&str] =
    &["VIRTUAL_ENV", "CONDA_PREFIX", "PYENV_ROOT", "PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN", "JAVA_HOME"];

#[derive(Default)]
pub struct Toolchains {
    /// The folders of PATH that a tree can use.
    pub path: Vec<PathBuf>,
    pub read: BTreeSet<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    home: PathBuf,
    prefixes: BTreeSet<PathBuf>,
}

impl Toolchains {
    pub fn on_path(private: &Private) -> Self {
        let home = env::home_dir().and_then(|home| fs::canonicalize(home).ok()).unwrap_or_default();
        let mut found = Toolchains { home, ..Self::default() };
        for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter(|path| path.is_absolute()) {
            let Ok(real) = fs::canonicalize(&folder) else { continue };
            if !private.forbids(&folder, &real) && !found.home.starts_with(&real) && !found.path.contains(&folder) {
                found.add_folder(&folder, &real);
                found.path.push(folder);
            }
        }
        let missing = SYSTEM.iter().map(PathBuf::from).filter(|folder| !found.path.contains(folder));
        found.path.extend(missing.collect::<Vec<_>>());
        found.variables.extend(PASSED_ON.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
        found
    }

    fn add_folder(&mut self, folder: &Path, real: &Path) {
        if SYSTEM.iter().any(|system| real == Path::new(system)) {
            return;
        }
        let parent = real.parent().unwrap_or(real);
        match real.file_name().and_then(|name| name.to_str()) {
            Some("bin" | "condabin") => self.add_prefix(parent),
            Some("shims") if parent != self.home => self.read.extend(entries_named(parent, VERSION_MANAGER)),
            Some(".bin") if parent.ends_with("node_modules") => drop(self.read.insert(parent.into())),
            _ => {}
        }
        // Another folder may hold anything, as a project's top does, so only its programs are granted.
        let is_for_programs = ["bin", "sbin", "condabin", "shims", ".bin"].iter().any(|name| real.ends_with(name));
        if is_for_programs {
            self.read.insert(folder.into());
        }
        for entry in fs::read_dir(real).into_iter().flatten().flatten() {
            if entry.file_name() == "rustup" {
                self.add_rustup();
            }
            // A link to a neighbour needs nothing more.
            let leads_away = entry.file_type().is_ok_and(|kind| kind.is_symlink())
                && fs::read_link(entry.path()).is_ok_and(|target| target.components().count() > 1);
            if leads_away || !is_for_programs {
                self.add_program(&folder.join(entry.file_name()));
            }
        }
    }

    /// A program that may be a link into an installation, as pipx, uv and venv make them.
    fn add_program(&mut self, path: &Path) {
        let Ok(real) = fs::canonicalize(path) else { return };
        if !real.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0) {
            return;
        }
        if let Some(prefix) = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent) {
            self.add_prefix(prefix);
        }
        self.read.insert(real);
    }

    fn add_prefix(&mut self, prefix: &Path) {
        let is_system = prefix == Path::new("/usr") || prefix == Path::new("/usr/local");
        if is_system || self.home.starts_with(prefix) || !self.prefixes.insert(prefix.into()) {
            return;
        }
        let markers = KINDS.iter().map(|(marker, _)| *marker);
        let entries = entries_named(prefix, &INSTALLED.iter().copied().chain(markers).collect::<Vec<_>>());
        for (_, names) in KINDS.iter().filter(|(marker, _)| entries.contains(&prefix.join(marker))) {
            self.read.extend(entries_named(prefix, names));
        }
        if entries.contains(&prefix.join("pyvenv.cfg")) {
            self.add_base_of_venv(prefix);
        }
        if prefix == self.home.join(".local") {
            // What `pip install --user` put there. Its `share` holds keyrings and histories.
            if !entries_named(&prefix.join("lib"), &["python*"]).is_empty() {
                self.variables.push(("PYTHONUSERBASE", prefix.into()));
            }
        } else if !prefix.starts_with(&self.home) {
            self.read.insert(prefix.join("share"));
        }
        self.read.extend(entries);
    }

    fn add_base_of_venv(&mut self, venv: &Path) {
        let settings = fs::read_to_string(venv.join("pyvenv.cfg")).unwrap_or_default();
        if let Some(folder) = settings.lines().find_map(|line| line.strip_prefix("home = ")) {
            self.add_program(&Path::new(folder).join("python3"));
        }
        self.add_program(&venv.join("bin/python"));
    }

    /// Cargo's own home, with its credentials, stays out: the desk gets a new one.
    fn add_rustup(&mut self) {
        let home = env::var_os("RUSTUP_HOME").map_or_else(|| self.home.join(".rustup"), PathBuf::from);
        self.read.extend(["toolchains", "settings.toml"].map(|name| home.join(name)));
        self.variables.push(("RUSTUP_HOME", home.into()));
    }
}
