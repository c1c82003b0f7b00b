//! `--jq`, which behaves as gh's gojq does.
//!
//! jaq-core compiles and runs the filter. What makes the result gojq's is ours: the grammar
//! (`parser`, `lower`), the values (`value`, `paths`, `arithmetic`) and the `builtins`.

mod arithmetic;
mod builtins;
mod compile;
mod encode;
mod lexer;
mod lower;
mod parser;
mod paths;
mod runtime;
mod value;

use std::io::Write;

use jaq_core::{Ctx, Exn, Vars};
use jiff::Timestamp;

use self::runtime::{Context, Gojq, Run};
pub(super) use self::value::Value;
use super::json::Style;
use super::{Error, Result, golang, json, limits};

/// Prints each result of `filter` on a line. Results that come before an error stay printed.
pub fn run(filter: &str, json: &[u8], out: &mut dyn Write, style: Style, now: Timestamp) -> Result {
    let work = || evaluate(filter, json, now, |result| print(result, out, style));
    limits::enforce(filter.len(), json.len(), work)
        .unwrap_or_else(|why| Err(Error::new(format!("standin: refused: the jq expression {why}"))))
}

fn evaluate(filter: &str, json: &[u8], now: Timestamp, mut emit: impl FnMut(&Value) -> Result) -> Result {
    let filter = compile::compile(filter).map_err(Error::new)?;
    let input: Value = golang::json::decode(json).map_err(Error::new)?;
    let run = Run { program: &filter.lut, now, raised: None.into() };
    let context = Ctx::<Gojq>::new(Context::new(&run), Vars::new([]));
    for result in filter.id.run((context, input)) {
        match result {
            Ok(value) => emit(&value)?,
            Err(exception) => return conclude(exception, run.raised.take()),
        }
    }
    Ok(())
}

fn conclude(exception: Exn<Value>, raised: Option<Value>) -> Result {
    let message = match (exception.get_err().map(|error| error.into_val()), raised) {
        (Ok(error), Some(raised)) if error.sort_order(&raised).is_eq() => {
            format!("error: {}", error.to_text())
        }
        (Ok(error), _) => error.to_text().replace("invalid path expression with input", "invalid path against:"),
        (Err(_), None | Some(Value::Null)) => return Ok(()),
        (Err(_), Some(reason)) => format!("halt error: {}", reason.to_text()),
    };
    Err(Error::new(message))
}

fn print(value: &Value, out: &mut dyn Write, style: Style) -> Result {
    if let Some(text) = value.to_scalar_text() {
        return Ok(writeln!(out, "{text}")?);
    }
    let text = value.to_output().map_err(|number| {
        Error::new(format!("json: unsupported value: {}", Value::from(number).to_scalar_text().unwrap_or_default()))
    })?;
    if !style.indent && !style.color {
        return Ok(writeln!(out, "{text}")?);
    }
    let mut styled = Vec::new();
    json::write_styled(&mut styled, &golang::json::decode(text.as_bytes()).map_err(Error::new)?, style, 0)?;
    let mut styled = String::from_utf8_lossy(&styled).into_owned();
    if !style.color {
        styled = styled.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026");
    }
    Ok(writeln!(out, "{styled}")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Style = Style { indent: false, color: false, punctuation: "" };

    #[test]
    fn filters_give_what_gh_gives() {
        crate::recorded::replay(include_str!("cases.txt"), |filter, input, out| {
            run(filter, input, out, PLAIN, Timestamp::UNIX_EPOCH)
        });
    }

    #[test]
    fn every_builtin_compiles_on_its_own() {
        let mut names = Vec::new();
        run("builtins[]", b"null", &mut names, PLAIN, Timestamp::UNIX_EPOCH).unwrap();
        let mut failures = Vec::new();
        for (name, arity) in str::from_utf8(&names).unwrap().lines().filter_map(|line| line.split_once('/')) {
            let call = format!("{name}({})", vec!["."; arity.parse().unwrap()].join(";")).replace("()", "");
            if compile::compile(&call).is_err() {
                failures.push(name);
            }
        }
        assert_eq!(failures, ["debug", "input", "inputs"], "gh withholds these, and no others");
    }
}
