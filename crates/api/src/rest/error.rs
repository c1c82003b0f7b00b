//! Failures, with the status and body that GitHub gives them.

use std::fmt::Display;

use http::StatusCode;
use serde_json::{Value, json};

use super::reply;
use crate::Response;
use forge::{Role, Session};

pub type Result<T> = std::result::Result<T, Error>;

const DOCUMENTATION: &str = "https://docs.github.com/rest";

#[derive(Debug)]
pub struct Error(Box<Failure>);

#[derive(Debug)]
struct Failure {
    status: StatusCode,
    message: String,
    errors: Option<Value>,
}

impl Error {
    pub fn new(status: u16, message: impl Into<String>) -> Self {
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        Self(Box::new(Failure { status, message: message.into(), errors: None }))
    }

    pub fn not_found() -> Self {
        Self::new(404, "Not Found")
    }

    /// Something that GitHub has and standin lacks.
    pub fn gap(what: impl Into<String>) -> Self {
        forge::Error::gap(what).into()
    }

    /// 422 for a body that does not fit the route's schema.
    pub fn invalid_request(complaint: impl Display) -> Self {
        Self::new(422, format!("Invalid request.\n\n{complaint}"))
    }

    /// 422 "Validation Failed", with one entry in `errors`.
    pub fn validation(entry: Value) -> Self {
        Self::new(422, "Validation Failed").with_errors(json!([entry]))
    }

    pub fn internal(cause: impl Display) -> Self {
        Self::new(500, format!("standin: {cause}"))
    }

    pub fn with_errors(mut self, errors: Value) -> Self {
        self.0.errors = Some(errors);
        self
    }

    /// Another message for the same failure, where a route has its own.
    pub fn saying(mut self, message: impl Into<String>) -> Self {
        self.0.message = message.into();
        self
    }

    pub fn status(&self) -> StatusCode {
        self.0.status
    }

    /// Whether a route that took part of the path for a name could have failed this way.
    pub(super) fn may_be_misrouted(&self) -> bool {
        matches!(self.0.status, StatusCode::NOT_FOUND | StatusCode::UNPROCESSABLE_ENTITY)
    }

    /// `page` is the route's place in GitHub's documentation.
    pub fn into_response(self, session: &Session, page: Option<&str>) -> Response {
        let Failure { status, message, errors } = *self.0;
        if status == StatusCode::NOT_IMPLEMENTED {
            session.note_gap(message.trim_start_matches("standin: not implemented: "));
        }
        let mut body = json!({ "message": message });
        if let Some(errors) = errors {
            body["errors"] = errors;
        }
        body["documentation_url"] = match page {
            Some(page) if status != StatusCode::UNAUTHORIZED => format!("{DOCUMENTATION}/{page}").into(),
            _ => DOCUMENTATION.into(),
        };
        body["status"] = status.as_str().into();
        reply::with_body(status, reply::JSON, body.to_string().into_bytes())
    }
}

/// For a shape that fails inside a transaction, as a payload's can.
impl From<Error> for forge::Error {
    fn from(error: Error) -> Self {
        match error.0.status {
            StatusCode::GATEWAY_TIMEOUT => Self::OverBudget(error.0.message.trim_start_matches("standin: ").into()),
            _ => forge::world::Error::Unusable(format!("cannot describe an event: {}", error.0.message)).into(),
        }
    }
}

impl From<forge::Error> for Error {
    fn from(error: forge::Error) -> Self {
        use forge::Error::*;
        let status = match error {
            BadJwt(forge::apps::NO_SUCH_APP) => 404,
            BadCredentials | BadJwt(_) | Anonymous => 401,
            NotFound(_) => return Self::not_found(),
            Denied { needs: Role::Admin | Role::Maintain, .. } => {
                return Self::new(403, "Must have admin rights to Repository.");
            }
            Denied { .. } => return Self::new(403, "Must have push access to repository."),
            Forbidden(_) => 403,
            NotAllowed(_) => 405,
            Conflict(_) => 409,
            Gone(_) => 410,
            Invalid { resource, field, code, message } => {
                return Self::validation(entry(resource, field, code, message));
            }
            Unprocessable(_) | TooLarge(_) => 422,
            DiffTooLarge(message) => {
                let entry = json!({ "resource": "PullRequest", "field": "diff", "code": "too_large" });
                return Self::new(406, message).with_errors(json!([entry]));
            }
            Gap(_) => 501,
            OverBudget(_) => 504,
            World(_) | Git(_) => return Self::internal(error),
        };
        Self::new(status, error.to_string())
    }
}

/// GitHub spells a message out only where the code does not say it all.
fn entry(resource: &str, field: &str, code: &str, message: String) -> Value {
    // The forge has GraphQL's sentence. REST starts it with the field's own spelling.
    let message = if code == "custom" && field == "body" { message.replacen("Body ", "body ", 1) } else { message };
    let mut entry = json!({ "resource": resource, "code": code });
    if !field.is_empty() {
        entry["field"] = field.into();
    }
    if matches!(code, "custom" | "unprocessable") || resource == "Search" {
        entry["message"] = message.into();
    }
    entry
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::internal(error)
    }
}

impl From<forge::world::Error> for Error {
    fn from(error: forge::world::Error) -> Self {
        Self::internal(error)
    }
}
