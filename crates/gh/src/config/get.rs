//! `gh config get`.

use crate::repository::HOST;
use crate::{Command, Context, Error, Result};

/// Print one setting
#[derive(clap::Args)]
#[command(after_help = "$ gh config get git_protocol")]
pub struct Args {
    #[arg(value_name = "<key>")]
    key: String,
    /// Print the value that this host uses
    #[arg(short, long, default_value = "")]
    host: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let value = match (self.host.as_str(), self.key.as_str()) {
            (HOST, "oauth_token") => gh.backend.token()?,
            (HOST, "user") => gh.api().viewer()?,
            (host, key) => {
                let value = gh.settings()?.get(host, key).map(str::to_owned);
                value.ok_or_else(|| Error::new(format!("could not find key \"{key}\"")))?
            }
        };
        if !value.is_empty() {
            writeln!(gh.out(), "{value}")?;
        }
        Ok(())
    }
}
