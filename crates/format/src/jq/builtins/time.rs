//! Builtins on times, which jq holds as seconds or as an array of their parts.

use jiff::civil::Date;
use jiff::fmt::strtime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, Timestamp, ZonedDateTime};

use super::{Fault, Function, Outcome, array, text};
use crate::jq::value::Value;
use crate::limits;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
/// Reading or writing a time takes about this many steps.
const STEPS: usize = 10;

pub const FUNCTIONS: &[Function] = &[
    ("gmtime", 0, |input, _| Ok(to_parts(&from_seconds(input, TimeZone::UTC)?))),
    ("localtime", 0, |input, _| Ok(to_parts(&from_seconds(input, TimeZone::system())?))),
    ("mktime", 0, |input, _| Ok(from_parts(input, TimeZone::UTC)?.timestamp().as_duration().as_secs_f64().into())),
    ("strftime", 1, |input, args| format(input, text(&args[0])?, TimeZone::UTC)),
    ("strflocaltime", 1, |input, args| format(input, text(&args[0])?, TimeZone::system())),
    ("strptime", 1, |input, args| parse(text(input)?, text(&args[0])?)),
];

fn out_of_range<E>(_: E) -> Fault {
    Fault::Because("time out of range".to_owned())
}

fn from_seconds(seconds: &Value, zone: TimeZone) -> Outcome<ZonedDateTime> {
    let since = SignedDuration::try_from_secs_f64(seconds.as_f64().ok_or(Fault::Type)?);
    Ok(since.and_then(Timestamp::from_duration).map_err(out_of_range)?.to_zoned_datetime(zone))
}

fn from_parts(parts: &Value, zone: TimeZone) -> Outcome<ZonedDateTime> {
    let mut numbers = [0.0; 6];
    for (slot, part) in numbers.iter_mut().zip(array(parts)?) {
        *slot = part.as_f64().ok_or_else(|| Fault::Because("expected an array of 8 numbers".to_owned()))?;
    }
    assemble(numbers, zone).map_err(out_of_range)
}

/// Parts out of their range carry over, so that the 32nd of January is in February.
fn assemble([year, month, day, hour, minute, second]: [f64; 6], zone: TimeZone) -> Result<ZonedDateTime, jiff::Error> {
    let month = Date::new(year as i16, 1, 1)?.checked_add(Span::new().try_months(month as i64)?)?;
    let seconds = (((day.trunc() - 1.0) * 24.0 + hour.trunc()) * 60.0 + minute.trunc()) * 60.0;
    let time = month.at(0, 0, 0, 0).checked_add(SignedDuration::try_from_secs_f64(seconds)?)?;
    time.checked_add(SignedDuration::try_from_secs_f64(second)?)?.to_zoned_datetime(zone)
}

fn to_parts(time: &ZonedDateTime) -> Value {
    let parts = [
        time.year().into(),
        (time.month() - 1).into(),
        time.day().into(),
        time.hour().into(),
        time.minute().into(),
        f64::from(time.second()) + f64::from(time.subsec_nanosecond()) / 1e9,
        time.weekday().to_sunday_zero_offset().into(),
        (time.day_of_year() - 1).into(),
    ];
    parts.into_iter().map(Value::Float).collect()
}

enum Piece<'f> {
    Literal(char),
    /// A directive as it was written, and its letter.
    Directive(&'f str, char),
}

/// Splits a format, spelling out the directives that stand for several.
fn pieces(mut format: &str) -> Vec<Piece<'_>> {
    limits::spend(STEPS + format.len());
    let mut all = Vec::new();
    while let Some(first) = format.chars().next() {
        let directive = format.strip_prefix('%').map(|rest| rest.trim_start_matches(|c| "-_^#:0123456789".contains(c)));
        let Some((rest, letter)) = directive.and_then(|rest| Some((rest, rest.chars().next()?))) else {
            all.push(Piece::Literal(first));
            format = &format[first.len_utf8()..];
            continue;
        };
        let (written, after) = format.split_at(format.len() - rest.len() + letter.len_utf8());
        format = after;
        all.extend(pieces(match letter {
            'c' => "%a %b %e %H:%M:%S %Y",
            '+' => "%a %b %e %H:%M:%S %Z %Y",
            'v' => "%e-%b-%Y",
            'F' => "%Y-%m-%d",
            'D' | 'x' => "%m/%d/%y",
            'T' | 'X' => "%H:%M:%S",
            'r' => "%I:%M:%S %p",
            'R' => "%H:%M",
            _ => {
                all.push(Piece::Directive(written, letter));
                continue;
            }
        }));
    }
    all
}

fn format(input: &Value, format: &str, zone: TimeZone) -> Outcome {
    let time = if input.as_f64().is_some() { from_seconds(input, zone)? } else { from_parts(input, zone)? };
    let write = |piece| match piece {
        Piece::Literal(character) => character.to_string(),
        Piece::Directive(_, 'f') => format!("{:06}", time.subsec_nanosecond() / 1000),
        Piece::Directive(written, 'q' | 'Q' | 'N') => written.to_owned(),
        Piece::Directive(written, _) => strtime::format(written, &time).unwrap_or(written.to_owned()),
    };
    Ok(pieces(format).into_iter().map(write).collect::<String>().into())
}

