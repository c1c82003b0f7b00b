//! setup-python, setup-node and setup-go. They download nothing, and choose among what is installed.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::{env, fs};

use semver::Version;
use serde::{Deserialize, Serialize};

use super::versions::{meets, version_in, wanted_by};
use super::{Task, command, output_of, run_aloud};
use crate::actions::Inputs;
use crate::contexts::ARCHITECTURE;
use crate::fault::{Result, error, gap};
use crate::home::{TEMP, TOOLS};

/// Each package manager, the files that its cache depends on, and the cache's folders.
const CACHES: &[(&str, &str, &[&str])] = &[
    ("pip", "**/requirements.txt\n**/pyproject.toml", &["~/.cache/pip"]),
    ("pipenv", "**/Pipfile.lock", &["~/.local/share/virtualenvs"]),
    ("poetry", "**/poetry.lock", &["~/.cache/pypoetry"]),
    ("npm", "package-lock.json\nnpm-shrinkwrap.json\nyarn.lock", &["~/.npm"]),
    ("yarn", "yarn.lock", &["~/.cache/yarn", "~/.yarn/berry/cache"]),
    ("pnpm", "pnpm-lock.yaml", &["~/.local/share/pnpm/store"]),
    ("go", "go.sum", &["~/go/pkg/mod", "~/.cache/go-build"]),
];
/// Makes a virtual environment that also sees all that its interpreter does. That has pip, so none need be installed.
const MAKE_VENV: &str = "import glob, site, sys, venv
venv.create(sys.argv[1], system_site_packages=True, symlinks=True)
with open(glob.glob(glob.escape(sys.argv[1]) + '/lib/*/site-packages')[0] + '/installed.pth', 'w') as paths:
    paths.write('\\n'.join(site.getsitepackages()))";
const PIP: &str = "#!/bin/sh\nexec \"${0%/*}/python\" -m pip \"$@\"\n";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Language {
    Python,
    Node,
    Go,
}

/// What the step changes in the job.
#[derive(Default, Serialize, Deserialize)]
pub struct Toolchain {
    /// The last comes first on PATH.
    pub path: Vec<String>,
    pub env: Vec<(String, String)>,
    pub outputs: Vec<(String, String)>,
    /// Its key and paths.
    pub cache: Option<(String, Vec<String>)>,
}

struct Installed {
    version: Version,
    program: PathBuf,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Node => "node",
            Self::Go => "go",
        }
    }

    /// Those on PATH in its order, then those of version managers such as pyenv, asdf and mise.
    fn candidates(self, tools: &Path) -> Vec<PathBuf> {
        let children = |folder: &Path| {
            let mut paths: Vec<_> =
                fs::read_dir(folder).into_iter().flatten().flatten().map(|one| one.path()).collect();
            paths.sort();
            paths
        };
        let name = if self == Self::Python { "python3" } else { self.name() };
        let path = env::var_os("PATH").unwrap_or_default();
        let folders: Vec<_> = env::split_paths(&path).filter(|folder| !folder.starts_with(tools)).collect();
        let mut programs: Vec<_> = folders.iter().map(|folder| folder.join(name)).collect();
        for folder in &folders {
            if folder.ends_with("shims") {
                let mut versions = children(&folder.with_file_name("versions"));
                versions.extend(children(&folder.with_file_name("installs")).iter().flat_map(|tool| children(tool)));
                programs.extend(versions.iter().map(|version| version.join("bin").join(name)));
            } else if self == Self::Python {
                programs.extend((6..30).map(|minor| folder.join(format!("python3.{minor}"))));
            }
        }
        programs.retain(|program| program.is_file());
        programs
    }

    fn probe(self, program: PathBuf) -> Option<Installed> {
        let mut probe = command(&program);
        probe.arg(if self == Self::Go { "version" } else { "--version" }).env("GOTOOLCHAIN", "local");
        let output = probe.output().ok().filter(|output| output.status.success())?;
        Some(Installed { version: version_in(&String::from_utf8_lossy(&output.stdout))?, program })
    }

    /// The first on PATH if it will do, since that has the user's packages. Else the newest that will, or else the first.
    fn choose(self, wanted: &str, tools: &Path) -> Result<Installed> {
        let name = self.name();
        let is_other_python =
            wanted.starts_with(char::is_alphabetic) || wanted.starts_with('2') || wanted.ends_with('t');
        if self == Self::Python && is_other_python {
            return gap(format!(
                "Python {wanted}, since setup-python takes only CPython 3; a job rule can decide this job"
            ));
        }
        let mut installed = self.candidates(tools).into_iter().filter_map(|program| self.probe(program));
        let Some(first) = installed.next() else {
            return gap(format!("setup-{name} on a machine without {name}; install it, and put it on standin's PATH"));
        };
        let chosen = if meets(&first.version, wanted) {
            first
        } else {
            installed.filter(|one| meets(&one.version, wanted)).max_by_key(|one| one.version.clone()).unwrap_or(first)
        };
        if !meets(&chosen.version, wanted) {
            let version = &chosen.version;
            println!("::warning::{name} {wanted} is not installed, so this job uses {name} {version} instead.");
        }
        println!("Using the installed {name} {} at {}", chosen.version, chosen.program.display());
        Ok(chosen)
    }
}

fn text(path: &Path) -> String {
    path.display().to_string()
}

