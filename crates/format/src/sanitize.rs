//! Turns control characters into caret notation, so that no text from the API can drive a terminal.

/// In `json`, escapes such as `\u001b` count too, and the result is still JSON.
pub fn sanitize(bytes: Vec<u8>, json: bool) -> Vec<u8> {
    let Some(first) = (0..bytes.len()).find(|&at| control_at(&bytes[at..], json).is_some()) else {
        return bytes;
    };
    let mut clean = bytes[..first].to_vec();
    let mut rest = &bytes[first..];
    while let Some(&byte) = rest.first() {
        let Some((code, length)) = control_at(rest, json) else {
            clean.push(byte);
            rest = &rest[1..];
            continue;
        };
        // gh also takes the text `\\u001b` for an escape; the backslash left over needs its partner.
        if json && clean.iter().rev().take_while(|&&earlier| earlier == b'\\').count() % 2 == 1 {
            clean.push(b'\\');
        }
        clean.extend([b'^', code + b'@']);
        if code + b'@' == b'\\' {
            clean.push(b'\\');
        }
        rest = &rest[length..];
    }
    clean
}

/// The C0 code that stands for the control character at the start of `bytes`, and its length.
fn control_at(bytes: &[u8], json: bool) -> Option<(u8, usize)> {
    let (code, length) = match *bytes {
        [0xc2, code @ 0x80..=0x9f, ..] => return Some((code - 0x80, 2)),
        [code @ ..0x20, ..] => (code, 1),
        [b'\\', b'u', b'0', b'0', high @ (b'0' | b'1'), low, ..] if json => {
            ((high - b'0') * 16 + char::from(low).to_digit(16)? as u8, 6)
        }
        _ => return None,
    };
    (!matches!(code, b'\t' | b'\n' | 0x0b | b'\r')).then_some((code, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean(text: &str, json: bool) -> String {
        String::from_utf8(sanitize(text.into(), json)).unwrap()
    }

    #[test]
    fn controls_become_carets_and_json_stays_json() {
        assert_eq!(clean("a\x1b[0m\u{9b}\t\r\né", false), "a^[[0m^[\t\r\né");
        assert_eq!(clean(r#""\u001b \u0007 \n \\u001b \u001c \u00e9""#, true), r#""^[ ^G \n \\^[ ^\\ \u00e9""#);
        assert_eq!(clean(r"\u001b", false), r"\u001b");
    }
}
