//! Splits a template into text and the tokens of its actions.

use crate::jq::Value;
use crate::text::quote;

const BLANKS: [char; 4] = [' ', '\t', '\r', '\n'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Open,
    Close,
    Word,
    Variable,
    /// `.name`, or a dot alone.
    Field,
    Number,
    String,
    Character,
    Symbol,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'s> {
    pub kind: Kind,
    pub text: &'s str,
    pub offset: usize,
}

/// A mistake and its offset.
pub type Lexed<T> = Result<T, (usize, String)>;

pub struct Lexer<'s> {
    source: &'s str,
    offset: usize,
    in_action: bool,
    open_parentheses: usize,
}

fn is_word(character: char) -> bool {
    character == '_' || character.is_alphanumeric()
}

fn has_trim_mark(after_open: &str) -> bool {
    after_open.strip_prefix('-').is_some_and(|rest| rest.starts_with(BLANKS))
}

impl<'s> Lexer<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, offset: 0, in_action: false, open_parentheses: 0 }
    }

    fn rest(&self) -> &'s str {
        &self.source[self.offset..]
    }

    fn take(&mut self, kind: Kind, length: usize) -> Token<'s> {
        let token = Token { kind, text: &self.rest()[..length], offset: self.offset };
        self.offset += length;
        token
    }

    fn fail<T>(&self, message: impl ToString) -> Lexed<T> {
        Err((self.offset, message.to_string()))
    }

    fn skip_blanks(&mut self) {
        self.offset = self.source.len() - self.rest().trim_start_matches(BLANKS).len();
    }

    pub fn token(&mut self) -> Lexed<Token<'s>> {
        while !self.in_action {
            let rest = self.rest();
            let length = rest.find("{{").unwrap_or(rest.len());
            let trims = rest.get(length + 2..).is_some_and(has_trim_mark);
            if length > 0 {
                let text = self.take(Kind::Text, length);
                return Ok(Token { text: if trims { text.text.trim_end_matches(BLANKS) } else { text.text }, ..text });
            }
            if rest.is_empty() {
                return Ok(self.take(Kind::End, 0));
            }
            let open = self.take(Kind::Open, if trims { 4 } else { 2 });
            if !self.rest().starts_with("/*") {
                self.in_action = true;
                return Ok(open);
            }
            self.comment()?;
        }
        self.action_token()
    }

    fn comment(&mut self) -> Lexed<()> {
        let Some(end) = self.rest()[2..].find("*/") else {
            return self.fail("unclosed comment");
        };
        self.offset += end + 4;
        self.close().map_or_else(|| self.fail("comment ends before closing delimiter"), |_| Ok(()))
    }

    fn close(&mut self) -> Option<Token<'s>> {
        let trims = self.rest().strip_prefix(BLANKS).is_some_and(|rest| rest.starts_with("-}}"));
        if !trims && !self.rest().starts_with("}}") {
            return None;
        }
        let close = self.take(Kind::Close, if trims { 4 } else { 2 });
        if trims {
            self.skip_blanks();
        }
        self.in_action = false;
        Some(Token { text: "}}", ..close })
    }

    fn action_token(&mut self) -> Lexed<Token<'s>> {
        loop {
            match self.close() {
                Some(_) if self.open_parentheses > 0 => return self.fail("unclosed left paren"),
                Some(close) => return Ok(close),
                None if self.rest().starts_with(BLANKS) => self.offset += 1,
                None => break,
            }
        }
        let rest = self.rest();
        let Some(first) = rest.chars().next() else {
            return self.fail("unclosed action");
        };
        match first {
            '"' => self.quoted(Kind::String, '"', "unterminated quoted string"),
            '`' => self.quoted(Kind::String, '`', "unterminated raw quoted string"),
            '\'' => self.quoted(Kind::Character, '\'', "unterminated character constant"),
            '+' | '-' | '0'..='9' => Ok(self.number()),
            '.' if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => Ok(self.number()),
            '.' => self.name(Kind::Field, 1),
            '$' => self.name(Kind::Variable, 1),
            ':' if rest.starts_with(":=") => Ok(self.take(Kind::Symbol, 2)),
            ':' => self.fail("expected :="),
            ')' if self.open_parentheses == 0 => self.fail("unexpected right paren"),
            _ if is_word(first) => self.name(Kind::Word, 0),
            _ if first.is_ascii_graphic() => {
                self.open_parentheses = self.open_parentheses + usize::from(first == '(') - usize::from(first == ')');
                Ok(self.take(Kind::Symbol, 1))
            }
            _ => self.fail(format!("unrecognized character in action: U+{:04X} '{first}'", first as u32)),
        }
    }

    fn name(&mut self, kind: Kind, sigil: usize) -> Lexed<Token<'s>> {
        let after = self.rest()[sigil..].trim_start_matches(is_word);
        match after.chars().next() {
            Some(next) if !BLANKS.contains(&next) && !".,|:()".contains(next) && !after.starts_with("}}") => {
                self.fail(format!("bad character U+{:04X} '{next}'", next as u32))
            }
            _ => Ok(self.take(kind, self.rest().len() - after.len())),
        }
    }

    fn number(&mut self) -> Token<'s> {
        let bytes = self.rest().as_bytes();
        let continues = |pair: &&[u8]| {
            matches!(pair, [b'e' | b'E', b'+' | b'-'] | [_, b'.' | b'_']) || pair[1].is_ascii_alphanumeric()
        };
        self.take(Kind::Number, 1 + bytes.windows(2).take_while(continues).count())
    }

    fn quoted(&mut self, kind: Kind, mark: char, unterminated: &str) -> Lexed<Token<'s>> {
        let mut characters = self.rest().char_indices().skip(1);
        while let Some((at, character)) = characters.next() {
            match character {
                _ if character == mark => return Ok(self.take(kind, at + 1)),
                '\\' if mark != '`' => _ = characters.next(),
                '\n' if mark != '`' => break,
                _ => {}
            }
        }
        self.fail(unterminated)
    }
}

