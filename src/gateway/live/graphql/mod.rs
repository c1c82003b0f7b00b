//! The GraphQL API.
//!
//! A document is planned as an offline world plans it, which picks the operation and works in its
//! fragments, variables and directives. Only that plan is judged, and a new document is written from it.

mod document;
mod filter;
mod mutations;
mod prepare;
pub mod table;
mod types;

use forge::world::audit::Changed;
use http::{Method, StatusCode};
use protocol::Response;
use serde_json::{Value, json};

use super::asked::Asked;
use super::stop::{Result, Stop, json_reply, refuse};
use super::upstream::{API_TIME, request, with_json};
use super::{FILTERED, Guard, mark_filtered};
use document::Operation;

pub fn answer(guard: &Guard, asked: &Asked) -> Result<Response> {
    if asked.method != Method::POST || !asked.query.is_empty() {
        return refuse("a live world takes GraphQL only in the body of a POST");
    }
    let Value::Object(body) = asked.json()? else {
        return refuse("a live world takes one GraphQL request at a time, as an object");
    };
    let operation = match api::graphql::plan_request(body) {
        Ok((plan, _)) => Operation::of(&plan),
        Err(faults) => return Ok(json_reply(&json!({"errors": faults}))),
    };
    // Clients read a refusal from `errors`, as they do offline.
    judge_and_send(guard, asked, operation).or_else(|stop| {
        let (kind, why) = match stop {
            Stop::Refused(why) => ("FORBIDDEN", why),
            Stop::OutOfSight(what) => ("NOT_FOUND", format!("standin: {what} {}", super::stop::OUT_OF_SIGHT)),
            other => return Err(other),
        };
        guard.session.note_refusal(&why);
        Ok(json_reply(&json!({"data": null, "errors": [{"type": kind, "message": why}]})))
    })
}

fn judge_and_send(guard: &Guard, asked: &Asked, mut operation: Operation) -> Result<Response> {
    let mut foretold = Vec::new();
    if operation.is_mutation {
        for field in operation.fields.iter_mut().filter(|field| field.name != "__typename") {
            foretold.push((field.key.clone(), mutations::judge(guard, field)?));
        }
    }
    let is_narrowed = prepare::operation(guard, &mut operation)?;
    let outgoing = with_json(request(&Method::POST, &guard.site.graphql, &asked.headers), &operation.body())?;
    let changes: Vec<_> = foretold.iter().flat_map(|(_, changes)| changes.clone()).collect();
    let mut response = if changes.is_empty() {
        guard.send(outgoing, API_TIME)?
    } else {
        guard.carry_out(&changes, || guard.send(outgoing, API_TIME), |response| made(&foretold, response))?
    };

    let mut reply = match serde_json::from_slice::<Value>(response.body()) {
        Ok(reply) if reply.is_object() => reply,
        _ if response.status() != StatusCode::OK => return Ok(response),
        _ => return refuse("GitHub's reply is not JSON, so it cannot be filtered"),
    };
    if filter::apply(guard, &operation, &mut reply) || is_narrowed {
        reply["extensions"] = json!({"standin": FILTERED});
        mark_filtered(&mut response);
    }
    *response.body_mut() = reply.to_string().into_bytes();
    Ok(response)
}

/// The changes of the mutations that gave a payload and no error of their own.
fn made(foretold: &[(String, Vec<Changed>)], response: &Response) -> Vec<Changed> {
    let reply: Value = serde_json::from_slice(response.body()).unwrap_or_default();
    let has_failed =
        |key: &str| reply["errors"].as_array().into_iter().flatten().any(|error| error["path"] == json!([key]));
    let made = foretold.iter().filter(|(key, _)| reply["data"][key].is_object() && !has_failed(key));
    made.flat_map(|(_, changes)| changes.clone()).collect()
}
