//! Renders paragraphs, headings, quotes, lists and code.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::escapes::{without_backslashes, without_tags};
use super::highlight::Highlighter;
use super::inline::Inline;
use super::layout::{Pass, frame, wrap};
use super::spans::spans;
use super::style::{Role, Style};
use super::table;
use super::tree::{Node, Source};

/// Where blocks are being laid out.
#[derive(Clone, Copy)]
pub struct Block<'b> {
    pub source: &'b Source,
    pub highlighter: &'b Highlighter,
    pub inline: Inline<'b>,
    /// 0 means that nothing is wrapped.
    pub width: usize,
    /// The margin of the document, and of code within it.
    pub margin: usize,
    pub in_list: bool,
}

impl Block<'_> {
    pub fn document(self) -> String {
        let nodes = self.source.parse();
        // A link's definition shows nothing, but what follows it does not count as first.
        let is_first = nodes.first().is_none_or(|first| self.source.text[..first.range.start].trim().is_empty());
        let text = wrap(&self.all(&nodes, is_first), self.width, Pass::Block);
        format!("\n{}\n", frame(&text, &" ".repeat(self.margin), self.width, &self.paint(" ")))
    }

    fn paint(self, text: &str) -> String {
        self.inline.style.paint(text)
    }

    fn narrowed(self, columns: usize) -> Self {
        Self { width: self.width.saturating_sub(columns), ..self }
    }

    /// Wraps and frames `text`, and then `end`.
    fn framed(self, text: &str, end: &str, margin: &str, pass: Pass) -> String {
        frame(&(wrap(text, self.width, pass) + end), margin, self.width, &self.paint(" "))
    }

    fn text(self, nodes: &[Node]) -> String {
        self.inline.all(&spans(self.source, nodes))
    }

    fn all(self, nodes: &[Node], is_first: bool) -> String {
        let part = |(at, part): (usize, &[Node])| match part {
            [block] if block.is_block() => self.one(block, if at == 0 && is_first { "" } else { "\n" }),
            _ => self.text(part),
        };
        parts(nodes).enumerate().map(part).collect()
    }

    /// `gap` parts a paragraph or a heading from what is above it.
    fn one(self, node: &Node, gap: &str) -> String {
        let look = self.inline.look;
        let children = &node.children;
        let Some(tag) = node.tag() else {
            return self.inline.paint(Role::Rule, "\n--------\n");
        };
        match tag {
            Tag::Paragraph => match self.text(children) {
                text if text.trim().is_empty() => gap.to_owned(),
                text => gap.to_owned() + &self.framed(&text, "\n", "", Pass::Paragraph),
            },
            Tag::Heading { level, .. } => {
                self.paint(gap) + &self.heading(*level as usize, children) + &self.paint("\n")
            }
            Tag::BlockQuote(_) => {
                let inner = self.narrowed(1);
                let bar = self.paint(look.pick("| ", "│ "));
                format!("\n{}", inner.framed(&inner.all(children, true), "", &bar, Pass::Block))
            }
            Tag::List(start) => self.list(*start, children),
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code("", &self.source.lines(node)),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                self.code(info.split(' ').next().unwrap_or_default(), &self.source.lines(node))
            }
            Tag::HtmlBlock => self.inline.token(Style::default(), &without_tags(&self.source.lines(node))),
            Tag::Table(alignments) => {
                let rows =
                    children.iter().map(|row| row.children.iter().map(|cell| spans(self.source, &cell.children)));
                table::render(self.inline, alignments, &rows.map(Iterator::collect).collect::<Vec<_>>(), self.width)
            }
            Tag::DefinitionList => self.framed(&self.all(children, true), "\n", "", Pass::Block),
            Tag::DefinitionListTitle => format!("\n{}", self.text(children)),
            Tag::DefinitionListDefinition => self.paint(look.pick("\n* ", "\n🠶 ")) + &self.all(children, true) + "\n",
            _ => self.all(children, true),
        }
    }

    fn heading(self, level: usize, children: &[Node]) -> String {
        let look = self.inline.look;
        let style = self.inline.style.under(look.style(Role::Heading(level)));
        let inner = Self { inline: Inline { style, ..self.inline }, ..self };
        let (before, after) = match level {
            1 if !look.is_plain() => (" ".to_owned(), " "),
            _ => (format!("{} ", "#".repeat(level)), ""),
        };
        inner.framed(&(style.paint(&before) + &inner.text(children)), "", "", Pass::Paragraph) + &style.paint(after)
    }

    fn code(self, language: &str, code: &str) -> String {
        let look = self.inline.look;
        let code =
            if look.is_plain() { without_backslashes(code) } else { self.highlighter.paint(look, language, code) };
        format!("\n{}", frame(&code, &self.paint(" ").repeat(self.margin), 0, ""))
    }

    fn list(self, start: Option<u64>, items: &[Node]) -> String {
        let indent = if self.in_list { self.inline.look.pick(4, 2) } else { 0 };
        let inner = Self { in_list: true, ..self.narrowed(indent) };
        let mut text = String::new();
        for (at, item) in items.iter().enumerate() {
            text += &inner.item(start.map(|start| start + at as u64), &item.children);
            let ends_in_list = matches!(item.children.last().and_then(Node::tag), Some(Tag::List(_)));
            if !ends_in_list && at + 1 < items.len() {
                text.push('\n');
            }
        }
        format!("\n{}", inner.framed(&text, "\n", &self.paint(" ").repeat(indent), Pass::Block))
    }

    /// An item's paragraphs run on from one another.
    fn item(self, number: Option<u64>, children: &[Node]) -> String {
        let first = children.first().map(|first| first.children.first().filter(|_| first.is_block()).unwrap_or(first));
        let marker = match (first.map(|first| &first.event), number) {
            (Some(Event::TaskListMarker(true)), _) => self.paint(self.inline.look.pick("[x] ", "[✓] ")),
            (Some(Event::TaskListMarker(false)), _) => self.paint("[ ] "),
            (_, Some(number)) => self.paint(&number.to_string()) + &self.paint(". "),
            (_, None) => self.paint("• "),
        };
        let part = |(at, part): (usize, &[Node])| match part {
            [block] if block.tag() == Some(&Tag::Paragraph) => self.text(&block.children),
            _ => self.all(part, at == 0),
        };
        marker + &parts(children).enumerate().map(part).collect::<String>()
    }
}

/// Each block, and each stretch of text between blocks.
fn parts<'n, 's>(nodes: &'n [Node<'s>]) -> impl Iterator<Item = &'n [Node<'s>]> {
    nodes.chunk_by(|a, b| !a.is_block() && !b.is_block())
}
