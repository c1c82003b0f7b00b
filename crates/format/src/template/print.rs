//! Go's `fmt`, for the values that JSON and templates have.

use crate::jq::Value;
use crate::limits;
use crate::text::quote;

/// Go takes no larger width or precision.
const MAX_WIDTH: usize = 1_000_000;

#[derive(Clone, Copy, Default)]
struct Spec<'f> {
    flags: &'f str,
    width: usize,
    precision: Option<usize>,
    verb: char,
}

const PLAIN: Spec = Spec { flags: "", width: 0, precision: None, verb: 'v' };

pub fn go_type(value: &Value) -> &'static str {
    match value {
        Value::Null => "<nil>",
        Value::Bool(_) => "bool",
        Value::Int(_) => "int",
        Value::Float(_) => "float64",
        Value::String(_) => "string",
        Value::Array(_) => "[]interface {}",
        Value::Object(_) => "map[string]interface {}",
    }
}

/// `%v`.
pub fn show(value: &Value) -> String {
    PLAIN.format(value)
}

/// Puts spaces between all operands, or just between those that are not strings.
pub fn sprint(values: &[Value], always_space: bool) -> String {
    let is_string = |at: usize| matches!(values[at], Value::String(_));
    let mut text = String::new();
    for (at, value) in values.iter().enumerate() {
        if at > 0 && (always_space || !(is_string(at) || is_string(at - 1))) {
            text.push(' ');
        }
        text += &show(value);
        limits::afford(text.len());
    }
    text
}

pub fn sprintf(format: &str, values: &[Value]) -> String {
    let mut reader = Reader { rest: format, values, next: 0, reordered: false };
    let mut text = String::new();
    while let Some((plain, rest)) = reader.rest.split_once('%') {
        text += plain;
        reader.rest = rest;
        text += &reader.directive();
        limits::afford(text.len());
    }
    text += reader.rest;
    if !reader.reordered && reader.next < values.len() {
        let extra: Vec<_> = values[reader.next..].iter().map(typed).collect();
        text += &format!("%!(EXTRA {})", extra.join(", "));
    }
    text
}

fn typed(value: &Value) -> String {
    if value.is_null() { show(value) } else { format!("{}={}", go_type(value), show(value)) }
}

struct Reader<'f> {
    rest: &'f str,
    values: &'f [Value],
    next: usize,
    reordered: bool,
}

impl<'f> Reader<'f> {
    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'f str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn eat(&mut self, character: char) -> bool {
        self.rest.strip_prefix(character).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self) -> Option<&'f Value> {
        self.values.get(self.next).inspect(|_| self.next += 1)
    }

    /// `[2]` says which operand is next.
    fn choose_operand(&mut self) {
        if self.eat('[') {
            let number = self.take_while(|c| c.is_ascii_digit()).parse::<usize>();
            (self.next, self.reordered) = (number.unwrap_or(0).wrapping_sub(1), true);
            self.eat(']');
        }
    }

    fn size(&mut self) -> usize {
        self.choose_operand();
        let size = if self.eat('*') {
            self.value().and_then(Value::as_f64).unwrap_or_default() as usize
        } else {
            self.take_while(|c| c.is_ascii_digit()).parse().unwrap_or(0)
        };
        size.min(MAX_WIDTH)
    }

    fn directive(&mut self) -> String {
        let flags = self.take_while(|c| "+-# 0".contains(c));
        let width = self.size();
        let precision = self.eat('.').then(|| self.size());
        self.choose_operand();
        let Some(verb) = self.rest.chars().next() else {
            return "%!(NOVERB)".to_owned();
        };
        self.eat(verb);
        let spec = Spec { flags, width, precision, verb };
        match (verb, if verb == '%' { None } else { self.value() }) {
            ('%', _) => "%".to_owned(),
            (_, None) => format!("%!{verb}({})", if self.reordered { "BADINDEX" } else { "MISSING" }),
            ('T', Some(value)) => spec.pad(go_type(value)),
            (_, Some(value)) => spec.format(value),
        }
    }
}

