//! The functions that every Go template has.

use std::cmp::Ordering;
use std::fmt::Write;

use self::Parameter::{Any, Rest, Text};
use super::helpers::{self, Helpers};
use super::print::{go_type, show, sprint, sprintf};
use crate::golang::url::escape_query;
use crate::jq::Value;
use crate::limits;

pub type Outcome<T = Value> = Result<T, String>;

pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    /// Is given arguments of the right number and types.
    pub run: fn(&mut Helpers, &[Value]) -> Outcome,
}

#[derive(Clone, Copy)]
pub enum Parameter {
    Any,
    Text,
    Int,
    List,
    /// Any number of further values.
    Rest,
}

impl Parameter {
    pub fn accepts(self, value: &Value) -> bool {
        matches!(
            (self, value),
            (Any | Rest, _) | (Text, Value::String(_)) | (Self::Int, Value::Int(_)) | (Self::List, Value::Array(_))
        )
    }

    pub fn go_type(self) -> &'static str {
        match self {
            Any | Rest => "interface {}",
            Text => "string",
            Self::Int => "int",
            Self::List => "[]interface {}",
        }
    }
}

pub const fn function(
    name: &'static str,
    parameters: &'static [Parameter],
    run: fn(&mut Helpers, &[Value]) -> Outcome,
) -> Function {
    Function { name, parameters, run }
}

impl Function {
    pub fn parameter(&self, position: usize) -> Parameter {
        self.parameters.get(position).copied().unwrap_or(Rest)
    }
}

const STANDARD: &[Function] = &[
    // `and` and `or` short-circuit, so the executor evaluates their arguments.
    function("and", &[Any, Rest], |_, args| Ok(args[args.len() - 1].clone())),
    function("or", &[Any, Rest], |_, args| Ok(args[args.len() - 1].clone())),
    function("not", &[Any], |_, args| Ok((!is_true(&args[0])).into())),
    function("eq", &[Any, Rest], |_, args| equals_any(args).map(Value::from)),
    function("ne", &[Any, Any], |_, args| Ok((!equals_any(args)?).into())),
    function("lt", &[Any, Any], |_, args| Ok(order(args)?.is_lt().into())),
    function("le", &[Any, Any], |_, args| Ok(order(args)?.is_le().into())),
    function("gt", &[Any, Any], |_, args| Ok(order(args)?.is_gt().into())),
    function("ge", &[Any, Any], |_, args| Ok(order(args)?.is_ge().into())),
    function("len", &[Any], |_, args| length(&args[0])),
    function("index", &[Any, Rest], |_, args| index(&args[0], &args[1..])),
    function("slice", &[Any, Rest], |_, args| slice(&args[0], &args[1..])),
    function("call", &[Any, Rest], |_, args| Err(format!("non-function of type {}", go_type(&args[0])))),
    function("print", &[Rest], |_, args| Ok(sprint(args, false).into())),
    function("println", &[Rest], |_, args| Ok((sprint(args, true) + "\n").into())),
    function("printf", &[Text, Rest], |_, args| Ok(sprintf(text(&args[0]), &args[1..]).into())),
    function("html", &[Rest], |_, args| Ok(escape_html(&to_escape(args)).into())),
    function("js", &[Rest], |_, args| Ok(escape_js(&to_escape(args)).into())),
    function("urlquery", &[Rest], |_, args| Ok(escape_query(&to_escape(args)).into())),
];

pub fn find(name: &str) -> Option<&'static Function> {
    helpers::FUNCTIONS.iter().chain(STANDARD).find(|function| function.name == name)
}

/// An argument that was checked to be a string.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn is_true(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(map) => !map.is_empty(),
        _ => value.is_truthy() && value.as_f64() != Some(0.0),
    }
}

fn is_container(value: &Value) -> bool {
    matches!(value, Value::Array(_) | Value::Object(_))
}

fn incompatible(a: &Value, b: &Value) -> String {
    format!("incompatible types for comparison: {} and {}", go_type(a), go_type(b))
}

fn equals_any(args: &[Value]) -> Outcome<bool> {
    let [first, others @ ..] = args else {
        return Ok(false);
    };
    if others.is_empty() {
        return Err("missing argument for comparison".to_owned());
    }
    for other in others {
        if !first.is_null() && !other.is_null() {
            if go_type(first) != go_type(other) {
                return Err(incompatible(first, other));
            }
            if is_container(other) {
                let shown = sprintf("%s", std::slice::from_ref(other));
                return Err(format!("non-comparable type {shown}: {}", go_type(other)));
            }
        }
        if first == other {
            return Ok(true);
        }
    }
    Ok(false)
}

