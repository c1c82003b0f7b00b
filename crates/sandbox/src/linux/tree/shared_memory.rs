//! A private /dev/shm without a mount namespace. Python's multiprocessing needs one.
//!
//! This only redirects. A call about any other path goes on, and Landlock judges it.

use std::ffi::OsString;
use std::path::Path;

use nix::errno::Errno;
use nix::fcntl::{AtFlags, OFlag, openat};
use nix::sys::stat::Mode;
use nix::unistd::{UnlinkatFlags, linkat, unlinkat};

use super::question::{Answer, Question};
use crate::Folder;

/// `None` if the call is not one that could be about shared memory.
pub fn redirect(question: &Question, private: &Folder) -> Option<Result<Answer, Errno>> {
    let redirected = match question.call() {
        libc::SYS_openat => open(question, private, 1),
        libc::SYS_linkat => link(question, private, [1, 3]),
        libc::SYS_unlinkat => unlink(question, private, 1),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_open => open(question, private, 0),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_link => link(question, private, [0, 1]),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_unlink => unlink(question, private, 0),
        _ => return None,
    };
    Some(redirected.unwrap_or(Ok(Answer::GoOn)))
}

/// The NAME of an argument that is `/dev/shm/NAME`.
fn name(question: &Question, index: usize) -> Option<OsString> {
    let path = question.path(index).ok().filter(|path| path.parent() == Some(Path::new("/dev/shm")))?;
    path.file_name().map(OsString::from)
}

fn open(question: &Question, private: &Folder, index: usize) -> Option<Result<Answer, Errno>> {
    let name = name(question, index)?;
    let asked = OFlag::from_bits_truncate(question.int(index + 1));
    let kept = asked & (OFlag::O_ACCMODE | OFlag::O_CREAT | OFlag::O_EXCL | OFlag::O_TRUNC);
    // Without O_NONBLOCK, a named pipe there would hold the keeper up.
    let flags = kept | OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK | OFlag::O_CLOEXEC;
    let file = openat(private, name.as_os_str(), flags, Mode::from_bits_truncate(question.int(index + 2) as u32));
    Some(file.map(|file| Answer::Descriptor { file, closes_on_exec: asked.contains(OFlag::O_CLOEXEC) }))
}

fn link(question: &Question, private: &Folder, [old, new]: [usize; 2]) -> Option<Result<Answer, Errno>> {
    let old = name(question, old)?;
    let new = name(question, new)?;
    Some(linkat(private, old.as_os_str(), private, new.as_os_str(), AtFlags::empty()).map(|()| Answer::Done))
}

fn unlink(question: &Question, private: &Folder, index: usize) -> Option<Result<Answer, Errno>> {
    Some(unlinkat(private, name(question, index)?.as_os_str(), UnlinkatFlags::NoRemoveDir).map(|()| Answer::Done))
}
