//! `run_command`: the executor as one tool.

use serde_json::{Map, Value, json};

use super::definition::{Definition, object_schema};
use super::{DEFAULT_BUDGET, ToolArgs};
use shell::Policy;

pub const NAME: &str = "run_command";
const LARGEST_BATCH: usize = 20;

/// It holds nothing that changes between calls, so that prompt caches hit.
pub fn definition(policy: &Policy, args: &ToolArgs) -> Definition {
    let description = if args.bash { about_bash(policy, args) } else { about_pipelines(policy, args) };
    let command = json!({
        "description": "One command line, or an array of whole command lines to run in order",
        "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": LARGEST_BATCH}],
    });
    Definition {
        name: NAME.into(),
        description,
        schema: object_schema(json!({ "command": command }), &["command"]),
        is_read_only: args.read_only && !args.bash,
    }
}

fn about_pipelines(policy: &Policy, args: &ToolArgs) -> String {
    let programs = policy.commands();
    let gh = match (programs.iter().any(|name| name == "gh"), args.read_only) {
        (false, _) => "",
        (true, true) => " gh is signed in, and reads GitHub but cannot change it.",
        (true, false) => " gh is signed in; use it to read and change GitHub.",
    };
    format!(
        "Run a bash pipeline in a read-only checkout of the repository.{gh} Programs: {}. \
         Pipes, quotes, globs and heredocs work; `;`, `&&`, loops, variables and writing files do not. \
         Output is cut to {} bytes, so ask only for what you need.",
        programs.join(" "),
        args.budget.unwrap_or(DEFAULT_BUDGET),
    )
}

fn about_bash(policy: &Policy, args: &ToolArgs) -> String {
    let github = if args.read_only {
        "gh and git are signed in, and read GitHub but cannot change it"
    } else {
        "gh and git are signed in; your work reaches GitHub only by `git push`"
    };
    let hosts = &policy.bash().network;
    let network = if hosts.is_empty() { "no other network".into() } else { format!("also {}", hosts.join(", ")) };
    format!(
        "Run bash in your own clone of the repository. {github}. You can reach GitHub, and {network}. \
         Write only under $HOME, and use $TMPDIR for temporary files. Files last between commands; \
         background processes, variables and `cd` do not. There is no input, and a command is stopped after {} seconds. \
         Output over {} bytes is cut, and saved whole in a file.",
        args.timeout().as_secs_f64(),
        args.budget.unwrap_or(DEFAULT_BUDGET),
    )
}

/// The command lines in a call's arguments, or what is wrong with those.
pub fn command_lines(arguments: &Map<String, Value>) -> Result<Vec<String>, String> {
    if let Some(name) = arguments.keys().find(|name| *name != "command") {
        return Err(format!("unknown argument {name:?}; the only one is \"command\""));
    }
    let commands = match arguments.get("command") {
        // Some clients send an array as its JSON text, which is no command line.
        Some(Value::String(line)) => Some(serde_json::from_str(line).unwrap_or_else(|_| vec![line.clone()])),
        Some(Value::Array(lines)) => lines.iter().map(|line| line.as_str().map(String::from)).collect(),
        _ => None,
    };
    let commands: Vec<String> = commands.ok_or("\"command\" must be a string, or an array of strings")?;
    if !(1..=LARGEST_BATCH).contains(&commands.len()) {
        return Err(format!("a batch has 1 to {LARGEST_BATCH} commands, and this one has {}", commands.len()));
    }
    if matches!(&commands[..], [program, _, ..] if program == "gh" || program == "git") {
        return Err("each item of an array is a whole command line; send these words as one string".into());
    }
    Ok(commands)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_one_line_or_a_batch_of_up_to_twenty() {
        let read = |arguments: Value| command_lines(arguments.as_object().unwrap());
        assert_eq!(read(json!({"command": "ls -l"})).unwrap(), ["ls -l"]);
        assert_eq!(read(json!({"command": ["ls", "pwd"]})).unwrap(), ["ls", "pwd"]);
        assert_eq!(read(json!({"command": "[\"ls\", \"pwd\"]"})).unwrap(), ["ls", "pwd"]);
        assert_eq!(read(json!({"command": vec!["ls"; 20]})).unwrap().len(), 20);
        for (arguments, complaint) in [
            (json!({}), "must be a string"),
            (json!({"command": ["ls", 1]}), "must be a string"),
            (json!({"command": []}), "this one has 0"),
            (json!({"command": vec!["ls"; 21]}), "this one has 21"),
            (json!({"command": ["gh", "issue", "list"]}), "as one string"),
            (json!({"command": "ls", "user": "maria"}), "unknown argument \"user\""),
        ] {
            assert!(read(arguments).unwrap_err().contains(complaint), "{complaint}");
        }
    }
}
