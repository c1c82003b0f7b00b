//! The builtins that take filters, follow paths, give several outputs or need the run's state.

use std::iter;

use jaq_core::box_iter::box_once;
use jaq_core::native::{Fun, bome, v};
use jaq_core::{Bind, Cv, Error, Exn, Native, RunPtr, ValT, ValX, ValXs};

use super::{Fault, apply, collections};
use crate::jq::paths;
use crate::jq::runtime::Gojq;
use crate::jq::value::{Map, Value};
use crate::limits;

type Call<'a> = Cv<'a, Gojq>;

pub fn natives() -> impl Iterator<Item = Fun<Gojq>> {
    let filters = |count| vec![Bind::Fun(()); count].into_boxed_slice();
    let native = |name, args, run: RunPtr<Gojq>| (name, args, Native::<Gojq>::new(run));
    let ours = [
        native("_true", v(0), |_| box_once(Ok(true.into()))),
        native("_false", v(0), |_| box_once(Ok(false.into()))),
        native("_text", v(0), |call| box_once(Ok(call.1.into_string()))),
        native("_apply", v(1), |call| apply_function(call, 0)),
        native("_apply", v(2), |call| apply_function(call, 1)),
        native("_apply", v(3), |call| apply_function(call, 2)),
        native("_apply", v(4), |call| apply_function(call, 3)),
        native("_assign", [Bind::Fun(()), Bind::Var(())].into(), |call| box_once(assign(call))),
        native("_setpath", v(2), |(mut context, mut value)| {
            let new = context.pop_var();
            let path = context.pop_var();
            bome(collections::set_path(&mut value, path, new).map(|()| value))
        }),
        native("_modify", filters(2), |call| box_once(modify(call))),
        native("_advance", filters(1), |call| box_once(advance(call))),
        native("range", v(3), range),
        native("env", v(0), |_| box_once(Ok(environment()))),
        native("now", v(0), |call| box_once(Ok(call.0.data().run.now.as_duration().as_secs_f64().into()))),
        native("halt_error", v(0), |call| {
            call.0.data().run.raised.replace(Some(call.1));
            box_once(Err(Exn::halt(0)))
        }),
    ];
    ours.into_iter().chain(with_paths()).chain(from_jaq())
}

fn from_jaq() -> impl Iterator<Item = Fun<Gojq>> {
    jaq_core::funs::<Gojq>().filter_map(|(name, args, native)| match name {
        "path" | "first" | "last" => Some((name, args, native)),
        "limit" => Some(("_limit", args, native)),
        "skip" => Some(("_skip", args, native)),
        _ => None,
    })
}

/// Those that may also stand in a path expression, as in `del(.[] | select(.a))`.
fn with_paths() -> [Fun<Gojq>; 5] {
    let empty = Native::<Gojq>::new(|_| Box::new(iter::empty())).with_paths(|_| Box::new(iter::empty()));
    let null = Native::<Gojq>::new(|_| box_once(Ok(Value::Null))).with_paths(|(_, (input, path))| {
        box_once(if input.is_null() { Ok((input, path)) } else { Err(Error::str("invalid path against: null").into()) })
    });
    let error = Native::<Gojq>::new(|call| box_once(Err(raise(call))))
        .with_paths(|(context, (input, _))| box_once(Err(raise((context, input)))));
    let getpath = Native::<Gojq>::new(|(mut context, input)| bome(collections::get_path(&input, &context.pop_var())))
        .with_paths(|(mut context, (input, path))| {
            let keys = context.pop_var();
            let found = collections::get_path(&input, &keys).map_err(Exn::from);
            let path = keys.children().into_iter().flatten().fold(path, |path, key| path.cons(key));
            box_once(found.map(|value| (value, path)))
        });
    let last_or_input = Native::<Gojq>::new(|(mut context, input)| {
        let (update, context) = context.pop_fun();
        box_once(update.run((context, input.clone())).try_fold(input, |_, output| output))
    })
    .with_paths(|(mut context, input)| {
        let (update, context) = context.pop_fun();
        box_once(update.paths((context, input.clone())).try_fold(input, |_, output| output))
    });
    [
        ("empty", v(0), empty),
        ("_null", v(0), null),
        ("error", v(0), error),
        ("getpath", v(1), getpath),
        ("_last_or_input", [Bind::Fun(())].into(), last_or_input),
    ]
}

fn apply_function((mut context, input): Call<'_>, arity: usize) -> ValXs<'_, Value> {
    let number = context.pop_var();
    let args: Vec<_> = (0..arity).map(|_| context.pop_var()).collect();
    bome(apply(&number, &input, &args))
}

fn raise((context, input): Call<'_>) -> Exn<'_, Value> {
    context.data().run.raised.replace(Some(input.clone()));
    Error::new(input).into()
}

fn environment() -> Value {
    let entries = std::env::vars_os()
        .map(|(name, value)| (name.to_string_lossy().into_owned().into(), Value::from(&*value.to_string_lossy())));
    entries.collect::<Map>().into()
}

/// The paths that the last argument selects in the input.
fn selected_paths((mut context, input): Call<'_>) -> ValXs<'_, Value> {
    let (selector, context) = context.pop_fun();
    Box::new(selector.paths((context, (input, Default::default()))).map(|found| {
        let from_the_end: Vec<Value> = found?.1.iter().cloned().collect();
        Ok(from_the_end.into_iter().rev().collect())
    }))
}

fn assign((mut context, mut value): Call<'_>) -> ValX<'_, Value> {
    let new = context.pop_var();
    for path in selected_paths((context, value.clone())) {
        collections::set_path(&mut value, path?, new.clone())?;
    }
    Ok(value)
}

/// `path |= update`: the first output replaces the value, and no output deletes it.
fn modify((mut context, mut value): Call<'_>) -> ValX<'_, Value> {
    let (update, update_context) = context.pop_fun();
    let mut emptied = Vec::new();
    for path in selected_paths((context, value.clone())) {
        let path = path?;
        let old = paths::get(&value, path.as_array().unwrap_or_default()).map_err(Error::str)?;
        match update.run((update_context.clone(), old)).next() {
            Some(new) => collections::set_path(&mut value, path, new?)?,
            None => emptied.push(path),
        }
    }
    let emptied = [Value::from_iter(emptied)];
    let remaining = collections::delete_paths(&value, &emptied);
    Ok(remaining.map_err(|fault| fault.into_error("delpaths", &value, &emptied))?)
}

/// One round of `foreach`: from `[value, _]` to `[next value, outputs]`.
fn advance((mut context, state): Call<'_>) -> ValX<'_, Value> {
    let (update, context) = context.pop_fun();
    let value = state.index(&Value::Int(0))?;
    let outputs: Value = update.run((context, value.clone())).collect::<Result<_, _>>()?;
    let next = outputs.as_array().and_then(<[Value]>::last).cloned().unwrap_or(value);
    Ok(Value::from_iter([next, outputs]))
}

fn range((mut context, _): Call<'_>) -> ValXs<'_, Value> {
    let step = context.pop_var();
    let end = context.pop_var();
    let start = context.pop_var();
    if let Some(wrong) = [&start, &end, &step].into_iter().find(|bound| bound.as_f64().is_none()) {
        return bome(Err(Fault::Type.into_error("range", wrong, &[])));
    }
    let direction = step.compare(&Value::Int(0));
    let numbers = iter::successors(Some(start), move |number| (number.clone() + step.clone()).ok());
    let before_end = move |number: &Value| {
        limits::step();
        direction.is_ne() && end.compare(number) == direction
    };
    Box::new(numbers.take_while(before_end).map(Ok))
}
