//! `gh version`.

use super::{Arity, Command, Context, Result};

/// The release of gh that standin stands in for.
pub const VERSION: &str = "2.102.0";

/// Print the release of gh that this one matches
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        print(gh)
    }
}

pub fn print(gh: &Context) -> Result {
    Ok(writeln!(gh.out(), "gh version {VERSION}\nhttps://github.com/cli/cli/releases/tag/v{VERSION}")?)
}
