//! `standin serve`: HTTP requests, authenticated, and each sent through the gateway as one call.

use std::io::{self, Write};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::handler::Handler;
use http::uri::Authority;

use super::listen::{Listener, presented_token, trusted_host};
use super::signed::Signer;
use crate::gateway::{Call, Caller, Gateway};
use api::rest::Error;
use api::{GitRefusal, Origin};
use forge::Identity;
use forge::world::audit::{Outcome, Surface};
use protocol::{LARGEST_UPLOAD, Request, Response};

/// In a signed address, this and the id of a bot's grant stand in place of a login.
const GRANT: &str = "grant:";

/// GitHub for clients that bring their own token.
pub struct Api {
    gateway: Gateway,
    signer: Signer,
}

struct Server {
    api: Api,
    /// None on a Unix socket, which no web page can reach and where `Host` is GitHub's own.
    allowed_hosts: Option<Vec<String>>,
}

/// The API, for `listener`. Over TCP it also answers to the names in `allowed_hosts`.
pub fn router(gateway: &Gateway, listener: &Listener, allowed_hosts: &[String]) -> io::Result<Router> {
    let allowed_hosts = matches!(listener, Listener::Tcp(..)).then(|| allowed_hosts.to_vec());
    let server = Arc::new(Server { api: Api::new(gateway.clone())?, allowed_hosts });
    let handler = move |request: http::Request<Body>| async move {
        server.receive(request).await.map_or_else(broken_reply, |response| response.map(Body::from))
    };
    Ok(Router::new().fallback_service(handler.with_state(())))
}

/// Reads a request's body, or says why not. One that is declared too large is not read at all.
pub async fn whole_body(body: Body, limit: usize) -> Result<Vec<u8>, String> {
    if body.size_hint().lower() <= limit as u64
        && let Ok(bytes) = axum::body::to_bytes(body, limit).await
    {
        return Ok(bytes.into());
    }
    Err(format!("standin: the body was cut short or is over {} MiB", limit >> 20))
}

impl Server {
    async fn receive(self: Arc<Self>, mut request: http::Request<Body>) -> io::Result<Response> {
        if let Some(allowed) = &self.allowed_hosts {
            let Some(host) = trusted_host(&request, allowed) else {
                let why = "standin: this Host is not allowed; see serve --allow-host";
                return Ok(self.api.turn_away(&request, 403, why));
            };
            request.extensions_mut().insert(origin(&host));
        }
        let identity = self.api.identify(&request);
        // Only a known user may make the server hold a large body.
        let limit = if matches!(identity, Identity::Anonymous | Identity::Impostor | Identity::BadJwt(_)) {
            1 << 20
        } else {
            LARGEST_UPLOAD
        };
        let (parts, body) = request.into_parts();
        match whole_body(body, limit).await {
            // Any request may be slow, and must not hold up the others.
            Ok(body) => tokio::task::block_in_place(|| self.api.answer(identity, Request::from_parts(parts, body))),
            Err(why) => Ok(self.api.turn_away(&http::Request::from_parts(parts, ()), 413, &why)),
        }
    }
}

impl Api {
    pub fn new(gateway: Gateway) -> io::Result<Self> {
        Ok(Self { gateway, signer: Signer::new()? })
    }

    pub fn identify<B>(&self, request: &http::Request<B>) -> Identity {
        match presented_token(request.headers()) {
            Some(token) => self.gateway.forge().identify(&token).unwrap_or(Identity::Impostor),
            None => self.signer.signer_of(request).map_or(Identity::Anonymous, |name| match name.strip_prefix(GRANT) {
                Some(id) => self.gateway.forge().bot_with_grant(id).unwrap_or(Identity::Impostor),
                None => Identity::User(name),
            }),
        }
    }

    pub fn answer(&self, identity: Identity, request: Request) -> io::Result<Response> {
        let is_graphql = request.uri().path().ends_with("/graphql");
        let call = self.open(identity, &request);
        let mut response = call.send(request).inspect_err(|error| finish(&call, Some(error.to_string())))?;
        match call.session().identity() {
            Identity::User(login) => self.signer.sign_redirect(login, &mut response),
            Identity::Bot(grant) => self.signer.sign_redirect(&format!("{GRANT}{}", grant.id), &mut response),
            _ => {}
        }
        finish(&call, failure(&response, is_graphql));
        Ok(response)
    }

    fn turn_away<B>(&self, request: &http::Request<B>, status: u16, message: &str) -> Response {
        let call = self.open(Identity::Anonymous, request);
        let response = Error::new(status, message).into_response(call.session(), None);
        finish(&call, failure(&response, false));
        response
    }

    fn open<B>(&self, identity: Identity, request: &http::Request<B>) -> Call {
        self.gateway.open(&Caller { identity, surface: Surface::Api }, describe(request))
    }
}

/// A reply whose body fails at once, which makes the server drop the connection.
fn broken_reply(error: io::Error) -> http::Response<Body> {
    http::Response::new(Body::from_stream(futures_util::stream::iter([Err::<Vec<u8>, _>(error)])))
}

fn origin(host: &Authority) -> Origin {
    Origin(format!("http://{host}"))
}

fn describe<B>(request: &http::Request<B>) -> String {
    let target = request.uri().path_and_query().map_or("", |target| target.as_str());
    format!("{} {}", request.method(), Signer::without_signature(target))
}

/// Why the request failed, if it did. GraphQL says so in a reply whose status is 200.
fn failure(response: &Response, is_graphql: bool) -> Option<String> {
    if let Some(GitRefusal(why)) = response.extensions().get() {
        return Some(why.clone());
    }
    let status = response.status();
    let body = response.body();
    if status.is_client_error() || status.is_server_error() {
        return Some(format!("HTTP {status}"));
    }
    // The search spares a good reply from being parsed.
    if !is_graphql || memchr::memmem::find(body, b"\"errors\":").is_none() {
        return None;
    }
    let reply: serde_json::Value = serde_json::from_slice(body).ok()?;
    Some(format!("GraphQL: {}", reply["errors"][0]["message"].as_str()?))
}

fn finish(call: &Call, failure: Option<String>) {
    let outcome = if failure.is_some() { Outcome::Failed } else { Outcome::Ok };
    // The request has been carried out, so its reply stands.
    if let Err(error) = call.finish(outcome, failure) {
        writeln!(io::stderr(), "standin: {error}").ok();
    }
}
