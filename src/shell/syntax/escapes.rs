//! Backslash escapes, as `$'...'` and `echo -e` read them.

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    DollarQuote,
    Echo,
}

/// Appends the decoded `text`. False if echo's `\c` ended the output.
pub fn decode(mut text: &[u8], dialect: Dialect, output: &mut Vec<u8>) -> bool {
    while let Some(&byte) = text.split_off_first() {
        if byte != b'\\' || text.is_empty() {
            output.push(byte);
        } else if dialect == Dialect::Echo && text[0] == b'c' {
            return false;
        } else {
            let mut rest = text;
            match escape(&mut rest, dialect, output) {
                Some(()) => text = rest,
                None => output.push(b'\\'),
            }
        }
    }
    true
}

/// Decodes what follows a backslash; `None` if that is no escape.
fn escape(text: &mut &[u8], dialect: Dialect, output: &mut Vec<u8>) -> Option<()> {
    let in_quotes = dialect == Dialect::DollarQuote;
    if in_quotes && matches!(text.first(), Some(b'0'..=b'7')) {
        output.push(number(text, 8, 3)? as u8);
        return Some(());
    }
    let byte = match *text.split_off_first()? {
        b'a' => 0x07,
        b'b' => 0x08,
        b'e' | b'E' => 0x1b,
        b'f' => 0x0c,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        b'v' => 0x0b,
        b'\\' => b'\\',
        quote @ (b'\'' | b'"' | b'?') if in_quotes => quote,
        b'0' => number(text, 8, 3).unwrap_or(0) as u8,
        b'x' => number(text, 16, 2)? as u8,
        b'c' => control(text)?,
        letter @ (b'u' | b'U') => {
            let code = number(text, 16, if letter == b'u' { 4 } else { 8 })?;
            let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
            output.extend(character.encode_utf8(&mut [0; 4]).bytes());
            return Some(());
        }
        _ => return None,
    };
    output.push(byte);
    Some(())
}

fn control(text: &mut &[u8]) -> Option<u8> {
    let key = *text.split_off_first()?;
    if key == b'\\' {
        *text = text.strip_prefix(b"\\").unwrap_or(text);
    }
    Some(if key == b'?' { 0x7f } else { key & 0x1f })
}

fn number(text: &mut &[u8], radix: u32, most_digits: usize) -> Option<u32> {
    let mut value = None;
    for _ in 0..most_digits {
        let Some(digit) = text
            .first()
            .and_then(|&byte| char::from(byte).to_digit(radix))
        else {
            break;
        };
        value = Some(value.unwrap_or(0) * radix + digit);
        text.split_off_first();
    }
    value
}
