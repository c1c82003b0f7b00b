//! What stands between `${{` and `}}`.

mod evaluate;
mod functions;
mod number;
mod operand;
mod parse;
mod tokens;

use serde_json::{Value, json};

use crate::{Names, Result};
pub(crate) use evaluate::Evaluator;
pub(crate) use operand::Operand;
use parse::Tree;

const UNKNOWN_KEY: &str = "\0unknown";

/// Stands in a context for a value that only execution could tell, such as a job's outputs.
pub fn unknown() -> Value {
    json!({UNKNOWN_KEY: true})
}

fn is_unknown(value: &Value) -> bool {
    value.get(UNKNOWN_KEY).is_some()
}

/// What expressions can refer to.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// `github`, `inputs`, `matrix` and the others, by name. One that is missing is unknown.
    pub contexts: &'a Value,
    pub status: Status,
    /// Gets the patterns of a `hashFiles()`.
    pub hash_files: &'a dyn Fn(&[String]) -> Result<String>,
}

/// What `success()`, `failure()` and `cancelled()` answer. After a skipped job, none of them holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub succeeded: bool,
    pub failed: bool,
    pub cancelled: bool,
}

impl Status {
    pub const SUCCESS: Self = Self { succeeded: true, failed: false, cancelled: false };
    pub const FAILURE: Self = Self { succeeded: false, failed: true, cancelled: false };
    pub const CANCELLED: Self = Self { succeeded: false, failed: false, cancelled: true };
}

impl<'a> Scope<'a> {
    /// A scope in which all has gone well so far, and files are unknown.
    pub fn new(contexts: &'a Value) -> Self {
        Self { contexts, status: Status::SUCCESS, hash_files: &|_| Err(crate::Error::Unknown) }
    }
}

#[derive(Clone, Debug)]
pub struct Expression {
    tree: Tree,
    /// Whether it calls `success()`, `failure()`, `cancelled()` or `always()`.
    pub(crate) checks_status: bool,
}

impl Expression {
    pub fn parse(source: &str, names: Names) -> Result<Self> {
        parse::parse(source, names)
    }

    /// NaN and the infinities, which JSON lacks, come out as text.
    pub fn evaluate(&self, scope: &Scope) -> Result<Value> {
        Evaluator::new(scope).json(self)
    }

    /// Its text, if it is nothing but a string.
    pub(crate) fn as_literal(&self) -> Option<&str> {
        match &self.tree {
            Tree::Text(text) => Some(text),
            _ => None,
        }
    }
}
