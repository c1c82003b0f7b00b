//! `gh issue close`.

use serde_json::json;

use crate::conversation::commenting;
use crate::conversation::lookup::{Issue, Reference};
use crate::{Command, Context, Error, Json, Result};

/// Close an issue
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue close 9 --comment \"Fixed in v2.3.1\"
$ gh issue close 9 --reason \"not planned\"
$ gh issue close 25 --duplicate-of 24")]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    /// Post this comment first
    #[arg(short, long, default_value = "")]
    comment: String,
    /// The number or URL of the issue that this one repeats
    #[arg(long, default_value = "")]
    duplicate_of: String,
    /// Why it is closed
    #[arg(short, long, value_parser = ["completed", "not planned", "duplicate"])]
    reason: Option<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let reference = Reference::parse(&self.issue)?;
        if !self.duplicate_of.is_empty() && self.reason.as_ref().is_some_and(|reason| reason != "duplicate") {
            return Err(Error::usage("`--duplicate-of` can only be used with `--reason duplicate`"));
        }
        let issue = reference.find(gh, &["state"])?;
        if issue.record.at("state") == "CLOSED" {
            return issue.report_unchanged(gh, "is already closed");
        }
        let original = self.original(gh, &issue)?;
        if !self.comment.is_empty() {
            commenting::add(gh, issue.id(), &self.comment)?;
        }
        if issue.is_pull_request() {
            gh.api().perform("closePullRequest", json!({"pullRequestId": issue.id()}))?;
        } else {
            let mut input = json!({"issueId": issue.id()});
            if let Some(original) = original {
                input["stateReason"] = "DUPLICATE".into();
                input["duplicateIssueId"] = original.id().into();
            } else if let Some(reason) = &self.reason {
                input["stateReason"] = state_reason(reason).into();
            }
            gh.api().perform("closeIssue", input)?;
        }
        Ok(writeln!(gh.err(), "{} Closed issue {}", gh.colors().red('✓'), issue.caption())?)
    }
}

impl Args {
    /// The issue that `--duplicate-of` names.
    fn original(&self, gh: &Context, issue: &Issue) -> Result<Option<Issue>> {
        if self.duplicate_of.is_empty() {
            return Ok(None);
        }
        if issue.is_pull_request() {
            return Err(Error::usage("`--duplicate-of` is only supported for issues"));
        }
        let reference = Reference::parse(&self.duplicate_of)
            .map_err(|error| Error::usage(format!("invalid value for `--duplicate-of`: {error}")))?;
        if issue.record.at("number") == reference.number
            && reference.repo.as_ref().is_none_or(|repo| *repo == issue.repo)
        {
            return Err(Error::usage("`--duplicate-of` cannot reference the current issue"));
        }
        let original = reference.find_in(gh, &issue.repo, &[])?;
        if original.is_pull_request() {
            return Err(Error::usage("`--duplicate-of` must reference an issue"));
        }
        Ok(Some(original))
    }
}

/// gh accepts a reason in any case, but understands it in lower case only.
fn state_reason(reason: &str) -> &'static str {
    match reason {
        "not planned" => "NOT_PLANNED",
        "duplicate" => "DUPLICATE",
        _ => "COMPLETED",
    }
}
