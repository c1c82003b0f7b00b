//! Requests and responses as they would look on the wire, for `--verbose` and `--include`.

use std::collections::BTreeMap;

use http::HeaderMap;
use serde_json::Value;

use crate::api::{Request, Response};
use crate::gh::client::sanitize;
use crate::gh::text::capitalize;
use crate::gh::{Context, Json, Result, VERSION};

const LONGEST_BODY: usize = 100_000;

type Headers = BTreeMap<String, String>;

/// Sorted, with Go's capitals, and with the values of a repeated header joined.
fn canonical(headers: &HeaderMap) -> Headers {
    let entry = |name: &http::HeaderName| {
        let values = headers.get_all(name).iter().map(|value| String::from_utf8_lossy(value.as_bytes()));
        let words: Vec<_> = name.as_str().split('-').map(capitalize).collect();
        (words.join("-"), values.collect::<Vec<_>>().join(", "))
    };
    headers.keys().map(entry).collect()
}

/// With the headers that a server adds on the way out.
pub fn response_headers(gh: &Context, response: &Response) -> Result<Headers> {
    let mut headers = canonical(response.headers());
    let date = gh.now()?.strftime("%a, %d %b %Y %H:%M:%S GMT").to_string();
    headers.entry("Date".to_owned()).or_insert(date);
    if !matches!(response.status().as_u16(), 204 | 304) {
        headers.entry("Content-Length".to_owned()).or_insert(response.body().len().to_string());
    }
    Ok(headers)
}

pub fn request(gh: &Context, request: &Request) -> Result {
    let (uri, mut out) = (request.uri(), gh.out());
    writeln!(out, "* Request at {}", gh.now()?.strftime("%Y-%m-%d %H:%M:%S +0000 UTC"))?;
    writeln!(out, "* Request to {uri}")?;
    writeln!(out, "> {} {} HTTP/1.1", request.method(), uri.path_and_query().map_or("/", |target| target.as_str()))?;
    writeln!(out, "> Host: {}", uri.host().unwrap_or_default())?;
    let mut headers = canonical(request.headers());
    headers.insert("Authorization".to_owned(), format!("token {}", "█".repeat(20)));
    headers.entry("User-Agent".to_owned()).or_insert(format!("GitHub CLI {VERSION}"));
    if !request.body().is_empty() {
        headers.insert("Content-Length".to_owned(), request.body().len().to_string());
    }
    message(gh, '>', &headers, request.body())
}

pub fn response(gh: &Context, response: &Response) -> Result {
    writeln!(gh.out(), "< HTTP/1.1 {}", response.status())?;
    message(gh, '<', &response_headers(gh, response)?, response.body())
}

fn message(gh: &Context, mark: char, headers: &Headers, body: &[u8]) -> Result {
    for (name, value) in headers {
        writeln!(gh.out(), "{mark} {name}: {value}")?;
    }
    let text = match serde_json::from_slice::<Value>(body) {
        _ if body.is_empty() => return Ok(writeln!(gh.out())?),
        _ if body.len() > LONGEST_BODY => {
            format!("* body is too long ({} bytes) to print, skipping (longer than {LONGEST_BODY} bytes)", body.len())
        }
        Ok(value) if mark == '>' && value["query"].is_string() => {
            let variables = value.get("variables").map(|variables| format!("\nGraphQL variables: {variables}"));
            format!(
                "GraphQL query:\n{}{}",
                value["query"].text().trim().replace('\t', "  "),
                variables.unwrap_or_default()
            )
        }
        Ok(value) => format!("{value:#}"),
        Err(_) => str::from_utf8(body).unwrap_or("* body contains binary data").to_owned(),
    };
    Ok(gh.out().write_all(&sanitize(format!("\n{text}\n\n").into_bytes(), false))?)
}
