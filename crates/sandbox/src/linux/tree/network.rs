//! The tree's sockets. The keeper makes each one, and holds a copy until it has given it a peer or
//! made it listen, so the tree never names an address to the kernel.
//!
//! The tree can listen on loopback and in its folders. It can connect to its own listeners, to
//! sockets in its folders, to the executor's services, and to the plan's addresses.
//! There is no UDP, and so no DNS.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, TcpListener};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use libc::{AF_INET, AF_INET6, AF_UNIX, SOCK_SEQPACKET, SOCK_STREAM};
use nix::errno::Errno;
use nix::sys::socket::{self, Backlog, SockaddrLike, SockaddrStorage, UnixAddr, getsockopt, sockopt};
use nix::sys::stat::fstat;
use nix::unistd::fchdir;

use super::calls::SOCKET_TYPE;
use super::keeper::Executor;
use super::listeners::Listeners;
use super::metadata::Writable;
use super::new_descriptor;
use super::question::{Answer, Question, errno_of, path_to};
use super::wire::Report;

/// The keeper cannot tell when the tree closes a socket, so it holds only the latest this many.
const MOST_HELD: usize = 1024;
/// The most connections that may be under way at once.
const MOST_CONNECTING: usize = 512;

pub struct Network {
    services: Vec<SocketAddrV4>,
    reachable: Vec<SocketAddr>,
    executor: Executor,
    held: VecDeque<Held>,
    listeners: Listeners,
    /// Put before each abstract name, which gives the tree names of its own.
    prefix: Vec<u8>,
    /// Each connecting thread holds a clone.
    connecting: Arc<()>,
}

struct Held {
    socket: OwnedFd,
    identity: (libc::dev_t, libc::ino_t),
    family: i32,
    is_wildcard: bool,
}

enum Address {
    Internet(SocketAddr),
    Path(PathBuf),
    Abstract(UnixAddr),
}

impl Network {
    pub fn new(services: Vec<SocketAddrV4>, reachable: Vec<SocketAddr>, executor: Executor) -> Result<Self, Errno> {
        let prefix = format!("{:016x}", crate::platform::random_key()?).into_bytes();
        let listeners = Listeners::default();
        Ok(Network {
            services,
            reachable,
            executor,
            held: VecDeque::new(),
            listeners,
            prefix,
            connecting: Arc::default(),
        })
    }

    pub fn socket(&mut self, question: &Question) -> Result<Answer, Errno> {
        let [family, kind, protocol] = [0, 1, 2].map(|index| question.int(index));
        match (family, kind & SOCKET_TYPE, protocol) {
            (AF_INET | AF_INET6, SOCK_STREAM, 0 | libc::IPPROTO_TCP) | (AF_UNIX, SOCK_STREAM | SOCK_SEQPACKET, 0) => {}
            // Go tries MPTCP first, and falls back on this error.
            (AF_INET | AF_INET6, SOCK_STREAM, _) => return Err(Errno::EPROTONOSUPPORT),
            _ => return Err(Errno::EACCES),
        }
        let arguments = [family as usize, (kind | libc::SOCK_CLOEXEC) as usize];
        // SAFETY: no pointers, and the call returns a descriptor.
        let socket = unsafe { new_descriptor(libc::SYS_socket, arguments) }?;
        let file = socket.try_clone().map_err(errno_of)?;
        if self.held.len() == MOST_HELD {
            self.held.pop_front();
        }
        self.held.push_back(Held { identity: identity(&socket)?, socket, family, is_wildcard: false });
        Ok(Answer::Descriptor { file, closes_on_exec: kind & libc::SOCK_CLOEXEC != 0 })
    }

    pub fn bind(&mut self, question: &Question) -> Result<Answer, Errno> {
        let index = self.find(question)?.ok_or(Errno::EINVAL)?;
        let address = self.address(question)?;
        let held = &mut self.held[index];
        match address {
            Address::Internet(address) => held.bind_to_loopback(address)?,
            Address::Abstract(name) => socket::bind(held.socket.as_raw_fd(), &name)?,
            Address::Path(path) => {
                // The keeper's own Landlock domain keeps the new file to the tree's folders.
                fchdir(question.pin_descriptor(libc::AT_FDCWD)?)?;
                socket::bind(held.socket.as_raw_fd(), &UnixAddr::new(&path)?)?;
            }
        }
        Ok(Answer::Done)
    }

