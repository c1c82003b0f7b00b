//! Reading the YAML that repositories hold, within limits.

use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

const MAX_DEPTH: usize = 64;
/// Counted with each alias written out, since a few of them can stand for billions of nodes.
const MAX_NODES: usize = 100_000;

/// The first document of `text`; none if it is not YAML, or is past the limits.
pub fn load(text: &str) -> Option<Yaml> {
    let mut parser = Parser::new_from_str(text);
    let (mut nodes, mut open, mut sizes) = (0, Vec::new(), std::collections::HashMap::new());
    while nodes <= MAX_NODES && open.len() <= MAX_DEPTH {
        match parser.next_token().ok()?.0 {
            Event::StreamEnd => return YamlLoader::load_from_str(text).ok()?.into_iter().next(),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, nodes))
            }
            Event::SequenceEnd | Event::MappingEnd => {
                sizes.extend(open.pop().map(|(anchor, before)| (anchor, nodes - before)))
            }
            Event::Scalar(value, _, anchor, _) => {
                sizes.insert(anchor, value.len() / 64);
                nodes += value.len() / 64;
            }
            Event::Alias(anchor) => nodes += sizes.get(&anchor).unwrap_or(&0),
            _ => {}
        }
        nodes += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_work_until_they_explode() {
        let levels = |count| {
            (1..count).fold("k0: &a0 [x]\n".to_owned(), |text, n| {
                format!("{text}k{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)
            })
        };
        assert_eq!(load(&levels(3)).unwrap()["k2"][1][0][0].as_str(), Some("x"));
        assert!(load(&levels(50)).is_none());
        assert!(load(&"- ".repeat(10_000)).is_none());
    }
}
