//! `gh pr reopen`.

use super::lookup;
use crate::{Command, Context, Result};

/// Reopen a closed pull request
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url> | <branch>}")]
    pull: String,
    /// Say this as you reopen it
    #[arg(short, long, default_value = "")]
    comment: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let pull = lookup::find(gh, &self.pull, &[])?;
        if !pull.close_or_reopen(gh, true, &self.comment)? {
            return Ok(());
        }
        Ok(writeln!(gh.err(), "{} Reopened pull request {}", gh.colors().success_icon(), pull.caption())?)
    }
}
