//! A policy as it is written, and the built-in one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::Deserialize;

pub static BUILT_IN: LazyLock<File> =
    LazyLock::new(|| toml::from_str(include_str!("builtin.toml")).expect("the built-in policy is well formed"));

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    /// Globs, from the workspace's top, that no stage may read.
    pub hide: Vec<String>,
    pub variables: Vec<String>,
    pub commands: BTreeMap<String, Rules>,
    pub changes: Option<Vec<String>>,
    pub branches: Option<Vec<String>>,
    pub force_push: Option<bool>,
    pub delete_branches: Option<bool>,
    pub repositories: Vec<super::repositories::Repositories>,
    pub users: BTreeMap<String, User>,
    pub webhooks: super::webhooks::Webhooks,
    pub actions: super::actions::Actions,
    pub bash: super::BashRules,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct User {
    /// The only kinds of change that this user may make.
    pub changes: Vec<String>,
}

/// What one command may do.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// `false` removes the command.
    pub allow: Option<bool>,
    pub subcommands: Option<Vec<String>>,
    /// The only flags allowed.
    pub flags: Option<Vec<String>>,
    /// Added to those denied already; an empty list denies none.
    pub deny_flags: Option<Vec<String>>,
    /// Flags that take a value, which is then neither a flag nor a subcommand.
    pub value_flags: Vec<String>,
    /// Added to a refusal.
    pub hint: Option<String>,
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// Whether it gets a temporary folder, which costs more than the rest of the sandbox.
    pub temp: Option<bool>,
    /// Variables that a line may set.
    pub variables: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// Variables copied from the executor's environment.
    pub pass_env: Vec<String>,
}

impl File {
    pub fn load(path: &Path) -> Result<Self, String> {
        let text = std::fs::read_to_string(path).map_err(|error| error.to_string())?;
        let mut file: File = toml::from_str(&text).map_err(|error| error.to_string().trim_end().to_owned())?;
        file.validate()?;
        let path = std::path::absolute(path).map_err(|error| error.to_string())?;
        for rules in file.commands.values_mut() {
            for granted in rules.read.iter_mut().chain(&mut rules.write) {
                *granted = path.with_file_name(&granted);
            }
        }
        Ok(file)
    }

    fn validate(&self) -> Result<(), String> {
        self.bash.validate()?;
        for glob in &self.hide {
            super::hide::parse(glob)?;
        }
        for (name, rules) in &self.commands {
            if name.is_empty() || name.contains(['/', '\0']) {
                return Err(format!("{name:?} is not a program's name: programs are found on PATH"));
            }
            let mut flags = rules.flags.iter().flatten().chain(rules.denied_flags()).chain(&rules.value_flags);
            if let Some(flag) = flags.find(|flag| !flag.starts_with('-')) {
                return Err(format!("commands.{name}: the flag {flag:?} must start with `-`"));
            }
            if let Some(path) = rules.read.iter().chain(&rules.write).find(|path| path.starts_with("~")) {
                return Err(format!("commands.{name}: `~` is not expanded in {path:?}: write the whole path"));
            }
        }
        Ok(())
    }
}

#[test]
fn the_built_in_policy_is_valid() {
    assert_eq!(BUILT_IN.validate(), Ok(()));
}
