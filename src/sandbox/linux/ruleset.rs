//! Grants as a Landlock ruleset.

use std::os::fd::OwnedFd;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, make_bitflags,
};
use nix::errno::Errno;
use nix::fcntl::{OFlag, open};
use nix::sys::stat::Mode;

use super::raw::syscall;
use crate::sandbox::{Access, Grant, MINIMUM_ABI, Unavailable};

/// The newest ABI whose rights the `landlock` crate knows.
const NEWEST_ABI: u32 = 10;

pub fn usable_abi(highest: Option<u32>) -> Result<u32, Unavailable> {
    const ASK_VERSION: usize = 1;
    let unavailable = |reason: &str, remedy| Err(Unavailable { reason: reason.into(), remedy });
    // SAFETY: with this flag the call takes no pointer.
    let version = unsafe { syscall(libc::SYS_landlock_create_ruleset, [0, 0, ASK_VERSION]) };
    match version.map(|abi| (abi as u32).min(highest.unwrap_or(NEWEST_ABI)).min(NEWEST_ABI)) {
        Ok(abi) if abi >= MINIMUM_ABI => Ok(abi),
        Ok(abi) => unavailable(
            &format!("Landlock ABI {abi} is older than {MINIMUM_ABI}"),
            "use Linux 5.19 or later (on Ubuntu 22.04, the HWE kernel)",
        ),
        Err(Errno::EOPNOTSUPP) => {
            unavailable("Landlock is turned off in this kernel", "add `landlock` to the `lsm=` boot parameter")
        }
        Err(errno) => unavailable(
            &format!("Landlock is not available ({})", errno.desc()),
            "use Linux 5.19 or later, outside gVisor, with a container profile that allows the landlock_* calls",
        ),
    }
}

/// Denies everything that `abi` can, but for `grants`.
pub fn build(abi: u32, grants: &[&Grant]) -> Result<OwnedFd, Box<dyn std::error::Error + Send + Sync>> {
    let abi = ABI::from(abi as i32);
    let mut ruleset =
        Ruleset::default().set_compatibility(CompatLevel::HardRequirement).handle_access(AccessFs::from_all(abi))?;
    if abi >= ABI::V4 {
        ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
    }
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    // For a rule, best effort only drops the folder rights from a grant of a file.
    let mut ruleset = ruleset.create()?.set_compatibility(CompatLevel::BestEffort);
    for grant in grants {
        let mut flags = OFlag::O_PATH | OFlag::O_CLOEXEC;
        flags.set(OFlag::O_NOFOLLOW, !grant.follows_link);
        // One at a time, since a workspace can have more entries than we may have descriptors.
        let target = match open(&grant.path, flags, Mode::empty()) {
            Err(Errno::ENOENT | Errno::ENOTDIR | Errno::EACCES) => continue,
            target => target?,
        };
        let rights = rights(grant.access) & AccessFs::from_all(abi);
        ruleset = ruleset.add_rule(PathBeneath::new(target, rights))?;
    }
    Option::from(ruleset).ok_or_else(|| "the kernel made no Landlock ruleset".into())
}

fn rights(access: Access) -> BitFlags<AccessFs> {
    match access {
        Access::List => AccessFs::ReadDir.into(),
        Access::Read => make_bitflags!(AccessFs::{ReadDir | ReadFile}),
        Access::Execute => make_bitflags!(AccessFs::{ReadDir | ReadFile | Execute}),
        Access::Write => {
            make_bitflags!(AccessFs::{ReadDir | ReadFile | WriteFile | Truncate | MakeReg | RemoveFile})
        }
    }
}
