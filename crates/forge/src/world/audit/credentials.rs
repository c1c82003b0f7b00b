//! Finding credentials in a command line, a script or a message, by their form or by their name.

use std::collections::HashSet;
use std::ops::Range;

use super::redact::resembles;
use crate::world::tokens;

pub(super) const MASK: &str = "***";
pub(super) const QUOTING: [char; 3] = ['"', '\'', '\\'];
const BLANKS: [char; 2] = [' ', '\t'];
const TOKEN_PREFIXES: [&str; 7] = [tokens::PREFIX, "github_pat_", "ghp_", "gho_", "ghu_", "ghs_", "ghr_"];
const SHORTEST_TOKEN: usize = 16;
/// How the names of flags, fields, variables and headers that hold a credential end.
const SECRET_ENDINGS: &str = "token secret password passwd passphrase credential credentials bearer apikey \
    _key -key _pat -pat _pass -pass _auth -auth";
/// The parts that give away a variable's name in upper case, wherever they are in it.
const SECRET_PARTS: [&str; 7] = ["TOKEN", "SECRET", "PASSWORD", "PASS", "PAT", "KEY", "AUTH"];
const SCHEMES: [&str; 3] = ["bearer ", "token ", "basic "];

pub(super) fn mask(text: &str) -> String {
    let mut masked = String::with_capacity(text.len());
    let mut copied = 0;
    for credential in find(text) {
        masked += &text[copied..credential.start];
        masked += MASK;
        copied = credential.end;
    }
    masked + &text[copied..]
}

/// Where the credentials are, in order.
pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let mut finder = Finder { text, has_curl: text.contains("curl"), variables: HashSet::new() };
    let found = finder.scan();
    // In `T=abc; GH_TOKEN=$T gh`, the credential is T's value.
    for credential in &found {
        for used in text[credential.clone()].split('$').skip(1) {
            let used = used.trim_start_matches('{');
            finder.variables.insert(&used[..span(used, |c| c.is_ascii_alphanumeric() || c == '_')]);
        }
    }
    if finder.variables.is_empty() { found } else { finder.scan() }
}

struct Finder<'a> {
    text: &'a str,
    has_curl: bool,
    /// Shell variables that are known to hold a credential.
    variables: HashSet<&'a str>,
}

impl Finder<'_> {
    fn scan(&self) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        // Only quotes since the last space count, so that an apostrophe in prose misleads nothing.
        let mut quote = None;
        let mut at = 0;
        while let Some(character) = self.text[at..].chars().next() {
            let rest = &self.text[at..];
            let name = &rest[..span(rest, |c| c.is_ascii_alphanumeric() || c == '_' || c == '-')];
            let credential = by_form(rest, name).or_else(|| self.by_name(rest, name, quote));
            if let Some(credential) = credential.filter(|credential| !credential.is_empty()) {
                found.push(at + credential.start..at + credential.end);
                at += credential.end;
                quote = None;
            } else {
                quote = if character.is_whitespace() { None } else { quote_after(quote, character) };
                at += name.len().max(character.len_utf8());
            }
        }
        found
    }

    /// The value of the header, flag, field or variable `name`, which starts `text`.
    fn by_name(&self, text: &str, name: &str, quote: Option<char>) -> Option<Range<usize>> {
        if name.is_empty() {
            return None;
        }
        let lower = name.to_ascii_lowercase();
        let is_header = lower.ends_with("authorization") || lower.ends_with("cookie");
        let is_curls_user = self.has_curl && (name.starts_with("-u") || matches!(name, "--user" | "--proxy-user"));
        if !(is_header || is_curls_user || is_secret_name(name, &lower) || self.variables.contains(name)) {
            return None;
        }
        let after_name = &text[name.len()..];
        let closed = after_name.trim_start_matches("%5D").trim_start_matches(['"', '\'', '\\', ']']);
        let takes_next_word = name.starts_with('-') || matches!(lower.as_str(), "bearer" | "oauth_token");
        let value = if let Some(value) = closed.strip_prefix('=') {
            value
        } else if let Some(value) = closed.trim_start_matches(BLANKS).strip_prefix([':', '=']) {
            value.trim_start_matches(BLANKS)
        } else if closed.starts_with(BLANKS) && (takes_next_word || is_header && quote.is_some()) {
            closed.trim_start_matches(BLANKS).trim_start_matches("\\\n").trim_start_matches(BLANKS)
        } else {
            return None;
        };
        let value = value.trim_start_matches(QUOTING);
        let start = text.len() - value.len();
        let mut quote = quote;
        for character in text[..start].chars() {
            quote = quote_after(quote, character);
        }
        let mut length = word_length(value, quote);
        // Outside quotes, nothing but the line's end tells where a scheme's parameters stop.
        let is_whole = || !text[..start].ends_with(BLANKS) && !value[..length].chars().all(char::is_alphabetic);
        if is_header && quote.is_none() && !is_whole() {
            length = span(value, |c| c != '\n');
        }
        let value = value[..length].trim_end_matches(QUOTING);
        let is_its_scheme = |scheme: &&str| value.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme));
        let scheme = SCHEMES.into_iter().find(is_its_scheme).filter(|_| is_header).map_or(0, str::len);
        Some(start + scheme..start + value.len())
    }
}

