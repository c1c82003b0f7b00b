//! `gh repo set-default`.

use super::{local, named_in};
use crate::{Checkout, Command, Context, Error, Json, Remote, Repo, Result};

const NO_DEFAULT: &str = "No default remote repository has been set. To learn more about the default repository, run: gh repo set-default --help";

/// Choose the repository that gh works on in this checkout
///
/// Name a repository or a remote. It matters where there are several, as in the clone of a fork.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo set-default upstream
$ gh repo set-default --view")]
pub struct Args {
    #[arg(value_name = "[<repository>]")]
    repository: Option<String>,
    /// Forget the choice
    #[arg(short, long)]
    unset: bool,
    /// Print the choice
    #[arg(short, long)]
    view: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let checkout = gh.checkout().map_err(|error| error.reworded("must be run from inside a git repository"))?;
        let remotes = checkout.remotes();
        let colors = gh.colors();
        let named = self.repository.as_deref().map(|text| parse(text, &remotes)).transpose()?;
        if named.is_none() && !self.view && !self.unset && !gh.can_prompt() {
            return Err(Error::usage("repository required when not running interactively"));
        }
        let first = remotes.first().ok_or_else(|| Error::new("no git remotes found"))?;
        let current = remotes.iter().find(|remote| remote.resolved.is_some());
        if self.view {
            return view(gh, &checkout, current.is_some());
        }
        if self.unset {
            let Some(remote) = current else {
                return gh.tell("no default repository has been set");
            };
            forget(gh, remote)?;
            return gh.tell(format!("{} Unset {} as default repository", colors.success_icon(), remote.repo));
        }
        let repo = choose(gh, named, &remotes, current.and(checkout.base_repo()))?;
        current.map_or(Ok(()), |remote| forget(gh, remote))?;
        match checkout.remote_for(&repo) {
            Some(remote) => local::set_default(gh, ".", &remote.name, "base")?,
            None => local::set_default(gh, ".", &first.name, &repo.to_string())?,
        }
        gh.tell(format!("{} Set {repo} as the default repository for the current directory", colors.success_icon()))
    }
}

fn parse(text: &str, remotes: &[Remote]) -> Result<Repo> {
    Repo::parse(text).or_else(|error| {
        let remote = remotes.iter().find(|remote| remote.name == text);
        remote
            .map(|remote| remote.repo.clone())
            .ok_or_else(|| error.context("given arg is not a valid repo or git remote"))
    })
}

fn view(gh: &Context, checkout: &Checkout, is_set: bool) -> Result {
    match checkout.base_repo().filter(|_| is_set) {
        Some(repo) => writeln!(gh.out(), "{repo}")?,
        None => writeln!(gh.err(), "{} {NO_DEFAULT}", gh.colors().failure_icon())?,
    }
    Ok(())
}

fn forget(gh: &Context, remote: &Remote) -> Result {
    gh.git_output(&["config", "--unset", &format!("remote.{}.gh-resolved", remote.name)]).map(drop)
}

/// Where there is a person and more than one repository could be meant, gh has them choose first.
pub fn require_choice(gh: &Context) -> Result {
    if !gh.can_prompt() {
        return Ok(());
    }
    let remotes = gh.checkout().map(|checkout| checkout.remotes()).unwrap_or_default();
    if remotes.iter().any(|remote| remote.resolved.is_some()) || candidates(gh, &remotes)?.len() < 2 {
        return Ok(());
    }
    let icon = gh.colors().failure_icon();
    Err(Error::new(format!(
        "{icon} {NO_DEFAULT}\n\nplease run `gh repo set-default` to select a default remote repository."
    )))
}

/// The remotes' repositories and their parents.
fn candidates(gh: &Context, remotes: &[Remote]) -> Result<Vec<Repo>> {
    let mut known: Vec<Repo> = Vec::new();
    for remote in remotes {
        let found = match gh.repository(&remote.repo, "name,owner{login},parent{name,owner{login}}") {
            Err(error) if error.is_not_found() => continue,
            found => found?,
        };
        for repo in [found.at("parent"), &found].into_iter().filter(|repo| !repo.is_null()).map(named_in) {
            if !known.contains(&repo) {
                known.push(repo);
            }
        }
    }
    Ok(known)
}

fn choose(gh: &Context, named: Option<Repo>, remotes: &[Remote], current: Option<Repo>) -> Result<Repo> {
    let mut known = candidates(gh, remotes)?;
    match (named, &known[..]) {
        (_, []) => Err(Error::new("none of the git remotes correspond to a valid remote repository")),
        (Some(named), _) => {
            let found = known.iter().find(|repo| **repo == named).cloned();
            found.ok_or_else(|| Error::new(format!("{named} does not correspond to any git remotes")))
        }
        (None, [only]) => {
            writeln!(
                gh.out(),
                "Found only one known remote repo, {} on {}.",
                gh.colors().bold(only),
                gh.colors().bold("github.com")
            )?;
            Ok(only.clone())
        }
        (None, _) => {
            let names: Vec<String> = known.iter().map(Repo::to_string).collect();
            let start = known.iter().position(|repo| Some(repo) == current.as_ref()).unwrap_or(0);
            Ok(known.swap_remove(gh.select("Which repository should be the default?", &names, start)?))
        }
    }
}
