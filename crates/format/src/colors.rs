//! gh's colours, as the escape sequences that it writes.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    None,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Plain,
    Bold,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    CyanBold,
    GreenBold,
    /// Text of less weight; grey.
    Muted,
    TableHeader,
    Highlight,
}

#[derive(Clone, Copy, Debug)]
pub struct Colors {
    pub enabled: bool,
    pub theme: Theme,
    pub has_256: bool,
    pub has_true_color: bool,
    pub accessible: bool,
    pub colored_labels: bool,
}

macro_rules! painters {
    ($($name:ident: $color:ident),*) => {$(
        pub fn $name(self, text: impl Display) -> String {
            self.paint(Color::$color, text)
        }
    )*};
}

impl Colors {
    /// For a terminal with 16 colours and no settings.
    pub fn basic(enabled: bool, theme: Theme) -> Self {
        Self { enabled, theme, has_256: false, has_true_color: false, accessible: false, colored_labels: false }
    }

    pub fn paint(self, color: Color, text: impl Display) -> String {
        let code = match (color, self.theme) {
            _ if !self.enabled => return text.to_string(),
            (Color::Plain, _) => return text.to_string(),
            (Color::Bold, _) => "0;1;39",
            (Color::Red, _) => "0;31",
            (Color::Green, _) => "0;32",
            (Color::Yellow, _) => "0;33",
            (Color::Blue, _) => "0;34",
            (Color::Magenta, _) => "0;35",
            (Color::Cyan, _) => "0;36",
            (Color::CyanBold, _) => "0;1;36",
            (Color::GreenBold, _) => "0;1;32",
            (Color::Highlight, _) => "0;30;43",
            (Color::Muted, Theme::None) if self.accessible => return text.to_string(),
            (Color::Muted, Theme::Dark) if self.accessible => "0;2;37",
            (Color::Muted, _) if self.has_256 && !self.accessible => "38;5;242",
            (Color::Muted, _) => "0;90",
            (Color::TableHeader, Theme::Dark) => "0;2;4;37",
            (Color::TableHeader, Theme::Light) => "0;4;90",
            (Color::TableHeader, Theme::None) => "0;4;39",
        };
        let text = text.to_string();
        // gh's colour library leaves empty text alone; its 256-colour grey does not use that library.
        if text.is_empty() && code.starts_with('0') { text } else { format!("\x1b[{code}m{text}\x1b[0m") }
    }

    painters!(bold: Bold, red: Red, green: Green, yellow: Yellow, blue: Blue, magenta: Magenta, cyan: Cyan, muted: Muted);

    /// Text in a label's colour, if the user has asked for that.
    pub fn label(self, hex: &str, text: &str) -> String {
        match u32::from_str_radix(hex, 16).map(u32::to_be_bytes) {
            Ok([_, r, g, b]) if self.enabled && self.has_true_color && self.colored_labels && hex.len() == 6 => {
                format!("\x1b[38;2;{r};{g};{b}m{text}\x1b[0m")
            }
            _ => text.to_owned(),
        }
    }

    pub fn success_icon(self) -> String {
        self.green('✓')
    }

    pub fn warning_icon(self) -> String {
        self.yellow('!')
    }

    pub fn failure_icon(self) -> String {
        self.red('X')
    }
}
