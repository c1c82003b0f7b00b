//! Here-documents.

use super::cursor::Cursor;
use super::word;
use super::{Refusal, excerpt, refuse, unfinished};

/// What follows `<<`. The body comes after the next newline.
pub struct Header {
    delimiter: Vec<u8>,
    quoted: bool,
    strips_tabs: bool,
}

impl Header {
    pub fn read(cursor: &mut Cursor) -> Result<Self, Refusal> {
        let strips_tabs = cursor.eat("-");
        cursor.skip_blanks();
        let word = word::read_plain(cursor)?;
        if word.0.is_empty() {
            return refuse("syntax error: `<<` needs a delimiter, as in <<'EOF'");
        }
        Ok(Header { delimiter: word.text(), quoted: !word.is_bare(), strips_tabs })
    }

    pub fn read_body(&self, cursor: &mut Cursor) -> Result<Vec<u8>, Refusal> {
        self.read_until(cursor, false)
    }

    /// Inside `$(...)`, where the `)` may stand right after the delimiter.
    pub fn read_substituted_body(&self, cursor: &mut Cursor) -> Result<Vec<u8>, Refusal> {
        self.read_until(cursor, true)
    }

    fn read_until(&self, cursor: &mut Cursor, in_substitution: bool) -> Result<Vec<u8>, Refusal> {
        let mut body = Vec::new();
        while !cursor.rest_raw().is_empty() {
            while self.strips_tabs && cursor.rest_raw().starts_with(b"\t") {
                cursor.take_raw();
            }
            let after = cursor.rest_raw().strip_prefix(self.delimiter.as_slice());
            if let Some(rest) = after.filter(|rest| in_substitution && rest.starts_with(b")")) {
                *cursor = Cursor::new(rest);
                return self.literal(body);
            }
            let line = self.read_line(cursor);
            if line == self.delimiter {
                return self.literal(body);
            }
            body.extend(line);
            body.push(b'\n');
        }
        let delimiter = excerpt(&self.delimiter);
        unfinished(&format!("end the here-document with `{delimiter}` on a line of its own, not indented"))
    }

    fn read_line(&self, cursor: &mut Cursor) -> Vec<u8> {
        let mut line = Vec::new();
        loop {
            let part = cursor.take_raw_until(b'\n');
            line.extend(part);
            let backslashes = part.iter().rev().take_while(|&&byte| byte == b'\\').count();
            if cursor.take_raw().is_none() || self.quoted || backslashes % 2 == 0 {
                return line;
            }
            line.pop();
        }
    }

    fn literal(&self, body: Vec<u8>) -> Result<Vec<u8>, Refusal> {
        if self.quoted {
            return Ok(body);
        }
        let mut cursor = Cursor::new(&body);
        let mut text = Vec::new();
        while let Some(byte) = cursor.take() {
            if word::push_expanding(&mut cursor, byte, b"$`\\", &mut text).is_err() {
                let delimiter = excerpt(&self.delimiter);
                return refuse(format!(
                    "`$` and backticks are not expanded in a here-document: write <<'{delimiter}' to keep them as text"
                ));
            }
        }
        Ok(text)
    }
}
