//! Finds the command that a line names, by cobra's rules.

use clap::Arg;

use super::tree::{Node, repo_flag, switch};
use crate::text::quote;

/// The nodes from the root down to a command.
#[derive(Clone)]
pub struct Path {
    parents: Vec<&'static Node>,
    pub node: &'static Node,
    /// The user's aliases directly below it, with what they stand for.
    pub shortcuts: Vec<(String, String)>,
}

pub struct Found {
    pub path: Path,
    /// The line without the words that named the command.
    pub rest: Vec<String>,
    /// Where in `rest` the first word is that names no subcommand.
    pub stray: Option<usize>,
}

pub fn find(root: &'static Node, mut rest: Vec<String>) -> Found {
    let mut path = Path::new(root);
    loop {
        let stray = first_word(&rest, path.is_root());
        match stray.and_then(|at| Some((at, path.node.child(&rest[at])?))) {
            Some((at, child)) => {
                rest.remove(at);
                path = path.join(child);
            }
            None => return Found { path, rest, stray },
        }
    }
}

/// A group does not know its children's flags, so it takes each to have a value.
fn first_word(words: &[String], at_root: bool) -> Option<usize> {
    let mut words = words.iter().enumerate();
    while let Some((at, word)) = words.next() {
        match word.as_str() {
            "--" => return None,
            "" | "--help" => {}
            "--version" if at_root => {}
            word if !word.starts_with('-') => return Some(at),
            flag if !flag.contains('=') && (flag.starts_with("--") || flag.len() == 2) => _ = words.next(),
            _ => {}
        }
    }
    None
}

impl Path {
    pub fn new(root: &'static Node) -> Self {
        Self { parents: Vec::new(), node: root, shortcuts: Vec::new() }
    }

    pub fn join(&self, child: &'static Node) -> Self {
        Self { parents: self.nodes().collect(), node: child, shortcuts: Vec::new() }
    }

    pub fn is_root(&self) -> bool {
        self.parents.is_empty()
    }

    fn nodes(&self) -> impl Iterator<Item = &'static Node> {
        self.parents.iter().copied().chain([self.node])
    }

    /// Such as `gh issue list`.
    pub fn name(&self) -> String {
        self.nodes().map(|node| node.name).collect::<Vec<_>>().join(" ")
    }

    /// This command and every listed one below it, parents first.
    pub fn descendants(&self) -> Vec<Path> {
        let below = self.listed_children().into_iter().flat_map(|child| self.join(child).descendants());
        [self.clone()].into_iter().chain(below).collect()
    }

    /// The subcommands that help shows, by name.
    pub fn listed_children(&self) -> Vec<&'static Node> {
        let mut children: Vec<_> = self.node.children().iter().filter(|child| !child.hidden).collect();
        children.sort_by_key(|child| child.name);
        children
    }

    /// The names of the listed subcommands and of the user's aliases, in order.
    pub fn subcommand_names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.listed_children().iter().map(|child| child.name).collect();
        names.extend(self.shortcuts.iter().map(|(name, _)| name.as_str()));
        names.sort_unstable();
        names
    }

    /// The command as clap sees it, with the flags that are its own.
    pub fn describe(&self) -> clap::Command {
        let command = self.node.describe().args(self.node.repo_flag.then(repo_flag));
        if self.is_root() { command.args([help_flag(), switch("version", "Print gh's version")]) } else { command }
    }

    pub fn inherited_flags(&self) -> Vec<Arg> {
        let repo = self.parents.iter().any(|parent| parent.repo_flag).then(repo_flag);
        (!self.is_root()).then(help_flag).into_iter().chain(repo).collect()
    }

    /// Says that `word` is no subcommand, and which ones are like it.
    pub fn unknown_command(&self, word: &str) -> String {
        let typed = word.to_lowercase();
        let names = self.subcommand_names().into_iter();
        let mut similar: Vec<_> =
            names.filter(|name| name.starts_with(&typed) || strsim::levenshtein(name, &typed) <= 2).collect();
        if word == "help" {
            similar = vec!["--help"];
        }
        let message = format!("unknown command {} for {}", quote(word), quote(&self.name()));
        if similar.is_empty() {
            message
        } else {
            format!("{message}\n\nDid you mean this?\n\t{}\n", similar.join("\n\t"))
        }
    }
}

fn help_flag() -> Arg {
    switch("help", "Explain this command")
}
