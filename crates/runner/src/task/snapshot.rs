//! The usual checkout's fetch: one commit into an empty repository.
//!
//! It takes one request of git's protocol. `git fetch` would make three, and start curl and TLS for them,
//! which costs more than all the rest of a short job.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Sender, check_status};
use crate::fault::{Fault, Result, error};

pub struct Wanted<'a> {
    pub url: &'a str,
    pub authorization: &'a str,
    pub commit: &'a str,
    pub depth: u32,
}

/// `git` is to run in the repository whose git folder is `git_folder`.
pub fn fetch(send: Sender, wanted: &Wanted, git_folder: &Path, mut git: Command) -> Result {
    let packet = |line: String| format!("{:04x}{line}\n", line.len() + 5);
    let body = packet(format!("want {} ofs-delta no-progress", wanted.commit))
        + &packet(format!("deepen {}", wanted.depth))
        + "0000"
        + &packet("done".into());
    let request = http::Request::post(format!("{}/git-upload-pack", wanted.url))
        .header(http::header::AUTHORIZATION, wanted.authorization)
        .header(http::header::CONTENT_TYPE, "application/x-git-upload-pack-request");
    let response = send(request.body(body.into_bytes()).map_err(|cause| Fault::Error(cause.to_string()))?)?;
    if !response.status().is_success() {
        let said = String::from_utf8_lossy(response.body());
        return error(format!("Unable to fetch {}: {} {:.200}", wanted.url, response.status(), said.trim()));
    }

    let mut rest = &response.body()[..];
    let mut shallow = String::new();
    loop {
        let Some(line) = next_packet(&mut rest) else { return error("The reply to the fetch is cut short") };
        match line.split_once(' ') {
            Some(("shallow", commit)) => shallow += &format!("{commit}\n"),
            Some(("ERR", why)) => return error(format!("Unable to fetch {}: {why}", wanted.url)),
            _ if line == "NAK" => break,
            _ => {}
        }
    }
    if !shallow.is_empty() {
        fs::write(git_folder.join("shallow"), shallow)?;
    }
    let mut indexing = git.args(["index-pack", "--stdin"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    // If git stops reading, its status says why.
    _ = indexing.stdin.take().map(|mut input| input.write_all(rest));
    check_status(&git, indexing.wait()?)
}

/// A packet starts with its length, in four hexadecimal digits. One of length 0 is empty.
fn next_packet<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let length = usize::from_str_radix(str::from_utf8(bytes.get(..4)?).ok()?, 16).ok()?;
    let (packet, rest) = bytes.split_at_checked(length.max(4))?;
    *bytes = rest;
    Some(str::from_utf8(&packet[4..]).ok()?.trim_end())
}
