//! Backslash escapes, in bash's four dialects.

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    DollarQuote,
    PrintfFormat,
    /// What `%b` prints.
    PrintfArgument,
    Echo,
}

/// Appends the decoded `text`. False if a `\c` ended the output.
pub fn decode(mut text: &[u8], dialect: Dialect, output: &mut Vec<u8>) -> bool {
    while let Some(&byte) = text.split_off_first() {
        match (byte, text.first(), dialect) {
            (b'\\', Some(b'c'), Dialect::Echo | Dialect::PrintfArgument) => return false,
            (b'\\', ..) => decode_one(&mut text, dialect, output),
            _ => output.push(byte),
        }
    }
    true
}

/// Decodes what follows a backslash. If that is no escape, the backslash stands for itself.
pub fn decode_one(text: &mut &[u8], dialect: Dialect, output: &mut Vec<u8>) {
    let mut rest = *text;
    match escape(&mut rest, dialect, output) {
        Some(()) => *text = rest,
        None => output.push(b'\\'),
    }
}

fn escape(text: &mut &[u8], dialect: Dialect, output: &mut Vec<u8>) -> Option<()> {
    let is_like_c = matches!(dialect, Dialect::DollarQuote | Dialect::PrintfFormat);
    let starts_octal = match text.first()? {
        b'0' => is_like_c,
        b'1'..=b'7' => dialect != Dialect::Echo,
        _ => false,
    };
    if starts_octal {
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
        quote @ (b'\'' | b'"' | b'?') if is_like_c => quote,
        b'0' => number(text, 8, 3).unwrap_or(0) as u8,
        b'x' => number(text, 16, 2)? as u8,
        b'c' if dialect == Dialect::DollarQuote => control(text)?,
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
        let Some(digit) = text.first().and_then(|&byte| char::from(byte).to_digit(radix)) else {
            break;
        };
        value = Some(value.unwrap_or(0) * radix + digit);
        text.split_off_first();
    }
    value
}
