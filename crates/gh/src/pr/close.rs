//! `gh pr close`.

use super::branches;
use super::lookup::{self, Pull, warn};
use crate::{Arity, Command, Context, Json, Result};

/// Close a pull request without merging it
#[derive(clap::Args)]
#[command(after_help = "$ gh pr close 21 --comment \"Starting over.\" --delete-branch")]
pub struct Args {
    #[arg(value_name = "{<number> | <url> | <branch>}")]
    pull: String,
    /// Say this as you close it
    #[arg(short, long, default_value = "")]
    comment: String,
    /// Delete its branch, here and on GitHub
    #[arg(short, long)]
    delete_branch: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot close pull request: number, url, or branch required");

    fn run(self, gh: &Context) -> Result {
        let pull = lookup::find(gh, &self.pull, &[])?;
        if !pull.close_or_reopen(gh, false, &self.comment)? {
            return Ok(());
        }
        writeln!(gh.err(), "{} Closed pull request {}", gh.colors().red('✓'), pull.caption())?;
        if self.delete_branch { delete_branch(gh, &pull) } else { Ok(()) }
    }
}

fn delete_branch(gh: &Context, pull: &Pull) -> Result {
    let colors = gh.colors();
    let branch = pull.text("headRefName");
    let mut switched = String::new();
    if branches::may_delete_local_head(gh, pull)? {
        if gh.current_branch()? == branch {
            let repository = gh.repository(&pull.repo, "defaultBranchRef{name}")?;
            let default = repository.at("defaultBranchRef").at("name").text();
            gh.git_output(&["checkout", default])?;
            switched = format!(" and switched to branch {}", colors.cyan(default));
        }
        branches::delete_local_head(gh, pull)?;
    } else if !gh.has_repo_flag() && !branches::has_local_head(gh, pull) {
        // gh gives this reason whenever there is no such local branch.
        warn(gh, "Skipped deleting the local branch since current directory is not a git repository".to_owned())?;
    }
    if pull.record.at("isCrossRepository").flag() {
        warn(gh, "Skipped deleting the remote branch of a pull request from fork".to_owned())?;
        if gh.has_repo_flag() || gh.backend.is_confined() {
            return Ok(());
        }
    } else {
        branches::delete_remote_head(gh, pull)?;
    }
    Ok(writeln!(gh.err(), "{} Deleted branch {}{switched}", colors.red('✓'), colors.cyan(branch))?)
}
