//! jq's values as gojq has them: sorted objects, exact integers, and memory that is counted.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::limits::{self, Exceeded, Reservation};

/// Values are dropped, compared and printed by recursion.
pub const MAX_DEPTH: usize = 1000;
/// The bookkeeping of a string, array or object.
const HEADER_BYTES: usize = 80;
const ITEM_BYTES: usize = size_of::<Value>();
const ENTRY_BYTES: usize = 2 * ITEM_BYTES;

pub type Map = BTreeMap<Text, Value>;

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    String(Text),
    Array(Rc<Counted<Vec<Value>>>),
    Object(Rc<Counted<Map>>),
}

/// Contents that count against the memory budget.
#[derive(Clone, Debug)]
pub struct Counted<T> {
    contents: T,
    memory: Reservation,
    /// At least the number of levels in `contents`.
    depth: usize,
}

impl<T> Counted<T> {
    fn new(contents: T, bytes: usize, deepest_child: usize) -> Rc<Self> {
        limits::spend(1);
        let memory = Reservation::new(HEADER_BYTES + bytes);
        let mut counted = Self { contents, memory, depth: 0 };
        counted.hold(deepest_child);
        Rc::new(counted)
    }

    fn hold(&mut self, child_depth: usize) {
        if child_depth >= MAX_DEPTH {
            limits::refuse(Exceeded::ValueDepth);
        }
        self.depth = self.depth.max(child_depth + 1);
    }
}

impl<T> Deref for Counted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents
    }
}

impl Counted<Vec<Value>> {
    /// Edits the item at `index`, first padding the array with nulls to reach it.
    pub fn edit<T>(&mut self, index: usize, edit: impl FnOnce(&mut Value) -> T) -> T {
        if index >= self.contents.len() {
            self.memory.grow((index + 1 - self.contents.len()).saturating_mul(ITEM_BYTES));
            self.contents.resize(index + 1, Value::Null);
        }
        let result = edit(&mut self.contents[index]);
        self.hold(self.contents[index].depth());
        result
    }
}

impl Counted<Map> {
    /// Edits the value of `key`, which starts as null.
    pub fn edit<T>(&mut self, key: &Text, edit: impl FnOnce(&mut Value) -> T) -> T {
        let slot = self.contents.entry(key.clone()).or_insert_with(|| {
            self.memory.grow(ENTRY_BYTES);
            Value::Null
        });
        let result = edit(slot);
        let depth = slot.depth();
        self.hold(depth);
        result
    }
}

/// A shared string.
#[derive(Clone, Debug)]
pub struct Text(Rc<Counted<String>>);

impl From<String> for Text {
    fn from(text: String) -> Self {
        let bytes = text.len();
        Self(Counted::new(text, bytes, 0))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Text {}

impl Value {
    pub fn object<'k>(entries: impl IntoIterator<Item = (&'k str, Value)>) -> Self {
        let entries = entries.into_iter().map(|(key, value)| (key.to_owned().into(), value));
        entries.collect::<Map>().into()
    }

    /// Reads a decimal number, which stays exact if it is an integer.
    pub fn parse_number(text: &str) -> Option<Self> {
        if !text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte)) {
            return None;
        }
        text.parse().map(Self::Int).ok().or_else(|| text.parse().map(Self::Float).ok())
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "boolean",
            Self::Int(_) | Self::Float(_) => "number",
            Self::String(_) => "string",
            Self::Array(_) => "array",
            Self::Object(_) => "object",
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_truthy(&self) -> bool {
        !matches!(self, Self::Null | Self::Bool(false))
    }

    /// Whoever asks for the text is about to read it, and pays for that here.
    pub fn as_str(&self) -> Option<&str> {
        let Self::String(text) = self else {
            return None;
        };
        limits::spend(text.len() / 32);
        Some(text)
    }

    /// Whoever asks for the items is about to read them, and pays for that here.
    pub fn as_array(&self) -> Option<&[Value]> {
        let Self::Array(items) = self else {
            return None;
        };
        limits::spend(items.len() / 8);
        Some(items)
    }

    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The number without its fraction. NaN is the lowest of all, as in Go.
    pub fn as_i64(&self) -> Option<i64> {
        self.as_f64().map(|number| if number.is_nan() { i64::MIN } else { number as i64 })
    }

    /// The items of an array or the values of an object.
    pub fn children(&self) -> Option<Vec<Value>> {
        match self {
            Self::Object(map) => {
                limits::spend(map.len() / 8);
                Some(map.values().cloned().collect())
            }
            _ => self.as_array().map(<[Value]>::to_vec),
        }
    }

    fn depth(&self) -> usize {
        match self {
            Self::Array(items) => items.depth,
            Self::Object(map) => map.depth,
            _ => 0,
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Null => 0,
            Self::Bool(false) => 1,
            Self::Bool(true) => 2,
            Self::Int(_) | Self::Float(_) => 3,
            Self::String(_) => 4,
            Self::Array(_) => 5,
            Self::Object(_) => 6,
        }
    }

    /// jq's order, in which NaN is below every number, itself included.
    pub fn compare(&self, other: &Self) -> Ordering {
        self.order(other, Ordering::Less)
    }

    /// The same, but total, as sorting needs.
    pub fn sort_order(&self, other: &Self) -> Ordering {
        self.order(other, Ordering::Equal)
    }

    fn order(&self, other: &Self, both_nan: Ordering) -> Ordering {
        limits::spend(1);
        let first_difference = |pairs: &mut dyn Iterator<Item = (&Value, &Value)>| {
            pairs.map(|(a, b)| a.order(b, both_nan)).find(|order| order.is_ne())
        };
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::String(a), Self::String(b)) => {
                limits::spend_bytes(a.len().min(b.len()));
                a.cmp(b)
            }
            (Self::Array(a), Self::Array(b)) => {
                first_difference(&mut a.iter().zip(b.iter())).unwrap_or(a.len().cmp(&b.len()))
            }
            (Self::Object(a), Self::Object(b)) => a
                .keys()
                .cmp(b.keys())
                .then_with(|| first_difference(&mut a.values().zip(b.values())).unwrap_or(Ordering::Equal)),
            _ => match (self.as_f64(), other.as_f64()) {
                (Some(a), Some(b)) if a.is_nan() && b.is_nan() => both_nan,
                (Some(a), Some(b)) => a.partial_cmp(&b).unwrap_or(b.is_nan().cmp(&a.is_nan())),
                _ => self.rank().cmp(&other.rank()),
            },
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.compare(other).is_eq()
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.compare(other))
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<isize> for Value {
    fn from(number: isize) -> Self {
        Self::Int(number as i128)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Int(number as i128)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Map> for Value {
    fn from(map: Map) -> Self {
        let depth = map.values().map(Self::depth).max().unwrap_or(0);
        let bytes = map.len() * ENTRY_BYTES;
        Self::Object(Counted::new(map, bytes, depth))
    }
}

impl FromIterator<Self> for Value {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        let mut array = Counted::new(Vec::new(), 0, 0);
        let counted = Rc::make_mut(&mut array);
        for item in items {
            limits::spend_bytes(ITEM_BYTES);
            counted.memory.grow(ITEM_BYTES);
            counted.hold(item.depth());
            counted.contents.push(item);
        }
        Self::Array(array)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

/// Reads every number as a float, as gh does.
struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Float(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Float(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element::<Value>().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some((key, value)) = entries.next_entry::<String, Value>()? {
            map.insert(key.into(), value);
        }
        Ok(map.into())
    }
}
