//! `gh gist clone`.

use crate::repo::local;
use crate::{Arity, Command, Context, Result};

/// Clone a gist
///
/// Flags after `--` go to `git clone`.
#[derive(clap::Args)]
#[command(override_usage = "gh gist clone <gist> [<directory>] [-- <gitflags>...]")]
pub struct Args {
    #[arg(value_name = "<gist>")]
    gist: String,
    #[arg(value_name = "[<directory>] [-- <gitflags>...]")]
    words: Vec<String>,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot clone: gist argument required");
    const FLAG_HINT: &str = "Separate git clone flags with '--'.";

    fn run(self, gh: &Context) -> Result {
        let url = if self.gist.contains(':') {
            self.gist
        } else if gh.settings()?.git_protocol() == "ssh" {
            format!("git@gist.github.com:{}.git", self.gist)
        } else {
            format!("{}/{}.git", super::SITE, self.gist)
        };
        local::clone(gh, &url, &self.words).map(drop)
    }
}
