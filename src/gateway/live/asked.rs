//! A request taken apart, in one spelling. What has several readings is refused.

use http::header::HOST;
use http::{HeaderMap, Method, StatusCode};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use protocol::Request;
use serde_json::Value;

use super::stop::{Result, Stop, refuse};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');
/// The only headers that are sent on.
const PASSED: [&str; 8] = [
    "accept",
    "git-protocol",
    "graphql-features",
    "if-modified-since",
    "if-none-match",
    "time-zone",
    "x-github-api-version",
    "x-github-next-global-id",
];
const OVERRIDES: [&str; 3] = ["x-http-method", "x-http-method-override", "x-method-override"];
const FORBIDDEN_PARAMETERS: [&str; 4] = ["_method", "access_token", "client_id", "client_secret"];

#[derive(Clone, Copy, PartialEq)]
pub enum Road {
    Api,
    Git,
    Download(&'static str),
}

pub struct Asked {
    pub road: Road,
    /// `HEAD` is asked as `GET`.
    pub method: Method,
    /// Percent-encoded.
    pub path: String,
    /// No name comes twice, unless it ends in `[]`.
    pub query: Vec<(String, String)>,
    pub headers: HeaderMap,
    pub content_type: Option<http::HeaderValue>,
    pub content_encoding: Option<http::HeaderValue>,
    pub body: Vec<u8>,
}

impl Asked {
    pub fn read(request: Request) -> Result<Self> {
        let road = road(&request)?;
        let path = one_spelling(if road == Road::Api { api::route_path(&request) } else { request.uri().path() })?;
        let (parts, body) = request.into_parts();
        if let Some(name) = OVERRIDES.iter().find(|name| parts.headers.contains_key(**name)) {
            return refuse(format!("a live world does not take the header {name}"));
        }
        let content_encoding = parts.headers.get("content-encoding").filter(|value| *value != "identity").cloned();
        if content_encoding.is_some() && !(road == Road::Git && path.ends_with("/git-upload-pack")) {
            return refuse("a live world does not take an encoded body");
        }
        let headers = parts.headers.iter().filter(|(name, _)| PASSED.contains(&name.as_str()));
        Ok(Self {
            road,
            method: if parts.method == Method::HEAD { Method::GET } else { parts.method.clone() },
            path,
            query: parameters(parts.uri.query().unwrap_or_default())?,
            headers: headers.map(|(name, value)| (name.clone(), value.clone())).collect(),
            content_type: parts.headers.get("content-type").cloned(),
            content_encoding,
            body,
        })
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn set_parameter(&mut self, name: &str, value: impl ToString) {
        self.query.retain(|(key, _)| key != name);
        self.query.push((name.to_owned(), value.to_string()));
    }

    /// The path and the query.
    pub fn target(&self) -> String {
        if self.query.is_empty() {
            return self.path.clone();
        }
        format!("{}?{}", self.path, form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.query).finish())
    }

    /// As on GitHub, a body is JSON whatever its type is said to be. Null if there is none.
    pub fn json(&self) -> Result<Value> {
        if self.body.trim_ascii().is_empty() {
            return Ok(Value::Null);
        }
        serde_json::from_slice(&self.body)
            .map_err(|_| Stop::Failed(StatusCode::BAD_REQUEST, "Problems parsing JSON".into()))
    }
}

pub fn road(request: &Request) -> Result<Road> {
    let host = request.uri().host().or_else(|| request.headers().get(HOST)?.to_str().ok()).unwrap_or_default();
    match api::DOWNLOAD_HOSTS.iter().find(|known| **known == host) {
        Some(_) if is_git(request) => Ok(Road::Git),
        Some(known) => Ok(Road::Download(known)),
        None if matches!(host, "api.github.com" | "uploads.github.com") => Ok(Road::Api),
        None => refuse(format!("a live world does not reach {host:?}")),
    }
}

pub fn is_git(request: &Request) -> bool {
    let action = request.uri().path().splitn(4, '/').nth(3);
    request.uri().host() == Some("github.com")
        && matches!(action, Some("info/refs" | "git-upload-pack" | "git-receive-pack"))
}

pub fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// Refuses any path that a server or a proxy might shorten.
fn one_spelling(path: &str) -> Result<String> {
    let decoded = percent_decode_str(path).decode_utf8().unwrap_or_default();
    let climbs = decoded.split(['/', '\\']).any(|part| matches!(part.split(';').next(), Some("." | "..")));
    if !path.starts_with('/')
        || decoded.is_empty()
        || decoded.contains("//")
        || decoded.contains(char::is_control)
        || climbs
    {
        return refuse("a live world takes no path with `//`, `.`, `..` or a control character");
    }
    Ok(path.split('/').map(|segment| encode(&decode(segment))).collect::<Vec<_>>().join("/"))
}

/// Of a repeated parameter the last counts, as on GitHub.
fn parameters(query: &str) -> Result<Vec<(String, String)>> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()).into_owned() {
        let word = name.strip_suffix("[]").unwrap_or(&name);
        let is_word = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
        if !is_word || FORBIDDEN_PARAMETERS.contains(&word) {
            return refuse(format!("a live world does not take the parameter {name:?}"));
        }
        pairs.retain(|(earlier, _)| earlier != word);
        pairs.push((name, value));
    }
    Ok(pairs)
}
