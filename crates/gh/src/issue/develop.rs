//! `gh issue develop`.

use serde_json::json;

use crate::conversation::lookup::{Issue, Reference};
use crate::repository::HOST;
use crate::text::quote;
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Repo, Result, at_most_one};

/// Make a branch that is linked to an issue, or list those that are
///
/// With `--base`, `gh pr create` later offers that branch as the base of the pull request.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue develop 7 --list
$ gh issue develop 7 --name fix-rounding --checkout")]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    /// The remote branch to start from
    #[arg(short, long, default_value = "")]
    base: String,
    /// Make the branch in this repository
    #[arg(long, default_value = "")]
    branch_repo: String,
    /// Switch to the branch
    #[arg(short, long)]
    checkout: bool,
    /// use `--repo` instead
    #[arg(short, long, hide = true)]
    issue_repo: Option<String>,
    /// List the issue's branches
    #[arg(short, long)]
    list: bool,
    /// What to call the branch
    #[arg(short, long, default_value = "")]
    name: String,
    /// With --checkout, put the branch in a new worktree here
    #[arg(long, value_name = "path", default_value = "")]
    worktree: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("issue number or url is required");

    fn run(mut self, gh: &Context) -> Result {
        let mut reference = Reference::parse(&self.issue)?;
        self.check(gh)?;
        if self.checkout {
            gh.require_disk()?;
        }
        // The old flag named the issue's repository, which left `--repo` to name the branch's.
        if let Some(issue_repo) = &self.issue_repo {
            reference.repo = reference.repo.or(Some(Repo::parse(issue_repo)?));
            if gh.has_repo_flag() {
                self.branch_repo = gh.repo_override().unwrap_or_default();
            }
        }
        let issue = reference.find(gh, &[])?;
        if self.list {
            return print_list(gh, &issue);
        }
        let repo = if self.branch_repo.is_empty() { issue.repo.clone() } else { Repo::parse(&self.branch_repo)? };
        let branch = self.link(gh, &issue, &repo)?;
        writeln!(gh.out(), "{HOST}/{repo}/tree/{branch}")?;
        self.update_checkout(gh, &repo, &branch)
    }
}

/// Each linked branch's name, and its repository's address.
fn linked_branches(gh: &Context, issue: &Issue) -> Result<Vec<(String, String)>> {
    let selection = format!(
        "issue(number:{}){{linkedBranches(first:30){{nodes{{ref{{name,repository{{url}}}}}}}}}}",
        issue.record.at("number")
    );
    let found = gh.repository(&issue.repo, &selection)?;
    let refs = found.at("issue").at("linkedBranches").nodes().iter().map(|link| link.at("ref"));
    Ok(refs
        .map(|branch| (branch.at("name").text().to_owned(), branch.at("repository").at("url").text().to_owned()))
        .collect())
}

fn print_list(gh: &Context, issue: &Issue) -> Result {
    let branches = linked_branches(gh, issue)?;
    let name = format!("{}#{}", issue.repo, issue.record.at("number"));
    if branches.is_empty() {
        return Err(Error::no_results(format!("no linked branches found for {name}")));
    }
    gh.tell(format!("\nShowing linked branches for {name}\n"))?;
    let mut table = gh.table(&["Branch", "URL"]);
    for (branch, url) in branches {
        table.row([Cell::new(&branch).color(Color::Cyan), Cell::new(format!("{url}/tree/{branch}"))]);
    }
    gh.print_table(&table)
}

impl Args {
    fn check(&self, gh: &Context) -> Result {
        at_most_one("--worktree cannot be blank", [gh.has_flag("worktree"), self.worktree.is_empty()])?;
        let others = [
            ("branch-repo", !self.branch_repo.is_empty()),
            ("base", !self.base.is_empty()),
            ("checkout", self.checkout),
            ("name", !self.name.is_empty()),
            ("worktree", !self.worktree.is_empty()),
        ];
        for (flag, given) in others {
            at_most_one(&format!("specify only one of `--list` or `--{flag}`"), [self.list, given])?;
        }
        at_most_one("--worktree requires --checkout", [!self.worktree.is_empty(), !self.checkout])
    }

    /// Returns the name of the linked branch, which is made unless it is there.
    fn link(&self, gh: &Context, issue: &Issue, repo: &Repo) -> Result<String> {
        let is_wanted = |(name, url): &(String, String)| *name == self.name && url.eq_ignore_ascii_case(&repo.url(""));
        if !self.name.is_empty() && linked_branches(gh, issue)?.iter().any(is_wanted) {
            if gh.is_terminal() {
                writeln!(gh.err(), "Using existing linked branch {}", quote(&self.name))?;
            }
            return Ok(self.name.clone());
        }
        let start = if self.base.is_empty() {
            "defaultBranchRef".to_owned()
        } else {
            format!("ref(qualifiedName:{})", json!(self.base))
        };
        let repository = gh.repository(repo, &format!("id,start:{start}{{target{{oid}}}}"))?;
        let oid = repository.at("start").at("target").at("oid").text();
        if oid.is_empty() && !self.base.is_empty() {
            return Err(Error::new(format!("could not find branch {} in {repo}", quote(&self.base))));
        }
        let mut input = json!({"issueId": issue.id(), "oid": oid, "repositoryId": repository.at("id")});
        if !self.name.is_empty() {
            input["name"] = self.name.as_str().into();
        }
        let linked = gh.api().mutate("createLinkedBranch", input, "linkedBranch{ref{name}}")?;
        let name = linked.at("linkedBranch").at("ref").at("name").as_str().map(str::to_owned);
        name.ok_or_else(|| Error::new("failed to create linked branch: API returned empty branch name"))
    }

    /// Fetches the branch into the checkout, if there is one to write to, and switches to it if asked.
    fn update_checkout(&self, gh: &Context, repo: &Repo, branch: &str) -> Result {
        let checkout = match gh.checkout() {
            Err(error) if self.checkout => return Err(error),
            Ok(checkout) if !gh.backend.is_confined() => checkout,
            _ => return Ok(()),
        };
        if !self.base.is_empty() {
            gh.git(&["config", "--", &format!("branch.{branch}.gh-merge-base"), &self.base])?;
        }
        let Some(remote) = checkout.remote_for(repo) else {
            return if self.checkout {
                Err(Error::new(format!("no matching remote found; looking for {repo}")))
            } else {
                Ok(())
            };
        };
        let tracking = format!("{}/{branch}", remote.name);
        gh.git(&["fetch", "--", &remote.name, &format!("+refs/heads/{branch}:refs/remotes/{tracking}")])?;
        if !self.checkout {
            return Ok(());
        }
        let path = self.worktree.as_str();
        if !checkout.has_branch(branch) {
            if path.is_empty() {
                gh.git_output(&["checkout", "-b", branch, "--track", &tracking])?;
            } else {
                gh.git_output(&["worktree", "add", "--track", "-b", branch, "--", path, &tracking])?;
            }
            return Ok(());
        }
        if path.is_empty() {
            gh.git_output(&["checkout", branch, "--"])?;
            fast_forward(gh, ".", &remote.name, branch)
        } else {
            gh.git_output(&["worktree", "add", "--", path, branch])?;
            fast_forward(gh, path, &remote.name, branch)
        }
    }
}

fn fast_forward(gh: &Context, folder: &str, remote: &str, branch: &str) -> Result {
    if gh.git(&["-C", folder, "pull", "--ff-only", "--", remote, branch]).is_err() {
        writeln!(
            gh.err(),
            "{} warning: not possible to fast-forward to: {}",
            gh.colors().warning_icon(),
            quote(branch)
        )?;
    }
    Ok(())
}
