//! Logging what a call has saved when a signal ends its process.

use std::{io, thread};

use forge::world::audit::Outcome;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, signal_name};

use super::Call;

impl Call {
    /// For a process that exists to make this one call. Ctrl-C, SIGTERM and a hang-up still end it,
    /// but only after a save that is under way, and after the call is in the log.
    pub fn log_if_interrupted(&self) -> io::Result<()> {
        // Under nohup, or in the background, the caller has asked for some to be ignored.
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&s| !sandbox::is_ignored(s)))?;
        let call = self.clone();
        thread::Builder::new().spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            // Held to the end, so that the main thread cannot exit first with a status of its own.
            let mut command = call.unlogged();
            let reason = format!("interrupted by {}", signal_name(signal).unwrap_or("a signal"));
            if let Err(error) = call.log(&mut command, Outcome::Failed, Some(reason)) {
                eprintln!("standin: {error}");
            }
            emulate_default_handler(signal).ok();
        })?;
        Ok(())
    }
}
