//! The tree's processes: which they are, which of them a signal may reach, and ending them all.
//!
//! The keeper is a subreaper, so each of them stays its descendant.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::fs;
use std::os::fd::{AsRawFd, OwnedFd};
use std::time::Duration;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{Pid, getpgid, pipe2};

use super::question::{Answer, Question};
use crate::Exit;
use crate::platform::raw::syscall;

/// A pipe whose closing makes the kernel kill a process group, even when the keeper is killed.
pub struct Tripwire([OwnedFd; 2]);

impl Tripwire {
    pub fn new() -> Result<Self, Errno> {
        const F_SETSIG: usize = 10;
        // Whichever end closes first signals the owner of the other.
        let ends: [OwnedFd; 2] = pipe2(OFlag::O_CLOEXEC)?.into();
        for end in &ends {
            // SAFETY: no pointers.
            unsafe { syscall(libc::SYS_fcntl, [end.as_raw_fd() as usize, F_SETSIG, libc::SIGKILL as usize]) }?;
            fcntl(end, FcntlArg::F_SETFL(OFlag::O_ASYNC))?;
        }
        Ok(Tripwire(ends))
    }

    /// The group need not exist yet, if its leader does. A later process with that id is safe.
    pub fn aim(&self, group: c_int) -> Result<(), Errno> {
        for end in &self.0 {
            // SAFETY: no pointers.
            unsafe { syscall(libc::SYS_fcntl, [end.as_raw_fd() as usize, libc::F_SETOWN as usize, -group as usize]) }?;
        }
        Ok(())
    }
}

pub struct Family {
    /// If so the keeper is its process 1, with which the kernel ends the rest.
    pub has_namespace: bool,
    /// Otherwise there is one for each process group.
    pub tripwires: BTreeMap<Pid, Tripwire>,
}

impl Family {
    /// Lets a signal go to the tree's own processes only.
    pub fn signal(&self, question: &Question) -> Result<Answer, Errno> {
        let is_own = match question.int(0) {
            0 if question.call() == libc::SYS_kill => true,
            // For `tgkill` this is the process, and the kernel checks that the thread is in it.
            id @ 1.. => is_descendant(Pid::from_raw(id)),
            // A group lies within one session, and the tree's sessions hold no outsider.
            id @ ..=-2 => descendants().any(|process| getpgid(Some(process)) == Ok(Pid::from_raw(id.wrapping_neg()))),
            _ => false,
        };
        if is_own { Ok(Answer::GoOn) } else { Err(Errno::ESRCH) }
    }

    /// Sets a tripwire for the group that `setsid` or `setpgid` is about to make.
    pub fn new_group(&mut self, question: &Question) -> Result<Answer, Errno> {
        let is_session = question.call() == libc::SYS_setsid;
        let leader = match question.int(0) {
            id if id != 0 && !is_session => Pid::from_raw(id),
            _ => status_field(question.caller(), "Tgid:").ok_or(Errno::ESRCH)?,
        };
        if !is_session && ![0, leader.as_raw()].contains(&question.int(1)) {
            // It joins a group of its session, which has one.
            return Ok(Answer::GoOn);
        }
        if !is_descendant(leader) {
            return Err(Errno::ESRCH);
        }
        if let std::collections::btree_map::Entry::Vacant(entry) = self.tripwires.entry(leader) {
            entry.insert(Tripwire::new()?);
        }
        self.tripwires[&leader].aim(leader.as_raw())?;
        Ok(Answer::GoOn)
    }

    pub fn forget_empty_groups(&mut self) {
        let is_gone = |result| result == Err(Errno::ESRCH);
        self.tripwires.retain(|&group, _| !is_gone(kill(group, None)) || !is_gone(killpg(group, None)));
    }

    /// Returns when no process is left.
    pub fn end(&mut self) {
        self.tripwires.clear();
        loop {
            match reap() {
                Ok(Some(_)) => continue,
                Ok(None) => {}
                Err(_) => return,
            }
            if self.has_namespace {
                _ = kill(Pid::from_raw(-1), Signal::SIGKILL);
            }
            // One may have changed its group just as the tripwires went off.
            for child in children(Pid::this()) {
                _ = kill(child, Signal::SIGKILL);
            }
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

/// A child that has ended, if one has. It fails when the keeper has no children at all.
pub fn reap() -> Result<Option<(Pid, Exit)>, Errno> {
    let mut status = 0;
    // SAFETY: `status` outlives the call. nix's `waitpid` fails on a death by a real-time signal.
    let id = Errno::result(unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG | libc::__WALL) })?;
    Ok((id != 0).then(|| (Pid::from_raw(id), Exit::of(status))))
}

/// Each process of the tree, as far as a walk can tell while they come and go.
pub fn descendants() -> impl Iterator<Item = Pid> {
    let mut waiting = children(Pid::this());
    std::iter::from_fn(move || waiting.pop().inspect(|&process| waiting.extend(children(process))))
}

fn children(process: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw));
    }
    children
}

/// The keeper and its threads are not.
fn is_descendant(process: Pid) -> bool {
    let parent = |process: &Pid| status_field(*process, "PPid:");
    std::iter::successors(parent(&process), parent).any(|ancestor| ancestor == Pid::this())
}

fn status_field(process: Pid, name: &str) -> Option<Pid> {
    number_in(&format!("/proc/{process}/status"), &[name]).map(|id| Pid::from_raw(id as i32))
}

/// The sum of the numbers after `names`, in a file of /proc that has a name on each line.
pub fn number_in(path: &str, names: &[&str]) -> Option<u64> {
    // A process chooses its own name, which need not be UTF-8. The kernel escapes line ends in it.
    let bytes = fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let number = |line: &str| -> Option<u64> {
        names.iter().find_map(|name| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
    };
    text.split('\n').filter_map(number).reduce(|sum, number| sum + number)
}
