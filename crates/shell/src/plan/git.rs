//! Fits a git command to a sandbox where it cannot start another program.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::{GitUse, Variables};
use crate::policy::{self, Rules};
use crate::syntax::Refusal;
use crate::workspace::Repository;

/// Checks the command's form and adapts it.
pub fn prepare(
    words: &mut Vec<Vec<u8>>,
    variables: &mut Variables,
    rules: &Rules,
    repository: Option<&Repository>,
    folder: &Path,
) -> Result<GitUse, Refusal> {
    let Some(at) = rules.first_operand(&words[1..]).map(|index| index + 1) else {
        return Ok(GitUse::None);
    };
    policy::git::check(&words[at..])?;
    // The sandbox has no pager.
    variables.retain(|(name, _)| name != "GIT_PAGER");
    if words[at] == b"stash" && words.get(at + 1).is_some_and(|action| action == b"list") {
        // git would start this itself.
        words.splice(at..at + 2, bytes(&["log", "--format=%gd: %gs", "-g", "--first-parent", "--ignore-missing"]));
        words.extend(bytes(&["refs/stash", "--"]));
    }
    // Likewise man, for which the short usage stands in.
    match &mut words[at..] {
        [_, flag] if flag == b"--help" => *flag = b"-h".into(),
        [help, topic] if help == b"help" && !topic.starts_with(b"-") => *help = std::mem::replace(topic, b"-h".into()),
        _ => {}
    }
    let Some(repository) = repository else {
        return Ok(GitUse::None);
    };
    let subcommand = String::from_utf8_lossy(&words[at]).into_owned();
    let is_any = |names: &[&str]| names.contains(&subcommand.as_str());
    let mut flags = Vec::new();
    if is_any(&["diff", "log", "show", "whatchanged", "format-patch"]) && repository.has_diff_programs() {
        flags.extend(["--no-ext-diff", "--no-textconv"]);
    }
    if is_any(&["blame", "annotate"]) && repository.has_diff_programs() {
        flags.push("--no-textconv");
    }
    if is_any(&["status", "diff", "diff-files", "diff-index"]) && repository.has_submodules() {
        flags.push("--ignore-submodules=dirty");
    }
    words.splice(at + 1..at + 1, bytes(&flags));

    let mut overrides = repository.overrides();
    if subcommand == "fsck" {
        // It would start another git to check each of these.
        overrides.extend(["core.commitGraph", "core.multiPackIndex"].map(|key| (key.to_owned(), "false")));
    }
    if subcommand == "config" {
        // It runs nothing, and should print the repository's own settings.
        overrides.retain(|(key, _)| key == "safe.directory");
    }
    for (index, (key, value)) in overrides.iter().enumerate() {
        variables.push((format!("GIT_CONFIG_KEY_{index}"), key.as_bytes().into()));
        variables.push((format!("GIT_CONFIG_VALUE_{index}"), value.as_bytes().into()));
    }
    if !overrides.is_empty() {
        variables.push(("GIT_CONFIG_COUNT".into(), overrides.len().to_string().into()));
    }
    if !stays_in(repository, folder, &words[1..at]) {
        return Ok(GitUse::None);
    }
    let compares = is_any(&["status", "diff", "diff-files", "diff-index", "describe"]);
    Ok(if compares { GitUse::ComparesTree } else { GitUse::Reads })
}

/// Whether git, started in `folder` with these options, works in `repository` and not one inside it.
fn stays_in(repository: &Repository, folder: &Path, options: &[Vec<u8>]) -> bool {
    let folder = folder_after(folder, options);
    !options.iter().any(|option| option.starts_with(b"--git-dir")) && repository.is_nearest_to(&folder)
}

/// Where git works, given the options before its subcommand.
pub fn folder_after(start: &Path, options: &[Vec<u8>]) -> PathBuf {
    let mut folder = start.to_owned();
    for pair in options.windows(2).filter(|pair| pair[0] == b"-C") {
        folder.push(OsStr::from_bytes(&pair[1]));
    }
    folder
}

fn bytes(words: &[&str]) -> Vec<Vec<u8>> {
    words.iter().map(|word| word.as_bytes().to_vec()).collect()
}
