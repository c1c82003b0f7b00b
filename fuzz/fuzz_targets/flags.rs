//! Any words after any gh command must be read or turned down, with no panic. Nothing is run.
#![no_main]

use std::sync::LazyLock;

use gh::ROOT;
use gh::syntax::{self, Body, Flag, Path};

static COMMANDS: LazyLock<Vec<Path>> = LazyLock::new(|| Path::new(&ROOT).descendants());

/// `--%3` and `-%3` stand for the command's fourth flag, which chance alone would seldom spell.
fn spell(word: &str, flags: &[Flag]) -> Option<String> {
    let (dashes, rest) = word.split_once('%')?;
    let mut rest = rest.chars();
    let flag = flags[rest.next()? as usize % flags.len()];
    match dashes {
        "--" => Some(format!("--{}{}", flag.long, rest.as_str())),
        _ => Some(format!(
            "{dashes}{}{}",
            flag.arg.get_short()?,
            rest.as_str()
        )),
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let path = &COMMANDS[usize::from(input.0) % COMMANDS.len()];
    let (command, inherited) = (path.describe(), path.inherited_flags());
    let flags = Flag::among(command.get_arguments().chain(&inherited));
    let word = |word| spell(word, &flags).unwrap_or_else(|| String::from(word));
    let words: Vec<_> = input.1.split(' ').map(word).collect();
    syntax::find(&ROOT, words.clone());
    if let (Ok(mut parsed), Body::Leaf(leaf)) = (syntax::parse(&flags, words), path.node.body)
        && !parsed.wants_help()
        && parsed.check_arity(path, &command, leaf.arity).is_ok()
    {
        let _ = parsed.matches(command);
    }
});
