//! Stopping a command: by its deadline, by another thread, or by Ctrl-C.

use std::io::{self, PipeWriter};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

/// Kills the running pipeline of a batch, and skips the rest. Clones share one state.
#[derive(Clone)]
pub struct Cancel(Arc<Signal>);

struct Signal {
    /// Readable once cancelled.
    raised: OwnedFd,
    writer: Mutex<Option<PipeWriter>>,
}

/// Why a command did not run to its end.
#[derive(Debug)]
pub enum Stop {
    TimedOut,
    Cancelled,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Stop::Failed(error)
    }
}

impl Cancel {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        Ok(Self::watching(reader.into(), Some(writer)))
    }

    /// Runs `work` with a handle that Ctrl-C, SIGTERM or a hang-up cancels; returns that signal too.
    pub fn on_interrupt<T>(work: impl FnOnce(&Cancel) -> T) -> io::Result<(T, Option<u8>)> {
        sandbox::catching_interruptions(|raised| work(&Self::watching(raised, None)))
    }

    fn watching(raised: OwnedFd, writer: Option<PipeWriter>) -> Self {
        Cancel(Arc::new(Signal { raised, writer: Mutex::new(writer) }))
    }

    pub fn cancel(&self) {
        self.0.writer.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    pub fn is_cancelled(&self) -> bool {
        poll(&mut [PollFd::new(self.0.raised.as_fd(), PollFlags::POLLIN)], PollTimeout::ZERO) == Ok(1)
    }
}

/// It is readable once cancelled.
impl AsFd for Cancel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.raised.as_fd()
    }
}

/// What every wait of one command also watches.
pub struct Watch<'a> {
    timeout: Duration,
    deadline: Mutex<Instant>,
    cancel: &'a Cancel,
    /// Ends what the executor is doing for the command, which no signal to a stage would reach.
    on_stop: &'a (dyn Fn() + Sync),
}

impl<'a> Watch<'a> {
    pub fn new(timeout: Duration, cancel: &'a Cancel, on_stop: &'a (dyn Fn() + Sync)) -> Self {
        Watch { timeout, deadline: Mutex::new(Instant::now() + timeout), cancel, on_stop }
    }

    /// Gives the command its whole time again.
    pub fn restart(&self) {
        *self.deadline() = Instant::now() + self.timeout;
    }

    fn deadline(&self) -> MutexGuard<'_, Instant> {
        self.deadline.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for any of `descriptors` to be readable, and says which are.
    pub fn readable(&self, descriptors: &[BorrowedFd]) -> Result<Vec<bool>, Stop> {
        self.poll(descriptors).inspect_err(|_| (self.on_stop)())
    }

    fn poll(&self, descriptors: &[BorrowedFd]) -> Result<Vec<bool>, Stop> {
        let all = descriptors.iter().copied().chain([self.cancel.0.raised.as_fd()]);
        let mut polled: Vec<_> = all.map(|descriptor| PollFd::new(descriptor, PollFlags::POLLIN)).collect();
        loop {
            let left = self.deadline().checked_duration_since(Instant::now()).ok_or(Stop::TimedOut)?;
            match poll(&mut polled, PollTimeout::try_from(left.as_millis() + 1).unwrap_or(PollTimeout::MAX)) {
                Ok(0) | Err(Errno::EINTR) => {}
                Ok(_) => break,
                Err(errno) => return Err(Stop::Failed(errno.into())),
            }
        }
        let mut ready: Vec<_> = polled.iter().map(|polled| polled.any().unwrap_or(true)).collect();
        let is_cancelled = ready.pop() == Some(true);
        if is_cancelled { Err(Stop::Cancelled) } else { Ok(ready) }
    }
}
