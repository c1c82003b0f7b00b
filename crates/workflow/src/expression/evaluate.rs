//! From an expression's tree to its value.

use std::cell::Cell;
use std::cmp::Ordering;

use serde_json::{Map, Value};

use super::parse::Tree;
use super::{Expression, Operand, Scope, number};
use crate::{Error, Result, invalid};

/// How many bytes one evaluation may make in all.
const MOST_BYTES: usize = 10 << 20;
/// What each value counts for, beside its text.
const VALUE_BYTES: usize = 24;

pub struct Evaluator<'a> {
    pub(super) scope: &'a Scope<'a>,
    bytes_made: Cell<usize>,
}

impl<'a> Evaluator<'a> {
    pub fn new(scope: &'a Scope<'a>) -> Self {
        Self { scope, bytes_made: Cell::new(0) }
    }

    pub fn json(&self, expression: &Expression) -> Result<Value> {
        self.to_json(self.value(&expression.tree)?)
    }

    pub fn text(&self, expression: &Expression) -> Result<String> {
        let mut text = String::new();
        self.append(&mut text, &self.value(&expression.tree)?.text())?;
        Ok(text)
    }

    pub fn is_true(&self, expression: &Expression) -> Result<bool> {
        self.truth(&expression.tree)
    }

    pub(super) fn value<'t>(&self, tree: &'t Tree) -> Result<Operand<'t>>
    where
        'a: 't,
    {
        Ok(match tree {
            Tree::Null => Operand::Null,
            Tree::Boolean(flag) => Operand::Boolean(*flag),
            Tree::Number(number) => Operand::Number(*number),
            Tree::Text(text) => Operand::Text(text.into()),
            Tree::Context(name) => Operand::from(self.scope.contexts.get(name).ok_or(Error::Unknown)?).known()?,
            Tree::Group(inner) => self.value(inner)?,
            Tree::Not(inner) => Operand::Boolean(!self.truth(inner)?),
            Tree::Or(operands) => self.first_that_is(true, operands)?,
            Tree::And(operands) => self.first_that_is(false, operands)?,
            Tree::Compare(first, others) => {
                let mut left = self.value(first)?;
                for (sign, right) in others {
                    left = Operand::Boolean(satisfies(left.compare(&self.value(right)?), sign));
                }
                left
            }
            Tree::Index(of, key) => self.value(of)?.member(&self.value(key)?).unwrap_or(Operand::Null).known()?,
            Tree::Filter(of) => self.value(of)?.filtered(),
            Tree::Call(function, arguments) => self.call(*function, arguments)?,
        })
    }

    /// The first operand whose truth is `decisive`, else the last.
    fn first_that_is<'t>(&self, decisive: bool, operands: &'t [Tree]) -> Result<Operand<'t>>
    where
        'a: 't,
    {
        let mut value = Operand::Null;
        for operand in operands {
            value = self.value(operand)?;
            if value.is_true() == decisive {
                break;
            }
        }
        Ok(value)
    }

    /// This may be known where the value is not: `x && false` is false whatever `x` is.
    fn truth(&self, tree: &Tree) -> Result<bool> {
        let (decisive, operands) = match tree {
            Tree::Or(operands) => (true, operands),
            Tree::And(operands) => (false, operands),
            Tree::Group(inner) => return self.truth(inner),
            _ => return Ok(self.value(tree)?.is_true()),
        };
        let mut otherwise = Ok(!decisive);
        for operand in operands {
            match self.truth(operand) {
                Ok(truth) if truth == decisive => return Ok(decisive),
                Ok(_) => {}
                Err(Error::Unknown) => otherwise = Err(Error::Unknown),
                // After an unknown operand, this one might never have been reached.
                Err(error) => return otherwise.and(Err(error)),
            }
        }
        otherwise
    }

    fn to_json(&self, operand: Operand) -> Result<Value> {
        self.count(VALUE_BYTES)?;
        Ok(match operand.known()? {
            Operand::Null => Value::Null,
            Operand::Boolean(flag) => flag.into(),
            Operand::Number(number) => {
                let text = number::exact(number);
                serde_json::from_str(&text).unwrap_or(Value::String(text))
            }
            Operand::Text(text) => {
                self.count(text.len())?;
                text.into()
            }
            Operand::Object(entries) => {
                let mut copy = Map::new();
                for (name, value) in entries.iter() {
                    self.count(name.len())?;
                    copy.insert(name.clone(), self.to_json(value.into())?);
                }
                copy.into()
            }
            list => list.items().into_iter().map(|item| self.to_json(item)).collect::<Result<_>>()?,
        })
    }

    pub(super) fn append(&self, text: &mut String, piece: &str) -> Result<()> {
        self.count(piece.len())?;
        text.push_str(piece);
        Ok(())
    }

    pub(super) fn count(&self, bytes: usize) -> Result<()> {
        self.bytes_made.set(self.bytes_made.get() + bytes);
        if self.bytes_made.get() > MOST_BYTES {
            return invalid("The expression's result is larger than 10 MiB");
        }
        Ok(())
    }
}

fn satisfies(ordering: Option<Ordering>, sign: &str) -> bool {
    match ordering {
        Some(Ordering::Equal) => matches!(sign, "==" | "<=" | ">="),
        Some(Ordering::Less) => matches!(sign, "!=" | "<=" | "<"),
        Some(Ordering::Greater) => matches!(sign, "!=" | ">=" | ">"),
        None => sign == "!=",
    }
}
