//! `gh auth logout`.

use super::AccountFlags;
use crate::repository::HOST;
use crate::{Arity, Command, Context, Result};

/// Stop acting as a user
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    account: AccountFlags,
}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let mut accounts = super::accounts(gh)?;
        let login = super::choose(gh, self.account.candidates(&accounts)?, "log out of")?;
        super::require_no_token_variable(gh, "erase credentials stored in GitHub CLI")?;
        let was_active = accounts.first() == Some(&login);
        accounts.retain(|known| *known != login);
        super::save_accounts(gh, &accounts)?;
        writeln!(gh.err(), "{} Logged out of {HOST} account {}", gh.colors().success_icon(), gh.colors().bold(login))?;
        accounts.first().filter(|_| was_active).map_or(Ok(()), |next| super::report_switch(gh, next))
    }
}
