//! The system calls that a tree may make, beyond those that a stage always may.
//! Every other fails with EPERM.

use libc::*;

use crate::platform::syscalls::Rule::{Allow, AnyOf, Ask, Fail, If};
use crate::platform::syscalls::{self, Rule, Test, bits, equals, truncates_only_to_write};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Processes. The filter and the Landlock domain are inherited.
    SYS_execve, SYS_execveat, SYS_waitid, SYS_getpgid, SYS_getsid, SYS_getpriority, SYS_capget,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu,
    // Without capabilities, these can only name the ids that it has.
    SYS_setuid, SYS_setgid, SYS_setreuid, SYS_setregid, SYS_setresuid, SYS_setresgid,
    // Landlock keeps these to the home, and refuses devices.
    SYS_mkdirat, SYS_symlinkat, SYS_mknodat, SYS_linkat,
    // Descriptors that it already has.
    SYS_ftruncate, SYS_pwritev, SYS_preadv2, SYS_pwritev2, SYS_flock, SYS_tee, SYS_sync_file_range, SYS_readahead,
    SYS_accept, SYS_accept4, SYS_shutdown, SYS_getsockname, SYS_getpeername, SYS_getsockopt,
    SYS_recvfrom, SYS_recvmsg, SYS_recvmmsg,
    // Its own memory, signals and timers.
    SYS_mmap, SYS_msync, SYS_mincore, SYS_mlock, SYS_munlock, SYS_membarrier,
    SYS_rt_sigsuspend, SYS_rt_sigpending, SYS_rt_sigtimedwait, SYS_signalfd4, SYS_getitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_getoverrun, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
];

const NEW_NAMESPACES: c_int =
    CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;

pub const SOCKET_TYPE: c_int = !(SOCK_NONBLOCK | SOCK_CLOEXEC);

/// Options can send a packet elsewhere: by a source route, through a device, or by a delayed `connect`.
#[rustfmt::skip]
const SOCKET_OPTIONS: Rule =
    If(&[equals(1, SOL_SOCKET)],
        // It would let the tree share the port of another's listener. Servers set it in passing, so
        // it succeeds and does nothing. The rest below 24 are buffers, timeouts and the like.
        &If(&[equals(2, SO_REUSEPORT)], &Fail(0), &AnyOf(&[bits(2, !15, 0), bits(2, !7, 16)], ENOPROTOOPT)),
    &If(&[equals(1, IPPROTO_TCP)],
        // Those below 16 are delays, probes and sizes.
        &AnyOf(&[bits(2, !15, 0), equals(2, TCP_USER_TIMEOUT)], ENOPROTOOPT),
    &If(&[equals(1, IPPROTO_IP)], &AnyOf(&[equals(2, IP_TOS), equals(2, IP_TTL)], ENOPROTOOPT),
    &If(&[equals(1, IPPROTO_IPV6)], &AnyOf(&[equals(2, IPV6_V6ONLY), equals(2, IPV6_TCLASS)], ENOPROTOOPT),
    &Fail(ENOPROTOOPT)))));

#[rustfmt::skip]
const RESTRICTED: &[(c_long, Rule)] = &[
    (SYS_clone, AnyOf(&[bits(0, NEW_NAMESPACES, 0)], EPERM)),
    (SYS_openat, AnyOf(&truncates_only_to_write(2), EACCES)),
    // Landlock does not govern these, or before ABI 3 the last.
    (SYS_fchmod, Ask), (SYS_fchmodat, Ask), (SYS_fchown, Ask), (SYS_fchownat, Ask), (SYS_utimensat, Ask),
    (SYS_truncate, Ask),
    // The keeper makes each socket, and gives it its addresses.
    (SYS_socket, Ask), (SYS_bind, Ask), (SYS_listen, Ask), (SYS_connect, Ask),
    // A pair of datagram sockets could send to any path.
    (SYS_socketpair, If(&[equals(0, AF_UNIX)],
        &AnyOf(&[bits(1, SOCKET_TYPE, SOCK_STREAM), bits(1, SOCKET_TYPE, SOCK_SEQPACKET)], EACCES), &Fail(EACCES))),
    // Fast Open connects without `connect`.
    (SYS_sendto, AnyOf(&[bits(3, MSG_FASTOPEN, 0)], EOPNOTSUPP)),
    (SYS_sendmsg, AnyOf(&[bits(2, MSG_FASTOPEN, 0)], EOPNOTSUPP)),
    (SYS_setsockopt, SOCKET_OPTIONS),
    // Flags (0 to 4), locks (5 to 7) and pipes. No owners, leases or notices, which send signals.
    (SYS_fcntl, AnyOf(&[
        bits(1, !7, 0), equals(1, F_DUPFD_CLOEXEC), equals(1, F_OFD_GETLK), equals(1, F_OFD_SETLK),
        equals(1, F_OFD_SETLKW), equals(1, F_GETPIPE_SZ), equals(1, F_SETPIPE_SZ),
    ], EINVAL)),
    // The only terminals in reach are those that it made. The first test covers TCGETS to TIOCGPGRP.
    (SYS_ioctl, AnyOf(&[
        bits(1, !15, 0x5400), equals(1, TIOCSPGRP as c_int), equals(1, TIOCGWINSZ as c_int),
        equals(1, TIOCSWINSZ as c_int), equals(1, TIOCNOTTY as c_int), equals(1, TIOCGPTN as c_int),
        equals(1, TIOCSPTLCK as c_int), equals(1, TIOCGPTPEER as c_int), equals(1, TCGETS2 as c_int),
        equals(1, TCSETS2 as c_int), equals(1, TCSETSW2 as c_int), equals(1, TCSETSF2 as c_int),
        equals(1, FIONREAD as c_int), equals(1, FIONBIO as c_int), equals(1, FIOCLEX as c_int),
        equals(1, FIONCLEX as c_int),
    ], ENOTTY)),
    // It must stay dumpable, or the keeper could not read its calls.
    (SYS_prctl, AnyOf(&[
        equals(0, PR_SET_NAME), equals(0, PR_GET_NAME), equals(0, PR_SET_PDEATHSIG), equals(0, PR_GET_DUMPABLE),
        equals(0, PR_SET_CHILD_SUBREAPER), equals(0, PR_SET_NO_NEW_PRIVS), equals(0, PR_CAPBSET_READ),
        equals(0, syscalls::GET_AUXV),
    ], EINVAL)),
    // Only on itself.
    (SYS_prlimit64, AnyOf(&[equals(0, 0)], EPERM)),
    (SYS_sched_setaffinity, AnyOf(&[equals(0, 0)], EPERM)),
    (SYS_setpriority, If(&[equals(0, PRIO_PROCESS as c_int)], &AnyOf(&[equals(1, 0)], EPERM), &Fail(EPERM))),
];

