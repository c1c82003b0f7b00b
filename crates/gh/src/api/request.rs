//! Builds the requests of one `gh api` command.

use http::header::{ACCEPT, CONTENT_TYPE, HeaderName};
use http::{HeaderMap, HeaderValue, Method, Uri};
use serde_json::Value;

use super::Args;
use super::fields::{self, Fields};
use crate::client::{absolute_url, query_string};
use crate::text::{capitalize, quote};
use crate::{Context, Error, Result};
use protocol::Request;

pub struct Call {
    method: Method,
    url: String,
    headers: HeaderMap,
    fields: Fields,
    /// The body from `--input`.
    input: Option<Vec<u8>>,
    is_graphql: bool,
}

fn with_query(url: &str, query: &str) -> String {
    if query.is_empty() {
        url.to_owned()
    } else if url.contains('?') {
        format!("{url}&{query}")
    } else {
        format!("{url}?{query}")
    }
}

fn check_escapes(url: &str) -> Result {
    let path = url.split('?').next().unwrap_or(url);
    let escapes = path.match_indices('%').map(|(at, _)| path[at..].chars().take(3).collect::<String>());
    match escapes.into_iter().find(|escape| escape.bytes().filter(u8::is_ascii_hexdigit).count() < 2) {
        Some(escape) => Err(Error::new(format!("parse {}: invalid URL escape {}", quote(url), quote(&escape)))),
        None => Ok(()),
    }
}

impl Call {
    pub fn new(gh: &Context, args: &Args) -> Result<Self> {
        let fields = fields::parse(gh, &args.raw_field, &args.field)?;
        let path = fields::fill_placeholders(gh, &args.endpoint)
            .map_err(|error| error.context("unable to expand placeholder in path"))?;
        let input = (!args.input.is_empty()).then(|| gh.read_bytes(&args.input)).transpose()?;
        let usual = if fields.is_empty() && input.is_none() { "GET" } else { "POST" };
        let method = args.method.as_deref().unwrap_or(usual).to_uppercase();
        let method = match method.as_str() {
            "" => Method::GET,
            name => name.parse().map_err(|_| Error::new(format!("net/http: invalid method {}", quote(name))))?,
        };
        let mut url = absolute_url(path.strip_prefix('/').unwrap_or(&path));
        check_escapes(&url)?;
        let sets_page_size = url.split(['?', '&']).skip(1).any(|pair| pair.starts_with("per_page="));
        if args.paginate && !args.is_graphql() && !sets_page_size && !fields.contains_key("per_page") {
            url = with_query(&url, "per_page=100");
        }
        let mut call = Self { method, url, headers: HeaderMap::new(), fields, input, is_graphql: args.is_graphql() };
        call.set_headers(args)?;
        Ok(call)
    }

    /// A failure in the words of Go's HTTP client.
    fn unsendable(&self, why: impl std::fmt::Display) -> Error {
        Error::new(format!("{} {}: {why}", capitalize(&self.method.as_str().to_lowercase()), quote(&self.url)))
    }

    fn set_headers(&mut self, args: &Args) -> Result {
        let previews = args.preview.iter().map(|name| format!("application/vnd.github.{name}-preview+json"));
        let previews = Some(previews.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty());
        for header in args.header.iter().cloned().chain(previews.map(|list| format!("Accept: {list}"))) {
            let Some((name, value)) = header.split_once(':') else {
                return Err(Error::new(format!("header {} requires a value separated by ':'", quote(&header))));
            };
            let invalid = |part| self.unsendable(format!("net/http: invalid header field {part} {}", quote(name)));
            let name = HeaderName::try_from(name).map_err(|_| invalid("name"))?;
            let value = HeaderValue::from_bytes(value.trim().as_bytes()).map_err(|_| invalid("value for"))?;
            self.headers.append(name, value);
        }
        let defaults = [
            (ACCEPT, "*/*"),
            (CONTENT_TYPE, "application/json; charset=utf-8"),
            (HeaderName::from_static("x-github-api-version"), "2022-11-28"),
        ];
        for (name, value) in defaults {
            self.headers.entry(name).or_insert(HeaderValue::from_static(value));
        }
        Ok(())
    }

    /// Moves on to a REST list's next page, whose address has the fields in it.
    pub fn follow(&mut self, url: String) {
        self.url = url;
        self.fields.clear();
    }

    /// Moves on to a GraphQL connection's next page.
    pub fn continue_after(&mut self, cursor: String) -> Result {
        // The real gh would fetch the same page for ever.
        match self.fields.insert("endCursor".to_owned(), cursor.as_str().into()) {
            Some(previous) if previous == cursor => Err(Error::new(
                "standin: refused: `--paginate` got the same page twice; pass `after: $endCursor` in the query",
            )),
            _ => Ok(()),
        }
    }

    fn json_body(&self) -> Result<Vec<u8>> {
        let mut body = self.fields.clone();
        if self.is_graphql {
            let variables: Fields;
            (body, variables) =
                body.into_iter().partition(|(key, _)| matches!(key.as_str(), "query" | "operationName"));
            if !variables.is_empty() {
                body.insert("variables".to_owned(), variables.into());
            }
        }
        let mut body = Value::from(body);
        body.sort_all_objects();
        Ok(serde_json::to_vec(&body)?)
    }

    pub fn request(&self) -> Result<Request> {
        let in_query = self.input.is_some() || self.method == Method::GET;
        let pairs = if in_query { fields::query_pairs(&self.fields) } else { Vec::new() };
        let pairs: Vec<_> = pairs.iter().map(|(key, value)| (key.as_str(), value)).collect();
        let url = with_query(&self.url, &query_string(&pairs));
        let mut request = Request::new(match &self.input {
            Some(input) => input.clone(),
            None if in_query || self.fields.is_empty() => Vec::new(),
            None => self.json_body()?,
        });
        *request.uri_mut() = url.parse::<Uri>().map_err(|error| self.unsendable(error))?;
        *request.method_mut() = self.method.clone();
        *request.headers_mut() = self.headers.clone();
        Ok(request)
    }
}
