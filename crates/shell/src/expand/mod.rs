//! From words to arguments: braces, then globs, as in bash.

mod braces;
mod glob;
mod pattern;

use std::path::Path;

use super::syntax::{Refusal, Unit, Word, refuse, starts_expansion};
pub use pattern::Pattern;

const MAX_WORDS: usize = 100_000;
const MAX_BYTES: usize = 4 << 20;

/// Expands the words of one line, within that line's limits.
pub struct Expander<'a> {
    globs: glob::Walker<'a>,
    words: usize,
    bytes: usize,
}

impl<'a> Expander<'a> {
    /// Globs start at `folder` and see nothing outside `workspace`, which has no link in its path.
    pub fn new(workspace: &'a Path, folder: &'a Path) -> Self {
        Expander { globs: glob::Walker::new(workspace, folder), words: 0, bytes: 0 }
    }

    pub fn arguments(&mut self, words: &[Word]) -> Result<Vec<Vec<u8>>, Refusal> {
        let mut arguments = Vec::new();
        for word in words {
            if let Some((_, value)) = word.assignment() {
                assigned(&value)?;
            }
            for units in braces::expand(&word.0)?.into_iter().filter(|units| !units.is_empty()) {
                refuse_tilde(&units)?;
                refuse_variable(&units)?;
                let mut matches = self.globs.matches(&units)?;
                if matches.is_empty() {
                    matches.push(Word(units).text());
                }
                self.words += matches.len();
                self.bytes += matches.iter().map(Vec::len).sum::<usize>();
                within_limits(self.words, self.bytes)?;
                arguments.append(&mut matches);
            }
        }
        Ok(arguments)
    }
}

/// What the braces of unquoted `text` stand for.
pub fn alternatives(text: &str) -> Result<Vec<String>, Refusal> {
    let words = braces::expand(&text.bytes().map(Unit::Bare).collect::<Vec<_>>())?;
    Ok(words.into_iter().map(|units| String::from_utf8_lossy(&Word(units).text()).into_owned()).collect())
}

/// The value of `NAME=VALUE`, or a here-string: neither has braces or globs.
pub fn assigned(value: &Word) -> Result<Vec<u8>, Refusal> {
    value.0.split(|unit| *unit == Unit::Bare(b':')).try_for_each(refuse_tilde)?;
    Ok(value.text())
}

fn within_limits(words: usize, bytes: usize) -> Result<(), Refusal> {
    if words > MAX_WORDS || bytes > MAX_BYTES {
        return refuse(format!(
            "the line expands to more than {MAX_WORDS} words or {MAX_BYTES} bytes: pipe `find` or `seq` to xargs"
        ));
    }
    Ok(())
}

/// Refuses what bash would take for someone's home folder.
fn refuse_tilde(units: &[Unit]) -> Result<(), Refusal> {
    let Some(rest) = units.strip_prefix(&[Unit::Bare(b'~')]) else {
        return Ok(());
    };
    let mut user = rest.iter().take_while(|unit| !matches!(unit, Unit::Bare(b'/' | b':')));
    if user.all(|unit| matches!(unit, Unit::Bare(byte) if byte.is_ascii_alphanumeric() || b"_.+-".contains(byte))) {
        return refuse("`~` is outside the workspace: use a relative path, or quote a literal `~`");
    }
    Ok(())
}

/// Braces can join a `$` to a name, as in `{$,}HOME`.
fn refuse_variable(units: &[Unit]) -> Result<(), Refusal> {
    if units.windows(2).any(|pair| matches!(pair, [Unit::Bare(b'$'), Unit::Bare(next)] if starts_expansion(*next))) {
        return refuse("variables are not supported: use single quotes or `\\$` for a literal `$`");
    }
    Ok(())
}
