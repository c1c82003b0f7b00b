//! `gh auth login`.

use super::{accounts, require_no_token_variable, save_accounts};
use crate::gh::client::API_URL;
use crate::gh::repository::{HOST, require_github};
use crate::gh::{Arity, Command, Context, Error, Result, at_most_one};

/// Act as one of the world's users from now on
///
/// Only the user's name is stored, in the world. A token that the world did not issue is refused.
#[derive(clap::Args)]
#[command(after_help = "$ standin token sam | gh auth login --with-token")]
pub struct Args {
    /// Copy the browser's code (not in standin)
    #[arg(short, long)]
    clipboard: bool,
    /// How git is to reach this host
    #[arg(short = 'p', long, value_parser = ["ssh", "https"])]
    git_protocol: Option<String>,
    /// The host to log in to
    #[arg(short, long)]
    hostname: Option<String>,
    /// Keep out of the keyring, as standin always does
    #[arg(long)]
    insecure_storage: bool,
    /// More scopes to ask for in the browser (not in standin)
    #[arg(short, long, value_delimiter = ',')]
    scopes: Vec<String>,
    /// Offer no SSH key, as standin never does
    #[arg(long)]
    skip_ssh_key: bool,
    /// Log in through a browser (not in standin)
    #[arg(short, long)]
    web: bool,
    /// Read a token from stdin
    #[arg(long)]
    with_token: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        at_most_one("specify only one of `--web` or `--with-token`", [self.web, self.with_token])?;
        at_most_one("specify only one of `--scopes` or `--with-token`", [!self.scopes.is_empty(), self.with_token])?;
        match self.hostname.as_deref().map(str::trim) {
            Some("") => return Err(Error::usage("error parsing hostname: a value is required")),
            host => require_github(host.unwrap_or(HOST))?,
        }
        gh.require_disk()?;
        require_no_token_variable(gh, "have GitHub CLI store credentials instead")?;
        gh.lacks("through a browser; run `standin token USER | gh auth login --with-token`", !self.with_token)?;
        gh.lacks("--clipboard", self.clipboard)?;
        let login = gh.backend.token_owner(gh.read_text("-")?.trim())?;
        let login = login
            .ok_or_else(|| Error::new(format!("error validating token: HTTP 401: Bad credentials ({API_URL}/)")))?;
        let mut accounts = accounts(gh)?;
        accounts.retain(|known| *known != login);
        accounts.insert(0, login);
        save_accounts(gh, &accounts)?;
        let Some(protocol) = self.git_protocol else {
            return Ok(());
        };
        gh.edit_settings(|settings| {
            settings
                .hosts
                .entry(HOST.to_owned())
                .or_default()
                .insert("git_protocol".to_owned(), protocol.to_lowercase());
        })
    }
}