impl Task {
    pub(super) fn set_up(&self, language: Language, inputs: &Inputs) -> Result<Toolchain> {
        let name = language.name();
        if let Some(other) = inputs.given("architecture").filter(|wanted| !wanted.eq_ignore_ascii_case(ARCHITECTURE)) {
            return gap(format!("{name} for the architecture {other}; a job rule can decide this job"));
        }
        let mut wanted = inputs.lines(&format!("{name}-version"));
        if wanted.is_empty() {
            let usual = (language == Language::Python && self.workspace.join(".python-version").is_file())
                .then_some(".python-version");
            let file = inputs.given(&format!("{name}-version-file")).or(usual);
            wanted.push(
                file.map(|file| wanted_by(&self.workspace.join(file), language)).transpose()?.unwrap_or_default(),
            );
        }
        let mut toolchain = Toolchain::default();
        let mut version = String::new();
        for wanted in &wanted {
            let installed = language.choose(wanted, &self.home.join(TOOLS))?;
            version = installed.version.to_string();
            let folder = self.home.join(TOOLS).join(name).join(&version);
            match language {
                Language::Python => set_up_python(&installed, &folder, inputs, &mut toolchain)?,
                Language::Node => self.set_up_node(&installed, &folder, inputs, &mut toolchain)?,
                Language::Go => {
                    toolchain.path.extend([
                        link_programs(&installed, &folder, &["go", "gofmt"])?,
                        text(&self.home.join("go/bin")),
                    ]);
                    toolchain.env.push(("GOTOOLCHAIN".into(), "local".into()));
                }
            }
        }
        toolchain.cache = self.cache_of(language, &version, inputs)?;
        let shown = if language == Language::Node { format!("v{version}") } else { version };
        toolchain.outputs.push((format!("{name}-version"), shown));
        Ok(toolchain)
    }

    fn set_up_node(&self, installed: &Installed, folder: &Path, inputs: &Inputs, toolchain: &mut Toolchain) -> Result {
        toolchain.path.push(link_programs(installed, folder, &["node", "npm", "npx", "corepack"])?);
        // So that `npm install -g` has somewhere to write.
        toolchain.env.push(("NPM_CONFIG_PREFIX".into(), text(folder)));
        let Some(registry) = inputs.given("registry-url") else { return Ok(()) };
        let registry = format!("{}/", registry.trim_end_matches('/'));
        let owner = env::var("GITHUB_REPOSITORY_OWNER").ok().filter(|_| registry.contains("npm.pkg.github.com"));
        let scope = inputs.given("scope").or(owner.as_deref());
        let scope =
            scope.map(|scope| format!("@{}:", scope.trim_start_matches('@').to_lowercase())).unwrap_or_default();
        let place = registry.split_once(':').map_or(&*registry, |(_, place)| place);
        let settings = self.home.join(TEMP).join(".npmrc");
        fs::write(&settings, format!("{place}:_authToken=${{NODE_AUTH_TOKEN}}\n{scope}registry={registry}\n"))?;
        toolchain.env.push(("NPM_CONFIG_USERCONFIG".into(), text(&settings)));
        if env::var_os("NODE_AUTH_TOKEN").is_none() {
            toolchain.env.push(("NODE_AUTH_TOKEN".into(), "XXXXX-XXXXX-XXXXX-XXXXX".into()));
        }
        Ok(())
    }

    fn cache_of(&self, language: Language, version: &str, inputs: &Inputs) -> Result<Option<(String, Vec<String>)>> {
        let manager =
            if language == Language::Go { inputs.is_on("cache").then_some("go") } else { inputs.given("cache") };
        let Some(manager) = manager else { return Ok(None) };
        let Some((_, usual, folders)) = CACHES.iter().find(|(name, ..)| *name == manager) else {
            return error(format!("Caching for '{manager}' is not supported"));
        };
        let files = inputs.given("cache-dependency-path").unwrap_or(usual);
        let hash = self.hash_files(&[files.into()])?;
        if hash.is_empty() {
            let message =
                format!("Dependencies file is not found. Supported file patterns: {}", files.replace('\n', ","));
            if language != Language::Go {
                return error(message);
            }
            println!("::warning::Restore cache failed: {message}");
            return Ok(None);
        }
        let key = format!("setup-{}-Linux-{}-{version}-{manager}-{hash}", language.name(), ARCHITECTURE.to_lowercase());
        Ok(Some((key, folders.iter().map(|folder| folder.to_string()).collect())))
    }
}

/// The installation is read-only, so the job gets a virtual environment for `pip install`.
fn set_up_python(installed: &Installed, folder: &Path, inputs: &Inputs, toolchain: &mut Toolchain) -> Result {
    let programs = folder.join("bin");
    if !programs.exists() {
        output_of(command(&installed.program).args(["-I", "-c", MAKE_VENV]).arg(folder))?;
        for name in ["pip", "pip3"] {
            fs::write(programs.join(name), PIP)?;
            fs::set_permissions(programs.join(name), fs::Permissions::from_mode(0o755))?;
        }
    }
    toolchain.outputs.push(("python-path".into(), text(&programs.join("python"))));
    if inputs.is_on("update-environment") {
        toolchain.path.push(text(&programs));
        toolchain
            .env
            .extend(["pythonLocation", "Python_ROOT_DIR", "Python3_ROOT_DIR"].map(|name| (name.into(), text(folder))));
    }
    match inputs.given("pip-install") {
        Some(words) => run_aloud(command(programs.join("pip")).arg("install").args(words.split_whitespace())),
        None => Ok(()),
    }
}

/// Returns a folder for PATH with only these programs, since theirs may hold others that would then come first.
fn link_programs(installed: &Installed, folder: &Path, names: &[&str]) -> Result<String> {
    let programs = folder.join("bin");
    fs::create_dir_all(&programs)?;
    for name in names {
        let original = installed.program.with_file_name(name);
        if original.exists() && !programs.join(name).exists() {
            symlink(original, programs.join(name))?;
        }
    }
    Ok(text(&programs))
}
