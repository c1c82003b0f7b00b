//! `gh auth`. The accounts are the world's users; the real gh's files and keyring are never touched.

mod browser;
mod login;
mod logout;
mod refresh;
mod setup_git;
mod status;
mod switch;
mod token;

use super::context::variable;
use super::repository::HOST;
use super::{Context, Error, ErrorKind, Node, Result};

pub const GROUP: Node = Node::group("auth", "See and choose who gh acts as", COMMANDS);

const COMMANDS: &[Node] = &[
    Node::gap("git-credential", "Give git a token").hidden(),
    Node::command::<login::Args>("login"),
    Node::command::<logout::Args>("logout"),
    Node::command::<refresh::Args>("refresh"),
    Node::command::<setup_git::Args>("setup-git"),
    Node::command::<status::Args>("status"),
    Node::command::<switch::Args>("switch"),
    Node::command::<token::Args>("token"),
];

/// The variable whose token chooses the user, and the token.
fn token_variable(gh: &Context) -> Option<(&'static str, String)> {
    let (name, token) = ["GH_TOKEN", "GITHUB_TOKEN"].into_iter().find_map(|name| Some((name, variable(name)?)))?;
    let is_used = match gh.backend.token() {
        Ok(used) => used == token,
        Err(_) => gh.api().viewer().is_err_and(|error| error.status() == Some(401)),
    };
    is_used.then_some((name, token))
}

/// Fails if a variable chooses the user, so that changing the accounts would have no effect.
fn require_no_token_variable(gh: &Context, purpose: &str) -> Result {
    let Some((name, _)) = token_variable(gh) else {
        return Ok(());
    };
    Err(Error::new(format!(
        "The value of the {name} environment variable is being used for authentication.\n\
         To {purpose}, first clear the value from the environment."
    )))
}

/// The users who have logged in, the active one first.
fn accounts(gh: &Context) -> Result<Vec<String>> {
    match gh.settings()?.accounts {
        Some(accounts) => Ok(accounts),
        None if token_variable(gh).is_some() => Ok(Vec::new()),
        None => Ok(vec![gh.api().viewer()?]),
    }
}

fn save_accounts(gh: &Context, accounts: &[String]) -> Result {
    gh.edit_settings(|settings| settings.accounts = Some(accounts.to_vec()))
}

/// The scopes of the token that gh uses, as the API lists them.
fn current_scopes(gh: &Context) -> Result<String> {
    let root = gh.api().send(gh.api().request(http::Method::GET, "").body(Vec::new())?)?;
    Ok(root.headers().get("x-oauth-scopes").and_then(|scopes| scopes.to_str().ok()).unwrap_or_default().to_owned())
}

fn is_signed_out(gh: &Context) -> bool {
    gh.api().viewer().is_err_and(|error| matches!(error.kind, ErrorKind::SignedOut))
}

#[derive(clap::Args)]
struct AccountFlags {
    /// The host of the account
    #[arg(short, long, default_value = "")]
    hostname: String,
    /// The account's login
    #[arg(short, long, default_value = "")]
    user: String,
}

impl AccountFlags {
    /// The accounts that the flags leave to choose from. There is at least one.
    fn candidates(&self, accounts: &[String]) -> Result<Vec<String>> {
        let Self { hostname: host, user } = self;
        if !host.is_empty() && host != HOST {
            return Err(Error::new(format!("not logged in to {host}")));
        }
        let matching: Vec<_> = accounts.iter().filter(|login| user.is_empty() || *login == user).cloned().collect();
        if !matching.is_empty() {
            Ok(matching)
        } else if host.is_empty() || user.is_empty() {
            Err(Error::new("no accounts matched that criteria"))
        } else {
            Err(Error::new(format!("not logged in to {host} account {user}")))
        }
    }
}

/// The one candidate, or the one that the user picks. `verb` is such as `switch to`.
fn choose(gh: &Context, mut candidates: Vec<String>, verb: &str) -> Result<String> {
    let chosen = match candidates.len() {
        1 => 0,
        _ if gh.can_prompt() => {
            let options: Vec<_> = candidates.iter().map(|login| format!("{login} ({HOST})")).collect();
            gh.select(&format!("What account do you want to {verb}?"), &options, 0)?
        }
        _ => {
            let advice = "please specify `--hostname` and `--user`";
            return Err(Error::new(format!("unable to determine which account to {verb}, {advice}")));
        }
    };
    Ok(candidates.swap_remove(chosen))
}

fn report_switch(gh: &Context, login: &str) -> Result {
    let colors = gh.colors();
    Ok(writeln!(gh.err(), "{} Switched active account for {HOST} to {}", colors.success_icon(), colors.bold(login))?)
}
