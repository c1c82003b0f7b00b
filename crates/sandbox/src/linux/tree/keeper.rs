//! The keeper: it confines itself, then starts programs and answers their calls until the tree ends.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use nix::poll::{PollFlags, PollTimeout};
use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{SigSet, Signal, killpg};
use nix::sys::signalfd::{SfdFlags, SignalFd};
use nix::unistd::{Pid, dup2_stdin, setsid};

use super::domains::{Domains, Place};
use super::family::{self, Family, Tripwire};
use super::launch::{Inheritance, Launcher};
use super::metadata::{self, Writable};
use super::network::Network;
use super::question::Question;
use super::usage::Meter;
use super::wire::{self, Order, Report};
use super::{calls, events, namespaces, shared_memory};
use crate::platform::raw::syscall;
use crate::platform::{child, filter};
use crate::tree::{Limit, PRIVATE_FOLDER, Plan, Program, Stop};
use crate::{Folder, NOT_CONFINED};

/// How long the last program's leftovers have to finish, as `tee` must in `make > >(tee log)`.
const GRACE: Duration = Duration::from_millis(100);

/// The way to the executor, for any thread.
#[derive(Clone)]
pub struct Executor(Arc<Mutex<UnixStream>>);

impl Executor {
    pub fn report(&self, report: &Report, descriptor: Option<BorrowedFd>) {
        // If the executor is gone, the main thread is about to find that out.
        _ = wire::send(&self.0.lock().unwrap_or_else(PoisonError::into_inner), report, descriptor);
    }
}

struct Keeper {
    executor: Executor,
    launcher: Launcher,
    family: Family,
    meter: Meter,
    network: Network,
    writable: Writable,
    shared_memory: Folder,
    child_signals: SignalFd,
    /// One for each program that has a process left.
    listeners: Vec<Arc<OwnedFd>>,
    running: Option<Running>,
}

struct Running {
    process: Pid,
    deadline: Instant,
    is_last: bool,
    /// Why it is ending, once that is known.
    stop: Option<Stop>,
    is_reaped: bool,
}

/// The whole life of a keeper, whose input is the executor's socket. Returns its exit code.
pub fn keep() -> u8 {
    let Ok((orders, executor)) = take_socket() else { return NOT_CONFINED };
    let last_report = match Keeper::new(&orders, executor.clone()) {
        Ok(keeper) => keeper.serve_to_the_end(&orders),
        Err(error) => Report::Failed(format!("cannot enforce the sandbox: {error}")),
    };
    executor.report(&last_report, None);
    _ = orders.shutdown(Shutdown::Both);
    0
}

/// Afterwards the only descriptors that a program can inherit are an empty input and the two pipes.
fn take_socket() -> io::Result<(UnixStream, Executor)> {
    // SAFETY: no pointers, and nothing in this new process owns a descriptor yet.
    unsafe { syscall(libc::SYS_close_range, [3, u32::MAX as usize]) }?;
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    dup2_stdin(File::open("/dev/null")?)?;
    let executor = Executor(Arc::new(Mutex::new(socket.try_clone()?)));
    Ok((socket, executor))
}

/// The keeper reads the tree's memory and /proc, and must be right about them.
fn check_machine() -> io::Result<()> {
    let own_id = Pid::this();
    if fs::read_link("/proc/self").ok() != Some(own_id.to_string().into()) {
        return Err(io::Error::other("/proc is missing, or is another PID namespace's"));
    }
    if !fs::exists(format!("/proc/self/task/{own_id}/children"))? {
        return Err(io::Error::other("this kernel was built without CONFIG_PROC_CHILDREN"));
    }
    if fs::read("/proc/sys/kernel/yama/ptrace_scope").is_ok_and(|scope| matches!(scope.first(), Some(b'2' | b'3'))) {
        return Err(io::Error::other("the sysctl kernel.yama.ptrace_scope is above 1"));
    }
    Ok(())
}

fn out_of_turn() -> io::Error {
    io::Error::other("the keeper got an order out of turn")
}

