//! A tree on Linux. This file is the executor's side; the rest, but for `wire`, runs in the keeper.

mod calls;
mod domains;
mod family;
mod keeper;
mod launch;
mod listeners;
mod metadata;
mod namespaces;
mod network;
mod question;
mod shared_memory;
mod usage;
mod wire;

use std::fs::File;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

use super::Sandbox;
use crate::tree::{ENTRY, Observer, Plan, Program, Stop, Stream};
pub use keeper::keep;
use wire::{Order, Report};

/// The most that a process without privileges can make a pipe hold.
const LARGEST_PIPE: usize = 1 << 20;

/// A keeper and its processes. Dropping it ends them all, and returns when none is left.
pub struct Tree {
    keeper: Option<Child>,
    socket: UnixStream,
    /// Output and errors.
    pipes: [File; 2],
}

impl Tree {
    /// Starts a keeper, which loads while the caller works out its plan. `binary` is standin.
    pub fn start(sandbox: &Sandbox, binary: &Path, may_use_namespaces: bool) -> io::Result<Self> {
        let (socket, keepers_end) = UnixStream::pair()?;
        // Pipes, so that the tree never holds the caller's terminal or files.
        let (output, output_writer) = io::pipe()?;
        let (errors, errors_writer) = io::pipe()?;
        let pipes = [output, errors].map(|pipe| File::from(OwnedFd::from(pipe)));
        for pipe in &pipes {
            fcntl(pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        let mut command = Command::new(binary);
        command.arg0("standin").arg(ENTRY).env_clear();
        let keeper = command.stdin(OwnedFd::from(keepers_end)).stdout(output_writer).stderr(errors_writer).spawn()?;
        let tree = Tree { keeper: Some(keeper), socket, pipes };
        tree.order(&Order::Start { abi: sandbox.abi, may_use_namespaces });
        Ok(tree)
    }

    /// Whether a keeper that has no plan yet is still there to take one.
    pub fn is_waiting(&self) -> bool {
        readable(&[self.socket.as_fd()], PollTimeout::ZERO).is_ok_and(|has_news| !has_news[0])
    }

    /// Call it once, before [`run`](Self::run), which reports any failure.
    pub fn confine(&mut self, plan: Plan) {
        self.order(&Order::Confine(plan));
    }

    /// Runs a program until it ends, its time is up, or `cancel` turns readable.
    /// An error means that it could not be confined or started, or that the keeper was killed.
    pub fn run(&mut self, program: Program, cancel: BorrowedFd, observer: &mut dyn Observer) -> io::Result<Stop> {
        self.order(&Order::Run(program));
        let mut is_cancelled = false;
        loop {
            let watched = [self.socket.as_fd(), self.pipes[0].as_fd(), self.pipes[1].as_fd(), cancel];
            let ready = readable(&watched[..if is_cancelled { 3 } else { 4 }], PollTimeout::NONE)?;
            // Taken before the output, so that all that a program wrote comes before its end.
            let report = ready[0].then(|| wire::receive(&self.socket));
            let passed = self.pass_output(observer);
            match report {
                None => {}
                Some(Ok((Report::Stopped(stop), _))) => return Ok(stop),
                Some(Ok((Report::Connection(service), Some(stream)))) => observer.connection(service, stream.into()),
                // This process is out of descriptors, so the client sees its connection close.
                Some(Ok((Report::Connection(_), None))) => {}
                Some(Ok((Report::Failed(why), _))) => return Err(io::Error::other(why)),
                Some(Err(_)) => return Err(io::Error::other("the sandbox's keeper has ended")),
            }
            if !is_cancelled && (passed.is_err() || ready[3]) {
                is_cancelled = true;
                self.order(&Order::Cancel);
            }
        }
    }

    fn order(&self, order: &Order) {
        // A keeper that has ended has left its reason to be read.
        _ = wire::send(&self.socket, order, None);
    }

    /// Passes on what the pipes hold now.
    fn pass_output(&self, observer: &mut dyn Observer) -> io::Result<()> {
        for (pipe, stream) in self.pipes.iter().zip([Stream::Output, Stream::Errors]) {
            let mut bytes = Vec::new();
            // It ends in `WouldBlock`, and keeps what it has read.
            _ = pipe.take(LARGEST_PIPE as u64).read_to_end(&mut bytes);
            if !bytes.is_empty() {
                observer.output(stream, &bytes)?;
            }
        }
        Ok(())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // The keeper shuts its side when no process is left.
        _ = self.socket.shutdown(Shutdown::Write);
        _ = io::copy(&mut &self.socket, &mut io::sink());
        // The kernel takes milliseconds to free namespaces, which nobody need wait for.
        if let Some(mut keeper) = self.keeper.take() {
            _ = std::thread::Builder::new().spawn(move || keeper.wait());
        }
    }
}

/// Waits for any of `descriptors` to be readable or closed, and says which are.
fn readable(descriptors: &[BorrowedFd], timeout: PollTimeout) -> io::Result<Vec<bool>> {
    Ok(events(descriptors, timeout)?.iter().map(|events| !events.is_empty()).collect())
}

fn events(descriptors: &[BorrowedFd], timeout: PollTimeout) -> io::Result<Vec<PollFlags>> {
    let mut polled: Vec<_> = descriptors.iter().map(|&descriptor| PollFd::new(descriptor, PollFlags::POLLIN)).collect();
    match poll(&mut polled, timeout) {
        Ok(_) | Err(Errno::EINTR) => Ok(polled.iter().map(|one| one.revents().unwrap_or(PollFlags::POLLERR)).collect()),
        Err(errno) => Err(errno.into()),
    }
}

/// Takes ownership of the descriptor that a system call returns.
///
/// # Safety
/// The arguments must be valid for that call, and its result a new descriptor.
unsafe fn new_descriptor<const N: usize>(number: libc::c_long, arguments: [usize; N]) -> Result<OwnedFd, Errno> {
    // SAFETY: the caller answers for both.
    unsafe { super::raw::syscall(number, arguments).map(|new| std::os::fd::FromRawFd::from_raw_fd(new as i32)) }
}
