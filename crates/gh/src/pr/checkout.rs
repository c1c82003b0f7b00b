//! `gh pr checkout`.

use serde_json::json;

use super::lookup::{Pull, Selector};
use super::{display, list};
use crate::conversation::display::empty_list;
use crate::repo::local::remote_url;
use crate::text::{collapse_whitespace, quote};
use crate::worktree::Worktree;
use crate::{Checkout, Command, Context, Error, Json, Repo, Result};

const FIELDS: &[&str] = &["headRepository", "maintainerCanModify"];

/// Check out a pull request's branch
///
/// On a terminal, with no argument, gh offers the ten newest open pull requests.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr checkout 19
$ gh pr checkout 19 --branch review --worktree ../review")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// What to call the local branch (default [the name of the head branch])
    #[arg(short, long, default_value = "")]
    branch: String,
    /// Check out the commit, with no branch
    #[arg(long)]
    detach: bool,
    /// Reset a local branch that has diverged
    #[arg(short, long)]
    force: bool,
    /// Update the submodules afterwards
    #[arg(long)]
    recurse_submodules: bool,
    /// Check it out in a worktree at this path
    #[arg(long, value_name = "path")]
    worktree: Option<String>,
}

impl Command for Args {
    const ALIASES: &[&str] = &["co"];

    fn run(self, gh: &Context) -> Result {
        if self.worktree.as_deref() == Some("") {
            return Err(Error::usage("--worktree cannot be blank"));
        }
        gh.require_disk()?;
        let pull = match self.selector.pull {
            Some(_) => self.selector.find(gh, FIELDS)?,
            None if gh.can_prompt() => choose(gh)?,
            None => {
                return Err(Error::usage(
                    "pull request number, URL, or branch required when not running interactively",
                ));
            }
        };
        if pull.text("headRefName").starts_with('-') {
            return Err(Error::new(format!("invalid branch name: {}", quote(pull.text("headRefName")))));
        }
        let checkout = gh.checkout()?;
        let place = Worktree::at(&checkout, self.worktree.as_deref())?;
        Job { gh, args: &self, pull: &pull, checkout, place }.run()?;
        if let Some(path) = self.worktree.as_ref().filter(|_| gh.is_terminal()) {
            let icon = gh.colors().success_icon();
            let number = pull.record.at("number");
            writeln!(gh.err(), "{icon} Checked out PR #{number} in worktree {path}\n  To start working: cd {path}")?;
        }
        Ok(())
    }
}

fn choose(gh: &Context) -> Result<Pull> {
    let repo = gh.repo()?;
    let (mut pulls, _) =
        list::newest(gh, &repo, json!({"states": ["OPEN"]}), &[list::TABLE_FIELDS, FIELDS].concat(), 10)?;
    if pulls.is_empty() {
        return Err(empty_list(&repo, "pull request", false));
    }
    let options = pulls.iter().map(|pull| {
        let title = collapse_whitespace(pull.at("title").text());
        format!("{}\t{} {title} [{}]", pull.at("number"), display::state(pull), display::head_label(pull))
    });
    let chosen = gh.select("Select a pull request", &options.collect::<Vec<_>>(), 0)?;
    Ok(Pull { repo, record: pulls.swap_remove(chosen) })
}

struct Job<'a> {
    gh: &'a Context<'a>,
    args: &'a Args,
    pull: &'a Pull,
    checkout: Checkout,
    place: Worktree<'a>,
}

