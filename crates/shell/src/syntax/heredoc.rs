//! Here-documents, and `"$(cat <<'EOF' ... EOF)"`, the usual way to write a long argument.

use super::cursor::Cursor;
use super::word::{self, SUBSTITUTION};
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
        let word = word::read_delimiter(cursor)?;
        if word.0.is_empty() {
            return refuse("syntax error: `<<` needs a delimiter, as in <<'EOF'");
        }
        Ok(Header { delimiter: word.text(), quoted: !word.is_bare(), strips_tabs })
    }

    pub fn read_body(&self, cursor: &mut Cursor) -> Result<Vec<u8>, Refusal> {
        self.read_until(cursor, false)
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
        let (mut cursor, mut text) = (Cursor::new(&body), Vec::new());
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

/// After `$(` in double quotes: the text of `cat <<EOF ... EOF)`, the one substitution allowed.
pub fn substituted(cursor: &mut Cursor) -> Result<Vec<u8>, Refusal> {
    let expect = |cursor: &mut Cursor, token| {
        cursor.skip_blanks();
        if cursor.eat(token) { Ok(()) } else { refuse(SUBSTITUTION) }
    };
    skip_blank_lines(cursor);
    expect(cursor, "cat")?;
    expect(cursor, "<<")?;
    let header = Header::read(cursor)?;
    expect(cursor, "\n")?;
    let mut text = header.read_until(cursor, true)?;
    skip_blank_lines(cursor);
    expect(cursor, ")")?;
    while text.pop_if(|byte| *byte == b'\n').is_some() {}
    Ok(text)
}

fn skip_blank_lines(cursor: &mut Cursor) {
    cursor.skip_blanks();
    while cursor.eat("\n") {
        cursor.skip_blanks();
    }
}
