//! `--template`: Go's `text/template` with gh's helpers, down to the wording of its errors.

mod execute;
mod functions;
mod helpers;
mod lexer;
mod parser;
mod print;
mod tree;

use std::io::Write;

use jiff::Timestamp;

use self::execute::Stop;
use self::helpers::Helpers;
use super::{Colors, Error, Result, golang, limits};

/// A template that is applied to one or more documents, whose table rows it lines up together.
pub struct Template<'s> {
    source: &'s str,
    helpers: Helpers,
}

/// Go's `%v` of decoded JSON.
pub fn show(json: &serde_json::Value) -> String {
    serde::Deserialize::deserialize(json).map_or_else(|_| json.to_string(), |value| print::show(&value))
}

impl<'s> Template<'s> {
    /// Fails if `source` is not a template. Tables are fitted to `width`.
    pub fn new(source: &'s str, width: usize, colors: Colors, now: Timestamp) -> Result<Self> {
        within_limits(source, &[], || parse(source).map(drop))?;
        Ok(Self { source, helpers: Helpers::new(width, colors, now) })
    }

    pub fn execute(&mut self, json: &[u8], out: &mut dyn Write) -> Result {
        let source = self.source;
        within_limits(source, json, || {
            let data = golang::json::decode(json).map_err(Error::new)?;
            match execute::execute(&parse(source)?, data, &mut self.helpers, out) {
                Err(Stop::Write(error)) => Err(error.into()),
                Err(Stop::Failed { offset, message }) => {
                    let (line, column) = position(source, offset);
                    Err(Error::new(format!("template: :{line}:{column}: {message}")))
                }
                _ => Ok(()),
            }
        })
    }

    /// Prints the rows that no `tablerender` has printed.
    pub fn finish(mut self, out: &mut dyn Write) -> Result {
        self.helpers.render_table();
        Ok(out.write_all(self.helpers.take_rendered().as_bytes())?)
    }
}

fn within_limits(source: &str, json: &[u8], work: impl FnOnce() -> Result) -> Result {
    limits::enforce(source.len(), json.len(), work)
        .unwrap_or_else(|why| Err(Error::new(format!("standin: refused: the template {why}"))))
}

fn parse(source: &str) -> Result<parser::Templates<'_>> {
    parser::parse(source)
        .map_err(|(offset, message)| Error::new(format!("template: :{}: {message}", position(source, offset).0)))
}

/// The line, from 1, and the byte within it, from 0.
fn position(source: &str, offset: usize) -> (usize, usize) {
    let before = &source.as_bytes()[..offset];
    let line = 1 + memchr::memchr_iter(b'\n', before).count();
    let line_start = memchr::memrchr(b'\n', before).map_or(0, |at| at + 1);
    (line, offset - line_start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Theme;

    #[test]
    fn templates_give_what_gh_gives() {
        crate::recorded::replay(include_str!("cases.txt"), |source, input, out| {
            let mut template = Template::new(source, 80, Colors::basic(false, Theme::None), Timestamp::UNIX_EPOCH)?;
            template.execute(input, out)?;
            template.finish(out)
        });
    }
}
