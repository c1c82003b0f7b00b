//! Small pieces of text as gh writes them.

use std::fmt::{Display, Write};

use jiff::Timestamp;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Go's `%q`.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        let code = u32::from(c);
        _ = match c {
            '"' | '\\' => write!(quoted, "\\{c}"),
            '\x07'..='\r' => write!(quoted, "\\{}", &"abtnvfr"[code as usize - 7..][..1]),
            _ if c.is_ascii_control() => write!(quoted, "\\x{code:02x}"),
            _ if is_invisible(c) => write!(quoted, "\\u{code:04x}"),
            _ => write!(quoted, "{c}"),
        };
    }
    quoted + "\""
}

fn is_invisible(c: char) -> bool {
    let formats = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    formats || c.is_control() || (c.is_whitespace() && c != ' ')
}

/// `1 issue`, `2 issues`.
pub fn pluralize(count: impl Display, thing: &str) -> String {
    let count = count.to_string();
    format!("{count} {thing}{}", if count == "1" { "" } else { "s" })
}

pub fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// `NOT PLANNED` becomes `Not Planned`.
pub fn title_case(text: &str) -> String {
    text.to_lowercase().split(' ').map(capitalize).collect::<Vec<_>>().join(" ")
}

/// `sizeInBytes` becomes `size_in_bytes`.
pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// `512 B`, `1.50 KiB`: two decimals, cut rather than rounded.
pub fn file_size(bytes: i64) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    let Some((shift, unit)) = units.into_iter().find(|(shift, _)| bytes >> shift > 0) else {
        return format!("{bytes} B");
    };
    let hundredths = (i128::from(bytes) * 100) >> shift;
    format!("{}.{:02} {unit}", hundredths / 100, hundredths % 100)
}

/// Replaces each character that `replacements` lists.
pub(crate) fn escape(text: &str, replacements: &[(char, &str)]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match replacements.iter().find(|(from, _)| *from == character) {
            Some((_, to)) => escaped += to,
            None => escaped.push(character),
        }
    }
    escaped
}

/// Makes one space of each run of white space, and trims the ends.
pub fn collapse_whitespace(text: &str) -> String {
    text.trim().split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Puts `margin` before every line, even an empty last one. Blank text stays as it is.
pub fn indent(text: &str, margin: &str) -> String {
    if text.trim().is_empty() {
        text.to_owned()
    } else {
        format!("{margin}{}", text.replace('\n', &format!("\n{margin}")))
    }
}

/// The colour sequence that `text` starts with, up to the letter that ends it.
pub fn color_sequence(text: &str) -> Option<&str> {
    if !text.starts_with('\x1b') {
        return None;
    }
    let end = text.find(|c: char| c.is_ascii_alphabetic())?;
    Some(&text[..=end])
}

/// Splits text into pairs of what shows and the colour sequence or link after it.
fn runs(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (shown, rest) = text.split_at(text.find('\x1b').unwrap_or(text.len()));
        let length = if rest.starts_with("\x1b]") {
            rest.find('\\').map(|at| at + 1)
        } else {
            color_sequence(rest).map(str::len)
        };
        let end = length.unwrap_or(rest.len());
        text = &rest[end..];
        (!shown.is_empty() || end > 0).then_some((shown, &rest[..end]))
    })
}

fn plain_width(text: &str) -> usize {
    if text.is_ascii() {
        text.bytes().filter(|byte| !byte.is_ascii_control()).count()
    } else {
        text.graphemes(true).map(cluster_width).sum()
    }
}

/// What joins a character adds nothing to its width, unless it makes an emoji of it.
fn cluster_width(cluster: &str) -> usize {
    match cluster.chars().next() {
        None | Some('\u{2028}' | '\u{2029}') => 0,
        _ if cluster.contains(|c| matches!(c, '\u{fe0f}' | '\u{1f1e6}'..='\u{1f1ff}')) => cluster.width().min(2),
        Some(first) => first.width().unwrap_or(0),
    }
}

