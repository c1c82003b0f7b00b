//! Ranges of numbers and dates: `5`, `>5`, `<=5`, `1..5`, `5..*`.

use jiff::tz::TimeZone;
use jiff::{Span, civil};

use super::invalid;
use crate::{Result, Time};

const DAY: i64 = 24 * 60 * 60;

/// Both ends are included. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range(i64, i64);

impl Range {
    pub fn of_numbers(text: &str) -> Result<Self> {
        let point = |text: &str| text.parse().ok().map(|number| Self(number, number));
        Self::parse(text, point)
            .ok_or_else(|| invalid(format!("\"{text}\" is not a numeric value. Please provide an integer value.")))
    }

    pub fn of_times(text: &str, now: Time) -> Result<Self> {
        Self::parse(text, |text| period(text, now)).ok_or_else(|| {
            invalid(format!("\"{text}\" is not a recognized date/time format. Please provide an ISO 8601 date/time value, such as YYYY-MM-DD."))
        })
    }

    /// `point` gives all that one value stands for, such as every second of a day.
    fn parse(text: &str, point: impl Fn(&str) -> Option<Self>) -> Option<Self> {
        let end = |text| {
            if text == "*" { Some(Self(i64::MIN, i64::MAX)) } else { point(text) }
        };
        if let Some((low, high)) = text.split_once("..") {
            return Some(Self(end(low)?.0, end(high)?.1));
        }
        let value = text.trim_start_matches(['<', '>', '=']);
        let Self(low, high) = point(value)?;
        match &text[..text.len() - value.len()] {
            "" => Some(Self(low, high)),
            ">" => Some(Self(high.saturating_add(1), i64::MAX)),
            ">=" => Some(Self(low, i64::MAX)),
            "<" => Some(Self(i64::MIN, low.saturating_sub(1))),
            "<=" => Some(Self(i64::MIN, high)),
            _ => None,
        }
    }

    pub fn has(self, number: impl TryInto<i64>) -> bool {
        number.try_into().is_ok_and(|number| (self.0..=self.1).contains(&number))
    }

    pub fn has_time(self, time: impl Into<Option<Time>>) -> bool {
        time.into().is_some_and(|time| self.has(time.0))
    }
}

/// A year, a month, a day, a second, or a day such as `@today-2w`.
fn period(text: &str, now: Time) -> Option<Range> {
    let second = |time: civil::DateTime| Some(TimeZone::UTC.to_timestamp(time).ok()?.as_second());
    let days =
        |first: civil::Date, last: civil::Date| Some(Range(second(first.into())?, second(last.into())? + DAY - 1));
    if let Some(offset) = text.strip_prefix("@today") {
        let today = TimeZone::UTC.to_datetime(now.timestamp()).date();
        let day = today.checked_add(relative(offset)?).ok()?;
        return days(day, day);
    }
    let date = |suffix| format!("{text}{suffix}").parse::<civil::Date>().ok();
    match text.len() {
        4 => days(date("-01-01")?, date("-12-31")?),
        7 => days(date("-01")?, date("-01")?.last_of_month()),
        10 => days(date("")?, date("")?),
        _ => {
            let Time(at) = text.parse().ok()?;
            Some(Range(at, at))
        }
    }
}

fn relative(offset: &str) -> Option<Span> {
    if offset.is_empty() {
        return Some(Span::new());
    }
    let digits = offset.trim_end_matches(['d', 'w', 'm', 'y']);
    let count: i64 = digits.parse().ok()?;
    match &offset[digits.len()..] {
        "" | "d" => Span::new().try_days(count).ok(),
        "w" => Span::new().try_weeks(count).ok(),
        "m" => Span::new().try_months(count).ok(),
        "y" => Span::new().try_years(count).ok(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_stands_for_its_whole_day() {
        let noon: Time = "2026-03-02T12:00:00Z".parse().unwrap();
        let has = |range| Range::of_times(range, noon).unwrap().has_time(noon);
        for range in [
            "2026-03-02",
            "<=2026-03-02",
            ">=2026-03",
            "2026",
            "*..2026-03-02",
            ">@today-1w",
            ">2026-03-02T12:30:00+01:00",
        ] {
            assert!(has(range), "{range}");
        }
        for range in [">2026-03-02", "<2026-03-02", "2026-03-03..*", "<@today", ">2026-03-02T12:00:00"] {
            assert!(!has(range), "{range}");
        }
        assert!(Range::of_times("yesterday", noon).is_err());
    }

    #[test]
    fn numbers_compare() {
        let has = |range| Range::of_numbers(range).unwrap().has(5);
        assert_eq!([has("5"), has(">5"), has("<=5"), has("1..4"), has("5..*")], [true, false, true, false, true]);
        assert!(Range::of_numbers("=>5").is_err());
    }
}
