//! `gh label delete`.

use crate::{Arity, Command, Context, Error, Result};

/// Delete a label, and take it off whatever has it
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<name>")]
    name: String,
    /// use `--yes` instead
    #[arg(long, hide = true)]
    confirm: bool,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot delete label: name argument required");

    fn run(self, gh: &Context) -> Result {
        let must_ask = !(self.yes || self.confirm);
        if must_ask && !gh.can_prompt() {
            return Err(Error::usage("--yes required when not running interactively"));
        }
        let repo = gh.repo()?;
        if must_ask {
            gh.confirm_deletion(&self.name)?;
        }
        gh.api().delete(&super::path(&repo, &self.name))?;
        super::report(gh, &repo, &self.name, "deleted from")
    }
}
