//! Which commands may run, with what arguments and rights.

mod actions;
mod arguments;
mod bash;
mod file;
pub mod git;
pub mod hide;
mod repositories;
mod webhooks;
mod writes;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::syntax::{Refusal, excerpt, refuse};
pub use bash::BashRules;
pub use file::Rules;
use file::{BUILT_IN, File};
pub use writes::WriteLimits;

/// Whether the user chose a policy file. One that was merely found may have come with a clone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    Chosen,
    /// Whatever in it would add a right is left out.
    Found,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {message}", path.display())]
pub struct PolicyError {
    pub path: PathBuf,
    pub message: String,
}

/// The built-in policy, with files laid over it in order.
#[derive(Debug, Default)]
pub struct Policy {
    layers: Vec<Layer>,
    trusts_found_bash: bool,
}

#[derive(Debug)]
struct Layer {
    path: PathBuf,
    trust: Trust,
    file: File,
}

impl Policy {
    pub fn lay_over(&mut self, path: &Path, trust: Trust) -> Result<(), PolicyError> {
        let file = File::load(path).map_err(|message| PolicyError { path: path.into(), message })?;
        self.layers.push(Layer { path: path.into(), trust, file });
        Ok(())
    }

    pub fn files(&self) -> impl Iterator<Item = (&Path, Trust)> {
        self.layers.iter().map(|layer| (layer.path.as_path(), layer.trust))
    }

    /// The names of the allowed commands, sorted.
    pub fn commands(&self) -> Vec<String> {
        let added = self.layers.iter().flat_map(|layer| layer.file.commands.keys().cloned());
        let names: BTreeSet<String> = BUILT_IN.commands.keys().cloned().chain(added).collect();
        names.into_iter().filter(|name| self.rules(name).is_ok()).collect()
    }

    /// The first words of the subcommands that a command is limited to.
    pub fn subcommands(&self, name: &str) -> Vec<String> {
        let entries = self.rules(name).ok().and_then(|rules| rules.subcommands).unwrap_or_default();
        entries.iter().filter_map(|entry| entry.split(' ').next().map(String::from)).collect()
    }

    /// The `hide` globs, each as its parts.
    pub(super) fn hidden(&self) -> Vec<Vec<hide::Part>> {
        let globs = self.layers.iter().flat_map(|layer| &layer.file.hide);
        globs.flat_map(|glob| hide::parse(glob).expect("the file was checked as it loaded")).collect()
    }

    pub(super) fn is_built_in(name: &str) -> bool {
        BUILT_IN.commands.contains_key(name)
    }

    pub(super) fn is_built_in_grant(name: &str, path: &Path) -> bool {
        BUILT_IN.commands.get(name).is_some_and(|rules| rules.read.iter().any(|granted| granted == path))
    }

    pub(super) fn rules(&self, name: &str) -> Result<Rules, Refusal> {
        let mut rules = BUILT_IN.commands.get(name).cloned();
        let mut hint = instead_of(name);
        for layer in &self.layers {
            let Some(own) = layer.file.commands.get(name) else {
                continue;
            };
            match (&mut rules, layer.trust) {
                _ if own.allow == Some(false) => (rules, hint) = (None, "the policy removes it"),
                (None, Trust::Found) => hint = "a world's policy adds commands only if --world or --policy names it",
                (Some(rules), Trust::Found) => rules.narrow(own),
                (rules, Trust::Chosen) => {
                    let added = || Rules { temp: Some(true), ..Rules::default() };
                    rules.get_or_insert_with(added).replace(own.clone());
                }
            }
        }
        rules.ok_or_else(|| Refusal(format!("`{}` is not an allowed command: {hint}", excerpt(name.as_bytes()))))
    }

    pub(super) fn check_variable(&self, name: &str, rules: &Rules) -> Result<(), Refusal> {
        let chosen = self.layers.iter().filter(|layer| layer.trust == Trust::Chosen);
        let mut allowed =
            chosen.flat_map(|layer| &layer.file.variables).chain(&rules.variables).chain(&BUILT_IN.variables);
        if allowed.any(|allowed| allowed == name) {
            return Ok(());
        }
        refuse(format!(
            "the variable {} cannot be set: leave it out, or use the command's flags",
            excerpt(name.as_bytes())
        ))
    }
}

impl Rules {
    fn narrow(&mut self, other: &Rules) {
        let covers = |outer: &String, inner: &String| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        let within = |ours: &[String], theirs: &[String]| -> Vec<String> {
            ours.iter().filter(|entry| theirs.iter().any(|outer| covers(outer, entry))).cloned().collect()
        };
        for (ours, theirs) in [(&mut self.subcommands, &other.subcommands), (&mut self.flags, &other.flags)] {
            *ours = match (ours.take(), theirs) {
                (Some(ours), Some(theirs)) => Some([within(&ours, theirs), within(theirs, &ours)].concat()),
                (ours, theirs) => ours.or_else(|| theirs.clone()),
            };
        }
        self.deny_flags.get_or_insert_default().extend_from_slice(other.denied_flags());
        if other.restricts() {
            self.hint = None;
        }
    }

    fn replace(&mut self, other: Rules) {
        if other.restricts() || other.hint.is_some() {
            self.hint = other.hint;
        }
        self.subcommands = other.subcommands.or(self.subcommands.take());
        self.flags = other.flags.or(self.flags.take());
        self.temp = other.temp.or(self.temp);
        match other.deny_flags {
            Some(flags) if flags.is_empty() => self.deny_flags = None,
            Some(flags) => self.deny_flags.get_or_insert_default().extend(flags),
            None => {}
        }
        self.value_flags.extend(other.value_flags);
        self.read.extend(other.read);
        self.write.extend(other.write);
        self.variables.extend(other.variables);
        self.env.extend(other.env);
        self.pass_env.extend(other.pass_env);
    }

    fn restricts(&self) -> bool {
        self.subcommands.is_some() || self.flags.is_some() || !self.denied_flags().is_empty()
    }

    fn denied_flags(&self) -> &[String] {
        self.deny_flags.as_deref().unwrap_or_default()
    }
}

/// What to do instead of a command that agents often reach for.
fn instead_of(name: &str) -> &'static str {
    match name {
        "bash" | "sh" | "zsh" | "dash" | "eval" | "exec" | "sudo" | "timeout" | "nohup" => {
            "write the inner command itself, or several as a batch"
        }
        "curl" | "wget" => "there is no network; use `gh api` for GitHub",
        "rm" | "mv" | "cp" | "mkdir" | "touch" | "tee" | "chmod" | "ln" | "mktemp" => {
            "files cannot be written; read the output here"
        }
        "python" | "python3" | "node" | "perl" | "ruby" | "bc" => "use awk, jq or sed",
        "less" | "more" => "leave it out, or use head",
        "export" | "set" | "unset" | "source" | "." => "nothing carries over from one command to the next",
        _ => "use gh, git, or text tools such as grep, sed, awk, jq and find",
    }
}
