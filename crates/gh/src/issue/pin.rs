//! `gh issue pin`.

use serde_json::json;

use crate::conversation::lookup::Reference;
use crate::{Command, Context, Json, Result};

/// Keep an issue at the top of the repository's list
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let issue = Reference::parse(&self.issue)?.find(gh, &["isPinned"])?;
        if issue.record.at("isPinned").flag() {
            return issue.report_unchanged(gh, "is already pinned");
        }
        gh.api().perform("pinIssue", json!({"issueId": issue.id()}))?;
        Ok(writeln!(gh.err(), "{} Pinned issue {}", gh.colors().success_icon(), issue.caption())?)
    }
}
