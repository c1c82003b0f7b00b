//! git's smart HTTP protocol.

pub mod mirror;
mod pipe;
mod push;

use std::io::{self, Read};

use forge::ChangeKind;
use forge::git::transfer::Service;
use http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use http::{HeaderMap, Method};
use protocol::Response;

use super::Guard;
use super::asked::Asked;
use super::stop::{Result, Stop, refuse};
use super::upstream::request;
pub use pipe::converse;

pub fn answer(guard: &Guard, asked: &Asked) -> Result<Response> {
    let ["", owner, name, action] = asked.path.splitn(4, '/').collect::<Vec<_>>()[..] else {
        return refuse("this is not an address of git's");
    };
    let is_advertisement = asked.method == Method::GET && action == "info/refs";
    let service = if is_advertisement {
        asked.parameter("service")
    } else {
        Some(action).filter(|_| asked.method == Method::POST)
    };
    let Some(service) = service.and_then(Service::named) else {
        return refuse("a live world speaks only git's smart HTTP protocol");
    };
    // git's host answers to a repository's former names too.
    let repo = guard.require_visible(&format!("{owner}/{}", name.strip_suffix(".git").unwrap_or(name)))?.name;
    if service == Service::Push {
        guard.named.require(&repo)?;
    }
    let mut headers = asked.headers.clone();
    headers.extend(asked.content_encoding.clone().map(|encoding| (CONTENT_ENCODING, encoding)));
    match service {
        _ if is_advertisement => advertisement(guard, &repo, service, &headers),
        Service::Fetch => post(guard, &repo, service, &headers, asked.body.clone()),
        Service::Push => push::answer(guard, &repo, &asked.body),
    }
}

fn advertisement(guard: &Guard, repo: &str, service: Service, headers: &HeaderMap) -> Result<Response> {
    if service == Service::Push {
        guard.session.permits().check(ChangeKind::Push).map_err(Stop::Refused)?;
    }
    let address = format!("{}/{repo}.git/info/refs?service={}", guard.site.git, service.name());
    without_redirect(guard.send_to_git(request(&Method::GET, &address, headers).body(Vec::new())?)?)
}

fn post(guard: &Guard, repo: &str, service: Service, headers: &HeaderMap, body: Vec<u8>) -> Result<Response> {
    let builder = request(&Method::POST, &format!("{}/{repo}.git/{}", guard.site.git, service.name()), headers);
    let builder = builder.header(CONTENT_TYPE, format!("application/x-{}-request", service.name()));
    without_redirect(guard.send_to_git(builder.body(body)?)?)
}

fn without_redirect(response: Response) -> Result<Response> {
    if response.status().is_redirection() { refuse("GitHub redirects git elsewhere") } else { Ok(response) }
}

/// One packet as it was sent, with its length. None at the end of the input.
fn next_packet(input: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut packet = vec![0; 4];
    match input.read_exact(&mut packet) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        read => read?,
    }
    let length = str::from_utf8(&packet).ok().and_then(|digits| usize::from_str_radix(digits, 16).ok());
    packet.resize(length.ok_or_else(|| io::Error::other("git sent a malformed packet"))?.max(4), 0);
    input.read_exact(&mut packet[4..])?;
    Ok(Some(packet))
}

/// What a reply carries on one side band.
fn on_band(mut reply: &[u8], band: u8) -> io::Result<Vec<u8>> {
    let mut data = Vec::new();
    while let Some(packet) = next_packet(&mut reply)? {
        if packet.get(4) == Some(&band) {
            data.extend(&packet[5..]);
        }
    }
    Ok(data)
}