impl Spec<'_> {
    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn is_go_syntax(&self) -> bool {
        self.verb == 'v' && self.has('#')
    }

    fn pad(&self, text: &str) -> String {
        limits::spend(1 + text.len().max(self.width) / 16);
        let missing = self.width.saturating_sub(text.chars().count());
        if self.has('-') {
            format!("{text}{}", " ".repeat(missing))
        } else {
            format!("{}{text}", if self.has('0') { "0" } else { " " }.repeat(missing))
        }
    }

    /// Zeros go between the sign and the digits.
    fn signed(&self, negative: bool, digits: &str) -> String {
        let sign = if negative {
            "-"
        } else if self.has('+') && self.verb != 'v' {
            "+"
        } else if self.has(' ') {
            " "
        } else {
            ""
        };
        let zeros =
            if self.has('0') && !self.has('-') { self.width.saturating_sub(sign.len() + digits.len()) } else { 0 };
        self.pad(&format!("{sign}{}{digits}", "0".repeat(zeros)))
    }

    fn format(&self, value: &Value) -> String {
        let formatted =
            match (value, self.verb) {
                (Value::Null, 'v') => Some(self.pad("<nil>")),
                (Value::Bool(value), 'v' | 't') => Some(self.pad(&value.to_string())),
                (Value::Int(number), _) => self.integer(*number),
                (Value::Float(number), _) => self.float(*number),
                (Value::String(text), _) => self.string(text),
                (Value::Array(items), _) if self.is_go_syntax() => {
                    Some(self.list("[]interface {}{", items.iter().map(|item| self.member(item))))
                }
                (Value::Array(items), _) => Some(self.list("[", items.iter().map(|item| self.member(item)))),
                (Value::Object(map), _) => Some(self.list(
                    if self.is_go_syntax() { "map[string]interface {}{" } else { "map[" },
                    map.iter().map(|(key, value)| {
                        format!("{}:{}", self.format(&Value::String(key.clone())), self.member(value))
                    }),
                )),
                _ => None,
            };
        formatted.unwrap_or_else(|| match value {
            Value::Null => format!("%!{}(<nil>)", self.verb),
            _ => format!("%!{}({}={})", self.verb, go_type(value), Spec { verb: 'v', ..*self }.format(value)),
        })
    }

    fn member(&self, value: &Value) -> String {
        match value {
            Value::Null if self.is_go_syntax() => "interface {}(nil)".to_owned(),
            Value::Null => show(value),
            _ => self.format(value),
        }
    }

    fn list(&self, open: &str, members: impl Iterator<Item = String>) -> String {
        let (separator, close) = if self.is_go_syntax() { (", ", "}") } else { (" ", "]") };
        let mut text = open.to_owned();
        for (at, member) in members.enumerate() {
            text += if at > 0 { separator } else { "" };
            text += &member;
            limits::afford(text.len());
        }
        text + close
    }

    fn string(&self, text: &str) -> Option<String> {
        let end = self.precision.and_then(|count| text.char_indices().nth(count));
        let text = end.map_or(text, |(end, _)| &text[..end]);
        let gap = if self.has(' ') { " " } else { "" };
        let hex = || text.bytes().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(gap);
        Some(match self.verb {
            'v' if self.has('#') => self.pad(&quote(text)),
            'v' | 's' => self.pad(text),
            'q' if self.has('#') && !text.contains(|c: char| c == '`' || c.is_control()) => {
                self.pad(&format!("`{text}`"))
            }
            'q' => self.pad(&quote(text)),
            'x' => self.pad(&hex()),
            'X' => self.pad(&hex().to_uppercase()),
            _ => return None,
        })
    }

    fn integer(&self, number: i128) -> Option<String> {
        let size = number.unsigned_abs();
        let character = u32::try_from(number).ok().and_then(char::from_u32).unwrap_or('\u{fffd}');
        let (prefix, digits) = match self.verb {
            'v' | 'd' => ("", size.to_string()),
            'b' => ("0b", format!("{size:b}")),
            'o' => ("0", format!("{size:o}")),
            'x' => ("0x", format!("{size:x}")),
            'X' => ("0X", format!("{size:X}")),
            'c' => return Some(self.pad(&character.to_string())),
            'q' => return Some(self.pad(&format!("{character:?}"))),
            'U' => return Some(self.pad(&format!("U+{size:04X}"))),
            _ => return None,
        };
        let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
        Some(self.signed(number < 0, &format!("{}{zeros}{digits}", if self.has('#') { prefix } else { "" })))
    }

    fn float(&self, number: f64) -> Option<String> {
        // Rust takes no larger precision, and a float has no more digits.
        let precision = self.precision.map(|digits| digits.min(u16::MAX as usize - 1));
        let size = number.abs();
        let decimals = precision.unwrap_or(6);
        let digits = match self.verb {
            'f' | 'F' => format!("{size:.decimals$}"),
            'e' | 'E' => scientific(&format!("{size:.decimals$e}")),
            'v' | 'g' | 'G' => shortest(size, precision),
            _ => return None,
        };
        let digits = if self.verb.is_uppercase() { digits.to_uppercase() } else { digits };
        Some(self.signed(number.is_sign_negative(), &digits))
    }
}

fn split_exponent(written: &str) -> (&str, i32) {
    let (digits, exponent) = written.split_once('e').unwrap_or((written, ""));
    (digits, exponent.parse().unwrap_or(0))
}

/// From Rust's `1.5e6` to Go's `1.5e+06`.
fn scientific(written: &str) -> String {
    let (digits, exponent) = split_exponent(written);
    format!("{digits}e{exponent:+03}")
}

/// `%g`: an exponent for what is very large or small, and no trailing zeros.
fn shortest(size: f64, precision: Option<usize>) -> String {
    let precision = precision.map(|digits| digits.max(1));
    let round = |digits: usize| format!("{size:.*e}", digits - 1).parse().unwrap_or(size);
    let size = precision.map_or(size, round);
    let written = format!("{size:e}");
    if (-4..precision.unwrap_or(6) as i32).contains(&split_exponent(&written).1) {
        size.to_string()
    } else {
        scientific(&written)
    }
}
