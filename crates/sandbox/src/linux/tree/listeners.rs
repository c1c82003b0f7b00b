//! The TCP ports on which the tree itself listens, which are the only ones that it may connect to.

use std::fs;
use std::net::{IpAddr, SocketAddr};
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};

use nix::errno::Errno;
use nix::poll::PollTimeout;

use super::{new_descriptor, readable};
use crate::platform::raw::syscall;

/// Closed listeners are forgotten each time that this many have been added.
const TIDY_EVERY: usize = 64;

#[derive(Default)]
pub struct Listeners(Vec<Listener>);

struct Listener {
    /// Always on loopback.
    address: SocketAddr,
    /// Whether the tree asked for every address of the machine.
    is_wildcard: bool,
    /// An epoll set that holds only the socket. Unlike a copy, it does not keep the socket open.
    watch: OwnedFd,
}

impl Listeners {
    pub fn add(&mut self, socket: BorrowedFd, address: SocketAddr, is_wildcard: bool) -> Result<(), Errno> {
        if self.0.len().is_multiple_of(TIDY_EVERY) {
            self.0.retain(Listener::still_listens);
        }
        // SAFETY: no pointers, and the call returns a descriptor.
        let watch = unsafe { new_descriptor(libc::SYS_epoll_create1, [libc::EPOLL_CLOEXEC as usize]) }?;
        let only_hang_ups = libc::epoll_event { events: 0, u64: 0 };
        let arguments = [
            watch.as_raw_fd() as usize,
            libc::EPOLL_CTL_ADD as usize,
            socket.as_raw_fd() as usize,
            &raw const only_hang_ups as usize,
        ];
        // SAFETY: the kernel only reads the event.
        unsafe { syscall(libc::SYS_epoll_ctl, arguments) }?;
        self.0.push(Listener { address, is_wildcard, watch });
        Ok(())
    }

    /// Where a connection to `wanted`, a local address, should go.
    pub fn find(&self, wanted: SocketAddr) -> Option<SocketAddr> {
        let answers = |listener: &&Listener| {
            let has_address = listener.is_wildcard || wanted.ip().is_unspecified() || listener.ip() == wanted.ip();
            has_address && listener.address.port() == wanted.port() && listener.still_listens()
        };
        // One of the same family comes first.
        let found = self.0.iter().filter(answers).max_by_key(|listener| listener.ip().is_ipv4() == wanted.is_ipv4())?;
        Some(SocketAddr::new(found.ip(), found.address.port()))
    }
}

impl Listener {
    fn ip(&self) -> IpAddr {
        self.address.ip().to_canonical()
    }

    /// Otherwise the port may be another's by now. The kernel takes a closed socket out of the set,
    /// and reports one that was shut down as hung up.
    fn still_listens(&self) -> bool {
        let set = fs::read_to_string(format!("/proc/self/fdinfo/{}", self.watch.as_raw_fd()));
        let has_hung_up = readable(&[std::os::fd::AsFd::as_fd(&self.watch)], PollTimeout::ZERO);
        set.is_ok_and(|set| set.contains("tfd:")) && has_hung_up.is_ok_and(|has| !has[0])
    }
}
