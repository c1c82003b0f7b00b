//! `gh ruleset check`.

use crate::client::{escape_query, escape_segment};
use crate::{Command, Context, Json, Result, at_most_one};

/// Show the rules that hold for a branch
///
/// The branch need not exist. Without one, it is the branch that is checked out.
#[derive(clap::Args)]
#[command(after_help = "$ gh ruleset check release/3.0")]
pub struct Args {
    #[arg(value_name = "[<branch>]")]
    branch: Option<String>,
    /// Take the default branch
    #[arg(long)]
    default: bool,
    /// Open the page of its rules
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let mut branch = self.branch.unwrap_or_default();
        at_most_one("specify only one of `--default` or a branch name", [!branch.is_empty(), self.default])?;
        let repo = gh.repo().map_err(|error| error.context("could not determine repo to use"))?;
        if self.default {
            let found = gh.repository(&repo, "defaultBranchRef{name}");
            let found = found.map_err(|error| error.context("could not get repository information"))?;
            branch = found.at("defaultBranchRef").at("name").text().into();
        }
        if branch.is_empty() {
            branch = gh.current_branch()?;
        }
        if self.web {
            let query = escape_query(&format!("refs/heads/{branch}"));
            return gh.browse_on_stdout(&format!("{}?ref={query}", repo.url("rules")));
        }
        let path = repo.path(format!("rules/branches/{}", escape_segment(&branch)));
        let rules = gh.api().get(&path).map_err(|error| error.context(format!("GET {path} failed")))?;
        writeln!(gh.out(), "{} rules apply to branch {branch} in repo {repo}", rules.items().len())?;
        if !rules.items().is_empty() {
            writeln!(gh.out())?;
        }
        super::print_rules(gh, rules.items())
    }
}
