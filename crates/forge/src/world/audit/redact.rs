//! Keeping tokens and secrets' values out of the log.
//!
//! It reads the text alone, since a line that is refused or mistyped holds the value all the same.

use super::Entry;
use super::credentials::{self, MASK};

const WITHHELD: &str = "[withheld: it may hold a secret]";
/// Masking a shorter word wherever it occurs would garble the reason.
const SHORTEST_QUOTED: usize = 4;
const MOST_QUOTED: usize = 100;

/// Whether a command holds what the log would leave out.
pub fn holds_a_secret(command: &str) -> bool {
    passes_a_secret(command) || !credentials::find(command).is_empty()
}

pub(super) fn redact(entry: &mut Entry, carried_a_secret: bool) {
    if carried_a_secret || passes_a_secret(&entry.command) {
        // The value may be anywhere in the pipeline, and an error may quote it.
        entry.command = WITHHELD.into();
        entry.reason = None;
    }
    for change in &mut entry.changes {
        change.target = credentials::mask(&change.target);
    }
    if let Some(reason) = &mut entry.reason {
        *reason = credentials::mask(reason);
        // An error may quote a value without the name that gives it away.
        let values = credentials::find(&entry.command).into_iter().flat_map(|value| words(&entry.command[value]));
        for word in values.filter(|word| word.len() >= SHORTEST_QUOTED).take(MOST_QUOTED) {
            *reason = reason.replace(word, MASK);
        }
    }
    entry.command = credentials::mask(&entry.command);
}

/// Whether the command is given a secret that has no fixed place in its text.
fn passes_a_secret(command: &str) -> bool {
    let unquoted = command.replace("\\\n", "").replace(credentials::QUOTING, "").to_lowercase();
    let has = |sign: &str| unquoted.contains(sign);
    let words: Vec<_> = words(&unquoted).collect();
    let sends_fields = [" -f", " -d", " --field", " --raw-field", " --input", " --data"].into_iter().any(has);
    ["encrypted_value", "--with-token", "private key-----"].into_iter().any(has)
        || has("/secrets/") && sends_fields
        || has("/hooks") && has("secret")
        || sets_a_secret(&words)
        || has("secret") && sets_a_secret_after_flags(command)
        || logs_in(&words)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `word` is `meant`, but for so many slips of the hand.
pub(super) fn resembles(word: &str, meant: &str, slips: usize) -> bool {
    word.len().abs_diff(meant.len()) <= slips && strsim::osa_distance(word, meant) <= slips
}

fn sets_a_secret(words: &[&str]) -> bool {
    let writes = |word: &str| {
        matches!(word, "create" | "add" | "put" | "update" | "edit" | "est")
            || word.starts_with('s') && resembles(word, "set", 1)
    };
    let takes_no_value = |word: &str| matches!(word, "" | "list" | "ls" | "delete" | "remove" | "help");
    for (index, word) in words.iter().enumerate() {
        if !word.starts_with("secret") && !resembles(word, "secret", 2) {
            continue;
        }
        let mut after = &words[index + 1..];
        if let ["r" | "repo", rest @ ..] = after {
            // The verb comes after a repository's name, which may have several words.
            let verb = rest.iter().take(8).position(|word| writes(word) || takes_no_value(word));
            after = &rest[verb.unwrap_or(0)..];
        }
        let verb = after.first().copied().unwrap_or_default();
        let is_command = match words[..index] {
            [.., "gh"] => !takes_no_value(verb),
            [.., "gh", before] => writes(before),
            _ => false,
        };
        if is_command || writes(verb) && resembles(word, "secret", 2) {
            return true;
        }
    }
    false
}

fn sets_a_secret_after_flags(command: &str) -> bool {
    let arguments = shlex::split(command).unwrap_or_else(|| command.split_whitespace().map(String::from).collect());
    arguments.iter().skip_while(|word| *word != "secret" && *word != "secrets").any(|word| word == "set")
}

/// `gh auth login` with anything but its usual options, which may be a token in the wrong place.
fn logs_in(words: &[&str]) -> bool {
    const USUAL: &str = "gh auth login help web w hostname h github com git protocol p https ssh skip key";
    let is_login = |words: &[&str]| {
        resembles(words[0], "gh", 1) && resembles(words[1], "auth", 1) && resembles(words[2], "login", 2)
    };
    let is_logout = |words: &[&str]| words[2].starts_with("logo");
    words.windows(3).any(|words| is_login(words) && !is_logout(words))
        && words.iter().any(|word| !USUAL.split(' ').any(|usual| usual == *word))
}
