//! Wraps, indents and pads text that has colour sequences in it, as gh's renderer does.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::color_sequence;

const RESET: &str = "\x1b[0m";

/// gh wraps twice, and measures text differently each time.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Measures each character, and also breaks after a hyphen, which it does not count.
    Paragraph,
    /// Measures what a reader takes for a character, and also breaks after several kinds of punctuation.
    Block,
}

/// Each colour sequence and each character, with the columns that it takes.
fn units(mut text: &str, pass: Pass) -> impl Iterator<Item = (&str, usize)> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let (length, width) = match first {
            '\x1b' => (color_sequence(text).map_or(1, str::len), 0),
            _ if pass == Pass::Paragraph => (first.len_utf8(), width_of(first)),
            _ if first.is_ascii() && !text[1..].starts_with('\u{fe0f}') => (1, width_of(first)),
            _ => text.graphemes(true).next().map(|cluster| (cluster.len(), cluster.width().min(2)))?,
        };
        let unit;
        (unit, text) = text.split_at(length);
        Some((unit, width))
    })
}

/// gh gives a column to some characters that take none: vowel signs, parts of Hangul and invisible marks.
fn width_of(character: char) -> usize {
    match u32::from(character) {
        0x9be | 0x9d7 | 0xb3e | 0xb57 | 0xbbe | 0xbd7 | 0xd3e | 0xd57 | 0xdcf | 0xddf => 1,
        0xcc0..=0xcc4 | 0xcc7..=0xccb | 0xcd5 | 0xcd6 => 1,
        0x1160..=0x11ff | 0x2060..=0x2069 | 0xe0020..=0xe007f => 1,
        _ => character.width().unwrap_or(0),
    }
}

pub fn columns(text: &str) -> usize {
    units(text, Pass::Block).map(|(_, width)| width).sum()
}

/// Cuts text to `width` columns, `tail` included. Every colour sequence stays.
pub fn shorten(text: &str, width: usize, tail: &str) -> String {
    if columns(text) <= width {
        return text.to_owned();
    }
    let Some(room) = width.checked_sub(columns(tail)) else { return String::new() };
    let mut short = String::new();
    let mut used = 0;
    for (unit, width) in units(text, Pass::Block) {
        if used + width <= room || unit.starts_with('\x1b') {
            short += unit;
        } else if used <= room {
            short += tail;
        }
        used += width;
    }
    short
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
pub fn wrap(text: &str, width: usize, pass: Pass) -> String {
    if width == 0 {
        return text.to_owned();
    }
    let is_block = pass == Pass::Block;
    let mut line = Wrapper::default();
    for (unit, columns) in units(text, pass) {
        match unit {
            "\n" => {
                let has_no_word = if is_block { line.word_width == 0 } else { line.word.is_empty() };
                if has_no_word {
                    if line.column + line.space.len() <= width {
                        line.flush_space();
                    }
                    line.space.clear();
                }
                line.flush_word();
                line.break_line();
            }
            _ if unit.starts_with(char::is_whitespace) && !(is_block && unit.starts_with('\u{a0}')) => {
                line.flush_word();
                line.space.push_str(unit);
            }
            _ if unit == "-" || (is_block && matches!(unit, "," | "." | ";" | "+" | "|")) => {
                line.flush_space();
                line.flush_word();
                line.text.push_str(unit);
                line.column += usize::from(is_block);
            }
            _ => {
                line.word.push_str(unit);
                // A keycap counts as its digit here.
                line.word_width += if unit.starts_with(|c: char| c.is_ascii()) { columns.min(1) } else { columns };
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
    let mut framed = String::new();
    let mut pen = Pen::default();
    let mut column = None;
    for (unit, columns) in units(text, Pass::Paragraph) {
        pen.follow(unit);
        if !unit.starts_with('\x1b') {
            if column.is_none() {
                framed.extend([pen.lift(), margin, &pen.0]);
            }
            let used = column.unwrap_or(0);
            column = (unit != "\n").then_some(used + columns);
            if unit == "\n" && !filler.is_empty() {
                framed.extend([&filler.repeat(width.saturating_sub(used)), pen.lift()]);
            }
        }
        framed.push_str(unit);
    }
    framed
}
