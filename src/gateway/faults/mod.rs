//! Making a request meet the world's faults.

mod replies;

use std::time::{Duration, Instant};
use std::{io, thread};

use apollo_compiler::ast::{Definition, Document, Selection};
use forge::records::Fault;
use forge::{Distortion, HostSession, Session};
use percent_encoding::percent_decode_str;
use protocol::{Request, Response};

/// How soon a delay notices that its call was stopped.
const DELAY_STEP: Duration = Duration::from_millis(20);

/// Has `answer` carry the request out, unless a fault comes first.
pub fn answer_or_fail(
    session: &HostSession,
    request: Request,
    answer: impl FnOnce(&Session, Request) -> Response,
) -> io::Result<Response> {
    let mut distortions = Vec::new();
    for fault in matching(session, &request) {
        if fault.distorts() {
            distortions.push(Distortion::new(fault));
        } else if count(session, &fault)? {
            return strike(session, &fault, request, answer);
        }
    }
    if distortions.is_empty() {
        return Ok(answer(session, request));
    }
    let response = answer(&session.distorted(distortions.clone()), request);
    for distortion in distortions.iter().filter(|distortion| distortion.was_asked()) {
        count(session, distortion.fault())?;
    }
    Ok(response)
}

fn matching(session: &HostSession, request: &Request) -> Vec<Fault> {
    // The request itself reports a world that cannot be read.
    let mut faults = session.forge().faults().unwrap_or_default();
    faults.retain(|fault| !fault.is_spent());
    if faults.is_empty() {
        return faults;
    }
    let path = percent_decode_str(api::route_path(request)).decode_utf8_lossy();
    let login = session.login().unwrap_or_default().unwrap_or_default();
    let names = if path == "/graphql" { graphql_names(request).unwrap_or_default() } else { Vec::new() };
    faults.retain(|fault| {
        fault.matches_route(request.method().as_str(), &path)
            && fault.user.as_ref().is_none_or(|user| user.eq_ignore_ascii_case(&login))
            && fault.graphql.as_ref().is_none_or(|name| names.contains(name))
    });
    faults
}

/// The name of the operation that the request asks for, and of the fields at its top.
fn graphql_names(request: &Request) -> Option<Vec<String>> {
    let body: serde_json::Value = serde_json::from_slice(request.body()).ok()?;
    let chosen = body["operationName"].as_str().filter(|name| !name.is_empty());
    let document = Document::parse(body["query"].as_str()?, "query").ok()?;
    let mut operations = document.definitions.iter().filter_map(Definition::as_operation_definition);
    let operation = operations.find(|operation| chosen.is_none() || operation.name.as_deref() == chosen)?;
    let fields = operation.selection_set.iter().filter_map(Selection::as_field).map(|field| &field.name);
    Some(operation.name.iter().chain(fields).map(ToString::to_string).collect())
}

/// Counts a matching request, and says whether `fault` strikes it.
fn count(session: &HostSession, fault: &Fault) -> io::Result<bool> {
    // Other requests may have been counted since `fault` was read.
    let is_it = |stored: &&mut Fault| {
        !stored.is_spent() && **stored == Fault { matched: stored.matched, struck: stored.struck, ..fault.clone() }
    };
    let count_stored = |faults: &mut Vec<Fault>| faults.iter_mut().find(is_it).is_some_and(Fault::count);
    let strikes = !fault.counts() || session.forge().edit_faults(count_stored).map_err(io::Error::other)?;
    if strikes {
        session.note_fault(&effect(fault));
    }
    Ok(strikes)
}

fn strike(
    session: &HostSession,
    fault: &Fault,
    request: Request,
    answer: impl FnOnce(&Session, Request) -> Response,
) -> io::Result<Response> {
    let failure = replies::failure(session, fault, &request);
    if fault.after {
        let response = answer(session, request);
        delay(session, fault);
        return failure.unwrap_or(Ok(response));
    }
    delay(session, fault);
    failure.unwrap_or_else(|| Ok(answer(session, request)))
}

fn delay(session: &HostSession, fault: &Fault) {
    let end = Instant::now() + Duration::from_secs_f64(fault.delay.unwrap_or_default());
    while let Some(left) = end.checked_duration_since(Instant::now())
        && session.budget().check().is_ok()
    {
        thread::sleep(left.min(DELAY_STEP));
    }
}

/// What a fault does, in a few words.
pub fn effect(fault: &Fault) -> String {
    let parts = [
        fault.delay.map(|seconds| format!("a delay of {seconds} s")),
        fault.rate_limit.map(|limit| format!("a {} rate limit", limit.word())),
        fault.status.map(|status| format!("HTTP {status}")),
        fault.drop.then(|| "a dropped connection".into()),
        fault.search_lag.map(|seconds| format!("a search that lags by {seconds} s")),
        fault.mergeable_unknown.then(|| "mergeable unknown".into()),
        fault.after.then(|| "after the request was carried out".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
