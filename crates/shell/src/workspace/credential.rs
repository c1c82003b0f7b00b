//! Telling a password or token from git's ordinary settings.

use super::config::Entry;

/// A user name this long in an HTTP address is a token.
const SHORTEST_TOKEN: usize = 20;

/// The comments of a configuration file as entries: a token is no less readable for being commented out.
pub fn in_comments(text: &str) -> impl Iterator<Item = Entry> {
    text.lines().filter_map(|line| {
        let starts_comment = |&index: &usize| line[..index].matches('"').count().is_multiple_of(2);
        let start = line.match_indices(['#', ';']).map(|(index, _)| index).find(starts_comment)?;
        let comment = line[start..].trim_start_matches(['#', ';']).trim();
        let setting = comment.split_once('=').filter(|(name, _)| !name.trim().contains([' ', ':']));
        let (name, value) = setting.unwrap_or(("", comment));
        Some(Entry {
            section: "#".into(),
            subsection: None,
            name: name.trim().into(),
            value: Some(value.trim().into()),
        })
    })
}

pub fn is_in(entry: &Entry) -> bool {
    let name = entry.name.to_ascii_lowercase();
    let value = entry.value.as_deref().unwrap_or_default().to_ascii_lowercase();
    let is_named_secret = ["password", "pass", "token", "secret", "apikey"].iter().any(|end| name.ends_with(end));
    let is_switch = matches!(value.as_str(), "" | "true" | "false") || name.ends_with("askpass");
    let is_header =
        name.ends_with("extraheader") && ["authorization", "token", "cookie"].iter().any(|word| value.contains(word));
    let is_literal = |rest: &str| !rest.trim_start_matches(['\\', '"']).starts_with(['$', '`', '%']);
    let is_inline_helper = value.split("password=").skip(1).any(is_literal);
    (is_named_secret && !is_switch)
        || is_header
        || is_inline_helper
        || has_login(&value)
        || entry.subsection.as_deref().is_some_and(has_login)
}

/// Whether an address in `text` has a password, or a token in place of the user.
fn has_login(text: &str) -> bool {
    text.match_indices("://").any(|(index, _)| {
        let authority = text[index + 3..].split(['/', ' ']).next().unwrap_or_default();
        let Some((login, _)) = authority.rsplit_once('@') else {
            return false;
        };
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let looks_random =
            user.len() >= SHORTEST_TOKEN && user.contains(|c: char| c.is_ascii_digit()) && !user.contains(['%', '@']);
        let has_token_prefix =
            ["ghp_", "gho_", "ghu_", "ghs_", "github_pat_", "glpat-"].iter().any(|prefix| user.starts_with(prefix));
        !password.is_empty() || has_token_prefix || (looks_random && !text[..index].ends_with("ssh"))
    })
}

#[test]
fn credentials_are_told_from_ordinary_settings() {
    let holds = |text: &str| {
        let entries = super::config::parse(text).unwrap();
        entries.into_iter().chain(in_comments(text)).any(|entry| is_in(&entry))
    };
    for secret in [
        "[remote \"origin\"]\n\turl = https://sam:hunter2@example.com/a/b.git",
        "[remote \"origin\"]\n\tpushurl = https://ghp_abc@example.com/a/b.git",
        "[remote \"origin\"]\n#\turl = https://0123456789abcdef0123456789@example.com/a/b.git",
        "[url \"https://x:y@example.com/\"]\n\tinsteadOf = https://example.com/",
        "[http \"https://example.com/\"]\n\textraheader = AUTHORIZATION: basic eDp5",
        "[github] token = abc",
        "[github]\n\tuser = sam ; token = abc",
        "[remote \"origin\"]\n\turl = https://sam:hun\\\nter2@example.com/a/b.git",
        "[sendemail]\r\n\tsmtpPass = abc\r\n",
        "[credential]\n\thelper = \"!f() { echo password=abc; }; f\"",
    ] {
        assert!(holds(secret), "{secret}");
    }
    for ordinary in [
        "[remote \"origin\"]\n\turl = https://sam@example.com/a/b.git",
        "[remote \"origin\"]\n\turl = ssh://git@example.com:22/a/b.git",
        "[remote \"origin\"]\n\turl = git@example.com:a/b.git",
        "[branch \"fix-token\"]\n\tmerge = refs/heads/fix-token",
        "[core]\n\taskPass = /usr/bin/ask",
        "[credential]\n\thelper = \"!f() { echo password=$TOKEN; }; f\"",
    ] {
        assert!(!holds(ordinary), "{ordinary}");
    }
}
