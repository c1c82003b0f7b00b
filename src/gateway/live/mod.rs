//! The guard between a live world's callers and the real GitHub. It fails closed.
//!
//! Each request is taken apart ([`asked`]), judged, and built anew from the parts that were judged, so
//! nothing else of it is sent on. A change needs a row in [`rest::table`] or [`graphql::table`], and has
//! to lie in the named repositories. A reply is cleared of all other private data ([`scope`]).
//! Only [`upstream`] uses the token.

mod asked;
pub mod checkout;
mod forecast;
mod git;
mod graphql;
mod rest;
mod scope;
mod site;
mod stop;
mod terms;
pub mod token;
mod upstream;

use std::cell::RefCell;
use std::collections::HashMap;

use forge::{HostSession, Identity};
use http::{Method, StatusCode};
use protocol::{Request, Response};

use asked::{Asked, Road};
pub use git::converse;
pub use scope::Named;
use scope::Repository;
pub use site::Site;
use stop::{Result, Stop};

/// A reply's header: something was left out of it.
const FILTERED_HEADER: &str = "x-standin-filtered";
const FILTERED: &str = "standin: private data outside this world's repositories is left out";

/// The means to judge and send one request.
struct Guard<'a> {
    session: &'a HostSession,
    named: &'a Named,
    site: Site,
    token: String,
    /// What GitHub has said of the repositories that were looked up, by lower-case name.
    repositories: RefCell<HashMap<String, Option<Repository>>>,
}

/// Answers a request to a live world.
pub(super) fn answer(session: &HostSession, named: &Named, request: Request) -> Response {
    if let Some(response) = token::leave_to_exec(session, &request) {
        return response;
    }
    let is_head = request.method() == Method::HEAD;
    let is_git = asked::is_git(&request);
    let judged = Guard::new(session, named).and_then(|guard| guard.judge(Asked::read(request)?));
    let mut response = judged.unwrap_or_else(|stop| stop.into_response(session, is_git));
    if is_head {
        let length = std::mem::take(response.body_mut()).len();
        response.headers_mut().insert(http::header::CONTENT_LENGTH, length.into());
    }
    response
}

/// The names of all REST routes and mutations that have a row, each with whether it is always refused.
pub fn classified() -> impl Iterator<Item = (&'static str, bool)> {
    let rows = rest::table::ROWS.iter().chain(graphql::table::ROWS).flat_map(|row| row.names);
    let refused = rest::table::REFUSED.iter().chain(graphql::table::REFUSED);
    rows.map(|name| (*name, false)).chain(refused.map(|name| (*name, true)))
}

impl<'a> Guard<'a> {
    fn new(session: &'a HostSession, named: &'a Named) -> Result<Self> {
        let site = Site::of(session.forge().world())?;
        let token = match session.identity() {
            Identity::Bearer { token, .. } => token.reveal().to_owned(),
            Identity::User(_) => token::of_executor(session.forge().world(), &site)?,
            Identity::Impostor => return Err(Stop::Failed(StatusCode::UNAUTHORIZED, "Bad credentials".into())),
            _ => return Err(Stop::Failed(StatusCode::UNAUTHORIZED, "Requires authentication".into())),
        };
        Ok(Self { session, named, site, token, repositories: RefCell::default() })
    }

    fn judge(&self, asked: Asked) -> Result<Response> {
        match asked.road {
            Road::Git => git::answer(self, &asked),
            Road::Api if asked.path == "/graphql" => graphql::answer(self, &asked),
            Road::Api => rest::answer(self, asked),
            Road::Download(host) => rest::downloads::answer(self, host, &asked),
        }
    }
}

fn mark_filtered(response: &mut Response) {
    response.headers_mut().remove(http::header::ETAG);
    response.headers_mut().insert(FILTERED_HEADER, http::HeaderValue::from_static(FILTERED));
}
