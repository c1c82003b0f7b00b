//! Builtins on strings, conversions, and the `@` formats.

use base64::Engine;
use base64::alphabet::STANDARD as ALPHABET;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, STANDARD};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Fault, Function, Outcome, array, text};
use crate::golang;
use crate::jq::arithmetic;
use crate::jq::value::Value;
use crate::limits;
use crate::text::escape;

const URI_RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

pub const FUNCTIONS: &[Function] = &[
    ("tostring", 0, |input, _| Ok(input.to_text().into())),
    ("tojson", 0, |input, _| Ok(input.to_json().into())),
    ("fromjson", 0, from_json),
    ("tonumber", 0, to_number),
    ("toboolean", 0, to_boolean),
    ("utf8bytelength", 0, |input, _| Ok(text(input)?.len().into())),
    ("ascii_downcase", 0, |input, _| Ok(text(input)?.to_ascii_lowercase().into())),
    ("ascii_upcase", 0, |input, _| Ok(text(input)?.to_ascii_uppercase().into())),
    ("trim", 0, |input, _| Ok(text(input)?.trim().into())),
    ("ltrim", 0, |input, _| Ok(text(input)?.trim_start().into())),
    ("rtrim", 0, |input, _| Ok(text(input)?.trim_end().into())),
    ("startswith", 1, |input, args| Ok(text(input)?.starts_with(text(&args[0])?).into())),
    ("endswith", 1, |input, args| Ok(text(input)?.ends_with(text(&args[0])?).into())),
    ("ltrimstr", 1, |input, args| Ok(strip(text(input)?, text(&args[0])?, ""))),
    ("rtrimstr", 1, |input, args| Ok(strip(text(input)?, "", text(&args[0])?))),
    ("trimstr", 1, |input, args| Ok(strip(text(input)?, text(&args[0])?, text(&args[0])?))),
    ("explode", 0, |input, _| Ok(text(input)?.chars().map(|c| Value::from(c as usize)).collect())),
    ("implode", 0, implode),
    ("split", 1, split),
    ("_format", 1, format),
];

fn from_json(input: &Value, _: &[Value]) -> Outcome {
    let json = text(input)?.trim();
    limits::spend(json.len() / 4);
    match golang::json::decode(json.as_bytes()) {
        Ok(Value::Float(_)) => Value::parse_number(json).ok_or(Fault::Type),
        Ok(value) => Ok(value),
        Err(_) if json.is_empty() => Err(Fault::Because("EOF".to_owned())),
        Err(why) if why.ends_with("after top-level value") => Err(Fault::Type),
        Err(why) => Err(Fault::Because(why.replace("end of JSON input", "EOF"))),
    }
}

fn to_number(input: &Value, _: &[Value]) -> Outcome {
    if input.as_f64().is_some() {
        return Ok(input.clone());
    }
    Value::parse_number(text(input)?).ok_or_else(|| Fault::Because("invalid number".to_owned()))
}

fn to_boolean(input: &Value, _: &[Value]) -> Outcome {
    if let Value::Bool(_) = input {
        return Ok(input.clone());
    }
    text(input)?.parse().map(Value::Bool).map_err(|_| Fault::Because("invalid boolean".to_owned()))
}

fn strip(text: &str, prefix: &str, suffix: &str) -> Value {
    let text = text.strip_prefix(prefix).unwrap_or(text);
    text.strip_suffix(suffix).unwrap_or(text).into()
}

fn implode(input: &Value, _: &[Value]) -> Outcome {
    let character = |code: &Value| {
        let code = u32::try_from(code.as_i64().ok_or(Fault::Type)?).ok();
        Ok(code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER))
    };
    array(input)?.iter().map(character).collect::<Outcome<String>>().map(Value::from)
}

fn split(input: &Value, args: &[Value]) -> Outcome {
    let [text, separator] = [input, &args[0]].map(|value| value.as_str().ok_or_else(|| Fault::TypeOf(value.clone())));
    Ok(arithmetic::split(text?, separator?))
}

fn format(input: &Value, args: &[Value]) -> Outcome {
    let name = text(&args[0]).map_err(|_| Fault::TypeOf(args[0].clone()))?;
    let formatted = formatted(name, input);
    Ok(formatted.map_err(|fault| fault.into_error(&format!("@{name}"), input, &[]))?.into())
}

fn formatted(name: &str, input: &Value) -> Outcome<String> {
    const HTML: &[(char, &str)] = &[('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('\'', "&apos;"), ('"', "&quot;")];
    const TSV: &[(char, &str)] = &[('\\', r"\\"), ('\t', r"\t"), ('\r', r"\r"), ('\n', r"\n"), ('\0', r"\0")];
    match name {
        "text" => Ok(input.to_text()),
        "json" => Ok(input.to_json()),
        "html" => Ok(escape(&input.to_text(), HTML)),
        "uri" => Ok(utf8_percent_encode(&input.to_text(), URI_RESERVED).to_string()),
        "urid" => decode_uri(&input.to_text()),
        "base64" => Ok(STANDARD.encode(input.to_text())),
        "base64d" => decode_base64(&input.to_text()),
        "tsv" => row(name, array(input)?, "\t", |cell| escape(cell, TSV)),
        "csv" => row(name, array(input)?, ",", |cell| format!("\"{}\"", escape(cell, &[('"', "\"\""), ('\0', r"\0")]))),
        "sh" => row(name, input.as_array().unwrap_or(std::slice::from_ref(input)), " ", |word| {
            format!("'{}'", escape(word, &[('\'', r"'\''"), ('\0', r"\0")]))
        }),
        _ => Err(Fault::plain(format!("format not defined: @{name}"))),
    }
}

fn row(name: &str, cells: &[Value], separator: &str, quote: fn(&str) -> String) -> Outcome<String> {
    let mut line = String::new();
    for (index, cell) in cells.iter().enumerate() {
        line += if index > 0 { separator } else { "" };
        line += &match cell {
            Value::Array(_) | Value::Object(_) => {
                return Err(Fault::plain(format!("@{name} cannot format an array including: {cell}")));
            }
            Value::String(text) => quote(text),
            _ => Some(cell.to_json()).filter(|json| json != "null" || name == "sh").unwrap_or_default(),
        };
        limits::afford(line.len());
    }
    Ok(line)
}

fn decode_uri(text: &str) -> Outcome<String> {
    for (at, _) in text.match_indices('%') {
        let sequence: String = text[at..].chars().take(3).collect();
        if sequence.bytes().filter(u8::is_ascii_hexdigit).count() < 2 {
            return Err(Fault::Because(format!("invalid URL escape {sequence:?}")));
        }
    }
    Ok(percent_decode_str(text).decode_utf8_lossy().into_owned())
}

/// Go skips line breaks, which GitHub puts into file contents.
fn decode_base64(text: &str) -> Outcome<String> {
    let data = text.split('=').next().unwrap_or_default();
    let engine = GeneralPurpose::new(&ALPHABET, NO_PAD.with_decode_allow_trailing_bits(true));
    let bytes = engine.decode(data.replace(['\r', '\n'], "")).map_err(|_| {
        let wrong = data.find(|c: char| !c.is_ascii_alphanumeric() && !"+/\r\n".contains(c));
        let at = wrong.unwrap_or(data.len().saturating_sub(1));
        Fault::Because(format!("illegal base64 data at input byte {at}"))
    })?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
