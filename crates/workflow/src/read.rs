//! Reading YAML values into definitions, with GitHub's checks of their shape.
//!
//! The same reader serves twice for a [`Computed`] part: once when the file is parsed, where an expression
//! passes for any value, and again on what the expressions have given.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde_json::Value;

use crate::expression::Operand;
use crate::{Computed, Condition, Error, Names, Result, invalid, template};

/// The default stands in for an expression that has no value yet.
pub trait Read: Default {
    fn read(node: Node) -> Result<Self>;
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub value: &'a Value,
    expressions: Expressions,
}

#[derive(Clone, Copy)]
enum Expressions {
    Forbidden,
    Allowed(Names),
    /// Any `${{` is now just text.
    Evaluated,
}

pub fn file<T>(content: &[u8], read: impl FnOnce(Node) -> Result<T>) -> Result<T> {
    read(Node::written(&yaml::parse(content).map_err(Error::new)?))
}

pub fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '-'))
}

/// Checks a job's key or a step's id.
pub fn check_id(id: &str) -> Result<()> {
    if !is_identifier(id) || id.starts_with("__") || id.len() >= 100 {
        return invalid(format!(
            "The identifier '{id}' is invalid. It takes fewer than 100 letters, digits, '-' and '_', \
             and starts with a letter or a single '_'"
        ));
    }
    Ok(())
}

impl<'a> Node<'a> {
    pub fn written(value: &'a Value) -> Self {
        Self { value, expressions: Expressions::Forbidden }
    }

    pub fn evaluated(value: &'a Value) -> Self {
        Self { value, expressions: Expressions::Evaluated }
    }

    pub fn allowing(self, names: Names) -> Self {
        if self.is_evaluated() { self } else { Self { expressions: Expressions::Allowed(names), ..self } }
    }

    fn is_evaluated(self) -> bool {
        matches!(self.expressions, Expressions::Evaluated)
    }

    pub fn read<T: Read>(self) -> Result<T> {
        let Some(text) = self.value.as_str().filter(|text| self.is_expression(text)) else {
            return T::read(self);
        };
        let Expressions::Allowed(names) = self.expressions else {
            let pieces = template::split(text, Names::NONE)?;
            return match template::whole(&pieces).and_then(|expression| expression.as_literal()) {
                Some(literal) => T::read(Node::evaluated(&literal.into())),
                None => invalid("An expression is not allowed here"),
            };
        };
        template::split(text, names)?;
        Ok(T::default())
    }

    fn is_expression(self, text: &str) -> bool {
        !self.is_evaluated() && text.contains(template::OPEN)
    }

    pub fn unexpected<T>(self) -> Result<T> {
        match self.value {
            Value::Array(_) => invalid("A sequence was not expected"),
            Value::Object(_) => invalid("A mapping was not expected"),
            scalar => invalid(format!("Unexpected value '{}'", Operand::from(scalar).text())),
        }
    }

    /// Text that is not empty.
    pub fn word(self) -> Result<String> {
        Ok(self.read::<Word>()?.0)
    }

    /// A list of words, where one may stand for a list of itself.
    pub fn words(self) -> Result<Vec<String>> {
        if self.value.is_array() { self.items(Node::word) } else { Ok(vec![self.word()?]) }
    }

    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.read::<String>()?;
        choices.iter().find(|(name, _)| *name == word).map_or_else(|| self.unexpected(), |(_, choice)| Ok(*choice))
    }

    pub fn items<T>(self, mut read: impl FnMut(Node<'a>) -> Result<T>) -> Result<Vec<T>> {
        let Some(items) = self.value.as_array() else {
            return self.unexpected();
        };
        let item = |(index, value)| read(Node { value, ..self }).map_err(|error| error.under(&format!("[{index}]")));
        items.iter().enumerate().map(item).collect()
    }

    /// A mapping whose keys are the author's own.
    pub fn entries<T>(self, mut read: impl FnMut(&str, Node<'a>) -> Result<T>) -> Result<IndexMap<String, T>> {
        let mut entries = IndexMap::new();
        for (key, node) in self.fields()?.unread {
            if key.is_empty() {
                return invalid("A key is empty");
            }
            entries.insert(key.to_owned(), read(key, node).map_err(|error| error.under(key))?);
        }
        Ok(entries)
    }

    /// A mapping with only the keys that `read` takes.
    pub fn record<T>(self, read: impl FnOnce(&mut Fields<'a>) -> Result<T>) -> Result<T> {
        let mut fields = self.fields()?;
        let record = read(&mut fields)?;
        match fields.unread.first() {
            Some((key, _)) => invalid(format!("Unexpected value '{key}'")),
            None => Ok(record),
        }
    }

    /// A mapping in which other keys are ignored.
    pub fn fields(self) -> Result<Fields<'a>> {
        let Some(entries) = self.value.as_object() else {
            return self.unexpected();
        };
        let mut fields = Fields { unread: Vec::new(), has_computed_key: false };
        let mut seen = HashSet::new();
        for (key, value) in entries {
            let node = Node { value, ..self };
            if self.is_expression(key) {
                if !(template::is_insert(key) && matches!(self.expressions, Expressions::Allowed(_))) {
                    Node { value: &key.as_str().into(), ..self }.read::<String>()?;
                }
                node.read::<Value>().map_err(|error| error.under(key))?;
                fields.has_computed_key = true;
            } else if seen.insert(key.to_uppercase()) {
                fields.unread.push((key, node));
            } else {
                return invalid(format!("'{key}' is already defined"));
            }
        }
        Ok(fields)
    }
}

pub struct Fields<'a> {
    unread: Vec<(&'a str, Node<'a>)>,
    has_computed_key: bool,
}

