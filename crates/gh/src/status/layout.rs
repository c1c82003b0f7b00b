//! Two panels of text beside each other, wrapped where gh wraps them.

use crate::text::{color_sequence, display_width, pad_right};

/// Each panel is `width` columns wide, and a rule runs down the length of the left one.
pub fn side_by_side(left: &str, right: &str, width: usize) -> String {
    let left = panel(left, width);
    let right = panel(right, width);
    let blank = |lines: &[String]| " ".repeat(lines.first().map_or(0, |line| display_width(line)));
    let mut rows = String::new();
    for index in 0..left.len().max(right.len()) {
        let first = left.get(index).map_or_else(|| blank(&left) + " ", |line| format!("{line}│"));
        let second = right.get(index).cloned().unwrap_or_else(|| blank(&right));
        rows += &format!("{first} {second}\n");
    }
    rows
}

fn panel(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<_> =
        text.replace('\t', "    ").split('\n').flat_map(|line| Wrapper::wrap(line, width)).collect();
    keep_colors_within(&mut lines);
    let widest = lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
    lines.iter().map(|line| pad_right(width.max(widest), line)).collect()
}

/// A colour that a line leaves on ends with it, and starts again on the next. Unlike Markdown, which
/// repeats every sequence as it was written, gh keeps only the last one here, in its shortest form.
fn keep_colors_within(lines: &mut [String]) {
    let mut carried = String::new();
    for line in lines {
        line.insert_str(0, &std::mem::take(&mut carried));
        let codes = line.rsplit_once("\x1b[").and_then(|(_, rest)| rest.split_once('m')).unwrap_or_default().0;
        let codes = codes.trim_start_matches("0;").trim_end_matches(";39");
        if !matches!(codes, "" | "0") {
            carried = format!("\x1b[{codes}m");
            line.push_str("\x1b[m");
        }
    }
}

/// Breaks after spaces and hyphens, and inside a word only if it fills a whole line.
#[derive(Default)]
struct Wrapper {
    lines: Vec<String>,
    line: String,
    spaces: String,
    word: String,
}

impl Wrapper {
    fn wrap(text: &str, width: usize) -> Vec<String> {
        let mut wrapper = Self::default();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let sequence = color_sequence(rest);
            let length = sequence.map_or(first.len_utf8(), str::len);
            if sequence.is_some() || width == 0 {
                wrapper.word += &rest[..length];
            } else {
                wrapper.add(first, width);
            }
            rest = &rest[length..];
        }
        if wrapper.word.is_empty() && wrapper.used() <= width {
            wrapper.line += &wrapper.spaces;
        }
        wrapper.end_word();
        wrapper.end_line();
        wrapper.lines
    }

    fn add(&mut self, character: char, width: usize) {
        if character.is_ascii_whitespace() {
            self.end_word();
            self.spaces.push(character);
            return;
        }
        if character == '-' {
            self.line += &std::mem::take(&mut self.spaces);
            if self.used() < width {
                self.word.push(character);
                self.end_word();
                return;
            }
        }
        if display_width(&self.word) == width {
            self.end_word();
            self.end_line();
        }
        self.word.push(character);
        if self.used() > width {
            self.end_line();
        }
    }

    fn used(&self) -> usize {
        display_width(&self.line) + self.spaces.len() + display_width(&self.word)
    }

    fn end_word(&mut self) {
        if !self.word.is_empty() {
            self.line.extend([std::mem::take(&mut self.spaces), std::mem::take(&mut self.word)]);
        }
    }

    fn end_line(&mut self) {
        self.lines.push(std::mem::take(&mut self.line));
        self.spaces.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_spaces_and_hyphens_and_inside_long_words() {
        assert_eq!(Wrapper::wrap("a well-known acme/webshop#5", 10), ["a well-", "known", "acme/websh", "op#5"]);
    }

    #[test]
    fn the_rule_ends_with_the_left_panel() {
        assert_eq!(side_by_side("a", "b\nc", 2), "a │ b \n    c \n");
    }
}
