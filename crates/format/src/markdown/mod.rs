//! Markdown for terminals, in the very bytes that gh's renderer, glamour, writes.

mod blocks;
mod escapes;
mod highlight;
mod inline;
mod layout;
mod links;
mod spans;
mod style;
mod table;
mod tree;
mod words;

use self::blocks::Block;
use self::highlight::Highlighter;
use self::inline::Inline;
pub use self::style::Look;
use self::style::Role;
use self::tree::Source;

const MARGIN: usize = 2;

/// `text` wrapped within `columns`. Relative links start from `base_url`, unless that is empty.
pub fn render(text: &str, look: Look, columns: usize, base_url: &str) -> String {
    Page { look, columns, margin: MARGIN, base_url }.render(text)
}

/// A YAML file in colour, with no margin and no wrapping.
pub fn render_yaml(yaml: &str, look: Look) -> String {
    Page { look, columns: 0, margin: 0, base_url: "" }.render(&format!("```yaml\n{yaml}\n```"))
}

struct Page<'p> {
    look: Look,
    columns: usize,
    margin: usize,
    base_url: &'p str,
}

impl Page<'_> {
    fn render(&self, text: &str) -> String {
        let Self { look, columns, margin, base_url } = *self;
        let inline = Inline { look, style: look.style(Role::Document), base_url, notes: None };
        let width = columns.saturating_sub(2 * margin);
        let source = &Source::new(text);
        let highlighter = &Highlighter::default();
        Block { source, highlighter, inline, width, margin, in_list: false }.document()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Theme;

    fn render_for(theme: Theme, columns: usize, text: &str) -> String {
        render(text, Look { theme, accessible: false }, columns, "")
    }

    #[test]
    fn relative_links_start_from_the_base() {
        let base = "https://x.y/blob/main";
        assert_eq!(links::resolve(base, "./docs/a b.md#c"), "https://x.y/blob/main/docs/a%20b.md#c");
        assert_eq!(links::resolve(base, "../../../a"), "https://x.y/a");
    }

    #[test]
    fn entities_cannot_steer_the_terminal() {
        let rendered = render_for(Theme::None, 80, "&#27;[2J `&#x1b;` ~~&#7;~~\n\n<p>&#27</p>");
        assert_eq!(rendered.split_whitespace().collect::<Vec<_>>(), ["^[[2J", "^[", "~~^G~~", "^["]);
    }

    #[test]
    fn deep_nesting_and_no_room_lose_no_text() {
        let deep = format!("{} bottom", ">".repeat(10_000));
        assert!(render_for(Theme::None, 80, &deep).contains("bottom"));
        assert!(render_for(Theme::Dark, 5, "- > a\n\n|b|\n|-|\n\nend").contains("end"));
    }
}
