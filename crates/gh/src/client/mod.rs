//! gh's client of the REST and GraphQL APIs.

mod failure;
mod trace;

use std::io::Write;

use http::{Method, StatusCode, header};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

pub use failure::{LOGIN_ADVICE, http_error, scope_advice};
pub use format::golang::url::escape_query;
pub use format::sanitize;
pub use trace::{Trace, response_headers};

use super::{Backend, Error, Json, Result, keys};
use protocol::{Request, Response};

pub const API_URL: &str = "https://api.github.com";
const MOST_REDIRECTS: usize = 10;
const PAGE_SIZE: usize = 100;

#[derive(Clone, Copy)]
pub struct Client<'a> {
    backend: &'a dyn Backend,
    is_typed: bool,
}

/// The nodes gathered from the pages of a connection.
pub struct Listing {
    pub nodes: Vec<Value>,
    /// The `data` of the last page, for what was selected beside the nodes.
    pub data: Value,
}

/// Escapes text so that it is one segment of a URL's path.
pub fn escape_segment(text: &str) -> String {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'-')
        .remove(b'_')
        .remove(b'.')
        .remove(b'~')
        .remove(b'$')
        .remove(b'&')
        .remove(b'+')
        .remove(b'=')
        .remove(b':')
        .remove(b'@');
    utf8_percent_encode(text, UNSAFE).to_string()
}

/// `a=1&b=2`, escaped, and sorted by name as Go does.
pub fn query_string<V: AsRef<str>>(pairs: &[(&str, V)]) -> String {
    let mut pairs: Vec<_> = pairs.iter().collect();
    pairs.sort_by_key(|(name, _)| *name);
    let pair = |(name, value): &&(&str, V)| format!("{}={}", escape_query(name), escape_query(value.as_ref()));
    pairs.iter().map(pair).collect::<Vec<_>>().join("&")
}

/// The address of the next page, from the `Link` header.
pub fn next_page(response: &Response) -> Option<String> {
    let links = response.headers().get(header::LINK)?.to_str().ok()?;
    let next = links.split('<').find(|link| link.contains("rel=\"next\""))?;
    Some(next.split_once('>')?.0.to_owned())
}

/// The absolute URL of `path`, which may be one already, with the bytes that a URL cannot hold escaped.
pub fn absolute_url(path: &str) -> String {
    const ILLEGAL: &AsciiSet = &percent_encoding::CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');
    let escaped = utf8_percent_encode(path, ILLEGAL);
    if path.starts_with("https://") || path.starts_with("http://") {
        escaped.to_string()
    } else {
        format!("{API_URL}/{escaped}")
    }
}

pub fn is_json(response: &Response) -> bool {
    let media = response.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    media
        .and_then(|media| media.split(';').next())
        .is_some_and(|media| media.ends_with("/json") || media.ends_with("+json"))
}

/// Escaping leaves the name `..` as it is, where it would mean the resource above.
fn without_parents(path: &str) -> Result<&str> {
    if path.split('?').next().unwrap_or(path).split('/').any(|segment| segment == "..") {
        Err(Error::new("path component \"..\" would traverse the URL path"))
    } else {
        Ok(path)
    }
}

fn decode(response: &Response) -> Result<Value> {
    if response.body().is_empty() { Ok(Value::Null) } else { Ok(serde_json::from_slice(response.body())?) }
}

impl<'a> Client<'a> {
    pub(super) fn new(backend: &'a dyn Backend) -> Self {
        Self { backend, is_typed: false }
    }

    /// For a query that gh makes with its typed GraphQL library, which words an HTTP failure differently.
    pub fn typed(self) -> Self {
        Self { is_typed: true, ..self }
    }

    /// Starts a request for `path`, such as `repos/o/r/labels`, or for an absolute URL.
    pub fn request(self, method: Method, path: &str) -> http::request::Builder {
        http::Request::builder().method(method).uri(absolute_url(path))
    }

    /// Sends a request, follows redirects and defuses control characters in JSON.
    /// Any status is an answer, except a gap's.
    pub fn send(self, request: Request) -> Result<Response> {
        self.send_traced(request, Trace::for_debugging().as_ref(), &mut std::io::stderr())
    }

    /// Like [`send`](Self::send), with an account of each exchange on `log`.
    pub fn send_traced(self, mut request: Request, trace: Option<&Trace>, log: &mut dyn Write) -> Result<Response> {
        for _ in 0..MOST_REDIRECTS {
            let mut response = match trace {
                Some(trace) => trace.exchange(self.backend, request.clone(), log)?,
                None => self.backend.send(request.clone())?,
            };
            if let Some(next) = redirect(&request, &response)? {
                request = next;
                continue;
            }
            if is_json(&response) {
                *response.body_mut() = sanitize(std::mem::take(response.body_mut()), true);
            }
            response.extensions_mut().insert(request.uri().clone());
            return match response.status() {
                StatusCode::NOT_IMPLEMENTED => Err(http_error(&response)),
                _ => Ok(response),
            };
        }
        Err(Error::new(format!("stopped after {MOST_REDIRECTS} redirects")))
    }

    /// Like [`send`](Self::send), but a status other than 2xx is an error.
    pub fn fetch(self, request: Request) -> Result<Response> {
        let response = self.send(request)?;
        let failure = if self.is_typed { failure::quoting_error } else { http_error };
        if response.status().is_success() { Ok(response) } else { Err(failure(&response)) }
    }

    /// The body at `path` in the media type `accept`.
    pub fn download(self, path: &str, accept: &str) -> Result<Vec<u8>> {
        let request =
            self.request(Method::GET, without_parents(path)?).header(header::ACCEPT, accept).body(Vec::new())?;
        Ok(self.fetch(request)?.into_body())
    }

