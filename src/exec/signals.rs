//! Standing between a program and whoever signals or waits for it.

use std::io;
use std::process::{Command, ExitStatus};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use signal_hook::consts::{SIGALRM, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithRawSiginfo;

const FORWARDED: [i32; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM];
/// Linux's `SI_KERNEL`: the code of a signal that a key on the terminal caused.
const FROM_KERNEL: i32 = 0x80;

/// Runs `command` to its end. Meanwhile signals for this process go to it.
pub fn run_forwarding_signals(command: &mut Command) -> io::Result<ExitStatus> {
    // The program inherits a signal that is ignored, as under nohup, only if we leave it so.
    let caught = FORWARDED.into_iter().filter(|&signal| !sandbox::is_ignored(signal));
    let mut signals = SignalsInfo::<WithRawSiginfo>::new(caught.chain([SIGCHLD]))?;
    let mut child = command.spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        for signal in signals.wait() {
            // The terminal signals its whole foreground group, so the program has had this one.
            let was_typed = signal.si_code == FROM_KERNEL && matches!(signal.si_signo, SIGINT | SIGQUIT);
            if signal.si_signo != SIGCHLD && !was_typed {
                kill(Pid::from_raw(child.id() as i32), Signal::try_from(signal.si_signo)?)?;
            }
        }
    }
}
