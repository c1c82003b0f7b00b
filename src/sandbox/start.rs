//! How the statically linked binary starts. It is part of `main.rs`, not of the library.
//!
//! standin is started millions of times, and the usual way in is a fifth of a short command.

use std::ffi::c_int;

const PANICKED: c_int = 101;

// The entry point that `build.rs` names. glibc's first act is to relocate every page of the
// program's data, and one call makes those pages writable in half the time of a fault for each.
// If the call fails, as before Linux 5.14, the faults do it. `rdx` is an argument of `_start`.
#[cfg(target_arch = "x86_64")]
std::arch::global_asm!(
    ".globl standin_start",
    "standin_start:",
    "mov r8, rdx",
    "lea rdi, [rip + __init_array_start]",
    "and rdi, -4096",
    "lea rsi, [rip + _edata]",
    "sub rsi, rdi",
    "mov edx, {advice}",
    "mov eax, {madvise}",
    "syscall",
    "mov rdx, r8",
    "jmp _start",
    advice = const libc::MADV_POPULATE_WRITE,
    madvise = const libc::SYS_madvise,
);

/// Does what Rust's runtime would, but for the message on a stack overflow, which needs /proc read.
// SAFETY: with `no_main`, nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    // SAFETY: the path is a C string, ignoring a signal runs no code, and there is no other thread.
    unsafe {
        // Otherwise the next file to be opened would receive what is printed.
        for stream in 0..3 {
            if libc::fcntl(stream, libc::F_GETFD) == -1 && libc::open(c"/dev/null".as_ptr(), libc::O_RDWR) != stream {
                libc::abort();
            }
        }
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
    }
    std::panic::catch_unwind(crate::main).map_or(PANICKED, |()| 0)
}
