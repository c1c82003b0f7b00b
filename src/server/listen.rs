//! Listening on TCP or a Unix socket, and the checks that every server makes of a request.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use axum::Router;
use axum::serve::ListenerExt;
use base64::prelude::{BASE64_STANDARD, Engine};
use http::header::{AUTHORIZATION, HOST};
use http::uri::Authority;
use http::{HeaderMap, Request};
use nix::sys::stat::{Mode, umask};
use tokio::runtime::{Builder, Runtime};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinSet;

/// The main thread's size, so that what works in process works in a server.
pub const STACK_BYTES: usize = 8 << 20;

pub enum Listener {
    Tcp(std::net::TcpListener, SocketAddr),
    Unix(UnixListener, SocketFile),
}

/// Removes the socket's file when the server stops.
pub struct SocketFile(PathBuf);

impl Drop for SocketFile {
    fn drop(&mut self) {
        // A file that is left behind is replaced by the next server.
        fs::remove_file(&self.0).ok();
    }
}

impl Listener {
    /// `address` is `HOST:PORT`, or `PORT` or `:PORT` for loopback. Port 0 picks a free one.
    pub fn tcp(address: &str) -> io::Result<Self> {
        let bind = || {
            let listener = match address.trim_start_matches(':').parse::<u16>() {
                Ok(port) => std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port))?,
                Err(_) => std::net::TcpListener::bind(address.to_socket_addrs()?.as_slice())?,
            };
            let bound = listener.local_addr()?;
            Ok(Self::Tcp(listener, bound))
        };
        bind().map_err(|error| cannot_listen(address, &error))
    }

    /// A socket that only its owner can use. Call this before any thread starts: it sets the umask.
    pub fn unix(path: &Path) -> io::Result<Self> {
        let bind = || {
            if is_abandoned_socket(path) {
                fs::remove_file(path)?;
            }
            let usual = umask(Mode::from_bits_truncate(0o177));
            let listener = UnixListener::bind(path);
            umask(usual);
            Ok(Self::Unix(listener?, SocketFile(path.to_owned())))
        };
        bind().map_err(|error| cannot_listen(path.display(), &error))
    }

    async fn serve(self, router: Router) -> io::Result<()> {
        match self {
            Self::Tcp(listener, _) => {
                listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
                    // Only speed depends on it.
                    stream.set_nodelay(true).ok();
                });
                axum::serve(listener, router).await
            }
            Self::Unix(listener, _file) => {
                listener.set_nonblocking(true)?;
                axum::serve(tokio::net::UnixListener::from_std(listener)?, router).await
            }
        }
    }
}

impl fmt::Display for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tcp(_, address) => write!(f, "http://{address}"),
            Self::Unix(_, file) => write!(f, "unix:{}", file.0.display()),
        }
    }
}

fn cannot_listen(place: impl fmt::Display, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot listen on {place}: {error}"))
}

fn is_abandoned_socket(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|file| file.file_type().is_socket())
        && UnixStream::connect(path).is_err_and(|error| error.kind() == io::ErrorKind::ConnectionRefused)
}

/// Serves each router on its listener until SIGINT or SIGTERM. A change under way is finished first.
pub fn run(services: impl IntoIterator<Item = (Listener, Router)>) -> io::Result<()> {
    runtime(&mut Builder::new_multi_thread())?.block_on(until_signal(async {
        let mut servers: JoinSet<_> = services.into_iter().map(|(listener, router)| listener.serve(router)).collect();
        servers.join_next().await.unwrap_or(Ok(Ok(())))?
    }))
}

pub fn runtime(builder: &mut Builder) -> io::Result<Runtime> {
    builder.thread_stack_size(STACK_BYTES).enable_all().build()
}

/// Drops `server` on SIGINT or SIGTERM.
pub async fn until_signal(server: impl Future<Output = io::Result<()>>) -> io::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        stopped = server => stopped,
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

/// The host and port that the request names, unless a web page could have made a browser send it.
///
/// Such a page points a name of its own at this machine (DNS rebinding). So the host has to be an
/// address, `localhost` or a name under it, or one of `allowed`.
pub fn trusted_host<B>(request: &Request<B>, allowed: &[String]) -> Option<Authority> {
    let authority = Authority::try_from(request.headers().get(HOST)?.as_bytes()).ok()?;
    let host = authority.host().to_ascii_lowercase();
    let trusted = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || host.rsplit('.').next() == Some("localhost")
        || allowed.iter().any(|name| name.eq_ignore_ascii_case(&host));
    (trusted && !authority.as_str().contains('@')).then_some(authority)
}

/// The token in `Authorization`: `Bearer T`, `token T`, or the password of `Basic`.
/// A header of any other form gives an empty token, which is nobody's.
pub fn presented_token(headers: &HeaderMap) -> Option<String> {
    let header = headers.get(AUTHORIZATION)?.to_str().unwrap_or_default();
    let (scheme, credentials) = header.split_once(' ').unwrap_or_default();
    let token = match scheme.to_ascii_lowercase().as_str() {
        "bearer" | "token" => Some(credentials.trim().to_owned()),
        "basic" => basic_password(credentials.trim()),
        _ => None,
    };
    let token = token.unwrap_or_default();
    // The real gh attaches files only with a token that starts as one of GitHub's does.
    Some(token.strip_prefix("gho_").map_or_else(|| token.clone(), str::to_owned))
}

fn basic_password(credentials: &str) -> Option<String> {
    let pair = String::from_utf8(BASE64_STANDARD.decode(credentials).ok()?).ok()?;
    let (user, password) = pair.split_once(':')?;
    // As in `https://TOKEN@github.com/`.
    Some(if matches!(password, "" | "x-oauth-basic") { user } else { password }.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_local_names_and_allowed_names_are_trusted() {
        let trusted = |host: &str| {
            let request = Request::builder().header(HOST, host).body(()).unwrap();
            trusted_host(&request, &["forge".to_owned()]).is_some()
        };
        for host in ["127.0.0.1:80", "[::1]:80", "LOCALHOST", "api.github.localhost", "forge:4180"] {
            assert!(trusted(host), "{host}");
        }
        for host in ["example.test", "localhost.example.test", "notlocalhost", "me@localhost", ""] {
            assert!(!trusted(host), "{host}");
        }
    }
}
