//! `gh ssh-key add`.

use serde_json::json;

use crate::{Command, Context, Error, Json, Result};

/// Add a public SSH key to your account
#[derive(clap::Args)]
#[command(after_help = "$ gh ssh-key add ~/.ssh/id_ed25519.pub --title laptop")]
pub struct Args {
    #[arg(value_name = "[<key-file>]")]
    file: Option<String>,
    /// What to call it (the key's comment if not given)
    #[arg(short, long, default_value = "")]
    title: String,
    /// What it is for
    #[arg(long = "type", value_parser = ["authentication", "signing"], default_value = "authentication")]
    kind: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let line = super::read_key(gh, self.file.as_deref(), "public key file missing")?;
        let [family, data, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(Error::new("provided key is not in a valid format"));
        };
        let path = super::path(&self.kind);
        let known = gh.api().get(&format!("{path}?per_page=100"))?;
        let icon = gh.colors().success_icon();
        if known.items().iter().any(|key| key.at("key").text() == format!("{family} {data}")) {
            return Ok(writeln!(gh.err(), "{icon} Public key already exists on your account")?);
        }
        gh.api().post(path, &json!({"title": self.title, "key": line}))?;
        Ok(writeln!(gh.err(), "{icon} Public key added to your account")?)
    }
}
