//! Cloning and fetching over git's smart HTTP protocol, version 0, at `/OWNER/NAME.git`.

use std::io::Read;

use flate2::read::GzDecoder;
use http::header::{CONTENT_ENCODING, CONTENT_TYPE, WWW_AUTHENTICATE};
use http::{HeaderValue, Method};

use super::rest::Error;
use super::{Request, Response};
use forge::git::packets::{FLUSH, on_band, packet};
use forge::records::Repo;
use forge::{Git, Session, Sha};

const CAPABILITIES: &str = "multi_ack_detailed side-band-64k ofs-delta";
const LARGEST_REQUEST: u64 = 32 << 20;

/// The owner and the name, if `path` is one of git's.
pub fn repository_of(path: &str) -> Option<(&str, &str)> {
    let repository = path.strip_suffix(".git/info/refs").or_else(|| path.strip_suffix(".git/git-upload-pack"))?;
    repository.strip_prefix('/')?.split_once('/').filter(|(_, name)| !name.contains('/'))
}

pub fn handle(session: &Session, request: &Request, (owner, name): (&str, &str)) -> Response {
    let answer = || -> Result<Response, Error> {
        let view = session.view()?;
        // git sends its credentials only after a 401.
        let repo = view
            .repo(owner, name)
            .map_err(|error| if view.login().is_none() { forge::Error::Anonymous } else { error })?;
        let (content_type, body) = match (request.method(), request.uri().query()) {
            (&Method::POST, _) => {
                ("application/x-git-upload-pack-result", upload_pack(view.git(repo)?, repo, request)?)
            }
            (_, Some("service=git-upload-pack")) => {
                ("application/x-git-upload-pack-advertisement", advertisement(view.git(repo)?, repo)?)
            }
            _ => return Err(Error::gap("pushing over HTTP; push under `standin env`")),
        };
        let mut response = Response::new(body);
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
        Ok(response)
    };
    answer().unwrap_or_else(|error| {
        let mut response = error.into_response(session, None);
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Basic realm=\"GitHub\""));
        response
    })
}

fn advertisement(git: &Git, repo: &Repo) -> Result<Vec<u8>, Error> {
    let mut lines: Vec<_> = repo.branch(&repo.default_branch).map(|sha| format!("{sha} HEAD")).into_iter().collect();
    for (name, sha) in git.offered_refs(repo) {
        lines.push(format!("{sha} {name}"));
        if name.starts_with("refs/tags/")
            && let Ok(tag) = git.find_tag(sha.0)
        {
            lines.push(format!("{} {name}^{{}}", tag.as_object().peel(git2::ObjectType::Any)?.id()));
        }
    }
    if lines.is_empty() {
        lines.push(format!("{} capabilities^{{}}", "0".repeat(40)));
    }
    lines[0] += &format!("\0{CAPABILITIES} symref=HEAD:refs/heads/{}", repo.default_branch);
    let refs: Vec<_> = lines.into_iter().flat_map(|line| packet(line + "\n")).collect();
    Ok([&packet("# service=git-upload-pack\n"), FLUSH, &refs, FLUSH].concat())
}

fn upload_pack(git: &Git, repo: &Repo, request: &Request) -> Result<Vec<u8>, Error> {
    let mut text = String::new();
    let read = match request.headers().get(CONTENT_ENCODING) {
        Some(_) => GzDecoder::new(&request.body()[..]).take(LARGEST_REQUEST).read_to_string(&mut text),
        None => request.body().take(LARGEST_REQUEST).read_to_string(&mut text),
    };
    read.map_err(|_| Error::new(400, "Bad request"))?;
    let named = |word| text.split(word).skip(1).filter_map(|rest: &str| rest.get(..40)?.parse::<Sha>().ok());
    let (wanted, offered): (Vec<_>, std::collections::HashSet<_>) =
        (named("want ").collect(), git.offered_refs(repo).into_values().collect());
    if !wanted.iter().all(|sha| offered.contains(sha)) {
        return Ok(packet("ERR upload-pack: not our ref"));
    }
    let common: Vec<_> = named("have ").filter(|sha| git.find_commit(sha.0).is_ok()).collect();
    let mut reply: Vec<_> = common.iter().flat_map(|sha| packet(format!("ACK {sha} common\n"))).collect();
    let is_done = text.trim_end().ends_with("done");
    reply.extend(packet(common.last().filter(|_| is_done).map_or("NAK\n".into(), |sha| format!("ACK {sha}\n"))));
    if is_done {
        git.pack(&wanted, &common)?.foreach(|bytes| {
            reply.extend(on_band(1, bytes));
            true
        })?;
        reply.extend(FLUSH);
    }
    Ok(reply)
}
