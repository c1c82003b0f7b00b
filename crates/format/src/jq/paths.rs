//! Indexing and slicing, and reading, setting and deleting along paths.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::value::{MAX_DEPTH, Map, Value};
use crate::limits::{self, Exceeded};

const MAX_INDEX: i64 = 1 << 29;

fn expected(what: &str, found: &Value) -> String {
    format!("expected {what} but got: {found}")
}

pub fn not_a_key(key: &Value) -> String {
    expected("a string for object key", key)
}

/// Why `key` cannot index `value`.
fn mismatch(value: &Value, key: &Value) -> String {
    match (key, value) {
        (Value::String(_), _) => expected("an object", value),
        (Value::Null | Value::Bool(_), Value::Array(_)) => expected("a number for indexing an array", key),
        (Value::Null | Value::Bool(_), Value::String(_)) => expected("a number for indexing a string", key),
        (Value::Null | Value::Bool(_), _) => not_a_key(key),
        _ => expected("an array", value),
    }
}

/// Where `index` falls among `length` items; a negative one counts from the end.
fn position(index: i64, length: usize) -> Option<usize> {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).ok()
}

/// The range that `{"start": _, "end": _}` selects among `length` items of `what`.
fn window(slice: &Value, length: usize, what: &str) -> Result<Range<usize>, String> {
    let bound = |name: &str, default: usize, round: fn(f64) -> f64| {
        let bound = if let Value::Object(map) = slice { map.get(name) } else { None };
        let bound = bound.ok_or_else(|| expected("\"start\" and \"end\" for slicing", slice))?;
        match bound.as_f64() {
            Some(index) => Ok(position(round(index) as i64, length).unwrap_or(0).min(length)),
            None if bound.is_null() => Ok(default),
            None => Err(expected(&format!("a number for indexing {what}"), bound)),
        }
    };
    let start = bound("start", 0, f64::trunc)?;
    Ok(start..bound("end", length, f64::ceil)?.max(start))
}

/// Where `needle` occurs in `haystack`, overlaps included.
pub fn occurrences<T: PartialEq>(haystack: &[T], needle: &[T]) -> Vec<usize> {
    if needle.is_empty() {
        return Vec::new();
    }
    let windows = haystack.windows(needle.len()).enumerate();
    windows.filter(|(_, window)| *window == needle).map(|(start, _)| start).collect()
}

pub fn index(value: &Value, key: &Value) -> Result<Value, String> {
    match (value, key) {
        (_, Value::Null | Value::Bool(_)) => Err(mismatch(value, key)),
        (Value::Null, _) => Ok(Value::Null),
        (Value::Object(map), Value::String(key)) => Ok(map.get(key).cloned().unwrap_or_default()),
        (Value::Array(items), Value::Int(_) | Value::Float(_)) => {
            let at = key.as_i64().and_then(|index| position(index, items.len()));
            Ok(at.and_then(|at| items.get(at)).cloned().unwrap_or_default())
        }
        (Value::String(text), Value::Int(_) | Value::Float(_)) => {
            limits::spend_bytes(text.len());
            let at = key.as_i64().and_then(|index| position(index, text.chars().count()));
            let character = at.and_then(|at| text.chars().nth(at));
            Ok(character.map_or(Value::Null, |character| character.to_string().into()))
        }
        (Value::Array(items), Value::Array(needle)) => {
            Ok(occurrences(items, needle).into_iter().map(Value::from).collect())
        }
        (Value::Array(items), Value::Object(_)) => {
            Ok(items[window(key, items.len(), "an array")?].iter().cloned().collect())
        }
        (Value::String(text), Value::Object(_)) => {
            limits::spend(text.len() / 32);
            let range = window(key, text.chars().count(), "a string")?;
            Ok(text.chars().take(range.end).skip(range.start).collect::<String>().into())
        }
        (_, Value::Object(_)) => window(key, 0, "an array").and(Err(mismatch(value, key))),
        _ => Err(mismatch(value, key)),
    }
}

