//! JSON with the error messages of Go's decoder, and the numbers of its encoder.

use serde::de::DeserializeOwned;

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    serde_json::from_slice(json).map_err(|error| reword(&error, json))
}

/// A finite number as Go's encoder writes it.
pub(crate) fn number(number: f64) -> String {
    match number.abs() {
        1e21.. => format!("{number:e}").replace('e', "e+"),
        size if size != 0.0 && size < 1e-6 => format!("{number:e}"),
        _ => number.to_string(),
    }
}

fn reword(error: &serde_json::Error, json: &[u8]) -> String {
    if error.is_eof() {
        return "unexpected end of JSON input".to_owned();
    }
    let message = error.to_string();
    let line = json.split(|&byte| byte == b'\n').nth(error.line().saturating_sub(1));
    let Some((&found, before)) = line.and_then(|line| line.get(..error.column())?.split_last()) else {
        return message;
    };
    let place = match message.split(" at line ").next().unwrap_or_default() {
        "expected value" => "looking for beginning of value".to_owned(),
        "trailing comma" if found == b']' => "looking for beginning of value".to_owned(),
        "key must be a string" | "trailing comma" => "looking for beginning of object key string".to_owned(),
        "expected `:`" => "after object key".to_owned(),
        "expected `,` or `}`" => "after object key:value pair".to_owned(),
        "expected `,` or `]`" => "after array element".to_owned(),
        "trailing characters" => "after top-level value".to_owned(),
        "invalid number" => "in numeric literal".to_owned(),
        "expected ident" => match unfinished_literal(before) {
            Some(place) => place,
            None => return message,
        },
        "recursion limit exceeded" => return "exceeded max depth".to_owned(),
        _ => return message,
    };
    let found = if found == b'"' { "\"".to_owned() } else { found.escape_ascii().to_string() };
    format!("invalid character '{found}' {place}")
}

fn unfinished_literal(before: &[u8]) -> Option<String> {
    let typed = before.rsplit(|byte| !byte.is_ascii_lowercase()).next()?;
    let word = ["true", "false", "null"].into_iter().find(|w| w.as_bytes().starts_with(typed))?;
    let expected = word.chars().nth(typed.len())?;
    Some(format!("in literal {word} (expecting '{expected}')"))
}