    pub fn listen(&mut self, question: &Question) -> Result<Answer, Errno> {
        let Some(index) = self.find(question)? else {
            // Some servers call it again to change the backlog.
            return Ok(Answer::Done);
        };
        let held = &mut self.held[index];
        // The kernel would bind it to every address.
        if held.local_address().is_some_and(|address| address.ip().is_unspecified()) {
            held.bind_to_loopback(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), 0))?;
        }
        socket::listen(&held.socket, Backlog::new(question.int(1)).unwrap_or(Backlog::MAXCONN))?;
        if let Some(address) = held.local_address() {
            self.listeners.add(held.socket.as_fd(), address, held.is_wildcard)?;
        }
        self.held.remove(index);
        Ok(Answer::Done)
    }

    pub fn connect(&mut self, question: &Question, writable: &Writable) -> Result<Answer, Errno> {
        let index = self.find(question)?.ok_or(Errno::EISCONN)?;
        match self.address(question)? {
            Address::Abstract(name) => self.later(question, index, move |held| held.connect(&name)),
            Address::Path(path) => {
                let pinned = question.pin_path(libc::AT_FDCWD, &path, true)?;
                if !writable.holds(&pinned)? {
                    return Err(Errno::EACCES);
                }
                self.later(question, index, move |held| held.connect(&UnixAddr::new(&path_to(&pinned))?))
            }
            Address::Internet(SocketAddr::V4(service)) if self.services.contains(&service) => {
                let executor = self.executor.clone();
                self.later(question, index, move |held| held.connect_to_service(service, &executor))
            }
            Address::Internet(address) => {
                let peer = self.held[index].in_own_family(self.route(address)?).ok_or(Errno::ECONNREFUSED)?;
                self.later(question, index, move |held| held.connect(&peer))
            }
        }
    }

    fn route(&self, wanted: SocketAddr) -> Result<SocketAddr, Errno> {
        let covers = |given: &SocketAddr| given.ip() == wanted.ip() && [0, wanted.port()].contains(&given.port());
        let given = self.reachable.iter().any(covers).then_some(wanted);
        if wanted.ip().is_loopback() || wanted.ip().is_unspecified() {
            return self.listeners.find(wanted).or(given).ok_or(Errno::ECONNREFUSED);
        }
        given.ok_or(Errno::ENETUNREACH)
    }

    /// Connecting can block for as long as the tree likes, so another thread does it.
    fn later(
        &mut self,
        question: &Question,
        index: usize,
        connect: impl FnOnce(&Held) -> Result<(), Errno> + Send + 'static,
    ) -> Result<Answer, Errno> {
        if Arc::strong_count(&self.connecting) > MOST_CONNECTING {
            return Err(Errno::EAGAIN);
        }
        let held = self.held.remove(index).ok_or(Errno::EBADF)?;
        let question = question.clone();
        let counted = self.connecting.clone();
        let work = move || {
            let result = connect(&held);
            drop((held, counted));
            question.answer(result.map(|()| Answer::Done));
        };
        std::thread::Builder::new().spawn(work).map_err(errno_of)?;
        Ok(Answer::Later)
    }

    /// The index of the keeper's copy of the socket that the call is about.
    fn find(&self, question: &Question) -> Result<Option<usize>, Errno> {
        let wanted = identity(&question.pin_descriptor(question.int(0))?)?;
        Ok(self.held.iter().rposition(|held| held.identity == wanted))
    }

    fn address(&self, question: &Question) -> Result<Address, Errno> {
        let length = question.int(2) as usize;
        if !(size_of::<libc::sa_family_t>()..=size_of::<libc::sockaddr_storage>()).contains(&length) {
            return Err(Errno::EINVAL);
        }
        let bytes = question.bytes(1, length)?;
        let internet = |ip: Option<IpAddr>| {
            let ip = ip.ok_or(Errno::EINVAL)?.to_canonical();
            Ok(Address::Internet(SocketAddr::new(ip, u16::from_be_bytes([bytes[2], bytes[3]]))))
        };
        match (u16::from_ne_bytes([bytes[0], bytes[1]]).into(), &bytes[2..]) {
            (AF_INET, rest) => internet(rest.get(2..).and_then(<[u8]>::first_chunk::<4>).map(|&ip| ip.into())),
            (AF_INET6, rest) => internet(rest.get(6..).and_then(<[u8]>::first_chunk::<16>).map(|&ip| ip.into())),
            (AF_UNIX, []) => Err(Errno::EINVAL),
            (AF_UNIX, [0, name @ ..]) => {
                // A name from `getsockname` has the prefix already.
                let name = name.strip_prefix(self.prefix.as_slice()).unwrap_or(name);
                UnixAddr::new_abstract(&[&self.prefix, name].concat()).map(Address::Abstract)
            }
            (AF_UNIX, path) => {
                let end = path.iter().position(|&byte| byte == 0).unwrap_or(path.len());
                Ok(Address::Path(Path::new(OsStr::from_bytes(&path[..end])).into()))
            }
            _ => Err(Errno::EAFNOSUPPORT),
        }
    }
}

