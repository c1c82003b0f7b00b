//! Passing input on to output, in a confined process that has started no program.
//!
//! It still shares its parent's memory, so the rules of [`child`](super::child) hold here too.

use std::cell::UnsafeCell;
use std::ffi::CStr;
use std::io::Write;
use std::mem::MaybeUninit;

use nix::errno::Errno;

use super::raw::syscall;
use crate::{Prints, Shortcut};

/// As much as a pipe holds.
const BUFFER_SIZE: usize = 64 << 10;
const OUTPUT: usize = 1;

/// The parent makes the buffer, and never touches it.
pub struct Relay(Box<MaybeUninit<UnsafeCell<[u8; BUFFER_SIZE]>>>);

impl Relay {
    pub fn new() -> Self {
        Relay(Box::new_uninit())
    }

    pub fn pass(&self, input: usize, prints: Prints, name: Option<&CStr>) -> Result<(), Errno> {
        let mut lines = 0usize;
        while prints != Prints::FirstLines(lines) {
            let buffer = self.0.as_ptr().cast::<u8>();
            // SAFETY: only this process uses the buffer, and the slice is the part just filled.
            let mut bytes = unsafe {
                let length = syscall(libc::SYS_read, [input, buffer as usize, BUFFER_SIZE])?;
                std::slice::from_raw_parts(buffer, length)
            };
            if bytes.is_empty() {
                break;
            }
            let line_ends = memchr::memchr_iter(b'\n', bytes);
            match prints {
                Prints::Everything => {}
                Prints::LineCount => (lines, bytes) = (lines + line_ends.count(), &[]),
                Prints::FirstLines(wanted) => {
                    let last = line_ends.take(wanted - lines).inspect(|_| lines += 1).last();
                    bytes = last.filter(|_| lines == wanted).and_then(|end| bytes.get(..=end)).unwrap_or(bytes);
                }
            }
            write_all(OUTPUT, bytes)?;
        }
        match prints {
            Prints::LineCount => print_count(lines, name),
            _ => Ok(()),
        }
    }
}

/// The descriptor to read. `None` leaves the work, and the wording of any error, to the real program.
pub fn input_of(shortcut: &Shortcut) -> Option<usize> {
    let input = match shortcut.file.as_deref() {
        // To open a named pipe would already wake its writer.
        Some(path) => status(libc::AT_FDCWD as usize, path).filter(is_plain).and_then(|_| open(path).ok())?,
        None => 0,
    };
    let source = status(input, c"")?;
    // Copying a file onto its own end would never finish.
    let is_elsewhere = |sink: libc::stat| (sink.st_dev, sink.st_ino) != (source.st_dev, source.st_ino);
    let is_pipe = source.st_mode & libc::S_IFMT == libc::S_IFIFO;
    (is_pipe || (is_plain(&source) && status(OUTPUT, c"").is_some_and(is_elsewhere))).then_some(input)
}

/// The files of /proc have no size. Here they would show the executor's memory and environment.
fn is_plain(file: &libc::stat) -> bool {
    file.st_mode & libc::S_IFMT == libc::S_IFREG && file.st_size > 0
}

fn print_count(count: usize, name: Option<&CStr>) -> Result<(), Errno> {
    let mut line = std::io::Cursor::new([0; 32]);
    let separator = if name.is_some() { ' ' } else { '\n' };
    write!(line, "{count}{separator}").map_err(|_| Errno::EOVERFLOW)?;
    write_all(OUTPUT, line.get_ref().get(..line.position() as usize).unwrap_or_default())?;
    name.map_or(Ok(()), |name| write_all(OUTPUT, name.to_bytes()).and_then(|()| write_all(OUTPUT, b"\n")))
}

/// Of `path`, or of the descriptor itself if that is empty.
fn status(descriptor: usize, path: &CStr) -> Option<libc::stat> {
    let mut status = MaybeUninit::<libc::stat>::zeroed();
    let arguments = [descriptor, path.as_ptr() as usize, status.as_mut_ptr() as usize, libc::AT_EMPTY_PATH as usize];
    // SAFETY: a C string, and a `stat`, which has the kernel's layout here and is valid as zeroes.
    unsafe { syscall(libc::SYS_newfstatat, arguments).ok().map(|_| status.assume_init()) }
}

fn open(path: &CStr) -> Result<usize, Errno> {
    let flags = libc::O_RDONLY | libc::O_CLOEXEC | libc::O_NOCTTY;
    // SAFETY: the path is a C string.
    unsafe { syscall(libc::SYS_openat, [libc::AT_FDCWD as usize, path.as_ptr() as usize, flags as usize]) }
}

pub fn write_all(descriptor: usize, mut bytes: &[u8]) -> Result<(), Errno> {
    while !bytes.is_empty() {
        // SAFETY: the pointer and length are a slice's.
        let written = unsafe { syscall(libc::SYS_write, [descriptor, bytes.as_ptr() as usize, bytes.len()]) }?;
        bytes = bytes.get(written..).unwrap_or_default();
    }
    Ok(())
}
