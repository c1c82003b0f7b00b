//! Which cron expressions GitHub takes.

use std::ops::RangeInclusive;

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

pub fn is_valid(cron: &str) -> bool {
    let parts: Vec<_> = cron.split_whitespace().collect();
    parts.len() == FIELDS.len()
        && FIELDS.iter().zip(parts).all(|(field, part)| part.split(',').all(|item| field.takes(item)))
}

impl Field {
    fn takes(&self, item: &str) -> bool {
        let (span, step) = item.split_once('/').unwrap_or((item, "1"));
        let (first, last) = span.split_once('-').unwrap_or((span, span));
        let is_span = self.value(first).zip(self.value(last)).is_some_and(|(first, last)| first <= last);
        (span == "*" || is_span) && step.parse::<usize>().is_ok_and(|step| step > 0)
    }

    fn value(&self, word: &str) -> Option<usize> {
        let named = self.names.iter().position(|name| name.eq_ignore_ascii_case(word));
        named.map(|index| self.range.start() + index).or(word.parse().ok()).filter(|value| self.range.contains(value))
    }
}
