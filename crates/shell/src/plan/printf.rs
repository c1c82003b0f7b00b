//! bash's `printf`, for text and whole numbers.
//!
//! It gives up on floating point, which is `long double` there, on mistakes and on huge output.
//! The system's printf then runs instead, and agrees with bash on those but for its wording.

use crate::syntax::escapes::{Dialect, decode, decode_one};

const MAX_OUTPUT: usize = 1 << 20;

#[derive(Default)]
struct Specification {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
}

struct Printer<'a> {
    arguments: std::slice::Iter<'a, Vec<u8>>,
    output: Vec<u8>,
    /// `\c` in a `%b` argument ends all output.
    has_ended: bool,
}

pub fn printf(arguments: &[Vec<u8>]) -> Option<Vec<u8>> {
    let arguments = match arguments.first()?.as_slice() {
        b"--" => &arguments[1..],
        _ => arguments,
    };
    let (format, arguments) = arguments.split_first()?;
    let mut printer = Printer { arguments: arguments.iter(), output: Vec::new(), has_ended: false };
    for round in 1.. {
        let before = printer.arguments.len();
        printer.print(format)?;
        if printer.has_ended || [0, before].contains(&printer.arguments.len()) {
            break;
        }
        if round * format.len() > MAX_OUTPUT {
            return None;
        }
    }
    Some(printer.output)
}

impl<'a> Printer<'a> {
    fn print(&mut self, mut format: &[u8]) -> Option<()> {
        while let Some(&byte) = format.split_off_first().filter(|_| !self.has_ended) {
            match (byte, format.first()) {
                (b'%', Some(b'%')) => self.output.extend(format.split_off_first()),
                (b'%', _) => self.convert(&mut format)?,
                (b'\\', _) => decode_one(&mut format, Dialect::PrintfFormat, &mut self.output),
                _ => self.output.push(byte),
            }
            if self.output.len() > MAX_OUTPUT {
                return None;
            }
        }
        Some(())
    }

    fn convert(&mut self, format: &mut &[u8]) -> Option<()> {
        let specification = self.specification(format)?;
        let mut text = Vec::new();
        match *format.split_off_first()? {
            b's' => text.extend(self.argument()),
            b'b' => self.has_ended = !decode(self.argument(), Dialect::PrintfArgument, &mut text),
            b'q' => text = quote(self.argument())?,
            b'c' => text.push(self.argument().first().copied().unwrap_or(0)),
            conversion => {
                let number = integer(self.number()?, conversion, &specification)?;
                self.pad(number.as_bytes(), &specification);
                return Some(());
            }
        }
        text.truncate(specification.precision.unwrap_or(usize::MAX));
        self.pad(&text, &specification);
        Some(())
    }

    fn specification(&mut self, format: &mut &[u8]) -> Option<Specification> {
        let mut flags = take_while(format, b"-+ 0'").to_vec();
        let width = self.count(format)?;
        flags.extend((width < 0).then_some(b'-'));
        let precision = match take_while(format, b".") {
            b"" => None,
            _ => usize::try_from(self.count(format)?).ok(),
        };
        take_while(format, b"hl");
        Some(Specification { flags, width: width.unsigned_abs() as usize, precision })
    }

    fn count(&mut self, format: &mut &[u8]) -> Option<i64> {
        let count = match take_while(format, b"0123456789*") {
            b"" => 0,
            b"*" => self.number()?,
            digits => str::from_utf8(digits).ok()?.parse().ok()?,
        };
        (count.unsigned_abs() <= MAX_OUTPUT as u64).then_some(count)
    }

    fn argument(&mut self) -> &'a [u8] {
        self.arguments.next().map_or(&[], Vec::as_slice)
    }

    /// Decimal numbers only: a leading zero means octal.
    fn number(&mut self) -> Option<i64> {
        match str::from_utf8(self.argument()).ok()? {
            "" | "0" => Some(0),
            text if text.trim_start_matches(['-', '+']).starts_with('0') => None,
            text => text.parse().ok(),
        }
    }

    fn pad(&mut self, text: &[u8], specification: &Specification) {
        let padding = vec![b' '; specification.width.saturating_sub(text.len())];
        let parts = if specification.flags.contains(&b'-') { [text, &padding] } else { [&padding, text] };
        self.output.extend(parts.concat());
    }
}

fn take_while<'a>(format: &mut &'a [u8], bytes: &[u8]) -> &'a [u8] {
    let length = format.iter().take_while(|byte| bytes.contains(byte)).count();
    format.split_off(..length).unwrap_or_default()
}

fn integer(number: i64, conversion: u8, specification: &Specification) -> Option<String> {
    let has = |flag| specification.flags.contains(&flag);
    let (sign, digits) = match conversion {
        _ if number == 0 && specification.precision == Some(0) => return None,
        b'd' | b'i' if number < 0 => ("-", number.unsigned_abs().to_string()),
        b'd' | b'i' if has(b'+') => ("+", number.to_string()),
        b'd' | b'i' if has(b' ') => (" ", number.to_string()),
        b'd' | b'i' | b'u' => ("", (number as u64).to_string()),
        b'o' => ("", format!("{number:o}")),
        b'x' => ("", format!("{number:x}")),
        b'X' => ("", format!("{number:X}")),
        _ => return None,
    };
    let filled = if has(b'0') && !has(b'-') { specification.width.saturating_sub(sign.len()) } else { 0 };
    let zeroes = specification.precision.unwrap_or(filled).saturating_sub(digits.len());
    Some([sign, &"0".repeat(zeroes), &digits].concat())
}

/// `%q`, for text with no control characters.
fn quote(text: &[u8]) -> Option<Vec<u8>> {
    let mut quoted = if text.is_empty() { b"''".to_vec() } else { Vec::new() };
    for (index, &byte) in text.iter().enumerate() {
        let starts_word = index == 0 || (byte == b'~' && b":=".contains(&text[index - 1]));
        if b" !\"$&'()*,;<>?[\\]^`{|}".contains(&byte) || (starts_word && b"#~".contains(&byte)) {
            quoted.push(b'\\');
        }
        quoted.push(byte);
    }
    (!text.iter().any(u8::is_ascii_control)).then_some(quoted)
}
