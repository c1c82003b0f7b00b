//! Markdown for this terminal's width and theme.

use format::Theme;
use format::markdown::{self, Look};

use crate::Context;
use crate::context::variable;

const WIDEST: usize = 120;

pub fn render(gh: &Context, text: &str) -> String {
    render_at(gh, text, "")
}

/// Like [`render`], with relative links starting from `base_url`.
pub fn render_at(gh: &Context, text: &str, base_url: &str) -> String {
    let widest = variable("GH_MDWIDTH").and_then(|columns| columns.parse().ok()).unwrap_or(WIDEST);
    let columns = if widest == 0 { gh.width() } else { gh.width().min(widest) };
    markdown::render(text, look(gh), columns, base_url)
}

/// A YAML file in colour, with no margin and no wrapping.
pub fn render_yaml(gh: &Context, yaml: &str) -> String {
    markdown::render_yaml(yaml, look(gh))
}

fn look(gh: &Context) -> Look {
    match variable("GLAMOUR_STYLE").as_deref() {
        Some("dark") => Look { theme: Theme::Dark, accessible: false },
        Some("light") => Look { theme: Theme::Light, accessible: false },
        _ => Look { theme: gh.colors().theme, accessible: gh.colors().accessible },
    }
}
