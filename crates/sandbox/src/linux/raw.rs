//! System calls that bypass libc, whose `errno` a new child still shares with its parent.

use std::arch::asm;

use nix::errno::Errno;

/// Makes system call `number`; the arguments not given are zero.
///
/// # Safety
/// The arguments must be valid for that call.
pub unsafe fn syscall<const N: usize>(number: libc::c_long, given: [usize; N]) -> Result<usize, Errno> {
    let argument = |index: usize| given.get(index).copied().unwrap_or(0);
    let result: isize;
    // SAFETY: this is the kernel's calling convention; the caller answers for the call's effects.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!(
            "syscall",
            inlateout("rax") number as isize => result,
            in("rdi") argument(0), in("rsi") argument(1), in("rdx") argument(2),
            in("r10") argument(3), in("r8") argument(4), in("r9") argument(5),
            lateout("rcx") _, lateout("r11") _,
            options(nostack),
        );
        #[cfg(target_arch = "aarch64")]
        asm!(
            "svc 0",
            in("x8") number,
            inlateout("x0") argument(0) => result,
            in("x1") argument(1), in("x2") argument(2), in("x3") argument(3),
            in("x4") argument(4), in("x5") argument(5),
            options(nostack),
        );
    }
    match result {
        -4095..0 => Err(Errno::from_raw(-result as i32)),
        _ => Ok(result as usize),
    }
}

pub fn write_all(descriptor: usize, mut bytes: &[u8]) -> Result<(), Errno> {
    while !bytes.is_empty() {
        // SAFETY: the pointer and length are a slice's.
        let written = unsafe { syscall(libc::SYS_write, [descriptor, bytes.as_ptr() as usize, bytes.len()]) }?;
        bytes = bytes.get(written..).unwrap_or_default();
    }
    Ok(())
}
