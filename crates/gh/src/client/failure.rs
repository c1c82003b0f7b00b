//! The API's errors in gh's words.

use serde_json::Value;

use crate::text::quote;
use crate::{Error, ErrorKind, GAP_PREFIX, Json};
use protocol::Response;

pub const LOGIN_ADVICE: &str = "Try authenticating with:  gh auth login -h github.com";

/// The error for a response of [`Client::send`](super::Client::send) whose status is not 2xx.
pub fn http_error(response: &Response) -> Error {
    let status = response.status().as_u16();
    let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
    if body.optional("message").text().starts_with(GAP_PREFIX) {
        return Error::of(ErrorKind::ApiGap, body.optional("message").text());
    }
    let details = body.optional("errors").items();
    let mut lines = vec![body.optional("message").text().to_owned()];
    lines.extend(details.iter().map(detail));
    lines.retain(|line| !line.is_empty());
    let message = if super::is_json(response) { lines.join("\n") } else { response.status().to_string() };
    let url = response.extensions().get::<http::Uri>().map(ToString::to_string).unwrap_or_default();
    let message = match message.split_once('\n') {
        Some((first, rest)) => format!("HTTP {status}: {first} ({url})\n{rest}"),
        None if message.is_empty() => format!("HTTP {status} ({url})"),
        None => format!("HTTP {status}: {message} ({url})"),
    };
    let advice = if status == 401 { Some(LOGIN_ADVICE.to_owned()) } else { scope_advice(response) };
    Error { advice, ..Error::of(ErrorKind::Http(status, details.to_vec()), message) }
}

/// The same with the whole body quoted, and no advice.
pub fn quoting_error(response: &Response) -> Error {
    let body = quote(&String::from_utf8_lossy(response.body()));
    let message = format!("non-200 OK status code: {} body: {body}", response.status());
    Error::of(ErrorKind::Http(response.status().as_u16(), Vec::new()), message)
}

/// What to do about a request that was refused for want of a scope.
pub fn scope_advice(response: &Response) -> Option<String> {
    let scope = response.headers().get("x-accepted-oauth-scopes")?.to_str().ok()?;
    Some(format!(
        "This API operation needs the \"{scope}\" scope. To request it, run:  gh auth refresh -h github.com -s {scope}"
    ))
}

fn detail(error: &Value) -> String {
    let problem = match error.optional("code").text() {
        "" | "custom" => return error.as_str().unwrap_or(error.optional("message").text()).to_owned(),
        "missing" | "missing_field" => "is missing",
        "invalid" | "unprocessable" => "is invalid",
        "already_exists" => "already exists",
        other => other,
    };
    format!("{}.{} {problem}", error.optional("resource").text(), error.optional("field").text())
}

pub fn graphql_error(errors: &[Value]) -> Option<Error> {
    if let Some(gap) = errors.iter().find(|error| error.optional("message").text().starts_with(GAP_PREFIX)) {
        return Some(Error::of(ErrorKind::ApiGap, gap.optional("message").text()));
    }
    let step = |step: &Value| step.as_str().map_or_else(|| step.to_string(), str::to_owned);
    let describe = |error: &Value| match error.optional("path").items() {
        [] => error.optional("message").text().to_owned(),
        path => {
            format!("{} ({})", error.optional("message").text(), path.iter().map(step).collect::<Vec<_>>().join("."))
        }
    };
    let messages: Vec<_> = errors.iter().map(describe).collect();
    let error = || Error::of(ErrorKind::Graphql(errors.to_vec()), format!("GraphQL: {}", messages.join(", ")));
    (!errors.is_empty()).then(error)
}
