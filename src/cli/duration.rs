//! Lengths of time, as options give them.

use jiff::{SignedDuration, Span, SpanRelativeTo};

/// Seconds, or a length such as `500ms`, `2h30m`, `10d` or `1w`. A day has 24 hours.
pub fn parse(text: &str) -> Result<SignedDuration, String> {
    let duration = match text.parse() {
        Ok(seconds) => SignedDuration::try_from_secs_f64(seconds),
        Err(_) => text.parse().and_then(|span: Span| span.to_duration(SpanRelativeTo::days_are_24_hours())),
    };
    let usable = duration.ok().filter(|duration| !duration.is_negative());
    usable.ok_or_else(|| "expected a length of time, such as 30s, 2h30m, 10d or 1w".into())
}
