//! `gh config set`.

use crate::settings::KEYS;
use crate::text::quote;
use crate::{Command, Context, Error, Result};

/// Change one setting
///
/// `editor`, `pager` and `browser` are stored but never started, so that a world cannot run a
/// program. Set GH_EDITOR or GH_PAGER in their place.
#[derive(clap::Args)]
#[command(after_help = "$ gh config set prompt disabled")]
pub struct Args {
    #[arg(value_name = "<key>")]
    key: String,
    #[arg(value_name = "<value>")]
    value: String,
    /// Change it for this host only
    #[arg(short, long, default_value = "")]
    host: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.check(gh)?;
        gh.edit_settings(|settings| {
            let values = match self.host.as_str() {
                "" => &mut settings.config,
                host => settings.hosts.entry(host.to_owned()).or_default(),
            };
            values.insert(self.key.clone(), self.value.clone());
        })
    }
}

impl Args {
    fn check(&self, gh: &Context) -> Result {
        match (self.key.as_str(), self.host.is_empty()) {
            ("api_host", true) => {
                return Err(Error::usage("--host required when setting api_host"));
            }
            ("clipboard", false) => {
                return Err(Error::usage("--host cannot be used when setting clipboard"));
            }
            // It may be a real token, and those are never stored.
            ("oauth_token", _) => return Err(Error::gap("gh config set oauth_token")),
            _ => {}
        }
        let Some(key) = KEYS.iter().find(|key| key.name == self.key) else {
            let icon = gh.colors().warning_icon();
            return Ok(writeln!(gh.err(), "{icon} warning: '{}' is not a known configuration key", self.key)?);
        };
        if key.choices.is_empty() || key.choices.contains(&self.value.as_str()) {
            return Ok(());
        }
        let choices = key.choices.join("', '");
        Err(Error::new(format!(
            "failed to set {} to {}: valid values are '{choices}'",
            quote(key.name),
            quote(&self.value)
        )))
    }
}
