//! `gh issue unlock`.

use crate::conversation::{Kind, lock};
use crate::{Command, Context, Result};

/// Let everyone comment on an issue again
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        lock::unlock(gh, Kind::Issue, &self.issue)
    }
}
