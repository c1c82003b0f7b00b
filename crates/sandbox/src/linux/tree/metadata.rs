//! Changes of mode, owner, time and length, which Landlock would allow on any file.

use std::os::fd::OwnedFd;
use std::path::PathBuf;

use libc::{AT_EMPTY_PATH, AT_FDCWD, AT_SYMLINK_NOFOLLOW};
use nix::errno::Errno;
use nix::fcntl::readlink;
use nix::sys::stat::{FchmodatFlags, Mode, UtimensatFlags, fchmodat, utimensat};
use nix::sys::statvfs::{FsFlags, fstatvfs};
use nix::sys::time::TimeSpec;
use nix::unistd::{Gid, Uid, chown, truncate};

use super::question::{Answer, Question, path_to};

/// The folders that the tree can write, as the kernel spells them.
pub struct Writable(pub Vec<PathBuf>);

impl Writable {
    /// Landlock lets no file be moved or linked into these folders from outside.
    pub fn holds(&self, pinned: &OwnedFd) -> Result<bool, Errno> {
        let path = PathBuf::from(readlink(&path_to(pinned))?);
        // What is granted for reading may be mounted beneath the private /tmp.
        let is_read_only = fstatvfs(pinned)?.flags().contains(FsFlags::ST_RDONLY);
        Ok(!is_read_only && self.0.iter().any(|folder| path.starts_with(folder)))
    }
}

/// A change, and the index of its first argument.
enum Change {
    Mode(usize),
    Owner(usize),
    Times(usize),
    Length(usize),
}

pub fn change(question: &Question, writable: &Writable) -> Result<Answer, Errno> {
    let descriptor = || question.pin_descriptor(question.int(0));
    let at = |flags| pin(question, question.int(0), 1, flags);
    let (pinned, change) = match question.call() {
        libc::SYS_fchmod => (descriptor()?, Change::Mode(1)),
        libc::SYS_fchmodat => (at(0)?, Change::Mode(2)),
        libc::SYS_fchown => (descriptor()?, Change::Owner(1)),
        libc::SYS_fchownat => (at(question.int(4))?, Change::Owner(2)),
        libc::SYS_utimensat if question.long(1) == 0 => (descriptor()?, Change::Times(2)),
        libc::SYS_utimensat => (at(question.int(3))?, Change::Times(2)),
        libc::SYS_truncate => (pin(question, AT_FDCWD, 0, 0)?, Change::Length(1)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chmod => (pin(question, AT_FDCWD, 0, 0)?, Change::Mode(1)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chown => (pin(question, AT_FDCWD, 0, 0)?, Change::Owner(1)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_lchown => (pin(question, AT_FDCWD, 0, AT_SYMLINK_NOFOLLOW)?, Change::Owner(1)),
        _ => return Err(Errno::ENOSYS),
    };
    if !writable.holds(&pinned)? {
        return Err(Errno::EPERM);
    }
    let path = path_to(&pinned);
    match change {
        Change::Mode(index) => {
            let mode = Mode::from_bits_truncate(question.int(index) as u32);
            fchmodat(nix::fcntl::AT_FDCWD, &path, mode, FchmodatFlags::FollowSymlink)
        }
        Change::Owner(index) => {
            let user = Uid::from_raw(question.int(index) as u32);
            let group = Gid::from_raw(question.int(index + 1) as u32);
            // In a user namespace, an id that is not ours is invalid rather than forbidden.
            chown(&path, Some(user), Some(group))
                .map_err(|errno| if errno == Errno::EINVAL { Errno::EPERM } else { errno })
        }
        Change::Times(index) => {
            let [accessed, modified] = times(question, index)?;
            utimensat(nix::fcntl::AT_FDCWD, &path, &accessed, &modified, UtimensatFlags::FollowSymlink)
        }
        Change::Length(index) => truncate(&path, question.long(index) as i64),
    }?;
    Ok(Answer::Done)
}

fn pin(question: &Question, folder: i32, path_index: usize, flags: i32) -> Result<OwnedFd, Errno> {
    let path = question.path(path_index)?;
    if path.as_os_str().is_empty() && flags & AT_EMPTY_PATH != 0 {
        return question.pin_descriptor(folder);
    }
    question.pin_path(folder, &path, flags & AT_SYMLINK_NOFOLLOW == 0)
}

fn times(question: &Question, index: usize) -> Result<[TimeSpec; 2], Errno> {
    if question.long(index) == 0 {
        return Ok([TimeSpec::UTIME_NOW; 2]);
    }
    let bytes = question.bytes(index, size_of::<[libc::timespec; 2]>())?;
    let number = |index: usize| i64::from_ne_bytes(bytes.as_chunks().0[index]);
    Ok([TimeSpec::new(number(0), number(1)), TimeSpec::new(number(2), number(3))])
}