fn order(args: &[Value]) -> Outcome<Ordering> {
    let invalid = || Err("invalid type for comparison".to_owned());
    match (&args[0], &args[1]) {
        _ if args.iter().any(|value| value.is_null() || is_container(value)) => invalid(),
        (a, b) if go_type(a) != go_type(b) => Err(incompatible(a, b)),
        (Value::Bool(_), _) => invalid(),
        (a, b) => Ok(a.compare(b)),
    }
}

fn length(value: &Value) -> Outcome {
    match value {
        Value::String(text) => Ok(text.len().into()),
        Value::Array(items) => Ok(items.len().into()),
        Value::Object(map) => Ok(map.len().into()),
        Value::Null => Err("reflect: call of reflect.Value.Type on zero Value".to_owned()),
        _ => Err(format!("len of type {}", go_type(value))),
    }
}

/// An index from 0 to `length`, both included.
fn position(index: &Value, length: usize) -> Outcome<usize> {
    match index {
        Value::Int(at) => {
            usize::try_from(*at).ok().filter(|at| *at <= length).ok_or_else(|| format!("index out of range: {at}"))
        }
        Value::Null => Err("cannot index slice/array with nil".to_owned()),
        _ => Err(format!("cannot index slice/array with type {}", go_type(index))),
    }
}

fn index(value: &Value, keys: &[Value]) -> Outcome {
    if value.is_null() {
        return Err("index of untyped nil".to_owned());
    }
    let past_end = |kind| format!("reflect: {kind} index out of range");
    keys.iter().try_fold(value.clone(), |value, key| match (&value, key) {
        (Value::Null, _) => Err("index of nil pointer".to_owned()),
        (Value::Array(items), _) => items.get(position(key, items.len())?).cloned().ok_or_else(|| past_end("slice")),
        (Value::String(text), _) => {
            let byte = text.as_bytes().get(position(key, text.len())?);
            byte.map(|&byte| usize::from(byte).into()).ok_or_else(|| past_end("string"))
        }
        (Value::Object(map), Value::String(key)) => Ok(map.get(key).cloned().unwrap_or_default()),
        (Value::Object(_), Value::Null) => Err("value is nil; should be of type string".to_owned()),
        (Value::Object(_), _) => Err(format!("value has type {}; should be string", go_type(key))),
        _ => Err(format!("can't index item of type {}", go_type(&value))),
    })
}

fn slice(value: &Value, bounds: &[Value]) -> Outcome {
    let range = |length| {
        let bounds = bounds.iter().map(|bound| position(bound, length)).collect::<Outcome<Vec<_>>>()?;
        match bounds.windows(2).find(|pair| pair[0] > pair[1]) {
            Some(pair) => Err(format!("invalid slice index: {} > {}", pair[0], pair[1])),
            None => Ok(*bounds.first().unwrap_or(&0)..*bounds.get(1).unwrap_or(&length)),
        }
    };
    match value {
        Value::Null => Err("slice of untyped nil".to_owned()),
        _ if bounds.len() > 3 => Err(format!("too many slice indexes: {}", bounds.len())),
        Value::String(_) if bounds.len() == 3 => Err("cannot 3-index slice a string".to_owned()),
        Value::String(text) => Ok(String::from_utf8_lossy(&text.as_bytes()[range(text.len())?]).into_owned().into()),
        Value::Array(items) => Ok(items[range(items.len())?].iter().cloned().collect()),
        _ => Err(format!("can't slice item of type {}", go_type(value))),
    }
}

fn to_escape(args: &[Value]) -> String {
    limits::spend(args.iter().map(|arg| text(arg).len() / 8).sum());
    let printable = |value: &Value| {
        if value.is_null() { "<no value>".into() } else { value.clone() }
    };
    match args {
        [one] => show(&printable(one)),
        _ => sprint(&args.iter().map(printable).collect::<Vec<_>>(), false),
    }
}

fn escape_html(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&#34;"), ('\'', "&#39;"), ('\0', "\u{fffd}")];
    crate::text::escape(text, &entities)
}

fn escape_js(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        _ = match character {
            '\\' | '\'' | '"' => write!(escaped, "\\{character}"),
            '<' | '>' | '&' | '=' | ..' ' | '\u{80}'..='\u{a0}' | '\u{2028}' | '\u{2029}' => {
                write!(escaped, "\\u{:04X}", character as u32)
            }
            _ => write!(escaped, "{character}"),
        };
    }
    escaped
}
