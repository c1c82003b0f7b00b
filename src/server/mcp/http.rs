//! MCP over Streamable HTTP: who may call, as whom, and cancelling.
//!
//! The server keeps nothing between requests, in any version of the protocol, so nothing expires or
//! piles up. A client of the older handshake gets a session id only to say whose call it cancels.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use axum::Router;
use axum::body::Body;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use http::header::{CONTENT_TYPE, ORIGIN, WWW_AUTHENTICATE};
use http::uri::Authority;
use http::{HeaderMap, HeaderValue, Request, StatusCode, Uri};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::Handler;
use crate::gateway::{Caller, live};
use crate::server::http::whole_body;
use crate::server::listen::{presented_token, trusted_host};
use crate::tool::Toolbox;
use forge::Identity;
use forge::world::audit::{Outcome, Surface};
use forge::world::tokens::hex;

pub const PATH: &str = "/mcp";
const SESSION: &str = "mcp-session-id";
const LARGEST_MESSAGE: usize = 4 << 20;
const REQUEST_CANCELLED: i32 = -32800;

struct Server {
    toolbox: Toolbox,
    allowed_hosts: Vec<String>,
    running: Mutex<HashMap<CallKey, Weak<Notify>>>,
}

/// The user, the session and the request's id.
type CallKey = (String, HeaderValue, Value);

/// As much of a JSON-RPC message as cancelling needs.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Envelope {
    method: String,
    id: Value,
    params: Params,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Params {
    request_id: Value,
}

/// Besides addresses and `localhost`, it answers to the names in `allowed_hosts`.
pub fn router(toolbox: Toolbox, allowed_hosts: Vec<String>) -> Router {
    let server = Arc::new(Server { toolbox, allowed_hosts, running: Mutex::default() });
    let receive = any(move |request: Request<Body>| async move {
        match server.admit(&request) {
            Ok((login, identity)) => server.answer(login, identity, request).await,
            Err((status, why)) => server.turn_away(&request, status, why),
        }
    });
    Router::new().route(PATH, receive.clone()).route("/", receive)
}

impl Server {
    /// The token's owner, by login and as a caller.
    fn admit(&self, request: &Request<Body>) -> Result<(String, Identity), (StatusCode, &'static str)> {
        let host = trusted_host(request, &self.allowed_hosts)
            .ok_or((StatusCode::FORBIDDEN, "this Host is not allowed; see mcp --allow-host"))?;
        if !has_trusted_origin(request.headers(), &host) {
            return Err((StatusCode::FORBIDDEN, "requests from this Origin are not allowed"));
        }
        let forge = self.toolbox.forge();
        if forge.world().is_live() {
            let ask_github = |token: String| tokio::task::block_in_place(|| live::token::bearer(forge, &token));
            return match presented_token(request.headers()).map(ask_github) {
                Some(Ok(Identity::Bearer { login, token })) => Ok((login.clone(), Identity::Bearer { login, token })),
                _ => Err((
                    StatusCode::UNAUTHORIZED,
                    "send `Authorization: Bearer TOKEN`, with a token that GitHub accepts for this repository",
                )),
            };
        }
        match presented_token(request.headers()).map(|token| self.toolbox.forge().identify(&token)) {
            Some(Ok(Identity::User(login))) => Ok((login.clone(), Identity::User(login))),
            Some(Ok(Identity::Bot(grant))) if self.toolbox.forge().honours(&grant) => {
                Ok((grant.login.clone(), Identity::Bot(grant)))
            }
            _ => {
                Err((StatusCode::UNAUTHORIZED, "send `Authorization: Bearer TOKEN`, with a token from `standin token`"))
            }
        }
    }

    fn turn_away(&self, request: &Request<Body>, status: StatusCode, why: &str) -> Response {
        let caller = Caller { identity: Identity::Anonymous, surface: Surface::Mcp };
        let call = self.toolbox.gateway().open(&caller, format!("{} {}", request.method(), request.uri().path()));
        if let Err(error) = call.finish(Outcome::Refused, Some(why.into())) {
            eprintln!("standin: {error}");
        }
        let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (status, challenge, format!("standin: {why}\n")).into_response()
    }

    async fn answer(&self, login: String, identity: Identity, request: Request<Body>) -> Response {
        let (parts, body) = request.into_parts();
        let message = match whole_body(body, LARGEST_MESSAGE).await {
            Ok(message) => message,
            Err(why) => return (StatusCode::PAYLOAD_TOO_LARGE, why + "\n").into_response(),
        };
        let Envelope { method, id, params } = serde_json::from_slice(&message).unwrap_or_default();
        let session = parts.headers.get(SESSION).cloned();
        let reply = self.reply(identity, Request::from_parts(parts, message.into()));
        match (method.as_str(), session) {
            ("initialize", _) => match new_session_id() {
                Ok(session) => ([(SESSION, session)], reply.await).into_response(),
                Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
            },
            ("tools/call", Some(session)) => self.unless_cancelled((login, session, id), reply).await,
            ("notifications/cancelled", Some(session)) => {
                self.cancel(&(login, session, params.request_id));
                reply.await
            }
            _ => reply.await,
        }
    }

    /// Dropping the future, as a disconnection does, cancels the call.
    async fn reply(&self, identity: Identity, request: Request<Body>) -> Response {
        let handler = Handler::new(self.toolbox.clone(), identity);
        let config = StreamableHttpServerConfig::default()
            // `admit` has checked the Host, by the rule that `serve` has.
            .disable_allowed_hosts()
            .with_legacy_session_mode(false)
            .with_json_response(true);
        let service =
            StreamableHttpService::new(move || Ok(handler.clone()), Arc::new(NeverSessionManager::default()), config);
        service.handle(request).await.map(Body::new)
    }

    async fn unless_cancelled(&self, key: CallKey, reply: impl Future<Output = Response>) -> Response {
        let id = key.2.clone();
        let cancelled = Arc::new(Notify::new());
        self.running().insert(key, Arc::downgrade(&cancelled));
        tokio::select! {
            response = reply => response,
            () = cancelled.notified() => {
                let error = json!({"jsonrpc": "2.0", "id": id, "error": {"code": REQUEST_CANCELLED, "message": "cancelled"}});
                ([(CONTENT_TYPE, "application/json")], error.to_string()).into_response()
            }
        }
    }

    fn cancel(&self, key: &CallKey) {
        if let Some(cancelled) = self.running().get(key).and_then(Weak::upgrade) {
            cancelled.notify_one();
        }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<CallKey, Weak<Notify>>> {
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|_, cancelled| cancelled.strong_count() > 0);
        running
    }
}

/// Only browsers send `Origin`. A page has to be this server's own, or on its user's machine.
fn has_trusted_origin(headers: &HeaderMap, host: &Authority) -> bool {
    headers.get_all(ORIGIN).iter().all(|origin| {
        let origin = Uri::try_from(origin.as_bytes()).ok().filter(|origin| origin.scheme().is_some());
        let page = origin.as_ref().and_then(Uri::authority);
        page.is_some_and(|page| page == host || matches!(page.host(), "localhost" | "127.0.0.1" | "[::1]"))
    })
}

fn new_session_id() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(hex(&bytes))
}
