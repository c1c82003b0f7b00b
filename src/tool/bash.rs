//! `--bash`: a line for the real bash, at its user's desk.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::Duration;

use sandbox::tree::{Limit, Stop, Stream, Tree};
use shell::{Cancel, Capture, Ending, Outcome, Policy};

use crate::confine::{Confinement, Hints, Output, Room};
use crate::desk::{Cloner, Desk, FromGitHub, FromOrigin, SavedOutput};
use crate::gateway::Call;

/// The kernel takes no longer argument than 128 KiB.
const LONGEST_ARGUMENT: usize = 100 << 10;
/// One saved stream may take this part of the desk.
const SAVED_SHARE: u64 = 64;

pub struct Bash {
    pub confinement: Confinement,
    pub policy: Policy,
    pub timeout: Duration,
}

/// Where a line's output and errors go when they may be cut.
pub struct Captured {
    pub captures: [Capture; 2],
    /// Under `--bash` the same two streams, to be saved if they turn out to be cut.
    pub saved: Vec<SavedOutput>,
    budget: usize,
}

impl Captured {
    pub fn new(budget: usize) -> Self {
        Captured { captures: [Capture::new(budget), Capture::new(budget)], saved: Vec::new(), budget }
    }
}

impl Bash {
    /// Without `captured`, it writes to this process's own streams. No process is left when it returns.
    pub fn run(&self, line: &str, call: &Call, cancel: &Cancel, captured: Option<&mut Captured>) -> Ending {
        if line.contains('\0') {
            return Ending::refused("a command line cannot hold a NUL");
        }
        self.try_run(line, call, cancel, captured).unwrap_or_else(|error| Ending::failed(Ending::OWN_FAILURE, error))
    }

    pub fn desk(&self, call: &Call) -> io::Result<Desk> {
        let session = call.session();
        let login = session.login().map_err(io::Error::other)?;
        let login = login.ok_or_else(|| io::Error::other("a desk needs a user, and nobody is logged in"))?;
        let world = session.forge().world();
        let cloner: &dyn Cloner = if world.is_live() { &FromGitHub(session) } else { &FromOrigin(session) };
        Desk::open(world, &login, cloner)
            .map_err(|error| io::Error::other(format!("cannot open the desk of {login}: {error}")))
    }

    fn try_run(&self, line: &str, call: &Call, cancel: &Cancel, captured: Option<&mut Captured>) -> io::Result<Ending> {
        let tree = self.confinement.start()?;
        let desk = Arc::new(self.desk(call)?);
        let Some(Captured { captures, saved, budget }) = captured else {
            return self.run_at(&desk, tree, line, call, cancel, &mut print);
        };
        let limit = self.confinement.limits().disk / SAVED_SHARE;
        saved.extend(["out", "err"].map(|extension| SavedOutput::new(desk.clone(), extension, *budget, limit)));
        let ending = self.run_at(&desk, tree, line, call, cancel, &mut |stream, bytes| {
            captures[stream as usize].push(bytes);
            saved[stream as usize].push(bytes);
            Ok(())
        });
        for (capture, saved) in captures.iter_mut().zip(saved) {
            capture.advise(saved.advice());
        }
        ending
    }

    pub(crate) fn run_at(
        &self,
        desk: &Desk,
        tree: Tree,
        line: &str,
        call: &Call,
        cancel: &Cancel,
        output: Output,
    ) -> io::Result<Ending> {
        let is_full = desk.is_full(self.confinement.limits().disk);
        let mut confined =
            self.confinement.open(tree, Room { home: &desk.home, shelf: &desk.kept_path, is_full }, call)?;
        if let Some(login) = desk.home.file_name() {
            confined.environment.extend(["USER", "LOGNAME"].map(|name| (name.into(), login.into())));
        }
        let mut arguments: Vec<OsString> = vec!["-c".into(), "--".into(), line.into()];
        if line.len() > LONGEST_ARGUMENT {
            let script = confined.support.path().join("line");
            std::fs::write(&script, line)?;
            arguments = vec![script.into()];
        }
        let mut hints = Hints::default();
        let mut has_reader = true;
        let program = confined.bash(&arguments, &desk.start(), self.timeout);
        let stop = confined.run(program, cancel.as_fd(), &mut |stream, bytes| {
            hints.push(stream, bytes);
            output(stream, bytes).inspect_err(|_| has_reader = false)
        });
        call.stop();
        let refusal = confined.end();
        Ok(match stop? {
            Stop::Exited(exit) => {
                let full = || is_full.then(|| self.too_much(Limit::Disk));
                let refusal = refusal.map(|why| format!("the sandbox refused a connection: {why}"));
                let message = refusal.or_else(full).or_else(|| hints.advice(&desk.home, exit.status() != 0));
                Ending { message, ..Ending::exited(exit.status()) }
            }
            Stop::TimedOut => {
                let message = format!("stopped after {} seconds: do less in one command", self.timeout.as_secs_f64());
                Ending { outcome: Outcome::TimedOut, ..Ending::failed(Ending::TIMED_OUT, message) }
            }
            Stop::Cancelled if has_reader => Ending::failed(Ending::CANCELLED, "cancelled"),
            Stop::Cancelled => Ending::exited(128 + libc::SIGPIPE as u8),
            Stop::Exceeded(limit) => {
                if limit == Limit::Disk {
                    desk.mark_full();
                }
                Ending::failed(128 + libc::SIGKILL as u8, format!("stopped: {}", self.too_much(limit)))
            }
        })
    }

    fn too_much(&self, limit: Limit) -> String {
        let limits = self.confinement.limits();
        match limit {
            Limit::Processes => format!(
                "the sandbox allows {} processes ([bash] max_processes), and eight times as many threads: run fewer at once",
                limits.processes
            ),
            Limit::Memory => {
                format!(
                    "the sandbox allows {} MB of memory ([bash] max_memory_mb): run less at once",
                    limits.memory >> 20
                )
            }
            Limit::Disk => format!(
                "the desk is over the sandbox's {} MB ([bash] max_disk_mb), and no file can grow until you remove some",
                limits.disk >> 20
            ),
        }
    }
}

fn print(stream: Stream, bytes: &[u8]) -> io::Result<()> {
    match stream {
        Stream::Output => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Stream::Errors => io::stderr().write_all(bytes),
    }
}