/// Callers have another way, which these errors make them take.
#[rustfmt::skip]
const ABSENT: &[(c_int, &[c_long])] = &[
    (ENOSYS, &[
        // seccomp cannot read their arguments.
        SYS_clone3, SYS_openat2,
        // Memory that the limit would not count.
        SYS_memfd_create,
        // Landlock would let it watch any folder.
        SYS_inotify_init1,
        // They would reach any process.
        SYS_pidfd_open, SYS_pidfd_send_signal,
    ]),
    (EOPNOTSUPP, &[
        // Landlock does not guard attributes.
        SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
        SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
        // It would fill a disk between two measurements.
        SYS_fallocate,
    ]),
];

/// A PID namespace makes these harmless. Without one, the keeper judges them.
const ON_PROCESSES: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_setsid, SYS_setpgid];

/// The flags with which C libraries open a file of /dev/shm. Asking about every `open` would be slow.
const fn may_open_shared_memory(flags: u8) -> [Test; 2] {
    const NEW_FILE: c_int = O_RDWR | O_CREAT | O_EXCL;
    [bits(flags, NEW_FILE, NEW_FILE), bits(flags, O_NOFOLLOW | O_DIRECTORY | O_NOCTTY | O_PATH, O_NOFOLLOW)]
}

/// Without a mount namespace, the keeper supplies /dev/shm.
#[rustfmt::skip]
const SHARED_MEMORY: &[(c_long, Rule)] = &[
    (SYS_openat, If(&truncates_only_to_write(2), &If(&may_open_shared_memory(2), &Ask, &Allow), &Fail(EACCES))),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, If(&truncates_only_to_write(1), &If(&may_open_shared_memory(1), &Ask, &Allow), &Fail(EACCES))),
    #[cfg(target_arch = "x86_64")] (SYS_link, Ask),
    #[cfg(target_arch = "x86_64")] (SYS_unlink, Ask),
    #[cfg(target_arch = "aarch64")] (SYS_linkat, Ask),
    #[cfg(target_arch = "aarch64")] (SYS_unlinkat, Ask),
];

/// Older forms of the calls above, which aarch64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const LEGACY: &[(c_long, Rule)] = &[
    (SYS_fork, Allow), (SYS_vfork, Allow), (SYS_creat, Allow), (SYS_mkdir, Allow), (SYS_rmdir, Allow),
    (SYS_link, Allow), (SYS_symlink, Allow), (SYS_mknod, Allow), (SYS_epoll_create, Allow), (SYS_eventfd, Allow),
    (SYS_setrlimit, Allow), (SYS_chmod, Ask), (SYS_chown, Ask), (SYS_lchown, Ask), (SYS_inotify_init, Fail(ENOSYS)),
];
#[cfg(target_arch = "aarch64")]
const LEGACY: &[(c_long, Rule)] = &[];

/// A later table overrides an earlier one.
pub fn rules(has_namespaces: bool) -> impl Iterator<Item = (u32, Rule)> {
    let mut rules = std::collections::BTreeMap::new();
    rules.extend(syscalls::ALLOWED.iter().chain(ALLOWED).map(|&number| (number, Allow)));
    rules.extend(syscalls::LEGACY.iter().chain(LEGACY).chain(RESTRICTED).copied());
    for &(errno, numbers) in ABSENT {
        rules.extend(numbers.iter().map(|&number| (number, Fail(errno))));
    }
    rules.extend(ON_PROCESSES.iter().map(|&number| (number, if has_namespaces { Allow } else { Ask })));
    if !has_namespaces {
        rules.extend(SHARED_MEMORY.iter().copied());
    }
    rules.into_iter().map(|(number, rule)| (number as u32, rule))
}
