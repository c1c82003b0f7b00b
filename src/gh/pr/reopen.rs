//! `gh pr reopen`.

use super::lookup::{self, refuse, warn};
use crate::gh::conversation::commenting;
use crate::gh::{Command, Context, Result};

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
        match pull.text("state") {
            "MERGED" => {
                return refuse(
                    gh,
                    format!("Pull request {} can't be reopened because it was already merged", pull.caption()),
                );
            }
            "OPEN" => {
                return warn(gh, format!("Pull request {} is already open", pull.caption()));
            }
            _ => {}
        }
        if !self.comment.is_empty() {
            commenting::add(gh, pull.text("id"), &self.comment)?;
        }
        pull.switch(gh, "reopenPullRequest")?;
        Ok(writeln!(gh.err(), "{} Reopened pull request {}", gh.colors().success_icon(), pull.caption())?)
    }
}
