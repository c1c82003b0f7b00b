//! `gh repo autolink delete`.

use crate::{Command, Context, Error, Json, Result};

/// Remove an autolink
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<id>")]
    id: String,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        if !self.yes && !gh.can_prompt() {
            return Err(Error::usage("--yes required when not running interactively"));
        }
        let repo = gh.repo()?;
        let path = super::path(&repo, &self.id);
        let link = super::fetch(gh, &path, "error deleting autolink:")?;
        let colors = gh.colors();
        let id = colors.cyan(&self.id);
        if !self.yes {
            let prefix = link.at("key_prefix").text();
            writeln!(gh.out(), "Autolink {id} has key prefix {prefix}.")?;
            gh.confirm_deletion(prefix)?;
        }
        gh.api().delete(&path).map_err(|error| super::explain(error, &path, "error deleting autolink: "))?;
        gh.tell(format!("{} Autolink {id} deleted from {}", colors.success_icon(), colors.bold(repo)))
    }
}
