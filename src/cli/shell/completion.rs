//! What Tab offers at the prompt, and when Enter asks for another line.

use std::path::{Path, PathBuf};

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Helper};

use gh::syntax::{self, Body, Flag};
use shell::Policy;

pub struct Completion {
    commands: Vec<String>,
    git_subcommands: Vec<String>,
    workspace: PathBuf,
    /// Where relative paths start.
    pub folder: PathBuf,
}

impl Completion {
    /// Paths are completed within `workspace`.
    pub fn new(policy: &Policy, workspace: &Path) -> Self {
        Completion {
            commands: policy.commands(),
            git_subcommands: policy.subcommands("git"),
            workspace: workspace.into(),
            folder: workspace.into(),
        }
    }

    /// Where the last word of `line` starts, and what it could become.
    fn candidates(&self, line: &str) -> (usize, Vec<String>) {
        let stage = line.rsplit(['|', '&', '\n']).next().unwrap_or_default();
        let mut word = stage.rsplit([' ', '\t', '<']).next().unwrap_or_default();
        let before: Vec<_> =
            stage[..stage.len() - word.len()].split_whitespace().skip_while(|word| word.contains('=')).collect();
        if before.last() == Some(&"--json") {
            word = word.rsplit(',').next().unwrap_or_default();
        }
        let known = match before[..] {
            [] | ["xargs"] => Some(self.commands.clone()),
            ["git"] => Some(self.git_subcommands.clone()),
            ["gh", ref words @ ..] => gh_words(words, word),
            _ => None,
        };
        let mut candidates = known.unwrap_or_else(|| self.paths(word));
        candidates.retain(|candidate| candidate.starts_with(word));
        candidates.sort();
        (line.len() - word.len(), candidates)
    }

    fn paths(&self, word: &str) -> Vec<String> {
        let (folder, start) = word.split_at(word.rfind('/').map_or(0, |slash| slash + 1));
        let real = self.folder.join(folder).canonicalize().ok().filter(|real| real.starts_with(&self.workspace));
        let entries = real.and_then(|real| real.read_dir().ok()).into_iter().flatten().flatten();
        let path = |entry: std::fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let is_offered = (start.starts_with('.') || !name.starts_with('.')) && !name.contains(char::is_control);
            is_offered.then(|| format!("{folder}{name}{}", if entry.path().is_dir() { "/" } else { "" }))
        };
        entries.filter_map(path).collect()
    }
}

/// gh's subcommands, flags or a flag's values; `None` where a path may be meant.
fn gh_words(before: &[&str], word: &str) -> Option<Vec<String>> {
    let path = syntax::find(&gh::ROOT, before.iter().map(|word| word.to_string()).collect()).path;
    let Body::Leaf(leaf) = path.node.body else {
        return Some(path.listed_children().iter().map(|child| child.name.into()).collect());
    };
    let command = path.describe();
    let inherited = path.inherited_flags();
    let flags = Flag::among(command.get_arguments().chain(&inherited).filter(|flag| !flag.is_hide_set()));
    if word.starts_with('-') {
        return Some(flags.iter().map(|flag| format!("--{}", flag.long)).collect());
    }
    let previous = before.last()?.strip_prefix('-')?;
    let is_named = |flag: &&Flag| {
        previous.strip_prefix('-') == Some(flag.long)
            || flag.arg.get_short().is_some_and(|short| previous.chars().eq([short]))
    };
    match flags.iter().find(is_named)? {
        flag if flag.long == "json" => Some(leaf.json_fields.iter().map(|field| field.to_string()).collect()),
        flag => Some(flag.choices()).filter(|choices| !choices.is_empty()),
    }
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, position: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, candidates) = self.candidates(&line[..position]);
        let is_field = line[..start].ends_with(',') || line[..start].ends_with("--json ");
        let pair = |display: String| {
            let end = if is_field || display.ends_with('/') { "" } else { " " };
            // A file's name must stay one word.
            let replacement = format!("{}{end}", shlex::try_quote(&display).unwrap_or_default());
            Pair { display, replacement }
        };
        Ok((start, candidates.into_iter().map(pair).collect()))
    }
}

impl Validator for Completion {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(if shell::is_unfinished(context.input()) {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Helper for Completion {}

#[test]
fn tab_offers_what_can_come_next() {
    let completion = Completion {
        commands: ["gh", "git", "grep"].map(String::from).into(),
        git_subcommands: ["log", "ls-files", "show"].map(String::from).into(),
        workspace: PathBuf::from(env!("CARGO_MANIFEST_DIR")).canonicalize().unwrap(),
        folder: env!("CARGO_MANIFEST_DIR").into(),
    };
    for (line, expected) in [
        ("ls | gr", "grep"),
        ("git l", "log ls-files"),
        ("GH_PAGER=cat gh iss", "issue"),
        ("gh issue list --assi", "--assignee"),
        ("gh issue list -s cl", "closed"),
        ("gh issue list --json number,tit", "title"),
        ("cat crates/she", "crates/shell/"),
        ("cat ../", ""),
    ] {
        assert_eq!(completion.candidates(line).1.join(" "), expected, "{line}");
    }
}
