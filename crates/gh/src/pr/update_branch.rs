//! `gh pr update-branch`.

use serde_json::json;

use super::lookup::{Pull, Selector, refuse};
use crate::{Command, Context, Json, Result};

/// Bring a pull request's branch up to date with its base
///
/// With no argument, it is the current branch's pull request. The base is merged in, unless
/// `--rebase` is given.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Rebase the branch onto its base
    #[arg(long)]
    rebase: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.selector.check(gh)?;
        let pull = self.selector.find(gh, &["headRefOid", "mergeable"])?;
        let conflicts = || refuse(gh, "Cannot update PR branch due to conflicts".to_owned());
        if pull.text("mergeable") == "CONFLICTING" {
            return conflicts();
        }
        let number = pull.record.at("number");
        let head = json!(compared_head(&pull));
        let compared = gh.repository(
            &pull.repo,
            &format!("pullRequest(number:{number}){{baseRef{{compare(headRef:{head}){{behindBy}}}}}}"),
        )?;
        let icon = gh.colors().success_icon();
        if compared.at("pullRequest").at("baseRef").at("compare").at("behindBy").int() == 0 {
            return Ok(writeln!(gh.out(), "{icon} PR branch already up-to-date")?);
        }
        let input = json!({"expectedHeadOid": pull.text("headRefOid"), "updateMethod": if self.rebase { "REBASE" } else { "MERGE" }});
        match pull.perform(gh, "updatePullRequestBranch", input) {
            Err(error) if error.message.contains("merge conflict between base and head") => conflicts(),
            updated => updated.and_then(|()| Ok(writeln!(gh.out(), "{icon} PR branch updated")?)),
        }
    }
}

/// The owner is named only if it differs, so not for a fork in the same organisation.
fn compared_head(pull: &Pull) -> String {
    match pull.record.at("headRepositoryOwner").at("login").text() {
        owner if owner.eq_ignore_ascii_case(&pull.repo.owner) => pull.text("headRefName").to_owned(),
        owner => format!("{owner}:{}", pull.text("headRefName")),
    }
}