/// The columns that text's widest line takes on a terminal.
pub fn display_width(text: &str) -> usize {
    text.split('\n').map(|line| runs(line).map(|(shown, _)| plain_width(shown)).sum()).max().unwrap_or(0)
}

pub fn pad_right(width: usize, text: &str) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

/// Cuts text to `width` columns, ending in `...` where there is room for that.
pub fn truncate(width: usize, text: &str) -> String {
    if display_width(text) <= width {
        return text.to_owned();
    }
    let tail = if width >= 5 { "..." } else { "" };
    let mut room = width - tail.len();
    let mut cut = String::new();
    let mut colored = false;
    for (shown, sequence) in runs(text) {
        // Here gh counts each picture of a joined emoji.
        for (index, c) in shown.graphemes(true).flat_map(|cluster| cluster.chars().enumerate()) {
            let columns = if index > 0 && c < '\u{1f000}' { 0 } else { cluster_width(c.encode_utf8(&mut [0; 4])) };
            let Some(left) = room.checked_sub(columns) else {
                return pad_right(width, &format!("{cut}{tail}{}", if colored { "\x1b[0m" } else { "" }));
            };
            room = left;
            cut.push(c);
        }
        cut.push_str(sequence);
        colored = sequence.ends_with('m') && sequence != "\x1b[0m";
    }
    cut
}

/// `about 3 hours ago`.
pub fn fuzzy_ago(now: Timestamp, time: Timestamp) -> String {
    // Go's durations stop at 292 years.
    let minutes = now.duration_since(time).as_mins().min(i64::MAX / 60_000_000_000);
    let hours = minutes / 60;
    let days = minutes / 60 / 24;
    let (count, unit) = match days {
        _ if minutes < 1 => return "less than a minute ago".to_owned(),
        _ if hours < 1 => (minutes, "minute"),
        0 => (hours, "hour"),
        ..30 => (days, "day"),
        30..365 => (days / 30, "month"),
        _ => (days / 365, "year"),
    };
    format!("about {} ago", pluralize(count, unit))
}

/// `5m`, `3h`, `12d`, or the date after a month.
pub fn fuzzy_ago_short(now: Timestamp, time: Timestamp) -> String {
    match now.duration_since(time).as_mins() {
        minutes @ ..60 => format!("{minutes}m"),
        minutes @ 60..1440 => format!("{}h", minutes / 60),
        minutes @ 1440..43200 => format!("{}d", minutes / 1440),
        _ => time.strftime("%b %e, %Y").to_string(),
    }
}

/// Whole seconds as Go prints a duration: `1h2m3s`, `45s`, `0s`.
pub fn duration(seconds: i64) -> String {
    let sign = if seconds < 0 { "-" } else { "" };
    let all = seconds.unsigned_abs();
    match (all / 3600, all / 60 % 60, all % 60) {
        (0, 0, seconds) => format!("{sign}{seconds}s"),
        (0, minutes, seconds) => format!("{sign}{minutes}m{seconds}s"),
        (hours, minutes, seconds) => format!("{sign}{hours}h{minutes}m{seconds}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn truncation_counts_columns() {
        assert_eq!(truncate(8, "hello world"), "hello...");
        assert_eq!(truncate(4, "hello"), "hell");
        assert_eq!(truncate(6, "日本語の題"), "日... ");
        assert_eq!(truncate(6, "\x1b[31mhello world\x1b[0m"), "\x1b[31mhel...\x1b[0m");
    }

    #[test]
    fn quoting_is_gos() {
        assert_eq!(quote("a\"\\\n\x1b\u{a0}é"), r#""a\"\\\n\x1b\u00a0é""#);
    }

    #[test]
    fn ages_round_down() {
        let now = Timestamp::from_second(1_800_000_000).unwrap();
        let ago = |seconds: i64| fuzzy_ago(now, Timestamp::from_second(now.as_second() - seconds).unwrap());
        assert_eq!(ago(59), "less than a minute ago");
        assert_eq!(ago(7199), "about 1 hour ago");
        assert_eq!(ago(86_400 * 364), "about 12 months ago");
    }
}
