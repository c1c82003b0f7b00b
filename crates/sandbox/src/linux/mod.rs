//! The sandbox on Linux: what the parent prepares, and the child that it gets back.

mod child;
mod descriptors;
mod filter;
mod raw;
mod ruleset;
mod signals;
mod syscalls;
mod tree;

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, FromRawFd, OwnedFd};
use std::ptr::NonNull;
use std::sync::Arc;

use nix::errno::Errno;
use nix::sys::signal::{SigSet, SigmaskHow, Signal, kill};
use nix::unistd::Pid;

use super::{Exit, Plan, Unavailable};
use child::Launch;
pub use descriptors::{inherited_socket, readable_bytes};
use filter::Filter;
pub use signals::catching_interruptions;
pub use tree::{Tree, keep};

const STACK_SIZE: usize = 64 << 10;

/// Proof that this kernel can confine a process.
pub struct Sandbox {
    abi: u32,
    filter: Arc<Filter>,
    /// The filter lets `execve` through only with this in an unused argument. The first `execve`
    /// wipes it from the process, so there is no second.
    exec_key: u64,
}

impl Sandbox {
    /// `highest_abi` makes it use no more of Landlock than an older kernel has.
    pub fn new(highest_abi: Option<u32>) -> Result<Self, Unavailable> {
        let abi = ruleset::usable_abi(highest_abi)?;
        let exec_key = random_key().map_err(|error| Unavailable {
            reason: format!("no random numbers ({error})"),
            remedy: "allow the getrandom system call",
        })?;
        signals::keep_exit_statuses();
        let filter = filter::compile(syscalls::rules(), exec_key).into();
        Ok(Sandbox { abi, filter, exec_key })
    }

    /// The Landlock ABI in use.
    pub fn abi(&self) -> u32 {
        self.abi
    }

    /// Starts a confined process, which is killed when the calling *thread* ends.
    ///
    /// The child shares this process's memory until it runs its program, so starting it costs the
    /// same in a large server as in a small one, and the caller goes on at once.
    pub fn spawn(&self, plan: Plan) -> io::Result<Child> {
        let ruleset = ruleset::build(self.abi, &plan.grants).map_err(io::Error::other)?;
        let filter = match plan.extra {
            None => self.filter.clone(),
            Some(extra) => filter::compile(syscalls::rules_with(extra), self.exec_key).into(),
        };
        let launch = Launch::new(plan, ruleset.as_fd(), filter, self.exec_key);
        let memory = Lent::new(launch);
        let mut pidfd: libc::c_int = -1;

        // A handler of ours must not run in the child while it shares our memory.
        let mask = SigSet::all().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
        // SAFETY: `child::main` touches only `memory`, which `Child` keeps until the process has
        // been reaped, and makes raw system calls, which use no thread-local state. It gets its own
        // copy of the descriptor table, so the descriptors need only outlive this call.
        let pid = Errno::result(unsafe {
            libc::clone(
                child::main,
                memory.stack_top(),
                libc::CLONE_VM | libc::CLONE_PIDFD | libc::SIGCHLD,
                memory.launch.as_ptr().cast(),
                &raw mut pidfd,
            )
        });
        let child = pid.map(|pid| Child {
            pid: Some(Pid::from_raw(pid)),
            // SAFETY: the kernel has just made this descriptor for us.
            pidfd: unsafe { OwnedFd::from_raw_fd(pidfd) },
            _memory: memory,
        });
        mask.thread_set_mask()?;
        Ok(child?)
    }
}

/// By the system call itself: in a static binary the getrandom crate falls back on /dev/urandom.
fn random_key() -> Result<u64, Errno> {
    let mut key = 0u64;
    // SAFETY: the pointer and length are `key`'s. So few bytes come all at once or not at all.
    unsafe { raw::syscall(libc::SYS_getrandom, [&raw mut key as usize, size_of::<u64>()]) }?;
    Ok(key)
}

/// Memory that a child is using. Held as pointers, since a `Box` would claim to be its only user.
struct Lent {
    launch: NonNull<Launch>,
    stack: NonNull<MaybeUninit<Stack>>,
}

#[repr(C, align(16))]
struct Stack([u8; STACK_SIZE]);

impl Lent {
    fn new(launch: Launch) -> Self {
        Lent { launch: NonNull::from(Box::leak(Box::new(launch))), stack: NonNull::from(Box::leak(Box::new_uninit())) }
    }

    fn stack_top(&self) -> *mut libc::c_void {
        self.stack.as_ptr().wrapping_add(1).cast()
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        // SAFETY: both came from `Box::leak`, and the child has been reaped or was never started.
        unsafe {
            drop(Box::from_raw(self.launch.as_ptr()));
            drop(Box::from_raw(self.stack.as_ptr()));
        }
    }
}

/// A confined process. Its descriptor turns readable when it ends; dropping it kills it.
///
/// It is not `Send`: the process lives no longer than the thread that started it.
pub struct Child {
    pid: Option<Pid>,
    pidfd: OwnedFd,
    _memory: Lent,
}

impl Child {
    pub fn wait(mut self) -> io::Result<Exit> {
        self.reap()
    }

    fn reap(&mut self) -> io::Result<Exit> {
        let pid = self.pid.take().ok_or(Errno::ECHILD)?;
        let mut status = 0;
        // nix's `waitpid` fails on a death by a real-time signal.
        // SAFETY: `status` outlives the call.
        while let Err(error) = Errno::result(unsafe { libc::waitpid(pid.as_raw(), &mut status, 0) }) {
            if error != Errno::EINTR {
                return Err(error.into());
            }
        }
        Ok(Exit::of(status))
    }
}

impl AsFd for Child {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.pidfd.as_fd()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if let Some(pid) = self.pid {
            // Neither can fail for a child that has not been reaped.
            let _ = kill(pid, Signal::SIGKILL);
            let _ = self.reap();
        }
    }
}
