//! Reads API answers as Go does, where what is absent is a zero value.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::keys;

/// How Go prints a time that was never set.
pub const ZERO_TIME: &str = "0001-01-01T00:00:00Z";

/// Reads a reply: `issue.at("author").at("login").text()`. What is absent is null, and null has no keys.
pub trait Json {
    /// The value of a key that the reply should have. In tests, a missing one is a failure; see [`keys`].
    fn at(&self, key: &str) -> &Value;
    fn at_mut(&mut self, key: &str) -> &mut Value;
    /// The value of a key that the reply may lack, such as an optional field of REST.
    fn optional(&self, key: &str) -> &Value;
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
    /// A value for export: `""` in place of null.
    fn or_empty_text(&self) -> Value;
    /// An object of these keys, in this order, with `""` for null. Null stays null.
    fn pick(&self, keys: &[&str]) -> Value;
}

impl Json for Value {
    #[cfg_attr(debug_assertions, track_caller)]
    fn at(&self, key: &str) -> &Value {
        keys::check(self, key);
        &self[key]
    }

    #[cfg_attr(debug_assertions, track_caller)]
    fn at_mut(&mut self, key: &str) -> &mut Value {
        keys::check(self, key);
        &mut self[key]
    }

    fn optional(&self, key: &str) -> &Value {
        &self[key]
    }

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

    #[cfg_attr(debug_assertions, track_caller)]
    fn nodes(&self) -> &[Value] {
        self.at("nodes").items()
    }

    #[cfg_attr(debug_assertions, track_caller)]
    fn node_texts(&self, key: &str) -> Vec<&str> {
        self.nodes().iter().map(|node| node.at(key).text()).collect()
    }

    fn or_zero_time(&self) -> Value {
        self.as_str().unwrap_or(ZERO_TIME).into()
    }

    fn or_empty_text(&self) -> Value {
        if self.is_null() { json!("") } else { self.clone() }
    }

    #[cfg_attr(debug_assertions, track_caller)]
    fn pick(&self, keys: &[&str]) -> Value {
        if self.is_null() {
            return Value::Null;
        }
        let mut picked = json!({});
        for &key in keys {
            picked[key] = self.at(key).or_empty_text();
        }
        picked
    }
}
