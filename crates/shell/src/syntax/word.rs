//! Words: quoting is read here, and remembered for brace and glob expansion.

use super::cursor::Cursor;
use super::escapes::{Dialect, decode};
use super::{Refusal, excerpt, refuse, substitution, unfinished};

pub const SUBSTITUTION: &str = "command substitution is not supported: run the inner command first and \
    use its output, pipe it to xargs, or put the text in single quotes if it is literal";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Bare(u8),
    Quoted(u8),
    /// After a backslash outside quotes, or from a file.
    Escaped(u8),
    /// An opening quote. It keeps an empty word, and parts what is on either side of it.
    Quote,
    /// A byte of the name in `"$(cat FILE)"`. [`Word::insert_files`] replaces these.
    FileName(u8),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word(pub Vec<Unit>);

impl Unit {
    pub fn byte(self) -> Option<u8> {
        match self {
            Unit::Bare(byte) | Unit::Quoted(byte) | Unit::Escaped(byte) => Some(byte),
            Unit::Quote | Unit::FileName(_) => None,
        }
    }
}

impl Word {
    /// The word without its quotes.
    pub fn text(&self) -> Vec<u8> {
        self.0.iter().filter_map(|unit| unit.byte()).collect()
    }

    pub fn is_bare(&self) -> bool {
        self.0.iter().all(|unit| matches!(unit, Unit::Bare(_)))
    }

    /// Splits `NAME=VALUE`.
    pub fn assignment(&self) -> Option<(String, Word)> {
        let in_name = |unit: &&Unit| matches!(unit, Unit::Bare(byte) if is_name_byte(*byte));
        let name: String = self.0.iter().take_while(in_name).filter_map(|unit| unit.byte()).map(char::from).collect();
        let value = self.0[name.len()..].strip_prefix(&[Unit::Bare(b'=')])?;
        name.starts_with(|first: char| !first.is_ascii_digit()).then(|| (name, Word(value.to_vec())))
    }

    pub fn names_a_file(&self) -> bool {
        self.0.iter().any(|unit| matches!(unit, Unit::FileName(_)))
    }

    /// Replaces each `"$(cat FILE)"` with what `read` gives for that name. It stays text: nothing
    /// in it is split or expanded.
    pub fn insert_files<E>(&mut self, read: &mut impl FnMut(&[u8]) -> Result<Vec<u8>, E>) -> Result<(), E> {
        let mut name = Vec::new();
        for unit in std::mem::take(&mut self.0) {
            if let Unit::FileName(byte) = unit {
                name.push(byte);
                continue;
            }
            if !name.is_empty() {
                let text = as_substituted(read(&std::mem::take(&mut name))?);
                self.0.extend(text.into_iter().map(Unit::Escaped));
            }
            self.0.push(unit);
        }
        Ok(())
    }

    fn push_quoted(&mut self, text: &[u8]) {
        self.0.push(Unit::Quote);
        self.0.extend(text.iter().copied().map(Unit::Quoted));
    }
}

/// A command's output as bash substitutes it.
pub fn as_substituted(mut output: Vec<u8>) -> Vec<u8> {
    output.retain(|&byte| byte != 0);
    while output.pop_if(|byte| *byte == b'\n').is_some() {}
    output
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether bash expands a `$` that stands before this byte.
pub fn starts_expansion(byte: u8) -> bool {
    is_name_byte(byte) || b"{([@*#?-$!".contains(&byte)
}

/// Reads up to the next blank or operator. The word is empty if one comes first.
pub fn read(cursor: &mut Cursor) -> Result<Word, Refusal> {
    read_with(cursor, substitution::read)
}

/// A here-document's delimiter or a substituted file's name. It can hold no substitution, so the
/// parser never recurses.
pub fn read_plain(cursor: &mut Cursor) -> Result<Word, Refusal> {
    read_with(cursor, |_| refuse(SUBSTITUTION))
}

/// Reads what follows `$(` in double quotes.
type Substitute = fn(&mut Cursor) -> Result<Vec<Unit>, Refusal>;

fn read_with(cursor: &mut Cursor, substitute: Substitute) -> Result<Word, Refusal> {
    let mut word = Word::default();
    while let Some(byte) = cursor.peek().filter(|byte| !b" \t\n|&;()<>".contains(byte)) {
        cursor.take();
        match byte {
            b'\\' => word.0.push(Unit::Escaped(cursor.take_raw().unwrap_or(b'\\'))),
            b'\'' => word.push_quoted(single_quoted(cursor)?),
            b'"' => word.0.extend(double_quoted(cursor, substitute)?),
            b'`' => return refuse(SUBSTITUTION),
            b'$' if cursor.eat("'") => word.push_quoted(&dollar_quoted(cursor)?),
            b'$' if cursor.eat("\"") => word.0.extend(double_quoted(cursor, substitute)?),
            b'$' => word.0.push(Unit::Bare(literal_dollar(cursor)?)),
            _ => word.0.push(Unit::Bare(byte)),
        }
    }
    Ok(word)
}

fn unclosed<T>(quote: char) -> Result<T, Refusal> {
    unfinished(&format!("a {quote} quote is never closed"))
}

fn single_quoted<'a>(cursor: &mut Cursor<'a>) -> Result<&'a [u8], Refusal> {
    let text = cursor.take_raw_until(b'\'');
    cursor.take_raw().map_or_else(|| unclosed('\''), |_| Ok(text))
}

