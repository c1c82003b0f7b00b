//! Markdown for terminals, laid out as gh's renderer, glamour, lays it out.

mod inline;
mod layout;
mod style;
mod table;
mod tree;
mod words;

use pulldown_cmark::{Event, Tag};

use self::inline::Inline;
use self::layout::{Breaks, frame, wrap};
use self::style::{Look, Role, Style};
use self::tree::{Node, plain_text};
use super::context::variable;
use super::{Context, Theme};

const WIDEST: usize = 120;
const MARGIN: &str = "  ";

/// `text` for the terminal's width and theme.
pub fn render(gh: &Context, text: &str) -> String {
    render_at(gh, text, "")
}

/// Like [`render`], with relative links starting from `base_url`.
pub fn render_at(gh: &Context, text: &str, base_url: &str) -> String {
    let widest = variable("GH_MDWIDTH").and_then(|columns| columns.parse().ok()).filter(|columns| *columns > 0);
    let theme = match variable("GLAMOUR_STYLE").as_deref() {
        Some("dark") => Theme::Dark,
        Some("light") => Theme::Light,
        _ => gh.colors().theme,
    };
    render_for(theme, gh.width().min(widest.unwrap_or(WIDEST)), text, base_url)
}

fn render_for(theme: Theme, columns: usize, text: &str, base_url: &str) -> String {
    let look = Look(theme);
    let inline = Inline { look, style: look.style(Role::Document, Style::default()), base_url };
    let block = Block { inline, width: columns.saturating_sub(2 * MARGIN.len()), in_list: false };
    format!("\n{}\n", block.framed(&block.all(&tree::parse(text)), MARGIN, Breaks::Block))
}

/// Where blocks are being laid out.
#[derive(Clone, Copy)]
struct Block<'b> {
    inline: Inline<'b>,
    width: usize,
    in_list: bool,
}

