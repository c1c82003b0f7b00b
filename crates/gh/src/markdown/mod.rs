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
use self::style::{Look, Role};
use self::tree::Source;
use super::context::variable;
use super::{Context, Theme};

const WIDEST: usize = 120;
const MARGIN: usize = 2;

/// `text` for the terminal's width and theme.
pub fn render(gh: &Context, text: &str) -> String {
    render_at(gh, text, "")
}

/// Like [`render`], with relative links starting from `base_url`.
pub fn render_at(gh: &Context, text: &str, base_url: &str) -> String {
    let widest = variable("GH_MDWIDTH").and_then(|columns| columns.parse().ok()).unwrap_or(WIDEST);
    let columns = if widest == 0 { gh.width() } else { gh.width().min(widest) };
    Page { look: look(gh), columns, margin: MARGIN, base_url }.render(text)
}

/// Like [`render`], with nothing taken from the terminal.
pub fn render_for(theme: Theme, columns: usize, text: &str) -> String {
    Page { look: Look { theme, accessible: false }, columns, margin: MARGIN, base_url: "" }.render(text)
}

/// A YAML file in colour, with no margin and no wrapping.
pub fn render_yaml(gh: &Context, yaml: &str) -> String {
    Page { look: look(gh), columns: 0, margin: 0, base_url: "" }.render(&format!("```yaml\n{yaml}\n```"))
}

fn look(gh: &Context) -> Look {
    match variable("GLAMOUR_STYLE").as_deref() {
        Some("dark") => Look { theme: Theme::Dark, accessible: false },
        Some("light") => Look { theme: Theme::Light, accessible: false },
        _ => Look { theme: gh.colors().theme, accessible: gh.colors().accessible },
    }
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
        let (source, highlighter) = (&Source::new(text), &Highlighter::default());
        Block { source, highlighter, inline, width, margin, in_list: false }.document()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
