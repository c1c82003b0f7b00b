//! gh in a tree. It can run git and write files, and asks the executor for GitHub.

use std::ffi::OsString;
use std::net::TcpStream;
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::{env, fs, io};

use forge::world::storage::Lock;
use protocol::{Backend, Request, Response, Surroundings};
use shell::bridge::Confined;

/// Where the executor answers. Only a tree has it.
pub const BRIDGE_VARIABLE: &str = "STANDIN_BRIDGE";

struct InTree {
    bridge: Confined,
    /// Changed settings stay at home: the world's hold aliases that run outside the sandbox.
    settings: PathBuf,
}

/// gh's backend, if this process is in a tree.
pub fn gh_in_tree() -> Option<io::Result<impl Backend>> {
    let address = env::var(BRIDGE_VARIABLE).ok()?;
    let connect = || {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let settings = env::home_dir().unwrap_or_default().join(".config/gh/standin.json");
        Ok(InTree { bridge: Confined::over(OwnedFd::from(stream).into()), settings })
    };
    Some(connect())
}

impl Backend for InTree {
    fn send(&self, request: Request) -> io::Result<Response> {
        self.bridge.send(request)
    }

    fn surroundings(&self) -> io::Result<Surroundings> {
        self.bridge.surroundings()
    }

    fn token(&self) -> io::Result<String> {
        self.bridge.token()
    }

    fn settings(&self) -> io::Result<String> {
        fs::read_to_string(&self.settings).or_else(|_| self.bridge.settings())
    }

    fn edit_settings(&self, edit: &mut dyn FnMut(&str) -> io::Result<String>) -> io::Result<()> {
        fs::create_dir_all(self.settings.with_file_name(""))?;
        let lock = Lock::acquire(&self.settings).map_err(io::Error::other)?;
        lock.replace(edit(&self.settings()?)?.as_bytes()).map(drop).map_err(io::Error::other)
    }

    fn report_gap(&self, what: &str) {
        self.bridge.report_gap(what);
    }

    fn report_refusal(&self, why: &str) {
        self.bridge.report_refusal(why);
    }

    fn report_secret(&self) {
        self.bridge.report_secret();
    }

    /// The tree's own environment leads git to the proxy.
    fn git_environment(&self) -> Option<io::Result<Vec<(OsString, OsString)>>> {
        Some(Ok(Vec::new()))
    }

    /// It has none of a stage's restrictions.
    fn is_confined(&self) -> bool {
        false
    }
}
