//! `standin serve`: HTTP requests, authenticated and audited, answered by [`api::handle`].

use std::io::{self, Write};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::handler::Handler;
use http::Method;
use http::uri::Authority;

use super::listen::{Listener, presented_token, trusted_host};
use super::signed::Signer;
use api::Origin;
use api::rest::Error;
use forge::world::audit::{Outcome, Surface};
use forge::{Call, Forge, Identity, Permits, Session};
use protocol::{LARGEST_UPLOAD, Request, Response};

struct Server {
    forge: Forge,
    signer: Signer,
    /// None on a Unix socket, which no web page can reach and where `Host` is GitHub's own.
    allowed_hosts: Option<Vec<String>>,
}

/// The API, for `listener`. Over TCP it also answers to the names in `allowed_hosts`.
pub fn router(forge: &Forge, listener: &Listener, allowed_hosts: &[String]) -> io::Result<Router> {
    let allowed_hosts = matches!(listener, Listener::Tcp(..)).then(|| allowed_hosts.to_vec());
    let server = Arc::new(Server { forge: forge.clone(), signer: Signer::new()?, allowed_hosts });
    let handler = move |request: http::Request<Body>| async move { server.receive(request).await.map(Body::from) };
    Ok(Router::new().fallback_service(handler.with_state(())))
}

impl Server {
    async fn receive(self: Arc<Self>, mut request: http::Request<Body>) -> Response {
        if let Some(allowed) = &self.allowed_hosts {
            let Some(host) = trusted_host(&request, allowed) else {
                return self.turn_away(&request, 403, "standin: this Host is not allowed; see serve --allow-host");
            };
            request.extensions_mut().insert(origin(&host));
        }
        let (identity, (parts, body)) = (self.identify(&request), request.into_parts());
        // Only a known user may make the server hold a large body.
        let limit = if matches!(identity, Identity::User(_)) { LARGEST_UPLOAD } else { 1 << 20 };
        let fits = body.size_hint().lower() <= limit as u64;
        let bytes = if fits { axum::body::to_bytes(body, limit).await.ok() } else { None };
        let Some(bytes) = bytes else {
            let message = format!("standin: the body was cut short or is over {} MiB", limit >> 20);
            return self.turn_away(&http::Request::from_parts(parts, ()), 413, &message);
        };
        let request = Request::from_parts(parts, bytes.into());
        if matches!(*request.method(), Method::GET | Method::HEAD) {
            return self.answer(identity, request);
        }
        // A write waits for the world's lock and for the disk.
        tokio::task::block_in_place(|| self.answer(identity, request))
    }

    fn identify<B>(&self, request: &http::Request<B>) -> Identity {
        match presented_token(request.headers()) {
            Some(token) => self.forge.identify(&token).unwrap_or(Identity::Impostor),
            None => self.signer.signer_of(request).map_or(Identity::Anonymous, Identity::User),
        }
    }

    fn answer(&self, identity: Identity, request: Request) -> Response {
        let (session, command) = (self.forge.session(identity, Permits::All), describe(&request));
        let mut response = api::handle(&session, request);
        if let Identity::User(login) = session.identity() {
            self.signer.sign_redirect(login, &mut response);
        }
        audit(&session, command, &response);
        response
    }

    fn turn_away<B>(&self, request: &http::Request<B>, status: u16, message: &str) -> Response {
        let session = self.forge.session(Identity::Anonymous, Permits::READ_ONLY);
        let response = Error::new(status, message).into_response(&session, None);
        audit(&session, describe(request), &response);
        response
    }
}

fn origin(host: &Authority) -> Origin {
    Origin(format!("http://{host}"))
}

fn describe<B>(request: &http::Request<B>) -> String {
    let target = request.uri().path_and_query().map_or("", |target| target.as_str());
    format!("{} {}", request.method(), Signer::without_signature(target))
}

/// Why the request failed, if it did. GraphQL says so in a reply whose status is 200.
fn failure(command: &str, response: &Response) -> Option<String> {
    let (status, body) = (response.status(), response.body());
    if status.is_client_error() || status.is_server_error() {
        return Some(format!("HTTP {status}"));
    }
    // The search spares a good reply from being parsed.
    if !command.ends_with("/graphql") || memchr::memmem::find(body, b"\"errors\":").is_none() {
        return None;
    }
    let reply: serde_json::Value = serde_json::from_slice(body).ok()?;
    Some(format!("GraphQL: {}", reply["errors"][0]["message"].as_str()?))
}

fn audit(session: &Session, command: String, response: &Response) {
    let reason = failure(&command, response);
    let outcome = if reason.is_some() { Outcome::Failed } else { Outcome::Ok };
    let call = Call { surface: Surface::Api, command, outcome, reason };
    // The request has been carried out, so its reply stands.
    if let Err(error) = session.audit(call) {
        writeln!(io::stderr(), "standin: {error}").ok();
    }
}