impl Held {
    fn bind_to_loopback(&mut self, asked: SocketAddr) -> Result<(), Errno> {
        let ip = match asked.ip() {
            ip if ip.is_loopback() => ip,
            ip if !ip.is_unspecified() => return Err(Errno::EADDRNOTAVAIL),
            _ if self.family == AF_INET6 && getsockopt(&self.socket, sockopt::Ipv6V6Only)? => {
                Ipv6Addr::LOCALHOST.into()
            }
            _ => Ipv4Addr::LOCALHOST.into(),
        };
        let address = self.in_own_family(SocketAddr::new(ip, asked.port())).ok_or(Errno::EAFNOSUPPORT)?;
        // A program finds a free port by binding and closing, after which the keeper's copy still has it.
        socket::setsockopt(&self.socket, sockopt::ReuseAddr, &true)?;
        socket::bind(self.socket.as_raw_fd(), &address)?;
        self.is_wildcard = asked.ip().is_unspecified();
        Ok(())
    }

    fn connect(&self, address: &dyn SockaddrLike) -> Result<(), Errno> {
        socket::connect(self.socket.as_raw_fd(), address)
    }

    /// Some clients need a real TCP connection, so this listens for just that one.
    fn connect_to_service(&self, service: SocketAddrV4, executor: &Executor) -> Result<(), Errno> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(errno_of)?;
        let address = self.in_own_family(listener.local_addr().map_err(errno_of)?).ok_or(Errno::EAFNOSUPPORT)?;
        let connected = self.connect(&address);
        if !matches!(connected, Ok(()) | Err(Errno::EINPROGRESS)) {
            return connected;
        }
        let ours = self.local_address().map(|address| SocketAddr::new(address.ip().to_canonical(), address.port()));
        loop {
            let (stream, peer) = listener.accept().map_err(errno_of)?;
            // Any other process of the machine could have connected too.
            if Some(peer) == ours {
                executor.report(&Report::Connection(service), Some(stream.as_fd()));
                return connected;
            }
        }
    }

    /// `None` for a Unix socket.
    fn local_address(&self) -> Option<SocketAddr> {
        let address: SockaddrStorage = socket::getsockname(self.socket.as_raw_fd()).ok()?;
        let version_4 = address.as_sockaddr_in().map(|&address| SocketAddr::from(address));
        version_4.or_else(|| address.as_sockaddr_in6().map(|&address| SocketAddr::from(address)))
    }

    fn in_own_family(&self, address: SocketAddr) -> Option<SockaddrStorage> {
        match (self.family, address.ip()) {
            (AF_INET, IpAddr::V4(_)) | (AF_INET6, IpAddr::V6(_)) => Some(address.into()),
            (AF_INET6, IpAddr::V4(ip)) => Some(SocketAddr::new(ip.to_ipv6_mapped().into(), address.port()).into()),
            _ => None,
        }
    }
}

fn identity(file: &OwnedFd) -> Result<(libc::dev_t, libc::ino_t), Errno> {
    fstat(file).map(|status| (status.st_dev, status.st_ino))
}
