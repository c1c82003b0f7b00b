//! Builtins on numbers.

use super::{Fault, Function, Outcome};
use crate::jq::value::Value;
use crate::limits;

fn number(value: &Value) -> Outcome<f64> {
    value.as_f64().ok_or_else(|| Fault::TypeOf(value.clone()))
}

macro_rules! of_input {
    ($name:literal, $function:expr) => {
        ($name, 0, |input, _| Ok($function(number(input)?).into()))
    };
}

macro_rules! of_two {
    ($name:literal, $function:expr) => {
        ($name, 2, |_, args| Ok($function(number(&args[0])?, number(&args[1])?).into()))
    };
}

pub const FUNCTIONS: &[Function] = &[
    ("infinite", 0, |_, _| Ok(f64::INFINITY.into())),
    ("nan", 0, |_, _| Ok(f64::NAN.into())),
    ("isfinite", 0, |input, _| Ok(input.as_f64().is_some_and(|n| !n.is_infinite()).into())),
    ("isinfinite", 0, |input, _| Ok(input.as_f64().is_some_and(f64::is_infinite).into())),
    ("isnormal", 0, |input, _| Ok(input.as_f64().is_some_and(f64::is_normal).into())),
    ("isnan", 0, |input, _| Ok((!input.is_null() && number(input)?.is_nan()).into())),
    ("abs", 0, |input, _| Ok(if number(input)? < 0.0 { (-input.clone())? } else { input.clone() })),
    ("_plus", 0, |input, _| match input.as_f64() {
        Some(_) => Ok(input.clone()),
        None => Err(Fault::plain(format!("cannot plus: {input}"))),
    }),
    ("fma", 3, |_, args| Ok(number(&args[0])?.mul_add(number(&args[1])?, number(&args[2])?).into())),
    of_input!("acos", libm::acos),
    of_input!("acosh", libm::acosh),
    of_input!("asin", libm::asin),
    of_input!("asinh", libm::asinh),
    of_input!("atan", libm::atan),
    of_input!("atanh", libm::atanh),
    of_input!("cbrt", libm::cbrt),
    of_input!("ceil", f64::ceil),
    of_input!("cos", libm::cos),
    of_input!("cosh", libm::cosh),
    of_input!("erf", libm::erf),
    of_input!("erfc", libm::erfc),
    of_input!("exp", libm::exp),
    of_input!("exp10", libm::exp10),
    of_input!("exp2", libm::exp2),
    of_input!("expm1", libm::expm1),
    of_input!("fabs", f64::abs),
    of_input!("floor", f64::floor),
    of_input!("frexp", frexp),
    of_input!("gamma", libm::tgamma),
    of_input!("j0", libm::j0),
    of_input!("j1", libm::j1),
    of_input!("lgamma", libm::lgamma),
    of_input!("log", libm::log),
    of_input!("log10", libm::log10),
    of_input!("log1p", libm::log1p),
    of_input!("log2", libm::log2),
    of_input!("logb", logb),
    of_input!("modf", modf),
    of_input!("nearbyint", libm::rint),
    of_input!("rint", libm::rint),
    of_input!("round", libm::round),
    of_input!("significand", significand),
    of_input!("sin", libm::sin),
    of_input!("sinh", libm::sinh),
    of_input!("sqrt", f64::sqrt),
    of_input!("tan", libm::tan),
    of_input!("tanh", libm::tanh),
    of_input!("tgamma", libm::tgamma),
    of_input!("trunc", f64::trunc),
    of_input!("y0", libm::y0),
    of_input!("y1", libm::y1),
    of_two!("atan2", libm::atan2),
    of_two!("copysign", f64::copysign),
    of_two!("drem", libm::remainder),
    of_two!("fdim", libm::fdim),
    of_two!("fmax", f64::max),
    of_two!("fmin", f64::min),
    of_two!("fmod", libm::fmod),
    of_two!("hypot", libm::hypot),
    of_two!("jn", |order, x| libm::jn(bessel_order(order), x)),
    of_two!("ldexp", ldexp),
    of_two!("nextafter", libm::nextafter),
    of_two!("nexttoward", libm::nextafter),
    of_two!("pow", libm::pow),
    of_two!("remainder", libm::remainder),
    of_two!("scalb", ldexp),
    of_two!("scalbln", ldexp),
    of_two!("yn", |order, x| libm::yn(bessel_order(order), x)),
];

/// A Bessel function takes time in proportion to its order.
fn bessel_order(order: f64) -> i32 {
    limits::spend(order.abs() as usize);
    order as i32
}

fn ldexp(x: f64, exponent: f64) -> f64 {
    libm::ldexp(x, exponent as i32)
}

fn frexp(x: f64) -> Value {
    let (fraction, exponent) = libm::frexp(x);
    Value::from_iter([fraction.into(), Value::Int(exponent.into())])
}

fn modf(x: f64) -> Value {
    let (fraction, whole) = libm::modf(x);
    Value::from_iter([fraction.into(), whole.into()])
}

fn logb(x: f64) -> f64 {
    if x == 0.0 || !x.is_finite() { x.abs().log2() } else { libm::ilogb(x).into() }
}

fn significand(x: f64) -> f64 {
    libm::frexp(x).0 * 2.0
}