impl Keeper {
    fn new(orders: &UnixStream, executor: Executor) -> io::Result<Self> {
        // Signals for the executor's terminal or process group must leave it to clean up.
        setsid()?;
        let inheritance = Inheritance::set_aside()?;
        // When the machine runs out of memory, the tree is the first to go.
        _ = fs::write("/proc/self/oom_score_adj", "1000");
        let Order::Start { abi, may_use_namespaces } = wire::receive(orders)?.0 else { return Err(out_of_turn()) };
        let has_namespaces = may_use_namespaces && namespaces::enter();
        check_machine()?;
        set_child_subreaper(true)?;
        // SIGXFSZ would come of truncating a file for the tree.
        SigSet::from_iter([Signal::SIGCHLD, Signal::SIGXFSZ]).thread_block()?;
        let flags = SfdFlags::SFD_CLOEXEC | SfdFlags::SFD_NONBLOCK;
        let filter = filter::compile(calls::rules(has_namespaces), 0);

        let Order::Confine(plan) = wire::receive(orders)?.0 else { return Err(out_of_turn()) };
        let home = Folder::open(plan.home.as_ref())?;
        let private = home.folder(PRIVATE_FOLDER)?;
        let shared_memory = private.folder("shm")?;
        let (domains, writable) = Self::lay_out(&plan, abi, &private, &shared_memory, has_namespaces)?;
        child::drop_capabilities()?;
        // SAFETY: no pointers.
        unsafe { syscall(libc::SYS_landlock_restrict_self, [domains.keeper.as_raw_fd() as usize]) }?;
        Ok(Keeper {
            launcher: Launcher { domain: domains.program, filter, inheritance },
            family: Family { has_namespace: has_namespaces, tripwires: BTreeMap::new() },
            meter: Meter::new(plan.limits, home)?,
            network: Network::new(plan.services, plan.reachable, executor.clone())?,
            executor,
            writable,
            shared_memory,
            child_signals: SignalFd::with_flags(&Signal::SIGCHLD.into(), flags)?,
            listeners: Vec::new(),
            running: None,
        })
    }

    /// All paths are opened before any mount, since a tree can change what lies beneath its /tmp.
    fn lay_out(
        plan: &Plan,
        abi: u32,
        private: &Folder,
        shared_memory: &Folder,
        has_namespaces: bool,
    ) -> io::Result<(Domains, Writable)> {
        let read = Place::open_all(&plan.read)?;
        let home = Place::open_all(&[fs::canonicalize(&plan.home)?])?.pop().ok_or(io::ErrorKind::NotFound)?;
        if !has_namespaces {
            return Ok((Domains::new(abi, &read, &[&home.opened], false)?, Writable(vec![home.path])));
        }
        let temporary = private.folder("tmp")?;
        let domains = Domains::new(abi, &read, &[&home.opened, &temporary, shared_memory], true)?;
        let mut replacements = [("/dev/shm", shared_memory), ("/tmp", &temporary)];
        // A mount that is hidden cannot be copied, so the one that holds the home goes last.
        replacements.sort_by_key(|(path, _)| home.path.starts_with(path));
        for (path, folder) in replacements {
            namespaces::replace(path, folder, &home, &read)?;
        }
        Ok((domains, Writable(vec![home.path, "/tmp".into(), "/dev/shm".into()])))
    }

    fn serve_to_the_end(mut self, orders: &UnixStream) -> Report {
        let served = self.serve(orders);
        self.family.end();
        match served {
            Ok(_) if self.meter.has_overfilled_home() => Report::Stopped(Stop::Exceeded(Limit::Disk)),
            Ok(stop) => Report::Stopped(stop),
            Err(error) => Report::Failed(error.to_string()),
        }
    }

    /// Returns when the whole tree is to end. The executor's going is an error like any other.
    fn serve(&mut self, orders: &UnixStream) -> io::Result<Stop> {
        loop {
            let mut watched = vec![orders.as_fd(), self.child_signals.as_fd()];
            watched.extend(self.listeners.iter().map(|listener| listener.as_fd()));
            let events = events(&watched, self.patience())?;
            self.answer_questions(&events[2..]);
            if !events[0].is_empty() {
                match wire::receive(orders)?.0 {
                    Order::Run(program) => self.start(&program)?,
                    Order::Cancel => self.interrupt(Stop::Cancelled),
                    Order::Start { .. } | Order::Confine(_) => return Err(out_of_turn()),
                }
            }
            if Instant::now() >= self.meter.next {
                self.family.forget_empty_groups();
                if let Some(limit) = self.meter.measure() {
                    return Ok(Stop::Exceeded(limit));
                }
            }
            if let Some(stop) = self.look_after_program(!events[1].is_empty()) {
                return Ok(stop);
            }
        }
    }

