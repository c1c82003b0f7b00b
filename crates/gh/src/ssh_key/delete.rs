//! `gh ssh-key delete`.

use crate::client::escape_segment;
use crate::text::quote;
use crate::{Arity, Command, Context, Error, Json, Result};

/// Remove an SSH key from your account
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<id>")]
    id: String,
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
        let path = format!("user/keys/{}", escape_segment(&self.id));
        let key = gh.api().get(&path)?;
        let title = key.at("title").text();
        if !agreed {
            gh.confirm_deletion(title)?;
        }
        gh.api().delete(&path)?;
        gh.tell(format!(
            "{} SSH key {} ({}) deleted from your account",
            gh.colors().success_icon(),
            quote(title),
            self.id
        ))
    }
}
