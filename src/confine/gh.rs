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
/// Set in a job, where gh is nobody unless its environment has a token.
pub const OWN_TOKEN_VARIABLE: &str = "STANDIN_OWN_TOKEN";

struct InTree {
    bridge: Confined,
    /// Changed settings stay at home: the world's hold aliases that run outside the sandbox.
    settings: PathBuf,
}

/// gh's backend, if this process is in a tree.
pub fn gh_in_tree() -> Option<io::Result<impl Backend>> {
    let address = env::var(BRIDGE_VARIABLE).ok()?;
    let connect = || {
        let settings = env::home_dir().unwrap_or_default().join(".config/gh/standin.json");
        Ok(InTree { bridge: bridge_at(&address)?, settings })
    };
    Some(connect())
}

/// Sends a request of a job's runner, which has its own credentials.
pub fn send_from_tree(request: Request) -> io::Result<Response> {
    bridge_at(&env::var(BRIDGE_VARIABLE).map_err(io::Error::other)?)?.send(request)
}

fn bridge_at(address: &str) -> io::Result<Confined> {
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    Ok(Confined::over(OwnedFd::from(stream).into()))
}

/// None outside a job.
fn own_token() -> Option<io::Result<String>> {
    env::var_os(OWN_TOKEN_VARIABLE)?;
    let mut given = ["GH_TOKEN", "GITHUB_TOKEN"].into_iter().filter_map(|name| env::var(name).ok());
    Some(given.find(|token| !token.is_empty()).ok_or(io::ErrorKind::NotConnected.into()))
}

impl Backend for InTree {
    fn send(&self, mut request: Request) -> io::Result<Response> {
        if let Some(token) = own_token() {
            let header = format!("token {}", token?.trim()).try_into().map_err(io::Error::other)?;
            request.headers_mut().entry(http::header::AUTHORIZATION).or_insert(header);
        }
        self.bridge.send(request)
    }

    fn surroundings(&self) -> io::Result<Surroundings> {
        self.bridge.surroundings()
    }

    fn token(&self) -> io::Result<String> {
        own_token().unwrap_or_else(|| self.bridge.token())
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