impl<'a> Fields<'a> {
    pub fn has(&self, key: &str) -> bool {
        self.unread.iter().any(|(name, _)| *name == key)
    }

    pub fn optional<T>(&mut self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<Option<T>> {
        let Some(position) = self.unread.iter().position(|(name, _)| *name == key) else {
            return Ok(None);
        };
        read(self.unread.remove(position).1).map(Some).map_err(|error| error.under(key))
    }

    pub fn required<T>(&mut self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<T> {
        self.optional(key, read)?.ok_or_else(|| missing(key))
    }

    /// Fails if `key` is missing, and no expression might give it.
    pub fn require(&self, key: &str) -> Result<()> {
        if self.has(key) || self.has_computed_key { Ok(()) } else { Err(missing(key)) }
    }

    pub fn or_default<T: Default>(&mut self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<T> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    pub fn read<T: Read>(&mut self, key: &str) -> Result<T> {
        self.or_default(key, Node::read)
    }

    pub fn computed<T: Read>(&mut self, key: &str, names: Names) -> Result<Computed<T>> {
        self.or_default(key, |node| Computed::read(node, names))
    }

    /// A mapping whose values may be expressions, though the whole may not.
    pub fn each_computed<T: Read>(&mut self, key: &str, names: Names) -> Result<IndexMap<String, Computed<T>>> {
        self.or_default(key, |node| node.entries(|_, node| Computed::read(node, names)))
    }

    pub fn condition(&mut self, names: Names) -> Result<Condition> {
        self.or_default("if", |node| Condition::read(node, names))
    }
}

fn missing(key: &str) -> Error {
    Error::new(format!("Required property is missing: {key}"))
}

#[derive(Default)]
struct Word(String);

impl Read for Word {
    fn read(node: Node) -> Result<Self> {
        let text = String::read(node)?;
        if text.is_empty() { node.unexpected() } else { Ok(Self(text)) }
    }
}

impl Read for String {
    fn read(node: Node) -> Result<Self> {
        let operand = Operand::from(node.value);
        if operand.is_scalar() { Ok(operand.text().into_owned()) } else { node.unexpected() }
    }
}

impl Read for bool {
    fn read(node: Node) -> Result<Self> {
        match node.value {
            Value::Bool(flag) => Ok(*flag),
            Value::Null if node.is_evaluated() => Ok(false),
            _ => node.unexpected(),
        }
    }
}

impl Read for f64 {
    fn read(node: Node) -> Result<Self> {
        node.value.as_f64().map_or_else(|| node.unexpected(), Ok)
    }
}

/// None if the key is left out, or its expression gives null.
impl<T: Read> Read for Option<T> {
    fn read(node: Node) -> Result<Self> {
        if node.value.is_null() && node.is_evaluated() { Ok(None) } else { T::read(node).map(Some) }
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(node: Node) -> Result<Self> {
        node.items(Node::read)
    }
}

impl<T: Read> Read for IndexMap<String, T> {
    fn read(node: Node) -> Result<Self> {
        node.entries(|_, node| node.read())
    }
}

/// Anything, so long as the expressions in it are sound.
impl Read for Value {
    fn read(node: Node) -> Result<Self> {
        match node.value {
            Value::Array(_) => Ok(Vec::<Value>::read(node)?.into()),
            Value::Object(_) => Ok(IndexMap::<String, Value>::read(node)?.into_iter().collect()),
            scalar => Ok(scalar.clone()),
        }
    }
}