    fn patience(&self) -> PollTimeout {
        let until = match &self.running {
            Some(running) if running.stop.is_none() || running.is_reaped => running.deadline.min(self.meter.next),
            None if self.listeners.is_empty() => return PollTimeout::NONE,
            _ => self.meter.next,
        };
        let left = until.saturating_duration_since(Instant::now()) + Duration::from_millis(1);
        PollTimeout::try_from(left).unwrap_or(PollTimeout::MAX)
    }

    fn start(&mut self, program: &Program) -> io::Result<()> {
        let tripwire = if self.family.has_namespace { None } else { Some(Tripwire::new()?) };
        let (process, listener) = self.launcher.launch(program, tripwire.as_ref())?;
        self.family.tripwires.extend(tripwire.map(|tripwire| (process, tripwire)));
        Question::hurry(&listener);
        self.listeners.push(listener.into());
        let deadline = Instant::now() + program.timeout;
        self.running = Some(Running { process, deadline, is_last: program.is_last, stop: None, is_reaped: false });
        Ok(())
    }

    fn interrupt(&mut self, stop: Stop) {
        if let Some(running) = self.running.as_mut().filter(|running| running.stop.is_none()) {
            // It leads its session, so it cannot have left the group.
            _ = killpg(running.process, Signal::SIGKILL);
            running.stop = Some(stop);
        }
    }

    /// Reaps, keeps the deadline, and reports a program's end. Returns why, if the tree ends with it.
    fn look_after_program(&mut self, has_news: bool) -> Option<Stop> {
        let is_empty = has_news && self.reap();
        let is_late = Instant::now() >= self.running.as_ref()?.deadline;
        if is_late {
            self.interrupt(Stop::TimedOut);
        }
        let running = self.running.as_ref().filter(|running| running.is_reaped)?;
        let stop = running.stop?;
        if running.is_last {
            return (is_empty || is_late || !matches!(stop, Stop::Exited(_))).then_some(stop);
        }
        self.executor.report(&Report::Stopped(stop), None);
        self.running = None;
        None
    }

    /// Returns whether no process is left.
    fn reap(&mut self) -> bool {
        _ = self.child_signals.read_signal();
        loop {
            let (process, exit) = match family::reap() {
                Ok(Some(ended)) => ended,
                other => return other.is_err(),
            };
            if let Some(running) = self.running.as_mut().filter(|running| running.process == process) {
                running.stop.get_or_insert(Stop::Exited(exit));
                running.is_reaped = true;
                running.deadline = Instant::now() + GRACE;
            }
        }
    }

    fn answer_questions(&mut self, events: &[PollFlags]) {
        for (listener, events) in std::mem::take(&mut self.listeners).into_iter().zip(events) {
            if events.contains(PollFlags::POLLIN)
                && let Ok(question) = Question::receive(&listener)
            {
                question.answer(match question.call() {
                    libc::SYS_socket => self.network.socket(&question),
                    libc::SYS_bind => self.network.bind(&question),
                    libc::SYS_listen => self.network.listen(&question),
                    libc::SYS_connect => self.network.connect(&question, &self.writable),
                    libc::SYS_setsid | libc::SYS_setpgid => self.family.new_group(&question),
                    libc::SYS_kill | libc::SYS_tkill | libc::SYS_tgkill | libc::SYS_rt_sigqueueinfo => {
                        self.family.signal(&question)
                    }
                    _ => shared_memory::redirect(&question, &self.shared_memory)
                        .unwrap_or_else(|| metadata::change(&question, &self.writable)),
                });
            }
            if !events.contains(PollFlags::POLLHUP) {
                self.listeners.push(listener);
            }
        }
    }
}
