//! Requests and responses as they would look on the wire, for `--verbose`, `--include` and `GH_DEBUG`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Instant;

use format::json::{Style, write_styled};
use http::HeaderMap;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::Value;

use super::sanitize;
use crate::context::variable;
use crate::text::capitalize;
use crate::{Backend, Json, VERSION};
use protocol::{Request, Response};

const LONGEST_BODY: usize = 100_000;

type Headers = BTreeMap<String, String>;

/// Sorted, with Go's capitals, and with the values of a repeated header joined.
fn canonical(headers: &HeaderMap) -> Headers {
    let entry = |name: &http::HeaderName| {
        let values = headers.get_all(name).iter().map(|value| harmless(value.as_bytes()));
        let words: Vec<_> = name.as_str().split('-').map(capitalize).collect();
        (words.join("-"), values.collect::<Vec<_>>().join(", "))
    };
    headers.keys().map(entry).collect()
}

fn harmless(text: &[u8]) -> String {
    String::from_utf8_lossy(&sanitize(text.to_vec(), false)).into_owned()
}

/// With the headers that a server adds on the way out.
pub fn response_headers(response: &Response, now: Timestamp) -> Headers {
    let mut headers = canonical(response.headers());
    headers.entry("Date".to_owned()).or_insert(now.strftime("%a, %d %b %Y %H:%M:%S GMT").to_string());
    if !matches!(response.status().as_u16(), 204 | 304) {
        headers.entry("Content-Length".to_owned()).or_insert(response.body().len().to_string());
    }
    headers
}

/// How to tell of requests.
pub struct Trace {
    /// Whether to show headers and bodies.
    pub in_full: bool,
    pub color: bool,
}

impl Trace {
    /// What `GH_DEBUG` asks for.
    pub(super) fn for_debugging() -> Option<Self> {
        let level = variable("GH_DEBUG").filter(|level| !matches!(level.as_str(), "0" | "false" | "no"))?;
        Some(Self { in_full: level.contains("api"), color: false })
    }

    pub(super) fn exchange(
        &self,
        backend: &dyn Backend,
        request: Request,
        log: &mut dyn Write,
    ) -> io::Result<Response> {
        let now = backend.surroundings()?.now;
        let time = now.strftime("%Y-%m-%d %H:%M:%S +0000 UTC");
        writeln!(log, "* Request at {time}\n* Request to {}", self.paint("34", request.uri()))?;
        if self.in_full {
            log.write_all(self.request(&request).as_bytes())?;
        }
        // Where the world's clock may be fixed, the output must be the same each time.
        let started = (!backend.is_confined() && variable("STANDIN_NOW").is_none()).then(Instant::now);
        let response = backend.send(request)?;
        let took = started.map_or("0s".to_owned(), |started| format!("{:?}", started.elapsed()));
        if self.in_full {
            log.write_all(self.response(&response, now).as_bytes())?;
        }
        writeln!(log, "* Request took {took}")?;
        Ok(response)
    }

    fn paint(&self, code: &str, text: impl std::fmt::Display) -> String {
        if self.color { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_string() }
    }

    fn request(&self, request: &Request) -> String {
        let uri = request.uri();
        let mut headers = canonical(request.headers());
        headers.insert("Authorization".to_owned(), format!("token {}", "█".repeat(20)));
        headers.entry("User-Agent".to_owned()).or_insert(format!("GitHub CLI {VERSION}"));
        headers.entry("Time-Zone".to_owned()).or_insert(TimeZone::system().iana_name().unwrap_or("UTC").to_owned());
        if !request.body().is_empty() {
            headers.insert("Content-Length".to_owned(), request.body().len().to_string());
        }
        let target = self.paint("33", uri.path_and_query().map_or("/", |target| target.as_str()));
        let line = format!("> {} {target} {}\n", self.paint("34;1", request.method()), self.paint("34", "HTTP/1.1"));
        let host = self.header('>', "Host", uri.host().unwrap_or_default());
        line + &host + &self.message('>', &headers, request.body())
    }

    fn response(&self, response: &Response, now: Timestamp) -> String {
        let status = response.status();
        let color = match status.as_u16() {
            ..300 => "32",
            300..400 => "33",
            _ => "31",
        };
        let line = format!("< {} {}\n", self.paint("34;1", "HTTP/1.1"), self.paint(color, status));
        line + &self.message('<', &response_headers(response, now), response.body())
    }

    fn header(&self, mark: char, name: &str, value: &str) -> String {
        format!("{mark} {}{} {}\n", self.paint("34;1", name), self.paint("31", ":"), self.paint("33", value))
    }

    fn message(&self, mark: char, headers: &Headers, body: &[u8]) -> String {
        let headers: String = headers.iter().map(|(name, value)| self.header(mark, name, value)).collect();
        match body.len() {
            0 => headers + "\n",
            1..=LONGEST_BODY => format!("{headers}\n{}\n\n", self.body(body, mark == '>')),
            length => format!(
                "{headers}\n* body is too long ({length} bytes) to print, skipping (longer than {LONGEST_BODY} bytes)\n"
            ),
        }
    }

    fn body(&self, body: &[u8], is_request: bool) -> String {
        match serde_json::from_str::<Value>(&harmless(body)) {
            Ok(value) if is_request && value.optional("query").is_string() => {
                let [query, variables] = ["GraphQL query:", "GraphQL variables:"]
                    .map(|title| if self.color { format!("\x1b[35;1m{title}\x1b[m") } else { title.to_owned() });
                let variables = value.get("variables").map(|value| format!("\n{variables} {value}"));
                let text = harmless(value.optional("query").text().trim().replace('\t', "  ").as_bytes());
                format!("{query}\n{text}{}", variables.unwrap_or_default())
            }
            Ok(value) => {
                let mut styled = Vec::new();
                let style = Style { indent: true, color: self.color, punctuation: "1;38" };
                write_styled(&mut styled, &value, style, 0).expect("writing to memory cannot fail");
                String::from_utf8_lossy(&styled).into_owned()
            }
            Err(_) if str::from_utf8(body).is_ok() => harmless(body),
            Err(_) => "* body contains binary data".to_owned(),
        }
    }
}
