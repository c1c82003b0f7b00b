//! The executor's own signals.

use std::io;
use std::os::fd::{AsFd, OwnedFd};

use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use nix::sys::signalfd::{SfdFlags, SignalFd};

use crate::is_ignored;

/// While `work` runs, Ctrl-C, SIGTERM and a hang-up do not end the process, but make the descriptor
/// that it is given readable. Returns that signal too. The process must have no other threads yet.
pub fn catching_interruptions<T>(work: impl FnOnce(OwnedFd) -> T) -> io::Result<(T, Option<u8>)> {
    // Under nohup, or in the background, the caller has asked for some to be ignored.
    let signals =
        [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal as i32));
    let signals = SigSet::from_iter(signals);
    let caught = SignalFd::with_flags(&signals, SfdFlags::SFD_CLOEXEC | SfdFlags::SFD_NONBLOCK)?;
    let for_work = caught.as_fd().try_clone_to_owned()?;
    let mask = signals.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = work(for_work);
    let signal = caught.read_signal()?.map(|details| details.ssi_signo as u8);
    mask.thread_set_mask()?;
    Ok((result, signal))
}

/// With SIGCHLD ignored, as some parents leave it, the kernel throws exit statuses away.
pub fn keep_exit_statuses() {
    if is_ignored(libc::SIGCHLD) {
        // SAFETY: the default action runs no code.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    }
}
