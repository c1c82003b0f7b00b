//! Renders running text.

use pulldown_cmark::{Event, LinkType, Tag};

use super::style::{Look, Role, Style};
use super::tree::{Node, plain_text};
use super::words::{Piece, pieces};

#[derive(Clone, Copy)]
pub struct Inline<'b> {
    pub look: Look,
    pub style: Style,
    /// What relative links start from.
    pub base_url: &'b str,
}

impl Inline<'_> {
    fn within(self, role: Role) -> Self {
        Self { style: self.look.style(role, self.style), ..self }
    }

    pub fn paint(self, role: Role, text: &str) -> String {
        self.within(role).style.paint(text)
    }

    fn all(self, nodes: &[Node]) -> String {
        nodes.iter().map(|node| self.one(node)).collect()
    }

    /// The text of a block. Its colour sequences fall where gh's do: a line's last word has its own.
    pub fn lines(self, nodes: &[Node]) -> String {
        let is_break = |node: &Node| matches!(node, Node::Leaf(Event::SoftBreak | Event::HardBreak));
        let line = |line: &[Node]| {
            let (line, newline) = match line {
                [rest @ .., last] if is_break(last) => (rest, "\n"),
                _ => (line, ""),
            };
            let [before @ .., Node::Leaf(Event::Text(last))] = line else {
                return self.all(line) + &self.style.paint(newline);
            };
            let (start, word) = last.split_at(last.rfind(' ').unwrap_or(0));
            self.all(before) + &self.text(start) + &self.text(&format!("{word}{newline}"))
        };
        nodes.split_inclusive(is_break).map(line).collect()
    }

    pub fn one(self, node: &Node) -> String {
        let marked = |role, text: String| format!("{0}{text}{0}", self.look.mark(role));
        match node {
            Node::Leaf(Event::Text(text)) => self.text(text),
            Node::Leaf(Event::Code(code)) => self.paint(Role::Code, &marked(Role::Code, code.to_string())),
            Node::Leaf(Event::SoftBreak | Event::HardBreak) => "\n".to_owned(),
            Node::Leaf(_) => String::new(),
            Node::Element(Tag::Emphasis, children) => self.emphasized(Role::Emphasis, children),
            Node::Element(Tag::Strong, children) => self.emphasized(Role::Strong, children),
            Node::Element(Tag::Strikethrough, children) => {
                marked(Role::Struck, self.paint(Role::Struck, &plain_text(children)))
            }
            Node::Element(Tag::Link { link_type: LinkType::Autolink, dest_url, .. }, _) => {
                self.paint(Role::Link, dest_url)
            }
            Node::Element(Tag::Link { link_type: LinkType::Email, dest_url, .. }, _) => self.email(dest_url),
            Node::Element(Tag::Link { dest_url, .. }, children) => {
                let label = |node: &Node| match node {
                    Node::Leaf(Event::Text(text)) => self.paint(Role::LinkText, text),
                    _ => self.within(Role::LinkText).one(node),
                };
                children.iter().map(label).collect::<String>() + &self.target(Role::Link, dest_url)
            }
            Node::Element(Tag::Image { dest_url, .. }, children) => {
                let label = Some(plain_text(children)).filter(|text| !text.is_empty());
                let label = label.map(|text| self.paint(Role::ImageText, &format!("Image: {text} →")));
                label.unwrap_or_default() + &self.target(Role::Image, dest_url)
            }
            Node::Element(_, children) => self.all(children),
        }
    }

    /// Without colour, gh marks each run of text on its own, and nothing else.
    fn emphasized(self, role: Role, children: &[Node]) -> String {
        let child = |node: &Node| {
            let mark = if matches!(node, Node::Leaf(Event::Text(_))) { self.look.mark(role) } else { "" };
            format!("{mark}{}{mark}", self.within(role).one(node))
        };
        children.iter().map(child).collect()
    }

    fn text(self, text: &str) -> String {
        let piece = |piece| match piece {
            Piece::Text(text) | Piece::Emoji(text) => self.style.paint(text),
            Piece::Url(url) if url.starts_with("www.") => self.paint(Role::Link, &format!("http://{url}")),
            Piece::Url(url) => self.paint(Role::Link, url),
            Piece::Email(address) => self.email(address),
        };
        pieces(text).into_iter().map(piece).collect()
    }

    fn email(self, address: &str) -> String {
        self.paint(Role::LinkText, address) + &self.target(Role::Link, &format!("mailto:{address}"))
    }

    /// A space and the address; nothing for a place on the same page.
    pub fn target(self, role: Role, url: &str) -> String {
        let has_scheme = url.split(['/', '?', '#']).next().is_some_and(|start| start.contains(':'));
        let url = match url {
            _ if url.is_empty() || url.starts_with('#') => return String::new(),
            _ if has_scheme || url.starts_with("//") => url.to_owned(),
            _ => resolve(self.base_url, url),
        };
        self.style.paint(" ") + &self.paint(role, &url)
    }
}

/// `path` from the folder `base`. As in gh, a leading slash does not go to the root.
fn resolve(base: &str, path: &str) -> String {
    let mut base = base.trim_end_matches('/');
    let mut path = path.trim_start_matches("./").trim_start_matches('/');
    while let Some(rest) = path.strip_prefix("../") {
        let parent = base.rsplit_once('/').map(|(parent, _)| parent);
        base = parent.filter(|parent| !parent.ends_with('/')).unwrap_or(base);
        path = rest;
    }
    format!("{base}/{path}")
}
