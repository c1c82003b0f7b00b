//! Judging and sending a REST request that changes something.

use forge::world::audit::Changed;
use http::header::CONTENT_TYPE;
use protocol::documented::Documented;
use protocol::{Response, pattern};
use serde_json::Value;

use super::Place;
use super::table::{REFUSED, ROWS, UPLOADS};
use crate::gateway::live::Guard;
use crate::gateway::live::asked::{Asked, decode};
use crate::gateway::live::forecast::{Forecast, Row};
use crate::gateway::live::stop::{Result, refuse};
use crate::gateway::live::upstream::{API_TIME, TRANSFER_TIME, request, with_json};

/// The parameters of a pattern that are numbers, and so can never be a word of another route.
const NUMBERS: [&str; 6] = ["asset", "id", "job", "number", "reaction", "run"];

pub fn send(guard: &Guard, asked: &Asked, place: &Place) -> Result<Response> {
    let (name, row, parameters) = find(asked.method.as_str(), &place.path)?;
    row.check_kinds(guard)?;
    if let Some(repo) = &place.repo
        && !guard.named.has(repo)
    {
        // A former name of a named repository gets GitHub's redirect.
        guard.named.require(&guard.visible(repo)?.map(|found| found.name).unwrap_or_default())?;
        return refuse(format!("{repo} has been renamed; use its new name"));
    }
    if let Some((name, _)) = asked.query.iter().find(|(name, _)| !row.parameters.contains(&name.as_str())) {
        return refuse(format!("a live world takes {name:?} only in the body of this change"));
    }
    let is_upload = UPLOADS.contains(&name);
    let input = if is_upload { Value::Null } else { asked.json()? };
    if input.get("_method").is_some() {
        return refuse("a live world does not take the field _method");
    }
    let mut forecast = Forecast::new(guard, place.repo.clone().unwrap_or_default(), target(&place.path), input);
    forecast.given = asked.query.iter().cloned().chain(parameters).map(|(name, value)| (name, value.into())).collect();
    let changes = forecast.judge(row)?;

    let base = if is_upload { &guard.site.uploads } else { &guard.site.api };
    let builder = request(&asked.method, &format!("{base}{}", asked.target()), &asked.headers);
    let (outgoing, time) = if is_upload {
        // A server could read a form as more parameters.
        let is_form = |kind: &&http::HeaderValue| kind.to_str().is_ok_and(|kind| kind.to_lowercase().contains("form"));
        let kind = asked
            .content_type
            .as_ref()
            .filter(|kind| !is_form(kind) || kind.as_bytes().starts_with(b"application/vnd."));
        let kind = kind.cloned().unwrap_or(http::HeaderValue::from_static("application/octet-stream"));
        (builder.header(CONTENT_TYPE, kind).body(asked.body.clone())?, TRANSFER_TIME)
    } else {
        (with_json(builder, &forecast.input)?, API_TIME)
    };
    guard.carry_out(&changes, || guard.send(outgoing, time), |response| numbered(&changes, response))
}

type Found = (&'static str, &'static Row, Vec<(String, String)>);

fn find(method: &str, path: &str) -> Result<Found> {
    let fits = |name: &'static str| {
        let route = name.strip_prefix(method)?.strip_prefix(' ')?;
        let mut parameters = Vec::new();
        let is_match = pattern::matches(route, path, |name, text| parameters.push((name.to_owned(), decode(text))));
        let is_sound = |(name, text): &(String, String)| {
            let may_have_slash = route.contains(&format!("{{{name}+}}"));
            let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
            !text.is_empty()
                && (may_have_slash || !text.contains('/'))
                && (is_number || !NUMBERS.contains(&name.as_str()))
        };
        (is_match && parameters.iter().all(is_sound)).then_some((route, parameters))
    };
    if REFUSED.iter().any(|name| fits(name).is_some()) {
        return refuse("a live world changes only its repositories, and this reaches beyond them");
    }
    let named_rows = ROWS.iter().flat_map(|row| row.names.iter().map(move |name| (*name, row)));
    let fitting = named_rows.filter_map(|(name, row)| Some((name, row, fits(name)?)));
    // GitHub may have a route that fits better than the row does.
    let least = Documented::find(method, path).map_or(0, |route| pattern::specificity(route.pattern));
    match fitting.max_by_key(|(_, _, (route, _))| pattern::specificity(route)) {
        Some((name, row, (route, parameters))) if pattern::specificity(route) >= least && !path.ends_with('/') => {
            Ok((name, row, parameters))
        }
        _ => refuse(format!("a live world cannot tell what {method} {} would change", path.replace('~', "..."))),
    }
}

/// How the audit log names what a path leads to.
fn target(path: &str) -> String {
    let path = decode(path.trim_start_matches(['~', '/']));
    match path.split('/').collect::<Vec<_>>()[..] {
        ["issues"] => "issue".into(),
        ["pulls"] => "pull request".into(),
        ["issues", number, ..] if number.parse::<u64>().is_ok() => format!("issue {number}"),
        ["pulls", number, ..] if number.parse::<u64>().is_ok() => format!("pull request {number}"),
        [""] => "repository".into(),
        _ => path,
    }
}

/// A new issue or pull request has a number only now.
fn numbered(changes: &[Changed], response: &Response) -> Vec<Changed> {
    let mut changes = changes.to_vec();
    for change in changes.iter_mut().filter(|change| matches!(change.target.as_str(), "issue" | "pull request")) {
        if let Some(number) = serde_json::from_slice::<Value>(response.body()).unwrap_or_default()["number"].as_u64() {
            change.target += &format!(" {number}");
        }
    }
    changes
}
