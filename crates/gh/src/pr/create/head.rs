//! The branch that a new pull request comes from, and pushing it.

use std::process::Stdio;

use git2::StatusOptions;
use serde_json::json;

use crate::checkout::git_failure;
use crate::pr::branches::PushTarget;
use crate::pr::lookup::split_head;
use crate::repo::local::remote_url;
use crate::text::{pluralize, quote};
use crate::{Checkout, Context, Error, Json, Repo, Result};

pub struct Head {
    /// The branch on GitHub, with `owner:` before it if it is a fork's.
    pub label: String,
    pub local_branch: String,
    destination: Destination,
}

/// Where the branch must be pushed first.
enum Destination {
    Nowhere,
    Repo(Repo),
    NewFork,
}

impl Head {
    pub fn named(label: &str) -> Result<Self> {
        let local_branch = split_head(label)?.1.to_owned();
        Ok(Self { label: label.to_owned(), local_branch, destination: Destination::Nowhere })
    }

    /// The current branch. If no remote has its last commit, asks where to push it.
    pub fn current(gh: &Context, base: &Repo) -> Result<Self> {
        let checkout = gh.checkout()?;
        let mut options = StatusOptions::new();
        let changes = checkout.git.statuses(Some(options.include_untracked(true).renames_head_to_index(true)));
        if let Ok(count @ 1..) = changes.map(|changes| changes.len()) {
            writeln!(gh.err(), "Warning: {}", pluralize(count, "uncommitted change"))?;
        }
        let branch =
            checkout.current_branch().map_err(|error| error.context("could not determine the current branch"))?;
        let (label, destination) = match pushed_copy(&checkout, &branch) {
            Some(target) => (target.label(base), Destination::Nowhere),
            None if gh.can_prompt() => ask_destination(gh, &checkout, base, &branch)?,
            None => {
                return Err(Error::new(
                    "aborted: you must first push the current branch to a remote, or use the --head flag",
                ));
            }
        };
        Ok(Self { label, local_branch: branch, destination })
    }

    pub fn branch(&self) -> &str {
        self.label.rsplit(':').next().unwrap_or_default()
    }

    pub fn push(&self, gh: &Context, base: &Repo) -> Result {
        let repo = match &self.destination {
            Destination::Nowhere => return Ok(()),
            Destination::Repo(repo) => repo.clone(),
            Destination::NewFork => {
                let fork = gh
                    .api()
                    .post(&base.path("forks"), &json!({}))
                    .map_err(|error| error.context("error forking repo"))?;
                Repo::parse(fork.at("full_name").text())?
            }
        };
        let remote = match gh.checkout()?.remote_for(&repo) {
            Some(remote) => remote.name,
            None => self.add_remote(gh, base, &repo)?,
        };
        let mut push =
            gh.git_command(&["push", "--set-upstream", &remote, &format!("HEAD:refs/heads/{}", self.branch())])?;
        let pushed = push.stdout(Stdio::inherit()).output()?;
        let invites = |line: &&str| {
            line.starts_with("remote: ") && (line.contains("Create a pull request") || line.contains("/pull/new/"))
        };
        for line in String::from_utf8_lossy(&pushed.stderr).lines().filter(|line| !invites(line)) {
            writeln!(gh.err(), "{line}")?;
        }
        if pushed.status.success() { Ok(()) } else { Err(git_failure(pushed.status, b"")) }
    }

