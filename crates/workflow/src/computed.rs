//! Parts of a file that may hold expressions, and so get their value only in a scope.

use std::marker::PhantomData;

use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::expression::{Evaluator, Operand};
use crate::read::{Node, Read};
use crate::{Error, Names, Result, Scope, invalid, template, unknown};

/// A `T` as the file has it. One that the file leaves out evaluates to `T`'s default.
#[derive(Clone, Debug, Default)]
pub struct Computed<T> {
    written: Option<Value>,
    result: PhantomData<T>,
}

pub type Text = Computed<String>;
/// An `env` or a `with`.
pub type Variables = Computed<IndexMap<String, String>>;

impl<T: Read> Computed<T> {
    pub(crate) fn read(node: Node, names: Names) -> Result<Self> {
        node.allowing(names).read::<T>()?;
        Ok(Self { written: Some(node.value.clone()), result: PhantomData })
    }

    pub fn is_given(&self) -> bool {
        self.written.is_some()
    }

    pub fn evaluate(&self, scope: &Scope) -> Result<T> {
        self.expand(scope, WhenUnknown::Fail)
    }

    /// For showing what was not executed: an expression that has no value stays as it is written.
    pub fn fill(&self, scope: &Scope) -> T {
        self.expand(scope, WhenUnknown::KeepSource).unwrap_or_default()
    }

    fn expand(&self, scope: &Scope, when_unknown: WhenUnknown) -> Result<T> {
        let Some(written) = &self.written else {
            return Ok(T::default());
        };
        let expander = Expander { evaluator: Evaluator::new(scope), when_unknown };
        Node::evaluated(&expander.value(written)?).read()
    }
}

impl Text {
    pub fn has_expression(&self) -> bool {
        self.written.as_ref().and_then(Value::as_str).is_some_and(|text| text.contains(template::OPEN))
    }
}

impl Variables {
    /// As entries of the `env` context, in which what has no value is [`unknown`].
    pub fn to_context(&self, scope: &Scope) -> Map<String, Value> {
        let entry = |(name, text): (String, String)| {
            (name, if text.contains(template::OPEN) { unknown() } else { text.into() })
        };
        self.fill(scope).into_iter().map(entry).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum WhenUnknown {
    Fail,
    KeepSource,
}

struct Expander<'a> {
    evaluator: Evaluator<'a>,
    when_unknown: WhenUnknown,
}

impl Expander<'_> {
    fn value(&self, written: &Value) -> Result<Value> {
        match written {
            Value::String(text) => self.text(text),
            Value::Array(items) => self.list(items),
            Value::Object(entries) => self.mapping(entries),
            scalar => Ok(scalar.clone()),
        }
    }

    fn text(&self, text: &str) -> Result<Value> {
        let pieces = template::split(text, Names::ALL)?;
        if let Some(expression) = template::whole(&pieces) {
            return self.evaluator.json(expression).or_else(|error| self.instead(error, text).map(Value::from));
        }
        let mut filled = String::new();
        for piece in &pieces {
            match &piece.expression {
                Some(expression) => {
                    filled += &self.evaluator.text(expression).or_else(|error| self.instead(error, piece.source))?
                }
                None => filled += piece.source,
            }
        }
        Ok(filled.into())
    }

    fn instead(&self, error: Error, source: &str) -> Result<String> {
        if self.when_unknown == WhenUnknown::KeepSource { Ok(source.to_owned()) } else { Err(error) }
    }

    /// An item that is an expression and gives a list is spread out.
    fn list(&self, written: &[Value]) -> Result<Value> {
        let mut items = Vec::new();
        for item in written {
            match self.value(item)? {
                Value::Array(several) if item.is_string() => items.extend(several),
                one => items.push(one),
            }
        }
        Ok(items.into())
    }

    fn mapping(&self, written: &Map<String, Value>) -> Result<Value> {
        let mut entries = Map::new();
        for (key, value) in written {
            let added = match self.value(value).map_err(|error| error.under(key))? {
                Value::Object(inserted) if template::is_insert(key) => inserted,
                _ if template::is_insert(key) => return invalid("`insert` needs a mapping"),
                value => Map::from_iter([(Operand::from(&self.text(key)?).text().into_owned(), value)]),
            };
            for (key, value) in added {
                if entries.insert(key.clone(), value).is_some() {
                    return invalid(format!("'{key}' is already defined"));
                }
            }
        }
        Ok(entries.into())
    }
}
