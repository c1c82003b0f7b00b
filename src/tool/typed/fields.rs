//! Cutting a REST reply down to the fields that a model can use.

use serde_json::Value;

use super::table::TABLE;

/// `fields` is a row's `keep`.
pub fn keep(json: Value, fields: Option<&str>) -> Value {
    match fields {
        Some(fields) => select(json, &fields.split_whitespace().collect::<Vec<_>>()),
        None => json,
    }
}

/// A GraphQL connection of which only the nodes or only the count was asked for becomes just that.
pub fn flatten(json: Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(flatten).collect(),
        Value::Object(members) => match members.get("nodes").or(members.get("totalCount")) {
            Some(only) if members.len() == 1 => only.clone(),
            _ => members.into_iter().map(|(key, value)| (key, flatten(value))).collect(),
        },
        other => other,
    }
}

fn select(json: Value, paths: &[&str]) -> Value {
    let expand = |path: &&'_ str| match path.strip_prefix('@') {
        Some(name) => TABLE.fields[name].split_whitespace().map(String::from).collect(),
        None => vec![(*path).to_owned()],
    };
    let paths: Vec<String> = paths.iter().flat_map(expand).collect();
    within(json, &paths)
}

fn within(json: Value, paths: &[String]) -> Value {
    let member = |(key, value): (String, Value)| {
        if paths.contains(&key) {
            return Some((key, value));
        }
        let below: Vec<_> = paths.iter().filter_map(|path| path.strip_prefix(&key)?.strip_prefix('.')).collect();
        (!below.is_empty()).then(|| (key, select(value, &below)))
    };
    match json {
        Value::Array(items) => items.into_iter().map(|item| within(item, paths)).collect(),
        Value::Object(members) => members.into_iter().filter_map(member).collect(),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn paths_reach_through_lists_and_named_sets() {
        let reply =
            json!({"total": 1, "url": "", "items": [{"name": "bug", "color": "red", "node_id": ""}], "user": null});
        assert_eq!(
            keep(reply, Some("total items.@label user.login")),
            json!({"total": 1, "items": [{"name": "bug", "color": "red"}], "user": null})
        );
    }
}