    /// Makes the fork `origin` and the base `upstream`, if those names are to be had.
    fn add_remote(&self, gh: &Context, base: &Repo, fork: &Repo) -> Result<String> {
        let remotes = gh.checkout()?.remotes();
        let named = |name| remotes.iter().find(|remote| remote.name == name);
        let renames = named("origin").is_some_and(|origin| origin.repo == *base) && named("upstream").is_none();
        if renames {
            gh.git_output(&["remote", "rename", "origin", "upstream"])
                .map_err(|error| error.context("error renaming origin remote"))?;
            writeln!(gh.err(), "Changed {base} remote to \"upstream\"")?;
        }
        let name = if renames || named("origin").is_none() { "origin" } else { "fork" };
        gh.git_output(&["remote", "add", name, &remote_url(gh, fork)?])
            .map_err(|error| error.context("error adding remote"))?;
        writeln!(gh.err(), "Added {fork} as remote {}", quote(name))?;
        if matches!(self.destination, Destination::NewFork) {
            gh.git_output(&["config", "--add", "remote.upstream.gh-resolved", "base"])?;
            // gh names the fork here, although it is the base that has become the default.
            let icon = gh.colors().warning_icon();
            let fork = gh.colors().bold(fork);
            writeln!(
                gh.err(),
                "{icon} Repository {fork} set as the default repository. To learn more about the default repository, run: gh repo set-default --help"
            )?;
        }
        Ok(name.to_owned())
    }
}

/// The remote branch that is at the same commit as `HEAD`; the push target if that is.
fn pushed_copy(checkout: &Checkout, branch: &str) -> Option<PushTarget> {
    let head = checkout.git.refname_to_id("HEAD").ok()?;
    let others =
        checkout.remotes().into_iter().map(|remote| PushTarget { repo: Some(remote.repo), branch: branch.to_owned() });
    [PushTarget::of(checkout, branch)].into_iter().chain(others).find(|target| {
        let remote = target.repo.as_ref().and_then(|repo| checkout.remote_for(repo));
        remote.is_some_and(|remote| {
            checkout.git.refname_to_id(&format!("refs/remotes/{}/{}", remote.name, target.branch)) == Ok(head)
        })
    })
}

/// The remotes' repositories that the user may push to, else their forks of the base.
fn pushable(gh: &Context, checkout: &Checkout, base: &Repo) -> Result<Vec<Repo>> {
    let may_push = |repository: &serde_json::Value| {
        matches!(repository.at("viewerPermission").text(), "ADMIN" | "MAINTAIN" | "WRITE")
    };
    let mut repos = Vec::new();
    for remote in checkout.remotes() {
        if !repos.contains(&remote.repo)
            && gh.repository(&remote.repo, "viewerPermission").is_ok_and(|found| may_push(&found))
        {
            repos.push(remote.repo);
        }
    }
    if !repos.is_empty() {
        return Ok(repos);
    }
    let found =
        gh.repository(base, "forks(first:3,affiliations:[OWNER,COLLABORATOR]){nodes{nameWithOwner,viewerPermission}}")?;
    found
        .at("forks")
        .nodes()
        .iter()
        .filter(|fork| may_push(fork))
        .map(|fork| Repo::parse(fork.at("nameWithOwner").text()))
        .collect()
}

fn ask_destination(gh: &Context, checkout: &Checkout, base: &Repo, branch: &str) -> Result<(String, Destination)> {
    gh.require_disk()?;
    let repos = pushable(gh, checkout, base)?;
    let viewer = gh.api().viewer()?;
    let mut options: Vec<_> = repos.iter().map(Repo::to_string).collect();
    if repos.iter().all(|repo| repo.owner != viewer) {
        options.push(format!("Create a fork of {base}"));
    }
    options.extend(["Skip pushing the branch", "Cancel"].map(String::from));
    let chosen = gh.select(&format!("Where should we push the '{branch}' branch?"), &options, 0)?;
    match (repos.get(chosen), options.len() - chosen) {
        (Some(repo), _) => {
            let target = PushTarget { repo: Some(repo.clone()), branch: branch.to_owned() };
            Ok((target.label(base), Destination::Repo(repo.clone())))
        }
        (None, 1) => Err(Error::cancelled()),
        (None, 2) => Ok((branch.to_owned(), Destination::Nowhere)),
        (None, _) => Ok((format!("{viewer}:{branch}"), Destination::NewFork)),
    }
}
