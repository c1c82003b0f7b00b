//! `gh gist delete`.

use crate::text::quote;
use crate::{Command, Context, Error, Result};

/// Delete one of your gists
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<id> | <url>}")]
    gist: Option<String>,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        if !gh.can_prompt() && !self.yes {
            return Err(Error::usage("--yes required when not running interactively"));
        }
        if !gh.can_prompt() && self.gist.is_none() {
            return Err(Error::usage("id or url argument required in non-interactive mode"));
        }
        let Some(selector) = super::selected(gh, self.gist)? else {
            return Ok(());
        };
        let id = super::id_in(&selector)?;
        let gist = super::fetch(gh, id, "not found")?;
        let name = quote(super::file_names(&gist).first().unwrap_or(&""));
        if !self.yes && !gh.confirm(&format!("Delete {name} gist?"), false)? {
            return Err(Error::cancelled());
        }
        match gh.api().delete(&super::path(id)) {
            Err(error) if error.is_not_found() => Err(Error::new(format!(
                "unable to delete gist {name}: either the gist is not found or it is not owned by you"
            ))),
            deleted => deleted.and_then(|_| gh.tell(format!("{} Gist {name} deleted", gh.colors().success_icon()))),
        }
    }
}
