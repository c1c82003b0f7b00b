//! The typed tools: each call is checked against `tools.toml` and sent to the API.

mod fields;
mod request;
mod table;

use http::header::LOCATION;
use http::{Method, StatusCode};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Answer, Definition, Tool};
use crate::gateway::{Call, Caller};
use protocol::{Request, Response};
use shell::{Capture, Outcome};
use table::{Row, TABLE};

const MOST_REDIRECTS: usize = 3;

/// Why a call failed, as the model gets it.
#[derive(Debug, Serialize)]
struct Failure {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    message: String,
    /// GitHub's details, by field.
    #[serde(skip_serializing_if = "Value::is_null")]
    errors: Value,
}

pub fn definitions() -> Vec<Definition> {
    TABLE.tools.iter().map(|(name, row)| row.definition(name)).collect()
}

/// `name` is one of [`definitions`].
pub fn call(tool: &Tool, caller: &Caller, name: &str, arguments: &Map<String, Value>) -> Answer {
    let call = tool.gateway().open(caller, format!("{name} {}", json!(arguments))).within(tool.timeout());
    let result = perform(&call, &TABLE.tools[name], arguments);
    let outcome = call.session().outcome(if result.is_ok() { Outcome::Ok } else { Outcome::Failed });
    let logged = call.finish(outcome, result.as_ref().err().map(|failure| failure.message.clone()));
    let (text, error) = match result {
        Ok(text) => (text, None),
        Err(mut failure) => {
            if outcome == Outcome::Refused {
                failure.kind = "refused";
            }
            let error = json!({ "error": failure });
            (error.to_string(), Some(error))
        }
    };
    let cut = Capture::cut(&text, tool.budget(), "ask for less, as with perPage or a filter");
    let mut answer = Answer { error, ..Answer::ended(outcome, cut) };
    answer.steps[0].truncated = answer.text != text;
    answer.noting(logged)
}

fn perform(call: &Call, row: &Row, arguments: &Map<String, Value>) -> Result<String, Failure> {
    let mut values = request::values(row, arguments).map_err(Failure::of_arguments)?;
    if let Some(lookup) = &row.lookup {
        let found = get(call, &lookup.path, &values)?;
        values.insert(lookup.into.clone(), found.pointer(&lookup.take).cloned().unwrap_or_default());
    }
    let further = row.also.as_ref().map(|path| get(call, path, &values)).transpose()?;
    let response = send(call, request::build(row, values))?;
    let is_json = response
        .headers()
        .get(http::header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"));
    Ok(match serde_json::from_slice(response.body()) {
        Ok(json) if is_json => shape(row, json, further)?.to_string(),
        _ if response.body().is_empty() && row.method() != Method::GET => {
            json!({"status": response.status().as_u16()}).to_string()
        }
        _ => String::from_utf8_lossy(response.body()).into_owned(),
    })
}

fn shape(row: &Row, mut reply: Value, further: Option<Value>) -> Result<Value, Failure> {
    if let Some(pointer) = &row.take {
        if let Some(error) = reply["errors"].get(0) {
            return Err(Failure::of_query(error));
        }
        return Ok(fields::flatten(reply.pointer_mut(pointer).map(Value::take).unwrap_or_default()));
    }
    if let (Value::Object(own), Some(Value::Object(further))) = (&mut reply, further) {
        for (key, value) in further {
            own.entry(key).or_insert(value);
        }
    }
    Ok(fields::keep(reply, row.keep.as_deref()))
}

fn get(call: &Call, path: &str, values: &Map<String, Value>) -> Result<Value, Failure> {
    Ok(serde_json::from_slice(send(call, request::get(path, values))?.body()).unwrap_or_default())
}

fn send(call: &Call, request: http::Result<Request>) -> Result<Response, Failure> {
    let mut request = request.map_err(|error| Failure::of_arguments(error.to_string()))?;
    let mut response = call.send(request.clone()).map_err(Failure::of_connection)?;
    for _ in 0..MOST_REDIRECTS {
        let location = response.headers().get(LOCATION).filter(|_| response.status().is_redirection());
        let Some(uri) = location.and_then(|location| location.as_bytes().try_into().ok()) else {
            break;
        };
        *request.uri_mut() = uri;
        response = call.send(request.clone()).map_err(Failure::of_connection)?;
    }
    if response.status().is_success() { Ok(response) } else { Err(Failure::of_reply(&response)) }
}

impl Failure {
    fn of_arguments(message: String) -> Self {
        Self { kind: "invalid_arguments", status: None, message, errors: Value::Null }
    }

    fn of_connection(error: std::io::Error) -> Self {
        Self { kind: "connection", status: None, message: error.to_string(), errors: Value::Null }
    }

    fn of_query(error: &Value) -> Self {
        let kind = if error["type"] == "NOT_FOUND" { "not_found" } else { "invalid" };
        Self { kind, status: None, message: error["message"].as_str().unwrap_or_default().into(), errors: Value::Null }
    }

    fn of_reply(response: &Response) -> Self {
        let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
        let kind = match response.status() {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => "forbidden",
            StatusCode::NOT_FOUND | StatusCode::GONE => "not_found",
            StatusCode::METHOD_NOT_ALLOWED | StatusCode::CONFLICT => "conflict",
            StatusCode::NOT_IMPLEMENTED => "not_implemented",
            status if status.is_client_error() => "invalid",
            _ => "internal",
        };
        Self {
            kind,
            status: Some(response.status().as_u16()),
            message: body["message"].as_str().map_or_else(|| response.status().to_string(), String::from),
            errors: body["errors"].clone(),
        }
    }
}