pub fn get(value: &Value, path: &[Value]) -> Result<Value, String> {
    path.iter().try_fold(value.clone(), |value, key| index(&value, key))
}

pub fn set(value: &mut Value, path: &[Value], new: Value) -> Result<(), String> {
    let Some((key, rest)) = path.split_first() else {
        *value = new;
        return Ok(());
    };
    if path.len() > MAX_DEPTH {
        limits::refuse(Exceeded::ValueDepth);
    }
    if value.is_null() {
        let mut made = match key {
            Value::String(_) => Map::new().into(),
            Value::Null | Value::Bool(_) => return Err(mismatch(value, key)),
            _ => Value::from_iter([]),
        };
        set(&mut made, path, new)?;
        *value = made;
        return Ok(());
    }
    match (&mut *value, key, key.as_i64()) {
        (Value::Object(map), Value::String(key), _) => Rc::make_mut(map).edit(key, |slot| set(slot, rest, new)),
        (Value::Array(_), _, Some(index @ MAX_INDEX..)) => Err(format!("array index too large: {index}")),
        (Value::Array(items), _, Some(index)) => match position(index, items.len()) {
            Some(at) => Rc::make_mut(items).edit(at, |slot| set(slot, rest, new)),
            None => Err(format!("array index should not be negative: {index}")),
        },
        (Value::Array(items), Value::Object(_), _) => {
            let range = window(key, items.len(), "an array")?;
            let mut middle = items[range.clone()].iter().cloned().collect();
            set(&mut middle, rest, new)?;
            let middle = middle.as_array().ok_or_else(|| expected("an array", &middle))?;
            let spliced = items[..range.start].iter().chain(middle).chain(&items[range.end..]);
            *value = spliced.cloned().collect();
            Ok(())
        }
        _ => Err(mismatch(value, key)),
    }
}

/// Deletes all `paths` at once, so that one deletion does not shift another's index.
/// Gives `None` if the value itself goes.
pub fn delete(value: &Value, paths: &[&[Value]]) -> Result<Option<Value>, String> {
    limits::spend(paths.len());
    if paths.iter().any(|path| path.is_empty()) {
        return Ok(None);
    }
    match (value, paths.first()) {
        (Value::Null, _) | (_, None) => Ok(Some(value.clone())),
        (Value::Array(items), _) => delete_items(value, items, paths).map(Some),
        (Value::Object(map), _) => delete_entries(value, map, paths).map(Some),
        (_, Some(path)) => Err(mismatch(value, &path[0])),
    }
}

fn delete_entries(object: &Value, map: &Map, paths: &[&[Value]]) -> Result<Value, String> {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for path in paths {
        let Value::String(key) = &path[0] else {
            return Err(mismatch(object, &path[0]));
        };
        by_key.entry(key).or_default().push(&path[1..]);
    }
    let mut kept = Map::new();
    for (key, value) in map {
        let below = by_key.get(key).map_or(&[][..], Vec::as_slice);
        kept.extend(delete(value, below)?.map(|value| (key.clone(), value)));
    }
    Ok(kept.into())
}

fn delete_items(array: &Value, items: &[Value], paths: &[&[Value]]) -> Result<Value, String> {
    let mut by_index = vec![Vec::new(); items.len()];
    for &(mut path) in paths {
        let mut range = 0..items.len();
        while let [slice @ Value::Object(_), rest @ ..] = path {
            let inner = window(slice, range.len(), "an array")?;
            (range, path) = (range.start + inner.start..range.start + inner.end, rest);
        }
        let Some((key, rest)) = path.split_first() else {
            limits::spend(range.len());
            by_index[range].iter_mut().for_each(|below| below.push(path));
            continue;
        };
        let index = key.as_i64().ok_or_else(|| mismatch(array, key))?;
        if let Some(below) = position(index, range.len()).and_then(|at| by_index[range].get_mut(at)) {
            below.push(rest);
        }
    }
    items.iter().zip(&by_index).filter_map(|(item, below)| delete(item, below).transpose()).collect()
}
