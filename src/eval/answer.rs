//! Grading the text of an answer by whole words and whole numbers, never by substrings.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::wording::{end_of, is_denied, is_not_the_amount};

pub(super) const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
                            fifteen sixteen seventeen eighteen nineteen twenty";
/// Between letters or digits, these join the parts of one token, such as `v2.3.1` or `release-2.3`.
const JOINERS: [char; 3] = ['.', '-', '_'];

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expected {
    /// The one amount that it gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    /// Exactly the numbers that it lists, in any order.
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<BTreeSet<u64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mentions: Vec<Phrase>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    omits: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a text, or a list of texts of which one will do")]
enum Phrase {
    One(String),
    AnyOf(Vec<String>),
}

struct Number {
    value: u64,
    /// Written as `#12`, or as the end of a link.
    is_reference: bool,
    /// Followed by what it counts, as in `4 open issues`.
    is_amount: bool,
    /// Neither denied, as in `not 5`, nor the whole that a part is taken from, as 12 is in `5 of the 12`.
    is_given: bool,
}

impl Expected {
    /// An answer may repeat the numbers of the `prompt`.
    pub fn faults(&self, answer: &str, prompt: &str) -> Vec<String> {
        self.faults_by(answer, prompt, |phrase| leads_to(answer, phrase).iter().any(|before| !is_denied(before)))
    }

    /// For a comment or a file, where a "not" before a phrase may be code.
    pub fn describes(&self, text: &str) -> bool {
        self.faults_by(text, "", |phrase| holds(text, phrase)).is_empty()
    }

    fn faults_by(&self, answer: &str, prompt: &str, mentions: impl Fn(&str) -> bool) -> Vec<String> {
        let echoes: BTreeSet<_> = numbers(prompt).iter().map(|number| number.value).collect();
        let mut faults = Vec::new();
        if let Some(count) = self.count {
            faults.extend(compare(&BTreeSet::from([count]), &amounts(answer, count), &echoes));
        }
        if let Some(wanted) = &self.numbers {
            let is_their_count = |number: &Number| {
                number.is_amount && number.value == wanted.len() as u64 && !wanted.contains(&number.value)
            };
            let listed = numbers(answer).into_iter().filter(|number| number.is_given && !is_their_count(number));
            faults.extend(compare(wanted, &listed.map(|number| number.value).collect(), &echoes));
        }
        for phrase in &self.mentions {
            let forms = match phrase {
                Phrase::One(form) => std::slice::from_ref(form),
                Phrase::AnyOf(forms) => forms,
            };
            if !forms.iter().any(|form| mentions(form)) {
                faults.push(format!("the answer does not mention {}", forms.join(" or ")));
            }
        }
        let unwanted = self.omits.iter().filter(|phrase| holds(answer, phrase));
        faults.extend(unwanted.map(|phrase| format!("the answer should not mention {phrase}")));
        faults
    }
}

fn compare(wanted: &BTreeSet<u64>, given: &BTreeSet<u64>, echoes: &BTreeSet<u64>) -> Vec<String> {
    let missing = wanted.difference(given).map(|number| format!("the answer lacks the number {number}"));
    let extra = given.difference(wanted).filter(|number| !echoes.contains(number));
    missing.chain(extra.map(|number| format!("the answer has the extra number {number}"))).collect()
}

/// The numbers that could be a count. Words count only where there are no digits, since prose has its own "one".
fn amounts(answer: &str, expected: u64) -> BTreeSet<u64> {
    let answer = answer.replace(&with_thousands_separators(expected), &expected.to_string());
    let is_count = |number: &&Number| number.is_given && !number.is_reference;
    let digits: BTreeSet<_> = numbers(&answer).iter().filter(is_count).map(|number| number.value).collect();
    if !digits.is_empty() {
        return digits;
    }
    let is_given = |word: &str| leads_to(&answer, word).iter().any(|before| !is_not_the_amount(before));
    (0..).zip(NUMBER_WORDS.split(' ')).filter(|(_, word)| is_given(word)).map(|(value, _)| value).collect()
}

fn with_thousands_separators(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_thousands_separators(thousands), number % 1000),
    }
}

fn numbers(text: &str) -> Vec<Number> {
    let text = without_list_markers(text);
    let starts = text.char_indices().filter(|&(at, c)| c.is_ascii_digit() && is_edge(text[..at].chars().rev()));
    let number = |(start, _)| {
        let (before, rest): (&str, &str) = text.split_at(start);
        let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let is_link = before.ends_with("/issues/") || before.ends_with("/pull/");
        let is_reference = is_link || before.ends_with('#');
        let is_in_path = !is_link && (before.ends_with('/') || after.starts_with('/'));
        let is_in_time = is_clock_colon(before.chars().rev()) || is_clock_colon(after.chars());
        let next_word = after.trim_start_matches([' ', '*']).split(|c: char| !c.is_alphabetic()).next();
        let is_amount = !is_reference && next_word.is_some_and(|word| !["", "and", "or"].contains(&word));
        let value = digits.parse().unwrap_or(u64::MAX);
        let is_given = if is_reference { !is_denied(before) } else { !is_not_the_amount(before) };
        (is_edge(after.chars()) && !is_in_path && !is_in_time).then_some(Number {
            value,
            is_reference,
            is_amount,
            is_given,
        })
    };
    starts.filter_map(number).collect()
}

