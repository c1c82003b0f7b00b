//! Landlock, seccomp and limits: the only `unsafe` code.
//!
//! There are two profiles. A *tree*, which can start processes and write in its own folder, is
//! described in [`tree`]. A *stage* is one process. It reaches the files of its [`Grant`]s and the descriptors of its [`Plan`], and
//! nothing else: it has no capabilities, and can neither start a process, run a second program,
//! open a socket, signal another process nor change a file's metadata.
//!
//! That holds from Landlock ABI 2 (Linux 5.19), since seccomp closes what later ABIs added. On an
//! older kernel or another system [`Sandbox::new`] fails, and nothing can be started.
//! No kernel hides whether a path exists: `stat` and `readlink` work everywhere.

use std::ffi::{CStr, CString};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::path::PathBuf;
use std::sync::OnceLock;

mod disposition;
mod folder;
mod libraries;
#[cfg_attr(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")), path = "linux/mod.rs")]
mod platform;
pub mod tree;

pub use disposition::is_ignored;
pub use folder::Folder;
pub use libraries::{trust_any_repository_owner, use_built_in_name_services};
pub use platform::{Child, Sandbox, catching_interruptions, inherited_socket, readable_bytes};

/// The oldest Landlock ABI on which the sandbox holds.
pub const MINIMUM_ABI: u32 = 2;
/// The most memory that one process may write to.
pub const MEMORY_LIMIT: u64 = 2 << 30;
/// The size past which a process may not write to a file.
pub const FILE_SIZE_LIMIT: u64 = 1 << 30;
/// The status of a process that could not be confined, and so ran nothing.
pub const NOT_CONFINED: u8 = 125;

/// Why this machine cannot enforce the sandbox.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot enforce the sandbox: {reason}; {remedy}")]
pub struct Unavailable {
    pub reason: String,
    pub remedy: &'static str,
}

/// What may be done to a file, or beneath a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// See the names in folders.
    List,
    Read,
    /// Read, and run as the process's one program or its loader.
    Execute,
    /// Read, write, create and remove plain files.
    Write,
}

/// Access to a path. One that cannot be opened grants nothing.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only the sandbox reads a grant"))]
pub struct Grant {
    path: PathBuf,
    access: Access,
    /// Otherwise a link is granted as itself, which gives no access to what it points at.
    is_system: bool,
    /// A system path stays open for the next process, with the rights that apply to it. A workspace
    /// can have too many paths for that.
    opened: OnceLock<(OwnedFd, u64)>,
}

/// What a confined process does. It shares the caller's memory until it starts a program, so only
/// a program reads input.
pub enum Body {
    Program {
        path: CString,
        arguments: Vec<CString>,
        environment: Vec<CString>,
    },
    /// Writes these bytes to its output, and exits with this status.
    Print(Vec<u8>, u8),
}

/// A file that the process opens as its input, once it is confined.
pub struct InputFile<'a> {
    pub path: CString,
    /// Where to say that it cannot be opened.
    pub errors: BorrowedFd<'a>,
}

/// System calls that a process may make beyond the usual. Landlock governs neither kind, so they
/// are only for a program that cannot be told to misuse them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// Reading keys from the caller's terminal, and changing its mode.
    Terminal,
    /// Setting the mode of a file that it has open.
    FileModes,
}

/// Everything about one confined process.
pub struct Plan<'a> {
    /// What error messages call it.
    pub name: &'a [u8],
    pub body: Body,
    pub folder: &'a CStr,
    pub grants: Vec<&'a Grant>,
    /// Input, output and errors.
    pub streams: [BorrowedFd<'a>; 3],
    pub input_file: Option<InputFile<'a>>,
    /// Becomes what [`inherited_socket`] returns.
    pub socket: Option<BorrowedFd<'a>>,
    pub cpu_seconds: u64,
    pub extra: Option<Extra>,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Exit {
    Code(u8),
    Signal(i32),
}

impl Exit {
    /// From what `waitpid` gave.
    pub fn of(status: i32) -> Self {
        if libc::WIFSIGNALED(status) {
            return Exit::Signal(libc::WTERMSIG(status));
        }
        Exit::Code(libc::WEXITSTATUS(status) as u8)
    }

    /// The status that a shell would report.
    pub fn status(self) -> u8 {
        match self {
            Exit::Code(code) => code,
            Exit::Signal(signal) => 128u8.wrapping_add(signal as u8),
        }
    }
}

impl Grant {
    pub fn new(path: impl Into<PathBuf>, access: Access) -> Self {
        Grant { path: path.into(), access, is_system: false, opened: OnceLock::new() }
    }

    /// For a path of the system's own, which may well be a link.
    pub fn system(path: impl Into<PathBuf>, access: Access) -> Self {
        Grant { is_system: true, ..Self::new(path, access) }
    }
}
