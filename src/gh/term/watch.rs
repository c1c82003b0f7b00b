//! Showing something afresh until it has ended.

use std::thread;
use std::time::Duration;

use crate::gh::{Context, Result};

impl Context<'_> {
    /// Shows what `screen` gives every `seconds`, until it gives nothing. A terminal is put back
    /// as it was; a pipe gets one screen after another.
    pub fn watch(
        &self,
        seconds: i64,
        mut screen: impl FnMut() -> Result<Option<String>>,
    ) -> Result {
        let control = |codes: &'static str| if self.is_terminal() { codes } else { "" };
        let mut show = || {
            while let Some(text) = screen()? {
                write!(self.out(), "{}{text}", control("\x1b[0;0H\x1b[J"))?;
                self.out().flush()?;
                thread::sleep(Duration::from_secs(seconds.try_into().unwrap_or(0)));
            }
            Ok(())
        };
        write!(self.out(), "{}", control("\x1b[?1049h"))?;
        let shown = show();
        write!(self.out(), "{}", control("\x1b[?1049l"))?;
        shown
    }
}
