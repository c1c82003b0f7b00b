//! The looks that gh gives Markdown: plain, for a dark terminal, and for a light one.

use crate::Theme;

/// Colours are numbers of the 256-colour palette.
#[derive(Clone, Copy, Default)]
pub struct Style {
    color: Option<u8>,
    background: Option<u8>,
    underline: bool,
    bold: bool,
    italic: bool,
    struck: bool,
    /// What stands on both sides of the text, where there is no colour.
    mark: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Document,
    Heading(usize),
    Emphasis,
    Strong,
    Struck,
    Code,
    Link,
    LinkText,
    Image,
    ImageText,
    Rule,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub theme: Theme,
    /// Keeps to the 16 colours that a terminal's user can choose.
    pub accessible: bool,
}

impl Look {
    pub fn is_plain(self) -> bool {
        self.theme == Theme::None
    }

    /// The first without colour, else the second.
    pub fn pick<T>(self, plain: T, colored: T) -> T {
        if self.is_plain() { plain } else { colored }
    }

    /// This look's place in a list of dark, light, accessible dark and accessible light.
    pub fn column(self) -> usize {
        usize::from(self.theme == Theme::Light) + 2 * usize::from(self.accessible)
    }

    pub fn style(self, role: Role) -> Style {
        let none = Style::default();
        let shade = |shades: [u8; 4]| Some(shades[self.column()]);
        let colored = |shades| Style { color: shade(shades), ..none };
        let bold = |shades| Style { bold: true, ..colored(shades) };
        match role {
            Role::Emphasis if self.is_plain() => Style { mark: Some("*"), ..none },
            Role::Strong if self.is_plain() => Style { mark: Some("**"), ..none },
            Role::Struck if self.is_plain() => Style { mark: Some("~~"), ..none },
            _ if self.is_plain() => none,
            Role::Document => colored([252, 234, 7, 0]),
            Role::Heading(1) => Style { background: shade([63, 63, 12, 4]), ..bold([228, 228, 15, 15]) },
            Role::Heading(6) => colored([35, 27, 13, 5]),
            Role::Heading(_) => bold([39, 27, 13, 5]),
            Role::Emphasis => Style { italic: true, ..none },
            Role::Strong => Style { bold: true, ..none },
            Role::Struck => Style { struck: true, ..none },
            Role::Code => Style { background: shade([236, 254, 15, 15]), ..colored([203, 203, 1, 1]) },
            Role::Link => Style { underline: true, ..colored([30, 36, 14, 12]) },
            Role::LinkText => bold([35, 29, 14, 12]),
            Role::Image => Style { underline: true, ..colored([212, 205, 13, 5]) },
            Role::ImageText => colored([243, 243, 13, 5]),
            Role::Rule => colored([240, 249, 7, 7]),
        }
    }
}

impl Style {
    /// This style, with all that `top` sets.
    pub fn under(self, top: Self) -> Self {
        Self {
            color: top.color.or(self.color),
            background: top.background.or(self.background),
            underline: top.underline || self.underline,
            bold: top.bold || self.bold,
            italic: top.italic || self.italic,
            struck: top.struck || self.struck,
            mark: top.mark.or(self.mark),
        }
    }

    pub fn paint(self, text: &str) -> String {
        let code = |layer: u8, color: u8| match color {
            ..8 => (layer + color).to_string(),
            8..16 => (layer + 52 + color).to_string(),
            _ => format!("{};5;{color}", layer + 8),
        };
        let layers = [(30, self.color), (40, self.background)];
        let layers = layers.into_iter().filter_map(|(layer, color)| Some(code(layer, color?)));
        let effects = [(self.underline, "4"), (self.bold, "1"), (self.italic, "3"), (self.struck, "9")];
        let codes: Vec<_> =
            layers.chain(effects.iter().filter(|(on, _)| *on).map(|(_, code)| code.to_string())).collect();
        if codes.is_empty() || text.is_empty() {
            format!("{0}{text}{0}", self.mark.unwrap_or_default())
        } else {
            format!("\x1b[{}m{text}\x1b[0m", codes.join(";"))
        }
    }
}
