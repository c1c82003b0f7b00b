//! Which cron expressions GitHub takes, and when they are due.

use std::collections::BTreeSet;
use std::iter;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::Schedule;

/// As on GitHub.
const SHORTEST_INTERVAL: SignedDuration = SignedDuration::from_mins(5);

struct Field {
    range: RangeInclusive<usize>,
    /// Words for the first values of the range.
    names: &'static [&'static str],
}

const FIELDS: [Field; 5] = [
    Field { range: 0..=59, names: &[] },
    Field { range: 0..=23, names: &[] },
    Field { range: 1..=31, names: &[] },
    Field {
        range: 1..=12,
        names: &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"],
    },
    Field { range: 0..=6, names: &["sun", "mon", "tue", "wed", "thu", "fri", "sat"] },
];

struct Cron {
    /// The values of each field.
    values: Vec<BTreeSet<usize>>,
    /// If both the day of the month and that of the week are restricted, either will do.
    takes_either_day: bool,
}

pub fn is_valid(cron: &str) -> bool {
    Cron::parse(cron).is_some()
}

/// On a machine without a database of time zones, only UTC is known.
pub fn zone(name: Option<&str>) -> Option<TimeZone> {
    name.map_or(Some(TimeZone::UTC), |name| TimeZone::get(name).ok())
}

impl Schedule {
    /// The times after `after` and up to `until` at which it is due, the latest first.
    pub fn times_back(&self, after: Timestamp, until: Timestamp) -> impl Iterator<Item = Timestamp> + use<> {
        let zone = zone(self.timezone.as_deref()).unwrap_or(TimeZone::UTC);
        let first = zone.to_datetime(after).date();
        let days = iter::successors(Some(zone.to_datetime(until).date()), |day| day.yesterday().ok());
        let cron = Cron::parse(&self.cron);
        days.take_while(move |day| *day >= first)
            .flat_map(move |day| cron.iter().flat_map(|cron| cron.times_on(day, &zone)).rev().collect::<Vec<_>>())
            .filter(move |time| after < *time && *time <= until)
    }
}

impl Cron {
    fn parse(text: &str) -> Option<Self> {
        let parts: Vec<_> = text.split_whitespace().collect();
        let [_, _, day, _, weekday] = parts[..] else {
            return None;
        };
        let values = FIELDS.iter().zip(&parts).map(|(field, part)| field.values(part)).collect::<Option<_>>()?;
        Some(Self { values, takes_either_day: !day.starts_with('*') && !weekday.starts_with('*') })
    }

    fn times_on(&self, day: Date, zone: &TimeZone) -> Vec<Timestamp> {
        let has = |field: usize, value: i8| self.values[field].contains(&(value as usize));
        let days = [has(2, day.day()), has(4, day.weekday().to_sunday_zero_offset())];
        let is_its_day = if self.takes_either_day { days.contains(&true) } else { !days.contains(&false) };
        let mut times: Vec<Timestamp> = Vec::new();
        for hour in self.values[1].iter().filter(|_| is_its_day && has(3, day.month())) {
            for minute in &self.values[0] {
                let time = zone.to_timestamp(day.at(*hour as i8, *minute as i8, 0, 0)).ok();
                let last = times.last().copied();
                times
                    .extend(time.filter(|time| last.is_none_or(|last| time.duration_since(last) >= SHORTEST_INTERVAL)));
            }
        }
        times
    }
}

impl Field {
    fn values(&self, part: &str) -> Option<BTreeSet<usize>> {
        let mut values = BTreeSet::new();
        for item in part.split(',') {
            let (span, step) = item.split_once('/').unwrap_or((item, "1"));
            let range = match span.split_once('-') {
                Some((first, last)) => self.value(first)?..=self.value(last)?,
                None if span == "*" => self.range.clone(),
                None if span == item => self.value(span)?..=self.value(span)?,
                None => self.value(span)?..=*self.range.end(),
            };
            let step = step.parse().ok().filter(|step| *step > 0 && !range.is_empty())?;
            values.extend(range.step_by(step));
        }
        Some(values)
    }

    fn value(&self, word: &str) -> Option<usize> {
        let named = self.names.iter().position(|name| name.eq_ignore_ascii_case(word));
        named.map(|index| self.range.start() + index).or(word.parse().ok()).filter(|value| self.range.contains(value))
    }
}
