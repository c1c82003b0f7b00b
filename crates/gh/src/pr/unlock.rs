//! `gh pr unlock`.

use crate::conversation::{Kind, lock};
use crate::{Command, Context, Result};

/// Let everyone comment on a pull request again
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    pull: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        lock::unlock(gh, Kind::PullRequest, &self.pull)
    }
}
