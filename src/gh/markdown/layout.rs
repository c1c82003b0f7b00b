//! Wraps, indents and pads text that has colour sequences in it, as gh's renderer does.

use unicode_width::UnicodeWidthChar;

const RESET: &str = "\x1b[0m";

/// Each colour sequence and each other character, with the columns that it takes.
fn units(mut text: &str) -> impl Iterator<Item = (&str, usize)> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let length = match first {
            '\x1b' => text.find('m').map_or(1, |end| end + 1),
            _ => first.len_utf8(),
        };
        let unit;
        (unit, text) = text.split_at(length);
        Some((unit, first.width().unwrap_or(0)))
    })
}

/// gh wraps twice, by slightly different rules.
#[derive(Clone, Copy, PartialEq)]
pub enum Breaks {
    /// Also after a hyphen, which is not counted.
    Paragraph,
    /// Also after several kinds of punctuation.
    Block,
}

#[derive(Default)]
struct Wrapper {
    text: String,
    column: usize,
    space: String,
    word: String,
    word_width: usize,
}

impl Wrapper {
    fn flush_space(&mut self) {
        self.column += self.space.len();
        self.text.extend(self.space.drain(..));
    }

    fn flush_word(&mut self) {
        if !self.word.is_empty() {
            self.flush_space();
            self.column += std::mem::take(&mut self.word_width);
            self.text.extend(self.word.drain(..));
        }
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
        self.space.clear();
    }
}

/// A word that is longer than a line stays whole.
pub fn wrap(text: &str, width: usize, breaks: Breaks) -> String {
    let mut line = Wrapper::default();
    for (unit, columns) in units(text) {
        match unit {
            "\n" => {
                if line.word.is_empty() && line.column + line.space.len() <= width {
                    line.flush_space();
                }
                line.flush_word();
                line.break_line();
            }
            _ if unit.starts_with(char::is_whitespace) => {
                line.flush_word();
                line.space.push_str(unit);
            }
            _ if unit == "-" || (breaks == Breaks::Block && matches!(unit, "," | "." | ";" | "+" | "|")) => {
                line.flush_space();
                line.flush_word();
                line.text.push_str(unit);
                line.column += usize::from(breaks == Breaks::Block);
            }
            _ => {
                line.word.push_str(unit);
                line.word_width += columns;
                let overflows = line.column + line.space.len() + line.word_width > width;
                if overflows && line.word_width < width && !unit.starts_with('\x1b') {
                    line.break_line();
                }
            }
        }
    }
    line.flush_word();
    line.text
}

/// The colour sequences that are in force, so that they can be suspended for a margin.
#[derive(Default)]
struct Pen(String);

impl Pen {
    fn follow(&mut self, unit: &str) {
        match unit {
            RESET => self.0.clear(),
            _ if unit.starts_with('\x1b') => self.0.push_str(unit),
            _ => {}
        }
    }

    fn lift(&self) -> &'static str {
        if self.0.is_empty() { "" } else { RESET }
    }
}

/// Starts each line with `margin`, and fills it with `filler` up to `width` columns.
pub fn frame(text: &str, margin: &str, width: usize, filler: &str) -> String {
    let (mut framed, mut pen) = (String::new(), Pen::default());
    let mut column = None;
    for (unit, columns) in units(text) {
        pen.follow(unit);
        if !unit.starts_with('\x1b') {
            let used = column.unwrap_or_else(|| {
                framed.extend([pen.lift(), margin, &pen.0]);
                0
            });
            column = (unit != "\n").then_some(used + columns);
            if unit == "\n" && width > 0 {
                framed.extend([&filler.repeat(width.saturating_sub(used)), pen.lift()]);
            }
        }
        framed.push_str(unit);
    }
    framed
}
