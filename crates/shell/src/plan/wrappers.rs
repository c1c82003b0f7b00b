//! `env`, `command`, `which` and `type`, which run or look up another command.

use super::{Job, Planner, Variables, program};
use crate::syntax::{Refusal, excerpt, refuse};

/// Those of bash's builtins that a policy can allow.
const BUILTINS: [&str; 7] = ["echo", "false", "printf", "pwd", "test", "true", "type"];
/// gh is no file here, but this path runs it.
const GH_PATH: &str = "/usr/local/bin/gh";

impl Planner<'_> {
    /// Removes a leading `env NAME=VALUE...` or `command`, since a stage cannot start a second program.
    pub(super) fn unwrap(&self, words: &mut Vec<Vec<u8>>, variables: &mut Variables) -> Result<(), Refusal> {
        let mut rest = words.as_slice();
        while let [first, arguments @ ..] = rest {
            let name = program::name(first);
            let mut inner = arguments.strip_prefix(&[b"--".to_vec()]).unwrap_or(arguments);
            let starts_with_flag = inner.first().is_some_and(|word| word.starts_with(b"-"));
            match name.as_str() {
                "command" if !starts_with_flag => {}
                "env" if starts_with_flag => {
                    return refuse("`env` takes no flags here: write `env NAME=VALUE COMMAND`");
                }
                "env" => {
                    self.policy.rules("env")?;
                    while let Some(variable) = inner.first().and_then(|word| assignment(word)) {
                        variables.push(variable);
                        inner = &inner[1..];
                    }
                    if inner.is_empty() {
                        *words = vec![first.clone()];
                        return Ok(());
                    }
                }
                _ => break,
            }
            rest = inner;
        }
        words.drain(..words.len() - rest.len());
        Ok(())
    }

    /// Answers `which`, `type` and `command -v` from the policy: what cannot run is not found.
    pub(super) fn look_up(&self, asker: &str, arguments: &[Vec<u8>]) -> Result<Job, Refusal> {
        let (flags, names) = arguments.split_at(arguments.iter().take_while(|word| word.starts_with(b"-")).count());
        let flags: Vec<_> = flags.iter().map(|flag| excerpt(flag)).collect();
        let in_words = match (asker, flags.join(" ").as_str()) {
            ("which", "" | "-a" | "--") | ("command", "-v") | ("type", "-p" | "-P") => false,
            ("type", "" | "-a") | ("command", "-V") => true,
            (_, flags) => return refuse(format!("`{asker} {flags}` is not supported: use `which NAME`")),
        };
        let mut lines = Vec::new();
        for written in names {
            let name = program::name(written);
            if self.policy.rules(&name).is_err() {
                continue;
            }
            let is_builtin = asker != "which" && BUILTINS.contains(&name.as_str());
            if is_builtin {
                lines.push(if in_words { format!("{name} is a shell builtin\n") } else { format!("{name}\n") });
            } else if let Ok(path) = program::find(&name, self.workspace) {
                let path = path.map_or(GH_PATH.into(), |path| path.display().to_string());
                lines.push(if in_words { format!("{name} is {path}\n") } else { format!("{path}\n") });
            }
        }
        // `command` is content with one of several.
        let is_missing = if asker == "command" { lines.is_empty() } else { lines.len() < names.len() };
        if is_missing && in_words && lines.is_empty() {
            return Ok(Job::Complain(format!("standin: {asker}: {}: not found\n", excerpt(&names.join(&b' '))), 1));
        }
        Ok(Job::Print(lines.concat().into(), is_missing.into()))
    }
}

fn assignment(word: &[u8]) -> Option<(String, Vec<u8>)> {
    let equals = word.iter().position(|&byte| byte == b'=')?;
    Some((String::from_utf8_lossy(&word[..equals]).into_owned(), word[equals + 1..].to_vec()))
}
