//! Splits a filter into tokens, one at a time, so that the first mistake is the one reported.

const OPERATORS: [&str; 15] =
    ["?//", "//=", "|=", "+=", "-=", "*=", "/=", "%=", "==", "!=", "<=", ">=", "//", "..", "."];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    End,
    /// A function's name or a keyword.
    Word,
    Variable,
    Format,
    Field,
    Number,
    /// The quote that opens a string; [`Lexer::string_piece`] reads on from there.
    Quote,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'s> {
    pub kind: Kind,
    pub text: &'s str,
    pub offset: usize,
}

#[derive(Debug)]
pub struct SyntaxError {
    pub offset: usize,
    pub message: String,
}

#[derive(Clone)]
pub struct Lexer<'s> {
    source: &'s str,
    offset: usize,
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn word_length(text: &str) -> usize {
    match text.bytes().next() {
        Some(first) if !first.is_ascii_digit() => text.bytes().take_while(|&b| is_word_byte(b)).count(),
        _ => 0,
    }
}

/// The length of `name` or `module::name`.
fn name_length(text: &str) -> usize {
    let length = word_length(text);
    match text[length..].strip_prefix("::").map(word_length) {
        Some(member @ 1..) => length + 2 + member,
        _ => length,
    }
}

/// The length of the number that starts `text`, or of the malformed token.
fn number_length(text: &str) -> Result<usize, usize> {
    let bytes = text.as_bytes();
    let digits = |from: usize| from + bytes[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    let mut end = digits(0);
    if bytes.get(end) == Some(&b'.') {
        end = digits(end + 1);
    }
    if matches!(bytes.get(end), Some(b'e' | b'E')) {
        let exponent = end + 1 + usize::from(matches!(bytes.get(end + 1), Some(b'+' | b'-')));
        end = digits(exponent);
        if end == exponent {
            return Err(end + usize::from(bytes.get(end).is_some_and(|&b| is_word_byte(b))));
        }
    }
    match bytes.get(end) {
        Some(&next) if next == b'.' || is_word_byte(next) => Err(end + 1),
        _ => Ok(end),
    }
}

impl<'s> Lexer<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, offset: 0 }
    }

    fn rest(&self) -> &'s str {
        &self.source[self.offset..]
    }

    fn error(&self, message: String) -> SyntaxError {
        SyntaxError { offset: self.offset, message }
    }

    fn skip_blanks(&mut self) {
        let mut rest = self.rest().trim_start_matches([' ', '\t', '\n', '\r']);
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| c != '\n').trim_start_matches([' ', '\t', '\n', '\r']);
        }
        self.offset = self.source.len() - rest.len();
    }

    pub fn token(&mut self) -> Result<Token<'s>, SyntaxError> {
        self.skip_blanks();
        let rest = self.rest();
        let (kind, length) = match rest.as_bytes() {
            [] => (Kind::End, 0),
            [b'"', ..] => (Kind::Quote, 1),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => match number_length(rest) {
                Ok(length) => (Kind::Number, length),
                Err(length) => {
                    return Err(self.error(format!("invalid token \"{}\"", &rest[..length])));
                }
            },
            [b'.', ..] if word_length(&rest[1..]) > 0 => (Kind::Field, 1 + word_length(&rest[1..])),
            [b'$', ..] if word_length(&rest[1..]) > 0 => (Kind::Variable, 1 + name_length(&rest[1..])),
            [b'@', ..] if word_length(&rest[1..]) > 0 => (Kind::Format, 1 + word_length(&rest[1..])),
            _ if word_length(rest) > 0 => (Kind::Word, name_length(rest)),
            _ => match OPERATORS.iter().find(|operator| rest.starts_with(**operator)) {
                Some(operator) => (Kind::Symbol, operator.len()),
                None => (Kind::Symbol, rest.chars().next().map_or(0, char::len_utf8)),
            },
        };
        let token = Token { kind, text: &rest[..length], offset: self.offset };
        self.offset += length;
        Ok(token)
    }

    /// Reads a string up to its closing quote or its next `\(`, and says whether it has ended.
    pub fn string_piece(&mut self) -> Result<(String, bool), SyntaxError> {
        let mut units = Vec::new();
        loop {
            let rest = self.rest();
            let plain = rest.find(['"', '\\']).unwrap_or(rest.len());
            units.extend(rest[..plain].encode_utf16());
            self.offset += plain;
            match self.rest().as_bytes() {
                [b'"', ..] | [b'\\', b'(', ..] => break,
                [] | [b'\\'] => {
                    self.offset = self.source.len();
                    return Err(self.error("unterminated string literal".to_owned()));
                }
                _ => units.push(self.escape()?),
            }
        }
        let ended = self.rest().starts_with('"');
        self.offset += if ended { 1 } else { 2 };
        Ok((String::from_utf16_lossy(&units), ended))
    }

    fn escape(&mut self) -> Result<u16, SyntaxError> {
        let rest = self.rest();
        let letter = rest[1..].chars().next().unwrap_or_default();
        let mut length = 1 + letter.len_utf8();
        let unit = match letter {
            '"' | '\\' | '/' => Some(letter as u16),
            'b' => Some(8),
            't' => Some(9),
            'n' => Some(10),
            'f' => Some(12),
            'r' => Some(13),
            'u' => {
                length += rest[2..].bytes().take(4).take_while(u8::is_ascii_hexdigit).count();
                u16::from_str_radix(&rest[2..length], 16).ok().filter(|_| length == 6)
            }
            _ => None,
        };
        let invalid = || format!("invalid escape sequence \"{}\" in string literal", &rest[..length]);
        let unit = unit.ok_or_else(|| self.error(invalid()))?;
        self.offset += length;
        Ok(unit)
    }

    /// gojq's complaint about `token`, which was the last one read.
    pub fn unexpected(&self, token: Token) -> SyntaxError {
        let mut ahead = self.clone();
        let text = match token.kind {
            Kind::End => return self.error("unexpected EOF".to_owned()),
            Kind::Quote => match ahead.string_piece() {
                Ok((_, true)) => &self.source[token.offset..ahead.offset],
                Ok((_, false)) => token.text,
                Err(error) => return error,
            },
            _ => token.text,
        };
        let message = format!("unexpected token {}", serde_json::Value::from(text));
        SyntaxError { offset: token.offset, message }
    }
}