impl Block<'_> {
    fn paint(self, text: &str) -> String {
        self.inline.style.paint(text)
    }

    fn spaces(self, count: usize) -> String {
        self.paint(" ").repeat(count)
    }

    fn narrowed(self, columns: usize) -> Self {
        Self { width: self.width.saturating_sub(columns), ..self }
    }

    fn framed(self, text: &str, margin: &str, breaks: Breaks) -> String {
        frame(&wrap(text, self.width, breaks), margin, self.width, &self.paint(" "))
    }

    fn all(self, nodes: &[Node]) -> String {
        nodes.iter().enumerate().map(|(at, node)| self.one(node, if at == 0 { "" } else { "\n" })).collect()
    }

    /// `gap` parts a paragraph or a heading from what is above it.
    fn one(self, node: &Node, gap: &str) -> String {
        let Node::Element(tag, children) = node else {
            return match node {
                Node::Leaf(Event::Rule) => self.inline.paint(Role::Rule, "\n--------\n"),
                _ => self.inline.one(node),
            };
        };
        match tag {
            Tag::Paragraph => match self.inline.lines(children) {
                text if text.trim().is_empty() => gap.to_owned(),
                text => format!("{gap}{}", self.framed(&(text + "\n"), "", Breaks::Paragraph)),
            },
            Tag::Heading { level, .. } => {
                self.paint(gap) + &self.heading(*level as usize, children) + &self.paint("\n")
            }
            Tag::BlockQuote(_) => {
                let inner = self.narrowed(1);
                format!(
                    "\n{}",
                    inner.framed(&inner.all(children), &self.paint(self.inline.look.pick("| ", "│ ")), Breaks::Block)
                )
            }
            Tag::List(start) => self.list(*start, children),
            Tag::CodeBlock(_) => {
                let code = plain_text(children);
                let margin = self.spaces(MARGIN.len());
                let line = |line| format!("{}\n", self.inline.paint(Role::CodeBlock, line));
                format!("\n{}", frame(&code.lines().map(line).collect::<String>(), &margin, 0, ""))
            }
            Tag::HtmlBlock => self.paint(without_tags(&plain_text(children)).trim()),
            Tag::Table(alignments) => table::render(self.inline, alignments, children, self.width),
            _ => self.inline.one(node),
        }
    }

    fn heading(self, level: usize, children: &[Node]) -> String {
        let look = self.inline.look;
        let inline = Inline { style: look.style(Role::Heading(level), self.inline.style), ..self.inline };
        let (before, after) = match level {
            1 if !look.is_plain() => (" ".to_owned(), " "),
            _ => (format!("{} ", "#".repeat(level)), ""),
        };
        let text = inline.style.paint(&before) + &inline.lines(children);
        self.framed(&text, "", Breaks::Paragraph) + &inline.style.paint(after)
    }

    fn list(self, start: Option<u64>, items: &[Node]) -> String {
        let indent = if self.in_list { self.inline.look.pick(4, 2) } else { 0 };
        let inner = Self { in_list: true, ..self.narrowed(indent) };
        let mut text = String::new();
        for (at, item) in items.iter().enumerate() {
            let Node::Element(_, children) = item else {
                continue;
            };
            text += &inner.item(start.map(|start| start + at as u64), children);
            let ends_in_list = matches!(children.last(), Some(Node::Element(Tag::List(_), _)));
            if !ends_in_list && at + 1 < items.len() {
                text.push('\n');
            }
        }
        format!("\n{}", inner.framed(&(text + "\n"), &self.spaces(indent), Breaks::Block))
    }

    /// gh runs the paragraphs of an item together.
    fn item(self, number: Option<u64>, children: &[Node]) -> String {
        let first = match children.first() {
            Some(Node::Element(Tag::Paragraph, inside)) => inside.first(),
            first => first,
        };
        let marker = match (first, number) {
            (Some(Node::Leaf(Event::TaskListMarker(false))), _) => self.paint("[ ] "),
            (Some(Node::Leaf(Event::TaskListMarker(true))), _) => self.paint(self.inline.look.pick("[x] ", "[✓] ")),
            (_, Some(number)) => self.paint(&number.to_string()) + &self.paint(". "),
            (_, None) => self.paint("• "),
        };
        let part = |part: &[Node]| match part {
            [Node::Element(Tag::Paragraph, inside)] => self.inline.lines(inside),
            [block] if block.is_block() => self.one(block, "\n"),
            _ => self.inline.lines(part),
        };
        marker + &children.chunk_by(|a, b| !a.is_block() && !b.is_block()).map(part).collect::<String>()
    }
}

/// The text of HTML, without its tags and comments.
fn without_tags(mut html: &str) -> String {
    let mut text = String::new();
    while let Some((before, tag)) = html.split_once('<') {
        text += before;
        html = tag.split_once(if tag.starts_with("!--") { "-->" } else { ">" }).unwrap_or_default().1;
    }
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", "\u{a0}"), ("&amp;", "&")]
        .iter()
        .fold(text + html, |text, (entity, character)| text.replace(entity, character))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `sample.txt` is the real gh's rendering, without the spaces that fill each line.
    #[test]
    fn the_layout_is_ghs() {
        let rendered = render_for(Theme::None, 80, include_str!("sample.md"), "");
        let lines: Vec<_> = rendered.trim_matches('\n').lines().map(str::trim_end).collect();
        assert_eq!(lines, include_str!("sample.txt").lines().collect::<Vec<_>>());
    }

    #[test]
    fn a_style_goes_on_after_the_margin() {
        let rendered = render_for(Theme::Dark, 12, "**bold words**", "");
        assert!(rendered.contains("  \x1b[38;5;252;1mwords\x1b[0m"), "{rendered:?}");
    }

    #[test]
    fn relative_links_start_from_the_base() {
        let rendered = render_for(Theme::None, 80, "[guide](./docs/a.md)", "https://x.y/blob/main/");
        assert_eq!(rendered.trim(), "guide https://x.y/blob/main/docs/a.md");
    }

    #[test]
    fn deep_nesting_and_no_room_lose_no_text() {
        let deep = format!("{} bottom", ">".repeat(10_000));
        assert!(render_for(Theme::None, 80, &deep, "").contains("bottom"));
        assert!(render_for(Theme::Dark, 0, include_str!("sample.md"), "").contains("end"));
    }
}
