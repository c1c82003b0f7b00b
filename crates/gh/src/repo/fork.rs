//! `gh repo fork`.

use serde_json::json;

use super::{local, named_in};
use crate::repository::split_url;
use crate::{Command, Context, Error, Json, Repo, Result};

/// Fork a repository
///
/// Without an argument it forks the checkout's. With `--remote`, the fork then becomes `origin`,
/// and the old `origin` becomes `upstream`. Flags after `--` go to `git clone`.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo fork --remote
$ gh repo fork acme/webshop --clone")]
pub struct Args {
    #[arg(value_name = "[<repository>]")]
    repository: Option<String>,
    #[arg(value_name = "[-- <gitflags>...]")]
    words: Vec<String>,
    /// Clone the fork
    #[arg(long)]
    clone: bool,
    /// Copy only the default branch
    #[arg(long)]
    default_branch_only: bool,
    /// Give the fork another name
    #[arg(long, default_value = "")]
    fork_name: String,
    /// Put the fork in this organization
    #[arg(long)]
    org: Option<String>,
    /// Add a remote for the fork to the checkout
    #[arg(long)]
    remote: bool,
    /// The name of that remote
    #[arg(long, default_value = "origin")]
    remote_name: String,
}

impl Command for Args {
    const FLAG_HINT: &str = "Separate git clone flags with `--`.";

    fn run(mut self, gh: &Context) -> Result {
        self.repository.take_if(|text| text.is_empty());
        self.check(gh)?;
        let parent = match &self.repository {
            Some(url) if split_url(url).is_some() => {
                Repo::parse(url).map_err(|error| error.context("did not understand argument"))?
            }
            Some(text) => Repo::parse(text).map_err(|error| error.context("argument error"))?,
            None => gh.local_repo().map_err(|error| error.context("unable to determine base repository"))?,
        };
        let is_here = self.repository.is_none();
        let writes_to_disk = if is_here { self.remote } else { self.clone };
        if writes_to_disk {
            gh.require_disk()?;
        }
        let fork = self.fork(gh, &parent)?;
        if is_here { self.add_remote(gh, &parent, &fork) } else { self.make_clone(gh, &parent, &fork) }
    }
}

/// Whether a person is watching, who gets a running report.
fn is_watched(gh: &Context) -> bool {
    gh.is_terminal() && gh.stderr_is_terminal()
}

fn report(gh: &Context, done: String) -> Result {
    if is_watched(gh) {
        writeln!(gh.err(), "{} {done}", gh.colors().success_icon())?;
    }
    Ok(())
}

/// The flag's value, or else the user's answer.
fn wanted(gh: &Context, flag: &str, value: bool, question: &str) -> Result<bool> {
    if gh.has_flag(flag) || !gh.can_prompt() { Ok(value) } else { gh.confirm(question, false) }
}

impl Args {
    fn check(&self, gh: &Context) -> Result {
        Err(Error::usage(if gh.arguments_before_dash() == Some(0) && !self.words.is_empty() {
            "repository argument required when passing git clone flags"
        } else if self.org.as_deref() == Some("") {
            "--org cannot be blank"
        } else if self.remote_name.is_empty() {
            "--remote-name cannot be blank"
        } else if self.repository.is_some() && gh.has_flag("remote") {
            "the `--remote` flag is unsupported when a repository argument is provided"
        } else {
            return Ok(());
        }))
    }

    fn fork(&self, gh: &Context, parent: &Repo) -> Result<Repo> {
        let name = Some(&self.fork_name).filter(|name| !name.is_empty());
        let body = json!({"organization": self.org, "name": name, "default_branch_only": self.default_branch_only});
        let made = gh.api().post(&parent.path("forks"), &body).map_err(|error| error.context("failed to fork"))?;
        let fork = named_in(&made);
        let colors = gh.colors();
        let now = gh.now()?;
        if fork == *parent {
            return Err(Error::new(format!(
                "failed to fork: {parent} cannot be forked. A single user account cannot own both a parent and fork."
            )));
        }
        // The API gives the same answer for a new fork and an existing one.
        let is_old = made.at("created_at").time().is_some_and(|created| now.as_second() - created.as_second() > 60);
        match (is_old, is_watched(gh)) {
            (true, true) => writeln!(gh.err(), "{} {} already exists", colors.warning_icon(), colors.bold(&fork))?,
            (true, false) => writeln!(gh.err(), "{fork} already exists")?,
            (false, true) => report(gh, format!("Created fork {}", colors.bold(&fork)))?,
            (false, false) => writeln!(gh.out(), "{}", fork.url(""))?,
        }
        let letters = |name: &str| {
            name.trim_end_matches(".git")
                .to_lowercase()
                .replace(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c), "-")
        };
        let Some(name) = name.filter(|name| letters(name) != letters(&fork.name)) else {
            return Ok(fork);
        };
        let renamed = gh
            .api()
            .patch(&fork.path(""), &json!({"name": name}))
            .map_err(|error| error.context("could not rename fork"))?;
        report(gh, format!("Renamed fork to {}", colors.bold(named_in(&renamed))))?;
        Ok(named_in(&renamed))
    }

    fn add_remote(&self, gh: &Context, parent: &Repo, fork: &Repo) -> Result {
        if !self.remote && (gh.has_flag("remote") || !gh.can_prompt()) {
            return Ok(());
        }
        let checkout = gh.checkout()?;
        let colors = gh.colors();
        let name = &self.remote_name;
        if let Some(remote) = checkout.remote_for(fork) {
            return report(gh, format!("Using existing remote {}", colors.bold(remote.name)));
        }
        if !wanted(gh, "remote", self.remote, "Would you like to add a remote for the fork?")? {
            return Ok(());
        }
        let ssh = gh.settings()?.git_protocol() == "ssh"
            || checkout.remote_for(parent).is_some_and(|remote| checkout.is_reached_by_ssh(&remote.name));
        if checkout.remotes().iter().any(|remote| remote.name == *name) {
            if gh.has_flag("remote-name") {
                return Err(Error::new(format!("a git remote named '{name}' already exists")));
            }
            gh.git_output(&["remote", "rename", name, "upstream"])?;
            report(gh, format!("Renamed remote {} to {}", colors.bold(name), colors.bold("upstream")))?;
        }
        gh.git_output(&["remote", "add", name, &local::remote_url_by(fork, ssh)])
            .map_err(|error| error.context("failed to add remote"))?;
        report(gh, format!("Added remote {}", colors.bold(name)))
    }

    fn make_clone(&self, gh: &Context, parent: &Repo, fork: &Repo) -> Result {
        if !wanted(gh, "clone", self.clone, "Would you like to clone the fork?")? {
            return Ok(());
        }
        let folder = local::clone(gh, &local::remote_url(gh, fork)?, &self.words)
            .map_err(|error| error.context("failed to clone fork"))?;
        gh.git_output(&["-C", &folder, "remote", "add", "upstream", &local::remote_url(gh, parent)?])?;
        local::set_default(gh, &folder, "upstream", "base")?;
        gh.git(&["-C", &folder, "fetch", "upstream"])?;
        report(gh, "Cloned fork".into())?;
        if is_watched(gh) { local::mention_default(gh, parent) } else { Ok(()) }
    }
}
