//! Finding words and phrases in text, and the excerpts that show them.

use std::borrow::Cow;
use std::ops::Range;

/// What a query's word or phrase looks for. Case never matters.
#[derive(Clone, Debug)]
pub enum Needle {
    /// Whole words in a row, whatever stands between them. Unless quoted, endings may differ.
    Words { words: Vec<String>, is_exact: bool },
    /// These very characters, anywhere: for code and names.
    Part(regex::Regex),
}

impl Needle {
    pub fn words(text: &str, is_exact: bool) -> Self {
        let words: Vec<_> = words(text).map(|span| normal(&text[span], is_exact).into_owned()).collect();
        if words.is_empty() { Self::part(text) } else { Self::Words { words, is_exact } }
    }

    pub fn part(text: &str) -> Self {
        let pattern =
            regex::RegexBuilder::new(&regex::escape(text)).case_insensitive(true).size_limit(usize::MAX).build();
        Self::Part(pattern.expect("an escaped text is a valid pattern"))
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.find(text).next().is_some()
    }

    fn find<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = Range<usize>> + 'a> {
        let (wanted, is_exact) = match self {
            Self::Part(pattern) => {
                return Box::new(pattern.find_iter(text).map(|found| found.range()));
            }
            Self::Words { words, is_exact } => (words, *is_exact),
        };
        Box::new(starts(text, &wanted[0]).filter_map(move |start| {
            let rest = &text[start..];
            let mut following = words(rest);
            let end = wanted.iter().try_fold(0, |_, word| {
                following.next().filter(|span| normal(&rest[span.clone()], is_exact) == *word).map(|span| span.end)
            })?;
            Some(start..start + end)
        }))
    }

    /// Letters and digits, in lower case, that any text with this needle has in some case.
    pub fn clue(&self) -> Option<&str> {
        match self {
            Self::Words { words, .. } => {
                words.iter().filter(|word| word.is_ascii()).max_by_key(|word| word.len()).map(String::as_str)
            }
            Self::Part(_) => None,
        }
    }
}

/// Where the words of `text` start that may be forms of `stem`.
fn starts<'a>(text: &'a str, stem: &'a str) -> Box<dyn Iterator<Item = usize> + 'a> {
    if !stem.is_ascii() {
        return Box::new(words(text).map(|span| span.start));
    }
    let bytes = text.as_bytes();
    let stem = stem.as_bytes();
    Box::new(memchr::memchr2_iter(stem[0], stem[0].to_ascii_uppercase(), bytes).filter(move |&at| {
        bytes[at..].get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
            && text[..at].chars().next_back().is_none_or(|before| !before.is_alphanumeric() || stands_alone(before))
    }))
}

/// Scripts without spaces are searched one character at a time.
fn stands_alone(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{9fff}')
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = chars.find(|(_, character)| character.is_alphanumeric())?;
        while chars
            .next_if(|(_, next)| next.is_alphanumeric() && !stands_alone(first) && !stands_alone(*next))
            .is_some()
        {}
        Some(start..chars.peek().map_or(text.len(), |(end, _)| *end))
    })
}

fn normal(word: &str, is_exact: bool) -> Cow<'_, str> {
    match word.chars().any(char::is_uppercase) {
        true => normal_lower(&word.to_lowercase(), is_exact).to_owned().into(),
        false => normal_lower(word, is_exact).into(),
    }
}

/// Takes off the common English endings, so that `refunds` and `refunded` find `refund`.
fn normal_lower(word: &str, is_exact: bool) -> &str {
    fn without<'a>(word: &'a str, endings: &[&str]) -> &'a str {
        endings.iter().find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() >= 3)).unwrap_or(word)
    }
    if is_exact {
        return word;
    }
    let stem = without(without(without(word, &["s"]), &["ing", "ed", "e"]), &["y", "i"]);
    match stem.as_bytes() {
        [_, _, .., before, last] if before == last && last.is_ascii_alphabetic() => &stem[..stem.len() - 1],
        _ => stem,
    }
}

/// A few lines of a text, with the places in them that matched.
#[derive(Debug, PartialEq)]
pub struct Excerpt {
    /// Which text of the record it comes from, such as `title`.
    pub property: &'static str,
    pub fragment: String,
    /// Each with its offsets in the fragment, counted in characters.
    pub matches: Vec<(String, [usize; 2])>,
}

const MAX_EXCERPTS: usize = 2;
const MAX_CONTEXT: usize = 200;

/// The first matches in `text`, each with the line before it and the line after it.
pub fn excerpts(property: &'static str, text: &str, needles: &[Needle]) -> Vec<Excerpt> {
    let mut found: Vec<_> =
        needles.iter().flat_map(|needle| needle.find(text)).filter(|span| !span.is_empty()).collect();
    found.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
    found.dedup_by(|later, earlier| later.start < earlier.end);
    let mut excerpts = Vec::new();
    let mut rest = &found[..];
    let mut shown = 0;
    while let Some(first) = rest.first().filter(|_| excerpts.len() < MAX_EXCERPTS) {
        let start = first.start - context(text[shown..first.start].chars().rev());
        let end = first.end + context(text[first.end..].chars());
        let (inside, after) = rest.split_at(rest.partition_point(|span| span.start < end));
        shown = inside.iter().map(|span| span.end).fold(end, usize::max);
        let offset = |at| text[start..at].chars().count();
        let matches =
            inside.iter().map(|span| (text[span.clone()].to_owned(), [offset(span.start), offset(span.end)])).collect();
        excerpts.push(Excerpt { property, fragment: text[start..shown].to_owned(), matches });
        rest = after;
    }
    excerpts
}

/// The length in bytes of the rest of this line and the next one.
fn context(chars: impl Iterator<Item = char>) -> usize {
    let mut breaks = 0;
    let shown = chars.take(MAX_CONTEXT).take_while(|character| {
        breaks += usize::from(*character == '\n');
        breaks < 2
    });
    shown.map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_match_whole_and_in_any_form() {
        let finds = |word, text| Needle::words(word, false).is_in(text);
        for (word, text) in [
            ("refund", "Refunds fail"),
            ("currencies", "the currency"),
            ("ship", "shipping"),
            ("#7", "Fixes #7."),
            ("支付", "无法支付了"),
            ("ÉTÉ", "un été"),
        ] {
            assert!(finds(word, text), "{word}");
        }
        for (word, text) in [("fund", "refund"), ("#7", "Fixes #17"), ("cart-total", "total cart")] {
            assert!(!finds(word, text), "{word}");
        }
        assert!(!Needle::words("refund", true).is_in("refunds"));
    }

    #[test]
    fn an_excerpt_has_the_lines_around_a_match() {
        let found = excerpts("content", "one\ntwö\nthree x\nfour\nfive", &[Needle::part("X")]);
        assert_eq!(
            found,
            [Excerpt {
                property: "content",
                fragment: "twö\nthree x\nfour".into(),
                matches: vec![("x".into(), [10, 11])]
            }]
        );
    }
}
