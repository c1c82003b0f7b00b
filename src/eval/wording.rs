//! What the words before a number or a phrase make of it.

use super::answer::NUMBER_WORDS;

/// How many bytes before it are looked at.
const REACH: usize = 120;
/// They may stand between a "not" and what it denies.
const FILLERS: [&str; 12] =
    ["the", "a", "be", "exactly", "quite", "in", "by", "number", "issue", "pull", "request", "pr"];
/// They may stand between an "of" and the whole.
const DETERMINERS: [&str; 7] = ["the", "all", "these", "those", "its", "their", "your"];

pub fn end_of(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(REACH))..]
}

/// As after "not", "isn't" and "rather than".
pub fn is_denied(before: &str) -> bool {
    let words = clause(before);
    match without_last(&words, &FILLERS)[..] {
        [.., "rather", "than"] | [.., "instead", "of"] => true,
        [.., last] => {
            ["not", "never", "neither", "nor"].contains(&last) || last.ends_with("n't") || last.ends_with("n’t")
        }
        [] => false,
    }
}

/// Denied, a mere bound ("more than 5"), or the whole that a part is taken from ("5 of the 12").
pub fn is_not_the_amount(before: &str) -> bool {
    let words = clause(before);
    let lead = without_last(&words, &DETERMINERS);
    let is_number = |word: &&str| {
        word.parse::<u64>().is_ok() || *word == "none" || NUMBER_WORDS.split(' ').any(|number| number == *word)
    };
    match lead[..] {
        [.., "of", "a", "total", "of"] => true,
        [.., "total" | "count" | "sum" | "all", "of"] => false,
        [.., "than" | "among"] | ["of"] | [.., "out", "of"] => true,
        [.., "of"] => lead.len() < words.len() || lead.iter().any(is_number),
        _ => is_denied(before),
    }
}

/// The words since the last punctuation, in lower case and without Markdown.
fn clause(before: &str) -> Vec<String> {
    let clause = end_of(before).rsplit([',', '.', ';', ':', '!', '?', '(', ')', '\n']).next().unwrap_or_default();
    let plain = clause.to_lowercase().replace(['*', '_', '`', '"', '#'], " ");
    plain.split_whitespace().map(String::from).collect()
}

fn without_last<'a>(words: &'a [String], skipped: &[&str]) -> Vec<&'a str> {
    let end = words.iter().rposition(|word| !skipped.contains(&word.as_str())).map_or(0, |last| last + 1);
    words[..end].iter().map(String::as_str).collect()
}
