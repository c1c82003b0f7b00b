//! Values as JSON text, and as the short previews in error messages.

use std::fmt::{self, Write};

use super::value::Value;
use crate::{golang, limits};

const PREVIEW_BYTES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    /// gojq's own encoder, behind `tojson`.
    Jq,
    /// Go's standard encoder, with which gh prints results.
    Go,
}

struct Encoder {
    dialect: Dialect,
    text: String,
    /// Encoding stops soon after the text is this long.
    enough: usize,
    /// The first number that JSON cannot hold.
    unsupported: Option<f64>,
}

impl Encoder {
    fn run(value: &Value, dialect: Dialect, enough: usize) -> Self {
        let mut encoder = Self { dialect, text: String::new(), enough, unsupported: None };
        encoder.value(value);
        encoder
    }

    fn value(&mut self, value: &Value) {
        limits::spend(1);
        limits::afford(self.text.len());
        match value {
            Value::Null => self.text.push_str("null"),
            Value::Bool(value) => _ = write!(self.text, "{value}"),
            Value::Int(number) => _ = write!(self.text, "{number}"),
            Value::Float(number) => self.float(*number),
            Value::String(text) => self.string(text),
            Value::Array(items) => self.list(['[', ']'], items.iter().map(|item| (None, item))),
            Value::Object(map) => self.list(['{', '}'], map.iter().map(|(k, v)| (Some(&**k), v))),
        }
    }

    fn list<'v>(&mut self, [open, close]: [char; 2], items: impl Iterator<Item = (Option<&'v str>, &'v Value)>) {
        self.text.push(open);
        for (index, (key, value)) in items.enumerate() {
            if self.text.len() > self.enough {
                break;
            }
            if index > 0 {
                self.text.push(',');
            }
            if let Some(key) = key {
                self.string(key);
                self.text.push(':');
            }
            self.value(value);
        }
        self.text.push(close);
    }

    fn float(&mut self, number: f64) {
        if !number.is_finite() {
            self.unsupported.get_or_insert(number);
        }
        if number.is_nan() {
            return self.text.push_str("null");
        }
        self.text += &golang::json::number(number.clamp(f64::MIN, f64::MAX));
    }

    fn string(&mut self, text: &str) {
        limits::spend(text.len().min(self.enough) / 16);
        self.text.push('"');
        for character in text.chars().take(self.enough) {
            let needs_code = match character {
                '\x7f' => self.dialect == Dialect::Jq,
                '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => self.dialect == Dialect::Go,
                _ => character < ' ',
            };
            match character {
                '"' => self.text.push_str("\\\""),
                '\\' => self.text.push_str("\\\\"),
                '\x08' => self.text.push_str("\\b"),
                '\x0c' => self.text.push_str("\\f"),
                '\n' => self.text.push_str("\\n"),
                '\r' => self.text.push_str("\\r"),
                '\t' => self.text.push_str("\\t"),
                _ if needs_code => _ = write!(self.text, "\\u{:04x}", character as u32),
                _ => self.text.push(character),
            }
        }
        self.text.push('"');
    }
}

impl Value {
    /// What `tojson` gives.
    pub fn to_json(&self) -> String {
        Encoder::run(self, Dialect::Jq, usize::MAX).text
    }

    /// What `tostring` gives.
    pub fn to_text(&self) -> String {
        self.as_str().map_or_else(|| self.to_json(), str::to_owned)
    }

    /// How gh prints a value that is neither an array nor an object: fractions get two decimals.
    pub fn to_scalar_text(&self) -> Option<String> {
        Some(match *self {
            Self::Array(_) | Self::Object(_) => return None,
            Self::Null => String::new(),
            Self::Float(f64::INFINITY) => "+Inf".to_owned(),
            Self::Float(f64::NEG_INFINITY) => "-Inf".to_owned(),
            Self::Float(number) if number.fract() == 0.0 => {
                // Every digit of a large number is worked out.
                limits::spend(number.abs().log10() as usize / 2);
                format!("{number:.0}")
            }
            Self::Float(number) => format!("{number:.2}"),
            _ => self.to_text(),
        })
    }

    /// How gh prints the others. Fails with the first number that JSON cannot hold.
    pub fn to_output(&self) -> Result<String, f64> {
        let encoder = Encoder::run(self, Dialect::Go, usize::MAX);
        encoder.unsupported.map_or(Ok(encoder.text), Err)
    }

    pub fn preview(&self) -> String {
        let mut text = Encoder::run(self, Dialect::Jq, PREVIEW_BYTES + 1).text;
        if text.len() <= PREVIEW_BYTES {
            return text;
        }
        let ending = match self {
            Self::String(_) => " ...\"",
            Self::Array(_) => " ...]",
            Self::Object(_) => " ...}",
            _ => " ...",
        };
        let end = (0..=PREVIEW_BYTES - ending.len()).rfind(|&end| text.is_char_boundary(end));
        text.truncate(end.unwrap_or(0));
        text + ending
    }
}

/// The type and a preview, as error messages show a value: `string ("x")`.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => formatter.write_str("null"),
            _ => write!(formatter, "{} ({})", self.type_name(), self.preview()),
        }
    }
}
