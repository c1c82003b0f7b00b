//! What a client first says to the proxy.

use std::io::{self, Read};
use std::net::TcpStream;

use http::Uri;

pub const ESTABLISHED: &[u8] = b"HTTP/1.1 200 Connection established\r\n\r\n";
const TLS_HANDSHAKE: u8 = 0x16;
const LONGEST_HEAD: usize = 64 << 10;
const MOST_HEADERS: usize = 100;
/// They are meant for the proxy, or would ask to keep the connection for another host.
const HOP_HEADERS: [&str; 3] = ["connection", "proxy-connection", "proxy-authorization"];

pub enum Greeting {
    /// A handshake, as if the proxy were GitHub. The preload for Node connects in this way.
    Tls,
    Request(Target),
}

/// Where a client wants to go.
pub struct Target {
    /// In lower case, and without the brackets of an IPv6 address.
    pub host: String,
    pub port: u16,
    /// None for a tunnel.
    pub plain: Option<PlainRequest>,
}

/// The head of a request for an `http://` address.
pub struct PlainRequest {
    pub method: String,
    pub path: String,
    /// Whole lines, and the empty one that ends them.
    pub headers: Vec<u8>,
}

impl Greeting {
    pub fn read(client: &mut TcpStream) -> io::Result<Self> {
        let mut first = [0];
        client.peek(&mut first)?;
        if first == [TLS_HANDSHAKE] {
            return Ok(Self::Tls);
        }
        let target = Target::parse(&read_head(client)?);
        target.map(Self::Request).ok_or_else(|| io::Error::other("this is not a request for a proxy"))
    }
}

impl Target {
    fn parse(head: &[u8]) -> Option<Self> {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        request.parse(head).ok()?;
        let uri: Uri = request.path?.parse().ok()?;
        let host = uri.host()?.trim_matches(['[', ']']).to_ascii_lowercase();
        if request.method? == "CONNECT" {
            return Some(Self { host, port: uri.port_u16()?, plain: None });
        }
        if uri.scheme_str()? != "http" {
            return None;
        }
        let mut lines = Vec::new();
        for header in request.headers.iter() {
            if !HOP_HEADERS.iter().any(|name| header.name.eq_ignore_ascii_case(name)) {
                lines.extend([header.name.as_bytes(), b": ", header.value, b"\r\n"].concat());
            }
        }
        lines.extend(b"Connection: close\r\n\r\n");
        let path = uri.path_and_query().map_or("/", |path| path.as_str()).to_owned();
        let plain = PlainRequest { method: request.method?.to_owned(), path, headers: lines };
        Some(Self { host, port: uri.port_u16().unwrap_or(80), plain: Some(plain) })
    }

    /// `HOST:PORT`.
    pub fn authority(&self) -> String {
        let Self { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

/// Byte by byte, so that whatever follows the head stays in the socket.
fn read_head(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if head.len() == LONGEST_HEAD {
            return Err(io::Error::other("the request's head is too long"));
        }
        let mut byte = [0];
        stream.read_exact(&mut byte)?;
        head.extend(byte);
    }
    Ok(head)
}