fn parse(source: &str, format: &str) -> Outcome {
    let failed = |why| Fault::Because(format!("failed to parse {source:?} with {format:?}: {why}"));
    let mut reader = Reader { rest: source, parts: [1900.0, 0.0, 1.0, 0.0, 0.0, 0.0], shift: 0.0 };
    for piece in pieces(format) {
        match piece {
            Piece::Literal(c) => reader.literal(c).ok_or_else(|| format!("expected {c:?}")),
            Piece::Directive(_, letter) => {
                reader.directive(letter).ok_or_else(|| format!("cannot parse \"%{letter}\""))
            }
        }
        .map_err(failed)?;
    }
    if !reader.rest.is_empty() {
        return Err(failed(format!("unparsed string {:?}", reader.rest)));
    }
    reader.parts[SECOND] += reader.shift;
    Ok(to_parts(&assemble(reader.parts, TimeZone::UTC).map_err(out_of_range)?))
}

const YEAR: usize = 0;
const MONTH: usize = 1;
const DAY: usize = 2;
const HOUR: usize = 3;
const MINUTE: usize = 4;
const SECOND: usize = 5;

struct Reader<'s> {
    rest: &'s str,
    parts: [f64; 6],
    /// Seconds to add, for the zone, the afternoon and a fraction.
    shift: f64,
}

impl Reader<'_> {
    fn literal(&mut self, character: char) -> Option<()> {
        self.rest.strip_prefix(character).map(|rest| self.rest = rest)
    }

    fn number(&mut self, most_digits: usize, range: std::ops::RangeInclusive<u64>) -> Option<f64> {
        let length = self.rest.bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        digits.parse().ok().filter(|number| range.contains(number)).map(|number: u64| number as f64)
    }

    /// The position in `names` of the one that comes next, taking at most `length` letters of each.
    fn name(&mut self, names: &[&str], length: usize) -> Option<f64> {
        names.iter().zip(0u8..).find_map(|(name, position)| {
            let name = &name[..name.len().min(length)];
            let (word, rest) = self.rest.split_at_checked(name.len())?;
            word.eq_ignore_ascii_case(name).then(|| self.rest = rest).map(|()| position.into())
        })
    }

    fn offset(&mut self) -> Option<f64> {
        let sign = [0.0, 1.0, -1.0][self.name(&["Z", "+", "-"], 1)? as usize];
        if sign == 0.0 {
            return Some(0.0);
        }
        let hours = self.number(2, 0..=23)?;
        self.literal(':');
        Some(sign * (hours * 3600.0 + self.number(2, 0..=59).unwrap_or(0.0) * 60.0))
    }

    fn directive(&mut self, letter: char) -> Option<()> {
        if matches!(letter, 'e' | 'k' | 'l') {
            self.literal(' ');
        }
        match letter {
            'Y' => self.parts[YEAR] = self.number(4, 0..=9999)?,
            'y' => self.parts[YEAR] = (self.number(2, 0..=99)? + 31.0) % 100.0 + 1969.0,
            'm' => self.parts[MONTH] = self.number(2, 1..=12)? - 1.0,
            'B' => self.parts[MONTH] = self.name(&MONTHS, usize::MAX)?,
            'b' | 'h' => self.parts[MONTH] = self.name(&MONTHS, 3)?,
            'd' | 'e' => self.parts[DAY] = self.number(2, 1..=31)?,
            'j' => self.parts[DAY] = self.number(3, 1..=366)?,
            'H' | 'k' => self.parts[HOUR] = self.number(2, 0..=23)?,
            'I' | 'l' => self.parts[HOUR] = self.number(2, 1..=12)? % 12.0,
            'M' => self.parts[MINUTE] = self.number(2, 0..=59)?,
            'S' => self.parts[SECOND] = self.number(2, 0..=60)?,
            's' => self.parts = [1970.0, 0.0, 1.0, 0.0, 0.0, self.number(19, 0..=u64::MAX)?],
            'p' | 'P' => self.shift += self.name(&["am", "pm"], 2)? * 12.0 * 3600.0,
            'z' => self.shift -= self.offset()?,
            'f' => {
                let before = self.rest.len();
                self.shift += self.number(6, 0..=999_999)? / 10f64.powi((before - self.rest.len()) as i32);
            }
            'A' => _ = self.name(&WEEKDAYS, usize::MAX)?,
            'a' => _ = self.name(&WEEKDAYS, 3)?,
            'u' | 'w' => _ = self.number(1, 0..=7)?,
            'Z' => self.rest = self.rest.trim_start_matches(|c: char| c.is_ascii_uppercase()),
            't' | 'n' => self.rest = self.rest.trim_start(),
            '%' => self.literal('%')?,
            _ => return None,
        }
        Some(())
    }
}
