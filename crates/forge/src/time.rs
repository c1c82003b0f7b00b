//! Times as GitHub keeps them: whole seconds, in UTC.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::records::from_text;

/// Seconds since 1970. The default stands for a date that a fixture left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Time(pub i64);

impl Time {
    /// 2026-01-01T00:00:00Z: the date of a record that has no other to go by.
    pub const UNDATED: Self = Self(1_767_225_600);

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.0).unwrap_or_default()
    }

    /// Takes `fallback` if the date was left out.
    pub fn fill(&mut self, fallback: Self) {
        if *self == Self::default() {
            *self = fallback;
        }
    }
}

impl From<Timestamp> for Time {
    fn from(timestamp: Timestamp) -> Self {
        Self(timestamp.as_second())
    }
}

impl FromStr for Time {
    type Err = String;

    /// RFC 3339, or a date and time without an offset, taken as UTC.
    fn from_str(text: &str) -> Result<Self, String> {
        text.parse::<Timestamp>()
            .or_else(|_| Offset::UTC.to_timestamp(text.parse::<DateTime>()?))
            .map(Self::from)
            .map_err(|_| format!("{text:?} is not a date; write 2026-03-02 or 2026-03-02T09:00:00Z"))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.timestamp().fmt(formatter)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_text(deserializer, "a date such as \"2026-03-02T09:00:00Z\"")
    }
}
