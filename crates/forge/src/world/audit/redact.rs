//! Keeping tokens and secrets' values out of the log.

use super::Entry;
use crate::world::tokens;

const WITHHELD: &str = "[withheld: it may hold a secret]";
const MASK: &str = "***";
const QUOTING: [char; 3] = ['"', '\'', '\\'];
const TOKEN_PREFIXES: [&str; 7] = [tokens::PREFIX, "github_pat_", "ghp_", "gho_", "ghu_", "ghs_", "ghr_"];
const SHORTEST_TOKEN: usize = 16;
/// What follows one of these is a credential, whatever it looks like.
const LABELS: [&str; 3] = ["authorization:", "token=", "client_secret="];
const SCHEMES: [&str; 3] = ["bearer ", "token ", "basic "];

/// Whether a command holds what the log would leave out.
pub fn holds_a_secret(command: &str) -> bool {
    passes_a_secret(command) || mask_tokens(command) != command
}

pub(super) fn redact(entry: &mut Entry, carried_a_secret: bool) {
    if carried_a_secret || passes_a_secret(&entry.command) {
        // The value may be anywhere in the pipeline, and an error may quote it.
        entry.command = WITHHELD.into();
        entry.reason = None;
    }
    let targets = entry.changes.iter_mut().map(|change| &mut change.target);
    for text in targets.chain(&mut entry.reason).chain([&mut entry.command]) {
        *text = mask_tokens(text);
    }
}

/// It reads the text alone, since a line that is refused or mistyped holds the value all the same.
fn passes_a_secret(command: &str) -> bool {
    let unquoted = command.replace("\\\n", "").replace(QUOTING, "");
    if ["secret set", "encrypted_value", "--with-token"]
        .iter()
        .any(|sign| unquoted.contains(sign) && unquoted.contains("gh"))
    {
        return true;
    }
    if !unquoted.contains("secret") {
        return false;
    }
    let words = shlex::split(command).unwrap_or_else(|| unquoted.split_whitespace().map(String::from).collect());
    let is_secret = |word: &String| word == "secret" || word == "secrets";
    let takes_no_value = |word: &str| matches!(word, "list" | "ls" | "delete" | "remove" | "--help" | "-R" | "--repo");
    words.iter().skip_while(|word| !is_secret(word)).any(|word| word == "set")
        || words.windows(3).any(|words| words[0].ends_with("gh") && is_secret(&words[1]) && !takes_no_value(&words[2]))
}

fn mask_tokens(text: &str) -> String {
    let (mut masked, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let (kept, hidden) = credential_at(rest).unwrap_or((first.len_utf8(), 0));
        masked += &rest[..kept];
        if hidden > 0 {
            masked += MASK;
        }
        rest = &rest[kept + hidden..];
    }
    masked
}

/// If `text` starts with what introduces a credential: the length of that, and of the credential.
fn credential_at(text: &str) -> Option<(usize, usize)> {
    if let Some(prefix) = TOKEN_PREFIXES.iter().find(|prefix| text.starts_with(**prefix)) {
        let length = span(&text[prefix.len()..], |c| c.is_ascii_alphanumeric() || c == '_' || QUOTING.contains(&c));
        return (length >= SHORTEST_TOKEN).then_some((prefix.len(), length));
    }
    if let Some(address) = text.strip_prefix("://") {
        let authority = &address[..span(address, |c| c != '/' && !c.is_whitespace())];
        return Some(("://".len(), authority.rfind('@')?));
    }
    let is_gap = |c: char| c == ' ' || QUOTING.contains(&c);
    let value = after_word(text, &LABELS)?.trim_start_matches(is_gap);
    let value = after_word(value, &SCHEMES).unwrap_or(value).trim_start_matches(is_gap);
    Some((text.len() - value.len(), span(value, |c| !c.is_whitespace() && c != '&')))
}

/// What follows the one of `words` that `text` starts with, in any case.
fn after_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let mut splits = words.iter().filter_map(|word| Some((word, text.split_at_checked(word.len())?)));
    splits.find_map(|(word, (start, rest))| start.eq_ignore_ascii_case(word).then_some(rest))
}

/// The length of the run of `wanted` characters that starts `text`, less the quotes that end it.
fn span(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    let run = text.split(|c| !wanted(c)).next().unwrap_or_default();
    run.trim_end_matches(QUOTING).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_masked_and_ordinary_words_are_not() {
        for (command, masked) in [
            ("echo 'ghp_0123456789abcdefghij' highs_and_lows", "echo 'ghp_***' highs_and_lows"),
            ("echo ghp_01234567\"89abcdef\"ghij é", "echo ghp_*** é"),
            ("gh api -H 'Authorization: Bearer 5f3a' user", "gh api -H 'Authorization: Bearer ***' user"),
            ("gh api -H authorization:5f3a user", "gh api -H authorization:*** user"),
            ("GH_TOKEN='5f3a' gh api user", "GH_TOKEN='***' gh api user"),
            ("GET /user?access_token=5f3a&page=2", "GET /user?access_token=***&page=2"),
            ("git ls-remote https://me:5f3a@github.com/a/b@c", "git ls-remote https://***@github.com/a/b@c"),
            ("gh browse https://github.com/a@b token=", "gh browse https://github.com/a@b token="),
        ] {
            assert_eq!(mask_tokens(command), masked);
        }
    }

    #[test]
    fn setting_a_secret_is_recognised_however_it_is_written() {
        for command in [
            "gh secret set KEY -b hunter2",
            "echo hunter2|gh  secret   set KEY",
            "gh se'cr'et s\\et KEY -b hunter2",
            "gh -b hunter2 secret -R acme/webshop set KEY",
            "gh secret \\\n set KEY <<EOF\nit's hunter2\nEOF",
            "gh secrets create KEY hunter2",
            "sh -c 'gh secret set KEY -b hunter2'",
            "gh api -X PUT repos/a/b/actions/secrets/KEY -f encrypted_value=hunter2",
            "echo hunter2 | gh auth login --with-token",
        ] {
            assert!(passes_a_secret(command), "{command}");
        }
        for command in [
            "gh secret list",
            "gh secret delete KEY",
            "grep -rn secret src",
            "gh issue create --title 'Rotate the secret' --body 'Then set it again'",
        ] {
            assert!(!passes_a_secret(command), "{command}");
        }
    }
}
