//! A system call that waits for the keeper's answer.
//!
//! Another thread of the caller can change its memory, descriptors and folders at any moment. So the
//! keeper copies each argument once, pins each file with a descriptor of its own, and makes the call
//! itself. It lets a call go on only if the arguments that it judged are plain numbers.

use std::ffi::OsString;
use std::io::IoSliceMut;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nix::errno::Errno;
use nix::fcntl::{AT_FDCWD, OFlag, OpenHow, ResolveFlag, open, openat2};
use nix::sys::stat::Mode;
use nix::sys::uio::{RemoteIoVec, process_vm_readv};
use nix::unistd::Pid;

use crate::platform::raw::syscall;

/// No page is smaller, so a read that stays within a multiple of this is all mapped or not at all.
const PAGE: usize = 4096;
const TO_PIN: OFlag = OFlag::O_PATH.union(OFlag::O_CLOEXEC);

pub enum Answer {
    /// The call returns 0.
    Done,
    /// The kernel makes the call, under Landlock.
    GoOn,
    /// The call returns a copy of this.
    Descriptor { file: OwnedFd, closes_on_exec: bool },
    /// Another thread answers.
    Later,
}

#[derive(Clone)]
pub struct Question {
    listener: Arc<OwnedFd>,
    notice: libc::seccomp_notif,
}

impl Question {
    /// Has the kernel switch straight between the caller and the keeper, from Linux 6.6.
    pub fn hurry(listener: &OwnedFd) {
        const SYNC_WAKE_UP: usize = 1;
        // SAFETY: this request takes a number.
        _ = unsafe { control(listener, libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP) };
    }

    /// It fails if the caller has been interrupted meanwhile.
    pub fn receive(listener: &Arc<OwnedFd>) -> Result<Self, Errno> {
        // SAFETY: the kernel wants zeroes, which are a valid `seccomp_notif`, and fills it in.
        unsafe {
            let mut notice: libc::seccomp_notif = std::mem::zeroed();
            control(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut notice as usize)?;
            Ok(Question { listener: listener.clone(), notice })
        }
    }

    pub fn answer(&self, answer: Result<Answer, Errno>) {
        let mut response = libc::seccomp_notif_resp { id: self.notice.id, val: 0, error: 0, flags: 0 };
        match answer {
            Ok(Answer::Done) => {}
            Ok(Answer::Later) => return,
            Ok(Answer::GoOn) => response.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
            Ok(Answer::Descriptor { file, closes_on_exec }) => match self.hand_over(file.as_fd(), closes_on_exec) {
                Ok(_) => return,
                Err(errno) => response.error = -(errno as i32),
            },
            Err(errno) => response.error = -(errno as i32),
        }
        // SAFETY: the kernel only reads `response`. It fails only if the caller is dead.
        _ = unsafe { control(&self.listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const response as usize) };
    }

    pub fn call(&self) -> libc::c_long {
        self.notice.data.nr.into()
    }

    /// The calling thread.
    pub fn caller(&self) -> Pid {
        Pid::from_raw(self.notice.pid as i32)
    }

    pub fn long(&self, index: usize) -> u64 {
        self.notice.data.args[index]
    }

    /// All that the kernel reads of an `int`.
    pub fn int(&self, index: usize) -> i32 {
        self.long(index) as i32
    }

    /// A copy of the memory that an argument points to.
    pub fn bytes(&self, index: usize, length: usize) -> Result<Vec<u8>, Errno> {
        self.read(self.long(index) as usize, length)
    }

    /// A copy of the path that an argument points to.
    pub fn path(&self, index: usize) -> Result<PathBuf, Errno> {
        let mut path = Vec::new();
        while path.len() < libc::PATH_MAX as usize {
            let address = (self.long(index) as usize).wrapping_add(path.len());
            path.extend(self.read(address, PAGE - address % PAGE)?);
            if let Some(end) = path.iter().position(|&byte| byte == 0) {
                path.truncate(end);
                return Ok(OsString::from_vec(path).into());
            }
        }
        Err(Errno::ENAMETOOLONG)
    }

