//! A quick look at a git configuration file. Starting libgit2 would double a short command's time.

use std::path::{Path, PathBuf};

/// A user name this long in an HTTP address is a token.
const SHORTEST_TOKEN: usize = 20;

pub struct Config {
    pub path: PathBuf,
    text: String,
}

/// `[section "subsection"] name = value`
pub struct Entry<'a> {
    pub section: &'a str,
    pub subsection: &'a str,
    pub name: &'a str,
    pub value: &'a str,
}

impl Config {
    pub fn read(path: PathBuf) -> Option<Self> {
        Some(Config { text: read_regular(&path)?, path })
    }

    /// Comments are read as entries too: a token is no less readable for being commented out.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (mut section, mut subsection) = ("", "");
        self.text.lines().map(move |line| {
            let mut line = line.trim();
            if let Some((header, rest)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) {
                (section, subsection) = header.split_once(' ').unwrap_or((header, ""));
                line = rest;
            }
            let (name, value) = line.split_once('=').unwrap_or(("", line));
            let [subsection, name, value] = [subsection, name, value].map(|part| part.trim().trim_matches('"'));
            Entry { section, subsection, name, value }
        })
    }
}

impl Entry<'_> {
    pub fn is(&self, section: &str, name: &str) -> bool {
        self.section.eq_ignore_ascii_case(section) && self.name.eq_ignore_ascii_case(name)
    }

    pub fn holds_credential(&self) -> bool {
        let (name, value) = (self.name.to_ascii_lowercase(), self.value.to_ascii_lowercase());
        let is_named_secret = ["password", "pass", "token", "secret", "apikey"].iter().any(|end| name.ends_with(end));
        let is_switch = matches!(value.as_str(), "" | "true" | "false") || name.ends_with("askpass");
        let is_header = name.ends_with("extraheader")
            && ["authorization", "token", "cookie"].iter().any(|word| value.contains(word));
        let is_inline_helper = value
            .split("password=")
            .skip(1)
            .any(|rest| !rest.trim_start_matches(['\\', '"']).starts_with(['$', '`', '%']));
        (is_named_secret && !is_switch)
            || is_header
            || is_inline_helper
            || has_login(&value)
            || has_login(self.subsection)
    }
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

/// The text of a plain file. A pipe or device in its place would hang the executor.
pub fn read_regular(path: &Path) -> Option<String> {
    let bytes = path.is_file().then(|| std::fs::read(path).ok())??;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

#[test]
fn credentials_are_told_from_ordinary_settings() {
    let holds =
        |text: &str| Config { path: PathBuf::new(), text: text.into() }.entries().any(|entry| entry.holds_credential());
    for secret in [
        "[remote \"origin\"]\n\turl = https://sam:hunter2@example.com/a/b.git",
        "[remote \"origin\"]\n\tpushurl = https://ghp_abc@example.com/a/b.git",
        "[remote \"origin\"]\n#\turl = https://0123456789abcdef0123456789@example.com/a/b.git",
        "[url \"https://x:y@example.com/\"]\n\tinsteadOf = https://example.com/",
        "[http \"https://example.com/\"]\n\textraheader = AUTHORIZATION: basic eDp5",
        "[github] token = abc",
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
