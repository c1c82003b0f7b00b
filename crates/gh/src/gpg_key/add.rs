//! `gh gpg-key add`.

use serde_json::json;

use crate::ssh_key::read_key;
use crate::{Command, Context, Error, Result};

/// Add a public GPG key to your account
#[derive(clap::Args)]
#[command(after_help = "$ gpg --armor --export maria@example.com | gh gpg-key add -")]
pub struct Args {
    #[arg(value_name = "[<key-file>]")]
    file: Option<String>,
    /// What to call it
    #[arg(short, long, default_value = "")]
    title: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let key = read_key(gh, self.file.as_deref(), "GPG key file missing")?;
        let colors = gh.colors();
        let complaint = match gh.api().post("user/gpg_keys", &json!({"armored_public_key": key, "name": self.title})) {
            Ok(_) => return gh.tell(format!("{} GPG key added to your account", colors.success_icon())),
            Err(error) if error.message.contains("key_id already exists") => {
                "the key already exists in your account".to_owned()
            }
            Err(error) if error.status() == Some(422) && !key.starts_with("-----BEGIN ") => format!(
                "the GPG key you are trying to upload might not be in ASCII-armored format.\n\
                 Find your GPG key ID with:    {}\nThen add it to your account:  {}",
                colors.bold("gpg --list-keys"),
                colors.bold("gpg --armor --export <ID> | gh gpg-key add -"),
            ),
            Err(error) => return Err(error),
        };
        writeln!(gh.err(), "{} Error: {complaint}", colors.failure_icon())?;
        Err(Error::silent(1))
    }
}