    /// Pins what one of the caller's descriptors refers to, or for `AT_FDCWD` its folder.
    pub fn pin_descriptor(&self, descriptor: i32) -> Result<OwnedFd, Errno> {
        let link = match descriptor {
            libc::AT_FDCWD => format!("/proc/{}/cwd", self.caller()),
            _ => format!("/proc/{}/fd/{descriptor}", self.caller()),
        };
        let pinned = open(link.as_str(), TO_PIN, Mode::empty()).map_err(|_| Errno::EBADF)?;
        self.still_waits().map(|()| pinned)
    }

    /// Pins what `path` means to the caller, from its descriptor `folder`.
    pub fn pin_path(&self, folder: i32, path: &Path, follows_link: bool) -> Result<OwnedFd, Errno> {
        // To the keeper these would name its own descriptors. glibc's `lchmod` goes through one.
        let own = ["/proc/self/fd", "/dev/fd"].into_iter().find_map(|prefix| path.strip_prefix(prefix).ok());
        if let Some(descriptor) = own.and_then(|number| number.to_str()?.parse::<u16>().ok()) {
            return self.pin_descriptor(descriptor.into());
        }
        let flags = if follows_link { TO_PIN } else { TO_PIN | OFlag::O_NOFOLLOW };
        let how = OpenHow::new().flags(flags).resolve(ResolveFlag::RESOLVE_NO_MAGICLINKS);
        if path.is_absolute() { openat2(AT_FDCWD, path, how) } else { openat2(self.pin_descriptor(folder)?, path, how) }
    }

    fn read(&self, address: usize, length: usize) -> Result<Vec<u8>, Errno> {
        let mut bytes = vec![0; length];
        let remote = [RemoteIoVec { base: address, len: length }];
        if process_vm_readv(self.caller(), &mut [IoSliceMut::new(&mut bytes)], &remote)? < length {
            return Err(Errno::EFAULT);
        }
        self.still_waits().map(|()| bytes)
    }

    /// If so, its id has not passed to another process.
    fn still_waits(&self) -> Result<(), Errno> {
        let id = &raw const self.notice.id;
        // SAFETY: the kernel only reads the id.
        unsafe { control(&self.listener, libc::SECCOMP_IOCTL_NOTIF_ID_VALID, id as usize) }.map(drop)
    }

    fn hand_over(&self, file: BorrowedFd, closes_on_exec: bool) -> Result<usize, Errno> {
        let addition = libc::seccomp_notif_addfd {
            id: self.notice.id,
            flags: libc::SECCOMP_ADDFD_FLAG_SEND as u32,
            srcfd: file.as_raw_fd() as u32,
            newfd: 0,
            newfd_flags: if closes_on_exec { libc::O_CLOEXEC as u32 } else { 0 },
        };
        // SAFETY: the kernel only reads `addition`.
        unsafe { control(&self.listener, libc::SECCOMP_IOCTL_NOTIF_ADDFD, &raw const addition as usize) }
    }
}

/// A path that leads to exactly what `pinned` refers to, even if that is a link.
pub fn path_to(pinned: &OwnedFd) -> PathBuf {
    format!("/proc/self/fd/{}", pinned.as_raw_fd()).into()
}

/// The error of a call that the keeper made, for the caller.
pub fn errno_of(error: std::io::Error) -> Errno {
    error.raw_os_error().map_or(Errno::EINVAL, Errno::from_raw)
}

/// # Safety
/// `argument` must be what `request` takes.
unsafe fn control(listener: &OwnedFd, request: libc::Ioctl, argument: usize) -> Result<usize, Errno> {
    // SAFETY: the caller answers for it.
    unsafe { syscall(libc::SYS_ioctl, [listener.as_raw_fd() as usize, request as usize, argument]) }
}
