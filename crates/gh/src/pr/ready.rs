//! `gh pr ready`.

use super::lookup::{Selector, refuse, warn};
use crate::{Command, Context, Json, Result};

/// Mark a draft as ready for review, or make a draft of it again
///
/// With no argument, it is the current branch's pull request.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Make it a draft
    #[arg(long)]
    undo: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.selector.check(gh)?;
        let pull = self.selector.find(gh, &["isDraft"])?;
        let subject = format!("Pull request {} is", pull.name());
        if pull.text("state") != "OPEN" {
            return refuse(
                gh,
                format!("{subject} closed. Only draft pull requests can be marked as \"ready for review\""),
            );
        }
        let (mutation, already, done) = if self.undo {
            ("convertPullRequestToDraft", "in draft", "converted to \"draft\"")
        } else {
            ("markPullRequestReadyForReview", "ready for review", "marked as \"ready for review\"")
        };
        if pull.record.at("isDraft").flag() == self.undo {
            return warn(gh, format!("{subject} already \"{already}\""));
        }
        pull.switch(gh, mutation)?;
        Ok(writeln!(gh.err(), "{} {subject} {done}", gh.colors().success_icon())?)
    }
}
