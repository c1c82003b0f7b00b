//! The fields that are taken from GitHub's replies. A field that GitHub adds breaks nothing, and a
//! large repository takes little memory.

use serde_json::Value;

/// GitHub has null there for an account that was deleted. A fixture would take that for a default.
const PEOPLE: [&str; 5] = ["user", "author", "actor", "creator", "closed_by"];
pub const GHOST: &str = "ghost";

/// Those of `keys`, a list of words, that `record` has.
pub fn pick(record: &Value, keys: &str) -> Value {
    let fields = keys.split_whitespace().filter_map(|key| match record.get(key)? {
        Value::Null => PEOPLE.contains(&key).then(|| (key.to_owned(), GHOST.into())),
        value => Some((key.to_owned(), essence(key, value))),
    });
    Value::Object(fields.collect())
}

/// What matters of a record inside another.
fn essence(key: &str, value: &Value) -> Value {
    match (key, value) {
        (_, Value::Array(items)) => items.iter().map(|item| essence(key, item)).collect(),
        (_, Value::Object(person)) if person.contains_key("login") && value["name"].is_null() => value["login"].clone(),
        ("labels", Value::Object(_)) => pick(value, "name color description"),
        ("milestone", Value::Object(_)) => value["title"].clone(),
        ("type", Value::Object(_)) => value["name"].clone(),
        ("head" | "base", Value::Object(_)) => pick(value, "ref sha repo"),
        ("repo", Value::Object(_)) => pick(value, "id full_name private"),
        ("assets" | "pull_request" | "pull_requests", Value::Object(_)) => pick(value, "number"),
        _ => value.clone(),
    }
}

/// Moves the field `key` out of `record`.
pub fn take(record: &mut Value, key: &str) -> Value {
    record.as_object_mut().and_then(|fields| fields.shift_remove(key)).unwrap_or_default()
}

pub fn items(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}
