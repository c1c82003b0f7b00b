//! Markdown as a tree of bounded depth.

use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeStream};

/// What is nested deeper joins its parent.
const MAX_DEPTH: usize = 24;

pub enum Node<'s> {
    Element(Tag<'s>, Vec<Node<'s>>),
    Leaf(Event<'s>),
}

impl Node<'_> {
    pub fn is_block(&self) -> bool {
        match self {
            Self::Element(tag, _) => {
                !matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. })
            }
            Self::Leaf(event) => *event == Event::Rule,
        }
    }
}

pub fn parse(source: &str) -> Vec<Node<'_>> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    children(&mut TextMergeStream::new(Parser::new_ext(source, options)), 0)
}

fn children<'s>(events: &mut impl Iterator<Item = Event<'s>>, depth: usize) -> Vec<Node<'s>> {
    let mut nodes = Vec::new();
    let mut flattened = 0;
    while let Some(event) = events.next() {
        match event {
            Event::Start(_) if depth == MAX_DEPTH => flattened += 1,
            Event::Start(tag) => nodes.push(Node::Element(tag, children(events, depth + 1))),
            Event::End(_) if flattened == 0 => break,
            Event::End(_) => flattened -= 1,
            _ => nodes.push(Node::Leaf(event)),
        }
    }
    nodes
}

/// The text of `nodes` with no markup.
pub fn plain_text(nodes: &[Node]) -> String {
    let text = |node: &Node| match node {
        Node::Element(_, children) => plain_text(children),
        Node::Leaf(Event::Text(text) | Event::Code(text) | Event::Html(text)) => text.to_string(),
        Node::Leaf(Event::SoftBreak | Event::HardBreak) => "\n".to_owned(),
        Node::Leaf(_) => String::new(),
    };
    nodes.iter().map(text).collect()
}
