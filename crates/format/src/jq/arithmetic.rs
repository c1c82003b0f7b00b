//! `+`, `-`, `*`, `/` and `%`.

use std::ops::{Add, Div, Mul, Neg, Rem, Sub};
use std::rc::Rc;

use jaq_core::{Error, ValR};

use super::value::Value;
use crate::limits;

fn cannot(verb: &str, left: &Value, right: &Value) -> Error<Value> {
    Error::str(format_args!("cannot {verb}: {left} and {right}"))
}

/// Stays exact while both sides are integers and the result fits.
fn calculate(
    verb: &str,
    (left, right): (&Value, &Value),
    exact: fn(i128, i128) -> Option<i128>,
    float: fn(f64, f64) -> f64,
) -> ValR<Value> {
    if let (Value::Int(a), Value::Int(b)) = (left, right)
        && let Some(result) = exact(*a, *b)
    {
        return Ok(Value::Int(result));
    }
    match (left.as_f64(), right.as_f64()) {
        (Some(a), Some(b)) => Ok(float(a, b).into()),
        _ => Err(cannot(verb, left, right)),
    }
}

pub fn split(text: &str, separator: &str) -> Value {
    if separator.is_empty() {
        return text.chars().map(|character| Value::from(character.to_string())).collect();
    }
    text.split(separator).map(Value::from).collect()
}

fn repeat(text: &Value, count: &Value) -> ValR<Value> {
    let (Some(unit), Some(times)) = (text.as_str(), count.as_f64()) else {
        return Err(cannot("multiply", text, count));
    };
    if times.is_nan() || times < 0.0 {
        return Ok(Value::Null);
    }
    let bytes = unit.len().saturating_mul(times as usize);
    if bytes >= i32::MAX as usize {
        let text = text.preview();
        let count = count.preview();
        return Err(Error::str(format_args!("repeat string result too large: {text} * {count}")));
    }
    limits::afford(bytes);
    Ok(unit.repeat(times as usize).into())
}

fn merge_deeply(target: &mut Value, source: &Value) {
    limits::spend(1);
    let (Value::Object(target), Value::Object(source)) = (&mut *target, source) else {
        *target = source.clone();
        return;
    };
    for (key, value) in source.iter() {
        Rc::make_mut(target).edit(key, |slot| merge_deeply(slot, value));
    }
}

impl Add for Value {
    type Output = ValR<Self>;

    fn add(self, other: Self) -> ValR<Self> {
        match (self, other) {
            (Self::Null, value) | (value, Self::Null) => Ok(value),
            (Self::String(a), Self::String(b)) => Ok([&*a, &*b].concat().into()),
            (Self::Array(mut a), Self::Array(b)) => {
                let items = Rc::make_mut(&mut a);
                for item in b.iter() {
                    items.edit(items.len(), |slot| *slot = item.clone());
                }
                Ok(Self::Array(a))
            }
            (Self::Object(mut a), Self::Object(b)) => {
                limits::spend(b.len());
                for (key, value) in b.iter() {
                    Rc::make_mut(&mut a).edit(key, |slot| *slot = value.clone());
                }
                Ok(Self::Object(a))
            }
            (a, b) => calculate("add", (&a, &b), i128::checked_add, f64::add),
        }
    }
}

impl Sub for Value {
    type Output = ValR<Self>;

    fn sub(self, other: Self) -> ValR<Self> {
        match (self.as_array(), other.as_array()) {
            (Some(a), Some(b)) => Ok(a.iter().filter(|item| !b.contains(item)).cloned().collect()),
            _ => calculate("subtract", (&self, &other), i128::checked_sub, f64::sub),
        }
    }
}

impl Mul for Value {
    type Output = ValR<Self>;

    fn mul(mut self, other: Self) -> ValR<Self> {
        match (&self, &other) {
            (Self::String(_), _) => repeat(&self, &other),
            (Self::Int(_) | Self::Float(_), Self::String(_)) => repeat(&other, &self),
            (Self::Object(_), Self::Object(_)) => {
                merge_deeply(&mut self, &other);
                Ok(self)
            }
            _ => calculate("multiply", (&self, &other), i128::checked_mul, f64::mul),
        }
    }
}

impl Div for Value {
    type Output = ValR<Self>;

    fn div(self, other: Self) -> ValR<Self> {
        match (self.as_str(), other.as_str()) {
            (Some(""), Some(_)) => return Ok(Self::from_iter([])),
            (Some(text), Some(separator)) => return Ok(split(text, separator)),
            _ => {}
        }
        if self.as_f64().is_some() && other.as_f64() == Some(0.0) {
            return Err(Error::str(format_args!("cannot divide {self} by: {other}")));
        }
        let exact = |a: i128, b| (a.checked_rem(b)? == 0).then(|| a / b);
        calculate("divide", (&self, &other), exact, f64::div)
    }
}

impl Rem for Value {
    type Output = ValR<Self>;

    fn rem(self, other: Self) -> ValR<Self> {
        if self.as_f64().is_some() && other.as_i64() == Some(0) {
            return Err(Error::str(format_args!("cannot modulo {self} by: {other}")));
        }
        let truncated =
            |a: f64, b: f64| if a.is_nan() || b.is_nan() { f64::NAN } else { (a as i64).wrapping_rem(b as i64) as f64 };
        calculate("modulo", (&self, &other), i128::checked_rem, truncated)
    }
}

impl Neg for Value {
    type Output = ValR<Self>;

    fn neg(self) -> ValR<Self> {
        match self {
            Self::Int(number) => Ok(Self::Int(number.saturating_neg())),
            Self::Float(number) => Ok(Self::Float(-number)),
            _ => Err(Error::str(format_args!("cannot negate: {self}"))),
        }
    }
}
