//! The looks that gh gives Markdown: plain, for a dark terminal, and for a light one.

use crate::gh::Theme;

/// Colours are numbers of the 256-colour palette.
#[derive(Clone, Copy, Default)]
pub struct Style {
    color: Option<u8>,
    background: Option<u8>,
    underline: bool,
    bold: bool,
    italic: bool,
    struck: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Document,
    Heading(usize),
    Emphasis,
    Strong,
    Struck,
    Code,
    CodeBlock,
    Link,
    LinkText,
    Image,
    ImageText,
    Rule,
}

/// A theme's styles and marks.
#[derive(Clone, Copy)]
pub struct Look(pub Theme);

impl Look {
    pub fn is_plain(self) -> bool {
        self.0 == Theme::None
    }

    /// The first without colour, else the second.
    pub fn pick<T>(self, plain: T, colored: T) -> T {
        if self.is_plain() { plain } else { colored }
    }

    /// The style of `role` within `outer`.
    pub fn style(self, role: Role, outer: Style) -> Style {
        let shade = |dark, light| Some(if self.0 == Theme::Light { light } else { dark });
        let colored = |dark, light| Style { color: shade(dark, light), ..outer };
        match role {
            _ if self.is_plain() => outer,
            Role::Document => colored(252, 234),
            Role::Heading(1) => Style { background: Some(63), bold: true, ..colored(228, 228) },
            Role::Heading(6) => colored(35, 27),
            Role::Heading(_) => Style { bold: true, ..colored(39, 27) },
            Role::Emphasis => Style { italic: true, ..outer },
            Role::Strong => Style { bold: true, ..outer },
            Role::Struck => Style { struck: true, ..outer },
            Role::Code => Style { background: shade(236, 254), ..colored(203, 203) },
            Role::CodeBlock => colored(251, 235),
            Role::Link => Style { underline: true, ..colored(30, 36) },
            Role::LinkText => Style { bold: true, ..colored(35, 29) },
            Role::Image => Style { underline: true, ..colored(212, 205) },
            Role::ImageText => colored(243, 243),
            Role::Rule => colored(240, 249),
        }
    }

    /// What goes on both sides of text in this role.
    pub fn mark(self, role: Role) -> &'static str {
        match role {
            Role::Emphasis => self.pick("*", ""),
            Role::Strong => self.pick("**", ""),
            Role::Struck => self.pick("~~", ""),
            Role::Code => self.pick("", " "),
            _ => "",
        }
    }
}

impl Style {
    pub fn paint(self, text: &str) -> String {
        let layers = [(38, self.color), (48, self.background)];
        let layers = layers.into_iter().filter_map(|(layer, color)| Some(format!("{layer};5;{}", color?)));
        let effects = [(self.underline, "4"), (self.bold, "1"), (self.italic, "3"), (self.struck, "9")];
        let codes: Vec<_> =
            layers.chain(effects.iter().filter(|(on, _)| *on).map(|(_, code)| code.to_string())).collect();
        match codes.is_empty() || text.is_empty() {
            true => text.to_owned(),
            false => format!("\x1b[{}m{text}\x1b[0m", codes.join(";")),
        }
    }
}
