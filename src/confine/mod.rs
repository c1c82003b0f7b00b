//! A tree of processes in a world: what it may read, its environment, and its way to GitHub.
//! `--bash`, jobs and graders all get theirs here.

mod gh;
mod grants;
mod hints;
mod services;
mod system;
mod toolchains;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};
use std::os::fd::BorrowedFd;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, fs, io};

use forge::world::World;
pub use gh::{OWN_TOKEN_VARIABLE, gh_in_tree, send_from_tree};
use grants::Private;
pub use hints::Hints;
use sandbox::tree::{Limits, Plan, Program, Stop, Tree};
use sandbox::{Folder, Sandbox};
pub use services::Output;
use services::{BRIDGE, PROXY, Services};
use shell::{BashRules, Policy};
use tempfile::TempDir;
use toolchains::Toolchains;

use crate::gateway::Call;
use crate::proxy::{ClientFiles, Elsewhere, NODE_PRELOAD, Proxy};

/// `$TMPDIR`, in a tree's home.
pub const TEMPORARY: &str = "tmp";
/// The folder of `desks` that no tree can write.
pub const KEPT: &str = ".kept";
/// `off` makes trees do without, as on a kernel that allows none.
const NAMESPACES_VARIABLE: &str = "STANDIN_NAMESPACES";
/// Of the user's own environment, only these reach a tree.
const PASSED_ON: &[&str] = &["LANG", "LC_ALL", "TZ", "STANDIN_NOW"];

/// Make it once for a world and a policy, and open trees from any number of threads.
pub struct Confinement {
    pub sandbox: Arc<Sandbox>,
    pub rules: BashRules,
    /// The standin binary, if this program is not it.
    pub binary: Option<PathBuf>,
    world: World,
    /// Worked out while the first keeper loads.
    common: OnceLock<Result<Common, String>>,
    /// A keeper that was started ahead, and has been told nothing yet.
    spare: Arc<Mutex<Option<Tree>>>,
    is_reused: AtomicBool,
}

/// What all trees get.
struct Common {
    read: Vec<PathBuf>,
    toolchains: Toolchains,
    gh: PathBuf,
    proxy: Arc<Proxy>,
    roots: String,
}

/// The part of the disk that one tree has.
pub struct Room<'a> {
    /// The real path of the one folder that it can write. No tree may be able to write above it.
    pub home: &'a Path,
    /// The real path of a folder that it can read, and no tree can write. Its `gh` is put there.
    pub shelf: &'a Path,
    /// Whether no file may grow.
    pub is_full: bool,
}

/// An open tree. Dropping it ends all of its processes.
pub struct Confined {
    tree: Tree,
    services: Services,
    /// For its programs. The caller may add to it.
    pub environment: BTreeMap<OsString, OsString>,
    /// Holds `gh` and the proxy's files. The tree can read it, and the caller may add to it.
    pub support: TempDir,
}

impl Confinement {
    pub fn new(sandbox: Sandbox, world: &World, policy: &Policy) -> Self {
        Confinement {
            sandbox: sandbox.into(),
            rules: policy.bash(),
            binary: None,
            world: world.clone(),
            common: OnceLock::new(),
            spare: Arc::default(),
            is_reused: AtomicBool::new(false),
        }
    }

    pub fn limits(&self) -> Limits {
        let disk = self.rules.max_disk_mb.unwrap_or(16 << 10).saturating_mul(1 << 20);
        let memory = self.rules.max_memory_mb.map(|megabytes| megabytes.saturating_mul(1 << 20));
        Limits {
            processes: self.rules.max_processes.unwrap_or(1024),
            memory: memory.unwrap_or_else(|| system::memory() / 2),
            disk,
            file_size: disk,
        }
    }

