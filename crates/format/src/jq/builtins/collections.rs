//! Builtins on arrays, objects and paths.

use std::cmp::Ordering;

use jaq_core::ValR;

use super::{Fault, Function, Outcome, array};
use crate::jq::paths;
use crate::jq::value::Value;
use crate::limits;

pub const FUNCTIONS: &[Function] = &[
    ("length", 0, length),
    ("keys", 0, keys),
    ("has", 1, has),
    ("contains", 1, |input, args| contains(input, &args[0]).map(Value::from).ok_or(Fault::Type)),
    ("add", 0, |input, _| add(input.children().ok_or(Fault::Type)?)),
    ("join", 1, join),
    ("reverse", 0, |input, _| Ok(array(input)?.iter().rev().cloned().collect())),
    ("flatten", 0, |input, _| flatten(input, f64::INFINITY)),
    ("flatten", 1, flatten_to_depth),
    ("transpose", 0, transpose),
    ("bsearch", 1, bsearch),
    ("indices", 1, |input, args| find(input, &args[0], |all| all.iter().map(|&at| Value::from(at)).collect())),
    ("index", 1, |input, args| find(input, &args[0], |all| all.first().map_or(Value::Null, |&at| at.into()))),
    ("rindex", 1, |input, args| find(input, &args[0], |all| all.last().map_or(Value::Null, |&at| at.into()))),
    ("min", 0, |input, _| minimum(input, input)),
    ("max", 0, |input, _| maximum(input, input)),
    ("sort", 0, |input, _| sort(input, input)),
    ("unique", 0, |input, _| per_group(input, input, first_of_group)),
    ("_min_by", 1, |input, args| minimum(input, &args[0])),
    ("_max_by", 1, |input, args| maximum(input, &args[0])),
    ("_sort_by", 1, |input, args| sort(input, &args[0])),
    ("_unique_by", 1, |input, args| per_group(input, &args[0], first_of_group)),
    ("_group_by", 1, |input, args| per_group(input, &args[0], items_of)),
    ("setpath", 2, |input, args| {
        let mut value = input.clone();
        set_path(&mut value, args[0].clone(), args[1].clone())?;
        Ok(value)
    }),
    ("delpaths", 1, delete_paths),
];

fn length(input: &Value, _: &[Value]) -> Outcome {
    Ok(match input {
        Value::Null => Value::Int(0),
        Value::Bool(_) => return Err(Fault::Type),
        Value::Int(number) => Value::Int(number.saturating_abs()),
        Value::Float(number) => number.abs().into(),
        Value::String(_) => super::text(input)?.chars().count().into(),
        Value::Array(items) => items.len().into(),
        Value::Object(map) => map.len().into(),
    })
}

fn keys(input: &Value, _: &[Value]) -> Outcome {
    match input {
        Value::Object(map) => Ok(map.keys().cloned().map(Value::String).collect()),
        _ => Ok((0..array(input)?.len()).map(Value::from).collect()),
    }
}

fn has(input: &Value, args: &[Value]) -> Outcome {
    match (input, &args[0], args[0].as_i64()) {
        (Value::Null, ..) => Ok(false.into()),
        (Value::Object(map), Value::String(key), _) => Ok(map.contains_key(key).into()),
        (Value::Array(items), _, Some(index)) => Ok((0..items.len() as i64).contains(&index).into()),
        _ => Err(Fault::Type),
    }
}

/// `None` if the two cannot be compared, which inside a container counts as false.
fn contains(whole: &Value, part: &Value) -> Option<bool> {
    limits::spend(1);
    let within = |whole, part| contains(whole, part) == Some(true);
    match (whole, part) {
        (Value::String(_), Value::String(part)) => Some(whole.as_str()?.contains(&**part)),
        (Value::Array(whole), Value::Array(parts)) => {
            Some(parts.iter().all(|part| whole.iter().any(|item| within(item, part))))
        }
        (Value::Object(whole), Value::Object(parts)) => {
            Some(parts.iter().all(|(key, part)| whole.get(key).is_some_and(|value| within(value, part))))
        }
        _ if whole.as_f64().is_some() && part.as_f64().is_some() => Some(whole == part),
        _ => (whole == part).then_some(true),
    }
}

/// Sums values, copying each run of strings only once.
pub fn add(values: impl IntoIterator<Item = Value>) -> Outcome {
    let mut values = values.into_iter().peekable();
    let mut sum = Value::Null;
    while let Some(value) = values.next() {
        sum = (sum + value)?;
        let Some(mut text) = sum.as_str().map(str::to_owned) else {
            continue;
        };
        while let Some(next) = values.next_if(|next| matches!(next, Value::String(_) | Value::Null)) {
            text.push_str(next.as_str().unwrap_or_default());
            limits::afford(text.len());
        }
        sum = text.into();
    }
    Ok(sum)
}

fn join(input: &Value, args: &[Value]) -> Outcome {
    let items = input.children().ok_or(Fault::Type)?.into_iter().map(|item| match item {
        Value::Bool(_) | Value::Int(_) | Value::Float(_) => item.to_json().into(),
        _ => item,
    });
    let separated = items.flat_map(|item| [args[0].clone(), item]).skip(1);
    add(std::iter::once("".into()).chain(separated))
}

