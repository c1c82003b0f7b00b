//! `gh config clear-cache`.

use crate::gh::{Arity, Command, Context, Result};

/// Empty gh's cache; standin's is always empty, since every answer is fresh
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        Ok(writeln!(gh.out(), "{} Cleared the cache", gh.colors().success_icon())?)
    }
}
