//! Starting a program in its own session, Landlock domain and seccomp filter.

use std::ffi::{CString, OsString, c_char, c_int, c_void};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStringExt;
use std::path::Path;

use nix::errno::Errno;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::unistd::Pid;

use super::family::Tripwire;
use crate::NOT_CONFINED;
use crate::platform::STACK_SIZE;
use crate::platform::child::reset_signals;
use crate::platform::filter::Filter;
use crate::platform::raw::syscall;
use crate::tree::Program;

/// What the keeper has more of than its programs should.
#[derive(Clone, Copy)]
pub struct Inheritance {
    open_files: [u64; 2],
    niceness: c_int,
}

impl Inheritance {
    /// Takes all the descriptors that the keeper may have, and for root, whom no process limit
    /// binds, the priority to be heard over a fork bomb.
    pub fn set_aside() -> io::Result<Self> {
        let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
        setrlimit(Resource::RLIMIT_NOFILE, hard, hard)?;
        // SAFETY: no pointers. The call itself counts down from 20.
        let niceness = 20 - unsafe { syscall(libc::SYS_getpriority, []) }? as c_int;
        _ = set_niceness(-20);
        Ok(Inheritance { open_files: [soft, hard], niceness })
    }
}

pub struct Launcher {
    pub domain: OwnedFd,
    pub filter: Filter,
    pub inheritance: Inheritance,
}

/// What the child reads and writes. It runs in the keeper's memory while the keeper waits, so it
/// makes only raw calls, and none that the keeper would be asked about.
struct Launch<'a> {
    launcher: &'a Launcher,
    tripwire: Option<&'a Tripwire>,
    path: CString,
    folder: CString,
    argv: Vec<*const c_char>,
    envp: Vec<*const c_char>,
    listener: Option<c_int>,
    failure: Option<(Step, Errno)>,
}

#[derive(Clone, Copy)]
enum Step {
    Confine,
    EnterFolder,
    Listen,
    Execute,
}

impl Launcher {
    /// Returns the process, and the descriptor on which its filter asks the keeper.
    pub fn launch(&self, program: &Program, tripwire: Option<&Tripwire>) -> io::Result<(Pid, OwnedFd)> {
        let assignment = |(name, value): &(OsString, OsString)| [name.as_os_str(), value].join("=".as_ref());
        let arguments = c_strings(program.arguments.iter().cloned())?;
        let environment = c_strings(program.environment.iter().map(assignment))?;
        let mut launch = Launch {
            launcher: self,
            tripwire,
            path: CString::new(program.path.clone().into_vec())?,
            folder: CString::new(program.folder.clone().into_vec())?,
            argv: crate::platform::child::pointers(&arguments),
            envp: crate::platform::child::pointers(&environment),
            listener: None,
            failure: None,
        };
        let mut stack = Vec::<u128>::with_capacity(STACK_SIZE / size_of::<u128>());
        let stack_top = stack.spare_capacity_mut().as_mut_ptr_range().end;
        // The listener appears in the shared descriptor table, and `execve` closes the child's copy.
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::CLONE_FILES | libc::SIGCHLD;
        // SAFETY: this thread sleeps until the child is done with `launch` and the stack.
        let pid = Errno::result(unsafe { libc::clone(main, stack_top.cast(), flags, (&raw mut launch).cast()) })?;
        // SAFETY: the kernel has made this descriptor, and nothing else owns it.
        let listener = launch.listener.map(|listener| unsafe { OwnedFd::from_raw_fd(listener) });
        match (launch.failure, listener) {
            (None, Some(listener)) => Ok((Pid::from_raw(pid), listener)),
            (failure, _) => Err(io::Error::other(explain(program, failure.unwrap_or((Step::Confine, Errno::EINTR))))),
        }
    }
}

fn explain(program: &Program, (step, errno): (Step, Errno)) -> String {
    let what = match step {
        Step::Listen if errno == Errno::EBUSY => {
            "cannot enforce the sandbox: another supervisor holds seccomp's one listener, as WSL2's mirrored networking does"
                .into()
        }
        Step::Confine | Step::Listen => "cannot enforce the sandbox".into(),
        Step::EnterFolder => format!("cannot enter {}", Path::new(&program.folder).display()),
        Step::Execute => format!("cannot run {}", Path::new(&program.path).display()),
    };
    format!("{what}: {}", errno.desc())
}

fn c_strings(strings: impl Iterator<Item = OsString>) -> io::Result<Vec<CString>> {
    strings.map(|string| Ok(CString::new(string.into_vec())?)).collect()
}

fn set_niceness(niceness: c_int) -> Result<usize, Errno> {
    // SAFETY: no pointers.
    unsafe { syscall(libc::SYS_setpriority, [libc::PRIO_PROCESS as usize, 0, niceness as usize]) }
}

extern "C" fn main(launch: *mut c_void) -> c_int {
    // SAFETY: `Launcher::launch` passes a `Launch`, and sleeps.
    let launch = unsafe { &mut *launch.cast::<Launch>() };
    launch.failure = launch.run().err();
    NOT_CONFINED.into()
}

impl Launch<'_> {
    fn run(&mut self) -> Result<usize, (Step, Errno)> {
        self.confine().map_err(|errno| (Step::Confine, errno))?;
        // SAFETY: the path is a C string.
        unsafe { syscall(libc::SYS_chdir, [self.folder.as_ptr() as usize]) }
            .map_err(|errno| (Step::EnterFolder, errno))?;
        self.listener = Some(self.restrict_calls().map_err(|errno| (Step::Listen, errno))? as c_int);
        let arguments = [self.path.as_ptr() as usize, self.argv.as_ptr() as usize, self.envp.as_ptr() as usize];
        // SAFETY: a C string, and two null-terminated arrays of them.
        unsafe { syscall(libc::SYS_execve, arguments) }.map_err(|errno| (Step::Execute, errno))
    }

    fn confine(&self) -> Result<usize, Errno> {
        let Inheritance { open_files, niceness } = self.launcher.inheritance;
        // SAFETY: no pointers. In a session of its own, it can join no outsider's process group.
        let group = unsafe { syscall(libc::SYS_setsid, []) }?;
        if let Some(tripwire) = self.tripwire {
            tripwire.aim(group as c_int)?;
        }
        set_niceness(niceness)?;
        reset_signals()?;
        // SAFETY: the array has the layout of `rlimit64`.
        unsafe {
            syscall(libc::SYS_prlimit64, [0, libc::RLIMIT_NOFILE as usize, open_files.as_ptr() as usize])?;
            syscall(libc::SYS_landlock_restrict_self, [self.launcher.domain.as_raw_fd() as usize])
        }
    }

    fn restrict_calls(&self) -> Result<usize, Errno> {
        // Once the keeper has taken a call, only death interrupts it, so no call is made twice.
        let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV;
        self.launcher.filter.install(0, flags as usize)
    }
}
