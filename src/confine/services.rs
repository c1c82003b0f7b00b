//! What the executor serves to a tree: the HTTPS proxy, and gh's bridge.

use std::io;
use std::net::{Ipv4Addr, Shutdown, SocketAddrV4, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use sandbox::tree::{Observer, Stream};

use crate::gateway::{Call, Direct};
use crate::proxy::{Proxy, STACK_BYTES};

/// Nothing listens at these, and no test's server is likely to want them.
pub const PROXY: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::LOCALHOST, 981);
pub const BRIDGE: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::LOCALHOST, 982);
/// Each has a thread. More are closed at once.
const MOST_CONNECTIONS: usize = 256;
/// How long an ended tree's connections have to say what they refused.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Takes what a tree prints. An error cancels the program.
pub type Output<'a> = &'a mut dyn FnMut(Stream, &[u8]) -> io::Result<()>;

pub struct Services {
    proxy: Arc<Proxy>,
    call: Call,
    open: Vec<Weak<TcpStream>>,
    refuse: Sender<String>,
    refusals: Receiver<String>,
}

struct WithOutput<'a, 'b>(&'a mut Services, Output<'b>);

impl Services {
    pub fn new(proxy: Arc<Proxy>, call: Call) -> Self {
        let (refuse, refusals) = channel();
        Services { proxy, call, open: Vec::new(), refuse, refusals }
    }

    pub fn with_output(&mut self, output: Output) -> impl Observer {
        WithOutput(self, output)
    }

    /// Returns the first refusal.
    pub fn end(self) -> Option<String> {
        for stream in self.open.iter().filter_map(Weak::upgrade) {
            _ = stream.shutdown(Shutdown::Both);
        }
        drop(self.refuse);
        self.refusals.recv_timeout(LAST_WORDS).ok()
    }

    fn serve(&mut self, service: SocketAddrV4, stream: TcpStream) -> io::Result<()> {
        self.open.retain(|stream| stream.strong_count() > 0);
        if self.open.len() >= MOST_CONNECTIONS {
            return Ok(());
        }
        stream.set_nodelay(true)?;
        let stream = Arc::new(stream);
        self.open.push(Arc::downgrade(&stream));
        let proxy = self.proxy.clone();
        let call = self.call.clone();
        let refuse = self.refuse.clone();
        let work = move || -> io::Result<()> {
            if service == BRIDGE {
                return shell::bridge::serve(&*stream, &Direct::new(&call));
            }
            if let Some(why) = proxy.serve(stream.try_clone()?, &|request| call.send(request))? {
                _ = refuse.send(why);
            }
            Ok(())
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop)
    }
}

impl Observer for WithOutput<'_, '_> {
    fn output(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.1(stream, bytes)
    }

    fn connection(&mut self, service: SocketAddrV4, stream: TcpStream) {
        // The client sees its connection close.
        _ = self.0.serve(service, stream);
    }
}
