//! What a new process does to confine itself, up to its `execve`.
//!
//! Until then it runs in its parent's memory, beside the parent's threads. So nothing from [`main`]
//! on may allocate, lock, panic or call into libc's wrappers; [`Launch`] holds all that it needs.

use std::ffi::{CString, c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::sync::Arc;

use nix::errno::Errno;

use super::descriptors::SOCKET;
use super::filter::Filter;
use super::raw::{syscall, write_all};
use crate::{Body, Extra, FILE_SIZE_LIMIT, MEMORY_LIMIT, NOT_CONFINED, Plan};

const OPEN_FILE_LIMIT: u64 = 1024;
/// The memory limit counts neither the stack nor the page tables of read-only mappings.
const STACK_LIMITS: [u64; 2] = [8 << 20, 64 << 20];
const ADDRESS_SPACE_LIMIT: u64 = 256 << 30;
/// Where to say that the input file cannot be opened. It is closed before the body runs.
const INPUT_ERRORS: usize = SOCKET as usize + 1;
const FIRST_FREE_DESCRIPTOR: usize = INPUT_ERRORS + 1;
/// The size of the kernel's signal set.
const SIGSET_SIZE: usize = 8;

pub struct Launch {
    name: Vec<u8>,
    body: Body,
    /// Null-terminated pointers into `body`.
    argv: Vec<*const c_char>,
    envp: Vec<*const c_char>,
    folder: CString,
    /// The descriptors that become 0, 1, 2, the socket and [`INPUT_ERRORS`].
    descriptors: [Option<usize>; FIRST_FREE_DESCRIPTOR],
    input_file: Option<CString>,
    errors: usize,
    ruleset: usize,
    filter: Arc<Filter>,
    exec_key: u64,
    cpu_seconds: u64,
    reads_terminal: bool,
    parent: usize,
}

/// A step that failed, as `standin: WHAT: ERRNO`.
struct Failure<'a> {
    what: &'a [u8],
    errno: Errno,
    status: u8,
    errors: usize,
}

impl Launch {
    pub fn new(plan: Plan, ruleset: BorrowedFd, filter: Arc<Filter>, exec_key: u64) -> Self {
        let number = |fd: BorrowedFd| fd.as_raw_fd() as usize;
        let (argv, envp) = match &plan.body {
            Body::Program { arguments, environment, .. } => (pointers(arguments), pointers(environment)),
            Body::Print(..) => Default::default(),
        };
        let [input, output, errors] = plan.streams.map(number);
        let input_errors = plan.input_file.as_ref().map(|file| number(file.errors));
        Launch {
            name: plan.name.to_vec(),
            body: plan.body,
            argv,
            envp,
            folder: plan.folder.into(),
            descriptors: [Some(input), Some(output), Some(errors), plan.socket.map(number), input_errors],
            input_file: plan.input_file.map(|file| file.path),
            errors,
            ruleset: number(ruleset),
            filter,
            exec_key,
            cpu_seconds: plan.cpu_seconds,
            reads_terminal: plan.extra == Some(Extra::Terminal),
            parent: std::process::id() as usize,
        }
    }

