//! Systems with no sandbox. [`Sandbox`] has no values here, so nothing can be started.

use std::convert::Infallible;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::Path;

use super::tree::{self, Observer, Program, Stop};
use super::{Exit, Plan, Unavailable};

/// The field is private so that callers' code does not count as unreachable.
pub struct Sandbox(Infallible);
pub enum Child {}
pub enum Tree {}

impl Sandbox {
    pub fn new(_highest_abi: Option<u32>) -> Result<Self, Unavailable> {
        Err(Unavailable {
            reason: "it needs Linux on x86_64 or aarch64".into(),
            remedy: "use a Linux container or virtual machine; `standin gh` and `standin serve` work here",
        })
    }

    pub fn abi(&self) -> u32 {
        match self.0 {}
    }

    pub fn spawn(&self, _plan: Plan) -> io::Result<Child> {
        match self.0 {}
    }
}

impl Tree {
    pub fn start(sandbox: &Sandbox, _binary: &Path, _may_use_namespaces: bool) -> io::Result<Self> {
        match sandbox.0 {}
    }

    pub fn is_waiting(&self) -> bool {
        match *self {}
    }

    pub fn confine(&mut self, _plan: tree::Plan) {
        match *self {}
    }

    pub fn run(&mut self, _program: Program, _cancel: BorrowedFd, _observer: &mut dyn Observer) -> io::Result<Stop> {
        match *self {}
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        match *self {}
    }
}

pub fn keep() -> u8 {
    super::NOT_CONFINED
}

impl Child {
    pub fn wait(self) -> io::Result<Exit> {
        match self {}
    }
}

impl AsFd for Child {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match *self {}
    }
}

pub fn inherited_socket() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn catching_interruptions<T>(_work: impl FnOnce(OwnedFd) -> T) -> io::Result<(T, Option<u8>)> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn readable_bytes(_bytes: &[u8]) -> io::Result<OwnedFd> {
    Err(io::ErrorKind::Unsupported.into())
}
