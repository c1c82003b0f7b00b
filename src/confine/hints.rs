//! Telling, from what a command printed, that the sandbox was the likely cause of its failure.

use std::path::Path;

use sandbox::tree::Stream;

/// How much of the end of each stream is looked at.
const TAIL: usize = 8 << 10;
const DENIALS: &[&str] = &["permission denied", "operation not permitted", "read-only file system"];
const NO_NETWORK: &[&str] = &[
    "temporary failure in name resolution",
    "could not resolve host",
    "network is unreachable",
    "eai_again",
    "enetunreach",
];
const NO_ROOT: &[&str] = &["\"no new privileges\" flag", "sudo: ", "are you root?"];

#[derive(Default)]
pub struct Hints {
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Hints {
    pub fn push(&mut self, stream: Stream, bytes: &[u8]) {
        let tail = if stream == Stream::Output { &mut self.output } else { &mut self.errors };
        tail.extend(&bytes[bytes.len().saturating_sub(TAIL)..]);
        tail.drain(..tail.len().saturating_sub(TAIL));
    }

    /// What to do about it. The output of a command that succeeded may only be quoting an error.
    pub fn advice(&self, home: &Path, has_failed: bool) -> Option<String> {
        let output = if has_failed { &self.output[..] } else { &[] };
        let text = String::from_utf8_lossy(&[output, b"\n", &self.errors].concat()).into_owned();
        text.lines().rev().find_map(|line| advice_on(line, home))
    }
}

fn advice_on(line: &str, home: &Path) -> Option<String> {
    let lower = line.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    if says(NO_NETWORK) {
        return Some("the sandbox reaches only GitHub and the policy's [bash] network, through $HTTPS_PROXY".into());
    }
    if says(NO_ROOT) {
        return Some("the sandbox has no root: install into $HOME, as with a venv or `npm install`".into());
    }
    if !says(DENIALS) || line.contains(&*home.to_string_lossy()) {
        return None;
    }
    // A line often starts with the program's own path.
    let mut words = line.rsplit(|letter: char| letter.is_whitespace() || "'\"`‘’:,()".contains(letter));
    let path = Path::new(words.find(|word| word.contains('/')).filter(|word| word.starts_with('/'))?);
    Some(match path {
        _ if path.starts_with("/tmp") => "the sandbox has no /tmp of its own here: use $TMPDIR".into(),
        _ if path.starts_with("/proc") => "the sandbox has no /proc of its own here: use `jobs` and `$!`".into(),
        _ => format!(
            "the sandbox keeps {:?} out of reach: write under $HOME or $TMPDIR; the policy's [bash] read can allow reading",
            path.display().to_string().chars().take(120).collect::<String>()
        ),
    })
}
