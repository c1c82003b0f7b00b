//! GitHub's REST and GraphQL APIs: a [`Request`] in, a [`Response`] out.

mod git_http;
pub mod graphql;
pub mod rest;
mod scopes;
mod target;

pub use git_http::GitRefusal;
pub use rest::payload;
pub use scopes::Scopes;
pub use target::{DOWNLOAD_HOSTS, Origin, route_path};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use forge::Session;
use protocol::{Request, Response};
use target::Target;

/// Answers a request on any of GitHub's hosts.
pub fn handle(session: &Session, request: Request) -> Response {
    let session = &session.for_request(forge::REQUEST_TIME);
    let target = Target::of(&request);
    if let Some(endpoint) = git_http::Endpoint::at(request.method(), &target.path) {
        return endpoint.handle(session, &request);
    }
    let mut response = match target.path.as_str() {
        "/graphql" => graphql::handle(session, &request),
        path => {
            Scopes::refusal(session, &request, path).unwrap_or_else(|| rest_within_budget(session, &request, &target))
        }
    };
    rest::add_usual_headers(session, &request, &target, &mut response);
    response
}

/// A handler may have taken the end of its budget for something else, such as a missing commit, so
/// its reply stands only if it has saved a change.
fn rest_within_budget(session: &Session, request: &Request, target: &Target) -> Response {
    let response = rest::handle(session, request, target);
    let has_saved = !request.method().is_safe() && response.status().is_success();
    match session.budget().outcome() {
        Err(over) if !has_saved => rest::Error::from(over).into_response(session, None),
        _ => response,
    }
}

/// Gives a reply that was made elsewhere the headers that GitHub puts on every one.
pub fn add_usual_headers(session: &Session, request: &Request, response: &mut Response) {
    rest::add_usual_headers(session, request, &Target::of(request), response);
}

/// Up to `size` of `items` after the first `skipped`, and how many there are in all. Unless that
/// `needs_total`, counting may stop just past the part. Items that know their number are not read through.
fn part_of<I: Iterator>(items: I, skipped: usize, size: usize, needs_total: bool) -> (Vec<I::Item>, usize) {
    if let (total, Some(most)) = items.size_hint()
        && total == most
    {
        return (items.skip(skipped).take(size).collect(), total);
    }
    let mut items = items.fuse();
    let before = items.by_ref().take(skipped).count();
    let part: Vec<_> = items.by_ref().take(size).collect();
    let total = before + part.len() + items.take(if needs_total { usize::MAX } else { 1 }).count();
    (part, total)
}

/// Base64 as clients send it: perhaps in lines, perhaps without its padding.
fn decode_base64(text: &str) -> Option<Vec<u8>> {
    let digits: String = text.split_ascii_whitespace().collect();
    BASE64_STANDARD_NO_PAD.decode(digits.trim_end_matches('=')).ok()
}
