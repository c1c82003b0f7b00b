//! The HTTPS proxy that leads GitHub's hosts to a world, for `exec`, `--bash` and jobs.
//!
//! A client asks for a tunnel as it would of any proxy. For GitHub's hosts the proxy itself is the
//! other end, with a certificate from its own [`Authority`]. Other hosts are up to [`Elsewhere`].

mod authority;
mod elsewhere;
mod environment;
mod github;
mod greeting;

use std::io::{self, Write};
use std::net::TcpStream;

use authority::Authority;
pub use elsewhere::Elsewhere;
pub use environment::{ClientFiles, NODE_PRELOAD};
pub use github::Answer;
use greeting::Greeting;

/// What a connection's thread needs, since the API runs on it.
pub const STACK_BYTES: usize = crate::server::listen::STACK_BYTES;

/// Make it once, and serve each connection on a thread of its own.
pub struct Proxy {
    authority: Authority,
    elsewhere: Elsewhere,
}

/// The names that lead to the world.
pub fn github_hosts() -> impl Iterator<Item = &'static str> {
    ["api.github.com", "uploads.github.com"].into_iter().chain(api::DOWNLOAD_HOSTS.iter().copied())
}

impl Proxy {
    pub fn new(elsewhere: Elsewhere) -> io::Result<Self> {
        Ok(Self { authority: Authority::new().map_err(io::Error::other)?, elsewhere })
    }

    /// Serves one client until it hangs up, or `client` is shut down. Returns why a host was
    /// refused, if one was; the client has been told.
    pub fn serve(&self, mut client: TcpStream, github: Answer) -> io::Result<Option<String>> {
        client.set_nodelay(true)?;
        let target = match Greeting::read(&mut client)? {
            Greeting::Tls => return github::serve_tls(client, self.authority.server()?, github).map(|()| None),
            Greeting::Request(target) => target,
        };
        if github_hosts().any(|host| host == target.host) {
            return self.serve_github(client, &target, github).map(|()| None);
        }
        match self.elsewhere.connect(&target) {
            Ok(server) => server.relay(client, &target).map(|()| None),
            Err(error) => {
                let is_refusal = error.kind() == io::ErrorKind::PermissionDenied;
                let status = if is_refusal { "403 Forbidden" } else { "502 Bad Gateway" };
                reply(&mut client, status, "", &format!("standin: {error}\n"))?;
                Ok(is_refusal.then(|| error.to_string()))
            }
        }
    }

    fn serve_github(&self, mut client: TcpStream, target: &greeting::Target, github: Answer) -> io::Result<()> {
        let Some(plain) = &target.plain else {
            client.write_all(greeting::ESTABLISHED)?;
            return github::serve_tls(client, self.authority.server()?, github);
        };
        // As on GitHub.
        let location = format!("Location: https://{}{}\r\n", target.host, plain.path);
        reply(&mut client, "301 Moved Permanently", &location, "")
    }
}

fn reply(client: &mut TcpStream, status: &str, headers: &str, body: &str) -> io::Result<()> {
    let head = format!("HTTP/1.1 {status}\r\n{headers}Content-Length: {}\r\nConnection: close", body.len());
    client.write_all(format!("{head}\r\n\r\n{body}").as_bytes())
}
