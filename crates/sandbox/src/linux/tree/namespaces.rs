//! User, PID and mount namespaces, where the kernel allows them.

use std::fs;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::path::{Component, Path};

use nix::errno::Errno;
use nix::mount::{MsFlags, mount};
use nix::sys::prctl::set_pdeathsig;
use nix::sys::signal::Signal;
use nix::sys::stat::fstat;
use nix::sys::wait::{WaitStatus, waitpid};
use nix::unistd::{Gid, Pid, Uid};

use super::domains::Place;
use super::new_descriptor;
use crate::Folder;
use crate::platform::raw::syscall;

/// The status of a first process that found its namespaces to be of no use.
const UNUSABLE: i32 = 99;

/// Goes on as process 1 of new namespaces and returns true, while the original process only waits
/// for it. Where that cannot be, it returns false in the original. There must be no other thread.
pub fn enter() -> bool {
    let user = Uid::effective();
    let group = Gid::effective();
    let flags = libc::CLONE_NEWUSER | libc::CLONE_NEWPID | libc::CLONE_NEWNS | libc::SIGCHLD;
    // SAFETY: without a stack this is `fork`, and no other thread can be holding a lock.
    match unsafe { syscall(libc::SYS_clone, [flags as usize]) } {
        Err(_) => false,
        // Ubuntu and some containers give namespaces in which nothing can be mounted.
        Ok(0) if settle_in(user, group).is_err() => std::process::exit(UNUSABLE),
        Ok(0) => true,
        Ok(child) => match waitpid(Pid::from_raw(child as i32), None) {
            Ok(WaitStatus::Exited(_, UNUSABLE)) => false,
            _ => std::process::exit(0),
        },
    }
}

fn settle_in(user: Uid, group: Gid) -> io::Result<()> {
    set_pdeathsig(Signal::SIGKILL)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    let flags = MsFlags::MS_NOSUID | MsFlags::MS_NOEXEC;
    mount(Some("proc"), "/proc", Some("proc"), flags | MsFlags::MS_NODEV, None::<&str>)?;
    mount(Some("devpts"), "/dev/pts", Some("devpts"), flags, Some("newinstance,ptmxmode=0666,max=256"))?;
    // Were either a link, what it leads to would be hidden.
    for path in ["/tmp", "/dev/shm"] {
        if !fs::symlink_metadata(path)?.is_dir() {
            return Err(io::ErrorKind::NotADirectory.into());
        }
    }
    Ok(())
}

/// Mounts `private` at `path`, and within it whatever the tree is granted beneath that path.
pub fn replace(path: &str, private: &Folder, home: &Place, read: &[Place]) -> io::Result<()> {
    let hidden =
        read.iter().chain([home]).filter(|place| place.path.starts_with(path) && place.path != Path::new(path));
    let mut hidden: Vec<_> = hidden.collect();
    hidden.sort_by_key(|place| &place.path);
    hidden.dedup_by(|later, earlier| later.path.starts_with(&earlier.path));
    let mut copies = Vec::new();
    for place in hidden {
        let copy = copy_mounts(place.opened.as_fd())?;
        // Beneath `private`, Landlock would let it be written.
        if place.path != home.path {
            make_read_only(&copy)?;
        }
        copies.push((place, copy));
    }

    attach(&copy_mounts(private.as_fd())?, Folder::open(path.as_ref())?.as_fd())?;
    for (place, copy) in copies {
        let relative = place.path.strip_prefix(path).map_err(io::Error::other)?;
        let is_folder = fstat(&place.opened)?.st_mode & libc::S_IFMT == libc::S_IFDIR;
        attach(&copy, mount_point(Folder::open(path.as_ref())?, relative, is_folder)?.as_fd())?;
    }
    Ok(())
}

/// An earlier tree may have left anything in the way.
fn mount_point(mut folder: Folder, relative: &Path, is_folder: bool) -> io::Result<OwnedFd> {
    let mut components = relative.components().peekable();
    while let Some(component) = components.next() {
        let Component::Normal(name) = component else { return Err(io::ErrorKind::InvalidInput.into()) };
        if !is_folder && components.peek().is_none() {
            return folder.file(name);
        }
        folder = folder.folder(name)?;
    }
    folder.as_fd().try_clone_to_owned()
}

fn copy_mounts(source: BorrowedFd) -> Result<OwnedFd, Errno> {
    let flags = libc::OPEN_TREE_CLONE as i32 | libc::O_CLOEXEC | libc::AT_EMPTY_PATH | libc::AT_RECURSIVE;
    // SAFETY: a C string, and the call returns a descriptor.
    unsafe { new_descriptor(libc::SYS_open_tree, [source.as_raw_fd() as usize, c"".as_ptr() as usize, flags as usize]) }
}

fn make_read_only(mounts: &OwnedFd) -> Result<usize, Errno> {
    let change = libc::mount_attr { attr_set: libc::MOUNT_ATTR_RDONLY, attr_clr: 0, propagation: 0, userns_fd: 0 };
    let flags = (libc::AT_EMPTY_PATH | libc::AT_RECURSIVE) as usize;
    let arguments =
        [mounts.as_raw_fd() as usize, c"".as_ptr() as usize, flags, &raw const change as usize, size_of_val(&change)];
    // SAFETY: a C string, and a `mount_attr` with its size.
    unsafe { syscall(libc::SYS_mount_setattr, arguments) }
}

fn attach(mounts: &OwnedFd, target: BorrowedFd) -> Result<usize, Errno> {
    let empty = c"".as_ptr() as usize;
    let flags = (libc::MOVE_MOUNT_F_EMPTY_PATH | libc::MOVE_MOUNT_T_EMPTY_PATH) as usize;
    // SAFETY: two C strings.
    unsafe {
        syscall(libc::SYS_move_mount, [mounts.as_raw_fd() as usize, empty, target.as_raw_fd() as usize, empty, flags])
    }
}
