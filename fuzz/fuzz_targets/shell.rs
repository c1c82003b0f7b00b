//! Any text must parse and expand, or be refused in one line: quickly, and with no panic.
#![no_main]

use std::path::Path;

// The sources are included by path, which spares building the rest of standin for fuzzing.
#[allow(dead_code, unused_imports, reason = "the executor uses the rest")]
#[path = "../../crates/shell/src/expand/mod.rs"]
mod expand;
#[allow(dead_code, reason = "the executor uses the rest")]
#[path = "../../crates/shell/src/syntax/mod.rs"]
mod syntax;

fn parse_and_expand(text: &str) -> Result<(), syntax::Refusal> {
    let mut line = syntax::parse(text)?;
    for word in line.words_mut() {
        word.insert_files(&mut |name| Ok::<_, syntax::Refusal>([name, b"\0 *{,}\n"].concat()))?;
        assert!(!word.names_a_file());
    }
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz_targets"));
    let mut expander = expand::Expander::new(folder, folder);
    for command in line
        .directories
        .iter()
        .chain(&line.pipeline)
        .chain(&line.fallback)
    {
        if let Some(syntax::Input::Document(index)) = command.input {
            assert!(index < line.documents.len());
        }
        let arguments = expander.arguments(&command.words)?;
        assert!(arguments.iter().all(|argument| !argument.contains(&0)));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(refusal) = parse_and_expand(text) {
        assert!(
            !refusal.0.contains('\n') && refusal.0.len() < 500,
            "{refusal:?}"
        );
    }
});
