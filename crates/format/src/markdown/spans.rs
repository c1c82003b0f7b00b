//! Cuts running text into the spans that gh's parser makes of it.
//!
//! Each span gets its own colour sequence, or its own `*` marks, so the cuts show in the output.
//! They fall after marks that turned out to be text, and before the last place in a line where
//! markup might have begun.

use pulldown_cmark::{Event, LinkType, Tag};

use super::style::Role;
use super::tree::{Node, Source};
use super::words::{Address, address_at, emoji_at};

pub enum Span<'s> {
    /// As written, with its escapes and entities.
    Text(String),
    Emoji(&'static str),
    Code(String),
    Html(&'s str),
    Emphasis(Role, Vec<Span<'s>>),
    Struck(Vec<Span<'s>>),
    Link(Link<'s>),
    Image(Link<'s>),
    Address(Address<'s>),
}

pub struct Link<'s> {
    pub url: &'s str,
    pub title: &'s str,
    pub label: Vec<Span<'s>>,
}

/// The text of `spans` without its markup.
pub fn plain_text(spans: &[Span]) -> String {
    let text = |span: &Span| match span {
        Span::Text(text) | Span::Code(text) => text.clone(),
        Span::Html(text) | Span::Address(Address { text, .. }) => (*text).to_owned(),
        Span::Emoji(_) => String::new(),
        Span::Emphasis(_, inner) | Span::Struck(inner) => plain_text(inner),
        Span::Link(link) | Span::Image(link) => plain_text(&link.label),
    };
    spans.iter().map(text).collect()
}

/// The spans of a block's `nodes`.
pub fn spans<'s>(source: &'s Source, nodes: &'s [Node]) -> Vec<Span<'s>> {
    let mut unclosed = Vec::new();
    find_unclosed(source, nodes, &mut unclosed);
    Cutter { source, unclosed: &unclosed, open_brackets: 0 }.all(nodes, true)
}

fn find_unclosed(source: &Source, nodes: &[Node], open: &mut Vec<usize>) {
    for node in nodes {
        let text = if matches!(node.event, Event::Text(_)) { &source.text[node.range.clone()] } else { "" };
        for (at, bracket) in text.match_indices(['[', ']']) {
            match node.range.start + at {
                at if source.text[..at].ends_with('\\') => {}
                at if bracket == "[" => open.push(at),
                _ => drop(open.pop()),
            }
        }
        find_unclosed(source, &node.children, open);
    }
}

struct Cutter<'s, 'u> {
    source: &'s Source,
    /// Where the block has a `[` that nothing closes, in order.
    unclosed: &'u [usize],
    /// Addresses are not noticed in brackets.
    open_brackets: usize,
}

/// Spans, of which the last may be text that is still growing.
#[derive(Default)]
struct Spans<'s> {
    done: Vec<Span<'s>>,
    growing: bool,
}

impl<'s> Spans<'s> {
    fn push(&mut self, span: Span<'s>) {
        self.done.push(span);
        self.growing = false;
    }

    fn extend(&mut self, text: &str) {
        match self.done.last_mut() {
            _ if text.is_empty() => return,
            Some(Span::Text(last)) if self.growing && !last.ends_with('\n') => *last += text,
            _ => self.done.push(Span::Text(text.to_owned())),
        }
        self.growing = true;
    }

    /// Adds `marks` to the text before them, and ends that text.
    fn end_with(&mut self, marks: &str) {
        self.growing = true;
        self.extend(marks);
        self.growing = false;
    }
}

impl<'s> Cutter<'s, '_> {
    fn all(&mut self, nodes: &'s [Node], is_block: bool) -> Vec<Span<'s>> {
        let is_text = |node: &Node| matches!(node.event, Event::Text(_));
        let mut runs = nodes.chunk_by(|a, b| is_text(a) && is_text(b)).peekable();
        let mut spans = Spans::default();
        let mut tail = "";
        while let Some(run) = runs.next() {
            let first = &run[0];
            let last = &run[run.len() - 1];
            match first.event {
                Event::Text(_) => {
                    tail = self.text(first.range.start, last.range.end, &mut spans);
                    let ends_line = match runs.peek() {
                        Some([next]) if is_break(next) => !self.has_trailing_space(last.range.end),
                        Some(_) => false,
                        None => is_block,
                    };
                    if !ends_line {
                        spans.extend(std::mem::take(&mut tail));
                    }
                }
                _ if is_break(first) => spans.push(Span::Text(format!("{}\n", std::mem::take(&mut tail)))),
                _ => self.element(first).into_iter().for_each(|span| spans.push(span)),
            }
        }
        if !tail.is_empty() {
            spans.push(Span::Text(tail.to_owned()));
        }
        spans.done
    }

    /// Whether the line has white space from `at` on, other than the two spaces of a hard break.
    fn has_trailing_space(&self, at: usize) -> bool {
        let rest = &self.source.text[at..];
        rest.starts_with([' ', '\t']) && !rest.starts_with("  \n")
    }

    fn element(&mut self, node: &'s Node) -> Option<Span<'s>> {
        let source = self.source;
        Some(match &node.event {
            Event::Code(code) => Span::Code(code_text(&source.text[node.range.clone()], source.unmasked(code))),
            Event::InlineHtml(html) => Span::Html(source.unmasked(html)),
            Event::Start(Tag::Emphasis) => Span::Emphasis(Role::Emphasis, self.all(&node.children, false)),
            Event::Start(Tag::Strong) => Span::Emphasis(Role::Strong, self.all(&node.children, false)),
            Event::Start(Tag::Strikethrough) => Span::Struck(self.all(&node.children, false)),
            Event::Start(Tag::Link { link_type: kind @ (LinkType::Autolink | LinkType::Email), dest_url, .. }) => {
                Span::Address(Address { text: dest_url, is_email: *kind == LinkType::Email })
            }
            Event::Start(Tag::Link { dest_url, title, .. }) => Span::Link(self.link(dest_url, title, node)),
            Event::Start(Tag::Image { dest_url, title, .. }) => Span::Image(self.link(dest_url, title, node)),
            _ => return None,
        })
    }

    fn link(&self, url: &'s str, title: &'s str, node: &'s Node) -> Link<'s> {
        let label = Self { open_brackets: 1, ..*self }.all(&node.children, false);
        Link { url: self.source.unmasked(url), title, label }
    }

    /// Adds the source from `start` to `end`, but for what follows the last place where markup might begin.
    fn text(&mut self, start: usize, end: usize, spans: &mut Spans<'s>) -> &'s str {
        let whole = self.source.text.as_str();
        let is_escaped =
            whole[..start].ends_with('\\') && whole[start..].starts_with(|c: char| c.is_ascii_punctuation());
        let start = start - usize::from(is_escaped);
        let mut taken = start;
        let mut at = start;
        let mut is_fresh = true;
        while let Some(first) = whole[at..end].chars().next() {
            let rest = &whole[at..end];
            if is_fresh || " \t(`![]<*_~:".contains(first) {
                spans.extend(&whole[taken..at]);
                let length = self.markup(rest, at, spans);
                (taken, is_fresh) = (at + length, length > 0);
                if is_fresh {
                    at = taken;
                    continue;
                }
            }
            let escapes = first == '\\' && rest[1..].starts_with(|c: char| c.is_ascii_punctuation());
            at += first.len_utf8() + usize::from(escapes);
        }
        &whole[taken..end]
    }

    /// Adds what `text` starts with, if gh's parser takes that for markup at first, and gives its length.
    fn markup(&mut self, text: &'s str, at: usize, spans: &mut Spans<'s>) -> usize {
        let first = text.as_bytes()[0];
        let run = || &text[..text.bytes().take_while(|byte| *byte == first).count()];
        match first {
            b'~' if text.starts_with("~~~") || self.source.text[..at].ends_with('~') => 0,
            b'*' | b'_' | b'~' => {
                spans.end_with(run());
                run().len()
            }
            b'`' => {
                spans.growing = false;
                spans.extend(run());
                run().len()
            }
            b'[' => self.open_bracket(text, "[", at, spans),
            b'!' if text.starts_with("![") => self.open_bracket(text, "![", at, spans),
            b']' => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                0
            }
            b':' => emoji_at(text).map_or(0, |(length, symbol)| {
                spans.push(Span::Emoji(symbol));
                length
            }),
            _ if self.open_brackets > 0 => 0,
            _ => {
                let (before, rest) = text.split_at(usize::from(matches!(first, b' ' | b'(')));
                address_at(rest).map_or(0, |address| {
                    spans.extend(before);
                    spans.push(Span::Address(address));
                    before.len() + address.text.len()
                })
            }
        }
    }

    fn open_bracket(&mut self, text: &str, bracket: &str, at: usize, spans: &mut Spans) -> usize {
        self.open_brackets += 1;
        let is_closed = self.unclosed.binary_search(&(at + bracket.len() - 1)).is_err();
        if is_closed && (spans.growing || !self.source.text[..at].ends_with(['[', '*', '_', '~'])) {
            spans.end_with(bracket);
            spans.growing = text[bracket.len()..].starts_with(']');
        } else {
            spans.push(Span::Text(bracket.to_owned()));
        }
        bracket.len()
    }
}

fn is_break(node: &Node) -> bool {
    matches!(node.event, Event::SoftBreak | Event::HardBreak)
}

/// gh keeps the line breaks in a span of code, which the parser has made into spaces.
fn code_text(written: &str, parsed: &str) -> String {
    if !written.contains('\n') {
        return parsed.to_owned();
    }
    let mut lines = written.trim_matches('`').split('\n');
    let mut code = lines.next().unwrap_or_default().to_owned();
    for line in lines {
        code.push('\n');
        code += line.trim_start_matches([' ', '\t', '>']);
    }
    let inner = code.strip_prefix([' ', '\n']).and_then(|code| code.strip_suffix([' ', '\n']));
    inner.unwrap_or(&code).to_owned()
}
