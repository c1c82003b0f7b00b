//! The git subcommands that read or write depending on their arguments.

use crate::syntax::{Refusal, refuse};

/// Flags of `branch` and `tag` that make their operands patterns or commits, and not new names.
const LISTING: &[&str] = &["-l", "--list", "--contains", "--no-contains", "--merged", "--no-merged", "--points-at"];
/// Flags, of the subcommands below, whose value may be the next argument.
const VALUED: &[&str] = &["--sort", "--format", "--file", "--blob", "--type", "--default", "--ref"];

/// `arguments` starts at the subcommand.
pub fn check(arguments: &[Vec<u8>]) -> Result<(), Refusal> {
    let words: Vec<_> = arguments.iter().map(|word| String::from_utf8_lossy(word)).collect();
    let Some((subcommand, rest)) = words.split_first() else {
        return Ok(());
    };
    let call = Call::new(subcommand, rest.iter().map(AsRef::as_ref));
    let (reads, instead) = match subcommand.as_ref() {
        "branch" => (call.lists_branches(), "`git branch --list` works; change branches with `gh api`"),
        "tag" => (call.lists_tags(), "`git tag --list` works; make a tag with `gh release create`"),
        "config" => (call.reads_config(), "`git config --get` and `--list` work"),
        "remote" => (call.reads_remotes(), "`git remote -v`, `get-url` and `show -n` work"),
        "stash" => (call.action_in(&["list", "show"]), "`git stash list` and `show` work"),
        "notes" => (
            call.operands.is_empty() || call.action_in(&["list", "show", "get-ref"]),
            "`git notes list` and `show` work",
        ),
        "reflog" => (!call.action_in(&["expire", "delete", "drop", "write"]), "`git reflog show` works"),
        "symbolic-ref" => (call.operands.len() < 2 && !call.has(&["-d", "--delete"]), "`git symbolic-ref NAME` works"),
        "format-patch" => (call.has(&["--stdout"]), "add `--stdout`"),
        "hash-object" => (!call.has(&["-w"]), "leave out `-w`"),
        "apply" => (
            call.has(&["--check", "--stat", "--numstat", "--summary"]) && !call.has(&["--apply"]),
            "`git apply --check` and `--stat` work",
        ),
        "merge-tree" => (call.operands.len() == 3, "`git merge-tree BASE OURS THEIRS` works"),
        _ => return Ok(()),
    };
    if reads {
        return Ok(());
    }
    refuse(format!("this form of `git {subcommand}` is not allowed, since git only reads here: {instead}"))
}

/// What to do instead of a subcommand that would reach the remote or change the checkout.
pub fn instead_of(subcommand: &[u8]) -> Option<&'static str> {
    match subcommand {
        b"fetch" | b"pull" | b"checkout" | b"switch" | b"push" | b"ls-remote" => Some(
            "the checkout is read-only and never updated, so it may be stale. Read a branch with \
             `gh pr diff N` or `gh api 'repos/{owner}/{repo}/contents/PATH?ref=BRANCH'`, and write to one with \
             `gh api -X PUT repos/{owner}/{repo}/contents/PATH -f branch=BRANCH -f message=TEXT -f content=BASE64 -f sha=OLD_BLOB`",
        ),
        _ => None,
    }
}

#[derive(Default)]
struct Call<'a> {
    flags: Vec<String>,
    operands: Vec<&'a str>,
}

impl<'a> Call<'a> {
    fn new(subcommand: &str, mut words: impl Iterator<Item = &'a str>) -> Self {
        let mut call = Call::default();
        while let Some(word) = words.next() {
            if VALUED.contains(&word) || (subcommand, word) == ("config", "-f") {
                words.next();
            } else if word.starts_with("--") {
                call.flags.extend(word.split('=').next().map(String::from));
            } else if let Some(letters) = word.strip_prefix('-') {
                call.flags.extend(letters.chars().map(|letter| format!("-{letter}")));
            } else {
                call.operands.push(word);
            }
        }
        call
    }

    fn has(&self, flags: &[&str]) -> bool {
        self.flags.iter().any(|flag| flags.contains(&flag.as_str()))
    }

    fn action_in(&self, actions: &[&str]) -> bool {
        self.operands.first().is_some_and(|action| actions.contains(action))
    }

    fn lists_branches(&self) -> bool {
        let changes = [
            "-d",
            "-D",
            "-m",
            "-M",
            "-c",
            "-C",
            "-u",
            "--delete",
            "--move",
            "--copy",
            "--set-upstream-to",
            "--unset-upstream",
            "--edit-description",
        ];
        !self.has(&changes)
            && (self.operands.is_empty() || self.has(LISTING) || self.has(&["-a", "-r", "--all", "--remotes"]))
    }

    fn lists_tags(&self) -> bool {
        !self.has(&["-d", "--delete"]) && (self.operands.is_empty() || self.has(LISTING) || self.has(&["-n"]))
    }

    fn reads_config(&self) -> bool {
        let changes = [
            "--add",
            "--unset",
            "--unset-all",
            "--replace-all",
            "--rename-section",
            "--remove-section",
            "-e",
            "--edit",
        ];
        let gets = self.action_in(&["get", "list"]) || self.flags.iter().any(|flag| flag.starts_with("--get"));
        !self.has(&changes) && (gets || (self.operands.len() < 2 && !self.action_in(&["edit"])))
    }

    fn reads_remotes(&self) -> bool {
        match self.operands[..] {
            [] | ["show"] | ["get-url", ..] => true,
            ["show", ..] => self.has(&["-n"]),
            _ => false,
        }
    }
}
