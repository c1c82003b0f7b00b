//! `--field` and `--raw-field`: nested keys, typed values and placeholders.

use serde_json::{Map, Value, json};

use crate::text::quote;
use crate::{Context, Error, Repo, Result};

/// Deeper values could not be sent, and are dropped by recursion.
const MAX_DEPTH: usize = 50;

pub type Fields = Map<String, Value>;

/// As in gh, all raw fields come before the typed ones.
pub fn parse(gh: &Context, raw: &[String], typed: &[String]) -> Result<Fields> {
    let mut fields = Fields::new();
    for (text, is_typed) in raw.iter().map(|text| (text, false)).chain(typed.iter().map(|text| (text, true))) {
        let (key, value) = text.split_once('=').map_or((text.as_str(), None), |(key, value)| (key, Some(value)));
        let path = key_path(key, value.is_some())?;
        let value = match value {
            Some(value) if is_typed => {
                typed_value(gh, value).map_err(|error| error.context(format!("error parsing {} value", quote(key))))?
            }
            _ => value.into(),
        };
        insert(&mut fields, &path, value)?;
    }
    Ok(fields)
}

/// `a[b][]` gives `a`, `b` and an empty key, which stands for an array.
fn key_path(key: &str, has_value: bool) -> Result<Vec<&str>> {
    let mut pieces = key.split('[');
    let first = pieces.next().filter(|_| has_value || key.contains('['));
    let Some(first) = first else {
        return Err(Error::new(format!("invalid key: {}", quote(key))));
    };
    let path: Vec<_> = [first].into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once(']')?.0))).collect();
    if path.len() > MAX_DEPTH {
        return Err(Error::new(format!("standin: refused: a field is nested more than {MAX_DEPTH} levels deep")));
    }
    if !has_value && path.last() != Some(&"") {
        return Err(Error::new(format!("field {} requires a value separated by an '=' sign", quote(key))));
    }
    Ok(path)
}

fn wrong_type(wanted: &str, key: &str, found: &Value) -> Error {
    let found = match found {
        Value::Null => "<nil>",
        Value::Bool(_) => "bool",
        Value::Number(_) => "int",
        Value::String(_) => "string",
        Value::Array(_) => "[]interface {}",
        Value::Object(_) => "map[string]interface {}",
    };
    Error::new(format!("expected {wanted} type under {}, got {found}", quote(key)))
}

fn insert(fields: &mut Fields, path: &[&str], value: Value) -> Result {
    let [key, rest @ ..] = path else {
        return Ok(());
    };
    let below = &rest[rest.iter().take_while(|key| key.is_empty()).count()..];
    let is_array = below.len() < rest.len();
    if rest.is_empty() && fields.contains_key(*key) {
        return Err(Error::new(format!("unexpected override existing field under {}", quote(key))));
    }
    if rest.is_empty() || (below.is_empty() && value.is_null()) {
        fields.insert(key.to_string(), if is_array { json!([]) } else { value });
        return Ok(());
    }
    match (fields.entry(*key).or_insert_with(|| if is_array { json!([]) } else { json!({}) }), below.first()) {
        (Value::Object(inner), _) if !is_array => insert(inner, below, value),
        (Value::Array(items), None) => {
            items.push(value);
            Ok(())
        }
        (Value::Array(items), Some(next)) if is_array => {
            // A key that the last object has already starts a new one, unless it holds an array.
            if let Some(Value::Object(last)) = items.last_mut()
                && last.get(*next).is_none_or(Value::is_array)
            {
                return insert(last, below, value);
            }
            let mut object = Fields::new();
            insert(&mut object, below, value).map(|()| items.push(object.into()))
        }
        (other, _) => Err(wrong_type(if is_array { "array" } else { "map" }, key, other)),
    }
}

fn typed_value(gh: &Context, text: &str) -> Result<Value> {
    if let Some(file) = text.strip_prefix('@') {
        return gh.read_text(file).map(Value::from);
    }
    Ok(match (text, text.parse::<i64>()) {
        (_, Ok(number)) => number.into(),
        ("true", _) => true.into(),
        ("false", _) => false.into(),
        ("null", _) => Value::Null,
        _ => fill_placeholders(gh, text)?.into(),
    })
}

/// Replaces `{owner}`, `{repo}` and `{branch}`, and the older `:owner`, `:repo` and `:branch`.
pub fn fill_placeholders(gh: &Context, mut text: &str) -> Result<String> {
    let mut filled = String::new();
    while let Some(start) = text.find(['{', ':']) {
        let before = &text[..start];
        let mark = &text[start..=start];
        let rest = &text[start + 1..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let name = &rest[..rest.len() - after.len()];
        let after = if mark == "{" { after.strip_prefix('}') } else { Some(after) };
        filled += before;
        text = match after.filter(|_| matches!(name, "owner" | "repo" | "branch")) {
            Some(after) => {
                filled += &placeholder(gh, name)?;
                after
            }
            None => {
                filled += mark;
                rest
            }
        };
    }
    Ok(filled + text)
}

fn placeholder(gh: &Context, name: &str) -> Result<String> {
    match name {
        "owner" => Ok(repo(gh)?.owner),
        "repo" => Ok(repo(gh)?.name),
        _ if gh.repo_override().is_some() => {
            Err(Error::new("unable to determine an appropriate value for the 'branch' placeholder"))
        }
        _ => gh.current_branch(),
    }
}

/// The fields as a URL's query has them. gh keeps only the innermost key of a nested one.
pub fn query_pairs(fields: &Fields) -> Vec<(String, String)> {
    fn flatten(key: &str, value: &Value, pairs: &mut Vec<(String, String)>) {
        match value {
            Value::Object(members) => pairs.extend(query_pairs(members)),
            Value::Array(items) => items.iter().for_each(|item| flatten(&format!("{key}[]"), item, pairs)),
            Value::Null => pairs.push((key.to_owned(), String::new())),
            Value::String(text) => pairs.push((key.to_owned(), text.clone())),
            _ => pairs.push((key.to_owned(), value.to_string())),
        }
    }
    let mut pairs = Vec::new();
    fields.iter().for_each(|(key, value)| flatten(key, value, &mut pairs));
    pairs
}

fn repo(gh: &Context) -> Result<Repo> {
    gh.repo_override().map_or_else(|| gh.likeliest_repo(), |name| Repo::parse(&name))
}
