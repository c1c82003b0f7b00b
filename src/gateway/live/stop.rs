//! Why a request goes no further.

use forge::Session;
use http::StatusCode;
use http::header::{CONTENT_TYPE, WWW_AUTHENTICATE};
use protocol::Response;
use serde_json::json;

pub type Result<T> = std::result::Result<T, Stop>;

pub const OUT_OF_SIGHT: &str = "is neither public nor within this world's repositories";

pub enum Stop {
    Refused(String),
    /// It may not be read. What does not exist gets the same answer, which so gives nothing away.
    OutOfSight(String),
    Failed(StatusCode, String),
    /// GitHub's own reply to a question that the guard had to ask first.
    Upstream(Box<Response>),
}

pub fn refuse<T>(why: impl std::fmt::Display) -> Result<T> {
    Err(Stop::Refused(format!("standin: {why}")))
}

impl Stop {
    /// git shows its user only plain text.
    pub fn into_response(self, session: &Session, is_git: bool) -> Response {
        let (status, message) = match self {
            Self::Upstream(response) => return *response,
            Self::Failed(status, message) => (status, message),
            Self::Refused(why) => {
                session.note_refusal(&why);
                (StatusCode::FORBIDDEN, why)
            }
            Self::OutOfSight(what) => {
                let why = format!("standin: {what} {OUT_OF_SIGHT}");
                session.note_refusal(&why);
                (StatusCode::NOT_FOUND, format!("Not Found ({why})"))
            }
        };
        let mut response = if is_git {
            typed("text/plain; charset=utf-8", message + "\n")
        } else {
            json_reply(&json!({"message": message, "status": status.as_str()}))
        };
        *response.status_mut() = status;
        if is_git && status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, http::HeaderValue::from_static("Basic realm=\"GitHub\""));
        }
        response
    }

    /// For one of standin's own commands.
    pub fn into_error(self) -> forge::world::Error {
        forge::world::Error::Unusable(match self {
            Self::Refused(message) | Self::Failed(_, message) => message,
            Self::OutOfSight(what) => format!("{what} {OUT_OF_SIGHT}"),
            Self::Upstream(response) => {
                format!("GitHub says: {} (HTTP {})", said(&response), response.status().as_u16())
            }
        })
    }
}

/// The message of an error reply, in any of GitHub's forms.
pub fn said(response: &Response) -> String {
    let body: serde_json::Value = serde_json::from_slice(response.body()).unwrap_or_default();
    match body["message"].as_str().or(body["errors"][0]["message"].as_str()) {
        Some(message) => message.to_owned(),
        None => String::from_utf8_lossy(response.body()).trim().chars().take(500).collect(),
    }
}

pub fn typed(content_type: &'static str, body: impl Into<Vec<u8>>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(CONTENT_TYPE, http::HeaderValue::from_static(content_type));
    response
}

pub fn json_reply(body: &serde_json::Value) -> Response {
    typed("application/json; charset=utf-8", body.to_string())
}

impl<E: std::error::Error> From<E> for Stop {
    fn from(error: E) -> Self {
        let message = error.to_string();
        Self::Failed(StatusCode::INTERNAL_SERVER_ERROR, format!("standin: {}", message.trim_start_matches("standin: ")))
    }
}