/// A token with a known prefix in the word `name`, or the user and password of an address.
fn by_form(text: &str, name: &str) -> Option<Range<usize>> {
    if let Some(address) = text.strip_prefix("://") {
        let authority = &address[..span(address, |c| c != '/' && !c.is_whitespace())];
        return Some("://".len().."://".len() + authority.rfind('@')?);
    }
    let start = TOKEN_PREFIXES.iter().filter_map(|prefix| Some(name.find(prefix)? + prefix.len())).min()?;
    let length = span(&text[start..], |c| c.is_ascii_alphanumeric() || c == '_' || QUOTING.contains(&c));
    let token = text[start..start + length].trim_end_matches(QUOTING);
    (token.len() >= SHORTEST_TOKEN).then_some(start..start + token.len())
}

fn is_secret_name(name: &str, lower: &str) -> bool {
    if name == "--show-token" {
        return false;
    }
    SECRET_ENDINGS.split(' ').any(|ending| lower.ends_with(ending)) && name != "--key"
        || name.split('_').any(|part| SECRET_PARTS.contains(&part))
        || lower.rsplit_once(['-', '_']).is_some_and(|(_, last)| resembles(last, "token", 1))
}

/// The quote that is open after `character`.
fn quote_after(open: Option<char>, character: char) -> Option<char> {
    match open {
        None if character == '"' || character == '\'' => Some(character),
        Some(quote) if quote == character => None,
        open => open,
    }
}

/// How far the shell's word goes that starts `text`, inside `quote`. One left open takes all the rest.
fn word_length(text: &str, mut quote: Option<char>) -> usize {
    let mut parentheses = 0;
    let mut characters = text.char_indices().peekable();
    while let Some((index, character)) = characters.next() {
        let is_last = characters.peek().is_none_or(|(_, next)| next.is_whitespace());
        match (quote, character) {
            (None | Some('"'), '\\') => drop(characters.next()),
            (None, '(') => parentheses += 1,
            (None, ')') if parentheses > 0 => parentheses -= 1,
            (None, _) if parentheses > 0 => {}
            (None, ' ' | '\t' | '\r' | '\n' | '&' | ';' | '|' | ')') => return index,
            // It closes a text that began some words ago.
            (None, '"' | '\'') if is_last => return index,
            _ => quote = quote_after(quote, character),
        }
    }
    text.len()
}

/// The length of the run of `wanted` characters that starts `text`.
fn span(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|character| !wanted(character)).unwrap_or(text.len())
}
