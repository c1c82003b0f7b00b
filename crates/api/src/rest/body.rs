//! A request's JSON body, read field by field with GitHub's complaints.

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::Value;

use super::error::{Error, Result};

/// The names that a handler has asked for, to find those that it would have ignored.
pub type Seen = RefCell<Vec<&'static str>>;

/// A JSON object. A field can be read as any type that serde can read: `&str`, `bool`, `u64`,
/// `Time`, `Vec<String>`, a record's enum, a struct of the handler's own, or `Value`.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub(super) value: &'a Value,
    pub(super) seen: &'a Seen,
}

impl<'a> Body<'a> {
    pub fn required<T: Deserialize<'a>>(self, name: &'static str) -> Result<T> {
        if self.value.is_null() {
            return Err(Error::invalid_request("For 'links/0/schema', nil is not an object."));
        }
        match self.field(name)? {
            Some(value) => read(name, value),
            None => Err(Error::invalid_request(format!("{name:?} wasn't supplied."))),
        }
    }

    /// `None` if the field is absent or null.
    pub fn optional<T: Deserialize<'a>>(self, name: &'static str) -> Result<Option<T>> {
        Ok(self.nullable(name)?.flatten())
    }

    /// `None` if the field is absent, and `Some(None)` if it is null.
    pub fn nullable<T: Deserialize<'a>>(self, name: &'static str) -> Result<Option<Option<T>>> {
        self.field(name)?.map(|value| read(name, value)).transpose()
    }

    /// A field that has to be one of `words`. The first is the default.
    pub fn choice(self, name: &'static str, words: &[&'static str]) -> Result<&'static str> {
        let given = self.optional::<&str>(name)?;
        let word = words.iter().find(|word| given.is_none_or(|given| word.eq_ignore_ascii_case(given)));
        word.copied().ok_or_else(|| {
            Error::invalid_request(format!("{} is not a member of {words:?}.", given.unwrap_or_default()))
        })
    }

    /// The whole body, for the few routes that also take an array. Null if there is none.
    pub fn whole(self) -> &'a Value {
        self.value
    }

    fn field(self, name: &'static str) -> Result<Option<&'a Value>> {
        self.seen.borrow_mut().push(name);
        match self.value {
            Value::Object(_) | Value::Null => Ok(self.value.get(name)),
            other => Err(Error::invalid_request(format!("For 'links/0/schema', {other} is not an object."))),
        }
    }
}

fn read<'a, T: Deserialize<'a>>(name: &str, value: &'a Value) -> Result<T> {
    T::deserialize(value).or_else(|error| {
        // GitHub takes `gh api -f draft=true` as it takes `-F`.
        let switch = value.as_str().and_then(|text| text.parse().ok());
        let lenient = switch.and_then(|on| T::deserialize(Value::Bool(on)).ok());
        lenient.ok_or_else(|| Error::invalid_request(complaint(name, value, &error.to_string())))
    })
}

/// GitHub's words for what serde said.
fn complaint(name: &str, value: &Value, said: &str) -> String {
    if let Some(field) = said.strip_prefix("missing field ") {
        return format!("{} wasn't supplied.", field.replace('`', "\""));
    }
    let expected = said.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
    if let Some(rest) = said.strip_prefix("unknown variant `") {
        let given = rest.split('`').next().unwrap_or_default();
        let members: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        return format!("{given} is not a member of {members:?}.");
    }
    if let Some((_, words)) = said.rsplit_once(" is not one of ") {
        let members: Vec<&str> = words.split(", ").collect();
        return format!("{} is not a member of {members:?}.", value.as_str().unwrap_or(name));
    }
    let kind = match expected {
        "a sequence" => "an array",
        "a boolean" => "a boolean",
        "u32" | "u64" | "usize" | "i32" | "i64" => "an integer",
        _ if expected.contains("string") => "a string",
        _ if expected.starts_with("struct") || expected == "a map" => "an object",
        _ => "valid",
    };
    match value {
        Value::Null => format!("For 'properties/{name}', nil is not {kind}."),
        _ => format!("For 'properties/{name}', {value} is not {kind}."),
    }
}
