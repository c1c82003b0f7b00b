//! The README's `console` blocks, run as one session.

use std::path::Path;

use crate::support::{Ran, STANDIN, TestWorld};

#[test]
fn the_readme_shows_what_its_commands_print() {
    let readme = include_str!("../../README.md");
    let blocks = readme.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let (commands, printed): (Vec<_>, Vec<_>) = blocks.flat_map(str::lines).partition(|line| line.starts_with("$ "));
    let script: Vec<_> = commands.iter().map(|line| &line[2..]).collect();

    let world = TestWorld::unmade();
    let mut shell = assert_cmd::Command::from_std(world.process("bash"));
    shell.env_remove("STANDIN_WORLD").arg("-c").arg(format!("PATH=$0:$PATH; exec 2>&1\n{}", script.join("\n")));
    assert_eq!(Ran::of(shell.arg(Path::new(STANDIN).parent().unwrap())).ok(), printed.join("\n"));
}
