//! Replays `tests/gh/transcripts/`, which `conformance/gh/run --record` wrote from the real gh.
//!
//! The API validates every GraphQL document against the schema, so this checks gh's documents too.

use std::fs;

use super::in_project;
use crate::support::{Ran, TestWorld};

/// Each line of `text` after `mark`. A last line with no line break ends in `¬`.
fn marked(mark: char, text: &str) -> String {
    let line = |line: &str| {
        let shown = line.strip_suffix('\n').map_or_else(|| format!("{line}¬"), str::to_owned);
        format!("{mark}{}\n", shown.replace('\x1b', "␛").replace('\r', "␍"))
    };
    text.split_inclusive('\n').map(line).collect()
}

fn transcribe(ran: &Ran) -> String {
    // What follows the usage line is in our own words.
    let usage = ran.stderr.find("Usage:  gh").and_then(|at| Some(at + ran.stderr[at..].find('\n')? + 1));
    let status = if ran.code == 0 { String::new() } else { format!("?{}\n", ran.code) };
    marked('|', &ran.stdout) + &marked('!', &ran.stderr[..usage.unwrap_or(ran.stderr.len())]) + &status
}

fn replay(name: &str) {
    let text = fs::read_to_string(in_project(&format!("tests/gh/transcripts/{name}.txt"))).unwrap();
    let mut blocks = text.split("\n$ ");
    let now = blocks.next().unwrap().trim().strip_prefix("@ ").unwrap();
    let mut world = TestWorld::new();
    let pristine = world.db();
    let mut failures = Vec::new();
    for block in blocks {
        let (line, expected) = block.split_once('\n').unwrap();
        let actual =
            transcribe(&world.sh(&format!("set +e; export STANDIN_NOW={now} GH_TOKEN=$(\"$0\" token)\n{line}")));
        if actual != expected {
            failures.push(format!("$ {line}\n-- the real gh\n{expected}-- standin\n{actual}"));
        }
        let checkout_used = line.contains("git ") || line.contains("checkout");
        if world.db() != pristine || checkout_used || line.contains("alias ") || line.contains("config set") {
            world = TestWorld::new();
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

macro_rules! transcripts {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            replay(stringify!($name));
        }
    )*};
}

transcripts!(
    parsing,
    issue,
    issue_writes,
    label,
    settings,
    browse,
    terminal,
    markdown,
    repo,
    pr,
    release,
    attach,
    planning,
    belongings,
    slips,
    others
);
