//! `gh auth refresh`.

use crate::repository::HOST;
use crate::{Arity, Command, Context, Error, Result};

/// Change the scopes of the account that gh acts as
///
/// A world's token starts with all that standin checks: admin:org, delete_repo, user and workflow.
/// The address of the login page is printed, and nothing is opened.
#[derive(clap::Args)]
pub struct Args {
    /// Have the terminal copy the one-time code
    #[arg(short, long)]
    clipboard: bool,
    /// The host of the account
    #[arg(short, long, default_value = "")]
    hostname: String,
    /// Keep out of the keyring, as standin always does
    #[arg(long)]
    insecure_storage: bool,
    /// Scopes to give up, other than gist, read:org and repo
    #[arg(short, long, value_delimiter = ',')]
    remove_scopes: Vec<String>,
    /// Go back to the fewest scopes
    #[arg(long)]
    reset_scopes: bool,
    /// Scopes to add
    #[arg(short, long, value_delimiter = ',')]
    scopes: Vec<String>,
}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        if self.hostname.is_empty() && !gh.can_prompt() {
            return Err(Error::usage("--hostname required when not running interactively"));
        }
        if super::is_signed_out(gh) {
            return Err(Error::new("not logged in to any hosts. Use 'gh auth login' to authenticate with a host"));
        }
        if !matches!(self.hostname.as_str(), "" | HOST) {
            let host = self.hostname;
            return Err(Error::new(format!(
                "not logged in to {host}. use 'gh auth login' to authenticate with this host"
            )));
        }
        super::require_no_token_variable(gh, "refresh credentials stored in GitHub CLI")?;
        gh.require_disk()?;
        let current = if self.reset_scopes { String::new() } else { super::current_scopes(gh)? };
        let mut scopes: Vec<_> = current.split(", ").map(str::to_owned).chain(self.scopes).collect();
        scopes.retain(|scope| !self.remove_scopes.contains(scope));
        super::browser::authorize(gh, &scopes, self.clipboard).map(drop)
    }
}
