//! `gh config clear-cache`.

use crate::{Arity, Command, Context, Result};

/// Forget the answers that `gh api --cache` has kept
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        gh.backend.clear_cache()?;
        Ok(writeln!(gh.out(), "{} Cleared the cache", gh.colors().success_icon())?)
    }
}
