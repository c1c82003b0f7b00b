//! git's helper in a live world: git's conversation over a pipe, carried on as requests through the gateway.

use std::io::{self, Read, Write};

use api::GitRefusal;
use forge::git::packets::{FLUSH, read_lines};
use forge::git::transfer::Service;
use http::StatusCode;
use protocol::{LARGEST_UPLOAD, Response};

use super::next_packet;
use crate::gateway::Call;
use crate::gateway::live::stop::said;

/// `accept` tells git that it is connected. Returns why a ref was refused, if one was.
pub fn converse(
    call: &Call,
    repo: &str,
    service: Service,
    accept: impl FnOnce() -> io::Result<()>,
    mut input: impl Read,
    mut output: impl Write,
) -> io::Result<Option<String>> {
    let url = format!("https://github.com/{repo}.git");
    let send = |builder: http::request::Builder, body: Vec<u8>| -> io::Result<Response> {
        // Version 2 keeps no state between requests, so a pipe and HTTP carry the same packets.
        let builder = if service == Service::Fetch { builder.header("git-protocol", "version=2") } else { builder };
        let response = call.send(builder.body(body).map_err(io::Error::other)?)?;
        if response.status() == StatusCode::OK {
            return Ok(response);
        }
        Err(io::Error::other(format!(
            "unable to access '{url}/': {} (HTTP {})",
            said(&response),
            response.status().as_u16()
        )))
    };
    let post = |body| send(http::Request::post(format!("{url}/{}", service.name())), body);

    let advertised = send(http::Request::get(format!("{url}/info/refs?service={}", service.name())), Vec::new())?;
    let mut advertisement = &advertised.body()[..];
    if advertisement.get(4) == Some(&b'#') {
        read_lines(&mut advertisement).map_err(io::Error::other)?;
    }
    if service == Service::Fetch && !advertisement.get(4..).is_some_and(|line| line.starts_with(b"version 2")) {
        return Err(io::Error::other("this server lacks version 2 of git's protocol; fetch under `standin exec`"));
    }
    accept()?;
    output.write_all(advertisement)?;

    while let Some(mut request) = until_flush(&mut input)? {
        if service == Service::Fetch {
            output.write_all(post(request)?.body())?;
            continue;
        }
        read_rest_of_push(&mut input, &mut request)?;
        let response = post(request)?;
        output.write_all(response.body())?;
        return Ok(response.extensions().get().map(|GitRefusal(why)| why.clone()));
    }
    Ok(None)
}

/// None if git has no more to say.
fn until_flush(input: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut packets = Vec::new();
    while let Some(packet) = next_packet(input)? {
        packets.extend(&packet);
        if packet == FLUSH {
            break;
        }
    }
    Ok(Some(packets).filter(|packets| packets.len() > FLUSH.len()))
}

/// After the commands come the options, and then a pack unless all are deletions. git closes the pipe after a pack.
fn read_rest_of_push(input: &mut impl Read, request: &mut Vec<u8>) -> io::Result<()> {
    let lines = read_lines(&mut &request[..]).map_err(io::Error::other)?;
    if lines
        .iter()
        .filter_map(|line| line.split_once('\0'))
        .any(|(_, asked)| asked.split(' ').any(|it| it == "push-options"))
    {
        request.extend(until_flush(input)?.unwrap_or_else(|| FLUSH.into()));
    }
    let mut targets =
        lines.iter().filter(|line| !line.starts_with("shallow ")).filter_map(|line| line.split(' ').nth(1));
    if targets.any(|sha| sha.contains(|digit| digit != '0'))
        && input.take(LARGEST_UPLOAD as u64 + 1).read_to_end(request)? > LARGEST_UPLOAD
    {
        return Err(io::Error::other(format!("a push in a live world is at most {} MiB", LARGEST_UPLOAD >> 20)));
    }
    Ok(())
}
