//! Renders running text.

use super::escapes::{without_backslashes, without_entities};
use super::links;
use super::spans::{Span, plain_text};
use super::style::{Look, Role, Style};
use super::table::Notes;
use super::words::Address;

#[derive(Clone, Copy)]
pub struct Inline<'b> {
    pub look: Look,
    /// The style of the block.
    pub style: Style,
    /// What relative links start from.
    pub base_url: &'b str,
    /// In a table, links are numbered, and listed underneath.
    pub notes: Option<&'b Notes>,
}

impl Inline<'_> {
    pub fn paint(self, role: Role, text: &str) -> String {
        self.token(self.look.style(role), text)
    }

    /// `text` in the block's style, with `top` laid over that.
    pub fn token(self, top: Style, text: &str) -> String {
        self.style.under(top).paint(&without_backslashes(text))
    }

    pub fn all(self, spans: &[Span]) -> String {
        spans.iter().map(|span| self.one(span, Style::default())).collect()
    }

    /// `top` is the style of the markup around `span`. Only text takes it on.
    fn one(self, span: &Span, top: Style) -> String {
        match (span, self.notes.and_then(|notes| notes.label(span))) {
            (Span::Image(_), Some(label)) => return self.paint(Role::ImageText, &format!("Image: {label}")),
            (_, Some(label)) => return self.paint(Role::LinkText, &label),
            _ => {}
        }
        let below = |role| self.look.style(role).under(top);
        match span {
            Span::Text(text) => self.token(top, &without_entities(text)),
            Span::Emoji(symbol) => self.token(top, symbol),
            Span::Html(_) => self.token(top, ""),
            Span::Struck(inner) => self.token(below(Role::Struck), &without_entities(&plain_text(inner))),
            Span::Emphasis(role, inner) => inner.iter().map(|span| self.one(span, below(*role))).collect(),
            Span::Code(code) => {
                let padded = format!("{0}{1}{0}", self.look.pick("", " "), without_entities(code));
                self.style.under(self.look.style(Role::Code)).paint(&padded)
            }
            Span::Link(link) => {
                self.enclosed(&link.label, self.look.style(Role::LinkText)) + &self.link_target(link.url)
            }
            Span::Image(image) => {
                let label = Some(plain_text(&image.label)).filter(|text| !text.is_empty());
                let target = (!image.url.is_empty()).then(|| self.target(Role::Image, image.url));
                label.map(|text| self.image_label(&text)).into_iter().chain(target).collect()
            }
            Span::Address(Address { text, is_email: true }) => {
                self.paint(Role::LinkText, text) + &self.link_target(&format!("mailto:{text}"))
            }
            Span::Address(address) if links::is_valid(address.text) => self.paint(Role::Link, &address.url()),
            Span::Address(_) => String::new(),
        }
    }

    /// The content of a link or a table's cell. What is not text is painted twice.
    pub fn enclosed(self, spans: &[Span], top: Style) -> String {
        let part = |span: &Span| match span {
            Span::Code(_) | Span::Link(_) | Span::Image(_) | Span::Address(_) => self.token(top, &self.one(span, top)),
            _ => self.one(span, top),
        };
        spans.iter().map(part).collect()
    }

    pub fn image_label(self, text: &str) -> String {
        self.paint(Role::ImageText, &format!("Image: {text} →"))
    }

    /// Nothing for a place on the same page.
    fn link_target(self, url: &str) -> String {
        let is_anchor = url.starts_with('#') && !url.contains('%');
        if is_anchor || !links::is_valid(url) { String::new() } else { self.target(Role::Link, url) }
    }

    fn target(self, role: Role, url: &str) -> String {
        self.style.paint(" ") + &self.paint(role, &links::resolve(self.base_url, url))
    }
}
