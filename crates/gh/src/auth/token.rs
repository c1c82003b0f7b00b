//! `gh auth token`.

use super::AccountFlags;
use crate::repository::HOST;
use crate::{Arity, Command, Context, Error, Result};

/// Print a user's token, which works in this world only
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    account: AccountFlags,
}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let host = if self.account.hostname.is_empty() { HOST } else { &self.account.hostname };
        let token = match self.account.user.as_str() {
            _ if host != HOST => None,
            "" if super::is_signed_out(gh) => None,
            "" => Some(super::token_variable(gh).map_or_else(|| gh.backend.token(), |(_, token)| Ok(token))?),
            user => super::accounts(gh)?.contains(&self.account.user).then(|| gh.backend.token_of(user)).transpose()?,
        };
        let account =
            if self.account.user.is_empty() { String::new() } else { format!(" account {}", self.account.user) };
        let token = token.ok_or_else(|| Error::new(format!("no oauth token found for {host}{account}")))?;
        Ok(writeln!(gh.out(), "{token}")?)
    }
}
