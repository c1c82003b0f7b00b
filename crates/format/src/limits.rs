//! Caps on the time, memory and stack that a `--jq` filter or a template may use.
//!
//! The interpreters cannot fail at most of the places where they spend, and a filter's `try` must
//! not swallow a refusal. So a refusal unwinds, without the panic hook, to [`enforce`].

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

/// The longest filter or template, in bytes.
const MAX_SOURCE: usize = 64 * 1024;
const BASE_STEPS: usize = 20_000_000;
const STEPS_PER_INPUT_BYTE: usize = 100;
const BASE_MEMORY: usize = 128 << 20;
const MEMORY_PER_INPUT_BYTE: usize = 32;
/// Half of what a main thread has.
const MAX_STACK: usize = 4 << 20;
/// Copying this many bytes takes about as long as one step.
const BYTES_PER_STEP: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Exceeded {
    #[error("is longer than {} KiB", MAX_SOURCE / 1024)]
    Length,
    #[error("is nested too deeply")]
    Nesting,
    #[error("recurses too deeply")]
    Recursion,
    #[error("builds a value that is nested too deeply")]
    ValueDepth,
    #[error("takes too many steps; it may never end")]
    Steps,
    #[error("needs too much memory")]
    Memory,
}

thread_local! {
    /// Steps, counted in bytes so that small costs add up.
    static WORK_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
    static MEMORY_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
    static STACK_BASE: Cell<usize> = const { Cell::new(0) };
}

/// Runs `work` on a program and an input of the given lengths. Larger inputs get larger budgets.
pub fn enforce<T>(source: usize, input: usize, work: impl FnOnce() -> T) -> Result<T, Exceeded> {
    if source > MAX_SOURCE {
        return Err(Exceeded::Length);
    }
    WORK_LEFT.set(input.saturating_mul(STEPS_PER_INPUT_BYTE).saturating_add(BASE_STEPS).saturating_mul(BYTES_PER_STEP));
    MEMORY_LEFT.set(input.saturating_mul(MEMORY_PER_INPUT_BYTE).saturating_add(BASE_MEMORY));
    STACK_BASE.set(stack_position());
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|cause| match cause.downcast() {
        Ok(exceeded) => *exceeded,
        Err(other) => panic::resume_unwind(other),
    })
}

#[cold]
pub fn refuse(why: Exceeded) -> ! {
    panic::resume_unwind(Box::new(why))
}

pub fn spend(steps: usize) {
    spend_bytes(steps.saturating_mul(BYTES_PER_STEP));
}

/// Pays for reading or copying `bytes`.
pub fn spend_bytes(bytes: usize) {
    match WORK_LEFT.get().checked_sub(bytes) {
        Some(left) => WORK_LEFT.set(left),
        None => refuse(Exceeded::Steps),
    }
}

/// One step of an interpreter, which may have recursed to get here.
pub fn step() {
    spend(1);
    if STACK_BASE.get().abs_diff(stack_position()) > MAX_STACK {
        refuse(Exceeded::Recursion);
    }
}

/// Refuses unless `bytes` more would fit; for buffers that are about to grow.
pub fn afford(bytes: usize) {
    if bytes > MEMORY_LEFT.get() {
        refuse(Exceeded::Memory);
    }
}

fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(&marker).addr()
}

/// Memory that counts against the budget until this is dropped.
#[derive(Debug)]
pub struct Reservation(usize);

impl Reservation {
    pub fn new(bytes: usize) -> Self {
        let mut reservation = Self(0);
        reservation.grow(bytes);
        reservation
    }

    pub fn grow(&mut self, bytes: usize) {
        afford(bytes);
        // Filling new memory is quicker than reading through it.
        spend_bytes(bytes / 2);
        MEMORY_LEFT.set(MEMORY_LEFT.get() - bytes);
        self.0 += bytes;
    }
}

impl Clone for Reservation {
    fn clone(&self) -> Self {
        Self::new(self.0)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        MEMORY_LEFT.set(MEMORY_LEFT.get().saturating_add(self.0));
    }
}
