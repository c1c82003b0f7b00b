//! The globs of `hide`.

use crate::expand::{self, Pattern};

/// What stands between two slashes of a glob.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Name(Pattern),
    /// `**`. A `Name` always follows it.
    AnyFolders,
}

/// One list of parts for each choice of the glob's braces. A glob that would silently hide nothing
/// is an error.
pub fn parse(glob: &str) -> Result<Vec<Vec<Part>>, String> {
    let choices = expand::alternatives(glob).map_err(|refusal| refusal.0);
    let parsed = choices.and_then(|choices| {
        require_plain(glob)?;
        choices.iter().map(|choice| parts(choice)).collect()
    });
    parsed.map_err(|advice| format!("cannot hide {glob:?}: {advice}"))
}

/// Refuses what means something in other dialects of globs, and would be text here.
fn require_plain(glob: &str) -> Result<(), String> {
    if glob.starts_with('!') || ["@(", "+(", "!(", "?(", "*("].iter().any(|start| glob.contains(start)) {
        return Err("a glob has only `*`, `**`, `?`, `[...]` and `{a,b}`".into());
    }
    if glob.contains('\\') {
        return Err("part folders with `/`, and put a special character in brackets, as in `[*]`".into());
    }
    if glob.contains('{') && glob.contains(", ") {
        return Err("leave out the space after the comma".into());
    }
    Ok(())
}

fn parts(glob: &str) -> Result<Vec<Part>, String> {
    if glob.replace("[{]", "").contains('{') {
        return Err("braces hold choices, as in \"*.{pem,key}\"; write `[{]` for a brace in a name".into());
    }
    let mut parts = Vec::new();
    for text in glob.trim_start_matches("./").trim_end_matches('/').split('/') {
        match text {
            "" | "." | ".." | "~" => {
                return Err("write a path from the workspace's top, as in \"config/secrets.yml\"".into());
            }
            "**" if parts.last() == Some(&Part::AnyFolders) => {}
            "**" => parts.push(Part::AnyFolders),
            _ if text.contains("**") => return Err("`**` stands alone between slashes, as in \"**/*.pem\"".into()),
            _ => parts.push(Part::Name(Pattern::unquoted(text))),
        }
    }
    if parts.last() == Some(&Part::AnyFolders) {
        parts.push(Part::Name(Pattern::unquoted("*")));
    }
    Ok(parts)
}
