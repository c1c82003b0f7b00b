//! Grants as a Landlock ruleset.

use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr, Scope,
    make_bitflags,
};
use nix::errno::Errno;
use nix::fcntl::{OFlag, open};
use nix::sys::stat::Mode;

use super::raw::syscall;
use crate::{Access, Grant, MINIMUM_ABI, Unavailable};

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
    let ruleset: OwnedFd = Option::from(ruleset.create()?).ok_or("the kernel made no Landlock ruleset")?;
    for grant in grants {
        match add(ruleset.as_fd(), grant, abi) {
            Ok(()) | Err(Errno::ENOENT | Errno::ENOTDIR | Errno::EACCES) => {}
            Err(errno) => return Err(errno.into()),
        }
    }
    Ok(ruleset)
}

fn add(ruleset: BorrowedFd, grant: &Grant, abi: ABI) -> Result<(), Errno> {
    if let Some((target, rights)) = grant.opened.get() {
        return add_rule(ruleset, target.as_fd(), *rights);
    }
    let mut flags = OFlag::O_PATH | OFlag::O_CLOEXEC;
    flags.set(OFlag::O_NOFOLLOW, !grant.is_system);
    let target = open(&grant.path, flags, Mode::empty())?;
    let rights = allow(ruleset, target.as_fd(), rights(grant.access), abi)?;
    if grant.is_system {
        grant.opened.get_or_init(|| (target, rights));
    }
    Ok(())
}

/// Grants those of `rights` that apply to `target` on this ABI, and returns them.
pub fn allow(ruleset: BorrowedFd, target: BorrowedFd, rights: BitFlags<AccessFs>, abi: ABI) -> Result<u64, Errno> {
    let for_folder = (rights & AccessFs::from_all(abi)).bits();
    let for_file = (rights & AccessFs::from_file(abi)).bits();
    match add_rule(ruleset, target, for_folder) {
        // It is no folder.
        Err(Errno::EINVAL) => add_rule(ruleset, target, for_file).map(|()| for_file),
        added => added.map(|()| for_folder),
    }
}

/// The `landlock` crate would `stat` the target each time.
fn add_rule(ruleset: BorrowedFd, target: BorrowedFd, rights: u64) -> Result<(), Errno> {
    const PATH_BENEATH: usize = 1;
    #[repr(C, packed)]
    struct Rule(u64, RawFd);

    let rule = Rule(rights, target.as_raw_fd());
    let arguments = [ruleset.as_raw_fd() as usize, PATH_BENEATH, &raw const rule as usize];
    // SAFETY: `Rule` has the layout of `landlock_path_beneath_attr`, and the kernel only reads it.
    unsafe { syscall(libc::SYS_landlock_add_rule, arguments) }.map(drop)
}

pub fn rights(access: Access) -> BitFlags<AccessFs> {
    match access {
        Access::List => AccessFs::ReadDir.into(),
        Access::Read => make_bitflags!(AccessFs::{ReadDir | ReadFile}),
        Access::Execute => make_bitflags!(AccessFs::{ReadDir | ReadFile | Execute}),
        Access::Write => {
            make_bitflags!(AccessFs::{ReadDir | ReadFile | WriteFile | Truncate | MakeReg | RemoveFile})
        }
    }
}
