//! The headers on every reply, and conditional and `HEAD` requests.

use http::header::{CONTENT_LENGTH, CONTENT_TYPE, ETAG, IF_NONE_MATCH, X_CONTENT_TYPE_OPTIONS};
use http::{HeaderName, HeaderValue, Method, StatusCode};
use xxhash_rust::xxh3::xxh3_128;

use super::meta::{Allowance, VERSION};
use crate::target::Target;
use crate::{Request, Response, Scopes};
use forge::{Identity, Session};

pub fn add_usual_headers(session: &Session, request: &Request, target: &Target, response: &mut Response) {
    let has_user = matches!(session.identity(), Identity::Viewer | Identity::User(_));
    let allowance = Allowance::for_path(
        &target.path,
        has_user || matches!(session.identity(), Identity::Bot(_) | Identity::App { .. }),
    );
    let mut set = |name, value| response.headers_mut().insert(name, value);
    let name = HeaderName::from_static;
    set(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    set(name("x-github-media-type"), HeaderValue::from_static("github.v3; format=json"));
    set(name("x-github-api-version-selected"), HeaderValue::from_static(VERSION));
    set(name("x-ratelimit-limit"), allowance.limit.into());
    set(name("x-ratelimit-remaining"), allowance.limit.into());
    set(name("x-ratelimit-reset"), allowance.reset(session.wall_clock().into()).into());
    set(name("x-ratelimit-resource"), HeaderValue::from_static(allowance.resource));
    set(name("x-ratelimit-used"), HeaderValue::from_static("0"));
    if has_user {
        set(name("x-oauth-scopes"), Scopes::header(request));
    }
    if super::is_read(request) && response.status() == StatusCode::OK {
        tag(request, response);
    }
    if request.method() == Method::HEAD && !response.body().is_empty() {
        let length = std::mem::take(response.body_mut()).len();
        response.headers_mut().insert(CONTENT_LENGTH, length.into());
    }
}

/// Sets the `ETag`, and turns the reply into a 304 if the client has it already.
fn tag(request: &Request, response: &mut Response) {
    let tag = format!("W/\"{:032x}\"", xxh3_128(response.body()));
    let known = request.headers().get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
    if known.split(',').map(str::trim).any(|known| known == "*" || known.trim_start_matches("W/") == &tag[2..]) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
        response.body_mut().clear();
        response.headers_mut().remove(CONTENT_TYPE);
    }
    response.headers_mut().extend(HeaderValue::try_from(tag).ok().map(|tag| (ETAG, tag)));
}
