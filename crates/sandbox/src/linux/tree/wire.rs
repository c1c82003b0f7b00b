//! What the executor and the keeper say to each other. No process of the tree holds their socket.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::net::SocketAddrV4;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

use nix::errno::Errno;
use nix::sys::socket::{ControlMessage, ControlMessageOwned, MsgFlags, recvmsg, sendmsg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::tree::{Plan, Program, Stop};

#[derive(Serialize, Deserialize)]
pub enum Order {
    Start { abi: u32, may_use_namespaces: bool },
    Confine(Plan),
    Run(Program),
    Cancel,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Stopped(Stop),
    /// It comes with the executor's end of the connection.
    Connection(SocketAddrV4),
    Failed(String),
}

/// A message is its length, then JSON. A descriptor travels with the first byte.
pub fn send(mut socket: &UnixStream, message: &impl Serialize, descriptor: Option<BorrowedFd>) -> io::Result<()> {
    let json = serde_json::to_vec(message)?;
    let bytes = [&json.len().to_ne_bytes()[..], &json].concat();
    let mut sent = 0;
    if let Some(descriptor) = descriptor {
        let rights = [ControlMessage::ScmRights(&[descriptor.as_raw_fd()])];
        sent = sendmsg::<()>(socket.as_raw_fd(), &[IoSlice::new(&bytes)], &rights, MsgFlags::MSG_NOSIGNAL, None)?;
    }
    socket.write_all(&bytes[sent..])
}

pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<(T, Option<OwnedFd>)> {
    let mut length = 0usize.to_ne_bytes();
    let (received, descriptor) = loop {
        match receive_start(socket, &mut length) {
            Err(Errno::EINTR) => {}
            result => break result?,
        }
    };
    socket.read_exact(&mut length[received..])?;
    let mut json = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut json)?;
    Ok((serde_json::from_slice(&json)?, descriptor))
}

fn receive_start(socket: &UnixStream, bytes: &mut [u8]) -> Result<(usize, Option<OwnedFd>), Errno> {
    let mut space = nix::cmsg_space!(RawFd);
    let mut parts = [IoSliceMut::new(bytes)];
    let message = recvmsg::<()>(socket.as_raw_fd(), &mut parts, Some(&mut space), MsgFlags::MSG_CMSG_CLOEXEC)?;
    let descriptor = match message.cmsgs().ok().and_then(|mut all| all.next()) {
        // SAFETY: the kernel has just made this descriptor for us.
        Some(ControlMessageOwned::ScmRights(rights)) => rights.first().map(|&new| unsafe { OwnedFd::from_raw_fd(new) }),
        _ => None,
    };
    Ok((message.bytes, descriptor))
}
