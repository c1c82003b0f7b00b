//! Writes JSON as Go does: compact for a pipe, or indented and coloured for a person.

use std::io;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use serde_json::{Value, json};

/// Compact JSON with the bytes that Go's encoder gives when it leaves `<>&` alone.
pub fn encode(value: &Value) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    value.serialize(&mut Serializer::with_formatter(&mut bytes, GoFormatter))?;
    Ok(bytes)
}

struct GoFormatter;

impl Formatter for GoFormatter {
    fn write_f64<W: ?Sized + io::Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{}", super::golang::json::number(value))
    }

    fn write_string_fragment<W: ?Sized + io::Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        out.write_all(text.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029").as_bytes())
    }
}

/// How to lay out JSON for a person.
#[derive(Clone, Copy)]
pub struct Style {
    pub indent: bool,
    pub color: bool,
    /// The colour of brackets, commas and colons, in which gh's two printers differ.
    pub punctuation: &'static str,
}

/// Writes JSON indented and coloured, as gh does on a terminal. `depth` is 0 for a whole document.
pub fn write_colored(out: &mut dyn io::Write, value: &Value, depth: usize) -> io::Result<()> {
    write_styled(out, value, Style { indent: true, color: true, punctuation: "1;37" }, depth)
}

pub fn write_styled(out: &mut dyn io::Write, value: &Value, style: Style, depth: usize) -> io::Result<()> {
    let paint =
        |code: &str, text: &str| if style.color { format!("\x1b[{code}m{text}\x1b[m") } else { text.to_owned() };
    let mark = |text| paint(style.punctuation, text);
    let new_line = |depth| format!("\n{}", if style.indent { "  " } else { "" }.repeat(depth));
    let scalar = |value: &Value| encode(value).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let (open, close, members): (_, _, Vec<_>) = match value {
        Value::Array(items) => ("[", "]", items.iter().map(|item| (None, item)).collect()),
        Value::Object(map) => ("{", "}", map.iter().map(|(key, item)| (Some(key.as_str()), item)).collect()),
        Value::Null => return write!(out, "{}", paint("36", "null")),
        Value::Bool(_) => return write!(out, "{}", paint("33", &scalar(value)?)),
        Value::Number(_) => return write!(out, "{}", scalar(value)?),
        Value::String(_) => return write!(out, "{}", paint("32", &scalar(value)?)),
    };
    write!(out, "{}", mark(open))?;
    for (at, (key, item)) in members.iter().enumerate() {
        let comma = if at == 0 { String::new() } else { mark(",") };
        write!(out, "{comma}{}", new_line(depth + 1))?;
        if let Some(key) = key {
            write!(out, "{}{} ", paint("1;34", &scalar(&json!(key))?), mark(":"))?;
        }
        write_styled(out, item, style, depth + 1)?;
    }
    if !members.is_empty() {
        write!(out, "{}", new_line(depth))?;
    }
    write!(out, "{}", mark(close))
}
