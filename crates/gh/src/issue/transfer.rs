//! `gh issue transfer`.

use serde_json::json;

use crate::conversation::lookup::Reference;
use crate::{Arity, Command, Context, Json, Repo, Result};

/// Move an issue to another repository
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    #[arg(value_name = "<destination-repo>")]
    destination: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("issue and destination repository are required");

    fn run(self, gh: &Context) -> Result {
        let issue = Reference::parse(&self.issue)?.find(gh, &[])?;
        issue.refuse_pull_request("transferred")?;
        let destination = gh.repository(&Repo::parse(&self.destination)?, "id")?;
        let input = json!({"issueId": issue.id(), "repositoryId": destination.at("id")});
        let moved = gh.api().mutate("transferIssue", input, "issue{url}")?;
        Ok(writeln!(gh.out(), "{}", moved.at("issue").at("url").text())?)
    }
}
