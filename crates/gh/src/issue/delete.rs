//! `gh issue delete`.

use serde_json::json;

use crate::conversation::lookup::Reference;
use crate::{Command, Context, Json, Result};

/// Delete an issue for good
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    /// use `--yes` instead
    #[arg(long, hide = true)]
    confirm: bool,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let issue = Reference::parse(&self.issue)?.find(gh, &[])?;
        issue.refuse_pull_request("deleted")?;
        if !(self.yes || self.confirm) && gh.can_prompt() {
            writeln!(gh.out(), "{} Deleted issues cannot be recovered.", gh.colors().warning_icon())?;
            gh.confirm_deletion(&issue.record.at("number").to_string())?;
        }
        gh.api().perform("deleteIssue", json!({"issueId": issue.id()}))?;
        if gh.is_terminal() {
            writeln!(gh.err(), "{} Deleted issue {}.", gh.colors().red('✔'), issue.caption())?;
        }
        Ok(())
    }
}
