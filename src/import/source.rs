//! Asking the API: paging, rate limits, and keeping each reply for a resumed import.

use std::fs;
use std::net::IpAddr;
use std::path::Path;
use std::thread;
use std::time::Duration;

use http::{Request, Response, Uri, header};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_128;

use super::fields::{pick, take};
use crate::outbound::Client;
use forge::world::{AtPath, Error, Result};

const RATE_LIMIT_WAITS: u32 = 6;
/// The primary limit starts afresh every hour.
const LONGEST_WAIT: u64 = 3660;

/// Where to read from, and with what token.
pub struct Api {
    url: String,
    token: Option<String>,
}

impl Api {
    pub fn new(url: &str, token: Option<String>) -> Result<Self> {
        let uri = url
            .parse::<Uri>()
            .ok()
            .filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")) && !url.contains(['@', '?']));
        let uri =
            uri.ok_or_else(|| Error::Unusable("--api-url takes an address such as https://api.github.com".into()))?;
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
        let is_real = |token: &String| !token.starts_with(forge::world::tokens::PREFIX);
        if token.as_ref().is_some_and(is_real) && uri.scheme_str() == Some("http") && !is_local {
            return Err(Error::Unusable(format!("GH_TOKEN would go to {host} unencrypted; use https")));
        }
        Ok(Self { url: url.trim_end_matches('/').to_owned(), token })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub(super) fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Follows from the API's address, never from a reply, so that the token goes nowhere else.
    pub(super) fn git_url(&self, repo: &str) -> String {
        let site =
            self.url.strip_suffix("/api/v3").map_or_else(|| self.url.replacen("://api.", "://", 1), str::to_owned);
        format!("{site}/{repo}.git")
    }

    fn is_same_host(&self, url: &str) -> bool {
        let origin = |url: &str| url.parse::<Uri>().ok().map(|uri| (uri.scheme().cloned(), uri.authority().cloned()));
        origin(url) == origin(&self.url)
    }
}

#[derive(Serialize, Deserialize)]
struct Reply {
    status: u16,
    body: Value,
    next: Option<String>,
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
        let advice = if self.api.token.is_some() { "" } else { "; for a private one, set GH_TOKEN" };
        let absent =
            || Error::Unusable(format!("{} has no repository {} that you can read{advice}", self.api.url, self.repo));
        self.one("~")?.filter(|about| about["full_name"].is_string()).ok_or_else(absent)
    }

    /// None if it does not exist or the user may not read it. `~` stands for the repository.
    pub fn one(&self, path: &str) -> Result<Option<Value>> {
        let reply = self.get(&self.address(path), without_token)?;
        Ok((reply.status == 200).then_some(reply.body))
    }

