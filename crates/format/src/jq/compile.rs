//! Compiles a filter together with just the builtins that it reaches.

use std::collections::BTreeSet;

use jaq_core::compile::Undefined;
use jaq_core::load::parse::{BinaryOp, Def};
use jaq_core::load::{Arena, File, Loader};
use jaq_core::{Compiler, Filter};

use super::builtins::{self, control};
use super::lexer::SyntaxError;
use super::lower::{self, Pattern, Term, call};
use super::parser::Parser;
use super::runtime::Gojq;

const MAIN: &str = "_main";
const PARAMETERS: [&str; 3] = ["a", "b", "c"];

pub fn compile(source: &str) -> Result<Filter<Gojq>, String> {
    let arena = Arena::default();
    let mut used = BTreeSet::new();
    let main = parse(source, &arena, &mut used)?;
    let defined = reachable_definitions(&arena, &mut used)?;
    let mut prelude = reachable_functions(&arena, &used);
    prelude.extend(defined);
    let body = if used.contains("$ENV") {
        lower::join(call("env", []), BinaryOp::Pipe(Some(Pattern::Var("$ENV"))), main)
    } else {
        main
    };
    prelude.push(Def { name: MAIN, args: Vec::new(), body });
    // The loader takes only text for the main module, so the parsed filter ends the prelude.
    let modules = Loader::new(prelude).load(&arena, File { code: MAIN, path: () });
    let modules = modules.map_err(|errors| format!("{errors:?}"))?;
    Compiler::default().with_funs(control::natives()).compile(modules).map_err(|errors| {
        let errors = errors.into_iter().flat_map(|(_, errors)| errors);
        let first_in_source = errors.min_by_key(|(name, _)| name.as_ptr());
        first_in_source.map(|(name, kind)| undefined(name, &kind)).unwrap_or_default()
    })
}

fn parse<'s>(source: &'s str, arena: &'s Arena, used: &mut BTreeSet<&'s str>) -> Result<Term<'s>, String> {
    let explain = |error| explain(source, error);
    let mut parser = Parser::new(source, arena, used).map_err(explain)?;
    if let Some(module) = parser.imported_module().map_err(explain)? {
        return Err(format!("cannot load module: {module:?}"));
    }
    let main = parser.program().map_err(explain)?;
    main.ok_or_else(|| "missing query (try \".\")".to_owned())
}

/// A definition uses only those above it, so one pass from the bottom finds all that are needed.
fn reachable_definitions<'s>(arena: &'s Arena, used: &mut BTreeSet<&'s str>) -> Result<Vec<Def<&'s str>>, String> {
    let mut reached = Vec::new();
    for (name, _, source) in builtins::definitions().rev() {
        if used.contains(name) {
            let parsed = Parser::new(source, arena, used).and_then(|mut parser| parser.definitions());
            reached.extend(parsed.map_err(|error| explain(source, error))?);
        }
    }
    reached.reverse();
    Ok(reached)
}

/// jaq's natives cannot capture anything, so each plain function gets a definition that hands its
/// number to one native. gojq loops over the last argument first.
fn reachable_functions<'s>(arena: &'s Arena, used: &BTreeSet<&str>) -> Vec<Def<&'s str>> {
    let functions = builtins::functions().enumerate();
    let reached = functions.filter(|(_, (name, ..))| used.contains(name));
    let define = |(number, &(name, arity, _)): (usize, &builtins::Function)| {
        let args = PARAMETERS[..arity].to_vec();
        let mut operands: Vec<_> = args.iter().rev().map(|arg| call(arg, [])).collect();
        operands.push(Term::Num(arena.alloc(number.to_string()).as_str()));
        Def { name, args, body: Term::Call("_apply", operands) }
    };
    reached.map(define).collect()
}

fn undefined(name: &str, kind: &Undefined) -> String {
    match kind {
        Undefined::Filter(0) if matches!(name, "input" | "inputs") => "input(s)/0 is not allowed".to_owned(),
        Undefined::Filter(arity) => format!("function not defined: {name}/{arity}"),
        _ => format!("{} not defined: {name}", kind.as_str()),
    }
}

fn explain(source: &str, SyntaxError { offset, message }: SyntaxError) -> String {
    let start = source[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let text = source[start..].split('\n').next().unwrap_or_default();
    let line = source[..start].matches('\n').count() + 1;
    let column = offset - start + 1;
    let indent = " ".repeat(column - 1);
    format!("failed to parse jq expression (line {line}, column {column})\n    {text}\n    {indent}^  {message}")
}
