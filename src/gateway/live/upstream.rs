//! Sending to GitHub: once, within a deadline, and with the token only to the addresses of the [`Site`](super::Site).

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE, LINK, LOCATION, RETRY_AFTER};
use http::request::Builder;
use http::{HeaderMap, Method, StatusCode};
use jiff::{SignedDuration, Timestamp};
use protocol::{Request, Response};
use serde_json::{Value, json};

use super::Guard;
use super::stop::{Result, Stop, said};
use crate::outbound::Client;

/// GitHub itself gives up on a request after ten seconds.
pub const API_TIME: Duration = Duration::from_secs(60);
pub const TRANSFER_TIME: Duration = Duration::from_secs(600);
const BETWEEN_CHECKS: Duration = Duration::from_millis(20);
const LARGEST_REPLY: u64 = 2 << 30;
/// They are about the connection to GitHub, or about the token's other uses.
const DROPPED: [&str; 8] = [
    "connection",
    "content-encoding",
    "content-length",
    "keep-alive",
    "set-cookie",
    "transfer-encoding",
    "x-github-sso",
    "x-oauth-client-id",
];

static CLIENT: LazyLock<Client> = LazyLock::new(|| Client::default().with_largest_reply(LARGEST_REPLY));

pub fn request(method: &Method, address: &str, headers: &HeaderMap) -> Builder {
    let mut builder = http::Request::builder().method(method).uri(address);
    for (name, value) in headers {
        builder = builder.header(name, value);
    }
    builder
}

pub fn with_json(builder: Builder, body: &Value) -> Result<Request> {
    let text = if body.is_null() { String::new() } else { body.to_string() };
    Ok(builder.header(CONTENT_TYPE, "application/json; charset=utf-8").body(text.into_bytes())?)
}

impl Guard<'_> {
    /// The request's address must start with one of the site's. No redirect is followed.
    pub fn send(&self, mut request: Request, time: Duration) -> Result<Response> {
        request.headers_mut().insert(AUTHORIZATION, format!("Bearer {}", self.token).try_into()?);
        self.exchange(request, time, false)
    }

    /// git's host takes the token only as a password.
    pub fn send_to_git(&self, mut request: Request) -> Result<Response> {
        request.headers_mut().insert(AUTHORIZATION, format!("Basic {}", self.password()).try_into()?);
        self.exchange(request, TRANSFER_TIME, false)
    }

    /// Fetches what a redirect leads to, without the token.
    pub fn download(&self, address: &str) -> Result<Response> {
        if !(address.starts_with("https://") || address.starts_with("http://") && self.site.api.starts_with("http://"))
        {
            return Err(Stop::Failed(StatusCode::BAD_GATEWAY, "standin: a redirect leads away from HTTPS".into()));
        }
        self.exchange(http::Request::get(address).header(ACCEPT, "*/*").body(Vec::new())?, TRANSFER_TIME, true)
    }

    /// The guard's own question to the REST API. None for 404.
    pub fn get(&self, path: &str) -> Result<Option<Value>> {
        let response = self.send(http::Request::get(format!("{}{path}", self.site.api)).body(Vec::new())?, API_TIME)?;
        match response.status() {
            StatusCode::OK => Ok(Some(serde_json::from_slice(response.body())?)),
            StatusCode::NOT_FOUND => Ok(None),
            status if status.is_redirection() => super::stop::refuse(format!("{path} has moved; use its new address")),
            _ => Err(Stop::Upstream(response.into())),
        }
    }

    /// The guard's own GraphQL query. What does not exist is null.
    pub fn ask(&self, query: &str, variables: Value) -> Result<Value> {
        let body = json!({"query": query, "variables": variables});
        let mut response = self.send(with_json(http::Request::post(&self.site.graphql), &body)?, API_TIME)?;
        let mut reply: Value = serde_json::from_slice(response.body()).unwrap_or_default();
        if response.status() != StatusCode::OK {
            return Err(Stop::Upstream(response.into()));
        }
        if !reply["data"].is_object() {
            // A REST client would take 200 for success.
            *response.body_mut() = json!({"message": said(&response), "errors": reply["errors"]}).to_string().into();
            *response.status_mut() = StatusCode::BAD_GATEWAY;
            return Err(Stop::Upstream(response.into()));
        }
        Ok(reply["data"].take())
    }

    fn password(&self) -> String {
        BASE64_STANDARD.encode(format!("x-access-token:{}", self.token))
    }

    /// It waits on another thread, so that a call that is stopped ends at once.
    fn exchange(&self, request: Request, time: Duration, follows: bool) -> Result<Response> {
        let check = || {
            let stopped = |_| Stop::Failed(StatusCode::GATEWAY_TIMEOUT, "standin: the call was stopped".into());
            self.session.budget().check().map_err(stopped)
        };
        check()?;
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let client = CLIENT.clone().with_timeout(time);
            _ = sender.send(if follows { client.send_once(&request) } else { client.send_without_following(&request) });
        })?;
        let reply = loop {
            match receiver.recv_timeout(BETWEEN_CHECKS) {
                Err(RecvTimeoutError::Timeout) => check()?,
                ended => break ended?,
            }
        };
        let mut response = reply.map_err(|error| Stop::Failed(StatusCode::BAD_GATEWAY, format!("standin: {error}")))?;
        self.tidy(&mut response);
        Ok(response)
    }

    fn tidy(&self, response: &mut Response) {
        for name in DROPPED {
            response.headers_mut().remove(name);
        }
        for secret in [self.token.clone(), self.password()] {
            blot_out(response, secret.as_bytes());
        }
        if let Some(links) = response.headers().get(LINK).and_then(|links| links.to_str().ok()) {
            let links = links.replace(&format!("<{}/", self.site.api), "<https://api.github.com/");
            if let Ok(links) = links.try_into() {
                response.headers_mut().insert(LINK, links);
            }
        }
        if response.status() == StatusCode::NOT_IMPLEMENTED
            && let Some(what) = said(response).strip_prefix(gh::GAP_PREFIX)
        {
            self.session.note_gap(what);
        }
        say_when_limit_ends(response);
    }
}