    /// The first half of opening a tree. Call it early: the keeper loads in the meantime.
    pub fn start(&self) -> io::Result<Tree> {
        let sandbox = self.sandbox.clone();
        // Unlike its path, this stays valid when the binary is replaced under a server.
        let binary = self.binary.clone().unwrap_or_else(|| "/proc/self/exe".into());
        let may_use_namespaces = env::var_os(NAMESPACES_VARIABLE).is_none_or(|value| value != "off");
        let start = move || Tree::start(&sandbox, &binary, may_use_namespaces);
        let spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner).take();
        let tree = spare.filter(Tree::is_waiting).map_or_else(&start, Ok);
        if self.is_reused.swap(true, Ordering::Relaxed) {
            let spare = self.spare.clone();
            _ = std::thread::Builder::new().spawn(move || {
                let mut spare = spare.lock().unwrap_or_else(PoisonError::into_inner);
                *spare = spare.take().or_else(|| start().ok());
            });
        }
        tree
    }

    /// Confines `tree` to `room`. Whatever it sends to GitHub is part of `call`.
    pub fn open(&self, mut tree: Tree, room: Room, call: &Call) -> io::Result<Confined> {
        let common = self.common()?;
        let support = tempfile::Builder::new().prefix("call-").tempdir_in(room.shelf)?;
        let own = [room.shelf.into(), common.gh.clone()];
        let limits = self.limits();
        tree.confine(Plan {
            home: room.home.into(),
            read: common.read.iter().chain(&own).map(OsString::from).collect(),
            services: vec![PROXY, BRIDGE],
            reachable: self.rules.network.iter().filter_map(|entry| address(entry)).collect(),
            limits: Limits { file_size: if room.is_full { 0 } else { limits.file_size }, ..limits },
        });

        let roots = support.path().join("roots.pem");
        let node_preload = support.path().join("proxy.cjs");
        fs::write(&roots, &common.roots)?;
        fs::write(&node_preload, NODE_PRELOAD)?;
        symlink(&common.gh, support.path().join("gh"))?;
        Folder::open(room.home)?.folder(TEMPORARY)?;
        let mut variables = Proxy::variables(PROXY.port(), &ClientFiles { roots: &roots, node_preload: &node_preload });
        variables.extend(common.variables(room.home, support.path())?);
        Ok(Confined {
            tree,
            services: Services::new(common.proxy.clone(), call.clone()),
            environment: variables.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            support,
        })
    }

    /// A new folder that no tree can reach unless it is granted.
    pub fn scratch(&self) -> io::Result<TempDir> {
        let (path, desks) = crate::desk::folder_of(&self.world)?;
        desks.folder(KEPT)?;
        tempfile::Builder::new().prefix(".scratch-").tempdir_in(path.join(KEPT))
    }

    /// What every tree can read.
    pub fn read(&self) -> io::Result<&[PathBuf]> {
        Ok(&self.common()?.read)
    }

    fn common(&self) -> io::Result<&Common> {
        let common = self.common.get_or_init(|| self.prepare().map_err(|error| error.to_string()));
        common.as_ref().map_err(|error| io::Error::other(error.clone()))
    }

    fn prepare(&self) -> io::Result<Common> {
        let private = Private::of(&self.world)?;
        let toolchains = Toolchains::on_path(&private);
        self.rules.read.iter().try_for_each(|path| private.check_named(path))?;
        let read = private.around(system::paths().iter().chain(&toolchains.read).chain(&self.rules.read).cloned());
        let gh = self.binary.as_ref().map_or_else(env::current_exe, fs::canonicalize)?;
        let proxy = Proxy::new(Elsewhere::Only(self.rules.network.clone()))?;
        Ok(Common { read, toolchains, gh, roots: proxy.roots(), proxy: proxy.into() })
    }
}

impl Common {
    fn variables(&self, home: &Path, support: &Path) -> io::Result<Vec<(&'static str, OsString)>> {
        let path = [support.to_owned()].into_iter().chain(self.toolchains.path.iter().cloned());
        let proxy = format!("http://{PROXY}");
        let loopback = "localhost,127.0.0.1,::1,0.0.0.0";
        let mut variables = vec![
            ("HOME", home.into()),
            ("TMPDIR", home.join(TEMPORARY).into()),
            ("PATH", env::join_paths(path.chain([home.join(".local/bin")])).map_err(io::Error::other)?),
            ("SHELL", system::bash().into()),
            ("LANG", "C.UTF-8".into()),
            ("HTTP_PROXY", (&proxy).into()),
            ("http_proxy", proxy.into()),
            ("NO_PROXY", loopback.into()),
            ("no_proxy", loopback.into()),
            (gh::BRIDGE_VARIABLE, BRIDGE.to_string().into()),
            // Nobody is there to type.
            ("TERM", "dumb".into()),
            ("EDITOR", "true".into()),
            ("GIT_TERMINAL_PROMPT", "0".into()),
            // The proxy's file has all roots. Reading the system's again would double the time of a fetch.
            ("GIT_SSL_CAPATH", "/dev/null".into()),
            // They would ask a registry that is out of reach, in passing.
            ("npm_config_update_notifier", "false".into()),
            ("PIP_DISABLE_PIP_VERSION_CHECK", "1".into()),
            // It may hold credentials, so it is not granted, and git dies on a file that it cannot read.
            ("GIT_CONFIG_NOSYSTEM", "1".into()),
        ];
        variables.extend(PASSED_ON.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
        variables.extend(self.toolchains.variables.clone());
        Ok(variables)
    }
}

impl Confined {
    /// bash with `arguments`, in this tree's environment, as its only program.
    pub fn bash(&self, arguments: &[OsString], folder: &Path, timeout: std::time::Duration) -> Program {
        Program {
            path: system::bash().into(),
            arguments: [&["bash".into()], arguments].concat(),
            environment: self.environment.clone().into_iter().collect(),
            folder: folder.into(),
            timeout,
            is_last: true,
        }
    }

    /// See [`Tree::run`].
    pub fn run(&mut self, program: Program, cancel: BorrowedFd, output: Output) -> io::Result<Stop> {
        self.tree.run(program, cancel, &mut self.services.with_output(output))
    }

    /// Ends the tree. Returns why the proxy first refused a host, if it did.
    pub fn end(self) -> Option<String> {
        drop(self.tree);
        self.services.end()
    }
}

/// An entry of `[bash] network` that gives an address. Clients pass a proxy by for loopback.
fn address(entry: &str) -> Option<SocketAddr> {
    let bare = entry.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    bare.map(|ip| SocketAddr::new(ip, 0)).or_else(|| entry.parse().ok())
}
