//! `gh auth refresh`.

use crate::gh::repository::HOST;
use crate::gh::{Arity, Command, Context, Error, Result};

/// Check that the token has the scopes that you need; a world's tokens have them all
#[derive(clap::Args)]
pub struct Args {
    /// Copy the browser's code (not in standin)
    #[arg(short, long)]
    clipboard: bool,
    /// The host of the account
    #[arg(short, long, default_value = "")]
    hostname: String,
    /// Keep out of the keyring, as standin always does
    #[arg(long)]
    insecure_storage: bool,
    /// Scopes to give up (not in standin)
    #[arg(short, long, value_delimiter = ',')]
    remove_scopes: Vec<String>,
    /// Go back to the fewest scopes (not in standin)
    #[arg(long)]
    reset_scopes: bool,
    /// Scopes that you need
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
        gh.lacks("--clipboard", self.clipboard)?;
        gh.lacks("--remove-scopes", !self.remove_scopes.is_empty())?;
        gh.lacks("--reset-scopes", self.reset_scopes)?;
        Ok(writeln!(gh.err(), "{} Authentication complete.", gh.colors().success_icon())?)
    }
}
