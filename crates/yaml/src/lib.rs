//! YAML as JSON values, within limits that aliases and nesting cannot get round.

use std::collections::HashMap;

use serde_json::{Map, Value};
use yaml_rust2::parser::Parser;
use yaml_rust2::scanner::TScalarStyle;
use yaml_rust2::{Event, Yaml};

const DEEPEST: usize = 64;
/// In bytes of text, counting each node as one and each alias as what it stands for.
const LARGEST: usize = 1 << 20;

/// The first document of a file; null if it has none.
pub fn parse(content: &[u8]) -> Result<Value, String> {
    if content.len() > LARGEST {
        return Err("the file is larger than 1 MiB".into());
    }
    let text = str::from_utf8(content).map_err(|_| "the file is not UTF-8")?;
    let parser = Parser::new_from_str(text.trim_start_matches('\u{feff}'));
    let mut reader = Reader { parser, anchors: HashMap::new(), size: 0, deepest: 0 };
    Ok(reader.node(0)?.unwrap_or_default())
}

/// A scalar as text; empty for anything else.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => String::new(),
    }
}

/// The items of a list, where one item may stand for a list of itself.
pub fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().map(text).collect(),
        Value::Null | Value::Object(_) => Vec::new(),
        scalar => vec![text(scalar)],
    }
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

struct Anchor {
    value: Value,
    size: usize,
    height: usize,
}

struct Reader<'a> {
    parser: Parser<std::str::Chars<'a>>,
    anchors: HashMap<usize, Anchor>,
    size: usize,
    deepest: usize,
}

impl Reader<'_> {
    /// None at the end of a list, a mapping or the file.
    fn node(&mut self, depth: usize) -> Result<Option<Value>, String> {
        let (event, _) = self.parser.next_token().map_err(|error| error.to_string())?;
        let size_before = self.size;
        self.grow(1, depth)?;
        let (value, anchor) = match event {
            Event::StreamStart | Event::DocumentStart => return self.node(depth),
            Event::Scalar(text, style, anchor, _) => {
                self.grow(text.len(), depth)?;
                (if style == TScalarStyle::Plain { plain(text) } else { text.into() }, anchor)
            }
            Event::SequenceStart(anchor, _) => {
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                (items.collect::<Result<_, _>>()?, anchor)
            }
            Event::MappingStart(anchor, _) => (self.mapping(depth + 1)?, anchor),
            Event::Alias(id) => (self.alias(id, depth)?, 0),
            _ => return Ok(None),
        };
        if anchor != 0 {
            let size = self.size - size_before;
            let height = self.deepest - depth;
            self.anchors.insert(anchor, Anchor { value: value.clone(), size, height });
        }
        Ok(Some(value))
    }

    fn mapping(&mut self, depth: usize) -> Result<Value, String> {
        let mut entries = Map::new();
        while let Some(key) = self.node(depth)? {
            if entries.insert(text(&key), self.node(depth)?.unwrap_or_default()).is_some() {
                return Err(format!("'{}' is already defined", text(&key)));
            }
        }
        Ok(entries.into())
    }

    fn alias(&mut self, id: usize, depth: usize) -> Result<Value, String> {
        let &Anchor { size, height, .. } = self.anchors.get(&id).ok_or("an alias refers to itself")?;
        self.grow(size, depth + height)?;
        Ok(self.anchors[&id].value.clone())
    }

    fn grow(&mut self, size: usize, depth: usize) -> Result<(), String> {
        self.size += size;
        self.deepest = self.deepest.max(depth);
        if self.size > 2 * LARGEST || depth > DEEPEST {
            return Err("the file is too large or too deeply nested".into());
        }
        Ok(())
    }
}

fn plain(text: String) -> Value {
    match Yaml::from_str(&text) {
        Yaml::Null => Value::Null,
        Yaml::Boolean(flag) => flag.into(),
        Yaml::Integer(number) => number.into(),
        Yaml::Real(_) => serde_json::from_str(&text).unwrap_or(Value::String(text)),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_file_saved_on_windows_reads_like_any_other() {
        let value = parse("\u{feff}on:\r\n  push:\r\nsizes: &all [1, '2']\r\nagain: *all\r\n".as_bytes());
        assert_eq!(value, Ok(json!({"on": {"push": null}, "sizes": [1, "2"], "again": [1, "2"]})));
    }

    #[test]
    fn aliases_and_nesting_are_bounded() {
        let mut bomb = String::from("a0: &a0 [x, x]\n");
        for level in 1..40 {
            bomb += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
        }
        for text in [bomb, "- ".repeat(10_000)] {
            assert_eq!(parse(text.as_bytes()), Err("the file is too large or too deeply nested".into()));
        }
    }
}
