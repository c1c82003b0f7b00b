//! GitHub's GraphQL API. A document is checked against the schema and planned, then executed.
//!
//! Each file of `objects` answers the fields of one type, and `mutations` has a function for each
//! mutation. Types, defaults and interfaces come from the schema, so neither repeats them.

mod args;
mod bots;
mod connection;
mod error;
mod execute;
mod field;
mod ids;
mod introspection;
mod mutations;
mod objects;
mod plan;
use protocol::schema;
mod value;

/// What objects and mutations are written with.
mod prelude {
    pub use super::connection::Edge;
    pub use super::error::Error;
    pub use super::field::Field;
    pub(super) use super::ids;
    pub use super::value::{Object, Resolved, Value, record};
}

use http::StatusCode;
use serde_json::{Map, Value as Json, json};

use self::error::Error;
pub use self::plan::{Plan, Selected};
use super::{Request, Response};
use forge::{Identity, Session};

pub fn handle(session: &Session, request: &Request) -> Response {
    let (status, message) = match answer(session, request) {
        Ok(response) => return response,
        Err(Error::Typed { kind, message }) => {
            return refusal(vec![json!({"type": kind, "message": message})]);
        }
        Err(Error::OverBudget(message)) => {
            return refusal(vec![json!({"type": error::LIMITS_EXCEEDED, "message": message})]);
        }
        Err(Error::Unauthorized(message)) => (StatusCode::UNAUTHORIZED, message),
        Err(Error::Fault(message)) => (StatusCode::INTERNAL_SERVER_ERROR, message),
        Err(Error::Gap(what)) => {
            session.note_gap(&what);
            (StatusCode::NOT_IMPLEMENTED, forge::Error::Gap(what).to_string())
        }
    };
    failure(status, &message)
}

fn answer(session: &Session, request: &Request) -> Result<Response, Error> {
    match session.identity() {
        Identity::Anonymous => {
            return Err(Error::Unauthorized("This endpoint requires you to be authenticated.".into()));
        }
        Identity::Impostor | Identity::Bearer { .. } | Identity::App { .. } | Identity::BadJwt(_) => {
            return Err(forge::Error::BadCredentials.into());
        }
        Identity::Viewer | Identity::User(_) | Identity::Bot(_) => {}
    }
    match *request.method() {
        http::Method::POST => {}
        http::Method::GET => {
            return Err(Error::Gap("GET /graphql; post an introspection query instead".into()));
        }
        _ => return Ok(failure(StatusCode::NOT_FOUND, "Not Found")),
    }
    let body = if request.body().is_empty() { Ok(Map::new()) } else { serde_json::from_slice(request.body()) };
    let Ok(body) = body else {
        return Ok(failure(StatusCode::BAD_REQUEST, "Problems parsing JSON"));
    };
    Ok(match plan_request(body) {
        Ok((plan, document)) => reply(StatusCode::OK, execute::execute(session, &document, &plan)?),
        Err(faults) => refusal(faults),
    })
}

/// Checks a request's body against the schema, and plans the operation that it asks for.
pub fn plan_request(mut body: Map<String, Json>) -> Result<(Plan, apollo_compiler::ast::Document), plan::Faults> {
    let variables = variables(body.remove("variables"))?;
    let text = body.get("query").and_then(Json::as_str);
    let document =
        plan::parse(text.ok_or_else(|| plan::fault("A query attribute must be specified and must be a string."))?)?;
    let name = body.get("operationName").and_then(Json::as_str).filter(|name| !name.is_empty());
    Ok((plan::plan(&document, name, &variables)?, document))
}

/// GitHub also takes them as JSON inside a string.
fn variables(given: Option<Json>) -> Result<Map<String, Json>, plan::Faults> {
    let invalid = || plan::fault("Variables are invalid JSON.");
    match given.unwrap_or_default() {
        Json::Null => Ok(Map::new()),
        Json::Object(values) => Ok(values),
        Json::String(text) if text.is_empty() => Ok(Map::new()),
        Json::String(text) => serde_json::from_str(&text).map_err(|_| invalid()),
        _ => Err(invalid()),
    }
}

/// A document that was not run, or not to its end.
fn refusal(faults: plan::Faults) -> Response {
    reply(StatusCode::OK, json!({"errors": faults}).to_string().into_bytes())
}

fn failure(status: StatusCode, message: &str) -> Response {
    let body =
        json!({"message": message, "documentation_url": "https://docs.github.com/graphql", "status": status.as_str()});
    reply(status, body.to_string().into_bytes())
}

fn reply(status: StatusCode, body: Vec<u8>) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    response
        .headers_mut()
        .insert(http::header::CONTENT_TYPE, http::HeaderValue::from_static("application/json; charset=utf-8"));
    response
}
