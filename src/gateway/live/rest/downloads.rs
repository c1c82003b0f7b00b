//! Files on GitHub's other hosts.

use http::header::LOCATION;
use http::{Method, StatusCode};
use protocol::Response;

use crate::gateway::live::Guard;
use crate::gateway::live::asked::Asked;
use crate::gateway::live::stop::{Result, refuse};
use crate::gateway::live::upstream::{TRANSFER_TIME, location, request};

const OLD_FORMAT: &str = "/legacy.";

pub fn answer(guard: &Guard, host: &str, asked: &Asked) -> Result<Response> {
    let unknown = || refuse(format!("a live world reaches only files and archives on {host}; use the API"));
    let (&Method::GET, ["", owner, name, kind, rest]) =
        (&asked.method, &asked.path.splitn(5, '/').collect::<Vec<_>>()[..])
    else {
        return unknown();
    };
    // These hosts answer to a repository's former names too.
    let repo = || guard.require_visible(&format!("{owner}/{name}")).map(|found| found.name);
    let site = &guard.site;
    match (host, *kind) {
        ("raw.githubusercontent.com", _) => fetch(guard, asked, &format!("{}/{}/{kind}/{rest}", site.raw, repo()?)),
        ("github.com", "raw") => fetch(guard, asked, &format!("{}/{}/{rest}", site.raw, repo()?)),
        ("github.com", "releases") if rest.starts_with("download/") || rest.starts_with("latest/download/") => {
            fetch(guard, asked, &format!("{}/{}/releases/{rest}", site.web, repo()?))
        }
        ("github.com", "archive") => match (rest.strip_suffix(".zip"), rest.strip_suffix(".tar.gz")) {
            (Some(revision), _) => archive(guard, &repo()?, "zip", revision),
            (_, Some(revision)) => archive(guard, &repo()?, "tar.gz", revision),
            _ => unknown(),
        },
        ("github.com", "zipball") => archive(guard, &repo()?, "legacy.zip", rest),
        ("github.com", "tarball") => archive(guard, &repo()?, "legacy.tar.gz", rest),
        ("codeload.github.com", "zip" | "tar.gz" | "legacy.zip" | "legacy.tar.gz") => {
            archive(guard, &repo()?, kind, rest)
        }
        _ => unknown(),
    }
}

/// Where a client is sent for an archive that GitHub has at `address`. gh picks the format by editing it.
pub fn on_codeload(repo: &str, address: &str) -> Option<String> {
    let path = address.split('?').next()?;
    let (_, below) = path.split_once(&format!("/{repo}{OLD_FORMAT}"))?;
    Some(format!("https://codeload.github.com/{repo}{OLD_FORMAT}{below}"))
}

fn fetch(guard: &Guard, asked: &Asked, address: &str) -> Result<Response> {
    let mut response = guard.send(request(&Method::GET, address, &asked.headers).body(Vec::new())?, TRANSFER_TIME)?;
    let Some(next) = location(&response) else { return Ok(response) };
    // From `latest` to a tag, which is judged when the client asks for it.
    let Some(below) = next.strip_prefix(&format!("{}/", guard.site.web)) else { return guard.download(next) };
    let next = format!("https://github.com/{below}");
    response.headers_mut().insert(LOCATION, next.try_into()?);
    Ok(response)
}

/// The API signs an address for it, so the token need not go to the host of archives.
fn archive(guard: &Guard, repo: &str, format: &str, revision: &str) -> Result<Response> {
    let route = if format.ends_with("zip") { "zipball" } else { "tarball" };
    let address = format!("{}/repos/{repo}/{route}/{revision}", guard.site.api);
    let response = guard.send(http::Request::get(address).body(Vec::new())?, TRANSFER_TIME)?;
    match location(&response) {
        Some(_) if response.status() != StatusCode::FOUND => refuse(format!("{repo} has moved")),
        Some(signed) if format.starts_with("legacy.") => guard.download(signed),
        Some(signed) => guard.download(&signed.replacen(OLD_FORMAT, "/", 1)),
        None => Ok(response),
    }
}