    fn run(&self) -> Result<u8, Failure<'_>> {
        let unconfined = |what: &'static str, errors| {
            move |errno| Failure { what: what.as_bytes(), errno, status: NOT_CONFINED, errors }
        };
        self.drop_privileges().map_err(unconfined("cannot drop privileges", self.errors))?;
        self.enter_folder()?;
        // SAFETY: no pointers.
        unsafe { syscall(libc::SYS_landlock_restrict_self, [self.ruleset]) }
            .map_err(unconfined("cannot apply Landlock", self.errors))?;
        // Before the input is opened: `/dev/fd/N` must not name a descriptor of the parent's.
        keep_only(self.descriptors).map_err(unconfined("cannot close descriptors", self.errors))?;
        if let Some(path) = &self.input_file {
            open_input(path).map_err(|errno| Failure {
                what: path.as_bytes(),
                errno,
                status: 1,
                errors: INPUT_ERRORS,
            })?;
        }
        self.set_limits().map_err(unconfined("cannot set limits", 2))?;
        reset_signals().map_err(unconfined("cannot reset signals", 2))?;
        self.restrict_calls().map_err(unconfined("cannot apply seccomp", 2))?;
        self.run_body()
    }

    fn drop_privileges(&self) -> Result<(), Errno> {
        drop_capabilities()?;
        // SAFETY: no pointers.
        unsafe {
            // Outside the terminal's foreground group, it cannot read what the user types.
            if !self.reads_terminal {
                syscall(libc::SYS_setpgid, [0, 0])?;
            }
            syscall(libc::SYS_prctl, [libc::PR_SET_PDEATHSIG as usize, libc::SIGKILL as usize])?;
            // The parent may have died before the line above.
            if syscall(libc::SYS_getppid, [])? == self.parent { Ok(()) } else { Err(Errno::ESRCH) }
        }
    }

    fn enter_folder(&self) -> Result<usize, Failure<'_>> {
        // SAFETY: the path is a C string.
        unsafe { syscall(libc::SYS_chdir, [self.folder.as_ptr() as usize]) }.map_err(|errno| Failure {
            what: self.folder.as_bytes(),
            errno,
            status: NOT_CONFINED,
            errors: self.errors,
        })
    }

    fn set_limits(&self) -> Result<(), Errno> {
        for (resource, limits) in [
            (libc::RLIMIT_DATA, [MEMORY_LIMIT; 2]),
            (libc::RLIMIT_STACK, STACK_LIMITS),
            (libc::RLIMIT_AS, [ADDRESS_SPACE_LIMIT; 2]),
            (libc::RLIMIT_FSIZE, [FILE_SIZE_LIMIT; 2]),
            (libc::RLIMIT_NOFILE, [OPEN_FILE_LIMIT; 2]),
            (libc::RLIMIT_CORE, [0; 2]),
            // SIGXCPU, which names the cause, comes a second before SIGKILL.
            (libc::RLIMIT_CPU, [self.cpu_seconds, self.cpu_seconds.saturating_add(1)]),
        ] {
            // SAFETY: the array has the layout of `rlimit64`.
            match unsafe { syscall(libc::SYS_prlimit64, [0, resource as usize, limits.as_ptr() as usize]) } {
                // EPERM: a lower limit is in force already.
                Ok(_) | Err(Errno::EPERM) => {}
                Err(errno) => return Err(errno),
            }
        }
        Ok(())
    }

    fn restrict_calls(&self) -> Result<usize, Errno> {
        let starts_program = matches!(self.body, Body::Program { .. });
        // Strict mode leaves only `read`, `write` and `exit`, and has nothing to compile. It is
        // refused where a filter is in force already, as in a container.
        // SAFETY: no pointers.
        if !starts_program && unsafe { syscall(libc::SYS_seccomp, [libc::SECCOMP_SET_MODE_STRICT as usize]) }.is_ok() {
            return Ok(0);
        }
        // SAFETY: no pointers.
        let id = unsafe { syscall(libc::SYS_getpid, []) }?;
        self.filter.install(id as u32, 0)
    }

    fn run_body(&self) -> Result<u8, Failure<'_>> {
        let failure = |errno, status| Failure { what: &self.name, errno, status, errors: 2 };
        match &self.body {
            Body::Print(bytes, status) => write_all(1, bytes).map(|()| *status).map_err(|errno| failure(errno, 1)),
            Body::Program { path, .. } => {
                let argv = self.argv.as_ptr() as usize;
                let envp = self.envp.as_ptr() as usize;
                let arguments = [path.as_ptr() as usize, argv, envp, 0, 0, self.exec_key as usize];
                // SAFETY: a C string, and two null-terminated arrays of them.
                let result = unsafe { syscall(libc::SYS_execve, arguments) };
                Err(failure(result.err().unwrap_or(Errno::ENOEXEC), 126))
            }
        }
    }
}