    /// The first `limit` items that `keep` accepts, with only their `keys`. None if the
    /// user may not read the list.
    pub fn list(&self, path: &str, limit: usize, keys: &str, keep: fn(&Value) -> bool) -> Result<Option<Vec<Value>>> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (mut next, mut items) = (Some(self.address(&format!("{path}{joint}per_page=100"))), Vec::new());
        let (mut pages, mut ids) = (std::collections::HashSet::new(), std::collections::HashSet::new());
        while let Some(url) = next.take().filter(|url| items.len() < limit && pages.insert(url.clone())) {
            let mut reply = self.get(&url, |page| picked(page, keys))?;
            match reply.status {
                200 => next = reply.next,
                _ if pages.len() == 1 => return Ok(None),
                status => return Err(Error::Unusable(format!("HTTP {status} from {url}"))),
            }
            let page = reply
                .body
                .as_array_mut()
                .ok_or_else(|| Error::Unusable(format!("{url} did not answer with a list")))?;
            // A record that is made meanwhile pushes another onto the next page too.
            items.extend(
                page.drain(..).filter(|item| keep(item) && ids.insert((item["id"].as_u64(), item["number"].as_u64()))),
            );
        }
        items.truncate(limit);
        Ok(Some(items))
    }

    fn address(&self, path: &str) -> String {
        self.progress.set_message(path.split('?').next().unwrap_or_default().replacen('~', self.repo, 1));
        format!("{}{}", self.api.url, path.replacen('~', &format!("/repos/{}", self.repo), 1))
    }

    /// Only what `reduce` leaves of the body is kept.
    fn get(&self, url: &str, reduce: impl FnOnce(Value) -> Value) -> Result<Reply> {
        self.progress.inc(1);
        let kept = self.replies.join(format!("{:032x}.reply", xxh3_128(url.as_bytes())));
        if let Some(reply) = fs::read(&kept).ok().and_then(|text| serde_json::from_slice(&text).ok()) {
            return Ok(reply);
        }
        let response = self.send(url)?;
        let (status, next) = (response.status().as_u16(), next_page(&response));
        let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
        let is_off_limits = matches!(status, 403 | 404 | 410) || status == 401 && self.api.token.is_none();
        if status != 200 && !is_off_limits {
            return Err(Error::Unusable(format!(
                "HTTP {status} from {url}: {}",
                body["message"].as_str().unwrap_or("no message").escape_debug()
            )));
        }
        if next.as_ref().is_some_and(|next| !self.api.is_same_host(next)) {
            return Err(Error::Unusable(format!("{url} names another host for its next page")));
        }
        let reply = Reply { status, body: reduce(body), next };
        if status == 200 {
            serde_json::to_vec(&reply)
                .map_err(std::io::Error::from)
                .and_then(|text| fs::write(&kept, text))
                .at(&kept)?;
        }
        Ok(reply)
    }

    fn send(&self, url: &str) -> Result<Response<Vec<u8>>> {
        let mut request = Request::get(url)
            .header(header::ACCEPT, "application/vnd.github+json")
            .header("X-GitHub-Api-Version", "2022-11-28");
        if let Some(token) = self.api.token() {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request
            .body(Vec::new())
            .map_err(|_| Error::Unusable("GH_TOKEN or the address holds a character that HTTP forbids".into()))?;
        for waits in 0..RATE_LIMIT_WAITS {
            let response = self
                .client
                .send_unless(&request, is_rate_limited)
                .map_err(|error| Error::Unusable(error.to_string()))?;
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

/// Some lists come inside an object, beside their count.
fn picked(page: Value, keys: &str) -> Value {
    let items = page.as_array().or_else(|| page.as_object()?.values().find_map(Value::as_array));
    items.map_or(Value::Null, |items| items.iter().map(|item| pick(item, keys)).collect())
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
            let response = headers
                .iter()
                .fold(Response::builder().status(403), |response, (name, value)| response.header(*name, *value));
            seconds_to_wait(&response.body(Vec::new()).unwrap(), waits, 1000)
        };
        assert_eq!(wait(&[("retry-after", "7"), ("x-ratelimit-remaining", "0"), ("x-ratelimit-reset", "1500")], 0), 7);
        assert_eq!(wait(&[("x-ratelimit-remaining", "0"), ("x-ratelimit-reset", "1500")], 0), 501);
        assert_eq!(wait(&[("x-ratelimit-remaining", "12"), ("x-ratelimit-reset", "1500")], 2), 240);
    }

    #[test]
    fn git_is_on_the_site_that_the_api_belongs_to() {
        let git_url = |api| Api::new(api, None).unwrap().git_url("o/r");
        assert_eq!(git_url("https://api.github.com/"), "https://github.com/o/r.git");
        assert_eq!(git_url("https://api.corp.example/api/v3"), "https://api.corp.example/o/r.git");
        assert_eq!(git_url("http://127.0.0.1:4180"), "http://127.0.0.1:4180/o/r.git");
    }

    #[test]
    fn a_real_token_never_travels_unencrypted() {
        assert!(Api::new("http://corp.example/api/v3", Some("ghp_x".into())).is_err());
        assert!(Api::new("http://[::1]:4180", Some("ghp_x".into())).is_ok());
    }
}
