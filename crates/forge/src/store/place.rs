//! Finding where in a JSON text a mistake is.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::complete::Mistake;
use super::tidy::snake_case;

pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &bytes[..offset]).count()
}

/// A mistake that has no place is at the first use of the text that it quotes.
pub fn line_of(text: &str, mistake: &Mistake) -> usize {
    let quoted = mistake.cause.split('"').nth(1).filter(|_| mistake.place.is_empty());
    match quoted.and_then(|quoted| text.find(&format!("\"{quoted}\""))) {
        Some(offset) => line_at(text.as_bytes(), offset),
        None => line_of_place(text, &mistake.place),
    }
}

/// The line of the value at `place`, such as `issues[3].state`, or of the nearest that holds it.
fn line_of_place(text: &str, place: &str) -> usize {
    let mut value = text.trim_start();
    for step in place.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        value = child(value, step).unwrap_or(value);
    }
    line_at(text.as_bytes(), value.as_ptr().addr() - text.as_ptr().addr())
}

fn child<'a>(parent: &'a str, step: &str) -> Option<&'a str> {
    if let Ok(index) = step.parse::<usize>() {
        return serde_json::from_str::<Vec<&RawValue>>(parent).ok()?.get(index).map(|item| item.get());
    }
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(parent).ok()?;
    fields.into_iter().find(|(key, _)| key == step || snake_case(key) == step).map(|(_, value)| value.get())
}

/// serde's message, with the column in place of the line that the caller names.
pub fn cause(text: &str, error: &serde_json::Error) -> String {
    if error.is_eof() {
        return if text.trim().is_empty() { "the file is empty" } else { "the file ends before its JSON does" }.into();
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let found: String = line.get(error.column().saturating_sub(1)..).unwrap_or_default().chars().take(20).collect();
    match cause {
        "expected value" | "expected ident" | "key must be a string" | "trailing characters" => {
            format!("column {}: {found:?} is not JSON", error.column())
        }
        _ => format!("column {}: {cause}", error.column()),
    }
}

/// A tree would keep only the last of two equal keys, and lose the other without a word.
pub fn parse_without_repeats(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str::<NoRepeats>(text)?;
    serde_json::from_str(text)
}

struct NoRepeats;

impl<'de> Deserialize<'de> for NoRepeats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($type:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $type)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for NoRepeats {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        let mut seen = std::collections::HashSet::new();
        while let Some(key) = fields.next_key::<String>()? {
            if let Some(key) = seen.replace(key) {
                return Err(de::Error::custom(format!("the key {key:?} is given twice")));
            }
            fields.next_value::<Self>()?;
        }
        Ok(self)
    }
}
