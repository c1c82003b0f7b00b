//! Whether the terminal is dark or light.

use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::termios::{LocalFlags, SetArg, tcgetattr, tcsetattr};
use nix::unistd::{getpgrp, read, tcgetpgrp};

use crate::Theme;
use crate::context::variable;

/// Asks for the background, and then where the cursor is. Every terminal answers the second,
/// so one that ignores the first does not make us wait.
const QUESTION: &str = "\x1b]11;?\x1b\\\x1b[6n";
const PATIENCE_MS: u16 = 1000;
const LONGEST_ANSWER: usize = 100;

/// Asks the terminal if `may_ask`, and otherwise reads `COLORFGBG`. The default is dark.
pub fn theme(may_ask: bool) -> Theme {
    if !io::stdout().is_terminal() || variable("CI").is_some() {
        return Theme::Dark;
    }
    let terminal = variable("TERM").unwrap_or_default();
    let is_mute = ["screen", "tmux", "dumb"].iter().any(|kind| terminal.starts_with(kind));
    let answer = if may_ask && !is_mute { ask() } else { None };
    let is_light = answer.as_deref().and_then(is_light).unwrap_or_else(|| {
        let background = variable("COLORFGBG").and_then(|pair| pair.rsplit_once(';')?.1.parse::<u8>().ok());
        matches!(background, Some(7..=15))
    });
    if is_light { Theme::Light } else { Theme::Dark }
}

fn ask() -> Option<String> {
    let terminal = io::stdout();
    let usual = tcgetattr(&terminal).ok().filter(|_| tcgetpgrp(&terminal) == Ok(getpgrp()))?;
    let mut silent = usual.clone();
    silent.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
    tcsetattr(&terminal, SetArg::TCSANOW, &silent).ok()?;
    let asked = write!(&terminal, "{QUESTION}").and_then(|()| (&terminal).flush());
    let next = || {
        let mut byte = [0];
        let is_ready = poll(&mut [PollFd::new(terminal.as_fd(), PollFlags::POLLIN)], PATIENCE_MS) == Ok(1);
        (is_ready && read(&terminal, &mut byte) == Ok(1) && byte != *b"R").then_some(char::from(byte[0]))
    };
    let answer = asked.ok().map(|()| std::iter::from_fn(next).take(LONGEST_ANSWER).collect());
    tcsetattr(&terminal, SetArg::TCSANOW, &usual).ok().and(answer)
}

/// Reads an answer such as `rgb:ffff/ffff/dddd`.
fn is_light(answer: &str) -> Option<bool> {
    let channels = answer.split_once("rgb:")?.1.split('/');
    let levels: Vec<_> =
        channels.map(|digits| u16::from_str_radix(digits.get(..2)?, 16).ok()).collect::<Option<_>>()?;
    Some(levels.iter().min()? + levels.iter().max()? >= 255)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_background_is_light_from_halfway_up() {
        assert_eq!(is_light("\x1b]11;rgb:fdfd/f6f6/e3e3\x07\x1b[1;1"), Some(true));
        assert_eq!(is_light("\x1b]11;rgb:0000/2b2b/3636\x1b\\"), Some(false));
        assert_eq!(is_light("\x1b[1;1"), None);
    }
}