pub fn location(response: &Response) -> Option<&str> {
    response.headers().get(LOCATION).filter(|_| response.status().is_redirection())?.to_str().ok()
}

/// In case a server or a proxy repeats the request in its reply.
fn blot_out(response: &mut Response, secret: &[u8]) {
    /// Anything shorter is no real token, and would match ordinary text.
    const SHORTEST: usize = 8;
    if secret.len() < SHORTEST {
        return;
    }
    let body = response.body_mut();
    for at in memchr::memmem::find_iter(body, secret).collect::<Vec<_>>() {
        body[at..at + secret.len()].fill(b'*');
    }
    for value in response.headers_mut().values_mut() {
        if memchr::memmem::find(value.as_bytes(), secret).is_some() {
            *value = http::HeaderValue::from_static("***");
        }
    }
}

/// gh shows the message of an error, but not its headers.
fn say_when_limit_ends(response: &mut Response) {
    let number = |name: &str| response.headers().get(name)?.to_str().ok()?.parse::<i64>().ok();
    let after_wait = number(RETRY_AFTER.as_str())
        .and_then(|wait| Timestamp::now().checked_add(SignedDuration::from_secs(wait)).ok());
    let reset = number("x-ratelimit-reset").filter(|_| number("x-ratelimit-remaining") == Some(0));
    let Some(end) = after_wait.or_else(|| Timestamp::from_second(reset?).ok()) else { return };
    let Ok(mut body) = serde_json::from_slice::<Value>(response.body()) else { return };
    let pointer = match response.status().as_u16() {
        403 | 429 => "/message",
        200 if body["errors"][0]["type"].as_str().is_some_and(|kind| kind.starts_with("RATE_LIMIT")) => {
            "/errors/0/message"
        }
        _ => return,
    };
    if let Some(Value::String(message)) = body.pointer_mut(pointer) {
        let seconds = end.duration_since(Timestamp::now()).as_secs_f64().round().max(0.0);
        *message += &format!(" (standin: the limit ends at {end:.0}, in {seconds} seconds)");
        *response.body_mut() = body.to_string().into_bytes();
    }
}
