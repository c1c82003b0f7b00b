//! `gh pr merge`.

mod cleanup;
mod plan;

use serde_json::json;

use self::plan::{Method, Plan};
use super::body;
use super::lookup::{Pull, Selector, warn};
use crate::{Command, Context, Error, Json, Result, at_most_one};

/// Merge a pull request
///
/// With no argument, it is the current branch's. On a terminal, gh asks for the method if no flag
/// gives it.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr merge 19 --squash --delete-branch
$ gh pr merge 19 --auto --rebase")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Merge as an administrator, although requirements are not met
    #[arg(long)]
    admin: bool,
    /// The email address of the merge commit's author
    #[arg(short = 'A', long, value_name = "text", default_value = "")]
    author_email: String,
    /// Merge once the requirements are met
    #[arg(long)]
    auto: bool,
    /// The merge commit's message
    #[arg(short, long, value_name = "text")]
    body: Option<String>,
    /// Take the message from a file, or from stdin with "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    body_file: String,
    /// Delete the branch afterwards, here and on GitHub
    #[arg(short, long)]
    delete_branch: Option<bool>,
    /// Call off an automatic merge
    #[arg(long)]
    disable_auto: bool,
    /// Merge only if the branch is at this commit
    #[arg(long, value_name = "SHA", default_value = "")]
    match_head_commit: String,
    /// Make a merge commit
    #[arg(short, long)]
    merge: bool,
    /// Rebase the commits onto the base
    #[arg(short, long)]
    rebase: bool,
    /// Squash the commits into one
    #[arg(short, long)]
    squash: bool,
    /// The first line of the merge commit's message
    #[arg(short = 't', long, value_name = "text", default_value = "")]
    subject: String,
}

impl Command for Args {
    fn run(mut self, gh: &Context) -> Result {
        self.selector.check(gh)?;
        at_most_one(
            "only one of --merge, --rebase, or --squash can be enabled",
            [self.merge, self.rebase, self.squash],
        )?;
        at_most_one(
            "specify only one of `--auto`, `--disable-auto`, or `--admin`",
            [self.auto, self.disable_auto, self.admin],
        )?;
        self.body = body::read(gh, self.body.take(), &self.body_file)?;
        let pull = self.selector.find(gh, &["mergeStateStatus", "headRefOid"])?;
        if self.disable_auto {
            pull.perform(gh, "disablePullRequestAutoMerge", json!({}))?;
            return inform(
                gh,
                format!("{} Auto-merge disabled for pull request {}", gh.colors().success_icon(), pull.name()),
            );
        }
        self.warn_if_diverged(gh, &pull)?;
        let waits = self.auto && !matches!(pull.text("mergeStateStatus"), "CLEAN" | "HAS_HOOKS" | "UNSTABLE");
        match pull.text("state") {
            "MERGED" if waits => Ok(()),
            "MERGED" => self.tidy_merged(gh, &pull),
            _ if waits => self.plan(gh, &pull)?.schedule(gh, &pull),
            _ => self.merge_now(gh, &pull),
        }
    }
}

/// Says on stderr what was done, if there is a terminal.
fn inform(gh: &Context, message: String) -> Result {
    if gh.is_terminal() {
        writeln!(gh.err(), "{message}")?;
    }
    Ok(())
}

impl Args {
    fn warn_if_diverged(&self, gh: &Context, pull: &Pull) -> Result {
        let local_head = || gh.checkout().ok()?.git.refname_to_id("HEAD").ok();
        if self.selector.pull.is_some() {
            return Ok(());
        }
        match local_head() {
            Some(head) if head.to_string() != pull.text("headRefOid") => {
                warn(gh, format!("Pull request {} has diverged from local branch", pull.caption()))
            }
            _ => Ok(()),
        }
    }

    fn plan(&self, gh: &Context, pull: &Pull) -> Result<Plan> {
        let methods = [(self.merge, Method::Merge), (self.rebase, Method::Rebase), (self.squash, Method::Squash)];
        let method = methods.into_iter().find_map(|(given, method)| given.then_some(method));
        let mut plan = Plan {
            method: method.unwrap_or(Method::Merge),
            subject: self.subject.clone(),
            body: self.body.clone(),
            author_email: self.author_email.clone(),
            expected_head: self.match_head_commit.clone(),
            delete_branch: self.delete_branch,
        };
        match method {
            Some(_) => Ok(plan),
            None if gh.can_prompt() => plan.ask(gh, pull).map(|()| plan),
            None => Err(Error::usage("--merge, --rebase, or --squash required when not running interactively")),
        }
    }

    fn merge_now(&self, gh: &Context, pull: &Pull) -> Result {
        self.check_mergeable(gh, pull)?;
        let plan = self.plan(gh, pull)?;
        plan.merge(gh, pull)?;
        if plan.delete_branch != Some(true) {
            return Ok(());
        }
        cleanup::delete_branch(gh, pull)
    }

    fn tidy_merged(&self, gh: &Context, pull: &Pull) -> Result {
        let merged = format!("Pull request {} was already merged", pull.name());
        let delete = match self.delete_branch {
            None if gh.can_prompt() => gh.confirm(&format!("{merged}. Delete the branch locally?"), false)?,
            given => warn(gh, merged).map(|()| given == Some(true))?,
        };
        if delete { cleanup::delete_branch(gh, pull) } else { Ok(()) }
    }

    fn check_mergeable(&self, gh: &Context, pull: &Pull) -> Result {
        const ADMIN: &str =
            "\nTo use administrator privileges to immediately merge the pull request, add the `--admin` flag.";
        let (reason, advice) = match pull.text("mergeStateStatus") {
            "BLOCKED" if !self.admin => ("the base branch policy prohibits the merge", ADMIN.to_owned()),
            "BEHIND" if !self.admin => ("the head branch is not up to date with the base branch", ADMIN.to_owned()),
            "DIRTY" => ("the merge commit cannot be cleanly created", self.resolution(gh, pull).unwrap_or_default()),
            _ => return Ok(()),
        };
        Err(Error::new(format!(
            "{} Pull request {} is not mergeable: {reason}.\n\
             To have the pull request merged after all the requirements have been met, add the `--auto` flag.{advice}",
            gh.colors().failure_icon(),
            pull.name(),
        )))
    }

    /// The commands that resolve the conflicts, if there is a checkout to run them in.
    fn resolution(&self, gh: &Context, pull: &Pull) -> Option<String> {
        let remote = gh.checkout().ok().filter(|_| !gh.has_repo_flag())?.remote_for(&pull.repo)?.name;
        let number = pull.record.at("number").int();
        let base = pull.text("baseRefName");
        let verb = if self.rebase { "rebase" } else { "merge" };
        let commands = format!("gh pr checkout {number} && git fetch {remote} {base} && git {verb} {remote}/{base}");
        Some(format!("\nRun the following to resolve the merge conflicts locally:\n  {}", gh.colors().bold(commands)))
    }
}
