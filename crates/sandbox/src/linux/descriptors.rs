//! The kinds of descriptor that the executor needs and only Linux has.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::fd::{BorrowedFd, OwnedFd, RawFd};

use nix::fcntl::{FcntlArg, fcntl};
use nix::sys::memfd::{MFdFlags, memfd_create};

pub const SOCKET: RawFd = 3;

/// In a confined process, its plan's socket. It is a `File` since seccomp allows no socket calls.
pub fn inherited_socket() -> io::Result<File> {
    // SAFETY: it is borrowed only to be duplicated, which fails cleanly if it is not open.
    let socket = unsafe { BorrowedFd::borrow_raw(SOCKET) };
    Ok(socket.try_clone_to_owned()?.into())
}

/// Input that holds `bytes`. As in bash it is a pipe if they fit in one, which `wc` can tell.
pub fn readable_bytes(bytes: &[u8]) -> io::Result<OwnedFd> {
    let (reader, mut writer) = io::pipe()?;
    if bytes.len() <= fcntl(&writer, FcntlArg::F_GETPIPE_SZ)? as usize {
        writer.write_all(bytes)?;
        return Ok(reader.into());
    }
    let mut file = File::from(memfd_create(c"here-document", MFdFlags::MFD_CLOEXEC)?);
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file.into())
}
