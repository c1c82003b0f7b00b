//! Builds jaq's terms so that they behave as gojq's do.
//!
//! The variables made up here start with `$%`, which no filter can spell.

use jaq_core::load::lex::StrPart;
use jaq_core::load::parse::{self, BinaryOp, Def};
use jaq_core::ops::Math;
use jaq_core::path::{Opt, Part, Path};

pub type Term<'s> = parse::Term<&'s str>;
pub type Pattern<'s> = parse::Pattern<&'s str>;
pub type Operator<'s> = BinaryOp<&'s str>;

pub fn call<'s, const N: usize>(name: &'s str, args: [Term<'s>; N]) -> Term<'s> {
    Term::Call(name, args.into())
}

pub fn string(text: &str) -> Term<'_> {
    Term::Str(None, vec![StrPart::Str(text)])
}

pub fn join<'s>(left: Term<'s>, operator: Operator<'s>, right: Term<'s>) -> Term<'s> {
    Term::BinOp(Box::new(left), operator, Box::new(right))
}

pub fn pipe<'s>(left: Term<'s>, right: Term<'s>) -> Term<'s> {
    join(left, BinaryOp::Pipe(None), right)
}

fn bind<'s>(source: Term<'s>, pattern: Pattern<'s>, body: Term<'s>) -> Term<'s> {
    join(source, BinaryOp::Pipe(Some(pattern)), body)
}

fn is_constant(term: &Term) -> bool {
    matches!(term, Term::Num(_) | Term::Var(_) | Term::Str(..))
}

/// Evaluates `operand` in an outer loop, around the term that `body` makes with its value.
fn first_evaluate<'s>(operand: Term<'s>, name: &'s str, body: impl FnOnce(Term<'s>) -> Term<'s>) -> Term<'s> {
    if is_constant(&operand) {
        return body(operand);
    }
    bind(operand, Pattern::Var(name), body(Term::Var(name)))
}

/// Joins terms under an associative operator, in a tree that stays shallow however many they are.
pub fn balanced<'s>(mut terms: Vec<Term<'s>>, combine: fn(Term<'s>, Term<'s>) -> Term<'s>) -> Term<'s> {
    if terms.len() < 2 {
        return terms.pop().unwrap_or_default();
    }
    let right = terms.split_off(terms.len() / 2);
    combine(balanced(terms, combine), balanced(right, combine))
}

/// The keys of a path such as `.a[0]`, which gojq assigns to without looking first.
fn constant_path<'s>(term: &Term<'s>) -> Option<Term<'s>> {
    let Term::Path(head, Path(parts)) = term else { return None };
    let key = |part: &(Part<Term<'s>>, Opt)| match part {
        (Part::Index(key @ (Term::Num(_) | Term::Str(..))), Opt::Essential) => Some(key.clone()),
        _ => None,
    };
    let keys = parts.iter().map(key).collect::<Option<_>>().filter(|_| matches!(**head, Term::Id))?;
    Some(Term::Arr(Some(Box::new(balanced(keys, |left, right| join(left, BinaryOp::Comma, right))))))
}

/// gojq loops over the right operand first, and updates by collecting paths.
pub fn binary<'s>(left: Term<'s>, operator: Operator<'s>, right: Term<'s>) -> Term<'s> {
    let modify = |path, operator, value| call("_modify", [path, join(Term::Id, operator, value)]);
    match operator {
        BinaryOp::Math(_) | BinaryOp::Cmp(_) => first_evaluate(right, "$%right", |right| join(left, operator, right)),
        BinaryOp::Assign => match constant_path(&left) {
            Some(path) => call("_setpath", [path, right]),
            None => call("_assign", [left, right]),
        },
        BinaryOp::Update => call("_modify", [left, right]),
        BinaryOp::UpdateMath(math) => {
            first_evaluate(right, "$%right", |right| modify(left, BinaryOp::Math(math), right))
        }
        BinaryOp::UpdateAlt => first_evaluate(right, "$%right", |right| modify(left, BinaryOp::Alt, right)),
        _ => join(left, operator, right),
    }
}

pub fn concatenate(pieces: Vec<Term>) -> Term {
    balanced(pieces, |left, right| binary(left, BinaryOp::Math(Math::Add), right))
}

pub fn object<'s>(entries: Vec<(Term<'s>, Option<Term<'s>>)>) -> Term<'s> {
    if entries.is_empty() {
        return Term::Obj(entries);
    }
    let singles = entries.into_iter().map(|entry| Term::Obj(vec![entry])).collect();
    balanced(singles, |left, right| join(left, BinaryOp::Math(Math::Add), right))
}

