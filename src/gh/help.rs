//! `gh help`.

use super::syntax::{self, Body, help};
use super::{Command, Context, Error, ROOT, Result};

/// Explain a command or a topic
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[command]")]
    words: Vec<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let found = syntax::find(&ROOT, self.words.clone());
        if found.path.is_root() && found.stray.is_some() {
            let usage = help::usage(&found.path);
            return Ok(write!(
                gh.err(),
                "Unknown help topic [`{}`]\n{usage}",
                self.words.join("` `")
            )?);
        }
        if let Body::Gap { .. } = found.path.node.body {
            return Err(Error::gap(found.path.name()));
        }
        Ok(write!(
            gh.out(),
            "{}",
            help::page(&found.path, gh.colors())
        )?)
    }
}
