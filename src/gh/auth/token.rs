//! `gh auth token`.

use crate::gh::repository::HOST;
use crate::gh::{Arity, Command, Context, Error, Result};

/// Print a user's token, which works in this world only
#[derive(clap::Args)]
pub struct Args {
    /// The host of the account
    #[arg(short, long, default_value = "")]
    hostname: String,
    /// The account's login
    #[arg(short, long, default_value = "")]
    user: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let host = if self.hostname.is_empty() { HOST } else { &self.hostname };
        let token = match self.user.as_str() {
            _ if host != HOST => None,
            "" if super::is_signed_out(gh) => None,
            "" => Some(super::token_variable(gh).map_or_else(|| gh.backend.token(), |(_, token)| Ok(token))?),
            user => super::accounts(gh)?.contains(&self.user).then(|| gh.backend.token_of(user)).transpose()?,
        };
        let account = if self.user.is_empty() { String::new() } else { format!(" account {}", self.user) };
        let token = token.ok_or_else(|| Error::new(format!("no oauth token found for {host}{account}")))?;
        Ok(writeln!(gh.out(), "{token}")?)
    }
}
