//! `gh issue unpin`.

use serde_json::json;

use crate::conversation::lookup::Reference;
use crate::{Command, Context, Json, Result};

/// Take an issue off the top of the repository's list
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let issue = Reference::parse(&self.issue)?.find(gh, &["isPinned"])?;
        if !issue.record.at("isPinned").flag() {
            return issue.report_unchanged(gh, "is not pinned");
        }
        gh.api().perform("unpinIssue", json!({"issueId": issue.id()}))?;
        Ok(writeln!(gh.err(), "{} Unpinned issue {}", gh.colors().red('✓'), issue.caption())?)
    }
}
