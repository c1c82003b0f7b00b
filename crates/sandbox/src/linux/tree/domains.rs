//! The two Landlock domains: the keeper's, and within it each program's.
//!
//! A process cannot trace or read one in an outer domain, so the keeper can look into the tree and
//! the tree cannot look into the keeper. Both can write the same, so a keeper that is tricked into
//! opening or making a file does no more than the tree could.

use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr, Scope,
    make_bitflags,
};
use nix::errno::Errno;
use nix::fcntl::{OFlag, open};
use nix::sys::stat::Mode;

use crate::Access;
use crate::platform::ruleset::{allow, rights};

const DEVICES: &[&str] = &["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"];
/// In a mount namespace, these hold only the tree's own terminals.
const PRIVATE_DEVICES: &[&str] = &["/dev/ptmx", "/dev/pts"];
/// What runtimes size themselves by. The rest of the machine's /proc would show other processes.
#[rustfmt::skip]
const MACHINE_FACTS: &[&str] = &[
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/loadavg", "/proc/uptime", "/proc/version",
    "/proc/filesystems", "/sys/devices/system/cpu", "/sys/kernel/mm/transparent_hugepage", "/sys/fs/cgroup/cpu.max",
    "/sys/fs/cgroup/memory.max",
];

/// A path, and what it led to before anything was mounted.
pub struct Place {
    pub path: PathBuf,
    pub opened: OwnedFd,
}

impl Place {
    /// Those of `paths` that this user can reach.
    pub fn open_all(paths: &[impl AsRef<OsStr>]) -> io::Result<Vec<Place>> {
        let mut places = Vec::new();
        for path in paths.iter().map(Path::new) {
            match open(path, OFlag::O_PATH | OFlag::O_CLOEXEC, Mode::empty()) {
                Ok(opened) => places.push(Place { path: path.into(), opened }),
                Err(Errno::ENOENT | Errno::ENOTDIR | Errno::EACCES | Errno::ELOOP) => {}
                Err(errno) => return Err(errno.into()),
            }
        }
        Ok(places)
    }
}

pub struct Domains {
    pub keeper: OwnedFd,
    pub program: OwnedFd,
}

impl Domains {
    pub fn new(abi: u32, read: &[Place], write: &[&dyn AsFd], has_namespaces: bool) -> io::Result<Self> {
        let abi = ABI::from(abi as i32);
        let domains = Self::empty(abi).map_err(io::Error::other)?;
        let grant = |ruleset: &OwnedFd, places: &[Place], rights| -> io::Result<()> {
            for place in places {
                allow(ruleset.as_fd(), place.opened.as_fd(), rights, abi)?;
            }
            Ok(())
        };
        let to_run = rights(Access::Execute);
        let to_use_devices = make_bitflags!(AccessFs::{ReadDir | ReadFile | WriteFile | IoctlDev});
        let to_write: BitFlags<_> = AccessFs::from_all(abi) & !make_bitflags!(AccessFs::{MakeChar | MakeBlock});

        let mut devices = Place::open_all(DEVICES)?;
        if has_namespaces {
            devices.extend(Place::open_all(PRIVATE_DEVICES)?);
            grant(&domains.program, &Place::open_all(&["/proc"])?, rights(Access::Read))?;
        }
        grant(&domains.program, &Place::open_all(MACHINE_FACTS)?, rights(Access::Read))?;
        grant(&domains.program, read, to_run)?;
        grant(&domains.keeper, &Place::open_all(&["/"])?, to_run)?;
        for ruleset in [&domains.keeper, &domains.program] {
            grant(ruleset, &devices, to_use_devices)?;
            for folder in write {
                allow(ruleset.as_fd(), folder.as_fd(), to_write, abi)?;
            }
        }
        Ok(domains)
    }

    /// The network rights and the scopes are a second line, behind seccomp and the keeper.
    fn empty(abi: ABI) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let files = || {
            Ruleset::default().set_compatibility(CompatLevel::HardRequirement).handle_access(AccessFs::from_all(abi))
        };
        let mut keeper = files()?;
        let mut program = files()?;
        if abi >= ABI::V4 {
            program = program.handle_access(AccessNet::from_all(abi))?;
        }
        // On the keeper's, so that one program can signal what an earlier one left running.
        if abi >= ABI::V6 {
            keeper = keeper.scope(Scope::from_all(abi))?;
        }
        let missing = "the kernel made no Landlock ruleset";
        Ok(Domains {
            keeper: Option::from(keeper.create()?).ok_or(missing)?,
            program: Option::from(program.create()?).ok_or(missing)?,
        })
    }
}
