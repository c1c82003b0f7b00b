//! `gh auth login`.

use super::{accounts, browser, require_no_token_variable, save_accounts};
use crate::client::{API_URL, LOGIN_ADVICE};
use crate::repository::{HOST, require_github};
use crate::{Arity, Command, Context, Error, Result, at_most_one};

/// Act as one of the world's users from now on
///
/// Only the user's name is stored, in the world. A token that the world did not issue is refused.
/// Without a token, the address of the login page is printed, nothing is opened, and the user that
/// gh acts as, or else the world's viewer, is logged in with the scopes that were asked for.
#[derive(clap::Args)]
#[command(after_help = "$ standin token sam | gh auth login --with-token")]
pub struct Args {
    /// Have the terminal copy the one-time code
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
    /// More scopes to ask for
    #[arg(short, long, value_delimiter = ',')]
    scopes: Vec<String>,
    /// Offer no SSH key, as standin never does
    #[arg(long)]
    skip_ssh_key: bool,
    /// Log in without a token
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
        let asks = gh.can_prompt() && !self.with_token;
        require_github(&self.host(gh, asks)?)?;
        gh.require_disk()?;
        require_no_token_variable(gh, "have GitHub CLI store credentials instead")?;
        let protocol = self.protocol(gh, asks)?;
        let is_https = protocol.as_deref() == Some("https");
        let for_git = asks && is_https && gh.confirm("Authenticate Git with your GitHub credentials?", true)?;
        let known = gh.settings()?.accounts.unwrap_or_default();
        let login = self.authenticate(gh, asks, for_git)?;
        let others = accounts(gh)?.into_iter().filter(|other| *other != login);
        save_accounts(gh, &[login.clone()].into_iter().chain(others).collect::<Vec<_>>())?;
        gh.edit_settings(|settings| {
            settings.git_uses_account |= for_git;
            if let Some(protocol) = &protocol {
                settings.hosts.entry(HOST.to_owned()).or_default().insert("git_protocol".to_owned(), protocol.clone());
            }
        })?;
        if self.with_token { Ok(()) } else { report(gh, &login, protocol.as_deref(), known.contains(&login)) }
    }
}

impl Args {
    fn host(&self, gh: &Context, asks: bool) -> Result<String> {
        match self.hostname.as_deref().map(str::trim) {
            Some("") => Err(Error::usage("error parsing hostname: a value is required")),
            Some(host) => Ok(host.to_owned()),
            None if asks && !self.web && gh.select("Where do you use GitHub?", &["GitHub.com", "Other"], 0)? == 1 => {
                gh.input("Hostname:", "")
            }
            None => Ok(HOST.to_owned()),
        }
    }

    fn protocol(&self, gh: &Context, asks: bool) -> Result<Option<String>> {
        let question = "What is your preferred protocol for Git operations on this host?";
        let options = ["HTTPS", "SSH"];
        Ok(match &self.git_protocol {
            None if asks => Some(options[gh.select(question, &options, 0)?].to_lowercase()),
            given => given.as_deref().map(str::to_lowercase),
        })
    }

    /// Returns the user's login.
    fn authenticate(&self, gh: &Context, asks: bool, for_git: bool) -> Result<String> {
        if self.with_token {
            return owner_of(gh, &gh.read_text("-")?);
        }
        let ways = ["Login with a web browser", "Paste an authentication token"];
        if asks && !self.web && gh.select("How would you like to authenticate GitHub CLI?", &ways, 0)? == 1 {
            writeln!(gh.err(), "Tip: `standin token USER` prints a token for one of the world's users.")?;
            return owner_of(gh, &gh.password("Paste your authentication token:")?);
        }
        let scopes: Vec<_> = self.scopes.iter().cloned().chain(for_git.then(|| "workflow".to_owned())).collect();
        browser::authorize(gh, &scopes, self.clipboard)
    }
}

/// A token that the world issued has every scope.
fn owner_of(gh: &Context, token: &str) -> Result<String> {
    let message = format!("error validating token: HTTP 401: Bad credentials ({API_URL}/)");
    let unknown = Error { advice: Some(LOGIN_ADVICE.to_owned()), ..Error::new(message) };
    let login = gh.backend.token_owner(token.trim())?.ok_or(unknown)?;
    gh.edit_settings(|settings| settings.scopes.remove(&login))?;
    Ok(login)
}

fn report(gh: &Context, login: &str, protocol: Option<&str>, was_known: bool) -> Result {
    let colors = gh.colors();
    let mut err = gh.err();
    if let Some(protocol) = protocol {
        writeln!(err, "- gh config set -h {HOST} git_protocol {protocol}")?;
        writeln!(err, "{} Configured git protocol", colors.success_icon())?;
    }
    writeln!(err, "{} Logged in as {}", colors.success_icon(), colors.bold(login))?;
    if was_known {
        writeln!(err, "{} You were already logged in to this account", colors.warning_icon())?;
    }
    Ok(())
}
