//! The pieces of addresses. Those of the API start with [`Context::api`](super::prelude::Context::api).

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};

use super::error::Result;
use super::json::{Json, Out};
use forge::records::Repo;

pub const WEB: &str = "https://github.com";

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
const PATH: &AsciiSet = &SEGMENT.remove(b'/');

/// `text` as one segment of a path, or as a query's value.
pub fn segment(text: &str) -> PercentEncode<'_> {
    utf8_percent_encode(text, SEGMENT)
}

/// `text` as part of a path, keeping its slashes.
pub fn path(text: &str) -> PercentEncode<'_> {
    utf8_percent_encode(text, PATH)
}

/// `https://github.com/OWNER/NAME`.
pub fn html(repo: &Repo) -> Joined<'_> {
    Joined([WEB, "/", &repo.full_name])
}

/// An address in three parts, which are never copied together.
#[derive(Clone, Copy)]
pub struct Joined<'a>(pub [&'a str; 3]);

impl<'a> Joined<'a> {
    /// The address with `rest` after it. Quicker than `text!`, for shapes that lists repeat.
    pub fn with(self, rest: &'a str) -> Parts<'a> {
        Parts(self, rest)
    }
}

#[derive(Clone, Copy)]
pub struct Parts<'a>(Joined<'a>, &'a str);

impl fmt::Display for Joined<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| formatter.write_str(part))
    }
}

impl Json for Joined<'_> {
    fn write(self, out: &mut Out) -> Result<()> {
        self.with("").write(out)
    }
}

impl Json for Parts<'_> {
    fn write(self, out: &mut Out) -> Result<()> {
        let Self(Joined([first, second, third]), rest) = self;
        out.string(&[first, second, third, rest]);
        Ok(())
    }
}
