//! `gh issue reopen`.

use serde_json::json;

use crate::conversation::commenting;
use crate::conversation::lookup::Reference;
use crate::{Command, Context, Json, Result};

/// Open a closed issue again
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    /// Post this comment first
    #[arg(short, long, default_value = "")]
    comment: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let issue = Reference::parse(&self.issue)?.find(gh, &["state"])?;
        if issue.record.at("state") == "OPEN" {
            return issue.report_unchanged(gh, "is already open");
        }
        if !self.comment.is_empty() {
            commenting::add(gh, issue.id(), &self.comment)?;
        }
        if issue.is_pull_request() {
            gh.api().perform("reopenPullRequest", json!({"pullRequestId": issue.id()}))?;
        } else {
            gh.api().perform("reopenIssue", json!({"issueId": issue.id()}))?;
        }
        Ok(writeln!(gh.err(), "{} Reopened issue {}", gh.colors().success_icon(), issue.caption())?)
    }
}