/// `target[part]`, where gojq loops over the indices first.
pub fn index<'s>(target: Term<'s>, part: Part<Term<'s>>, opt: Opt) -> Term<'s> {
    let finish = |part| match target {
        Term::Path(head, mut path) => {
            path.0.push((part, opt));
            Term::Path(head, path)
        }
        _ => Term::Path(Box::new(target), Path(vec![(part, opt)])),
    };
    match part {
        Part::Index(key) => first_evaluate(key, "$%key", |key| finish(Part::Index(key))),
        Part::Range(None, None) => finish(Part::Range(None, None)),
        Part::Range(start, end) => {
            let [start, end] = [start, end].map(|bound| bound.unwrap_or(call("_null", [])));
            first_evaluate(start, "$%start", |start| {
                first_evaluate(end, "$%end", |end| finish(Part::Range(Some(start), Some(end))))
            })
        }
    }
}

/// jaq forks a fold whose update has several outputs and ends one whose update has none.
/// gojq goes on with the last output, or with the state that it had.
pub fn reduce<'s>(source: Term<'s>, pattern: Pattern<'s>, start: Term<'s>, update: Term<'s>) -> Term<'s> {
    Term::Fold("reduce", Box::new(source), pattern, vec![start, call("_last_or_input", [update])])
}

/// As [`reduce`]. The state is `[value, outputs]`, since each output must also be extracted.
pub fn foreach<'s>(source: Term<'s>, pattern: Pattern<'s>, [start, update, extract]: [Term<'s>; 3]) -> Term<'s> {
    let start = pipe(start, Term::Arr(Some(Box::new(Term::Id))));
    let outputs = index(Term::Id, Part::Index(Term::Num("1")), Opt::Essential);
    let extract = pipe(index(outputs, Part::Range(None, None), Opt::Essential), extract);
    Term::Fold("foreach", Box::new(source), pattern, vec![start, call("_advance", [update]), extract])
}

/// Each item with its index. A string has indices too, so the value is first indexed by `[]`, which it refuses.
pub fn array_pattern<'s>(items: impl Iterator<Item = (Pattern<'s>, &'s str)>) -> Pattern<'s> {
    let items = items.map(|(item, index)| (Term::Num(index), item));
    Pattern::Obj([(Term::Arr(None), Pattern::Var("$%array"))].into_iter().chain(items).collect())
}

fn variables<'s>(pattern: &Pattern<'s>, found: &mut Vec<&'s str>) {
    match pattern {
        Pattern::Var(name) => found.push(name),
        Pattern::Arr(items) => items.iter().for_each(|item| variables(item, found)),
        Pattern::Obj(entries) => entries.iter().for_each(|(_, value)| variables(value, found)),
    }
}

/// `source as first ?// second | body`: an error moves on to the next pattern.
pub fn destructure<'s>(source: Term<'s>, mut patterns: Vec<Pattern<'s>>, body: Term<'s>) -> Term<'s> {
    if patterns.len() == 1 {
        return bind(source, patterns.remove(0), body);
    }
    let mut names = Vec::new();
    patterns.iter().for_each(|pattern| variables(pattern, &mut names));
    names.sort_unstable();
    names.dedup();
    let attempts = patterns.into_iter().map(|pattern| {
        let mut bound = Vec::new();
        variables(&pattern, &mut bound);
        let value = |name: &&'s str| {
            if bound.contains(name) { Term::Var(*name) } else { call("_null", []) }
        };
        let body = Term::Call("%body", names.iter().map(value).collect());
        pipe(Term::Var("$%input"), bind(Term::Var("$%source"), pattern, body))
    });
    let attempts = balanced(attempts.collect(), |a, b| Term::TryCatch(Box::new(a), Some(Box::new(b))));
    let attempts = Term::Def(vec![Def { name: "%body", args: names, body }], Box::new(attempts));
    bind(source, Pattern::Var("$%source"), bind(Term::Id, Pattern::Var("$%input"), attempts))
}

/// In `def f($a)`, jq lets the body say `a` as well.
pub fn definition<'s>(name: &'s str, args: Vec<&'s str>, mut body: Term<'s>) -> Def<&'s str> {
    let alias = |arg: &&'s str| Some(Def { name: arg.strip_prefix('$')?, args: Vec::new(), body: Term::Var(*arg) });
    let aliases: Vec<_> = args.iter().filter_map(alias).collect();
    if !aliases.is_empty() {
        body = Term::Def(aliases, Box::new(body));
    }
    Def { name, args, body }
}
