//! A policy as it is written, and the built-in one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

const BUILT_IN: &str = include_str!("builtin.toml");
const TABLE: &str = "\n[commands.";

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
    pub users: BTreeMap<String, User>,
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
    pub deny_flags: Vec<String>,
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
        let is_unusable = |part: &str| matches!(part, "" | "." | "..") || part.contains("**");
        if let Some(glob) = self.hide.iter().find(|glob| hidden_components(glob).any(is_unusable)) {
            return Err(format!(
                "cannot hide {glob:?}: write a path from the workspace's top, with `*` for each level, as in \"*/secrets.yml\""
            ));
        }
        for (name, rules) in &self.commands {
            if name.is_empty() || name.contains(['/', '\0']) {
                return Err(format!("{name:?} is not a program's name: programs are found on PATH"));
            }
            let mut flags = rules.flags.iter().flatten().chain(&rules.deny_flags).chain(&rules.value_flags);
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

pub fn hidden_components(glob: &str) -> impl Iterator<Item = &str> {
    glob.trim_start_matches("./").trim_end_matches('/').split('/')
}

// Parsing all of the built-in file would take a tenth of a short command's time, so these read
// only the part that they are asked for.

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.split(TABLE).skip(1).filter_map(|table| Some(table.split_once(']')?.0))
}

pub fn built_in_rules(name: &str) -> Option<Rules> {
    let mut tables = BUILT_IN.split(TABLE).skip(1);
    match tables.find_map(|table| table.strip_prefix(name)?.strip_prefix(']'))?.trim() {
        "" => Some(Rules::default()),
        body => toml::from_str(body).ok(),
    }
}

pub fn built_in_variables() -> Vec<String> {
    let top = BUILT_IN.split(TABLE).next().and_then(|top| toml::from_str::<File>(top).ok());
    top.unwrap_or_default().variables
}

#[test]
fn the_parts_of_the_built_in_policy_make_the_whole() {
    let commands = built_in_names().map(|name| (name.to_owned(), built_in_rules(name).unwrap())).collect();
    let parts = File { variables: built_in_variables(), commands, ..File::default() };
    assert_eq!(parts.validate(), Ok(()));
    assert_eq!(parts, toml::from_str(BUILT_IN).unwrap());
}
