//! Reads API answers as Go does, where what is absent is a zero value.

use jiff::Timestamp;
use serde_json::{Value, json};

/// How Go prints a time that was never set.
pub const ZERO_TIME: &str = "0001-01-01T00:00:00Z";

/// With indexing, which gives null for what is absent: `issue["author"]["login"].text()`.
pub trait Json {
    fn text(&self) -> &str;
    fn int(&self) -> i64;
    fn flag(&self) -> bool;
    fn time(&self) -> Option<Timestamp>;
    /// The items of an array.
    fn items(&self) -> &[Value];
    /// The `nodes` of a connection.
    fn nodes(&self) -> &[Value];
    /// The text of `key` in each of the `nodes`.
    fn node_texts(&self, key: &str) -> Vec<&str>;
    /// A time for export: [`ZERO_TIME`] in place of null.
    fn or_zero_time(&self) -> Value;
    /// An object of these keys, in this order, with `""` for null. Null stays null.
    fn pick(&self, keys: &[&str]) -> Value;
}

impl Json for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn int(&self) -> i64 {
        self.as_i64().unwrap_or_default()
    }

    fn flag(&self) -> bool {
        self.as_bool().unwrap_or_default()
    }

    fn time(&self) -> Option<Timestamp> {
        self.as_str()?.parse().ok()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn nodes(&self) -> &[Value] {
        self["nodes"].items()
    }

    fn node_texts(&self, key: &str) -> Vec<&str> {
        self.nodes().iter().map(|node| node[key].text()).collect()
    }

    fn or_zero_time(&self) -> Value {
        self.as_str().unwrap_or(ZERO_TIME).into()
    }

    fn pick(&self, keys: &[&str]) -> Value {
        let value = |key: &str| {
            if self[key].is_null() { json!("") } else { self[key].clone() }
        };
        match self {
            Value::Null => Value::Null,
            _ => keys.iter().map(|&key| (key, value(key))).collect(),
        }
    }
}
