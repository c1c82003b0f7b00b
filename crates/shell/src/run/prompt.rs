//! What only a person's prompt needs: a current folder, and gh's questions.

use std::io;
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};

use super::{Executor, Launcher};
use crate::cancel::Stop;
use crate::plan::{Job, Planner, Stage, Work};
use crate::report::Ending;
use crate::syntax;
use sandbox::Child;

const LOOK_EVERY_MS: u16 = 100;

/// Puts the terminal's mode back when dropped: gh may be killed in the middle of a question.
pub struct LentTerminal(Termios);

impl Drop for LentTerminal {
    fn drop(&mut self) {
        // It fails only if the terminal is gone.
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &self.0);
    }
}

impl Executor {
    /// From now on, a line that is one gh command may read this process's terminal.
    pub fn let_gh_prompt(&self) {
        self.lets_gh_prompt.store(true, Ordering::Relaxed);
    }

    /// The folder that the leading `cd`s of `command` lead to, as `pwd` would print it.
    pub fn folder_of(&self, command: &str) -> Result<PathBuf, Ending> {
        let mut planner = Planner::new(&self.policy, &self.workspace, None);
        match planner.enter(&syntax::parse(command)?)? {
            Some(_) => Err(Ending::exited(1)),
            None => Ok(planner.logical),
        }
    }

    pub(super) fn lend_terminal(&self, launcher: &mut Launcher, pipeline: &[Stage]) -> Option<LentTerminal> {
        let is_one_gh = matches!(
            pipeline,
            [Stage { work: Work::Job(Job::Program(program)), input: None, .. }] if program.name == "gh"
        );
        if !(is_one_gh && launcher.on_terminal && self.lets_gh_prompt.load(Ordering::Relaxed)) {
            return None;
        }
        let mode = tcgetattr(io::stdin()).ok()?;
        launcher.may_prompt = true;
        Some(LentTerminal(mode))
    }
}

impl Launcher<'_> {
    /// Waits for gh to end. While it has the terminal in raw mode a person is thinking, and the
    /// timeout starts anew.
    pub(super) fn wait_for_answers(&self, gh: &Child) -> Result<(), Stop> {
        while poll(&mut [PollFd::new(gh.as_fd(), PollFlags::POLLIN)], LOOK_EVERY_MS) != Ok(1) {
            if tcgetattr(io::stdin()).is_ok_and(|mode| !mode.local_flags.contains(LocalFlags::ICANON)) {
                self.watch.restart();
            }
            // /dev/null is always readable, so this only asks whether to stop.
            self.watch.readable(&[self.null.as_fd()])?;
        }
        Ok(())
    }
}
