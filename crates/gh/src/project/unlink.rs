//! `gh project unlink`.

use super::link::Target;
use crate::{Command, Context, Result};

/// Part a project from a repository or a team
///
/// With neither flag, it is the current repository.
#[derive(clap::Args)]
#[command(after_help = "$ gh project unlink 1 --owner acme --repo webshop")]
pub struct Args {
    #[command(flatten)]
    target: Target,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.target.set_linked(gh, false)
    }
}