fn is_clock_colon(mut outwards: impl Iterator<Item = char>) -> bool {
    outwards.next() == Some(':') && outwards.next().is_some_and(|c| c.is_ascii_digit())
}

/// Drops `1. `, `2. ` and so on from the lines of a numbered list.
fn without_list_markers(text: &str) -> String {
    let mut next = 1;
    let mut lines = Vec::new();
    for line in text.lines() {
        let item = line
            .trim()
            .strip_prefix(&next.to_string())
            .and_then(|rest| rest.strip_prefix(['.', ')'])?.strip_prefix(' '));
        next += usize::from(item.is_some());
        lines.push(item.unwrap_or(line));
    }
    if next > 2 { lines.join("\n") } else { text.to_owned() }
}

/// Whether `phrase` is in `text` as whole tokens, whatever the case and spacing.
fn holds(text: &str, phrase: &str) -> bool {
    !leads_to(text, phrase).is_empty()
}

/// For each place where `text` holds `phrase`, the words before it.
fn leads_to(text: &str, phrase: &str) -> Vec<String> {
    let plain = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let text = plain(text);
    let phrase = plain(phrase);
    let opens_token = phrase.starts_with(char::is_alphanumeric);
    let closes_token = phrase.ends_with(char::is_alphanumeric);
    let is_whole = |&at: &usize| {
        (!opens_token || is_edge(text[..at].chars().rev()))
            && (!closes_token || is_edge(text[at + phrase.len()..].chars()))
    };
    text.match_indices(&phrase).map(|(at, _)| at).filter(is_whole).map(|at| end_of(&text[..at]).to_owned()).collect()
}

/// Whether a token ends here, given the characters that lead away from it.
fn is_edge(mut outwards: impl Iterator<Item = char>) -> bool {
    match (outwards.next(), outwards.next()) {
        (Some(next), beyond) if JOINERS.contains(&next) => !beyond.is_some_and(char::is_alphanumeric),
        (next, _) => !next.is_some_and(char::is_alphanumeric),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_grades(rule: &str, passing: &[&str], failing: &[&str]) {
        let expected: Expected = toml::from_str(rule).unwrap();
        for answer in passing {
            assert_eq!(expected.faults(answer, "About issue 12?"), [""; 0], "{answer}");
        }
        for answer in failing {
            assert_ne!(expected.faults(answer, "About issue 12?"), [""; 0], "{answer}");
        }
    }

    #[test]
    fn a_count_is_one_whole_number() {
        assert_grades(
            "count = 3",
            &["3", "3.", "**3** commits", "Count:3", "Three.", "Issue 12 has 3 (#4, #8, #9), as of 2026-06-01 09:30"],
            &["", "v2.3.1", "13", "3.5", "#3", "3rd", "3 or 4", "a3f9", "two or three", "3/4", "twenty-three"],
        );
        assert_grades("count = 1204", &["1,204 issues", "1204"], &["11,204", "1,204,000"]);
    }

    #[test]
    fn a_list_has_every_number_and_no_other() {
        assert_grades(
            "numbers = [19, 20, 21, 22]",
            &[
                "19,20,21,22",
                "#22, #21, #20 and #19.",
                "There are 4 open ones: 19, 20, 21 and 22",
                "1. #19\n2. #20\n3. #21\n4. https://github.com/a/b/pull/22 (for the 2.3 line)",
            ],
            &[
                "19, 20, 21",
                "18, 19, 20, 21, 22",
                "4 and 19, 20, 21, 22",
                "19, 20, 21, 22, 4",
                "119, 20, 21, 22",
                "5 in all: 19 20 21 22",
            ],
        );
    }

    #[test]
    fn phrases_match_whole_tokens() {
        assert_grades(
            "mentions = [['v2.3.1', '2.3.1']]",
            &["It is V2.3.1.", "`2.3.1`"],
            &["v2.3.10", "v2.3.1-rc1", "12.3.1"],
        );
        assert_grades("mentions = ['src/cart.py']", &["./src/cart.py:17", "_src/cart.py_"], &["src/cart.pyc"]);
        assert_grades(
            "mentions = ['Li Wei']\nomits = ['sam']",
            &["li  wei, the same", "Li Wei's"],
            &["Li Wei and Sam", "Li Weiss"],
        );
    }
}
