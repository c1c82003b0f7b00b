//! `gh repo unarchive`.

use super::archive::Target;
use crate::{Command, Context, Result};

/// Take a repository out of the archive
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.target.set_archived(gh, false)
    }
}
