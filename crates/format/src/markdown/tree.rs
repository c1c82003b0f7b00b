//! Markdown as a tree of bounded depth, in which each node knows its place in the source.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::words::address_at;

/// What is nested deeper joins its parent.
const MAX_DEPTH: usize = 24;

pub struct Node<'s> {
    /// `Start` for an element with children.
    pub event: Event<'s>,
    pub range: Range<usize>,
    pub children: Vec<Node<'s>>,
}

impl<'s> Node<'s> {
    pub fn tag(&self) -> Option<&Tag<'s>> {
        if let Event::Start(tag) = &self.event { Some(tag) } else { None }
    }

    pub fn is_block(&self) -> bool {
        match self.tag() {
            Some(Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. }) => false,
            Some(_) => true,
            None => self.event == Event::Rule,
        }
    }
}

/// The text as written, and a copy of the same length that the parser reads as gh's parser reads the text.
pub struct Source {
    pub text: String,
    masked: String,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let text = text.replace("\r\n", "\n");
        let mut masked = String::with_capacity(text.len());
        let mut starts_line = true;
        for word in text.split_inclusive([' ', '\n']) {
            // An address has no emphasis in it, and only a colon on its own starts a definition.
            let (marks, rest) = word.split_at(word.len() - word.trim_start_matches(['*', '_', '~', '(']).len());
            let (address, rest) = rest.split_at(address_at(rest).map_or(0, |address| address.text.len()));
            masked.extend([marks, &address.replace(['_', '~'], "x")]);
            match rest.strip_prefix(':') {
                Some(after) if starts_line && !after.starts_with([' ', '\t']) => masked.extend([";", after]),
                _ => masked += rest,
            }
            starts_line = word.ends_with('\n') || (starts_line && word.trim_matches([' ', '>']).is_empty());
        }
        Self { text, masked }
    }

    pub fn parse(&self) -> Vec<Node<'_>> {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_DEFINITION_LIST;
        children(&mut Parser::new_ext(&self.masked, options).into_offset_iter(), 0)
    }

    /// What was written where the parser read `parsed`.
    pub fn unmasked<'t>(&'t self, parsed: &'t str) -> &'t str {
        let start = parsed.as_ptr().addr().checked_sub(self.masked.as_ptr().addr());
        start.and_then(|start| self.text.get(start..start + parsed.len())).unwrap_or(parsed)
    }

    /// The lines of a block of code or HTML.
    pub fn lines(&self, block: &Node) -> String {
        let lines = block.children.iter().filter_map(|line| match &line.event {
            Event::Text(text) | Event::Html(text) => Some(self.unmasked(text)),
            _ => None,
        });
        let lines: String = lines.collect();
        if lines.is_empty() || lines.ends_with('\n') { lines } else { lines + "\n" }
    }
}

fn children<'s>(events: &mut impl Iterator<Item = (Event<'s>, Range<usize>)>, depth: usize) -> Vec<Node<'s>> {
    let mut nodes = Vec::new();
    let mut flattened = 0;
    while let Some((event, range)) = events.next() {
        match event {
            Event::Start(_) if depth == MAX_DEPTH => flattened += 1,
            Event::Start(_) => nodes.push(Node { event, range, children: children(events, depth + 1) }),
            Event::End(_) if flattened == 0 => break,
            Event::End(_) => flattened -= 1,
            _ => nodes.push(Node { event, range, children: Vec::new() }),
        }
    }
    nodes
}
