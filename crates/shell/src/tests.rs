//! The parser and expander against bash itself, on generated lines.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::expand::Expander;
use super::syntax::parse;

const LINES: usize = 20_000;
const FILES: &[&str] = &["a", "b", "ab", "a b", "A", ".a", "é", "1", "[a]", "*", "-", "d/a", "d/.b", "d/e/b", "d-x/a"];

#[rustfmt::skip]
const QUOTING: &[&str] = &[
    " ", " ", "\t", "a", "é", "'", "'", "\"", "\"", "''", "\\", "\\\\", "\\\n", "\\ ", "\\'", "\\\"", "\\$", "\\`", "$", "$'", "$\"",
    "#", "=", "~", "!", "%", ":", "'a|b;&'", "\"<(x)>\n\"", "$'\\n\\t\\e\\''", "$'\\x41\\101\\u00e9\\cA\\q\\x'", "$'a\\0b'", "n", "0", "x4",
    "\"$(cat <<'E'\n$a `b` ) \\\n\n\nE\n)\"", "\"$(cat <<-E\n\ta\\$b \\\\ \\q\\\nc\n\tE\n)\"",
];
#[rustfmt::skip]
const BRACES: &[&str] = &[
    " ", "{", "{", "}", "}", ",", ",", "..", "..", ".", "a", "c", "1", "3", "03", "-2", "0", "''", "'{'", "\"}\"", "\\,", "','", "{}",
    "{a,b}", "{1..3}", "{5..1..2}", "{x..z}", "{-01..1}", "{,}",
];
#[rustfmt::skip]
const GLOBS: &[&str] = &[
    " ", " ", "*", "*", "?", "[", "]", "!", "^", "-", "a", "b", "d", "é", ".", "d/", "*/", "./", "'*'", "\\?", "\"a\"", "'['", "\\]",
    "[a-b]", "[!a]", "[]a]", "[[:upper:]]", "[[:alpha:][:digit:]]", "{a,d/}",
];

/// The arguments as we read them; `None` if we refuse the line.
fn our_words(line: &str, folder: &Path) -> Option<Vec<u8>> {
    let parsed = parse(line).ok()?;
    let words = Expander::new(folder, folder).arguments(&parsed.pipeline[0].words).ok()?;
    Some(words[1..].iter().flat_map(|word| [word.as_slice(), b"\0"].concat()).collect())
}

/// Each line's arguments as bash reads them. `show` is all that the lines can run.
fn bash_words(lines: &[&String], folder: &Path) -> Vec<Vec<u8>> {
    let script = r#"show() { for word; do printf '%s\0' "$word"; done; }
        while IFS= read -rd '' line; do eval "$line"; printf '\377\376'; done"#;
    let mut input = tempfile::NamedTempFile::new().unwrap();
    lines.iter().for_each(|line| write!(input, "{line}\0").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-c", script]).env("LC_ALL", "C.UTF-8").current_dir(folder);
    let output = bash.stdin(input.reopen().unwrap()).stderr(Stdio::null()).output().unwrap().stdout;
    let mut start = 0;
    let record = |end| output[std::mem::replace(&mut start, end + 2)..end].to_vec();
    memchr::memmem::find_iter(&output, b"\xff\xfe").map(record).collect()
}

fn compare_with_bash(fragments: &'static [&'static str]) {
    let temp = tempfile::tempdir().unwrap();
    let folder = temp.path().canonicalize().unwrap();
    for file in FILES.iter().map(|file| folder.join(file)) {
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, "").unwrap();
    }
    let strategy = prop::collection::vec(prop::sample::select(fragments), 1..10)
        .prop_map(|parts| format!("show {}", parts.concat()));
    let mut runner = TestRunner::deterministic();
    let lines = (0..LINES).map(|_| strategy.new_tree(&mut runner).unwrap().current());
    // Only bash sees above the workspace.
    let lines = lines.filter(|line| !line.contains("../"));
    let accepted: Vec<_> = lines.filter_map(|line| Some((our_words(&line, &folder)?, line))).collect();
    assert!(accepted.len() > LINES / 4, "only {} lines were accepted", accepted.len());

    let theirs = bash_words(&accepted.iter().map(|(_, line)| line).collect::<Vec<_>>(), &folder);
    assert_eq!(theirs.len(), accepted.len());
    let differing = accepted.iter().zip(&theirs).filter(|((ours, _), theirs)| ours != *theirs);
    let mut report: Vec<_> = differing
        .map(|((ours, line), theirs)| format!("{line:?}: {} != {}", ours.escape_ascii(), theirs.escape_ascii()))
        .collect();
    report.sort_by_key(String::len);
    assert!(report.is_empty(), "{} lines differ:\n{}", report.len(), report[..report.len().min(12)].join("\n"));
}

#[test]
fn quoting_is_bashs() {
    compare_with_bash(QUOTING);
}

#[test]
fn braces_are_bashs() {
    compare_with_bash(BRACES);
}

#[test]
fn globs_are_bashs() {
    compare_with_bash(GLOBS);
}
