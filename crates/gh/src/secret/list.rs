//! `gh secret list`.

use super::StoreFlags;
use crate::variable::listing;
use crate::{Arity, Command, Context, Result};

/// List the secrets of a repository, an environment, an organisation or yourself
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    store: StoreFlags,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &["name", "numSelectedRepos", "selectedReposURL", "updatedAt", "visibility"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let store = self.store.find(gh)?;
        listing::print(gh, &store.place, &store.path(), "secrets", &["Name", "Updated"])
    }
}
