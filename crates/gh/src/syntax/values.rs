//! Flag values as Go reads them, with Go's errors.

use crate::text::quote;

const INVALID: &str = "invalid syntax";
const OUT_OF_RANGE: &str = "value out of range";

fn failure(function: &str, text: &str, reason: &str) -> String {
    format!("strconv.{function}: parsing {}: {reason}", quote(text))
}

pub fn boolean(text: &str) -> Result<bool, String> {
    match text {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Ok(true),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Ok(false),
        _ => Err(failure("ParseBool", text, INVALID)),
    }
}

pub fn signed(text: &str) -> Result<i64, String> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    magnitude(text.strip_prefix(['-', '+']).unwrap_or(text))
        .and_then(|value| i64::try_from(i128::from(value) * sign).map_err(|_| OUT_OF_RANGE))
        .map_err(|reason| failure("ParseInt", text, reason))
}

pub fn unsigned(text: &str) -> Result<u64, String> {
    magnitude(text).map_err(|reason| failure("ParseUint", text, reason))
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

/// The fields of the first CSV record in `text`.
pub fn csv_record(text: &str) -> Result<Vec<String>, String> {
    let text = text.replace("\r\n", "\n");
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let mut rest = text.trim_start_matches('\n');
    if rest.is_empty() {
        return Err("EOF".into());
    }
    let mut fields = Vec::new();
    loop {
        let field = match rest.strip_prefix('"') {
            Some(quoted) => quoted_field(quoted),
            None => plain_field(rest),
        };
        let (field, after) = field.map_err(|(left, problem)| csv_error(&text[..text.len() - left], problem))?;
        fields.push(field);
        match after.strip_prefix(',') {
            Some(next) => rest = next,
            None => return Ok(fields),
        }
    }
}

/// A field and what follows it; or how many bytes were left at the fault, and the fault.
type Field<'a> = Result<(String, &'a str), (usize, &'static str)>;

fn plain_field(text: &str) -> Field<'_> {
    let (field, after) = text.split_at(text.find([',', '\n']).unwrap_or(text.len()));
    match field.find('"') {
        Some(at) => Err((text.len() - at, "bare \" in non-quoted-field")),
        None => Ok((field.to_owned(), after)),
    }
}

fn quoted_field(mut text: &str) -> Field<'_> {
    const PROBLEM: &str = "extraneous or missing \" in quoted-field";
    let mut field = String::new();
    loop {
        let (part, after) = text.split_once('"').ok_or((0, PROBLEM))?;
        field.push_str(part);
        match after.bytes().next() {
            Some(b'"') => field.push('"'),
            Some(b',' | b'\n') | None => return Ok((field, after)),
            Some(_) => return Err((after.len() + 1, PROBLEM)),
        }
        text = &after[1..];
    }
}

fn csv_error(before: &str, problem: &str) -> String {
    let line = before.matches('\n').count() + 1;
    let column = before.rsplit('\n').next().unwrap_or_default().len() + 1;
    let record = if line > 1 { "record on line 1; " } else { "" };
    format!("{record}parse error on line {line}, column {column}: {problem}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_are_go_literals() {
        for (text, value) in [("010", 8), ("0x10", 16), ("1_0", 10), ("-5", -5), ("+5", 5), ("0", 0), ("0b11", 3)] {
            assert_eq!(signed(text), Ok(value), "{text}");
        }
        for text in ["", "x", "08", "_1", "1_", "--1", "0x", "1.5", "0é"] {
            assert!(signed(text).unwrap_err().ends_with(INVALID), "{text}");
        }
        assert!(signed("9223372036854775808").unwrap_err().ends_with(OUT_OF_RANGE));
        assert!(unsigned("-1").is_err());
    }

    #[test]
    fn slices_are_csv_records() {
        assert_eq!(csv_record(r#""a,b", c,"d""e","#).unwrap(), ["a,b", " c", "d\"e", ""]);
        assert!(csv_record("").unwrap().is_empty());
        assert_eq!(csv_record("a\"b").unwrap_err(), "parse error on line 1, column 2: bare \" in non-quoted-field");
        assert!(csv_record("\"a").unwrap_err().starts_with("parse error on line 1, column 3: extraneous"));
    }
}
