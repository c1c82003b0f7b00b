//! Running any program with GitHub's hosts leading to a world. It is not a sandbox.

mod environment;
mod signals;

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io, thread};

pub use signals::run_forwarding_signals;
use tempfile::TempDir;

use crate::gateway::Gateway;
use crate::proxy::{self, ClientFiles, Elsewhere, Proxy};
use crate::server::http::Api;

const ROOTS: &str = "roots.pem";
const NODE_PRELOAD: &str = "preload.cjs";
/// After an error such as too many open files, which only time can mend.
const ACCEPT_PAUSE: Duration = Duration::from_millis(20);

/// A proxy on loopback, and the files that lead programs to it. Dropping it stops the proxy.
pub struct Detour {
    gateway: Gateway,
    address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    files: TempDir,
}

impl Detour {
    pub fn start(gateway: &Gateway) -> io::Result<Self> {
        let proxy = Proxy::new(Elsewhere::Anywhere)?;
        let files = TempDir::with_prefix("standin-exec-")?;
        fs::write(files.path().join(ROOTS), proxy.roots())?;
        fs::write(files.path().join(NODE_PRELOAD), proxy::NODE_PRELOAD)?;
        std::os::unix::fs::symlink(std::env::current_exe()?, files.path().join("gh"))?;

        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let detour =
            Self { gateway: gateway.clone(), address: listener.local_addr()?, is_closed: Arc::default(), files };
        let api = Api::new(gateway.clone())?;
        let is_closed = detour.is_closed.clone();
        thread::Builder::new().spawn(move || accept(&listener, proxy, api, &is_closed))?;
        Ok(detour)
    }

    /// Makes `command` reach the world, with `token` in place of any real one.
    pub fn lead(&self, command: &mut Command, token: &str) -> io::Result<()> {
        let roots = self.files.path().join(ROOTS);
        let node_preload = self.files.path().join(NODE_PRELOAD);
        let variables =
            Proxy::variables(self.address.port(), &ClientFiles { roots: &roots, node_preload: &node_preload });
        environment::replace_tokens(command, token);
        environment::lead_to_proxy(command, variables);
        environment::lead_git(command, &format!("http://{}", self.address));
        environment::lead_gh(command, self.gateway.forge().world(), self.files.path())
    }
}

impl Drop for Detour {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::SeqCst);
        // Wakes the thread that accepts. If this fails, it goes at the next connection or with the process.
        TcpStream::connect(self.address).ok();
    }
}

fn accept(listener: &TcpListener, proxy: Proxy, api: Api, is_closed: &AtomicBool) {
    let shared = Arc::new((proxy, api));
    for client in listener.incoming() {
        if is_closed.load(Ordering::SeqCst) {
            return;
        }
        let shared = shared.clone();
        let serve = move |client| {
            let (proxy, api) = &*shared;
            // A connection that fails is the client's to report.
            proxy.serve(client, &|request| api.answer(api.identify(&request), request)).ok();
        };
        let thread = thread::Builder::new().stack_size(proxy::STACK_BYTES);
        if client.and_then(|client| thread.spawn(move || serve(client))).is_err() {
            thread::sleep(ACCEPT_PAUSE);
        }
    }
}
