//! `gh help`.

use super::syntax::{Body, Path, help};
use super::{Command, Context, Error, ROOT, Result, alias};

/// Explain a command or a topic
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[command]")]
    words: Vec<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let found = alias::resolve(gh, self.words.clone())?;
        if found.path.is_root() && found.stray.is_some() {
            let usage = help::usage(&found.path);
            return Ok(write!(gh.err(), "Unknown help topic [`{}`]\n{usage}", self.words.join("` `"))?);
        }
        if found.path.node.name == "reference" {
            return Reference {}.run(gh);
        }
        if let Body::Gap { .. } = found.path.node.body {
            return Err(Error::gap(found.path.name()));
        }
        Ok(write!(gh.out(), "{}", help::page(&found.path, gh.colors()))?)
    }
}

/// Print every command with its flags
#[derive(clap::Args)]
pub struct Reference {}

impl Command for Reference {
    fn run(self, gh: &Context) -> Result {
        gh.start_pager()?;
        for path in Path::new(&ROOT).descendants().iter().filter(|path| matches!(path.node.body, Body::Leaf(_))) {
            writeln!(gh.out(), "{}\n", help::usage(path).trim_start_matches("Usage:  ").trim_end())?;
        }
        Ok(())
    }
}
