//! What jaq-core needs in order to run on our values, within the limits.

use std::cell::RefCell;
use std::iter;

use jaq_core::box_iter::BoxIter;
use jaq_core::data::HasLut;
use jaq_core::path::Opt;
use jaq_core::val::Range;
use jaq_core::{DataT, Error, Lut, ValR, ValT, ValX};
use jiff::Timestamp;

use super::paths;
use super::value::{Map, Value};
use crate::limits::{self, Reservation};

/// About what jaq holds for each computation that it has put off.
const CONTEXT_BYTES: usize = 200;

pub struct Gojq;

impl DataT for Gojq {
    type V<'a> = Value;
    type Data<'a> = Context<'a>;
}

/// The state of one run.
pub struct Run<'a> {
    pub program: &'a Lut<Gojq>,
    pub now: Timestamp,
    /// What `error` or `halt_error` was last given. gojq words those failures differently.
    pub raised: RefCell<Option<Value>>,
}

#[derive(Clone)]
pub struct Context<'a> {
    pub run: &'a Run<'a>,
    _memory: Reservation,
}

impl<'a> Context<'a> {
    pub fn new(run: &'a Run<'a>) -> Self {
        Self { run, _memory: Reservation::new(CONTEXT_BYTES) }
    }
}

impl<'a> HasLut<'a, Gojq> for Context<'a> {
    /// jaq asks once for each term that it evaluates, which makes this the place to count steps.
    fn lut(&self) -> &'a Lut<Gojq> {
        limits::step();
        self.run.program
    }
}

impl From<Range<Self>> for Value {
    fn from(range: Range<Self>) -> Self {
        let start = range.start.unwrap_or_default();
        let end = range.end.unwrap_or_default();
        Self::object([("start", start), ("end", end)])
    }
}

impl ValT for Value {
    fn from_num(text: &str) -> ValR<Self> {
        Self::parse_number(text).ok_or_else(|| Error::str(format_args!("invalid number: {text}")))
    }

    fn from_map<I: IntoIterator<Item = (Self, Self)>>(entries: I) -> ValR<Self> {
        let entries = entries.into_iter().map(|(key, value)| match key {
            Self::String(key) => Ok((key, value)),
            _ => Err(Error::str(paths::not_a_key(&key))),
        });
        entries.collect::<Result<Map, _>>().map(Self::from)
    }

    fn key_values(self) -> BoxIter<'static, ValR<(Self, Self), Self>> {
        match self {
            Self::Array(items) => Box::new((0..items.len()).map(move |index| {
                limits::step();
                Ok((index.into(), items[index].clone()))
            })),
            Self::Object(map) => {
                limits::spend(map.len());
                let entry = |(key, value): (_, &Self)| Ok((Self::String(Clone::clone(key)), value.clone()));
                Box::new(map.iter().map(entry).collect::<Vec<_>>().into_iter())
            }
            _ => Box::new(iter::once(Err(Error::str(format_args!("cannot iterate over: {self}"))))),
        }
    }

    fn values(self) -> Box<dyn Iterator<Item = ValR<Self>>> {
        Box::new(self.key_values().map(|entry| entry.map(|(_, value)| value)))
    }

    fn index(self, key: &Self) -> ValR<Self> {
        paths::index(&self, key).map_err(Error::str)
    }

    fn range(self, range: Range<&Self>) -> ValR<Self> {
        self.index(&Self::from(range.start.cloned()..range.end.cloned()))
    }

    // jaq's own updates differ from gojq's, so `lower` turns every update into a call that works
    // on paths. That leaves no way to reach these three.

    fn map_values<'a, I>(self, _: Opt, _: impl Fn(Self) -> I) -> ValX<'a, Self> {
        Err(Error::path_expr(self).into())
    }

    fn map_index<'a, I>(self, _: &Self, _: Opt, _: impl Fn(Self) -> I) -> ValX<'a, Self> {
        Err(Error::path_expr(self).into())
    }

    fn map_range<'a, I>(self, _: Range<&Self>, _: Opt, _: impl Fn(Self) -> I) -> ValX<'a, Self> {
        Err(Error::path_expr(self).into())
    }

    fn as_bool(&self) -> bool {
        self.is_truthy()
    }

    fn into_string(self) -> Self {
        match self {
            Self::String(_) => self,
            _ => self.to_json().into(),
        }
    }
}
