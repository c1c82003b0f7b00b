//! The functions behind `test`, `match`, `capture`, `splits` and `sub`.

use std::rc::Rc;

use regex::{Captures, Match, Regex};

use super::{Fault, Function, Outcome, array, collections, text};
use crate::jq::value::{Map, Value};
use crate::{golang, limits};

pub const FUNCTIONS: &[Function] = &[
    ("_test", 2, |input, args| {
        let subject = text(input)?;
        Ok(compile(args, subject)?.0.is_match(subject).into())
    }),
    ("_match", 2, matches),
    ("_named_captures", 0, named_captures),
    ("_between", 1, |input, args| Ok(between(text(input)?, array(&args[0])?)?.into_iter().collect())),
    ("_replace", 2, replace),
];

/// The expression for a pattern and its flags, and whether to find every match.
fn compile(args: &[Value], subject: &str) -> Outcome<(Rc<Regex>, bool)> {
    let mut pattern = text(&args[0])?.to_owned();
    let flags = if args[1].is_null() { "" } else { text(&args[1])? };
    if flags.contains(|flag| !"gim".contains(flag)) {
        return Err(Fault::plain(format!("unsupported regular expression flag: {flags:?}")));
    }
    for (flag, mode) in [('i', "(?i)"), ('m', "(?s)")] {
        if flags.contains(flag) {
            pattern.insert_str(0, mode);
        }
    }
    match golang::regexp::compile(&pattern, subject) {
        Ok(regex) => Ok((regex, flags.contains('g'))),
        Err(why) => Err(Fault::plain(format!("invalid regular expression {pattern:?}: {why}"))),
    }
}

fn matches(input: &Value, args: &[Value]) -> Outcome {
    let subject = text(input)?;
    let (regex, global) = compile(args, subject)?;
    // Such a pattern may read on to the end before it settles for each short match.
    let may_overrun = regex.as_str().contains(['*', '+']) && regex.as_str().replace("(?", "").contains(['|', '?']);
    // Offsets are in characters; counting goes on from the previous match.
    let mut bytes = 0;
    let mut characters = 0;
    let describe = |captures: Captures| {
        let start = captures.get_match().start();
        limits::spend_bytes(if may_overrun { subject.len() - start } else { 0 });
        characters += subject[bytes..start].chars().count();
        bytes = start;
        let span = |found: Option<Match>| match found {
            Some(found) => [
                ("offset", (characters + subject[start..found.start()].chars().count()).into()),
                ("length", found.as_str().chars().count().into()),
                ("string", found.as_str().into()),
            ],
            None => [("offset", Value::Int(-1)), ("length", Value::Int(0)), ("string", Value::Null)],
        };
        let groups = captures.iter().zip(regex.capture_names()).skip(1).map(|(found, name)| {
            Value::object(span(found).into_iter().chain([("name", name.map_or(Value::Null, Value::from))]))
        });
        Value::object(span(captures.get(0)).into_iter().chain([("captures", groups.collect())]))
    };
    Ok(regex.captures_iter(subject).take(if global { usize::MAX } else { 1 }).map(describe).collect())
}

fn member<'v>(object: &'v Value, key: &str) -> Outcome<&'v Value> {
    let Value::Object(map) = object else {
        return Err(Fault::Type);
    };
    map.get(key).ok_or(Fault::Type)
}

fn named_captures(found: &Value, _: &[Value]) -> Outcome {
    let mut named = Map::new();
    for group in array(member(found, "captures")?)? {
        if let Value::String(name) = member(group, "name")? {
            named.insert(name.clone(), member(group, "string")?.clone());
        }
    }
    Ok(named.into())
}

/// The text before, between and after the matches.
fn between(subject: &str, matches: &[Value]) -> Outcome<Vec<Value>> {
    let mut characters = subject.chars();
    let mut position = 0;
    let mut pieces = Vec::new();
    for found in matches {
        let count = |key| Ok::<_, Fault>(member(found, key)?.as_f64().ok_or(Fault::Type)? as usize);
        let offset = count("offset")?;
        let length = count("length")?;
        let before: String = characters.by_ref().take(offset.saturating_sub(position)).collect();
        pieces.push(before.into());
        characters.by_ref().take(length).for_each(drop);
        position = offset.saturating_add(length);
    }
    pieces.push(characters.as_str().into());
    Ok(pieces)
}

/// Given the matches and the replacements for each, the nth result takes each one's nth.
fn replace(input: &Value, args: &[Value]) -> Outcome {
    let pieces = between(text(input)?, array(&args[0])?)?;
    let choices = array(&args[1])?.iter().map(array).collect::<Outcome<Vec<_>>>()?;
    let Some(count @ 1..) = choices.iter().map(|choice| choice.len()).max() else {
        return Ok(Value::from_iter([input.clone()]));
    };
    let result = |nth: usize| {
        let replaced = pieces.iter().zip(&choices).filter_map(|(before, choice)| Some([before, choice.get(nth)?]));
        collections::add(replaced.flatten().chain(pieces.last()).cloned())
    };
    (0..count).map(result).collect()
}