fn flatten_to_depth(input: &Value, args: &[Value]) -> Outcome {
    let depth = args[0].as_f64().ok_or_else(|| Fault::TypeOf(args[0].clone()))?;
    if depth < 0.0 {
        return Err(Fault::plain(format!("flatten depth should not be negative: {depth}")));
    }
    flatten(input, depth).map_err(|_| Fault::TypeOf(input.clone()))
}

fn flatten(input: &Value, depth: f64) -> Outcome {
    fn gather(items: &[Value], depth: f64, flat: &mut Vec<Value>) {
        limits::spend(items.len());
        limits::afford(size_of_val(flat.as_slice()));
        for item in items {
            match item {
                Value::Array(inner) if depth != 0.0 => gather(inner, depth - 1.0, flat),
                _ => flat.push(item.clone()),
            }
        }
    }
    let mut flat = Vec::new();
    gather(&input.children().ok_or(Fault::Type)?, depth, &mut flat);
    Ok(flat.into_iter().collect())
}

fn transpose(input: &Value, _: &[Value]) -> Outcome {
    let rows = array(input)?.iter().map(array).collect::<Outcome<Vec<_>>>()?;
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let column = |at| rows.iter().map(|row| row.get::<usize>(at).cloned().unwrap_or_default()).collect::<Value>();
    Ok((0..width).map(column).collect())
}

fn bsearch(input: &Value, args: &[Value]) -> Outcome {
    let items = array(input)?;
    let at = items.partition_point(|item| *item < args[0]);
    Ok(if items.get(at) == Some(&args[0]) { at.into() } else { Value::Int(-1 - at as i128) })
}

fn find(input: &Value, needle: &Value, choose: fn(&[usize]) -> Value) -> Outcome {
    let found = match (input, needle) {
        (Value::Null, _) => return Ok(Value::Null),
        (Value::Array(items), Value::Array(needle)) => paths::occurrences(items, needle),
        (Value::Array(items), _) => paths::occurrences(items, std::slice::from_ref(needle)),
        (Value::String(text), Value::String(needle)) => {
            limits::spend(text.len() / 8);
            limits::spend_bytes(text.len().saturating_mul(needle.len()));
            paths::occurrences::<char>(&Vec::from_iter(text.chars()), &Vec::from_iter(needle.chars()))
        }
        _ => return Err(Fault::Type),
    };
    Ok(choose(&found))
}

/// A key and its item.
type Keyed<'v> = (&'v Value, &'v Value);

fn keyed<'v>(items: &'v Value, keys: &'v Value) -> Outcome<impl Iterator<Item = Keyed<'v>>> {
    Ok(array(keys)?.iter().zip(array(items)?))
}

fn by_key(a: &Keyed, b: &Keyed) -> Ordering {
    a.0.sort_order(b.0)
}

fn minimum(items: &Value, keys: &Value) -> Outcome {
    Ok(keyed(items, keys)?.min_by(by_key).map_or(Value::Null, |(_, item)| item.clone()))
}

fn maximum(items: &Value, keys: &Value) -> Outcome {
    Ok(keyed(items, keys)?.max_by(by_key).map_or(Value::Null, |(_, item)| item.clone()))
}

fn sorted<'v>(items: &'v Value, keys: &'v Value) -> Outcome<Vec<Keyed<'v>>> {
    let mut pairs: Vec<_> = keyed(items, keys)?.collect();
    pairs.sort_by(by_key);
    Ok(pairs)
}

fn items_of(pairs: &[Keyed]) -> Value {
    pairs.iter().map(|&(_, item)| item.clone()).collect()
}

fn first_of_group(group: &[Keyed]) -> Value {
    group[0].1.clone()
}

fn sort(items: &Value, keys: &Value) -> Outcome {
    Ok(items_of(&sorted(items, keys)?))
}

fn per_group(items: &Value, keys: &Value, summary: fn(&[Keyed]) -> Value) -> Outcome {
    Ok(sorted(items, keys)?.chunk_by(|a, b| a.0 == b.0).map(summary).collect())
}

pub fn get_path(input: &Value, path: &Value) -> ValR<Value> {
    let step = |value: Value, key| match value {
        Value::Null | Value::Array(_) | Value::Object(_) => paths::index(&value, key).map_err(Fault::Because),
        _ => Err(Fault::Type),
    };
    let found = array(path).and_then(|keys| keys.iter().try_fold(input.clone(), step));
    found.map_err(|fault| fault.into_error("getpath", input, std::slice::from_ref(path)))
}

pub fn set_path(value: &mut Value, path: Value, new: Value) -> ValR<(), Value> {
    let keys = array(&path).map_err(|fault| fault.into_error("setpath", value, std::slice::from_ref(&path)))?;
    let result = paths::set(value, keys, new.clone()).map_err(Fault::Because);
    result.map_err(|fault| fault.into_error("setpath", value, &[path, new]))
}

pub fn delete_paths(input: &Value, args: &[Value]) -> Outcome {
    let keys = |path| array(path).map_err(|_| Fault::Because(format!("expected an array but got: {path}")));
    let all = array(&args[0])?.iter().map(keys).collect::<Outcome<Vec<_>>>()?;
    Ok(paths::delete(input, &all).map_err(Fault::Because)?.unwrap_or_default())
}
