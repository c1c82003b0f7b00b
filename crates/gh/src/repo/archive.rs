//! `gh repo archive`.

use serde_json::json;

use crate::text::capitalize;
use crate::{Command, Context, Error, Json, Result};

/// Archive a repository, which makes it read-only
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
pub struct Target {
    #[arg(value_name = "[<repository>]")]
    repository: Option<String>,
    /// use `--yes` instead
    #[arg(long, hide = true)]
    confirm: bool,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.target.set_archived(gh, true)
    }
}

impl Target {
    pub fn set_archived(self, gh: &Context, archived: bool) -> Result {
        let must_ask = !(self.yes || self.confirm);
        if must_ask && !gh.can_prompt() {
            return Err(Error::usage("--yes required when not running interactively"));
        }
        let found =
            gh.repository(&super::chosen(gh, self.repository.as_deref())?, "id,name,owner{login},isArchived")?;
        let repo = super::named_in(&found);
        let colors = gh.colors();
        let (verb, state) = if archived { ("archive", "already") } else { ("unarchive", "not") };
        if found.at("isArchived").flag() == archived {
            return Ok(writeln!(gh.err(), "{} Repository {repo} is {state} archived", colors.warning_icon())?);
        }
        if must_ask && !gh.confirm(&format!("{} {repo}?", capitalize(verb)), false)? {
            return Err(Error::cancelled());
        }
        gh.api().perform(&format!("{verb}Repository"), json!({"repositoryId": found.at("id")}))?;
        gh.tell(format!("{} {}d repository {repo}", colors.success_icon(), capitalize(verb)))
    }
}
