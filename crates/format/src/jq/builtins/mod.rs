//! gojq's builtins. Most are plain functions of an input and some values, listed in tables.

mod collections;
pub mod control;
mod math;
mod regexes;
mod strings;
mod time;

use jaq_core::{Error, ValR};

use super::value::Value;
use crate::limits;

/// A name, an arity and an implementation. Names that start with `_` serve `definitions.jq`.
pub type Function = (&'static str, usize, fn(&Value, &[Value]) -> Outcome);
pub type Outcome<T = Value> = Result<T, Fault>;

pub enum Fault {
    /// The input or an argument has the wrong type.
    Type,
    /// The same, where gojq names this value and shows no arguments.
    TypeOf(Value),
    /// The types are right, and this is why the call fails all the same.
    Because(String),
    Plain(Error<Value>),
}

impl From<Error<Value>> for Fault {
    fn from(error: Error<Value>) -> Self {
        Self::Plain(error)
    }
}

impl Fault {
    fn plain(message: impl ToString) -> Self {
        Self::Plain(Error::str(message))
    }

    pub fn into_error(self, name: &str, input: &Value, args: &[Value]) -> Error<Value> {
        let name = name.trim_start_matches('_');
        let previews: Vec<_> = args.iter().map(Value::preview).collect();
        let call = match args {
            [] => name.to_owned(),
            _ => format!("{name}({})", previews.join("; ")),
        };
        Error::str(match self {
            Self::Type => format!("{call} cannot be applied to: {input}"),
            Self::TypeOf(value) => format!("{name} cannot be applied to: {value}"),
            Self::Because(why) => format!("{call} cannot be applied to {}: {why}", input.preview()),
            Self::Plain(error) => return error,
        })
    }
}

fn text(value: &Value) -> Outcome<&str> {
    value.as_str().ok_or(Fault::Type)
}

fn array(value: &Value) -> Outcome<&[Value]> {
    value.as_array().ok_or(Fault::Type)
}

const GENERAL: &[Function] = &[
    ("type", 0, |input, _| Ok(input.type_name().into())),
    ("builtins", 0, |_, _| Ok(names())),
    ("modulemeta", 0, |input, _| Err(Fault::plain(format!("cannot load module: {:?}", text(input)?)))),
];

const TABLES: [&[Function]; 6] =
    [GENERAL, collections::FUNCTIONS, strings::FUNCTIONS, regexes::FUNCTIONS, math::FUNCTIONS, time::FUNCTIONS];

pub fn functions() -> impl Iterator<Item = &'static Function> {
    TABLES.into_iter().flatten()
}

/// Calls the function at position `number` of [`functions`].
fn apply(number: &Value, input: &Value, args: &[Value]) -> ValR<Value> {
    let function = number.as_i64().and_then(|number| functions().nth(number as usize));
    let (name, _, function) = function
        .filter(|(_, arity, _)| *arity == args.len())
        .ok_or_else(|| Fault::Type.into_error("_apply", input, args))?;
    function(input, args).map_err(|fault| fault.into_error(name, input, args))
}

/// The name, parameter list and source of each builtin that is written in jq.
pub fn definitions() -> impl DoubleEndedIterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("definitions.jq").lines().filter_map(|line| {
        let (signature, _) = line.strip_prefix("def ")?.split_once(':')?;
        let (name, parameters) = signature.split_once('(').unwrap_or((signature, ""));
        Some((name, parameters, line))
    })
}

fn names() -> Value {
    let defined = definitions().map(|(name, list, _)| (name, list.matches([';', ')']).count()));
    let plain = functions().map(|&(name, arity, _)| (name, arity));
    let native = control::natives().map(|(name, args, _)| (name, args.len()));
    // gojq lists these, although gh lets no filter call them.
    let withheld = [("debug", 1), ("input", 0), ("inputs", 0)];
    let all = defined.chain(plain).chain(native).chain(withheld);
    let mut public: Vec<_> = all.filter(|(name, _)| !name.starts_with('_')).collect();
    limits::spend(10 * public.len());
    public.sort_unstable();
    public.into_iter().map(|(name, arity)| Value::from(format!("{name}/{arity}"))).collect()
}
