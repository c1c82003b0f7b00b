//! What a client gets from a fault. As far as it can tell, GitHub sent it.

use std::io;

use forge::Session;
use forge::records::{Fault, RateLimit};
use http::header::{CONTENT_TYPE, RETRY_AFTER};
use http::{HeaderValue, StatusCode};
use protocol::{Request, Response};
use serde_json::json;

const USUAL_WAIT: u64 = 60;
const DOCUMENTATION: &str = "https://docs.github.com/rest";
const ABOUT_LIMITS: &str = "/overview/rate-limits-for-the-rest-api";
const SECONDARY_LIMIT: &str =
    "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";

/// None for a fault that only delays.
pub fn failure(session: &Session, fault: &Fault, request: &Request) -> Option<io::Result<Response>> {
    if fault.drop {
        return Some(Err(io::Error::new(io::ErrorKind::ConnectionReset, "connection reset by peer")));
    }
    let status = StatusCode::from_u16(fault.status.or(fault.rate_limit.and(Some(403)))?).ok()?;
    let mut response = match fault.rate_limit {
        Some(RateLimit::Primary) => primary_limit(session, fault, request, status),
        Some(RateLimit::Secondary) => {
            error(status, SECONDARY_LIMIT, &format!("{ABOUT_LIMITS}#about-secondary-rate-limits"))
        }
        None if status.is_server_error() => error(status, "Server Error", ""),
        None if status == StatusCode::UNAUTHORIZED => error(status, "Bad credentials", ""),
        None => error(status, status.canonical_reason().unwrap_or("Error"), ""),
    };
    api::add_usual_headers(session, request, &mut response);
    response.headers_mut().remove(http::header::ETAG);

    let wait = fault.retry_after.unwrap_or(USUAL_WAIT);
    let headers = response.headers_mut();
    if fault.rate_limit == Some(RateLimit::Primary) {
        headers.insert("x-ratelimit-remaining", 0.into());
        headers.insert("x-ratelimit-used", headers.get("x-ratelimit-limit")?.clone());
        // Clients compare it with their own clock, which `advance` does not move.
        headers.insert("x-ratelimit-reset", (session.wall_clock().as_second() + wait as i64).into());
    } else if fault.rate_limit.is_some() || fault.retry_after.is_some() {
        headers.insert(RETRY_AFTER, wait.into());
    }
    Some(Ok(response))
}

fn primary_limit(session: &Session, fault: &Fault, request: &Request, status: StatusCode) -> Response {
    let message = match session.view().and_then(|view| Ok(view.viewer()?.id)) {
        Ok(id) => format!("API rate limit exceeded for user ID {id}."),
        Err(_) => "API rate limit exceeded for 127.0.0.1.".into(),
    };
    if api::route_path(request) == "/graphql" && fault.status.is_none() {
        return reply(StatusCode::OK, &json!({"errors": [{"type": "RATE_LIMITED", "message": message}]}));
    }
    error(status, &message, ABOUT_LIMITS)
}

fn error(status: StatusCode, message: &str, page: &str) -> Response {
    let documentation = format!("{DOCUMENTATION}{page}");
    reply(status, &json!({"message": message, "documentation_url": documentation, "status": status.as_str()}))
}

fn reply(status: StatusCode, body: &serde_json::Value) -> Response {
    let mut response = Response::new(body.to_string().into());
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json; charset=utf-8"));
    response
}
