//! Splitting an expression into its words and signs.

use super::number;
use crate::{Result, invalid};

const SIGNS: [&str; 16] = ["==", "!=", "<=", ">=", "&&", "||", "<", ">", "!", "(", ")", "[", "]", ",", ".", "*"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sign,
    Name,
    Number(f64),
    Boolean(bool),
    Null,
    Text,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub source: &'a str,
}

pub fn split(source: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = source;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n']);
        if rest.is_empty() {
            return Ok(tokens);
        }
        let token = next(rest, tokens.last())?;
        rest = &rest[token.source.len()..];
        tokens.push(token);
    }
}

fn next<'a>(rest: &'a str, previous: Option<&Token>) -> Result<Token<'a>> {
    let follows_value =
        previous.is_some_and(|token| token.kind == Kind::Name || matches!(token.source, "]" | ")" | "*"));
    if rest.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '-' | '+'))
        || (rest.starts_with('.') && !follows_value)
    {
        let source = word(rest, |symbol| symbol != '.' && ends_word(symbol));
        let number = number::parse(source);
        return if number.is_nan() { unexpected(source) } else { Ok(Token { kind: Kind::Number(number), source }) };
    }
    if let Some(source) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) {
        return Ok(Token { kind: Kind::Sign, source });
    }
    if rest.starts_with('\'') {
        return quoted(rest);
    }
    let source = word(rest, ends_word);
    let kind = match source {
        _ if !crate::read::is_identifier(source) => return unexpected(source),
        _ if previous.is_some_and(|token| token.source == ".") => Kind::Name,
        "true" => Kind::Boolean(true),
        "false" => Kind::Boolean(false),
        "null" => Kind::Null,
        "NaN" => Kind::Number(f64::NAN),
        "Infinity" => Kind::Number(f64::INFINITY),
        _ => Kind::Name,
    };
    Ok(Token { kind, source })
}

/// At least one character.
fn word(rest: &str, is_end: impl Fn(char) -> bool) -> &str {
    let end = rest.char_indices().skip(1).find(|(_, symbol)| is_end(*symbol));
    end.map_or(rest, |(end, _)| &rest[..end])
}

fn ends_word(symbol: char) -> bool {
    symbol.is_whitespace() || "()[],.!<>=&|".contains(symbol)
}

/// A quote inside is written twice.
fn quoted(rest: &str) -> Result<Token<'_>> {
    let mut end = 0;
    while rest[end..].starts_with('\'') {
        let Some(length) = rest[end + 1..].find('\'') else {
            return unexpected(rest);
        };
        end += length + 2;
    }
    Ok(Token { kind: Kind::Text, source: &rest[..end] })
}

pub fn unexpected<T>(source: &str) -> Result<T> {
    invalid(format!("Unexpected symbol: '{source}'"))
}
