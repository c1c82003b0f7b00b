//! `gh repo delete`.

use crate::{Command, Context, Error, Result};

/// Delete a repository
///
/// Without an argument it is the checkout's, and gh always asks first.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<repository>]")]
    repository: Option<String>,
    /// use `--yes` instead
    #[arg(long, hide = true)]
    confirm: bool,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let agreed = self.yes || self.confirm;
        let is_named = self.repository.as_ref().is_some_and(|name| !name.is_empty());
        if !agreed && !gh.can_prompt() {
            return Err(Error::usage("--yes required when not running interactively"));
        }
        if agreed && !is_named {
            if !gh.can_prompt() {
                return Err(Error::usage(
                    "cannot non-interactively delete current repository. Please specify a repository or run interactively",
                ));
            }
            writeln!(gh.err(), "Warning: `--yes` is ignored since no repository was specified")?;
        }
        let repo = super::chosen(gh, self.repository.as_deref())?;
        let colors = gh.colors();
        if !(agreed && is_named) {
            gh.confirm_deletion(&repo.to_string())?;
        }
        // A former name must not delete the repository that it now leads to.
        if gh.repository(&repo, "name,owner{login}").is_ok_and(|found| super::named_in(&found) != repo) {
            writeln!(
                gh.err(),
                "{} Failed to delete repository: {repo} has changed name or transferred ownership",
                colors.failure_icon()
            )?;
            return Err(Error::silent(1));
        }
        gh.api().delete(&repo.path(""))?;
        gh.tell(format!("{} Deleted repository {repo}", colors.success_icon()))
    }
}
