//! `gh pr lock`.

use crate::conversation::{Kind, lock};
use crate::{Command, Context, Result};

/// Let only collaborators comment on a pull request
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    pull: String,
    /// Why: off_topic, resolved, spam or too_heated
    #[arg(short, long, default_value = "")]
    reason: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        lock::lock(gh, Kind::PullRequest, &self.pull, &self.reason)
    }
}
