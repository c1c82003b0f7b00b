//! Go's time layouts, which show how to write one reference time: `Mon Jan 2 15:04:05 MST 2006`.

use jiff::civil::Date;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::text::quote;

const RFC_3339: &str = "2006-01-02T15:04:05Z07:00";

/// Each element of a layout, before any that is a prefix of it, with its `strftime` equivalent.
const ELEMENTS: [(&str, &str); 28] = [
    ("January", "%B"),
    ("Jan", "%b"),
    ("Monday", "%A"),
    ("Mon", "%a"),
    ("2006", "%Y"),
    ("_2006", "_%Y"),
    ("002", "%j"),
    ("__2", "%_j"),
    ("_2", "%e"),
    ("01", "%m"),
    ("02", "%d"),
    ("03", "%I"),
    ("04", "%M"),
    ("05", "%S"),
    ("06", "%y"),
    ("15", "%H"),
    ("1", "%-m"),
    ("2", "%-d"),
    ("3", "%-I"),
    ("4", "%-M"),
    ("5", "%-S"),
    ("PM", "%p"),
    ("pm", "%P"),
    ("-070000", "%z00"),
    ("-07:00:00", "%::z"),
    ("-0700", "%z"),
    ("-07:00", "%:z"),
    ("-07", "%:::z"),
];

/// Reads the `elements` that `layout` starts with, and returns what follows them.
fn read_elements<'t>(text: &'t str, layout: &str, elements: &[&str]) -> Result<&'t str, String> {
    let failure = |why: String| format!("parsing time {} as \"{layout}\": {why}", quote(text));
    let mut rest = text;
    for &element in elements {
        let fits = |(found, _): &(&str, &str)| match element.len() {
            1 => *found == element,
            _ => found.bytes().all(|byte| byte.is_ascii_digit()),
        };
        let split = rest.split_at_checked(element.len()).filter(fits);
        let digits;
        (digits, rest) = split.ok_or_else(|| failure(format!("cannot parse {} as \"{element}\"", quote(rest))))?;
        match (element, digits.parse().unwrap_or(0u16)) {
            ("01", 0 | 13..) => return Err(flaw(text, "month out of range")),
            ("15", 24..) => return Err(flaw(text, "hour out of range")),
            ("04", 60..) => return Err(flaw(text, "minute out of range")),
            ("05", 60..) => return Err(flaw(text, "second out of range")),
            _ => {}
        }
    }
    Ok(rest)
}

fn flaw(text: &str, why: &str) -> String {
    format!("parsing time {}: {why}", quote(text))
}

/// Fails as Go does when it reads `text` as `2006-01-02`.
pub fn check_date(text: &str) -> Result<(), String> {
    match read_elements(text, "2006-01-02", &["2006", "-", "01", "-", "02"])? {
        "" => text.parse::<Date>().map(drop).map_err(|_| flaw(text, "day out of range")),
        extra => Err(flaw(text, &format!("extra text: {}", quote(extra)))),
    }
}

/// Reads RFC 3339, and fails with Go's message.
pub(crate) fn parse(text: &str) -> Result<ZonedDateTime, String> {
    let failure = |why: String| format!("parsing time {} as \"{RFC_3339}\": {why}", quote(text));
    let rest = read_elements(text, RFC_3339, &["2006", "-", "01", "-", "02", "T", "15", ":", "04", ":", "05"])?;
    if let Some((_, extra)) = rest.split_once('Z').filter(|(_, extra)| !extra.is_empty()) {
        return Err(flaw(text, &format!("extra text: {}", quote(extra))));
    }
    let offset = Pieces::parse(text).ok().and_then(|pieces| pieces.to_numeric_offset());
    match (text.parse::<Timestamp>(), offset) {
        (Ok(time), Some(offset)) => Ok(time.to_zoned_datetime(TimeZone::fixed(offset))),
        _ if text[..10].parse::<Date>().is_err() => Err(flaw(text, "day out of range")),
        _ => Err(failure(format!("cannot parse {} as \"Z07:00\"", quote(rest)))),
    }
}

pub(crate) fn format(time: &ZonedDateTime, mut layout: &str) -> String {
    let mut text = String::new();
    while let Some(first) = layout.chars().next() {
        let (length, written) = element(time, layout).unwrap_or((first.len_utf8(), first.to_string()));
        text.push_str(&written);
        layout = &layout[length..];
    }
    text
}

/// The length of the element that starts `layout`, and what it stands for.
fn element(time: &ZonedDateTime, layout: &str) -> Option<(usize, String)> {
    let is_utc = time.offset().is_zero();
    if layout.starts_with("MST") {
        return Some((3, if is_utc { "UTC".to_owned() } else { time.strftime("%z").to_string() }));
    }
    if layout.starts_with("Z07") {
        let signed: String = "-".chars().chain(layout.chars().skip(1).take(8)).collect();
        let (length, offset) = element(time, &signed)?;
        return Some((length, if is_utc { "Z".to_owned() } else { offset }));
    }
    if layout.starts_with(['.', ',']) {
        return fraction(time, layout);
    }
    let (name, directive) = ELEMENTS.iter().find(|(name, _)| layout.starts_with(name))?;
    let starts_word = matches!(*name, "Jan" | "Mon") && layout[3..].starts_with(|c: char| c.is_ascii_lowercase());
    (!starts_word).then(|| (name.len(), time.strftime(directive).to_string()))
}

/// `.000` is a fraction of fixed length, and `.999` one without trailing zeros.
fn fraction(time: &ZonedDateTime, layout: &str) -> Option<(usize, String)> {
    let (separator, rest) = layout.split_at(1);
    let digit = rest.chars().next().filter(|digit| matches!(digit, '0' | '9'))?;
    let after = rest.trim_start_matches(digit);
    let count = rest.len() - after.len();
    let all = format!("{separator}{:09}", time.subsec_nanosecond());
    let mut shown = &all[..=count.min(9)];
    if digit == '9' {
        shown = shown.trim_end_matches('0').trim_end_matches(separator);
    }
    (!after.starts_with(|c: char| c.is_ascii_digit())).then(|| (1 + count, shown.to_owned()))
}

/// Reads a duration such as `1h30m`, in seconds, or fails with Go's message.
pub fn parse_duration(text: &str) -> Result<f64, String> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mut seconds = 0.0;
    let refuse = |problem: &str| format!("time: {problem} duration {}", quote(text));
    if rest == "0" {
        return Ok(0.0);
    }
    loop {
        let (number, after) = rest.split_at(rest.find(|c| !is_numeric(c)).unwrap_or(rest.len()));
        let unit;
        (unit, rest) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let count: f64 = number.parse().map_err(|_| refuse("invalid"))?;
        seconds += count
            * match unit {
                "ns" => 1e-9,
                "us" | "µs" | "μs" => 1e-6,
                "ms" => 1e-3,
                "s" => 1.0,
                "m" => 60.0,
                "h" => 3600.0,
                "" => return Err(refuse("missing unit in")),
                _ => return Err(refuse(&format!("unknown unit {} in", quote(unit)))),
            };
        if rest.is_empty() {
            return Ok(if text.starts_with('-') { -seconds } else { seconds });
        }
    }
}
