//! `gh auth switch`.

use super::AccountFlags;
use crate::{Arity, Command, Context, Result};

/// Act as another of the users who have logged in
///
/// With two of them, this needs no flag.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    account: AccountFlags,
}

impl Command for Args {
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        super::require_no_token_variable(gh, "have GitHub CLI manage credentials instead")?;
        let mut accounts = super::accounts(gh)?;
        let mut candidates = self.account.candidates(&accounts)?;
        if candidates.len() == 2 {
            candidates.remove(0);
        }
        let login = super::choose(gh, candidates, "switch to")?;
        accounts.sort_by_key(|known| *known != login);
        super::save_accounts(gh, &accounts)?;
        super::report_switch(gh, &login)
    }
}
