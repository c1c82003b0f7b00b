//! Asking the API: rate limits, and keeping each reply for a resumed import.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use http::{Request, Response, header};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_128;

use super::Api;
use super::fields::take;
use crate::outbound::Client;
use forge::world::{AtPath, Error, Result};

const RATE_LIMIT_WAITS: u32 = 6;
/// The primary limit starts afresh every hour.
const LONGEST_WAIT: u64 = 3660;

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
    pub next: Option<String>,
}

impl Reply {
    fn message(&self) -> &str {
        self.body["message"].as_str().unwrap_or("no message")
    }

    pub fn complaint(&self) -> String {
        format!("HTTP {}: {}", self.status, self.message())
    }

    pub fn error(&self, url: &str) -> Error {
        Error::Unusable(format!("HTTP {} from {url}: {}", self.status, self.message().replace('\n', " ")))
    }
}

pub struct Source<'a> {
    api: &'a Api,
    repo: &'a str,
    replies: &'a Path,
    progress: &'a ProgressBar,
    client: Client,
}

impl<'a> Source<'a> {
    pub fn new(api: &'a Api, repo: &'a str, replies: &'a Path, progress: &'a ProgressBar) -> Self {
        Self { api, repo, replies, progress, client: Client::default() }
    }

    pub fn repository(&self) -> Result<Value> {
        let url = self.address("~");
        let reply = self.get(&url, false, without_token)?;
        if reply.status == 200 && reply.body["full_name"].is_string() {
            return Ok(reply.body);
        }
        let site = self.api.url();
        let advice = self.api.advice();
        Err(Error::Unusable(match reply.status {
            200 | 404 => format!("{site} has no repository {} that you can read{advice}", self.repo),
            401 | 403 => format!("{}{advice}", reply.error(&url)),
            _ => return Err(reply.error(&url)),
        }))
    }

    /// None if it does not exist or the user may not read it. `~` stands for the repository.
    pub fn one(&self, path: &str) -> Result<Option<Value>> {
        let url = self.address(path);
        let reply = self.get(&url, false, without_token)?;
        match reply.status {
            200 => Ok(Some(reply.body)),
            _ if self.is_off_limits(&reply) => Ok(None),
            _ => Err(reply.error(&url)),
        }
    }

    pub(super) fn is_off_limits(&self, reply: &Reply) -> bool {
        matches!(reply.status, 403 | 404 | 410) || reply.status == 401 && self.api.token().is_none()
    }

    pub(super) fn address(&self, path: &str) -> String {
        self.progress.set_message(path.split('?').next().unwrap_or_default().replacen('~', self.repo, 1));
        format!("{}{}", self.api.url(), path.replacen('~', &format!("/repos/{}", self.repo), 1))
    }

    /// Of a success, only what `reduce` leaves is kept. If the caller `can_ask_for_less`, a request
    /// that was too heavy is not repeated.
    pub(super) fn get(&self, url: &str, can_ask_for_less: bool, reduce: impl FnOnce(Value) -> Value) -> Result<Reply> {
        self.progress.inc(1);
        let kept = self.replies.join(format!("{:032x}.reply", xxh3_128(url.as_bytes())));
        if let Some(reply) = fs::read(&kept).ok().and_then(|text| serde_json::from_slice(&text).ok()) {
            return Ok(reply);
        }
        let response = self.send(url, can_ask_for_less)?;
        let status = response.status().as_u16();
        let body = serde_json::from_slice(response.body()).unwrap_or_default();
        if status != 200 {
            return Ok(Reply { status, body, next: None });
        }
        let next = next_page(&response);
        if next.as_ref().is_some_and(|next| !self.api.is_same_origin(next)) {
            return Err(Error::Unusable(format!("{url} names another host for its next page")));
        }
        let reply = Reply { status, body: reduce(body), next };
        serde_json::to_vec(&reply).map_err(std::io::Error::from).and_then(|text| fs::write(&kept, text)).at(&kept)?;
        Ok(reply)
    }

    fn send(&self, url: &str, can_ask_for_less: bool) -> Result<Response<Vec<u8>>> {
        let mut request = Request::get(url)
            .header(header::ACCEPT, "application/vnd.github+json")
            .header("X-GitHub-Api-Version", "2022-11-28");
        if let Some(token) = self.api.token() {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request
            .body(Vec::new())
            .map_err(|_| Error::Unusable("the token or the address holds a character that HTTP forbids".into()))?;
        let is_ours = |response: &Response<Vec<u8>>| {
            is_rate_limited(response) || can_ask_for_less && is_too_heavy(response.status().as_u16())
        };
        for waits in 0..RATE_LIMIT_WAITS {
            let response =
                self.client.send_unless(&request, is_ours).map_err(|error| Error::Unusable(error.to_string()))?;
            if !is_rate_limited(&response) {
                return Ok(response);
            }
            let seconds = seconds_to_wait(&response, waits, jiff::Timestamp::now().as_second().unsigned_abs());
            self.progress.suspend(|| eprintln!("rate limited; waiting {seconds} s"));
            thread::sleep(Duration::from_secs(seconds));
        }
        Err(Error::Unusable("the rate limit does not lift; run the same import later, and it goes on from here".into()))
    }
}

/// A private repository's record carries a short-lived token.
fn without_token(mut record: Value) -> Value {
    take(&mut record, "temp_clone_token");
    record
}

/// Whether GitHub gave up on making the reply.
pub fn is_too_heavy(status: u16) -> bool {
    matches!(status, 502 | 504)
}

fn number(response: &Response<Vec<u8>>, name: &str) -> Option<u64> {
    response.headers().get(name)?.to_str().ok()?.parse().ok()
}

fn is_rate_limited(response: &Response<Vec<u8>>) -> bool {
    let says_so = || {
        number(response, "retry-after").is_some()
            || number(response, "x-ratelimit-remaining") == Some(0)
            || String::from_utf8_lossy(response.body()).contains("rate limit")
    };
    response.status() == 429 || response.status() == 403 && says_so()
}

/// As GitHub documents it: `Retry-After`, else until the limit resets, else a minute, doubling.
fn seconds_to_wait(response: &Response<Vec<u8>>, waits: u32, now: u64) -> u64 {
    let reset = number(response, "x-ratelimit-reset").filter(|_| number(response, "x-ratelimit-remaining") == Some(0));
    let asked = number(response, "retry-after").or(reset.map(|reset| reset.saturating_sub(now).saturating_add(1)));
    asked.unwrap_or(60 << waits).min(LONGEST_WAIT)
}

fn next_page(response: &Response<Vec<u8>>) -> Option<String> {
    let links = response.headers().get(header::LINK)?.to_str().ok()?;
    let next = links.split('<').find(|link| link.contains("rel=\"next\""))?;
    Some(next.split_once('>')?.0.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rate_limits_are_waited_out_as_github_says() {
        let wait = |headers: &[(&str, &str)], waits| {
            let mut response = Response::builder().status(403);
            for (name, value) in headers {
                response = response.header(*name, *value);
            }
            seconds_to_wait(&response.body(Vec::new()).unwrap(), waits, 1000)
        };
        assert_eq!(wait(&[("retry-after", "7"), ("x-ratelimit-remaining", "0"), ("x-ratelimit-reset", "1500")], 0), 7);
        assert_eq!(wait(&[("x-ratelimit-remaining", "0"), ("x-ratelimit-reset", "1500")], 0), 501);
        assert_eq!(wait(&[("x-ratelimit-remaining", "12"), ("x-ratelimit-reset", "1500")], 2), 240);
    }
}
