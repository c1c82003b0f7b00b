//! Deletes the branch of a merged pull request.

use std::path::Path;

use super::inform;
use crate::pr::branches;
use crate::pr::lookup::{Pull, warn};
use crate::text::quote;
use crate::{Context, Error, Json, Result};

pub fn delete_branch(gh: &Context, pull: &Pull) -> Result {
    delete_local(gh, pull)?;
    if pull.record.at("isCrossRepository").flag() {
        return Ok(());
    }
    branches::delete_remote_head(gh, pull)?;
    inform(gh, format!("{} Deleted remote branch {}", gh.colors().red('✓'), gh.colors().cyan(pull.text("headRefName"))))
}

/// A worktree that has a branch checked out.
struct Holder {
    path: String,
    is_main: bool,
    is_current: bool,
}

fn holder_of(gh: &Context, branch: &str) -> Result<Option<Holder>> {
    let here = gh.checkout()?.git.workdir().and_then(|path| path.canonicalize().ok());
    let listing = gh.git_output(&["worktree", "list", "--porcelain"])?;
    let wanted = format!("branch refs/heads/{branch}");
    let found = listing.split("\n\n").enumerate().find(|(_, entry)| entry.lines().any(|line| line == wanted));
    Ok(found.and_then(|(at, entry)| {
        let path = entry.lines().next()?.strip_prefix("worktree ")?;
        Some(Holder {
            path: path.to_owned(),
            is_main: at == 0,
            is_current: Path::new(path).canonicalize().ok() == here,
        })
    }))
}

fn delete_local(gh: &Context, pull: &Pull) -> Result {
    if !branches::may_delete_local_head(gh, pull)? {
        return Ok(());
    }
    let colors = gh.colors();
    let branch = pull.text("headRefName");
    let base = pull.text("baseRefName");
    let mut switched = String::new();
    if let Some(holder) = holder_of(gh, branch)? {
        if let Some(obstacle) = obstacle(gh, pull, &holder)? {
            return warn(gh, obstacle);
        }
        if holder.is_current {
            switch_to_base(gh, pull)?;
            switched = format!(" and switched to branch {}", colors.cyan(base));
        } else if !remove_worktree(gh, &holder.path)? {
            return Ok(());
        }
    }
    branches::delete_local_head(gh, pull)?;
    inform(gh, format!("{} Deleted local branch {}{switched}", colors.red('✓'), colors.cyan(branch)))
}

/// Why the worktree that holds the branch cannot let go of it, and what the user can do.
fn obstacle(gh: &Context, pull: &Pull, holder: &Holder) -> Result<Option<String>> {
    let branch = pull.text("headRefName");
    let base = pull.text("baseRefName");
    let path = &holder.path;
    let name = gh.colors().cyan(branch);
    let delete = format!("git branch -D {branch}");
    let base_name = gh.colors().cyan(base);
    Ok(match (holder.is_main, holder.is_current) {
        (true, true) => holder_of(gh, base)?.map(|Holder { path, .. }| {
            format!(
                "Base branch {base_name} is checked out in another worktree ({path}); skipping local delete\n  \
                 To finish cleanup, switch the worktree at {path} off {base_name}, then run in the current path:\n  \
                 git checkout {base} && {delete}"
            )
        }),
        (true, false) => Some(format!(
            "Branch {name} is checked out in the main worktree ({path}); skipping local delete\n  \
             To finish cleanup, switch the main worktree off {name}, then run:\n  {delete}"
        )),
        (false, true) => Some(format!(
            "Branch {name} is checked out in the current worktree ({path}); skipping local delete\n  \
             To finish cleanup, first navigate out of the worktree, then run:\n  git worktree remove {path} && {delete}"
        )),
        (false, false) => None,
    })
}

/// Whether it is gone. git refuses to remove one with changes in it.
fn remove_worktree(gh: &Context, path: &str) -> Result<bool> {
    let (args, attempt, done): (&[&str], _, _) = if Path::new(path).exists() {
        (&["worktree", "remove", "--", path], "remove worktree", "Removed worktree")
    } else {
        (&["worktree", "prune"], "prune stale worktree metadata for", "Pruned stale worktree metadata for")
    };
    match gh.git_output(args) {
        Ok(_) => inform(gh, format!("{} {done} {path}", gh.colors().red('✓'))).map(|()| true),
        Err(error) => {
            warn(gh, format!("Could not {attempt} {path}; skipping local branch delete: {error}")).map(|()| false)
        }
    }
}

fn switch_to_base(gh: &Context, pull: &Pull) -> Result {
    let checkout = gh.checkout()?;
    let base = pull.text("baseRefName");
    let remote = checkout.remote_for(&pull.repo);
    let remote = remote.ok_or_else(|| Error::new(format!("no matching remote found; looking for {}", pull.repo)))?.name;
    if checkout.has_branch(base) {
        gh.git_output(&["checkout", base])?;
    } else {
        gh.git_output(&["checkout", "-b", base, "--track", &format!("{remote}/{base}")])?;
    }
    gh.git(&["pull", "--ff-only", &remote, base])
        .or_else(|_| warn(gh, format!("warning: not possible to fast-forward to: {}", quote(base))))
}