impl Token<'_> {
    /// The value of a number, string or character.
    pub fn literal(&self) -> Result<Value, String> {
        let text = self.text;
        match self.kind {
            Kind::Number => number(text).map_err(|problem| format!("{problem}: {}", quote(text))),
            Kind::Character => match unquote(text).unwrap_or_default().chars().collect::<Vec<_>>()[..] {
                [character] => Ok((character as usize).into()),
                _ => Err(format!("malformed character constant: {text}")),
            },
            _ => unquote(text).map(Value::from).ok_or_else(|| "invalid syntax".to_owned()),
        }
    }

    /// How Go's messages show it.
    pub fn describe(&self) -> String {
        match self.kind {
            Kind::End => "EOF".to_owned(),
            Kind::Field if self.text == "." => "<.>".to_owned(),
            Kind::Word if super::parser::KEYWORDS.contains(&self.text) => {
                format!("<{}>", self.text)
            }
            _ if self.text.len() > 10 => format!("{}...", quote(&self.text.chars().take(10).collect::<String>())),
            _ => quote(self.text),
        }
    }
}

fn number(text: &str) -> Result<Value, &'static str> {
    match (crate::golang::strconv::parse_int(text), Value::parse_number(text)) {
        (Ok(integer), _) => Ok(Value::Int(integer.into())),
        (_, Some(Value::Int(_))) => Err("integer overflow"),
        (_, Some(float)) => Ok(float),
        _ if text.ends_with(|c: char| c.is_alphabetic() && !"eEi".contains(c)) => Err("bad number syntax"),
        _ => Err("illegal number syntax"),
    }
}

fn unquote(quoted: &str) -> Option<String> {
    let mut rest = &quoted[1..quoted.len() - 1];
    if quoted.starts_with('`') {
        return Some(rest.replace('\r', ""));
    }
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let code = |digits: std::ops::Range<usize>, radix| u32::from_str_radix(escape.get(digits)?, radix).ok();
        let (length, code) = match escape.chars().next()? {
            'x' => (3, code(1..3, 16)?),
            'u' => (5, code(1..5, 16)?),
            'U' => (9, code(1..9, 16)?),
            '0'..='7' => (3, code(0..3, 8)?),
            letter if letter == '\\' || quoted.starts_with(letter) => (1, letter.into()),
            letter => (1, 7 + "abtnvfr".find(letter)? as u32),
        };
        match length {
            ..=3 => bytes.push(u8::try_from(code).ok()?),
            _ => bytes.extend(char::from_u32(code)?.to_string().bytes()),
        }
        rest = &escape[length..];
    }
    bytes.extend(rest.bytes());
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
