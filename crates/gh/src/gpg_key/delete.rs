//! `gh gpg-key delete`.

use crate::{Arity, Command, Context, Error, Json, Result};

/// Remove a GPG key from your account
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<key-id>")]
    key_id: String,
    /// use `--yes` instead
    #[arg(long, hide = true)]
    confirm: bool,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot delete: key id required");

    fn run(self, gh: &Context) -> Result {
        let agreed = self.yes || self.confirm;
        if !agreed && !gh.can_prompt() {
            return Err(Error::usage("--yes required when not running interactively"));
        }
        let key_id = &self.key_id;
        let keys = gh.api().get(super::ALL_KEYS)?;
        let Some(key) = keys.items().iter().find(|key| key.at("key_id").text() == key_id) else {
            return Err(Error::new(format!(
                "unable to delete GPG key {key_id}: either the GPG key is not found or it is not owned by you"
            )));
        };
        if !agreed {
            gh.confirm_deletion(key_id)?;
        }
        gh.api().delete(&format!("user/gpg_keys/{}", key.at("id")))?;
        gh.tell(format!("{} GPG key {key_id} deleted from your account", gh.colors().success_icon()))
    }
}
