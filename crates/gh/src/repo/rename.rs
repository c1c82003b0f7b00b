//! `gh repo rename`.

use serde_json::json;

use super::local;
use crate::text::quote;
use crate::{Command, Context, Error, Repo, Result};

/// Rename a repository
///
/// The new name has no owner in it. The old one still leads to the repository.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo rename storefront --yes
$ gh repo rename -R acme/docs manual")]
pub struct Args {
    #[arg(value_name = "[<new-name>]")]
    name: Option<String>,
    /// use `--yes` instead
    #[arg(long, hide = true)]
    confirm: bool,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let must_ask = self.name.is_some() && !(self.yes || self.confirm || gh.has_flag("repo"));
        if self.name.is_none() && !gh.can_prompt() {
            return Err(Error::usage("new name argument required when not running interactively"));
        }
        if must_ask && !gh.can_prompt() {
            return Err(Error::usage("--yes required when passing a single argument"));
        }
        let repo = gh.repo()?;
        let name = self.name.map_or_else(|| gh.input(&format!("Rename {repo} to:"), ""), Ok)?;
        if name.contains('/') {
            return Err(Error::new(
                "New repository name cannot contain '/' character - to transfer a repository to a new owner, see \
                 <https://docs.github.com/en/repositories/creating-and-managing-repositories/transferring-a-repository>.",
            ));
        }
        if must_ask && !gh.confirm(&format!("Rename {repo} to {name}?"), false)? {
            return Ok(());
        }
        let renamed = super::named_in(&gh.api().patch(&repo.path(""), &json!({"name": name}))?);
        gh.tell(format!("{} Renamed repository {renamed}", gh.colors().success_icon()))?;
        // In the sandbox the remote keeps the old name, which still works.
        if gh.has_flag("repo") || gh.backend.is_confined() { Ok(()) } else { update_remote(gh, &repo, &renamed) }
    }
}

fn update_remote(gh: &Context, old: &Repo, new: &Repo) -> Result {
    let Some(remote) = gh.checkout().ok().and_then(|checkout| checkout.remote_for(old)) else {
        return Ok(());
    };
    let colors = gh.colors();
    let name = quote(&remote.name);
    match gh.git_output(&["remote", "set-url", &remote.name, &local::remote_url(gh, new)?]) {
        Ok(_) => gh.tell(format!("{} Updated the {name} remote", colors.success_icon())),
        Err(error) => {
            Ok(writeln!(gh.err(), "{} Warning: unable to update remote {name}: {error}", colors.warning_icon())?)
        }
    }
}