fn dollar_quoted(cursor: &mut Cursor) -> Result<Vec<u8>, Refusal> {
    let mut raw = Vec::new();
    loop {
        match cursor.take_raw() {
            None => return unclosed('\''),
            Some(b'\'') => break,
            Some(b'\\') => raw.extend([b'\\'].into_iter().chain(cursor.take_raw())),
            Some(byte) => raw.push(byte),
        }
    }
    let mut text = Vec::new();
    decode(&raw, Dialect::DollarQuote, &mut text);
    // Bash's strings end at a NUL.
    text.truncate(text.iter().position(|&byte| byte == 0).unwrap_or(text.len()));
    Ok(text)
}

fn double_quoted(cursor: &mut Cursor, substitute: Substitute) -> Result<Vec<Unit>, Refusal> {
    let mut units = vec![Unit::Quote];
    let mut text = Vec::new();
    loop {
        match cursor.take() {
            None => return unclosed('"'),
            Some(b'"') => return Ok(units),
            Some(b'$') if !cursor.sees("((") && cursor.eat("(") => units.extend(substitute(cursor)?),
            Some(byte) => push_expanding(cursor, byte, b"$`\\\"", &mut text)?,
        }
        units.extend(text.drain(..).map(Unit::Quoted));
    }
}

/// Appends `byte` where bash would expand `$` and backticks, and a backslash guards `escapable`.
pub fn push_expanding(cursor: &mut Cursor, byte: u8, escapable: &[u8], text: &mut Vec<u8>) -> Result<(), Refusal> {
    match byte {
        b'`' => return refuse(SUBSTITUTION),
        b'$' => text.push(literal_dollar(cursor)?),
        b'\\' => match cursor.take_raw() {
            Some(next) if escapable.contains(&next) => text.push(next),
            next => text.extend([byte].into_iter().chain(next)),
        },
        _ => text.push(byte),
    }
    Ok(())
}

/// After a `$`: refuses unless it stands for itself.
fn literal_dollar(cursor: &mut Cursor) -> Result<u8, Refusal> {
    if !cursor.peek().is_some_and(starts_expansion) {
        return Ok(b'$');
    }
    if cursor.sees("((") || cursor.sees("[") {
        return refuse("arithmetic expansion is not supported: use awk, as in `awk 'BEGIN {print 1 + 2}'`");
    }
    if cursor.sees("(cat <<") {
        return refuse("put double quotes around it, as in \"$(cat <<'EOF' ... )\"");
    }
    if cursor.sees("(cat ") || cursor.sees("(<") {
        return refuse("put double quotes around it, as in \"$(cat FILE)\"");
    }
    if cursor.sees("(") {
        return refuse(SUBSTITUTION);
    }
    let rest = cursor.rest_raw();
    let length = rest.iter().take_while(|&&byte| is_name_byte(byte) || b"{}".contains(&byte)).count();
    refuse(format!(
        "variables are not supported (`${}`): write the value itself, or use single quotes or `\\$` for a literal `$`",
        excerpt(&rest[..length.max(1)])
    ))
}
