//! `gh secret list`.

use super::{APPS, Store, check_place};
use crate::gh::variable::listing;
use crate::gh::{Arity, Command, Context, Result};

/// List the secrets of a repository, an environment, an organisation or yourself
#[derive(clap::Args)]
pub struct Args {
    /// Those of this app
    #[arg(short, long, value_parser = APPS)]
    app: Option<String>,
    /// Those of this environment
    #[arg(short, long, default_value = "")]
    env: String,
    /// Those of this organisation
    #[arg(short, long, default_value = "")]
    org: String,
    /// Your own, for Codespaces
    #[arg(short, long)]
    user: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &["name", "numSelectedRepos", "selectedReposURL", "updatedAt", "visibility"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        check_place(&self.org, &self.env, self.user)?;
        let store = Store::new(gh, &self.org, &self.env, self.user, self.app.as_deref())?;
        listing::print(gh, &store.place, &store.path(), "secrets", &["Name", "Updated"])
    }
}
