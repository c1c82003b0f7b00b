//! Booleans and numbers as Go's `strconv` reads them, with its errors.

use crate::text::quote;

const INVALID: &str = "invalid syntax";
const OUT_OF_RANGE: &str = "value out of range";

fn failure(function: &str, text: &str, reason: &str) -> String {
    format!("strconv.{function}: parsing {}: {reason}", quote(text))
}

pub fn parse_bool(text: &str) -> Result<bool, String> {
    match text {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Ok(true),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Ok(false),
        _ => Err(failure("ParseBool", text, INVALID)),
    }
}

pub fn parse_int(text: &str) -> Result<i64, String> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    magnitude(text.strip_prefix(['-', '+']).unwrap_or(text))
        .and_then(|value| i64::try_from(i128::from(value) * sign).map_err(|_| OUT_OF_RANGE))
        .map_err(|reason| failure("ParseInt", text, reason))
}

pub fn parse_uint(text: &str) -> Result<u64, String> {
    magnitude(text).map_err(|reason| failure("ParseUint", text, reason))
}

pub fn parse_float(text: &str) -> Result<f64, String> {
    match text.parse::<f64>() {
        Ok(value) if value.is_infinite() && text.contains(|c: char| c.is_ascii_digit()) => {
            Err(failure("ParseFloat", text, OUT_OF_RANGE))
        }
        parsed => parsed.map_err(|_| failure("ParseFloat", text, INVALID)),
    }
}

/// An integer literal of Go: a base prefix, and underscores between digits.
fn magnitude(text: &str) -> Result<u64, &'static str> {
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'o' | b'O', ..] => (8, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        [b'0', _, ..] => (8, &text[1..]),
        _ => (10, text),
    };
    let stray_underscore = text.starts_with('_') || text.ends_with('_') || text.contains("__");
    if digits.is_empty() || stray_underscore || !digits.chars().all(|c| c == '_' || c.is_digit(radix)) {
        return Err(INVALID);
    }
    u64::from_str_radix(&digits.replace('_', ""), radix).map_err(|_| OUT_OF_RANGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_are_go_literals() {
        for (text, value) in [("010", 8), ("0x10", 16), ("1_0", 10), ("-5", -5), ("+5", 5), ("0", 0), ("0b11", 3)] {
            assert_eq!(parse_int(text), Ok(value), "{text}");
        }
        for text in ["", "x", "08", "_1", "1_", "--1", "0x", "1.5", "0é"] {
            assert!(parse_int(text).unwrap_err().ends_with(INVALID), "{text}");
        }
        assert!(parse_int("9223372036854775808").unwrap_err().ends_with(OUT_OF_RANGE));
        assert!(parse_uint("-1").is_err());
    }
}
