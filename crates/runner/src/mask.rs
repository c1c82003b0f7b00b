//! Hiding secrets, also in the forms that programs commonly give them.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use aho_corasick::AhoCorasick;
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const MASK: &str = "***";
/// Of all forms together. GitHub's 300 secrets of 48 KB would pass it, but no real job does.
const MOST_BYTES: usize = 64 << 20;
const ESCAPED_IN_URLS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// The bytes in one line of `base64`'s output.
const BASE64_LINE: usize = 57;

#[derive(Default)]
pub struct Masker {
    forms: HashSet<String>,
    bytes: usize,
    /// None if there is too much to search for. Then everything is hidden.
    searcher: OnceCell<Option<AhoCorasick>>,
}

impl Masker {
    /// A log is masked line by line, so each line of `secret` is a secret too.
    pub fn add(&mut self, secret: &str) {
        let lines = secret.split(['\r', '\n']).map(str::trim);
        let values: HashSet<_> = lines.chain([secret]).filter(|value| !value.trim().is_empty()).collect();
        for form in values.into_iter().flat_map(forms).filter(|form| !form.is_empty()) {
            if self.bytes <= MOST_BYTES && !self.forms.contains(&form) {
                self.bytes += form.len();
                self.forms.insert(form);
                self.searcher.take();
            }
        }
    }

    pub fn finds(&self, text: &str) -> bool {
        self.searcher().is_none_or(|searcher| searcher.is_match(text))
    }

    pub fn mask(&self, text: &str) -> String {
        let Some(searcher) = self.searcher() else { return MASK.into() };
        // Matches come in the order of their ends. Those that touch become one.
        let mut hidden: Vec<Range<usize>> = Vec::new();
        for found in searcher.find_overlapping_iter(text) {
            let mut range = found.range();
            while let Some(earlier) = hidden.pop_if(|earlier| earlier.end >= range.start) {
                range.start = range.start.min(earlier.start);
            }
            hidden.push(range);
        }
        let mut masked = String::new();
        let mut position = 0;
        for range in hidden {
            masked += &text[position..range.start];
            masked += MASK;
            position = range.end;
        }
        masked + &text[position..]
    }

    /// For text that was cut short, and so may end in the first part of a secret.
    pub fn mask_start(&self, text: &str) -> String {
        let mut masked = self.mask(text);
        let longest = self.forms.iter().map(String::len).max().unwrap_or_default();
        masked.truncate(masked.floor_char_boundary(masked.len().saturating_sub(longest)));
        masked
    }

    fn searcher(&self) -> Option<&AhoCorasick> {
        let build = || (self.bytes <= MOST_BYTES).then(|| AhoCorasick::new(&self.forms).ok()).flatten();
        self.searcher.get_or_init(build).as_ref()
    }
}

fn forms(value: &str) -> Vec<String> {
    let json = serde_json::Value::from(value).to_string();
    let xml = value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut forms = vec![
        value.to_owned(),
        json[1..json.len() - 1].to_owned(),
        xml.replace('"', "&quot;").replace('\'', "&apos;"),
        value.replace('"', "\\\""),
        value.replace('\'', "''"),
        // As `set -x` quotes it.
        value.replace('\'', "'\\''"),
        utf8_percent_encode(value, ESCAPED_IN_URLS).to_string(),
        STANDARD.encode(value),
    ];
    let unquoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    forms.extend(unquoted.filter(|inner| inner.len() > 6).map(str::to_owned));
    // Inside a longer text it can start at any of three places in a group of base64.
    for rest in (0..3).filter_map(|skipped| value.as_bytes().get(skipped..)) {
        let groups = &rest[..rest.len() / 3 * 3];
        forms.extend([STANDARD.encode(groups), URL_SAFE.encode(groups)]);
    }
    for line in value.as_bytes().chunks(BASE64_LINE) {
        forms.push(STANDARD.encode(&line[..line.len() / 3 * 3]));
    }
    forms
}
