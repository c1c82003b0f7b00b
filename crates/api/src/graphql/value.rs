//! What a resolver answers with.

use std::borrow::Cow;
use std::rc::Rc;

use super::error::Error;
use super::field::Field;
use forge::{NodeId, Sha, Time};

pub type Resolved<'a> = Result<Value<'a>, Error>;

/// An object of the schema. The executor answers `__typename` and applies fragments.
pub trait Object {
    fn type_name(&self) -> &'static str;

    /// One `match` on `f.name`, which ends in `_ => return Err(f.gap())`.
    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a>;
}

/// Made with `.into()` from an object, a scalar, or an `Option` or `Result` of one.
#[derive(Clone)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Cow<'a, str>),
    Time(Time),
    List(Vec<Value<'a>>),
    Object(Rc<dyn Object + 'a>),
    /// Fields that are worked out already, for an object of the type that the schema declares.
    Record(Vec<(&'static str, Value<'a>)>),
    /// A failure of one item or entry, which spares the others.
    Error(Error),
}

impl<'a> Value<'a> {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// The enum value for a REST word: `NOT_PLANNED` for `not_planned`, `TOO_HEATED` for `too heated`.
    pub fn upper(word: &str) -> Self {
        word.replace([' ', '-'], "_").to_ascii_uppercase().into()
    }
}

/// A small object or a mutation's payload. Its field's type must not be an interface or a union.
pub fn record<'a, const N: usize>(fields: [(&'static str, Value<'a>); N]) -> Value<'a> {
    Value::Record(fields.into())
}

impl<'a, T: Object + 'a> From<T> for Value<'a> {
    fn from(object: T) -> Self {
        Self::Object(Rc::new(object))
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<'a, T: Into<Value<'a>>, E: Into<Error>> From<Result<T, E>> for Value<'a> {
    fn from(result: Result<T, E>) -> Self {
        result.map_or_else(|error| Self::Error(error.into()), Into::into)
    }
}

macro_rules! value_from {
    ($($ty:ty: $value:ident => $made:expr,)*) => {$(
        impl<'a> From<$ty> for Value<'a> {
            fn from($value: $ty) -> Self {
                $made
            }
        }
    )*};
}

value_from! {
    bool: truth => Self::Bool(truth),
    i32: number => Self::Int(number.into()),
    u32: number => Self::Int(number.into()),
    i64: number => Self::Int(number),
    u64: number => Self::Int(number.try_into().unwrap_or(i64::MAX)),
    usize: number => Self::Int(number.try_into().unwrap_or(i64::MAX)),
    f64: number => Self::Float(number),
    Time: time => Self::Time(time),
    Sha: sha => sha.to_string().into(),
    NodeId: id => id.to_string().into(),
    String: text => Self::Str(text.into()),
    Cow<'a, str>: text => Self::Str(text),
    &'a str: text => Self::Str(text.into()),
    &'a String: text => text.as_str().into(),
    &'a Option<String>: text => text.as_deref().into(),
}