/// The child's entry point; `launch` points to a [`Launch`] that outlives the process.
pub extern "C" fn main(launch: *mut c_void) -> c_int {
    // SAFETY: `Sandbox::spawn` passes a `Launch`, and does not touch it again until we are gone.
    let launch = unsafe { &*launch.cast::<Launch>() };
    let status = launch.run().unwrap_or_else(|failure| {
        let description = failure.errno.desc().as_bytes();
        for part in [b"standin: ", failure.what, b": ", description, b"\n"] {
            let _ = write_all(failure.errors, part);
        }
        failure.status
    });
    status.into()
}

/// Makes `path` the input.
fn open_input(path: &CString) -> Result<(), Errno> {
    // Waiting here for a named pipe's writer would hold other pipelines' descriptors open.
    let flags = libc::O_RDONLY | libc::O_NOCTTY | libc::O_NONBLOCK;
    let mut filesystem = MaybeUninit::<libc::statfs>::zeroed();
    // SAFETY: a C string, and a `statfs`, which has the kernel's layout here and is valid as zeroes.
    unsafe {
        let file = syscall(libc::SYS_openat, [libc::AT_FDCWD as usize, path.as_ptr() as usize, flags as usize])?;
        syscall(libc::SYS_fstatfs, [file, filesystem.as_mut_ptr() as usize])?;
        // Opened now, a file of /proc/self would go on showing the parent's memory and environment.
        if filesystem.assume_init().f_type as u64 == libc::PROC_SUPER_MAGIC as u64 {
            return Err(Errno::EACCES);
        }
        syscall(libc::SYS_fcntl, [file, libc::F_SETFL as usize, 0])?;
        syscall(libc::SYS_dup3, [file, 0])?;
        syscall(libc::SYS_close, [file])?;
        syscall(libc::SYS_close, [INPUT_ERRORS])?;
    }
    Ok(())
}

/// Moves each descriptor to its index, and closes every other.
fn keep_only(mut sources: [Option<usize>; FIRST_FREE_DESCRIPTOR]) -> Result<(), Errno> {
    // SAFETY: no pointers, and the descriptor table is this process's own.
    unsafe {
        // First out of the way, so that no move overwrites another's source.
        for source in sources.iter_mut().flatten() {
            if *source < FIRST_FREE_DESCRIPTOR {
                *source = syscall(libc::SYS_fcntl, [*source, libc::F_DUPFD as usize, FIRST_FREE_DESCRIPTOR])?;
            }
        }
        for (index, source) in sources.into_iter().enumerate() {
            match source {
                Some(source) => syscall(libc::SYS_dup3, [source, index])?,
                None => syscall(libc::SYS_close_range, [index, index])?,
            };
        }
        syscall(libc::SYS_close_range, [FIRST_FREE_DESCRIPTOR, u32::MAX as usize])?;
    }
    Ok(())
}

/// A null-terminated array, as `execve` takes it.
pub fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}

/// For good: no `execve` gives any back, even to root.
pub fn drop_capabilities() -> Result<(), Errno> {
    const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
    let header = [CAPABILITY_VERSION_3, 0];
    let none = [0u32; 6];
    // SAFETY: the arrays have the layouts of `capset`'s two structures.
    unsafe {
        syscall(libc::SYS_capset, [header.as_ptr() as usize, none.as_ptr() as usize])?;
        syscall(libc::SYS_prctl, [libc::PR_SET_NO_NEW_PRIVS as usize, 1]).map(drop)
    }
}

/// `execve` keeps ignored signals ignored, and Rust ignores SIGPIPE.
pub fn reset_signals() -> Result<usize, Errno> {
    let default_action = [0usize; 4];
    let nothing_blocked = 0u64;
    // SAFETY: zeroes are the kernel's `sigaction` for SIG_DFL, and its empty signal set.
    unsafe {
        for signal in [libc::SIGPIPE, libc::SIGINT, libc::SIGTERM, libc::SIGXFSZ, libc::SIGWINCH] {
            syscall(libc::SYS_rt_sigaction, [signal as usize, default_action.as_ptr() as usize, 0, SIGSET_SIZE])?;
        }
        syscall(
            libc::SYS_rt_sigprocmask,
            [libc::SIG_SETMASK as usize, &raw const nothing_blocked as usize, 0, SIGSET_SIZE],
        )
    }
}
