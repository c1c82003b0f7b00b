//! The profile for a whole tree of processes: a shell's line, a workflow's job, a grader.
//!
//! ```text
//! executor  --socket-->  keeper  --starts-->  programs, and all that they start
//! ```
//!
//! The *keeper* is the standin binary again, without capabilities. It starts each program in a
//! Landlock domain nested in its own and under a seccomp allowlist, makes the calls on the tree's
//! behalf that neither of those can judge, measures the tree, and ends it.
//!
//! | What is out of reach | What holds it |
//! |---|---|
//! | Files outside the [`Plan`] | Landlock |
//! | Their modes, owners and times | the keeper, which makes those changes only in the home |
//! | The network, and others' listeners | the keeper, which makes each socket, `bind` and `connect` |
//! | Other processes | Landlock; for signals a PID namespace, or else the keeper |
//! | Outliving the executor or the keeper | a PID namespace, or else a tripwire for each process group |
//!
//! Namespaces are used where the kernel allows them, and add a private `/tmp`, `/proc` and
//! terminals. Nothing in the table depends on them.

use std::ffi::OsString;
use std::net::{SocketAddr, SocketAddrV4, TcpStream};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use crate::platform::{Tree, keep};

/// The only argument of a keeper. The binary must then call [`keep`], before it starts any thread.
pub const ENTRY: &str = "--keeper";

/// The folder of the home in which the keeper keeps the tree's `/tmp` and `/dev/shm`.
pub const PRIVATE_FOLDER: &str = ".sandbox";

/// All that a tree can reach. Paths are absolute, and no tree may be able to change where they lead.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The one folder that it can write.
    pub home: OsString,
    /// What it can read and run, besides the harmless parts of `/dev`, `/proc` and `/sys`.
    /// A path that cannot be opened grants nothing.
    pub read: Vec<OsString>,
    /// Loopback addresses at which nothing listens: a connection to one goes to the [`Observer`].
    pub services: Vec<SocketAddrV4>,
    /// The only addresses outside the tree that it may connect to. Port 0 stands for every port.
    pub reachable: Vec<SocketAddr>,
    pub limits: Limits,
}

/// The keeper measures the first three many times a second, and ends a tree that is over one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Each may have eight threads, on average.
    pub processes: u64,
    /// In bytes, for all processes together.
    pub memory: u64,
    /// The size of the home, in bytes.
    pub disk: u64,
    /// The size past which a process may not write to a file.
    pub file_size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Processes,
    Memory,
    Disk,
}

/// One program to run in a tree. Its input is empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub path: OsString,
    /// They start with the program's name.
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    pub folder: OsString,
    pub timeout: Duration,
    /// Whether the whole tree ends with it. Otherwise what it leaves in the background lives on,
    /// and stopping it stops only its process group.
    pub is_last: bool,
}

/// Why a program is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Exited(crate::Exit),
    TimedOut,
    Cancelled,
    /// The whole tree has ended.
    Exceeded(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Errors,
}

/// What the executor does while a program runs.
pub trait Observer {
    /// All programs of a tree share its two streams. An error cancels the program.
    fn output(&mut self, stream: Stream, bytes: &[u8]) -> std::io::Result<()>;

    /// A process has connected to one of [`Plan::services`]. Serve it on another thread.
    fn connection(&mut self, service: SocketAddrV4, stream: TcpStream);
}
