//! `gh config list`.

use crate::repository::HOST;
use crate::settings::KEYS;
use crate::{Arity, Command, Context, Result};

/// Print every setting
#[derive(clap::Args)]
pub struct Args {
    /// Print the values that this host uses
    #[arg(short, long)]
    host: Option<String>,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let settings = gh.settings()?;
        let host = self.host.as_deref().unwrap_or(HOST);
        for key in KEYS {
            writeln!(gh.out(), "{}={}", key.name, settings.get(host, key.name).unwrap_or_default())?;
        }
        Ok(())
    }
}
