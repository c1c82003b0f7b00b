//! The system calls that a stage may make. Every other fails with EPERM.

use std::collections::BTreeMap;

use libc::*;

use crate::Extra;

/// `argument & mask == value`, on the low 32 bits: all that the kernel reads of these arguments.
#[derive(Clone, Copy)]
pub struct Test {
    pub argument: u8,
    pub mask: u32,
    pub value: u32,
}

#[derive(Clone, Copy)]
pub enum Rule {
    Allow,
    Fail(c_int),
    /// Allowed if any test holds; otherwise it fails with this error.
    AnyOf(&'static [Test], c_int),
    /// Allowed if its sixth argument is the sandbox's key.
    WithKey,
    /// Allowed if its first argument is the process's own id.
    OnItself,
    /// A tree's keeper answers it.
    Ask,
    /// The first rule if any test holds, and otherwise the second.
    If(&'static [Test], &'static Rule, &'static Rule),
}

/// `PR_GET_AUXV`, which the libc crate names only for Android.
pub const GET_AUXV: c_int = 0x4155_5856;

pub const fn bits(argument: u8, mask: c_int, value: c_int) -> Test {
    Test { argument, mask: mask as u32, value: value as u32 }
}

pub const fn equals(argument: u8, value: c_int) -> Test {
    bits(argument, -1, value)
}

/// Before ABI 3, Landlock lets `O_TRUNC` empty a file unless it is opened for writing.
pub const fn truncates_only_to_write(flags: u8) -> [Test; 3] {
    [bits(flags, O_TRUNC, 0), bits(flags, 3, O_WRONLY), bits(flags, 3, O_RDWR)]
}

#[rustfmt::skip]
pub const ALLOWED: &[c_long] = &[
    // Descriptors that it already has.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fadvise64, SYS_fsync, SYS_fdatasync,
    SYS_sendfile, SYS_splice, SYS_copy_file_range, SYS_ppoll, SYS_pselect6,
    // Event loops of Go, Node and Python programs that a policy adds.
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // Looking at paths. Landlock does not govern these, but for listing.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
    // Landlock keeps these to the temporary folder.
    SYS_unlinkat, SYS_renameat2,
    // Its own memory, threads and signal handlers.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_futex, SYS_rseq, SYS_set_robust_list,
    SYS_set_tid_address, SYS_sched_getaffinity, SYS_sched_yield, SYS_exit, SYS_exit_group,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_madvise, SYS_setitimer,
    // It has no children, and ECHILD says so.
    SYS_wait4,
    // Time, and facts about itself and the machine.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname, SYS_sysinfo,
    SYS_getrandom,
];

#[rustfmt::skip]
const RESTRICTED: &[(c_long, Rule)] = &[
    (SYS_execve, Rule::WithKey),
    (SYS_openat, Rule::AnyOf(&truncates_only_to_write(2), EACCES)),
    // `abort`, and the way that sort and git pass SIGPIPE on after cleaning up.
    (SYS_kill, Rule::OnItself), (SYS_tkill, Rule::OnItself), (SYS_tgkill, Rule::OnItself),
    // Threads, but no processes.
    (SYS_clone, Rule::AnyOf(&[bits(0, CLONE_THREAD, CLONE_THREAD)], EPERM)),
    // seccomp cannot read their arguments; ENOSYS makes callers use the older call.
    (SYS_clone3, Rule::Fail(ENOSYS)),
    (SYS_openat2, Rule::Fail(ENOSYS)),
    // The memory limit does not count shared anonymous memory, or stacks.
    (SYS_mmap, Rule::AnyOf(&[
        bits(3, MAP_GROWSDOWN | MAP_SHARED, 0), bits(3, MAP_GROWSDOWN | MAP_ANONYMOUS, 0),
    ], EPERM)),
    // No locks, leases or signals, and no change to the flags that it shares with our caller.
    (SYS_fcntl, Rule::AnyOf(&[
        equals(1, F_GETFD), equals(1, F_SETFD), equals(1, F_GETFL), equals(1, F_DUPFD),
        equals(1, F_DUPFD_CLOEXEC), equals(1, F_GETPIPE_SZ),
    ], EPERM)),
    // Is it a terminal, and how wide? And Python's way to set close-on-exec.
    (SYS_ioctl, Rule::AnyOf(&[
        equals(1, TCGETS as c_int), equals(1, TCGETS2 as c_int), equals(1, TIOCGWINSZ as c_int),
        equals(1, FIONREAD as c_int), equals(1, FIOCLEX as c_int), equals(1, FIONCLEX as c_int),
    ], ENOTTY)),
    // Thread names, and its own auxiliary vector, where uutils finds the name that it was run by.
    // It must not clear the signal that it gets when the executor dies.
    (SYS_prctl, Rule::AnyOf(&[equals(0, PR_SET_NAME), equals(0, PR_GET_NAME), equals(0, GET_AUXV)], EINVAL)),
    (SYS_prlimit64, Rule::AnyOf(&[equals(0, 0)], EPERM)),
    // Attributes are contents that Landlock does not guard. `ls -l` takes this error quietly.
    (SYS_getxattr, Rule::Fail(EOPNOTSUPP)),
    (SYS_lgetxattr, Rule::Fail(EOPNOTSUPP)),
    (SYS_fgetxattr, Rule::Fail(EOPNOTSUPP)),
    (SYS_listxattr, Rule::Fail(EOPNOTSUPP)),
    (SYS_llistxattr, Rule::Fail(EOPNOTSUPP)),
    (SYS_flistxattr, Rule::Fail(EOPNOTSUPP)),
];

/// Older forms of the calls above, which aarch64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
pub const LEGACY: &[(c_long, Rule)] = &[
    (SYS_open, Rule::AnyOf(&truncates_only_to_write(1), EACCES)),
    (SYS_stat, Rule::Allow), (SYS_lstat, Rule::Allow), (SYS_access, Rule::Allow),
    (SYS_readlink, Rule::Allow), (SYS_getdents, Rule::Allow), (SYS_unlink, Rule::Allow),
    (SYS_rename, Rule::Allow), (SYS_renameat, Rule::Allow), (SYS_dup2, Rule::Allow),
    (SYS_pipe, Rule::Allow), (SYS_poll, Rule::Allow), (SYS_select, Rule::Allow),
    (SYS_epoll_wait, Rule::Allow), (SYS_time, Rule::Allow), (SYS_alarm, Rule::Allow),
    (SYS_pause, Rule::Allow), (SYS_getpgrp, Rule::Allow), (SYS_getrlimit, Rule::Allow),
    (SYS_arch_prctl, Rule::Allow),
];
/// `renameat`, which the libc crate does not name here.
#[cfg(target_arch = "aarch64")]
pub const LEGACY: &[(c_long, Rule)] = &[(38, Rule::Allow)];

#[rustfmt::skip]
const FOR_TERMINAL: &[(c_long, Rule)] = &[
    // Raw mode for a prompt, but no way to type for the user.
    (SYS_ioctl, Rule::AnyOf(&[
        equals(1, TCGETS as c_int), equals(1, TCGETS2 as c_int), equals(1, TIOCGWINSZ as c_int),
        equals(1, TCSETSW as c_int), equals(1, TCSETSW2 as c_int),
    ], ENOTTY)),
];

#[rustfmt::skip]
const FOR_FILE_MODES: &[(c_long, Rule)] = &[
    (SYS_fchmod, Rule::Allow),
    // GNU tools try an access list first, and set the mode after this error.
    (SYS_fsetxattr, Rule::Fail(EOPNOTSUPP)),
];

/// Calls from this number on are newer than the table. ENOSYS makes callers use an older one.
pub const FIRST_UNKNOWN: u32 = SYS_faccessat2 as u32 + 1;

pub fn rules() -> impl Iterator<Item = (u32, Rule)> {
    let allowed = ALLOWED.iter().map(|&number| (number, Rule::Allow));
    let others = RESTRICTED.iter().chain(LEGACY).copied();
    allowed.chain(others).map(|(number, rule)| (number as u32, rule))
}

pub fn rules_with(extra: Extra) -> impl Iterator<Item = (u32, Rule)> {
    let replacements = match extra {
        Extra::Terminal => FOR_TERMINAL,
        Extra::FileModes => FOR_FILE_MODES,
    };
    let mut rules: BTreeMap<_, _> = rules().collect();
    rules.extend(replacements.iter().map(|&(number, rule)| (number as u32, rule)));
    rules.into_iter()
}
