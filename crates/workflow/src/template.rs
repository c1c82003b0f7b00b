//! Text with `${{ }}` in it.

use crate::{Error, Expression, Names, Result};

pub const OPEN: &str = "${{";
const CLOSE: &str = "}}";

#[derive(Clone, Debug)]
pub struct Piece<'a> {
    /// As it is written, with any braces.
    pub source: &'a str,
    pub expression: Option<Expression>,
}

pub fn split(text: &str, names: Names) -> Result<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let piece = match rest.strip_prefix(OPEN) {
            Some(after) => {
                let inner =
                    until_close(after).ok_or_else(|| Error::new("The expression is not closed: `}}` is missing"))?;
                let expression = Some(Expression::parse(inner.trim(), names)?);
                Piece { source: &rest[..OPEN.len() + inner.len() + CLOSE.len()], expression }
            }
            None => Piece { source: rest.split_once(OPEN).map_or(rest, |(before, _)| before), expression: None },
        };
        rest = &rest[piece.source.len()..];
        pieces.push(piece);
    }
    Ok(pieces)
}

/// The expression, if there is nothing else. Only such a one keeps its type.
pub fn whole<'a>(pieces: &'a [Piece]) -> Option<&'a Expression> {
    match pieces {
        [only] => only.expression.as_ref(),
        _ => None,
    }
}

/// Whether a mapping's key is `${{ insert }}`, which merges its value into the mapping.
pub fn is_insert(key: &str) -> bool {
    key.strip_prefix(OPEN).and_then(|rest| rest.strip_suffix(CLOSE)).is_some_and(|inner| inner.trim() == "insert")
}

fn until_close(text: &str) -> Option<&str> {
    let mut is_quoted = false;
    for (position, symbol) in text.char_indices() {
        is_quoted ^= symbol == '\'';
        if !is_quoted && text[position..].starts_with(CLOSE) {
            return Some(&text[..position]);
        }
    }
    None
}
