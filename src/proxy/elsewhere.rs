//! Hosts other than GitHub's: which may be reached, and relaying bytes to them.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr, TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::greeting::{ESTABLISHED, Target};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub enum Elsewhere {
    /// Any host, as the client would have reached it without us.
    Anywhere,
    /// Each is a host, `*.DOMAIN` or an address, with `:PORT` to allow only that port. A name may
    /// lead to a private address only if that address is listed too.
    Only(Vec<String>),
}

/// A connection to the host itself, or to the user's own proxy.
pub struct Server {
    stream: TcpStream,
    through: Option<ureq::Proxy>,
}

impl Elsewhere {
    /// A refusal is [`io::ErrorKind::PermissionDenied`].
    pub(super) fn connect(&self, target: &Target) -> io::Result<Server> {
        if !self.lists(&target.host, target.port) {
            return Err(refusal(format!("{} is not in the policy's [bash] network", target.authority())));
        }
        let scheme = if target.plain.is_some() { "http" } else { "https" };
        let address = format!("{scheme}://{}", target.authority()).parse().map_err(io::Error::other)?;
        let Some(proxy) = crate::outbound::proxy_for(&address) else {
            return Ok(Server { stream: first_to_answer(self.addresses(target)?)?, through: None });
        };
        // Behind a company's proxy, a name may well not resolve here.
        if matches!(self, Self::Only(_))
            && let Err(error) = self.addresses(target)
            && error.kind() == io::ErrorKind::PermissionDenied
        {
            return Err(error);
        }
        let proxy = ureq::Proxy::new(&proxy).map_err(io::Error::other)?;
        if proxy.protocol() != ureq::ProxyProtocol::Http {
            return Err(io::Error::other("not implemented: passing on to a proxy that is not http://"));
        }
        let stream = first_to_answer((proxy.host(), proxy.port()).to_socket_addrs()?)?;
        Ok(Server { stream, through: Some(proxy) })
    }

    /// Looked up once, so that the addresses checked are the addresses used.
    fn addresses(&self, Target { host, port, .. }: &Target) -> io::Result<Vec<SocketAddr>> {
        let is_allowed = |address: &SocketAddr| is_public(address.ip()) || self.lists(&address.ip().to_string(), *port);
        let (allowed, private): (Vec<_>, Vec<_>) = (host.as_str(), *port).to_socket_addrs()?.partition(is_allowed);
        match private.first() {
            Some(address) if allowed.is_empty() => Err(refusal(format!(
                "{host} leads to the private address {}, which the policy does not list",
                address.ip()
            ))),
            _ => Ok(allowed),
        }
    }

    fn lists(&self, host: &str, port: u16) -> bool {
        let Self::Only(entries) = self else { return true };
        entries.iter().any(|entry| {
            let entry = entry.to_ascii_lowercase();
            let is_bare_address = entry.parse::<IpAddr>().is_ok();
            let name = entry.strip_suffix(&format!(":{port}")).filter(|_| !is_bare_address).unwrap_or(&entry);
            match name.strip_prefix("*.") {
                Some(domain) => host.parse::<IpAddr>().is_err() && host.ends_with(&format!(".{domain}")),
                None => name.trim_matches(['[', ']']) == host,
            }
        })
    }
}

fn refusal(why: String) -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, why)
}

fn first_to_answer(addresses: impl IntoIterator<Item = SocketAddr>) -> io::Result<TcpStream> {
    let mut failure = io::Error::other("the name has no address");
    for address in addresses {
        match TcpStream::connect_timeout(&address, CONNECT_TIMEOUT) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = io::Error::other(format!("cannot connect to {address}: {error}")),
        }
    }
    Err(failure)
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => is_public_v4(address),
        IpAddr::V6(address) => match address.segments() {
            // NAT64 and 6to4 carry an IPv4 address.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
                is_public_v4(Ipv4Addr::from((u32::from(high) << 16) | u32::from(low)))
            }
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    // This network, carriers' NAT, protocol assignments, benchmarking, multicast and the reserved rest.
    let is_special =
        matches!(address.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
    !(is_special || address.is_private() || address.is_loopback() || address.is_link_local())
}

impl Server {
    /// Passes the client's request on, and then bytes both ways until either side hangs up.
    pub(super) fn relay(mut self, mut client: TcpStream, target: &Target) -> io::Result<()> {
        self.stream.set_nodelay(true)?;
        let authority = target.authority();
        match (&target.plain, &self.through) {
            (None, None) => client.write_all(ESTABLISHED)?,
            (None, Some(proxy)) => {
                let head = format!("CONNECT {authority} HTTP/1.1\r\nHost: {authority}\r\n{}\r\n", credentials(proxy));
                self.stream.write_all(head.as_bytes())?;
            }
            (Some(plain), through) => {
                let start = match through {
                    Some(proxy) => {
                        format!("{} http://{authority}{} HTTP/1.1\r\n{}", plain.method, plain.path, credentials(proxy))
                    }
                    None => format!("{} {} HTTP/1.1\r\n", plain.method, plain.path),
                };
                self.stream.write_all(&[start.as_bytes(), &plain.headers].concat())?;
            }
        }
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, || pass(&client, &self.stream))?;
            pass(&self.stream, &client);
            Ok(())
        })
    }
}

/// Ends both ways at once, or a silent server would keep the thread after its client had been killed.
fn pass(mut from: &TcpStream, mut to: &TcpStream) {
    // A reset is one more way to hang up, and the other side may be gone already.
    io::copy(&mut from, &mut to).ok();
    to.shutdown(Shutdown::Both).ok();
}

/// The header line for the user's proxy, if it has a password.
fn credentials(proxy: &ureq::Proxy) -> String {
    let Some(user) = proxy.username() else { return String::new() };
    let written = format!("{user}:{}", proxy.password().unwrap_or_default());
    let pair: Vec<u8> = percent_encoding::percent_decode_str(&written).collect();
    format!("Proxy-Authorization: Basic {}\r\n", BASE64_STANDARD.encode(pair))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_of_the_open_internet_are_public() {
        for address in ["192.0.2.1", "2001:db8::1", "64:ff9b::c000:201"] {
            assert!(is_public(address.parse().unwrap()), "{address}");
        }
        let private = "0.0.0.0 10.1.2.3 100.100.1.1 127.8.8.8 169.254.1.1 172.16.0.1 192.168.0.1 255.255.255.255 \
            :: ::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:a00:1:: fd00::1 fe80::1";
        for address in private.split(' ') {
            assert!(!is_public(address.parse().unwrap()), "{address}");
        }
    }

    #[test]
    fn an_entry_covers_its_host_and_port_only() {
        let only = Elsewhere::Only(["A.test", "b.test:81", "*.c.test", "[::1]:82", "::2:83"].map(String::from).into());
        for (host, port) in [("a.test", 1), ("b.test", 81), ("x.c.test", 1), ("::1", 82), ("::2:83", 1)] {
            assert!(only.lists(host, port), "{host}");
        }
        for (host, port) in [("xa.test", 1), ("b.test", 80), ("c.test", 1), ("xc.test", 1), ("::1", 1), ("::2", 83)] {
            assert!(!only.lists(host, port), "{host}");
        }
    }
}
