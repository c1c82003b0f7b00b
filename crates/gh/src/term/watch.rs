//! Showing something afresh until it has ended.

use std::io::{self, Write};
use std::time::Duration;
use std::{process, thread};

use nix::sys::signal::{SigSet, Signal};

use crate::{Context, Result};

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

impl Context<'_> {
    /// Shows what `screen` gives every `seconds`, until it gives nothing. A terminal is put back
    /// as it was; a pipe gets one screen after another.
    pub fn watch(&self, seconds: i64, mut screen: impl FnMut() -> Result<Option<String>>) -> Result {
        let control = |codes: &'static str| if self.is_terminal() { codes } else { "" };
        let mut show = || {
            while let Some(text) = screen()? {
                write!(self.out(), "{}{text}", control("\x1b[0;0H\x1b[J"))?;
                self.out().flush()?;
                thread::sleep(Duration::from_secs(seconds.max(1).unsigned_abs()));
            }
            Ok(())
        };
        if self.is_terminal() {
            leave_screen_on_interrupt()?;
        }
        write!(self.out(), "{}", control(ENTER_SCREEN))?;
        let shown = show();
        write!(self.out(), "{}", control(LEAVE_SCREEN))?;
        shown
    }
}

/// Ctrl+C must not leave the terminal on its alternate screen.
fn leave_screen_on_interrupt() -> io::Result<()> {
    let interrupt = SigSet::from(Signal::SIGINT);
    interrupt.thread_block()?;
    thread::spawn(move || {
        if interrupt.wait().is_ok() {
            write!(io::stdout(), "{LEAVE_SCREEN}").and_then(|()| io::stdout().flush()).ok();
            process::exit(1);
        }
    });
    Ok(())
}
