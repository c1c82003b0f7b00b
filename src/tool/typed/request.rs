//! From a typed tool's arguments to a REST request.

use base64::prelude::{BASE64_STANDARD, Engine};
use http::Method;
use http::header::{ACCEPT, CONTENT_TYPE};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use super::table::{Row, Use};
use protocol::Request;

const API: &str = "https://api.github.com";
const IN_SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const IN_PATH: &AsciiSet = &IN_SEGMENT.remove(b'/');

type Values = Map<String, Value>;

/// The arguments, checked, by the names and in the forms that the API takes. As on GitHub's server,
/// unknown ones are passed over, but for a `page` where there are cursors.
pub fn values(row: &Row, arguments: &Values) -> Result<Values, String> {
    if row.query.is_some() && arguments.get("page").and_then(Value::as_u64).is_some_and(|page| page > 1) {
        return Err("this tool has no page parameter; pass pageInfo's endCursor as after".into());
    }
    let mut values = Map::new();
    for Use { name, is_required, parameter } in row.parameters() {
        let is_given = |value: &&Value| !value.is_null() && (is_required || !parameter.is_unset(value));
        let given = arguments.get(name).filter(is_given).cloned();
        let Some(value) = given.or_else(|| parameter.default.clone().map(Value::from)) else {
            if is_required {
                return Err(format!("missing required parameter: {name}"));
            }
            continue;
        };
        let mut value = parameter.read(&value).map_err(|expected| format!("parameter {name} must be {expected}"))?;
        if let Some(prefix) = &parameter.prefix {
            value = format!("{prefix}{}", as_text(&value)).into();
        }
        if parameter.base64 {
            value = BASE64_STANDARD.encode(as_text(&value)).into();
        }
        values.insert(parameter.send_as.as_deref().unwrap_or(name).to_owned(), value);
    }
    if let (Some(owner), Some(repo), Some(query)) = (values.get("_owner"), values.get("_repo"), values.get("q")) {
        let scoped = format!("repo:{}/{} {}", as_text(owner), as_text(repo), as_text(query));
        values.insert("q".into(), scoped.into());
    }
    // GraphQL wants a time where the tool also takes a date.
    if let Some(Value::String(since)) = values.get_mut("since")
        && since.len() == "2026-01-01".len()
    {
        since.push_str("T00:00:00Z");
    }
    Ok(values)
}

pub fn get(path: &str, values: &Values) -> http::Result<Request> {
    http::Request::get(address(path, values)).body(Vec::new())
}

/// What the paths do not take goes in the query of a read, and in the body of a write.
pub fn build(row: &Row, mut values: Values) -> http::Result<Request> {
    let address = address(row.path(), &values);
    let is_in_path = |name: &str| {
        expand(row.path()).contains(&format!("{{{name}}}")) || row.path().contains(&format!("{{{name}+}}"))
    };
    values.retain(|name, _| !is_in_path(name) && !name.starts_with('_'));

    let request = http::Request::builder()
        .method(row.method())
        .header(ACCEPT, row.accept.as_deref().unwrap_or("application/vnd.github+json"));
    if row.method() != Method::GET {
        let body = match &row.query {
            Some(query) => json!({"query": query, "variables": values}),
            None => Value::Object(values),
        };
        return request.uri(address).header(CONTENT_TYPE, "application/json").body(body.to_string().into_bytes());
    }
    let pairs = values.iter().map(|(name, value)| (name, as_text(value)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    request.uri(format!("{address}?{query}")).body(Vec::new())
}

fn expand(path: &str) -> String {
    path.replacen('~', "/repos/{owner}/{repo}", 1)
}

/// Encoding keeps a value inside its place: it can neither add a query nor, unless marked `+`, a segment.
fn address(path: &str, values: &Values) -> String {
    let fill = |part: &str| {
        let Some((name, rest)) = part.split_once('}') else {
            return part.to_owned();
        };
        let (name, reserved) = name.strip_suffix('+').map_or((name, IN_SEGMENT), |name| (name, IN_PATH));
        let text = values.get(name).map(as_text).unwrap_or_default();
        format!("{}{rest}", utf8_percent_encode(text.trim_matches('/'), reserved))
    };
    let path: String = expand(path).split('{').map(fill).collect();
    format!("{API}{}", path.trim_end_matches('/'))
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::TABLE;
    use super::*;

    fn uri(tool: &str, arguments: Value) -> Result<String, String> {
        let row = &TABLE.tools[tool];
        Ok(build(row, values(row, arguments.as_object().unwrap())?).unwrap().uri().to_string())
    }

    #[test]
    fn a_value_stays_in_its_place_in_the_address() {
        assert_eq!(
            uri("get_file_contents", json!({"owner": "a/b", "repo": "c?d", "path": "/e f/{g}#", "ref": "h&i"}))
                .unwrap(),
            "https://api.github.com/repos/a%2Fb/c%3Fd/contents/e%20f/%7Bg%7D%23?ref=h%26i"
        );
    }

    #[test]
    fn arguments_are_held_to_the_schema() {
        for (arguments, complaint) in [
            (json!({"owner": "a"}), "missing required parameter: repo"),
            (json!({"owner": "a", "repo": "b", "page": "two"}), "parameter page must be of type integer"),
            (json!({"owner": "a", "repo": "b", "state": "shut"}), "parameter state must be one of open, closed, all"),
        ] {
            assert!(uri("list_pull_requests", arguments).unwrap_err().starts_with(complaint), "{complaint}");
        }
    }
}