    fn json_request(self, method: Method, path: &str, body: Option<&Value>) -> Result<Request> {
        let request = self.request(method, without_parents(path)?);
        let request = request.header(header::CONTENT_TYPE, "application/json; charset=utf-8");
        Ok(request.body(body.map(serde_json::to_vec).transpose()?.unwrap_or_default())?)
    }

    /// A REST call with JSON both ways. An empty answer is null.
    pub fn rest(self, method: Method, path: &str, body: Option<&Value>) -> Result<Value> {
        decode(&self.fetch(self.json_request(method, path, body)?)?)
    }

    pub fn get(self, path: &str) -> Result<Value> {
        self.rest(Method::GET, path, None)
    }

    pub fn post(self, path: &str, body: &Value) -> Result<Value> {
        self.rest(Method::POST, path, Some(body))
    }

    pub fn patch(self, path: &str, body: &Value) -> Result<Value> {
        self.rest(Method::PATCH, path, Some(body))
    }

    pub fn put(self, path: &str, body: &Value) -> Result<Value> {
        self.rest(Method::PUT, path, Some(body))
    }

    pub fn delete(self, path: &str) -> Result<Value> {
        self.rest(Method::DELETE, path, None)
    }

    /// Up to `limit` items from the pages of a REST list. `pointer` finds the array in a page:
    /// `""` for the page itself, or such as `"/workflow_runs"`.
    pub fn get_all(self, path: &str, pointer: &str, limit: usize) -> Result<Vec<Value>> {
        let mut items = Vec::new();
        let mut next = Some(path.to_owned());
        while let Some(path) = next.filter(|_| items.len() < limit) {
            let response = self.fetch(self.json_request(Method::GET, &path, None)?)?;
            if let Some(Value::Array(page)) = decode(&response)?.pointer_mut(pointer) {
                items.append(page);
            }
            next = next_page(&response);
        }
        items.truncate(limit);
        Ok(items)
    }

    /// The `data` of one of gh's own GraphQL documents. Any error in the response fails the call.
    pub fn graphql(self, document: &str, variables: Value) -> Result<Value> {
        match self.graphql_partial(document, variables)? {
            (data, None) => Ok(data),
            (_, Some(error)) => Err(error),
        }
    }

    /// The `data`, and the error that came with it. A gap still fails the call.
    pub fn graphql_partial(self, document: &str, variables: Value) -> Result<(Value, Option<Error>)> {
        let body = json!({"query": document, "variables": variables});
        let request = self.json_request(Method::POST, "graphql", Some(&body))?;
        let mut answer = decode(&self.fetch(request)?)?;
        let error = match failure::graphql_error(answer.optional("errors").items()) {
            Some(gap) if gap.is_gap() => return Err(gap),
            error => error,
        };
        let data = answer.get_mut("data").map(Value::take).unwrap_or_default();
        keys::note_reply(document, &data);
        Ok((data, error))
    }

    /// Runs the mutation `name`, such as `closeIssue`, and returns `selection` of its payload.
    pub fn mutate(self, name: &str, input: Value, selection: &str) -> Result<Value> {
        let type_name = super::text::capitalize(name);
        let document = format!("mutation($input:{type_name}Input!){{{name}(input:$input){{{selection}}}}}");
        Ok(self.graphql(&document, json!({"input": input}))?.at_mut(name).take())
    }

    /// Runs a mutation whose payload is of no interest.
    pub fn perform(self, name: &str, input: Value) -> Result {
        self.mutate(name, input, "__typename").map(drop)
    }

    /// Up to `limit` nodes of the connection at `pointer`, such as `/repository/labels`. The
    /// document takes `$limit: Int` and `$endCursor: String`, and selects `pageInfo{hasNextPage,endCursor}`.
    pub fn graphql_all(self, document: &str, mut variables: Value, pointer: &str, limit: usize) -> Result<Listing> {
        let mut nodes = Vec::new();
        loop {
            variables["limit"] = (limit - nodes.len()).min(PAGE_SIZE).into();
            let mut data = self.graphql(document, variables.clone())?;
            let Some(connection) = data.pointer_mut(pointer).filter(|connection| connection.is_object()) else {
                return Ok(Listing { nodes, data });
            };
            if let Value::Array(page) = connection.at_mut("nodes") {
                nodes.append(page);
            }
            if nodes.len() >= limit || !connection.at("pageInfo").at("hasNextPage").flag() {
                nodes.truncate(limit);
                return Ok(Listing { nodes, data });
            }
            variables["endCursor"] = connection.at_mut("pageInfo").at_mut("endCursor").take();
        }
    }

    /// The login of the user that gh acts as.
    pub fn viewer(self) -> Result<String> {
        Ok(self.typed().graphql("{viewer{login}}", json!({}))?.at("viewer").at("login").text().to_owned())
    }

    /// `login`, or the user's own for `@me`.
    pub fn resolve_me(self, login: &str) -> Result<String> {
        if login == "@me" { self.viewer() } else { Ok(login.to_owned()) }
    }
}

/// The request that a redirect asks for.
fn redirect(request: &Request, response: &Response) -> Result<Option<Request>> {
    let location = response.headers().get(header::LOCATION).and_then(|value| value.to_str().ok());
    let (Some(location), status @ (301..=303 | 307 | 308)) = (location, response.status().as_u16()) else {
        return Ok(None);
    };
    let mut next = request.clone();
    *next.uri_mut() = absolute_url(location.trim_start_matches('/')).parse().map_err(Error::new)?;
    if status <= 303 && request.method() != Method::HEAD {
        *next.method_mut() = Method::GET;
        next.body_mut().clear();
    }
    Ok(Some(next))
}
