//! The values that expressions work on, and how they are coerced and compared.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ptr;

use serde_json::{Map, Value};

use super::{is_unknown, number};
use crate::{Error, Result};

/// What comes from a context is borrowed, since lists and objects are equal only to themselves.
#[derive(Debug)]
pub enum Operand<'a> {
    Null,
    Boolean(bool),
    Number(f64),
    Text(Cow<'a, str>),
    #[expect(clippy::owned_cow, reason = "all empty slices have one address")]
    List(Cow<'a, Vec<Value>>),
    Object(Cow<'a, Map<String, Value>>),
    /// What `.*` gives. An index applies to each of its items.
    Filtered(Vec<Operand<'a>>),
    /// Only as an item of another operand, since using it is an [`Error::Unknown`].
    Unknown,
}

impl<'a> From<&'a Value> for Operand<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            _ if is_unknown(value) => Self::Unknown,
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Boolean(*flag),
            Value::Number(number) => Self::Number(number.as_f64().unwrap_or(f64::NAN)),
            Value::String(text) => Self::Text(text.into()),
            Value::Array(items) => Self::List(Cow::Borrowed(items)),
            Value::Object(entries) => Self::Object(Cow::Borrowed(entries)),
        }
    }
}

impl From<Value> for Operand<'_> {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Boolean(flag),
            Value::Number(number) => Self::Number(number.as_f64().unwrap_or(f64::NAN)),
            Value::String(text) => Self::Text(text.into()),
            Value::Array(items) => Self::List(Cow::Owned(items)),
            Value::Object(entries) => Self::Object(Cow::Owned(entries)),
        }
    }
}

impl<'a> Operand<'a> {
    pub fn known(self) -> Result<Self> {
        if matches!(self, Self::Unknown) { Err(Error::Unknown) } else { Ok(self) }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Null | Self::Boolean(_) | Self::Number(_) | Self::Text(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_) | Self::Filtered(_))
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Boolean(flag) => *flag,
            Self::Number(number) => *number != 0.0 && !number.is_nan(),
            Self::Text(text) => !text.is_empty(),
            _ => true,
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Null | Self::Unknown => "".into(),
            Self::Boolean(flag) => flag.to_string().into(),
            Self::Number(number) => number::rounded(*number).into(),
            Self::Text(text) => Cow::Borrowed(text),
            Self::List(_) | Self::Filtered(_) => "Array".into(),
            Self::Object(_) => "Object".into(),
        }
    }

    fn number(&self) -> f64 {
        match self {
            Self::Null => 0.0,
            Self::Boolean(flag) => f64::from(*flag),
            Self::Number(number) => *number,
            Self::Text(text) => number::parse(text),
            _ => f64::NAN,
        }
    }

    /// Text is compared without regard to case, and values of different types as numbers.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Text(left), Self::Text(right)) => {
                Some(folded(left).encode_utf16().cmp(folded(right).encode_utf16()))
            }
            (Self::List(Cow::Borrowed(left)), Self::List(Cow::Borrowed(right))) => {
                ptr::eq(*left, *right).then_some(Ordering::Equal)
            }
            (Self::Object(Cow::Borrowed(left)), Self::Object(Cow::Borrowed(right))) => {
                ptr::eq(*left, *right).then_some(Ordering::Equal)
            }
            _ => self.number().partial_cmp(&other.number()),
        }
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.compare(other) == Some(Ordering::Equal)
    }

    /// The items of a list or the values of an object.
    pub fn items(self) -> Vec<Self> {
        match self {
            Self::List(Cow::Borrowed(items)) => items.iter().map(Self::from).collect(),
            Self::List(Cow::Owned(items)) => items.into_iter().map(Self::from).collect(),
            Self::Object(Cow::Borrowed(entries)) => entries.values().map(Self::from).collect(),
            Self::Object(Cow::Owned(entries)) => entries.into_values().map(Self::from).collect(),
            Self::Filtered(items) => items,
            Self::Unknown => vec![Self::Unknown],
            _ => Vec::new(),
        }
    }

    pub fn filtered(self) -> Self {
        match self {
            Self::Filtered(items) => Self::Filtered(items.into_iter().flat_map(Self::items).collect()),
            other => Self::Filtered(other.items()),
        }
    }

    pub fn member(self, key: &Operand) -> Option<Self> {
        let position = || Some(key.number()).filter(|number| *number >= 0.0).map(|number| number as usize);
        let is_named = |name: &str| key.is_scalar() && is_same_name(name, &key.text());
        match self {
            Self::List(Cow::Borrowed(items)) => items.get(position()?).map(Self::from),
            Self::List(Cow::Owned(items)) => items.into_iter().nth(position()?).map(Self::from),
            Self::Object(Cow::Borrowed(entries)) => {
                entries.iter().find(|(name, _)| is_named(name)).map(|(_, value)| value.into())
            }
            Self::Object(Cow::Owned(entries)) => {
                entries.into_iter().find(|(name, _)| is_named(name)).map(|(_, value)| value.into())
            }
            Self::Filtered(items) => {
                Some(Self::Filtered(items.into_iter().filter_map(|item| item.member(key)).collect()))
            }
            Self::Unknown => Some(Self::Unknown),
            _ => None,
        }
    }
}

fn is_same_name(left: &str, right: &str) -> bool {
    left.chars().flat_map(char::to_lowercase).eq(right.chars().flat_map(char::to_lowercase))
}

/// In upper case, but for the dotless i, which must not become equal to `i`.
pub fn folded(text: &str) -> String {
    text.split('ı').map(str::to_uppercase).collect::<Vec<_>>().join("ı")
}