impl Job<'_> {
    fn run(&self) -> Result {
        match self.head_repo().and_then(|repo| self.checkout.remote_for(&repo)) {
            Some(remote) => self.through_remote(&remote.name)?,
            None => self.through_pull_ref()?,
        }
        if self.args.recurse_submodules {
            self.place.git(self.gh, &["submodule", "sync", "--recursive"])?;
            self.place.git(self.gh, &["submodule", "update", "--init", "--recursive"])?;
        }
        Ok(())
    }

    /// `None` if it has been deleted.
    fn head_repo(&self) -> Option<Repo> {
        if !self.pull.record.at("isCrossRepository").flag() {
            // The remote's URL may have an earlier name of the repository.
            return Some(self.pull.repo.clone());
        }
        Repo::parse(self.pull.record.at("headRepository").at("nameWithOwner").as_str()?).ok()
    }

    /// `FETCH_HEAD` belongs to one worktree, so the fetch runs where it will be read.
    fn fetch(&self, source: &str, reference: &str) -> Result {
        let place = if let Worktree::New(_) = self.place { Worktree::Current } else { self.place };
        place.git(self.gh, &["fetch", source, reference, "--no-tags"])
    }

    fn detach(&self, source: &str, reference: &str) -> Result {
        self.fetch(source, reference)?;
        match self.place {
            Worktree::New(path) => self.gh.git(&["worktree", "add", "--detach", "--", path, "FETCH_HEAD"]),
            place => place.git(self.gh, &["checkout", "--detach", "FETCH_HEAD"]),
        }
    }

    fn catch_up(&self, target: &str) -> Result {
        self.place
            .git(self.gh, &if self.args.force { ["reset", "--hard", target] } else { ["merge", "--ff-only", target] })
    }

    fn through_remote(&self, remote: &str) -> Result {
        let head = self.pull.text("headRefName");
        if self.args.detach {
            return self.detach(remote, &format!("+refs/heads/{head}"));
        }
        let upstream = format!("{remote}/{head}");
        self.gh.git(&["fetch", remote, &format!("+refs/heads/{head}:refs/remotes/{upstream}"), "--no-tags"])?;
        let branch = if self.args.branch.is_empty() { head } else { &self.args.branch };
        if !self.checkout.has_branch(branch) {
            return self.place.start(self.gh, branch, &upstream);
        }
        self.place.switch_to(self.gh, branch)?;
        self.catch_up(&format!("refs/remotes/{upstream}"))
    }

    /// For a fork that is no remote here: the base repository has its commits too.
    fn through_pull_ref(&self) -> Result {
        let base = self.checkout.remote_for(&self.pull.repo).map(|remote| remote.name);
        let base = base.map_or_else(|| remote_url(self.gh, &self.pull.repo), Ok)?;
        let reference = format!("refs/pull/{}/head", self.pull.record.at("number"));
        if self.args.detach {
            return self.detach(&base, &reference);
        }
        let branch = self.local_name()?;
        match self.place {
            Worktree::Existing(_) if !self.checkout.has_branch(&branch) => {
                self.fetch(&base, &reference)?;
                self.place.git(self.gh, &["checkout", "-b", &branch, "FETCH_HEAD"])?;
            }
            Worktree::Existing(_) => {
                self.fetch(&base, &reference)?;
                self.place.switch_to(self.gh, &branch)?;
                self.catch_up("FETCH_HEAD")?;
            }
            Worktree::Current if self.checkout.current_branch().is_ok_and(|current| current == branch) => {
                self.fetch(&base, &reference)?;
                self.catch_up("FETCH_HEAD")?;
            }
            place => {
                let force = if self.args.force { "+" } else { "" };
                self.fetch(&base, &format!("{force}{reference}:{branch}"))?;
                place.switch_to(self.gh, &branch)?;
            }
        }
        self.track(&branch, base, reference)
    }

    /// A fork's branch that is named like the default branch gets its owner as a prefix.
    fn local_name(&self) -> Result<String> {
        let head = self.pull.text("headRefName");
        Ok(match self.args.branch.as_str() {
            "" if self.gh.repository(&self.pull.repo, "defaultBranchRef{name}")?.at("defaultBranchRef").at("name")
                == head =>
            {
                format!("{}/{head}", self.pull.record.at("headRepositoryOwner").at("login").text())
            }
            "" => head.to_owned(),
            chosen => chosen.to_owned(),
        })
    }

    /// Sets the branch up for `git pull`, and for `git push` if the fork allows that.
    fn track(&self, branch: &str, base: String, reference: String) -> Result {
        if self.checkout.config(&format!("branch.{branch}.merge")).is_some() {
            return Ok(());
        }
        let (remote, merge) = match self.head_repo().filter(|_| self.pull.record.at("maintainerCanModify").flag()) {
            Some(fork) => (remote_url(self.gh, &fork)?, format!("refs/heads/{}", self.pull.text("headRefName"))),
            None => (base, reference),
        };
        let settings = [("remote", &remote), ("pushRemote", &remote), ("merge", &merge)];
        settings
            .into_iter()
            .try_for_each(|(key, value)| self.gh.git(&["config", &format!("branch.{branch}.{key}"), value]))
    }
}
